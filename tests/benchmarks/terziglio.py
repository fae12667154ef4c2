"""Terziglio's bidding.

python -m tests.benchmarks.terziglio fit [--deals N]        the figures of the rules of thumb, from playouts
python -m tests.benchmarks.terziglio bids [--deals N]       how often a level bids and makes each contract,
                                                            and what bidding more boldly or more timidly would gain
"""

import argparse
import random
from collections import Counter, defaultdict
from itertools import product
from statistics import fmean, stdev

from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.core import tables
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.games.terziglio import usual
from tressette_desktop.bots.games.terziglio.sampling import Exchange, after_auction
from tressette_desktop.bots.knowledge.encoding import cards_in, mask_of
from tressette_desktop.bots.knowledge.spread import spread_at_random
from tressette_desktop.bots.search.effort import EXPERT
from tressette_desktop.bots.search.payoffs import objective_for
from tressette_desktop.bots.search.searcher import Searcher
from tressette_desktop.rules.catalogue import rules_of, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import deal_cards, derive_seed
from tressette_desktop.rules.games.terziglio import BIDS, PASS, Bid, Contract, contract_in, is_auction_over
from tressette_desktop.rules.loop import play_deal

STRATEGY, TERMS = STRATEGIES["terziglio"], terms_for(rules_of("terziglio"), 2, (0, 0, 0))
SMOOTHING = 25
LEANINGS = (-1.0, -0.4, 0.4, 1.0)
"""Points added to a bid's figure for each step that it stands above a pass."""
STEPS = {PASS: 0, **{say: step for step, say in enumerate(BIDS, 1)}}


def played_out(spread, policy, chance, *, for_stakes):
    """The change to each total, or else each seat's card points."""
    position = spread.position(TERMS)
    policy.play_out(position, 40, chance.randrange(4096))
    objective = objective_for(STRATEGY, TERMS, spread.teams, spread.said * for_stakes, plays_for_match=False)
    objective.settle(position)
    return objective.points[:3]


def least_squares(equations):
    """By Gauss-Seidel, on the normal equations."""
    products, sums, weights = defaultdict(Counter), Counter(), defaultdict(float)
    for terms, result in equations:
        for key, factor in terms.items():
            sums[key] += factor * result
            products[key].update({other: factor * each for other, each in terms.items()})
    for _ in range(3000):
        for key, row in products.items():
            weights[key] += (sums[key] - sum(each * weights[other] for other, each in row.items())) / row[key]
    return weights


def fit_suits(deals, policy, chance):
    """Some discards are made at random, or their cost would not show."""
    equations = []
    for _ in range(deals):
        dealt, seat = spread_at_random(TERMS, chance, 12), chance.randrange(3)
        exchange = Exchange(dealt.hands, mask_of(dealt.stock), Contract(seat, Bid.CHIAMO))
        exchange.call(usual.call(dealt.hands[seat])) if chance.random() < 0.6 else exchange.take_monte()
        for card in chance.sample(cards_in(exchange.hands[seat]), chance.choice((0, 1, 2, 3))):
            exchange.discard(card)
        spread = exchange.finished(0)
        holdings = [spread.hands[seat] >> shift & 1023 for shift in (0, 10, 20, 30)]
        terms = Counter((holding >> 7, (holding & 127).bit_count()) for holding in holdings)
        terms["court"], terms["third"] = (
            sum((holding & 112).bit_count() for holding in holdings),
            tables.worth(spread.monte),
        )
        equations.append((terms, played_out(spread, policy, chance, for_stakes=False)[seat]))
    for tops, others in product(range(8), range(1, 7)):  # Rare holdings follow their neighbours.
        equations.append(
            ({(tops, others - 1): SMOOTHING, (tops, others): -2 * SMOOTHING, (tops, others + 1): SMOOTHING}, 0)
        )
    weights = least_squares(equations)
    # Every hand has three cards a suit on average, so three blanks may be made to count as a void does.
    card = (weights[0, 3] - weights[0, 0]) / 3
    for tops in range(8):
        row = (weights[tops, others] - card * (tops.bit_count() + others - 3) for others in range(8))
        print(f"    {tuple(round(points, 2) + 0.0 for points in row)},")
    print(f"court in hand {weights['court']:.2f}, third in the monte {weights['third']:.2f}")


