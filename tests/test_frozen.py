from dataclasses import FrozenInstanceError, field, replace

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


def test_it_reads_like_a_dataclass_and_cannot_be_changed():
    assert repr(Point(1, 2, "a")) == "Point(x=1, y=2)"
    with pytest.raises(FrozenInstanceError):
        Point(1).x = 2
