"""`tressette arena` runs a duplicate duel of two levels or engine commands."""

import argparse
import json
import math
import statistics
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any

from tressette_desktop.base.json_input import parse_json
from tressette_desktop.base.refusals import RefusalError, quoted
from tressette_desktop.bots.arena.duel import Duel, DuelError, Roster, Round
from tressette_desktop.bots.arena.interruption import unwinding_on_signals
from tressette_desktop.bots.arena.sequential import ERROR_RATE, Conclusion, SequentialTest
from tressette_desktop.bots.arena.workers import run_duel
from tressette_desktop.cli.errors import InputError
from tressette_desktop.cli.progress import ProgressBar
from tressette_desktop.club.bots import ask_bot
from tressette_desktop.club.regulars import BOTS, BOTS_IN_BRIEF
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.games import DEFAULT_VARIANT
from tressette_desktop.rules.house_rules import Rules

DEFAULT_DEALS = 200
MAX_ROUNDS = 1_000_000
MAX_JOBS = 60
"""Windows cannot wait on many more pipes at once."""
MAX_TIMEOUT = 86_400
MAX_MARGIN = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, count = parser.add_argument, _whole_number(MAX_ROUNDS)
    add("a", metavar="A", help=f"a level ({BOTS_IN_BRIEF}) or, in quotes, an engine's command")
    add("b", metavar="B", help="its opponent, likewise")
    add("--variant", choices=list(game_modes()), default=DEFAULT_VARIANT)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=count, metavar="N", help=f"play N single deals (default: {DEFAULT_DEALS})")
    length.add_argument("--matches", type=count, metavar="N", help="play N whole matches")
    add(
        "--until",
        type=_above_zero("a margin", MAX_MARGIN),
        metavar="MARGIN",
        help="stop once a sequential test tells whether A gains this much or nothing; N is then the cap",
    )
    add("--seed", type=int, default=1, metavar="N", help="decides the cards (default: %(default)s)")
    add("--jobs", type=_whole_number(MAX_JOBS), default=1, metavar="N", help="processes to use (default: 1)")
    add("--rule", action="append", default=[], metavar="KEY=VALUE", help="a house rule; may be repeated")
    add(
        "--partner",
        choices=BOTS,
        metavar="LEVEL",
        help="where there are partners, the level that partners both A and B",
    )
    seconds = _above_zero("a number of seconds", MAX_TIMEOUT)
    add("--timeout", type=seconds, default=60.0, metavar="SECONDS", help="for an engine's reply (default: 60)")
    add("--json", action="store_true", help="print one JSON line")


def run(arguments: argparse.Namespace) -> int:
    rules = _rules(arguments.variant, arguments.rule)
    if arguments.partner and not rules.has_partners:
        raise InputError(f"--partner: {rules.variant} has no partners")
    duel = Duel(
        a=arguments.a,
        b=arguments.b,
        rules=rules,
        seed=arguments.seed,
        whole_matches=arguments.matches is not None,
        partner=arguments.partner,
        timeout=arguments.timeout,
        roster=Roster(BOTS, BOTS_IN_BRIEF, ask_bot),
    )
    if arguments.until and duel.whole_matches and arguments.until > duel.swing:
        raise InputError(f"--until: with --matches the margin is in wins a match, so at most {duel.swing}")
    test = SequentialTest(arguments.until, duel.swing) if arguments.until else None
    result = _summarise(duel, _play(duel, arguments.matches or arguments.deals or DEFAULT_DEALS, arguments.jobs, test))
    if test:
        result |= {"until": arguments.until, "decision": test.conclusion}
    print(json.dumps(result) if arguments.json else _report(duel, result))
    return 0


def _play(duel: Duel, count: int, jobs: int, test: SequentialTest | None) -> list[Round]:
    rounds: list[Round] = []
    try:
        with (
            unwinding_on_signals(),
            closing(ProgressBar(sys.stderr, count)) as bar,
            closing(run_duel(duel, count, jobs)) as played,
        ):
            for finished in played:
                rounds.append(finished)
                bar.show(len(rounds))
                if test:
                    test.add(finished.margin_without_luck)
                    if test.conclusion is not Conclusion.OPEN:
                        break
    except DuelError as error:
        raise InputError(str(error)) from None
    return rounds


