"""Cuts one outline with another. QtSvg ignores clipPath, so it has to be done before the SVG is written."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from .geometry import Points, Shape, spline


def overlap(first: Shape, second: Shape) -> Points:
    """Return the region inside both shapes, which should be one piece. It is empty if they do not meet."""
    shared = _polygon(first).intersected(_polygon(second)).toList()
    return np.array([[point.x(), point.y()] for point in shared]).reshape(-1, 2)


def _polygon(shape: Shape) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in spline(shape).tolist()])
