"""The lessons in the order in which they are taught, by the keys that the preferences store."""

from collections.abc import Callable

from tressette_desktop.ui.lessons import accusi, card_order, following_suit, signals, sola, thirds, traversone
from tressette_desktop.ui.lessons.script import Lesson

LESSONS: dict[str, Callable[[], Lesson]] = {
    "cards": card_order.lesson,
    "following": following_suit.lesson,
    "thirds": thirds.lesson,
    "accusi": accusi.lesson,
    "signals": signals.lesson,
    "traversone": traversone.lesson,
    "sola": sola.lesson,
}


def lesson_number(key: str) -> int:
    return list(LESSONS).index(key) + 1


def lesson_after(key: str) -> str | None:
    return next(iter(list(LESSONS)[lesson_number(key) :]), None)
