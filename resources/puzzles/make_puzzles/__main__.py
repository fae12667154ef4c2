"""Mine the puzzles: `python -m resources.puzzles.make_puzzles [GAME ...]`. The same bots give the same files."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from tressette_desktop.club.puzzles import Puzzle
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed

from .mining import puzzle_in

FOLDER = Path(__file__).resolve().parent.parent
WANTED = {"classic": 90, "traversone": 72, "two-player": 54}
MOST_OF_ONE_CAUSE = 0.45


def varied_puzzles(game: str) -> Iterator[Puzzle]:
    causes = Counter[CauseKind]()
    for number in count():
        puzzle = puzzle_in(rules_of(game), derive_seed("puzzles", game, number))
        if puzzle and causes[puzzle.cause] < MOST_OF_ONE_CAUSE * WANTED[game]:
            causes[puzzle.cause] += 1
            print(f"{game}: {causes.total()} in {number + 1} deals, {puzzle.cause}, {puzzle.solvers}", flush=True)
            yield puzzle


def main() -> None:
    for game in sys.argv[1:] or WANTED:
        lines = [json.dumps(puzzle.to_json()) + "\n" for puzzle in islice(varied_puzzles(game), WANTED[game])]
        (FOLDER / f"{game}.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
