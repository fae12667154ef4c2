"""How the coach does: how many faults a technique explains, how true its odds are, and how fast it is.

python -m tests.benchmarks.coach techniques FAULTS [GAME ...]   the share of faults that a technique explains
python -m tests.benchmarks.coach reading FAULTS [SEED]          positions and headlines, for a reader to judge
python -m tests.benchmarks.coach verdicts DEALS [GAME ...]      the time of a hint and a review, and the noise
python -m tests.benchmarks.coach odds DEALS [GAME ...]          the stated odds against where the cards were

The faults are those of `beginner` and `casual` among `strong` bots. Signals are left out, since the book explains them
all. A fault found with `expert`'s card for another seed is the coach's noise.
"""

import random
import sys
import time
from collections import Counter, defaultdict
from itertools import count, islice
from statistics import fmean

from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import analyse, choose_action, utility
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.measuring import locate
from tressette_desktop.coach.verdict import judge, verdict_on
from tressette_desktop.rules.actions import Move, choice_in
from tressette_desktop.rules.cards import Suit, of_suit
from tressette_desktop.rules.catalogue import cards_for_says, rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.ui.stage.coach.explanation import headline
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import suit_name

FIRST_SEED = 2631_000
SUSPECT = 0.012
"""The coach is asked only about cards that lose this share of the deal in a quick search, under half of a fault."""
READING = dict.fromkeys(GAMES, 2) | {"classic": 25, "traversone": 25}
LEGEND = """Cards, from high to low: 3 2 A(ce) R(king) C(knight) F(knave) 7 6 5 4.
Suits: d coins, c cups, s swords, b batons. A word after a colon is the signal said with the card.
Each game has its default rules, as in docs/reference/rules.md, and each deal is the first of its match, at no score.
"Not yet played" includes any cards in a stock or put aside."""


def played(variant, seed):
    """A deal, and the seats of the weaker bots in it."""
    deal, weak = fresh_deal(rules_of(variant), seed), ("beginner", "casual")
    levels = {seat: weak[(seed + seat) % 2] for seat in range(2 if len(deal.seats) == 4 else 1)}
    play_deal(deal, lambda view: choose_action(view, levels.get(view.seat, "strong"), seed).action)
    return deal, levels


def is_suspect(view, card, seed):
    quick = analyse(view, seed, level="strong")
    gap = quick.values[choice_in(quick.decision.action)].points - quick.values[card].points
    return utility(view.rules, gap) > SUSPECT * view.rules.deal_worth


def faults_in(variant, seed):
    """The faults come in a random order, so that the first is a fair sample of them."""
    deal, levels = played(variant, seed)
    choices = [(seat, *choice) for seat in levels for choice in choices_of(deal, seat).items()]
    for seat, before, actions in random.Random(seed).sample(choices, len(choices)):
        view = deal.after(before).view(seat)
        is_card = isinstance(actions[0], Move)
        if is_card and not (len(view.legal_cards()) > 1 and is_suspect(view, actions[0].card, seed)):
            continue
        if (verdict := verdict_on(view, actions[0].card if is_card else actions)).is_fault:
            yield verdict


def techniques(variant, faults):
    found = (verdict for seed in count(FIRST_SEED) for verdict in faults_in(variant, seed))
    told = Counter(str(verdict.technique or "") for verdict in islice(found, faults))
    explained = faults - told.pop("", 0)
    print(f"{variant}: {explained} of {faults} ({explained / faults:.0%}); {dict(told.most_common())}", flush=True)


def reading(faults, first_seed):
    """One fault a deal, so that no two positions are alike."""
    numbers = count(1)
    print(LEGEND)
    for variant, share in READING.items():
        firsts = (next(faults_in(variant, seed), None) for seed in count(first_seed))
        for verdict in islice(filter(None, firsts), round(faults * share / sum(READING.values()))):
            print(entry(next(numbers), verdict), flush=True)


def entry(number, verdict):
    told = headline(verdict, Voice(verdict.view, str, verdict.view.seat))
    return "\n".join((f"\n## {number}. {verdict.view.rules.variant}", *position(verdict), f"HEADLINE: {told}"))


def position(verdict):
    view = verdict.view.at_play()

    def name(seat):
        step = (seat - view.seat) % len(view.seats)
        return "Me" if not step else f"Partner{step}" if view.is_ours(seat) else f"Opp{step}"

    def trick_text(trick):
        return ", ".join(f"{name(play.seat)} {play.move.code}" for play in trick)

    def by_suit(cards):
        suits = ((suit, sorted(of_suit(cards, suit), reverse=True)) for suit in Suit)
        return " | ".join(f"{suit_name(suit)} {' '.join(c.rank.letter for c in held) or '-'}" for suit, held in suits)

    yield f"Order of play: {', '.join(sorted(map(name, view.seats), key=lambda each: each[-1] * (each != 'Me')))}"
    yield from (f"{name(said.seat)} said {said.say.code}" for said in view.said)
    yield from (f"{name(accuso.seat)} announced {list(accuso.cards)}" for accuso in view.accusi)
    for number, trick in enumerate(view.tricks, 1):
        drawn = "".join(f"; {name(d.seat)} drew {d.card}" for d in view.draws[2 * number - 2 : 2 * number])
        yield f"Trick {number}: {trick_text(trick)} -> {name(winning_play(trick).seat)}{drawn}"
    shown = ((seat, cards) for seat, cards in enumerate(view.reaches) if cards and seat != view.seat)
    yield from (f"{name(seat)} shows: {by_suit(cards)}" for seat, cards in shown)
    yield f"My cards: {by_suit(view.hand)}"
    yield f"Not yet played: {by_suit(set(view.terms.plan.pack) - {*view.hand, *(play.card for play in view.plays)})}"
    if view.legal_cards():
        yield f"On the table: {trick_text(view.trick) or 'nothing, I lead'}"
    tops = {say: card for say, card in cards_for_says(verdict.view).items() if card not in view.hand}
    if tops:
        yield f"To choose from: {', '.join(f'{say.code} shows {card}' for say, card in tops.items())}"
    yield f"I chose: {' '.join(each.code for each in verdict.handful or [verdict.played])}"
    yield f"The coach's choice: {' '.join(each.code for each in verdict.analysis.plan or [verdict.best])}"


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
    hints, reviews, noise = [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        deal, seconds = played(variant, seed)[0], 0.0
        for before, actions in choices_of(deal, 0).items():
            view, started = deal.after(before).view(0), time.process_time()
            verdict = verdict_on(view, actions)
            seconds += (reviewed := time.process_time()) - started
            if len(verdict.analysis.values) > 1:
                verdict_on(view, None)
                hints.append(time.process_time() - reviewed)
                other = choice_in(choose_action(view, "expert", seed).action)
                noise.append(judge(view, other, verdict.analysis).is_fault)
        reviews.append(seconds)
    print(f"{variant}: a hint {fmean(hints):.2f} s, at most {max(hints):.2f};", end=" ")
    print(f"a deal {fmean(reviews):.2f} s, at most {max(reviews):.2f}; noise {sum(noise)} of {len(noise)}", flush=True)


if __name__ == "__main__":
    job, amount, *rest = sys.argv[1:]
    if job == "reading":
        reading(int(amount), int(rest[0]) if rest else FIRST_SEED)
    else:
        for variant in rest or GAMES:
            {"techniques": techniques, "verdicts": verdicts, "odds": odds}[job](variant, int(amount))
