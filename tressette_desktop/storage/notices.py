"""Notices tell the player about trouble with their files. They queue until something listens."""

import logging
from collections.abc import Callable

Notice = Callable[[], str]
"""A notice is translated only when shown, since the first ones arise before the language is known."""
Listener = Callable[[str], None]
log = logging.getLogger(__name__)


class Notices:
    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._shown: dict[Notice, str] = {}
        self._on_notice: Listener | None = None
        self._on_withdrawal: Listener | None = None

    def listen(self, on_notice: Listener, on_withdrawal: Listener | None = None) -> None:
        """Deliver notices, queued ones first, to `on_notice`. `on_withdrawal` hears when one no longer holds."""
        self._on_notice, self._on_withdrawal = on_notice, on_withdrawal
        while self._waiting:
            self._deliver(self._waiting.pop(0))

    def notify(self, notice: Notice) -> None:
        log.warning("%s", notice())
        self._deliver(notice)

    def withdraw(self, notice: Notice) -> None:
        if self._on_withdrawal and notice in self._shown:
            self._on_withdrawal(self._shown.pop(notice))

    def _deliver(self, notice: Notice) -> None:
        if self._on_notice:
            self._shown[notice] = notice()
            self._on_notice(self._shown[notice])
        else:
            self._waiting.append(notice)
