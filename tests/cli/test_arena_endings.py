"""However the arena ends, no worker, engine or engine's child outlives it."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.cli.programs import TRESSETTE, python, run

PATIENCE = 60
# Starts a child. Each then holds a connection to the test for as long as both last. Neither heeds its input,
# unless told to play.
ENGINE = """
import socket, subprocess, sys
port, role = sys.argv[1:]
with socket.create_connection(("127.0.0.1", int(port))) as line:
    if role != "child":
        sys.stdin.buffer.peek()
        child = subprocess.Popen([sys.executable, __file__, port, "child"], stdout=subprocess.PIPE)
        child.stdout.readline()
    else:
        print(flush=True)
    if role == "player":
        from tressette_desktop.cli.main import main
        sys.exit(main(["engine", "--level", "beginner"]))
    line.recv(1)
"""
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal to send but a kill")


class Engines:
    def __init__(self, folder, stack):
        self._script, self._stack, self._lines = folder / "engine.py", stack, []
        self._script.write_text(ENGINE, encoding="utf-8")
        self._server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._server.settimeout(PATIENCE)

    def command(self, role):
        return python(str(self._script), str(self._server.getsockname()[1]), role)

    def wait_for(self, count):
        self._lines += [self._stack.enter_context(self._server.accept()[0]) for _ in range(2 * count)]

    def assert_gone(self):
        assert self._lines
        for line in self._lines:
            line.settimeout(PATIENCE)
            with suppress(ConnectionResetError):
                assert line.recv(1) == b""


@pytest.fixture
def engines(tmp_path):
    with ExitStack() as stack:
        yield Engines(tmp_path, stack)


@pytest.fixture
def start_arena(engines, tmp_path):
    """Gives an arena that waits for its engines, with its signals as a terminal would leave them."""
    with ExitStack() as stack:

        def start(jobs, ignored=()):
            usual = {getattr(signal, name): signal.SIG_DFL for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)}
            wanted = usual | dict.fromkeys(ignored, signal.SIG_IGN)
            ours = {number: signal.signal(number, handler) for number, handler in wanted.items()}
            words = ["arena", engines.command("deaf"), "beginner", "--jobs", str(jobs), "--timeout", "600"]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            arena = subprocess.Popen(
                [sys.executable, *TRESSETTE, *words], cwd=tmp_path, start_new_session=True, **pipes
            )
            for number, handler in ours.items():
                signal.signal(number, handler)
            stack.enter_context(arena)
            stack.callback(arena.kill)
            engines.wait_for(jobs)
            return arena

        yield start


def last_words(arena):
    """The workers share these pipes, so their end shows that the workers are gone too."""
    return arena.communicate(timeout=PATIENCE)


@needs_signals
@pytest.mark.parametrize(
    ("name", "jobs", "to_group"),
    [("SIGTERM", 1, False), ("SIGTERM", 2, False), ("SIGTERM", 2, True), ("SIGHUP", 2, True), ("SIGINT", 2, True)],
)
def test_a_signal(start_arena, engines, name, jobs, to_group):
    arena, number = start_arena(jobs), getattr(signal, name)
    (os.killpg if to_group else os.kill)(arena.pid, number)
    assert last_words(arena) == (b"", b"")
    assert arena.returncode == 128 + number
    engines.assert_gone()


@needs_signals
def test_under_nohup_a_hangup_is_not_an_ending(start_arena):
    arena = start_arena(1, ignored=[signal.SIGHUP])
    arena.send_signal(signal.SIGHUP)
    arena.send_signal(signal.SIGTERM)
    last_words(arena)
    assert arena.returncode == 128 + signal.SIGTERM


def test_a_kill_while_workers_play(start_arena, engines):
    arena = start_arena(2)
    arena.kill()
    assert last_words(arena) == (b"", b"")
    engines.assert_gone()


def test_a_finished_duel(engines, tmp_path):
    assert run("arena", engines.command("player"), "beginner", "--deals", "1", cwd=tmp_path).returncode == 0
    engines.wait_for(1)
    engines.assert_gone()
