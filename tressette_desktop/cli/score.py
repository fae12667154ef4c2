"""`tressette score` checks records and prints their scores, deal by deal."""

import argparse
import json
from pathlib import Path

from tressette_desktop.cli.errors import InputError, report
from tressette_desktop.cli.records import open_match
from tressette_desktop.rules.events import WentOut
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import score_to_json
from tressette_desktop.rules.scoring import DealScore

_COLUMN_WIDTH = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a match record")
    parser.add_argument("--json", action="store_true", help="print one JSON line a file")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            match = open_match(path)
        except InputError as error:
            status = report(error)
        else:
            print(json.dumps(score_to_json(match)) if arguments.json else _score_table(path, match))
    return status


def _score_table(path: Path, match: Match) -> str:
    rules = match.rules
    labels = [f"{'Side' if rules.has_partners else 'Seat'} {side}" for side in range(rules.sides)]
    length = f"over {rules.deals} deal{'s' * (rules.deals > 1)}" if rules.deals else f"to {rules.target}"
    lines = [f"{path}: {rules.variant} {length}", _row("Deal", labels)]
    if any(match.start):
        lines.append(_row("Start", [str(total) for total in match.start]))
    for number, score in enumerate(match.scores, 1):
        cells = [f"{points:+} {total:>4}" for points, total in zip(score.points, score.totals, strict=True)]
        lines.append(f"{_row(str(number), cells)}  {_remark(score, labels)}".rstrip())
    winners = ", ".join(labels[side] for side in match.winners)
    lines.append(f"Won by {winners}" if winners else "The match is not over")
    return "\n".join(lines)


def _row(heading: str, cells: list[str]) -> str:
    return f"{heading:<5}" + "".join(f"{cell:>{_COLUMN_WIDTH}}" for cell in cells)


def _remark(score: DealScore, labels: list[str]) -> str:
    if score.achieved:
        how = f" ({score.say.about})" if score.say else ""
        return f"{score.achieved.feat}{how} by {' and '.join(labels[side] for side in score.achieved.sides)}"
    if isinstance(score.cut_short, WentOut):
        return f"{labels[score.cut_short.side]} went out"
    return "thrown in" if score.is_thrown_in else ""
