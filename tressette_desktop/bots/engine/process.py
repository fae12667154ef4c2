"""An engine process is another program that speaks the engine protocol."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from tressette_desktop.base.json_input import MAX_BYTES, parse_json
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.bots.engine.process_family import ProcessFamily
from tressette_desktop.bots.engine.protocol import reply_from_json, request_to_json
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.view import SeatView

EXIT_SECONDS = 1.0
WAKE_SECONDS = 0.1
LAST_WORDS_BYTES = 300


class EngineError(Exception):
    """The message says what the engine did, without naming it."""


class EngineProcess:
    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 - lives until close()
        try:
            self._process = subprocess.Popen(
                _split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._stderr.close()
            raise EngineError(f"cannot be started: {getattr(error, 'strerror', None) or error}") from None
        self._family = ProcessFamily(self._process.pid)
        # A pipe has no portable timeout, so a thread does the waiting.
        self._courier = threading.Thread(target=self._carry_messages, daemon=True)
        self._courier.start()

    def ask(self, view: SeatView, seed: int) -> Action:
        self._requests.put(json.dumps(request_to_json(view, seed)).encode() + b"\n")
        if not (line := self._next_reply()):
            raise EngineError(self._how_it_ended())
        try:
            return reply_from_json(parse_json(line))
        except RefusalError as error:
            raise EngineError(f"gave no move: {error}") from None

    def close(self) -> None:
        """End its input and give it a moment, then kill what is left of it and of whatever it started."""
        self._requests.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(EXIT_SECONDS)
        finally:  # Also when the wait is interrupted.
            self._family.kill()
            self._process.kill()
            self._process.wait()
            self._courier.join(EXIT_SECONDS)
            self._stderr.close()

    def _next_reply(self) -> bytes:
        """Wait in short spells, since a signal that lands on another thread, or any on Windows, does not end a wait."""
        deadline = time.monotonic() + self._timeout
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return self._replies.get(timeout=min(left, WAKE_SECONDS))
        raise EngineError(f"gave no reply within {self._timeout:g} s (see --timeout)")

    def _carry_messages(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None and stdout is not None
        with suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(MAX_BYTES + 1))
        self._replies.put(b"")

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its input or output without replying"
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - LAST_WORDS_BYTES))
        last_words = self._stderr.read().decode(errors="replace").strip().splitlines()[-1:]
        return ": ".join([f"ended with status {status} without replying", *last_words])


def _split(command: str) -> list[str] | str:
    if not command.strip():
        raise ValueError("the command is empty")
    return command if sys.platform == "win32" else shlex.split(command)
