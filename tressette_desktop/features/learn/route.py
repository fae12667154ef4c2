"""These routes lead to the Learn page, and to one lesson."""

from functools import partial

from tressette_desktop.features.learn.overview import LearnPage
from tressette_desktop.features.learn.screen import LessonScreen
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context, Screen


def open_learn(context: Context) -> FeltPage:
    return LearnPage(context)


def open_lesson(context: Context, key: str) -> Screen:
    screen = LessonScreen(context, key)
    screen.lesson_asked.connect(partial(context.navigator.go, "lesson"))
    screen.match_asked.connect(context.matches.start_game)
    return screen
