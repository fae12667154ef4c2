"""`tressette engine` runs a bot that answers one JSON request a line."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from tressette_desktop.base.json_input import MAX_BYTES, parse_json
from tressette_desktop.base.refusals import RefusalError, at
from tressette_desktop.bots.api import DEFAULT_LEVEL
from tressette_desktop.bots.engine.protocol import reply_to_json, request_from_json
from tressette_desktop.club.bots import BOTS, BOTS_IN_BRIEF, ask_bot

_BLANK = b" \t\r\n"
_BYTE_ORDER_MARK = "\ufeff".encode()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"{BOTS_IN_BRIEF} (default: %(default)s)"
    parser.add_argument("--level", choices=BOTS, default=DEFAULT_LEVEL, metavar="LEVEL", help=about)


def run(arguments: argparse.Namespace) -> int:
    if sys.stdin is not None:
        for line in _requests(sys.stdin.buffer):
            print(json.dumps(answer(line, arguments.level)), flush=True)
    return 0


def answer(line: bytes, level: str) -> dict[str, str]:
    try:
        with at("request"):
            data = parse_json(line)
        view, seed = request_from_json(data)
    except RefusalError as error:
        return {"error": str(error)}
    return reply_to_json(ask_bot(view, level, seed))


def _requests(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line that is not blank. Of an oversized one, keep just enough for it to be refused."""
    while line := stream.readline(MAX_BYTES + 1):
        if len(line) > MAX_BYTES:
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(MAX_BYTES)
            yield line
        elif request := line.removeprefix(_BYTE_ORDER_MARK).strip(_BLANK):
            yield request
