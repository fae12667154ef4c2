"""These routes lead to the list of lessons, and to one lesson."""

from functools import partial

from tressette_desktop.features.learn.choice import lesson_choice
from tressette_desktop.features.learn.screen import LessonScreen
from tressette_desktop.ui.stage.screen import Context, Screen


def open_learn(context: Context) -> None:
    start = partial(context.navigator.go, "lesson")
    context.stage.open_popup(lambda: lesson_choice(context.settings.now, start, context.stage.close_popup))


def open_lesson(context: Context, key: str) -> Screen:
    screen = LessonScreen(context, key)
    screen.lesson_asked.connect(partial(context.navigator.go, "lesson"))
    return screen