def fit_limits(deals, policy, chance):
    """The worth from which each bid gains most, when the other seats bid by the limits as they are."""
    for standing in (None, Bid.CHIAMO):
        gains = defaultdict(lambda: defaultdict(list))
        for _ in range(deals):
            dealt, seat = spread_at_random(TERMS, chance, 12), chance.randrange(3)
            before = after_auction(dealt.hands, range(seat), None)
            for bid in (None, *Bid) if (before and before.bid) == standing else ():
                if bid and bid == standing:
                    continue
                contract = after_auction(dealt.hands, range(seat + 1, 3), Contract(seat, bid) if bid else before)
                spread = contract and Exchange(dealt.hands, mask_of(dealt.stock), contract).finished(0)
                points = played_out(spread, policy, chance, for_stakes=True)[seat] if spread else 0
                gains[round(2 * usual.worth(dealt.hands[seat])) / 2][bid].append(points)
        print(f"over {standing and standing.name}: worth, hands, then the points of a pass and of each bid")
        for worth, found in sorted(gains.items()):
            print(worth, len(found[None]), *(f"{fmean(points):+.2f}" for points in found.values()))


def bids(deals, level, seed):
    """Each auction is the expert's. Where a leaning would change a bid, the deal is played out both ways by `level`."""
    made, gains = defaultdict(list), {leaning: [] for leaning in LEANINGS}
    for number in range(deals):
        cards = derive_seed(seed, number)

        def choose(view, cards=cards):
            return choose_action(view, level if is_auction_over(view.said) else "expert", cards).action

        deal, others = Deal(TERMS, deal_cards(TERMS.plan, 3, TERMS.seats, TERMS.dealer, cards)), []
        while not is_auction_over(deal.said):
            analysis = STRATEGY.weigh(deal.view(deal.decider), Searcher(STRATEGY, EXPERT, cards))
            for leaning in LEANINGS:
                say = max(analysis.values, key=lambda say: analysis.values[say].points + leaning * STEPS[say])
                others.append((leaning, len(deal.said), say if say != analysis.decision.action else None))
            deal.apply(analysis.decision.action)
        points, contract, tried = play_deal(deal, choose).points, contract_in(deal.said), {}
        made[contract and contract.bid].append(contract and points[contract.declarer] > 0)
        for leaning in LEANINGS:
            gains[leaning].append(0)
        for leaning, seat, say in (other for other in others if other[2]):
            if (seat, say) not in tried:
                (again := deal.after(seat)).apply(say)
                tried[seat, say] = play_deal(again, choose).points[seat]
            gains[leaning][-1] += (tried[seat, say] - points[seat]) / 3
    for bid in Bid:
        print(f"{bid.name.lower()}: bid in {len(made[bid])} deals of {deals}, made in {sum(made[bid])}")
    print(f"thrown in: {len(made[None])}")
    for leaning, found in gains.items():
        print(f"leaning {leaning:+}: {fmean(found):+.3f} ± {stdev(found) / deals**0.5:.3f} points a deal for one seat")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["fit", "bids"])
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", default="expert", help="the level that exchanges and plays (default: expert)")
    arguments = parser.parse_args()
    if arguments.what == "bids":
        bids(arguments.deals or 300, arguments.play, arguments.seed)
        return
    settings, deals = STRATEGY.training[0], arguments.deals or 150_000
    policy, chance = Policy(settings.network), random.Random(arguments.seed)
    fit_suits(deals, policy, chance)
    fit_limits(deals // 8, policy, chance)


if __name__ == "__main__":
    main()
