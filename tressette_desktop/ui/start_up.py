"""Two costs that Python would otherwise pay all through the start. Call `clear_the_way` before loading the window."""

import builtins
import gc


def clear_the_way() -> None:
    gc.disable()  # Starting makes many objects and next to no garbage.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide's hook reads the source of every module imported, for `from __feature__`, which nothing here uses.
    builtins.__import__ = plain_import


def resume_collecting() -> None:
    gc.freeze()
    gc.enable()
