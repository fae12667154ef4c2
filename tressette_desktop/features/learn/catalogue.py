"""These functions number the lessons in the order in which they are taught."""

from tressette_desktop.ui.games.guides import LESSONS


def lesson_number(key: str) -> int:
    return list(LESSONS).index(key) + 1
