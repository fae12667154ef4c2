"""`tressette review` prints the coach's verdict on each choice that one seat made."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tressette_desktop.cli.errors import InputError, without_qt
from tressette_desktop.cli.records import open_match
from tressette_desktop.coach.choices import choices_of
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict, verdict_on
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.deal import Deal

_LEAST_CAUSE = 0.02


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a match record")
    parser.add_argument("--seat", type=int, default=0, metavar="N", help="whose choices to review (0)")
    parser.add_argument("--json", action="store_true", help="print one JSON line a choice")
    parser.add_argument("--language", choices=["it", "en", "hr", "nb"], default="en", help="of the explanations")


def run(arguments: argparse.Namespace) -> int:
    match, seat = open_match(arguments.file), arguments.seat
    if not 0 <= seat < match.rules.players:
        raise InputError(f"{arguments.file}: --seat {seat}: the seats are 0 to {match.rules.players - 1}")
    for number, unknown in enumerate(match.left_out, 1):
        if seat in unknown:
            raise InputError(f"{arguments.file}: --seat {seat}: that seat's hand is not given in deal {number}")
    try:
        from tressette_desktop.ui.stage.coach.transcript import Transcript
    except ImportError as error:
        raise without_qt(error) from None
    transcript = Transcript(match, seat, arguments.language)
    for deal, played in enumerate(match.deals, 1):
        seen = []
        for play, verdict in _verdicts(played, seat):
            seen.append(verdict)
            if arguments.json:
                words = {"headline": transcript.headline(verdict), "text": transcript.text(verdict)}
                print(json.dumps({"deal": deal, "play": play, **_to_json(verdict), **words}), flush=True)
            else:
                print(transcript.entry(verdict), flush=True)
        if seen and not arguments.json:
            print(transcript.summary(seen), end="\n\n", flush=True)
    return 0


def _verdicts(deal: Deal, seat: int) -> Iterator[tuple[int, Verdict]]:
    """Yield each verdict with its place among the deal's decisions, from 1."""
    for count, actions in choices_of(deal, seat).items():
        verdict = verdict_on(deal.after(count).view(seat), actions)
        if verdict.grade is not Grade.FORCED:
            yield count + 1 + [*map(choice_in, actions)].index(verdict.played), verdict


def _to_json(verdict: Verdict) -> dict[str, Any]:
    cost = round(verdict.cost, 2)
    causes = {cause.code: round(cause.points, 2) for cause in verdict.causes if abs(cause.points) >= _LEAST_CAUSE}
    if rest := round(cost - sum(causes.values()), 2):
        causes["other"] = rest
    line = {
        "played": verdict.played.code,
        "best": verdict.best.code,
        "grade": verdict.grade.name.lower(),
        "cost": cost,
        "values": {choice.code: round(value.points, 2) + 0.0 for choice, value in verdict.analysis.values.items()},
        "causes": [{"cause": cause, "points": points} for cause, points in causes.items()],
        "holders": {
            card.code: [round(chance, 3) for chance in found.chances] for card, found in verdict.whereabouts.items()
        },
    }
    optional = {
        "convention": verdict.convention,
        "technique": verdict.technique,
        "signal_due": verdict.signal and (verdict.signal.due or "none"),
        "hard": verdict.is_hard,
        "played_together": [say.code for say in verdict.handful],
        "best_together": verdict.handful and sorted(say.code for say in verdict.analysis.plan),
    }
    return line | {field: value for field, value in optional.items() if value}
