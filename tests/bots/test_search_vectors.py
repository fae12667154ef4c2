"""The network's loops in C, with vector instructions and without, give the integers that their Python twins do."""

import ctypes
import random
import shutil
import subprocess
from array import array
from pathlib import Path

import pytest

from tressette_desktop.bots.search.core import vectors
from tressette_desktop.bots.search.core.vectors import CEILING, WIDTH

EXPORTS = """
#include "vectors.h"
int layer(short *units, short *weights, int *rows) {
    mix(units, 1, 2, weights, 3, 0);
    return activate(units, 2, 1, weights, rows, 1, 4);
}
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a Unix C compiler")
@pytest.mark.parametrize("flags", [[], ["-DTRESSETTE_PLAIN_VECTORS"]], ids=["best", "plain"])
def test_c_gives_what_python_does(tmp_path, flags):
    (tmp_path / "layer.c").write_text(EXPORTS, encoding="utf-8")
    command = [
        "cc",
        "-O3",
        "-shared",
        "-fPIC",
        *flags,
        f"-I{Path(vectors.__file__).parent}",
        "layer.c",
        "-o",
        "layer.so",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    layer, chance = ctypes.CDLL(str(tmp_path / "layer.so")).layer, random.Random(1)
    for _ in range(20):
        weights = array("h", (chance.randint(-3000, 3000) for _ in range(70 * WIDTH)))
        units = [chance.choice((0, 1, CEILING, chance.randrange(2000))) for _ in range(3 * WIDTH)]
        rows = chance.sample(range(70), 5)
        in_c = (ctypes.c_short * len(units))(*units)
        balance = layer(in_c, (ctypes.c_short * len(weights))(*weights), (ctypes.c_int * 5)(*rows))
        vectors.mix(units, 1, 2, vectors.shorts(bytearray(weights)), 3, 0)
        assert vectors.activate(units, 2, 1, vectors.shorts(bytearray(weights)), rows, 1, 4) == balance
        assert units == list(in_c)
