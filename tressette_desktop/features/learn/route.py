"""These routes lead to the list of lessons, and to one lesson."""

from functools import partial

from tressette_desktop.features.learn.choice import lesson_choice
from tressette_desktop.features.learn.screen import LessonScreen
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context, Screen


def open_learn(context: Context) -> FeltPage:
    start = partial(context.navigator.go, "lesson")
    return lesson_choice(context.settings.now, start)


def open_lesson(context: Context, key: str) -> Screen:
    screen = LessonScreen(context, key)
    screen.lesson_asked.connect(partial(context.navigator.go, "lesson"))
    return screen
