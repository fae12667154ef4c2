"""Leaning part of a figure without moving its points."""

from collections.abc import Iterator
from contextlib import contextmanager

from .plate import Plate


@contextmanager
def tilted(plate: Plate, x: float, y: float, angle: float) -> Iterator[None]:
    """Turn what is drawn clockwise about (x, y): an ankle to push a hip out, a waist to lean the body back."""
    with plate.at(x, y, angle=angle), plate.at(-x, -y):
        yield
