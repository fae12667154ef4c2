"""On a page the arrow keys move the focus from button to button. They never change a setting on the way."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_COST_OF_A_SIDESTEP = 3


def page_of(widget: QWidget) -> QWidget | None:
    holder: QWidget | None = widget
    while holder and not holder.inherits("FeltPage"):
        holder = holder.parentWidget()
    return holder


def move_focus(page: QWidget, start: QWidget, key: int) -> bool:
    """Focus the nearest button in an arrow's direction, and return whether there is one."""

    def box_of(widget: QWidget) -> QRect:
        box = QRect(widget.mapTo(page, widget.rect().topLeft()), widget.size())
        return box if across else QRect(box.y(), box.x(), box.height(), box.width())

    across, down = ARROWS[key]
    here, distances = box_of(start), {}
    for each in page.findChildren(QAbstractButton):
        if each.isVisible() and each.isEnabled() and each.focusPolicy() != Qt.FocusPolicy.NoFocus:
            box = box_of(each)
            ahead = box.center().x() - here.right() if across + down > 0 else here.left() - box.center().x()
            aside = max(0, box.top() - here.bottom(), here.top() - box.bottom())
            if ahead > 0:
                distances[each] = aside > 0, ahead + _COST_OF_A_SIDESTEP * aside, abs(box.top() - here.top())
    if not distances:
        return False
    nearest = min(distances, key=distances.__getitem__)
    nearest.setFocus(Qt.FocusReason.TabFocusReason)
    for area in page.findChildren(QScrollArea):
        if area.isAncestorOf(nearest):
            area.ensureWidgetVisible(nearest)
    return True
