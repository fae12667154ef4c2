import subprocess
import sys
from dataclasses import field, replace
from importlib.util import find_spec

import pytest

from tressette_desktop.frozen import frozen


@frozen
class Point:
    x: int
    y: int = 0
    remark: str = field(default="", compare=False, repr=False)


@frozen
class Size:
    x: int
    y: int = 0


def test_equal_fields_of_one_class_make_equal_values():
    assert {Point(1, 2, "a"), Point(1, 2, "b"), Point(2, 1)} == {replace(Point(1), y=2), Point(2, 1)}
    assert Point(1, 2) not in (Size(1, 2), (1, 2))


def test_it_reads_like_a_dataclass():
    assert repr(Point(1, 2, "a")) == "Point(x=1, y=2)"


@pytest.mark.skipif(not find_spec("mypy"), reason="mypy is not installed")
def test_mypy_refuses_a_change(tmp_path, pytestconfig):
    program = "from tressette_desktop.frozen import frozen\n@frozen\nclass Point:\n    x: int\nPoint(1).x = 2"
    command = [sys.executable, "-m", "mypy", "--config-file=", "--cache-dir", str(tmp_path), "-c", program]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=300)
    assert '"x" defined in "Point" is read-only' in done.stdout
