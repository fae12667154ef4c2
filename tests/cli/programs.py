"""The program, and engines for it, in processes of their own."""

import os
import shlex
import subprocess
import sys

TRESSETTE = ("-m", "tressette_desktop")
PATIENCE = 300
"""Seconds after which a process is taken to hang."""


def python(*words):
    """A command, in the quoting that the arena reads on this system."""
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([sys.executable, *words])


def run(*arguments, cwd, program=TRESSETTE, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    # Python otherwise writes to a pipe in the system's own encoding.
    environment = (os.environ if env is None else env) | {"PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, *program, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, encoding="utf-8", timeout=PATIENCE, **options)
