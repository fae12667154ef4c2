"""A deal of any game takes actions and gives events."""

from collections.abc import Iterable

from tressette_desktop.base.refusals import IllegalError, at
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.events import DealEvent, Laid, Said, ThrownIn, seen_by
from tressette_desktop.rules.scoring import DealScore, haul_of, score_of
from tressette_desktop.rules.state import DealState, Terms
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.turns import actions_in, decider_in, objection_in, why_not_said
from tressette_desktop.rules.upkeep import after_trick, before_deal
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import Faces, hand_of


class Deal(DealState):
    """A deal knows every card, so a player is given only a `view` of it. Only `apply` changes it."""

    def __init__(self, terms: Terms, dealt: Dealt) -> None:
        super().__init__(terms)
        self.game = game_of(terms.rules)
        self.dealt = dealt
        self.events: list[DealEvent] = []
        self.actions: list[tuple[int, Action]] = []
        """Each action is paired with the seat that decided it."""
        self.decider: int | None = None
        """The decider is None once the deal is over."""
        self.score: DealScore | None = None
        unseen = (None,) * terms.plan.hand_size
        for seat, cards in enumerate(dealt.hands):
            self._happen([Laid(hand_of(seat), unseen if seat in self.unknown else cards, Faces.TO_OWNER)])
        self._happen(Laid(pile.zone, dealt.cards_in(pile.zone), pile.faces) for pile in terms.plan.piles)
        self._happen(before_deal(self))
        self._happen(self.game.begin(self))
        self._find_decider()

    @property
    def is_over(self) -> bool:
        return self.decider is None

    @property
    def unknown(self) -> frozenset[int]:
        """Return the seats whose hands are not known. Only a `PartialDeal` has any."""
        return self.dealt.unknown

    def legal_actions(self) -> list[Action]:
        return actions_in(self.game, self)

    def known_to(self, seat: int, event_count: int | None = None) -> DealState:
        """Return what the seat knows now, or knew after so many events."""
        known = DealState(self.terms, seat)
        for event in seen_by(seat, self.events[:event_count]):
            known.note(event)
        return known

    def view(self, seat: int) -> SeatView:
        known = self.known_to(seat)
        return SeatView.of(known, actions_in(self.game, known) if seat == self.decider else ())

    def after(self, count: int) -> "Deal":
        earlier = Deal(self.terms, self.dealt)
        for _, action in self.actions[:count]:
            earlier.apply(action)
        return earlier

    def objection(self, action: Action) -> str | None:
        """Return why the decider cannot take this action, or None if it is legal."""
        assert self.decider is not None
        if isinstance(action, Move):
            objection = objection_in(self.game, self, action)
            return str(objection) if objection else None
        if action in self.legal_actions():
            return None
        return why_not_said(self.game, self, self.decider, action) or tr("that cannot be said now")

    def apply(self, action: Action) -> list[DealEvent]:
        """Act for the decider. An illegal action raises and changes nothing."""
        seat, before = self.decider, len(self.events)
        if seat is None or (isinstance(action, Move) and not self.has_cards_to_play):
            raise IllegalError(tr("{move} comes after the end of the deal", move=action.code))
        if objection := self.objection(action):
            raise IllegalError(refusal(seat, action, objection))
        self._take_action(seat, action)
        return self.events[before:]

    def _take_action(self, seat: int, action: Action) -> None:
        self.actions.append((seat, action))
        if isinstance(action, Move):
            self._play(action)
        else:
            self._happen([Said(seat, action, self.game.secrecy(action))])
            self._happen(self.game.after_say(self, seat, action))
        self._find_decider()

    def _play(self, move: Move) -> None:
        play = Play(self.turn, move.card, move.signal)
        self._happen(self.trick_events(move))
        self._happen(self.game.after_card(self, play))
        if not self.trick:
            self._happen(after_trick(self))
        if not self.has_cards_to_play and (achieved := self.game.awards(haul_of(self))[0].achieved):
            self._happen([achieved])

    def _happen(self, events: Iterable[DealEvent]) -> None:
        for event in events:
            self.events.append(event)
            self.note(event)

    def _find_decider(self) -> None:
        self.decider = decider_in(self.game, self)
        if isinstance(self.cut_short, ThrownIn):
            points = (0,) * self.rules.sides
            self.score = DealScore(terms=self.terms, teams=self.teams, points=points, cut_short=self.cut_short)
        elif self.decider is None:
            haul = haul_of(self)
            awards = self.game.awards(haul)
            award = awards[0] if len(awards) == 1 else next(each for each in awards if each.say == self.said[-1].say)
            self.score = score_of(self, haul, award)


def replayed(deal: Deal, actions: Iterable[Action], number: int) -> Deal:
    """Apply a record's actions to its deal of this number. A refusal names the place."""
    for count, action in enumerate(actions, 1):
        with at(deal=number, play=count):
            deal.apply(action)
    return deal


def refusal(seat: int, action: Action, objection: str) -> str:
    if isinstance(action, Move):
        return tr("seat {seat} cannot play {move}: {objection}", seat=seat, move=action.code, objection=objection)
    return tr("seat {seat} cannot say {word}: {objection}", seat=seat, word=action.code, objection=objection)