def _summarise(duel: Duel, rounds: list[Round]) -> dict[str, Any]:
    margins = [finished.margin for finished in rounds]
    margin, sides = statistics.fmean(margins), duel.rules.sides
    result: dict[str, Any] = {
        "a": duel.a,
        "b": duel.b,
        "partner": duel.partner,
        "rules": duel.rules.to_json(),
        "seed": duel.seed,
        "matches" if duel.whole_matches else "deals": len(rounds),
        "margin": round(margin, 3) or 0.0,
        "error": _standard_error(margins),
    }
    if duel.measures_luck:
        steadier = [finished.margin_without_luck for finished in rounds]
        result["margin_without_luck"] = round(statistics.fmean(steadier), 3) or 0.0
        result["error_without_luck"] = _standard_error(steadier)
    if duel.whole_matches:
        result["a_win_rate"] = round((1 + margin * (sides - 1)) / sides, 3)
    for index, label in enumerate("ab"):
        times = sorted(1000 * seconds for finished in rounds for seconds in finished.seconds[index]) or [0.0]
        result[f"{label}_mean_ms"] = round(statistics.fmean(times), 2)
        result[f"{label}_p99_ms"] = round(times[99 * len(times) // 100], 2)
    return result


def _standard_error(margins: list[float]) -> float | None:
    return round(statistics.stdev(margins) / math.sqrt(len(margins)), 3) if len(margins) > 1 else None


def _report(duel: Duel, result: dict[str, Any]) -> str:
    rounds, unit = ("matches", "wins a match") if duel.whole_matches else ("deals", "points a deal")
    partner = f", both partnered by {duel.partner}" if duel.partner else ""
    lines = [
        f"{duel.rules.variant}, seed {duel.seed}, {rounds}: {result[rounds]}, "
        f"each played with A in {duel.rules.sides} positions{partner}",
        f"A's margin: {_estimate(result['margin'], result['error'], unit)}",
    ]
    if duel.whole_matches:
        lines.append(f"A won {result['a_win_rate']:.1%}; an equal would win {1 / duel.rules.sides:.1%}")
    for label in "ab":
        mean, p99 = result[f"{label}_mean_ms"], result[f"{label}_p99_ms"]
        lines.append(f"{label.upper()} ({result[label]}) thinks {mean:.2f} ms a move, {p99:.2f} ms at p99")
    if "decision" in result:
        if duel.measures_luck:
            estimate = _estimate(result["margin_without_luck"], result["error_without_luck"], unit)
            lines.append(f"Without the draws' luck: {estimate}")
        lines.append(_decision(result["decision"], f"{result['until']:g} {unit}", rounds))
    return "\n".join(lines)


def _estimate(margin: float, error: float | None, unit: str) -> str:
    return f"{margin:+.2f} {unit}, standard error {'unknown' if error is None else f'{error:.2f}'}"


def _decision(conclusion: Conclusion, gain: str, rounds: str) -> str:
    risk = f"{ERROR_RATE:.0%} errors each way"
    return {
        Conclusion.GAINS: f"Decision: A gains. The test favours {gain} or more over nothing ({risk})",
        Conclusion.DOES_NOT: f"Decision: A does not gain {gain}. The test favours nothing, or a loss ({risk})",
        Conclusion.OPEN: f"Decision: open. The test needs more --{rounds} to tell {gain} from nothing",
    }[conclusion]


def _rules(variant: str, settings: list[str]) -> Rules:
    known = [option.key for option in game_modes()[variant][0].options]
    values: dict[str, object] = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not equals or key not in known:
            keys = ", ".join(known)
            raise InputError(f"--rule: {quoted(setting)} is not KEY=VALUE with a rule of {variant} ({keys})")
        try:
            values[key] = parse_json(text.encode(errors="replace"))
        except RefusalError:
            values[key] = text
    try:
        return rules_of(variant, **values)
    except RefusalError as error:
        raise InputError(f"--rule: {error}") from None


def _whole_number(most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to {most}")
        return int(text)

    return parse


def _above_zero(what: str, most: int) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not 0 < number <= most:
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not {what} above 0, up to {most}")
        return number

    return parse
