"""One window owns a profile. A second launch hands its command line to that window, and ends."""

import ctypes
import hashlib
import os
import sys
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from tressette_desktop.app.launch import Launch
from tressette_desktop.base.refusals import InUseError
from tressette_desktop.storage.profile import Profile

PATIENCE_SECONDS = 10.0
_PAUSE_SECONDS = 0.05
_ANY_PROCESS = -1


def own_or_hand_over(profile: Profile, launch: Launch) -> bool:
    """Return True as the profile's owner, or False once its owner has the request. Raises InUseError.

    The owner may be just starting or just ending, so both are tried in turn for a while.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not profile.open():
        if _hand_over(profile, launch):
            return False
        if time.monotonic() > deadline:
            raise InUseError(f"{profile.data_folder}: in use by another Tressette window, which does not answer")
        time.sleep(_PAUSE_SECONDS)
    return True


class Listener(QObject):
    """Takes the requests of later launches, over a local pipe that only this user can reach."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._early: list[Launch] = []
        self._serve: Callable[[Launch], None] = self._early.append
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(_pipe_name(profile))  # We have the lock, so any that exists was left by a kill.
        self._server.listen(_pipe_name(profile))

    def serve_with(self, serve: Callable[[Launch], None]) -> None:
        """Pass on every request from now on, and those that came while the window was being built."""
        self._serve = serve
        while self._early:
            serve(self._early.pop(0))

    def close(self) -> None:
        self._server.close()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data())
            socket.write(b"\n")
            socket.disconnectFromServer()
            self._serve(Launch.from_line(line))


def _hand_over(profile: Profile, launch: Launch) -> bool:
    socket, patience_ms = QLocalSocket(), round(1000 * PATIENCE_SECONDS)
    socket.connectToServer(_pipe_name(profile))
    if not socket.waitForConnected(patience_ms):
        return False
    if sys.platform == "win32":  # Only the program in front may let another come forward.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(launch.to_line())
    socket.waitForBytesWritten(patience_ms)
    # An owner that is too busy to answer still finds the request waiting. One that has ended closes the pipe.
    is_answered = socket.bytesAvailable() > 0 or socket.waitForReadyRead(patience_ms)
    return is_answered or socket.state() is QLocalSocket.LocalSocketState.ConnectedState


def _pipe_name(profile: Profile) -> str:
    folder = os.fsencode(os.path.normcase(os.path.realpath(profile.data_folder)))
    return f"tressette-{hashlib.sha256(folder).hexdigest()[:20]}"
