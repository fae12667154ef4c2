"""Every level's reply to some hundreds of engine requests. The slow `expert` answers every third.

After a deliberate change to a bot, `python -m tests.bots.test_decisions` rewrites the replies.
"""

import json
from pathlib import Path

import pytest

from tests.long_cases import long_except
from tressette_desktop.bots.api import LEVELS
from tressette_desktop.cli.engine import answer

PATH = Path(__file__).parents[1] / "data/decisions.jsonl"
CASES = [json.loads(line) for line in PATH.read_bytes().splitlines()]
PARTS = 4


def reply(request, level):
    return " ".join(answer(json.dumps(request).encode(), level).values())


@pytest.mark.parametrize("part", long_except(range(PARTS), 0))
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_decides_as_it_did(level, part):
    cases = [case for case in CASES if level in case][part::PARTS]
    assert cases
    assert [reply(case["request"], level) for case in cases] == [case[level] for case in cases]


if __name__ == "__main__":
    lines = [
        {level: reply(case["request"], level) for level in (LEVELS[:-1] if number % 3 else LEVELS)}
        | {"request": case["request"]}
        for number, case in enumerate(CASES)
    ]
    PATH.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines), encoding="utf-8")
