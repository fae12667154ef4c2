"""These functions build captioned fields that report each change at once."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSlider, QWidget

from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import holding, label


class _DeafToTheWheel:
    """Otherwise scrolling a page would change whichever setting passed under the pointer."""

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()


class ComboBox(_DeafToTheWheel, QComboBox):
    pass


class Slider(_DeafToTheWheel, QSlider):
    pass


def form_of(*rows: tuple[str, QWidget], caption_lines: float = 0) -> QWidget:
    """`caption_lines` is the least width of the captions, which lines up one form with the next."""
    form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setContentsMargins(0, 0, 0, 0)
    form.setHorizontalSpacing(2 * GAP)
    form.setVerticalSpacing(GAP - 2)
    for title, field in rows:
        if title:
            field.setAccessibleName(title)
            caption = label(title)
            caption.setBuddy(field)
            if caption_lines:  # A least width that is set would hide the one that the text needs.
                caption.setStyleSheet(f"min-width: {caption_lines}em")
            form.addRow(caption, field)
        else:
            form.addRow(field)
    return holding(form)


def combo_box(names: Mapping[Any, str], value: object, store: Callable[[Any], None]) -> QComboBox:
    box = ComboBox()
    for choice, name in names.items():
        box.addItem(name, choice)
    box.setCurrentIndex(list(names).index(value))
    box.currentIndexChanged.connect(lambda: store(box.currentData()))
    return box


def check_box(text: str, value: bool, store: Callable[[bool], None]) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(value)
    box.toggled.connect(lambda is_checked: store(is_checked))
    return box
