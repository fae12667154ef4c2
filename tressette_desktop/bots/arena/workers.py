"""This module shares a duel's rounds among processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from tressette_desktop.bots.arena.duel import Duel, DuelError, Round, play_rounds
from tressette_desktop.bots.arena.interruption import unwinding_on_signals


def run_duel(duel: Duel, rounds: int, jobs: int) -> Generator[Round, None, None]:
    """Yield the rounds in the order of their numbers. Closing the generator ends every process that it started."""
    early: dict[int, Round] = {}
    due = 0
    with closing(_as_finished(duel, rounds, jobs)) as played:
        for finished in played:
            early[finished.number] = finished
            while due in early:
                yield early.pop(due)
                due += 1


def _as_finished(duel: Duel, rounds: int, jobs: int) -> Generator[Round, None, None]:
    jobs = min(jobs, rounds)
    if jobs == 1:
        yield from play_rounds(duel, range(rounds))
        return
    context = multiprocessing.get_context("spawn")  # The one method that every platform has.
    workers = []
    expected: dict[Any, int] = {}
    try:
        for job in range(jobs):
            numbers = range(job, rounds, jobs)
            receiver, sender = context.Pipe(duplex=False)
            expected[receiver] = len(numbers)
            with sender:
                worker = context.Process(target=_work, args=(duel, numbers, sender), daemon=True)
                worker.start()
            workers.append(worker)
        while busy := [receiver for receiver, count in expected.items() if count]:
            ready = wait(busy)
            for receiver in busy:
                if receiver in ready:
                    expected[receiver] -= 1
                    yield _receive(receiver)
    finally:
        for worker, count in zip(workers, expected.values(), strict=False):
            if count:
                worker.terminate()
        for worker in workers:
            worker.join()
        for receiver in expected:
            receiver.close()


def _receive(receiver: Connection) -> Round:
    try:
        message: Round | DuelError = receiver.recv()
    except EOFError:
        raise DuelError("a worker process ended before its rounds were played") from None
    if isinstance(message, DuelError):
        raise message
    return message


def _work(duel: Duel, numbers: range, sender: Connection) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with unwinding_on_signals(), suppress(BrokenPipeError), sender:
        try:
            with closing(play_rounds(duel, numbers)) as played:
                for finished in played:
                    sender.send(finished)
        except DuelError as error:
            sender.send(error)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
