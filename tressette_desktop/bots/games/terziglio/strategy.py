"""This strategy chooses each level's bids and exchanges, and says what the search plays for."""

from collections.abc import Callable, Iterator
from random import Random

from tressette_desktop.bots.decisions.decision import Analysis, Decision
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.bots.games.terziglio import usual
from tressette_desktop.bots.games.terziglio.clues import auction_clues
from tressette_desktop.bots.games.terziglio.last_deal import bid_for_the_match
from tressette_desktop.bots.games.terziglio.sampling import DealSampler, Exchange, after_auction
from tressette_desktop.bots.heuristics.beginner import cheapness
from tressette_desktop.bots.heuristics.clues import Clue
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.search.strategy import SampledDeal, Search, Strategy, TrainingSettings
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import PACK, Card, Rank, of_suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.terziglio import (
    BIDS,
    CALL,
    DISCARD,
    GIVE,
    HAND_SIZE,
    PASS,
    PLAYERS,
    Bid,
    Terziglio,
    contract_in,
)
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView

_DEFAULT_RULES = rules_of(Terziglio.name)
_POINT = 0.75
"""A point won from the other two widens the gap to them by a half as much again, and the search halves that."""
_MAKING_IT = 2.5  # Making or breaking the contract is worth so many card points in choosing a card.
_CARD_SHARE = 0.1  # The card points keep this weight, so that a contract already decided is still played properly.
_BEGINNERS_HONOURS = {Bid.CHIAMO: 4, Bid.SOLO: 6, Bid.SOLISSIMO: 8}
_REASONS = {PASS.word: Reason.PASS, CALL: Reason.CALL, GIVE: Reason.PART_WITH, DISCARD: Reason.PART_WITH}


class TerziglioStrategy(Strategy):
    training = (
        TrainingSettings(
            Terziglio.name,
            1024,
            (_DEFAULT_RULES, _DEFAULT_RULES, _DEFAULT_RULES, rules_of(Terziglio.name, signals=False)),
            prior_deals=80,
        ),
    )

    def training_deal(self, terms: Terms, chance: Random) -> Spread:
        while True:
            dealt = super().training_deal(terms, chance)
            if contract := after_auction(dealt.hands, range(PLAYERS), None):
                return Exchange(dealt.hands, mask_of(dealt.stock), contract).finished(0)

    def value_of_a_point(self, terms: Terms) -> float:
        return _POINT

    def emphasis(self, view: SeatView) -> tuple[float, float]:
        contract = contract_in(view.said)
        assert contract, "no card is played without one"
        stake = contract.bid * (2 if view.seat == contract.declarer else 1)
        return _MAKING_IT / (_POINT * stake), _CARD_SHARE

    def early_clues(self, view: SeatView) -> Iterator[Clue]:
        return auction_clues(view)

    def beginners_say(self, view: SeatView) -> Decision:
        word, hand = view.says[0].word, view.hand
        if word == PASS.word:
            honours = sum(card.rank >= Rank.ACE for card in hand)
            return _decision([say for say in view.says if say == PASS or honours >= _BEGINNERS_HONOURS[BIDS[say]]][-1])
        cards = [Card.parse(say.about) for say in view.says]
        if word == CALL:
            return _decision(Say(word, max(cards, key=lambda card: (card.rank, len(of_suit(hand, card.suit)))).code))
        return _decision(Say(word, min(cards, key=cheapness).code))

    def say(self, view: SeatView, search: Search | None) -> Decision:
        return self.weigh(view, search).decision if search else _by_rule(view)

    def weigh(self, view: SeatView, search: Search) -> Analysis:
        by_rule = _by_rule(view)
        assert isinstance(by_rule.action, Say)
        values = search.evaluate_says(view, by_rule.action, DealSampler(view).sample)
        best, later = next(iter(values)), []
        if best.word == DISCARD:
            left = mask_of(view.hand) ^ 1 << Card.parse(best.about)
            later = [Say(DISCARD, PACK[card].code) for card in usual.discards(left, left.bit_count() - HAND_SIZE)]
        return Analysis(
            by_rule if best == by_rule.action else _decision(best), dict(values.items()), plan=(best, *later)
        )

    def sampler_of_handfuls(self, view: SeatView) -> Callable[[Random], SampledDeal]:
        return DealSampler(view).sample


def _decision(say: Say) -> Decision:
    return Decision(say, _REASONS.get(say.word, Reason.BID))


def _by_rule(view: SeatView) -> Decision:
    usual_say = _usual(view)
    say = bid_for_the_match(view, usual_say) if PASS in view.says else usual_say
    return _decision(say) if say == usual_say else Decision(say, Reason.MATCH_SCORE)


def _usual(view: SeatView) -> Say:
    word, hand = view.says[0].word, mask_of(view.hand)
    if word == PASS.word:
        contract = contract_in(view.said)
        bid = usual.bid(hand, contract.bid if contract else None)
        return bid.say if bid else PASS
    if word == DISCARD:
        return Say(word, PACK[usual.discards(hand, 1)[0]].code)
    return Say(word, PACK[usual.call(hand) if word == CALL else usual.gift(hand)].code)
