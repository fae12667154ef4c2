"""How the coach does: what it faults and why, how true its odds are, how fast it is.

python -m tests.benchmarks.coach verdicts|odds DEALS

Seat 0 is `beginner`, among `strong` bots. A fault found with `expert`'s card for another seed is the coach's noise.
"""

import random
import sys
import time
from collections import Counter, defaultdict
from statistics import fmean

from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import choose_action
from tressette_desktop.coach.verdict import judge, locate, verdict_on
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.stage.coach.cause_texts import CauseTeller
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.players import usual_name

FIRST_SEED = 1225_000


def is_explained(verdict):
    """Whether the main cause itself has a sentence."""
    voice = Voice(verdict.view, usual_name, 0)
    teller = CauseTeller(voice, verdict.played, verdict.best, verdict.whereabouts)
    return verdict.causes[0].kind == "book" or bool(teller.sentences(verdict.causes[0]))


def miscalibration(forecasts):
    """The mean gap between the odds stated and how often they came true, by tenths, weighted by use."""
    bins = defaultdict(list)
    for chance, came_true in forecasts:
        bins[round(10 * chance)].append(came_true - chance)
    return sum(abs(sum(gaps)) for gaps in bins.values()) / len(forecasts)


def odds(variant, deals):
    """Once a deal for seat 0 and once for seat 1, since the odds of one deal come true or fail together."""
    forecasts = []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        deal = fresh_deal(rules_of(variant), seed)
        for viewer, plays in enumerate(
            sorted(random.Random(seed).sample(range(1, 20 if len(deal.seats) == 2 else 33), 2))
        ):
            while len(deal.plays) < plays:
                deal.apply(choose_action(deal.view(deal.turn), "strong" if deal.turn else "beginner", seed).action)
            forecasts += [
                (found.chances[seat], card in deal.hand(seat))
                for card, found in locate(deal.view(viewer)).items()
                for seat in deal.seats
                if seat != viewer and not found.is_certain
            ]
    print(f"{variant}: odds off by {miscalibration(forecasts):.3f} over {len(forecasts)}", flush=True)


def verdicts(variant, deals):
    counts, causes, hints, reviews = Counter(), Counter(), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        deal, seconds = fresh_deal(rules_of(variant), seed), 0.0
        while deal.has_cards_to_play:
            view = deal.view(deal.turn)
            move = choose_action(view, "strong" if view.seat else "beginner", seed).action
            if view.seat == 0 and len(view.legal_cards()) > 1:
                started = time.process_time()
                verdict = verdict_on(view, move.card)
                hints.append(time.process_time() - started)
                seconds += hints[-1]
                counts["choices"] += 1
                if verdict.is_fault:
                    counts["faults"] += 1
                    counts["explained"] += is_explained(verdict)
                    causes[str(verdict.causes[0].kind)] += 1
                counts["noise"] += judge(
                    view, choose_action(view, "expert", seed).action.card, verdict.analysis
                ).is_fault
            deal.apply(move)
        reviews.append(seconds)
    print(f"{variant}: {dict(counts)}; main causes {dict(causes.most_common())}")
    print(f"  a verdict: {fmean(hints):.2f} s, at most {max(hints):.2f}")
    print(f"  a deal: {fmean(reviews):.2f} s, at most {max(reviews):.2f}", flush=True)


if __name__ == "__main__":
    for variant in GAMES:
        {"verdicts": verdicts, "odds": odds}[sys.argv[1]](variant, int(sys.argv[2]))
