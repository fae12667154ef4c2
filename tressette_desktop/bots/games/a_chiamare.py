"""This strategy chooses the card to call in a chiamare, and guesses at a partner who is not yet known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from tressette_desktop.bots.decisions.decision import Analysis, CardChoice, Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.heuristics.clues import LIKELY, UNLIKELY, VERY_LIKELY, Clue
from tressette_desktop.bots.heuristics.odds import Odds
from tressette_desktop.bots.knowledge.encoding import cards_in, mask_of
from tressette_desktop.bots.knowledge.facts import SUIT_CARDS, deduce
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.search.strategy import SampledDeal, Search, Strategy, TrainingSettings
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card, Rank, of_suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.events import Called, teams_of
from tressette_desktop.rules.games.a_chiamare import CALL, AChiamare, call_of, callable_cards
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.rules.view import SeatView

_POINT = 2 / 3  # A point more for two seats of four, and less for the others, widens their gap by this much.
_CALL_GAINS = (
    (0.0, 0.28, 0.41, 0.28, -0.16),
    (0.47, 0.49, 0.02, -0.46, -0.17),
    (0.26, 0.52, 0.2, 0.05, 0.44),
    (0.31, -0.2, -0.4, -0.16, 0.07),
)
"""A call gains so many points, by which of the suit's ace (1) and 2 (2) the caller holds, and how many lower cards.

`python -m tests.benchmarks.before_play calls` fits such figures. Those of rare holdings vary from run to run.
"""
_CARELESS_SHARE = 0.5  # In training, this share of calls is made at random, because people call in many ways.
_CONVINCING = 0.7
_TRUE_WHATEVER_THE_TEAMS = (
    *(Reason.ONLY_CARD, Reason.PLAY_LOW, Reason.LONG_SUIT, Reason.KNOCK, Reason.PLAN_LAST_TRICK, Reason.CONTEST_TRICK),
    *(Reason.THROW_BLANK, Reason.KEEP_GUARD, Reason.SECURE_POINT, Reason.SAVE_ACCUSI, Reason.AVOID_CAPPOTTO),
    Reason.GO_OUT,
)
"""The coach tells a reason as a fact, so no other is given while the partner is only a guess."""


class AChiamareStrategy(Strategy):
    training = (
        TrainingSettings(
            AChiamare.name, 1024, (rules_of(AChiamare.name),), endings=(0, 12, 16, 16, 20), long_endings=(24,)
        ),
    )
    errors_to_overrule = 2.0

    def training_deal(self, terms: Terms, chance: Random) -> Spread:
        spread = super().training_deal(terms, chance)
        hand = cards_in(spread.hands[spread.leader])
        card = chance.choice(callable_cards(hand)) if chance.random() < _CARELESS_SHARE else _usual_call(hand)
        return spread._replace(called=call_of(spread.leader, card))

    def value_of_a_point(self, terms: Terms) -> float:
        return _POINT

    def emphasis(self, view: SeatView) -> tuple[float, float]:
        return 1 / _POINT, 0.0

    def early_clues(self, view: SeatView) -> Iterator[Clue]:
        if called := view.called:
            yield called.seat, [card for card in SUIT_CARDS[called.card.suit] if card.rank >= Rank.ACE], LIKELY

    def casual_card(self, view: SeatView) -> CardChoice:
        teams = supposed_teams(view)
        card, reason = super().casual_card(replace(view, teams=teams))
        return card, reason if teams == view.teams or reason in _TRUE_WHATEVER_THE_TEAMS else Reason.RULE_OF_THUMB

    def beginners_say(self, view: SeatView) -> Decision:
        card = max(callable_cards(view.hand), key=lambda card: len(of_suit(view.hand, card.suit)))
        return Decision(Say(CALL, card.code), Reason.CALL)

    def say(self, view: SeatView, search: Search | None) -> Decision:
        if search and len(view.says) > 1:
            return self.weigh(view, search).decision
        return Decision(Say(CALL, _usual_call(view.hand).code), Reason.CALL)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        values = search.evaluate_says(view, Say(CALL, _usual_call(view.hand).code), partial(_sample_deal, view))
        return Analysis(Decision(next(iter(values)), Reason.CALL), dict(values.items()))


def supposed_teams(view: SeatView) -> tuple[int, ...]:
    """Return the teams if they are known, or else those to which the play clearly points."""
    called = view.called
    if not called or len(set(view.teams)) < len(view.seats):
        return view.teams
    others = [seat for seat in view.seats if seat != view.seat]
    odds = Odds(deduce(view), others, _signs_of_friendship(view, called))
    holder = max(others, key=lambda seat: odds.holds(seat, called.card))
    return teams_of(view.seats, {called.seat, holder}) if odds.holds(holder, called.card) > _CONVINCING else view.teams


def _signs_of_friendship(view: SeatView, called: Called) -> Iterator[Clue]:
    for trick in (*view.tricks, view.trick):
        for place, play in enumerate(trick[1:], 1):
            before, is_taking = winning_play(trick[:place]), winning_play(trick[: place + 1]) is play
            if before.seat == called.seat and is_taking:
                yield play.seat, (called.card,), UNLIKELY
            elif before.seat == called.seat and play.card.thirds:
                yield play.seat, (called.card,), VERY_LIKELY * VERY_LIKELY if play.card.rank is Rank.ACE else LIKELY
            if trick[0].card.suit is called.card.suit:
                yield play.seat, (called.card,), UNLIKELY  # It would usually have been played.


def holding_beside(card: Card, hand: Sequence[Card]) -> tuple[int, int]:
    """Return the row and column of `_CALL_GAINS` for calling this card."""
    ranks = [each.rank for each in of_suit(hand, card.suit)]
    return (Rank.ACE in ranks) + 2 * (Rank.TWO in ranks), min(sum(rank < Rank.ACE for rank in ranks), 4)


def _usual_call(hand: Sequence[Card]) -> Card:
    """A call does most for a short ace or 2. A suit that is already strong takes its tricks without help."""

    def gain(card: Card) -> float:
        honours, length = holding_beside(card, hand)
        return _CALL_GAINS[honours][length]

    return max(callable_cards(hand), key=gain)


def _sample_deal(view: SeatView, chance: Random) -> SampledDeal:
    unseen = [card for card in view.terms.plan.pack if card not in view.hand]
    chance.shuffle(unseen)
    hands = [mask_of(unseen[first::3]) for first in range(3)]
    hands.insert(view.seat, mask_of(view.hand))
    return lambda say: Spread(view.teams, tuple(hands), view.seat, called=call_of(view.seat, Card.parse(say.about)))
