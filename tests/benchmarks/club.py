"""How near the rating comes to each regular, who plays the player's seat at a table of `casual`.

python -m tests.benchmarks.club GAME SEED [RUNS [RUNG...]]

Each run is a new player, who is rated at the moment that the rating ceases to be provisional.
"""

import sys
from itertools import count
from statistics import fmean
from threading import Event

from tressette_desktop.club import par
from tressette_desktop.club.looks import Look
from tressette_desktop.club.rating import points_of, rating_from
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.controller.bot_turns import played_out
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord


def first_rating(game, level, seed):
    rules, deals = rules_of(game), []
    for number in count():
        notes = MatchNotes(seed=derive_seed(seed, number), levels=(level, *["casual"] * (rules.players - 1)))
        for deal in Match(played_out(MatchRecord(rules, notes=notes), Event())).deals:
            deals.insert(0, par.rated(Look.at(deal, "", 0, is_own=True), None, Event()))
            if (rating := rating_from(deals)) and not rating.is_provisional:
                return rating


def main(game, seed, runs=1, *rungs):
    found = []
    for regular in (each for each in CLUB if not rungs or str(each.rung) in rungs):
        for run in range(int(runs)):
            rating = first_rating(game, regular.level, derive_seed(seed, regular.rung, run))
            found.append((abs(rating.points - points_of(regular.rung)), rating.margin))
            print(f"{game} {regular.level}: {rating.points} ± {rating.margin}, {rating.deals} deals", flush=True)
    within = sum(miss <= margin for miss, margin in found)
    print(f"{within} of {len(found)} within their margin, which averages {fmean(margin for _, margin in found):.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
