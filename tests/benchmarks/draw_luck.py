"""Fit the values of the draws for the arena: `python -m tests.benchmarks.draw_luck`."""

import numpy as np

from tressette_desktop.bots.arena.luck import surplus_drawn
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.knowledge.encoding import decode_move, mask_of, opening_position
from tressette_desktop.rules.cards import Rank
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.zones import STOCK

RULES = rules_of("two-player")
DEALS = 20_000


def played_by(policy, seed):
    match = Match(MatchRecord(RULES))
    match.deal_next(seed)
    deal = match.deal
    hands = [mask_of(hand) for hand in deal.dealt.hands]
    position = opening_position(deal.terms, deal.teams, hands, deal.dealt.cards_in(STOCK), deal.turn)
    while position.tricks_left:
        index = policy.pick(position, 0, 0)
        move = policy.features.moves[index]
        position.play(move)
        deal.apply(decode_move(move))
    return deal


def fit(deals):
    """Regress the margin on what was drawn, in deals that the bare policy plays against itself."""
    settings = STRATEGIES[RULES.variant].training[0]
    policy, traits, margins = Policy(settings.network), [], []
    for seed in range(deals):
        deal = played_by(policy, seed)
        traits.append(surplus_drawn(deal, 0)[1:])  # Only the gaps between the ranks matter, so the lowest is worth 0.
        margins.append(deal.score.points[0] - deal.score.points[1])
    values = (0.0, *np.linalg.lstsq(traits, margins)[0].round(2).tolist())
    print(f"RANK_VALUES = {values[: len(Rank)]}\nACCUSI_VALUES = {values[len(Rank) :]}")


if __name__ == "__main__":
    fit(DEALS)
