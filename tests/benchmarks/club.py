"""Where the rating places each regular, who plays the player's seat at a table of `casual`.

python -m tests.benchmarks.club GAME SEED [MATCHES]
"""

import sys
from threading import Event

from tressette_desktop.bots.regulars import CLUB
from tressette_desktop.club.par import shortfalls_in
from tressette_desktop.club.rating import WINDOW, RatedMatch, rating_after
from tressette_desktop.controller.bot_turns import played_out
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord


def rated_match(game, level, seed):
    rules = rules_of(game)
    notes = MatchNotes(seed=seed, levels=(level, *["casual"] * (rules.players - 1)))
    match = Match(played_out(MatchRecord(rules, notes=notes), Event()))
    return RatedMatch(str(seed), game, 0, shortfalls_in(match, Event()))


def main(game, seed, count=WINDOW):
    for regular in CLUB:
        matches = [rated_match(game, regular.level, derive_seed(seed, regular.rung, n)) for n in range(int(count))]
        rating, deals = rating_after(matches), sum(len(match.deals) for match in matches)
        miss = rating.rung - regular.rung
        print(
            f"{game} {regular.level}: {rating.rung:.2f} ± {rating.error:.2f} ({miss:+.2f}), {deals} deals", flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
