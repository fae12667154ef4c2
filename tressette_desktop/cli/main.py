"""Run a subcommand or open the window. The window's start is timed, so each path imports only what it needs."""

import importlib
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from tressette_desktop import __version__
from tressette_desktop.app.launch import Launch
from tressette_desktop.base.refusals import InUseError
from tressette_desktop.cli.errors import NOT_WRITTEN, InputError, report, without_qt
from tressette_desktop.cli.output import CheckedOutput, OutputError

# Each is a module here with `add_arguments` and `run`.
SUBCOMMANDS = {
    "score": "check match records and print their score sheets",
    "solve": "show what each card is worth with all hands open",
    "review": "say what each of a seat's choices cost, and why",
    "profile": "say what the player's profile holds",
    "engine": "serve a bot on standard input and output",
    "arena": "measure two bots against each other",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    command = _run_subcommand if words and words[0] in SUBCOMMANDS else _run_options
    try:
        with redirect_stdout(CheckedOutput(sys.stdout)):
            return command(words)
    except InputError as error:
        return report(error)
    except OutputError as error:
        # A reader such as `head` leaves on purpose.
        return NOT_WRITTEN if error.has_reader_left else report(error, NOT_WRITTEN)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run_subcommand(words: list[str]) -> int:
    from tressette_desktop.cli.parsing import Parser

    name, *arguments = words
    command = importlib.import_module(f"tressette_desktop.cli.{name}")
    parser = Parser(prog=f"tressette {name}", description=SUBCOMMANDS[name].capitalize() + ".")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments))
    return status


def _run_options(words: list[str]) -> int:
    if not words:
        return _open_window(Launch())
    from tressette_desktop.cli.parsing import parse_options

    options = parse_options(words, SUBCOMMANDS)
    if "version" in options:
        return _print_version()
    if screenshots := options.pop("screenshots", None):
        _make_folder(screenshots)
    if "check_deck" in options:
        return _check_deck(options["check_deck"], screenshots)
    if options.pop("autoplay", False):
        return _autoplay(Launch(**options), screenshots)
    return _open_window(Launch(**options))


def _print_version() -> int:
    import tressette_desktop.bots.api  # noqa: F401  # Loading it makes the line below true.

    print(f"tressette {__version__} (compiled search)")
    return 0


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be used as a folder: {error.strerror}") from None


def _check_deck(source: Path, screenshots: Path | None) -> int:
    from tressette_desktop.storage.imported_decks import DeckError

    try:
        from tressette_desktop.features.decks.check import check_deck
    except ImportError as error:
        raise without_qt(error) from None
    try:
        print(*check_deck(source, screenshots), sep="\n")
    except DeckError as error:
        raise InputError(f"{source}: {error}") from None
    return 0


def _autoplay(launch: Launch, screenshots: Path | None) -> int:
    from tressette_desktop.cli.records import open_match

    if launch.file:
        open_match(launch.file)  # Nobody is at the window to be told of a bad one.
    try:
        from tressette_desktop.app.autoplay import run_autoplay
    except ImportError as error:
        raise without_qt(error) from None
    # A failure to print could not get out of Qt's loop.
    with redirect_stdout(io.StringIO()) as score:
        status = run_autoplay(launch, screenshots)
    if score.getvalue():
        print(score.getvalue(), end="")
    return status


def _open_window(launch: Launch) -> int:
    try:
        from tressette_desktop.app.application import run
    except ImportError as error:
        raise without_qt(error) from None
    try:
        return run(launch)
    except InUseError as error:
        raise InputError(str(error)) from None
