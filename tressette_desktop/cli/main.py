"""Parse the command line, then run a subcommand or open the window."""

import argparse
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tressette_desktop import __version__
from tressette_desktop.cli.errors import InputError, open_match, report
from tressette_desktop.rules.house_rules import Variant

# Each is a module here with `add_arguments` and `run`, imported only when asked for.
SUBCOMMANDS = {
    "score": "check match records and print their score sheets",
    "solve": "show what each card is worth with all hands open",
    "engine": "serve a bot on standard input and output",
    "arena": "measure two bots against each other",
}
MAX_WINDOW_SIDE = 8192
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A file's name may not fit the console's encoding.
    try:
        if words and words[0] in SUBCOMMANDS:
            return _run_subcommand(words[0], words[1:])
        return _open_window(_window_parser().parse_args(words))
    except InputError as error:
        return report(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Keep Python's last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run_subcommand(name: str, words: list[str]) -> int:
    command = importlib.import_module(f"tressette_desktop.cli.{name}")
    parser = _Parser(prog=f"tressette {name}", description=SUBCOMMANDS[name].capitalize() + ".")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    sys.stdout.flush()
    return status


def _window_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tressette",
        description="Play Tressette and Traversone against the computer.",
        epilog="subcommands:\n" + "\n".join(f"  {name:8}{summary}" for name, summary in SUBCOMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a match record to open")
    parser.add_argument("--variant", choices=[variant.value for variant in Variant], help="play this game")
    parser.add_argument("--seed", type=int, metavar="N", help="start a match dealt from this seed")
    parser.add_argument("--language", choices=["it", "en", "nb"], help="the language of the window")
    parser.add_argument("--autoplay", action="store_true", help="play one match unattended and print its score")
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="with --autoplay, save pictures here")
    parser.add_argument("--size", type=_window_size, metavar="WxH", help="the window's size, such as 1280x800")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def _window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text)
    if not found or not all(1 <= int(side) <= MAX_WINDOW_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x800, at most {MAX_WINDOW_SIDE} a side")
    return int(found[1]), int(found[2])


def _open_window(arguments: argparse.Namespace) -> int:
    if vars(arguments).pop("version"):
        from tressette_desktop.bots.analysis import IS_COMPILED

        print(f"tressette {__version__} ({'compiled' if IS_COMPILED else 'interpreted'} search)")
        return 0
    if arguments.screenshots and not arguments.autoplay:
        raise InputError("--screenshots needs --autoplay")
    if arguments.autoplay and arguments.file:
        open_match(arguments.file)  # Nobody is at the window to be told.
    if arguments.screenshots:
        try:
            arguments.screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{arguments.screenshots}: cannot be used as a folder: {error.strerror}") from None
    try:
        from tressette_desktop.ui.application import Launch, run
    except ImportError as error:
        raise InputError(f"Qt could not be loaded: {error}. The README lists the system libraries it needs") from None
    return run(Launch(**vars(arguments)))
