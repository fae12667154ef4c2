"""`tressette solve` values each legal card where a record stops, with all hands open."""

import argparse
import json
from pathlib import Path

from tressette_desktop.bots.api import solvable_variants, solve
from tressette_desktop.cli.errors import InputError, report
from tressette_desktop.cli.records import open_match
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a record that stops within a deal")
    parser.add_argument("--json", action="store_true", help="print one JSON line a file")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            deal = _open_deal(path)
        except InputError as error:
            status = report(error)
            continue
        points = solve(deal)
        if arguments.json:
            print(json.dumps({"points": {card.code: value for card, value in points.items()}}), flush=True)
        else:
            print(_table(path, deal, points), flush=True)
    return status


def _open_deal(path: Path) -> Deal:
    match = open_match(path)
    if match.rules.variant not in (solvable := solvable_variants()):
        raise InputError(f"{path}: rules: only {' or '.join(solvable)} can be solved, not {match.rules.variant}")
    if not match.deals:
        raise InputError(f"{path}: deals: there is no deal to solve")
    if match.deal.is_over:
        raise InputError(f"{path}: deal {len(match.deals)}: it is over, so there is no card to play")
    if unknown := sorted(match.deal.unknown):
        raise InputError(
            f"{path}: deal {len(match.deals)}, hands: solving needs them all, and seat {unknown[0]}'s is null"
        )
    return match.deal


def _table(path: Path, deal: Deal, points: dict[Card, int]) -> str:
    lines = [f"{path}: seat {deal.turn} to play; card points for side {deal.rules.side_of(deal.turn)}"]
    for value in sorted(set(points.values()), reverse=True):
        lines.append(f"{value:>3}  {' '.join(card.code for card in points if points[card] == value)}")
    return "\n".join(lines)
