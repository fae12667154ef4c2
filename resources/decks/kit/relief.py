"""Outlines as grids of one cell per card unit, and the light and shade they would have as cushions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .geometry import CARD_HEIGHT, CARD_WIDTH, Floats, Points

Mask = NDArray[np.bool_]

_OVER_RELAXATION = 1.8


@dataclass(frozen=True)
class Window:
    """A window is the cells of the card that one part needs."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, outline: Points, margin: int = 6) -> "Window":
        left, top = np.clip(outline.min(axis=0) - margin, 0, (CARD_WIDTH - 2, CARD_HEIGHT - 2)).astype(int)
        right, bottom = np.clip(outline.max(axis=0) + margin, 2, (CARD_WIDTH, CARD_HEIGHT)).astype(int)
        return cls(left, top, right, bottom)

    @property
    def cells(self) -> tuple[slice, slice]:
        """Return an index into a grid of the whole card."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def mask(self, outline: Points) -> Mask:
        """Mark which cells lie inside the outline."""
        start, end = outline, np.roll(outline, -1, axis=0)
        ys = np.arange(self.top, self.bottom)[:, None]
        rows, edges = np.nonzero((start[:, 1] <= ys) != (end[:, 1] <= ys))
        run, rise = (end - start)[edges].T
        crossings = start[edges, 0] + (rows + self.top - start[edges, 1]) * run / rise
        width = self.right - self.left
        winding = np.zeros((len(ys), width + 1))
        np.add.at(winding, (rows, np.ceil(crossings - self.left).clip(0, width).astype(int)), np.sign(rise))
        return np.asarray(winding.cumsum(axis=1)[:, :-1] != 0)

    def sample(self, grid: Floats, points: Points) -> Floats:
        """Return the grid's values at any array of card points, interpolated."""
        x = (points[..., 0] - self.left).clip(0, grid.shape[1] - 1.001)
        y = (points[..., 1] - self.top).clip(0, grid.shape[0] - 1.001)
        row, column = y.astype(int), x.astype(int)
        down, across = y - row, x - column
        upper = grid[row, column] * (1 - across) + grid[row, column + 1] * across
        lower = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
        return np.asarray(upper * (1 - down) + lower * down)


def blur(grid: Floats | Mask, passes: int) -> Floats:
    result = grid.astype(np.float64)
    for _ in range(passes):
        padded = np.pad(result, 1, mode="edge")
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        result = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
    return result


def inflate(mask: Mask) -> Floats:
    """Return the height of a membrane blown up over the mask (Poisson's equation, by red-black relaxation)."""
    edge_cells = np.count_nonzero(np.diff(mask, axis=0)) + np.count_nonzero(np.diff(mask, axis=1))
    thickness = 4 * np.count_nonzero(mask) / (edge_cells + 1)
    red = np.indices(mask.shape).sum(axis=0) % 2 == 0
    rates = [(mask & colour) * _OVER_RELAXATION for colour in (red, ~red)]
    padded = np.zeros((mask.shape[0] + 2, mask.shape[1] + 2))
    membrane = padded[1:-1, 1:-1]
    for _ in range(int(15 + 3 * thickness)):
        for rate in rates:
            neighbours = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
            membrane += rate * ((neighbours + 1) / 4 - membrane)
    return blur(np.sqrt(2 * membrane.clip(0)), 1)


def shade(height: Floats) -> Floats:
    """Return the darkness under a light from the upper left, and a little on the lit rim; below zero is highlight."""
    slope_y, slope_x = np.gradient(height)
    steepness = np.sqrt(slope_x**2 + slope_y**2 + 1)
    light = (0.72 * slope_x + 0.33 * slope_y + 0.6) / steepness
    return np.asarray(0.6 - light + 0.5 * (1 - 1 / steepness))
