"""This sheet lists the lessons for the player to choose from."""

from collections.abc import Callable
from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.course import topics
from tressette_desktop.ui.games.guides import LESSONS
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Tile, TileGrid


def lesson_choice(preferences: Preferences, start: Callable[[str], None]) -> FeltPage:
    page, tiles = FeltPage(tr("Learn to play")), []
    for key in LESSONS:
        lesson, done = topics()[key], tr("Done", "a lesson") * (key in preferences.lessons_done)
        tiles.append(Tile(lesson.title, lesson.summary, partial(start, key), cue=done))
        tiles[-1].setAccessibleName(f"{lesson.title}, {done}" if done else lesson.title)
    page.fill(TileGrid(tiles, 16), None)
    to_do = [tile for key, tile in zip(LESSONS, tiles, strict=True) if key not in preferences.lessons_done]
    page.first_focus = (to_do or tiles)[0]
    return page
