"""The core holds the hot loops, which exist only compiled. Most are Python, with C types in a sibling .pxd.

They rest on `native`, `codes` and `vectors`, which are written in Cython and C, and described to mypy by stubs.

A card is its number, a set of cards a 40-bit mask, a holding the 10 bits of one suit. Seats are numbered densely
from 0. Modules reach each other's functions as `module.name`, the one form that both mypy and Cython resolve.
Division is C's, which rounds a negative integer toward zero. A C array is born full of zeros.
"""

from importlib.util import find_spec

if find_spec(f"{__name__}.native") is None:
    raise ImportError("The bots' core has not been compiled. Run `python packaging/run.py` or `pip install .` first.")
