"""This module parses the options of the window, as opposed to those of a subcommand."""

import argparse
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

from tressette_desktop.cli.errors import InputError
from tressette_desktop.rules.catalogue import game_modes

MAX_WINDOW_SIDE = 8192
_WINDOW_ONLY = ("file", "variant", "seed", "language", "autoplay", "size")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def parse_options(words: list[str], subcommands: Mapping[str, str]) -> dict[str, Any]:
    """Parse a command line with no subcommand. The result holds only the options that were given."""
    parser = Parser(
        prog="tressette",
        description="Play Tressette and its family against the computer.",
        epilog="subcommands:\n" + "\n".join(f"  {name:9}{summary}" for name, summary in subcommands.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", type=Path, help="a match record to open")
    add("--variant", choices=list(game_modes()), help="play this game")
    add("--seed", type=int, metavar="N", help="start a match dealt from this seed")
    add("--language", choices=["it", "en", "hr", "nb"], help="the language of the window")
    add("--autoplay", action="store_const", const=True, help="play one match unattended and print its score")
    add("--check-deck", type=Path, metavar="SOURCE", help="say what importing this folder, zip or sheet would do")
    add("--screenshots", type=Path, metavar="DIR", help="with --autoplay or --check-deck, save pictures here")
    add("--size", type=_window_size, metavar="WxH", help="the window's size, such as 1280x800")
    add("--version", action="store_const", const=True, help="print the version and exit")
    options = {name: value for name, value in vars(parser.parse_args(words)).items() if value is not None}
    if "version" in options:
        return options
    if "screenshots" in options and not options.keys() & {"autoplay", "check_deck"}:
        raise InputError("--screenshots needs --autoplay or --check-deck")
    if "check_deck" in options and options.keys() & _WINDOW_ONLY:
        raise InputError("--check-deck takes one SOURCE, and no option but --screenshots")
    return options


def _window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text)
    if not found or not all(1 <= int(side) <= MAX_WINDOW_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x800, at most {MAX_WINDOW_SIDE} a side")
    return int(found[1]), int(found[2])
