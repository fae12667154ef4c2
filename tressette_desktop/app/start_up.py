"""What makes the start quick. Call `clear_the_way` before importing the window."""

import builtins
import gc
import importlib
import sys
import threading

_A_LETTER = b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text>a</text></svg>'


def clear_the_way() -> None:
    gc.disable()  # Starting makes many objects and next to no garbage.
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtCore")
    # PySide's hook reads the source of every module imported, for `from __feature__`, which nothing here uses.
    builtins.__import__ = plain_import

    from PySide6.QtGui import QImage

    from tressette_desktop.app.qt_application import create_application

    create_application()
    if sys.platform == "linux":  # Elsewhere this has not been tried.
        # Has Qt read the system's fonts on another core meanwhile: decoding does not hold the interpreter.
        threading.Thread(target=QImage.fromData, args=(_A_LETTER,)).start()


def resume_collecting() -> None:
    gc.freeze()
    gc.enable()
