"""Renew the puzzles and mine more: `python -m resources.puzzles.make_puzzles [GAME ...]`.

A puzzle stays for as long as the bots agree with it, because a player's progress is stored by its position.
"""

import json
import sys
from pathlib import Path

from tressette_desktop.club.puzzles import read_puzzles
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed

from .mining import mined, renewed

FOLDER = Path(__file__).resolve().parent.parent
DEALS = {"classic": 80, "traversone": 40, "two-player": 12}


def main() -> None:
    earlier = read_puzzles(FOLDER)
    for game in sys.argv[1:] or DEALS:
        own = [puzzle for puzzle in earlier if puzzle.record.rules.variant == game]
        kept = list(filter(None, map(renewed, own)))
        seeds = (derive_seed("puzzles by technique", game, number) for number in range(DEALS[game]))
        new = list(mined(rules_of(game), seeds, kept))
        lines = [json.dumps(puzzle.to_json()) + "\n" for puzzle in (*kept, *new)]
        (FOLDER / f"{game}.jsonl").write_text("".join(lines), encoding="utf-8")
        print(f"{game}: kept {len(kept)} of {len(own)}, and mined {len(new)}", flush=True)


if __name__ == "__main__":
    main()
