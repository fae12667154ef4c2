"""A draft holds all that has been entered of a deal, including any cards that no longer fit after a correction."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tressette_desktop.base.human import HUMAN
from tressette_desktop.rules.accusi import Accuso, find_accusi
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import game_of, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, Hearsay
from tressette_desktop.rules.events import Secrecy
from tressette_desktop.rules.evidence import RECORD_TERMS, Terminology
from tressette_desktop.rules.match import Match, record_of
from tressette_desktop.rules.partial_deal import PartialDeal
from tressette_desktop.rules.piecing import check_accusi
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.turns import question_asked

Place = tuple[int, int]
"""A card's place is its trick, from 0, and its seat. It stays the same when another seat comes to lead."""


@dataclass(frozen=True, slots=True)
class Fit:
    """This is as much of a draft as can have happened."""

    match: Match
    deal: PartialDeal
    """This is the match's last deal, with the hands still unknown that only the play has shown."""
    waiting: int
    """So many cards lie beyond a gap, and come back once it is filled."""
    misfit: Move | None
    """This card was entered for the gap, but cannot have been played there."""


@dataclass(frozen=True, slots=True)
class Draft:
    head: MatchRecord
    """The head has the rules, the score, the notes and any earlier deals."""
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    """An empty hand is unknown."""
    opener: int | None = None
    accusi: tuple[Accuso, ...] | None = None
    """Only the unknown hands' accusi are read from here."""
    moves: Mapping[Place, Move] = field(default_factory=dict)
    says: tuple[tuple[int, Say], ...] = ()
    file: Path | None = None
    """The deal was last kept in this file among the unfinished matches."""

    @staticmethod
    def of(match: Match, file: Path | None = None) -> "Draft":
        """Reopen a match's last deal. A hand that was played out is unknown again, so that its cards can be changed."""
        deal, record = match.deal, match.record
        played_out = {seat for seat in deal.seats if not deal.hand(seat)} - {HUMAN, deal.rules.dummy}
        hands = tuple(() if seat in played_out else hand for seat, hand in enumerate(deal.dealt.hands))
        heard = tuple(deal.accusi) if deal.tricks else None
        accusi = deal.dealt.hearsay.accusi if deal.dealt.hearsay else heard
        opener = deal.opener.seat if deal.opener else None
        head = replace(record, deals=record.deals[:-1])
        return Draft(head, deal.terms.dealer, hands, opener, accusi, file=file).up_to(deal)

    @property
    def terms(self) -> Terms:
        """Raises IllegalError if the match cannot stand at this score."""
        before = Match(self.head)
        return terms_for(self.head.rules, self.dealer, before.totals, before.deals_played)

    def up_to(self, moment: Deal) -> "Draft":
        """Keep only what has happened by this moment."""
        moves = {
            (number, play.seat): play.move
            for number, trick in enumerate((*moment.tricks, moment.trick))
            for play in trick
        }
        return replace(self, moves=moves, says=tuple((said.seat, said.say) for said in moment.said))

    def with_action(self, moment: PartialDeal, action: Action) -> "Draft":
        """Enter an action at this moment, in place of whatever was entered there."""
        assert moment.decider is not None
        says = tuple(each for each in self.says if each[0] != moment.decider or not moment.could_take(each[1]))
        if isinstance(action, Say):
            return replace(self, says=(*says, (moment.decider, action)))
        return replace(self, says=says, moves={**self.moves, _place(moment): action})

    def without_last(self, moment: Deal) -> "Draft | None":
        """Take out the last entry before this moment, or return None if there is none."""
        for count, (seat, action) in reversed(list(enumerate(moment.actions))):
            if isinstance(action, Move):
                gone = _place(moment.after(count))
                return replace(self, moves={place: move for place, move in self.moves.items() if place != gone})
            if (seat, action) in self.says and (seat, action) not in self._implied_says(moment):
                return replace(self, says=tuple(each for each in self.says if each != (seat, action)))
        return None

    def fitted(self, words: Terminology = RECORD_TERMS) -> Fit:
        """Play the entries until one is missing or cannot be. Raises IllegalError if the accusi cannot be."""
        terms = self.terms
        dealt = self._dealt(terms)
        asked = {seat for seat, say in self.says if say in game_of(terms.rules).hand_that_says} & dealt.unknown
        deal = PartialDeal(terms, dealt, asked)
        check_accusi(deal, words)
        says, misfit = [*self.says, *self._implied_says(deal)], None
        while not deal.is_over:
            if say := next((say for seat, say in says if seat == deal.decider and deal.could_take(say)), None):
                deal.apply(say)
                continue
            if question_asked(deal.game, deal) or not (move := self.moves.get(_place(deal))):
                break
            if not (fitting := next(filter(deal.could_take, (move, Move(move.card))), None)):
                misfit = move
                break
            deal.apply(fitting)
        match = Match(replace(self.head, deals=(*self.head.deals, record_of(deal))))
        return Fit(match, deal, 0 if deal.is_over else len(self.moves) - len(deal.plays), misfit)

    def _implied_says(self, deal: Deal) -> list[tuple[int, Say]]:
        """Nobody enters that another seat kept its hand, or that it declared the accusi listed for it."""
        secrets = [say for say in deal.game.hand_that_says if deal.game.secrecy(say) is Secrecy.SECRET]
        declarers = {accuso.seat for accuso in self.accusi or ()} & deal.unknown
        return [
            *((seat, say) for seat in deal.seats for say in secrets if seat != HUMAN),
            *((seat, say) for seat in declarers for say in deal.game.routine),
        ]

    def _dealt(self, terms: Terms) -> Dealt:
        rules, hands = terms.rules, list(self.hands)
        unknown = [seat for seat in terms.seats if not hands[seat]]
        rest = tuple(card for card in terms.plan.pack if not any(card in hand for hand in hands))
        if len(unknown) == 1:
            hands[unknown.pop()] = rest
        opener = None
        if unknown and rules.opening_card in rest and not terms.deals_played:
            opener = self.opener if self.opener in unknown else unknown[0]
        declarers = {seat for seat, say in self.says if say in game_of(rules).routine}
        accusi = None
        if self.accusi is not None and rules.accusi:
            heard = [seat for seat in terms.seats if seat in declarers or not rules.accusi_need_declaring]
            known = (accuso for seat in heard for accuso in find_accusi(seat, hands[seat]))
            accusi = (*known, *(accuso for accuso in self.accusi if accuso.seat in unknown))
        return Dealt(self.dealer, tuple(hands), hearsay=Hearsay(frozenset(unknown), accusi, opener))


def _place(moment: Deal) -> Place:
    return len(moment.tricks), moment.turn
