"""Each version of the network's loops that this processor can run, by each compiler, gives the bits of plain Python."""

import ctypes
import random
import subprocess
import sys
from array import array
from pathlib import Path

import pytest
from compiling import system, zig
from compiling.command import FLAGS

from tressette_desktop.bots.core import vectors
from tressette_desktop.bots.core.vectors import WIDTH

CEILING, STRANDS, SHORTS = 8191, 8, range(-32768, 32768)
ROWS, TRIALS = 70, 50
IS_ARM = zig.target().startswith("aarch64")
EXPORTS = """
#include "vectors.h"
#pragma GCC visibility push(default)
const char *name(void) { return instructions_in_use(); }
int layer(short *units, short *weights, int *rows) {
    mix(units, 1, 2, weights, 3, 0);
    return activate(units, 2, 1, weights, rows, 1, 4);
}
float product(float *exact, float *gradients) { return dot(exact, 0, gradients, 0); }
void move(float *exact, short *weights, float *gradients, float step) {
    add_scaled(exact, weights, 0, gradients, 0, step);
}
"""
VERSIONS = {vectors.instructions(): []} | ({} if IS_ARM else {"SSE2": ["-DTRESSETTE_NO_AVX2"]})


@pytest.fixture(scope="module", params=list(VERSIONS))
def version(request):
    return request.param


@pytest.fixture(scope="module", params=["system", "zig"])
def loops(request, version, tmp_path_factory):
    if request.param == "system" and not system.has_compiler():
        pytest.skip("this system has no C compiler of its own")
    compiler = zig.compiler() if request.param == "zig" else system.compiler()
    folder = tmp_path_factory.mktemp("loops")
    (folder / "loops.c").write_text(EXPORTS, encoding="utf-8")
    library = folder / ("loops.dll" if sys.platform == "win32" else "loops.so")
    flags = [*FLAGS, *VERSIONS[version], "-shared", "-fPIC", f"-I{Path(vectors.__file__).parent}"]
    subprocess.run([*compiler, *flags, "loops.c", "-o", library.name], cwd=folder, check=True)
    loaded = ctypes.CDLL(str(library))
    loaded.name.restype, loaded.product.restype = ctypes.c_char_p, ctypes.c_float
    return loaded


def in_c(kind, numbers):
    return (kind * len(numbers))(*numbers)


def as_short(number):
    return ctypes.c_short(number).value


def as_float(number):
    return array("f", [number])[0]


def test_the_version_meant_is_the_one_that_runs(loops, version):
    assert loops.name().decode() == version


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux what the processor has")
def test_the_core_uses_the_widest_instructions_that_the_processor_has():
    has_avx2 = "avx2" in Path("/proc/cpuinfo").read_text(encoding="utf-8").split()
    assert vectors.instructions() == ("NEON" if IS_ARM else "AVX2" if has_avx2 else "SSE2")


def test_a_layer_gives_the_integers_that_python_does(loops):
    chance = random.Random(1)
    for _ in range(TRIALS):
        reach = chance.choice((300, 3000, SHORTS[-1]))
        weights = [[chance.randint(-reach - 1, reach) for _ in range(WIDTH)] for _ in range(ROWS)]
        source, start = ([chance.choice((0, 1, CEILING, chance.randrange(2000))) for _ in range(WIDTH)] for _ in "ab")
        rows = chance.sample(range(ROWS), 5)
        mixed = [
            as_short(start[unit] + sum(factor * weights[row][unit] >> 14 for row, factor in enumerate(source, 3)))
            for unit in range(WIDTH)
        ]
        sums = [as_short(mixed[unit] + sum(weights[row][unit] for row in rows[1:])) for unit in range(WIDTH)]
        active = [min(max(total, 0), CEILING) for total in sums]

        units = in_c(ctypes.c_short, source + [0] * WIDTH + start)
        flat = in_c(ctypes.c_short, [weight for row in weights for weight in row])
        balance = loops.layer(units, flat, in_c(ctypes.c_int, rows))
        assert list(units) == source + mixed + active
        assert balance == sum(active[: WIDTH // 2]) - sum(active[WIDTH // 2 :])


def test_a_dot_product_is_added_up_in_one_order_and_never_fused(loops):
    chance = random.Random(2)
    for _ in range(TRIALS):
        first, second = ([as_float(chance.uniform(-1000, 1000)) for _ in range(WIDTH)] for _ in "ab")
        sums = [0.0] * STRANDS
        for unit in range(WIDTH):
            sums[unit % STRANDS] = as_float(sums[unit % STRANDS] + as_float(first[unit] * second[unit]))
        while half := len(sums) // 2:
            sums = [as_float(sums[lane] + sums[half + lane]) for lane in range(half)]
        assert loops.product(in_c(ctypes.c_float, first), in_c(ctypes.c_float, second)) == sums[0]


def test_a_nudged_weight_is_rounded_toward_zero_and_stops_at_the_ends_of_its_range(loops):
    chance = random.Random(3)
    for _ in range(TRIALS):
        exact = [as_float(chance.uniform(-1, 1) * chance.choice((3, 3e3, 5e4, 1e12))) for _ in range(WIDTH)]
        gradients, step = [as_float(chance.uniform(-9, 9)) for _ in range(WIDTH)], as_float(chance.random())
        moved = [
            as_float(weight + as_float(step * gradient)) for weight, gradient in zip(exact, gradients, strict=True)
        ]

        row, weights = in_c(ctypes.c_float, exact), in_c(ctypes.c_short, [0] * WIDTH)
        loops.move(row, weights, in_c(ctypes.c_float, gradients), ctypes.c_float(step))
        assert list(row) == moved
        assert list(weights) == [min(max(int(weight), SHORTS[0]), SHORTS[-1]) for weight in moved]
