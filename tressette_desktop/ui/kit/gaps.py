"""Layouts are written with gaps for text of the usual size. On a page or a sheet the gaps grow with the text."""

from PySide6.QtWidgets import QBoxLayout, QFormLayout, QGridLayout, QLayout, QWidget

_PLAIN_FONT_PX = 15
"""Up to this size of text, the gaps are as written."""


def growth_of(widget: QWidget) -> float:
    return max(1.0, widget.fontInfo().pixelSize() / _PLAIN_FONT_PX)


def grow_gaps_in(widget: QWidget, but: QLayout | None = None) -> None:
    growth = growth_of(widget)
    for layout in widget.findChildren(QLayout):
        if layout is not but:
            _grow_gaps(layout, growth)


def _grow_gaps(layout: QLayout, growth: float) -> None:
    """Set the layout's gaps to a multiple of those that it had when this was first called."""
    if (layout.property("growth") or 1.0) == growth:
        return
    layout.setProperty("growth", growth)

    def grown(name: str, gap: int) -> int:
        if layout.property(name) is None:
            layout.setProperty(name, gap)
        return round(float(layout.property(name) * growth))

    if isinstance(layout, QGridLayout | QFormLayout):
        layout.setHorizontalSpacing(grown("gap_across", layout.horizontalSpacing()))
        layout.setVerticalSpacing(grown("gap_down", layout.verticalSpacing()))
    elif isinstance(layout, QBoxLayout):
        layout.setSpacing(grown("gap", layout.spacing()))
