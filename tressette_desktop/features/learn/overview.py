"""The Learn page offers the next lesson, the puzzles and the player's mistakes, above the whole course."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import days
from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.features.learn.path import LessonPath
from tressette_desktop.features.learn.techniques import techniques_panel
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.games.course import FIRST_LESSON, Chapter, chapters, next_lesson, topics
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.tiles import Panel, Tile, TileGrid
from tressette_desktop.ui.kit.widgets import button, label, row
from tressette_desktop.ui.stage.puzzle_book import tried_puzzles
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow

_TILE_LINES = 16
_FAN_LINES = 3


class LearnPage(FeltPage):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Learn"))
        self._context, self._go, self._progress = context, context.navigator.go, context.session.club
        done = context.settings.now.lessons_done
        self._coming = next_lesson(done)
        self.lesson, self.puzzles, self.mistakes = self._lesson_tile(done), self._puzzles_tile(), self._mistakes_tile()
        self.first_focus = self.lesson
        parts = self.fill(
            self.lesson,
            TileGrid([self.puzzles, self.mistakes], _TILE_LINES, 2),
            *filter(None, [techniques_panel(context)]),
            *(self._chapter(chapter, done) for chapter in chapters()),
        )
        parts.addStretch(1)
        self.add_tools(button(tr("Rules"), partial(self._go, "help"), "rail"))

    def _lesson_tile(self, done: Sequence[str]) -> Tile:
        topic = topics()[self._coming or FIRST_LESSON]
        fan = CardRow(self._context.stage.view.art, parse_cards("3d 2d Ad"), _FAN_LINES, is_fanned=True)
        start = partial(self._go, "lesson", topic.key)
        if self._coming is None:
            tile = Tile(tr("You have finished every lesson"), topic.summary, start, fan, cue=tr("Start Again"))
        else:
            tile = Tile(topic.title, topic.summary, start, fan, cue=tr("Next Lesson") if done else tr("Start Here"))
        tile.setObjectName("next-lesson")
        return tile

    def _puzzles_tile(self) -> Tile:
        practice = self._progress.practice()
        if solved := sum(map(practice.is_solved, tried_puzzles(practice))):
            about = trn("You have solved {n} puzzle.", "You have solved {n} puzzles.", solved)
        else:
            about = tr("Find the best card, technique by technique.")
        tile = Tile(tr("Puzzles"), about, partial(self._go, "puzzles"))
        tile.setObjectName("puzzles")
        return tile

    def _mistakes_tile(self) -> Tile:
        waits = list(self._progress.mistake_waits(days.today()).values())
        if due := waits.count(0):
            about = trn("{n} position waits for another try.", "{n} positions wait for another try.", due)
        elif soonest := min(filter(None, waits), default=0):
            about = trn("The next comes back in {n} day.", "The next comes back in {n} days.", soonest)
        else:
            about = tr("The cards that the coach faults in your matches come back here, until you know them.")
        tile = Tile(tr("My mistakes"), about, self._practise, cue=tr("Practise") if due else "")
        tile.setObjectName("mistakes")
        tile.setEnabled(bool(due))
        return tile

    def _practise(self) -> None:
        self._go("puzzle", PuzzleSet(self._progress.mistakes_due(days.today()), are_own_mistakes=True))

    def _chapter(self, chapter: Chapter, done: Sequence[str]) -> QWidget:
        finished = sum(topic.key in done for topic in chapter.topics)
        tally = label(tr("{solved} of {count}", solved=finished, count=len(chapter.topics)), "quiet")
        path = LessonPath(chapter.topics, done, self._coming, partial(self._go, "lesson"))
        return Panel(row(label(chapter.title, "heading"), None, tally), path)
