"""The catalogue has the lessons in the order in which they are taught, by the keys that the preferences store."""

from tressette_desktop.ui.games import WORDINGS

LESSONS = {key: lesson for wording in WORDINGS.values() for key, lesson in wording.lessons().items()}


def lesson_number(key: str) -> int:
    return list(LESSONS).index(key) + 1


def lesson_after(key: str) -> str | None:
    return next(iter(list(LESSONS)[lesson_number(key) :]), None)
