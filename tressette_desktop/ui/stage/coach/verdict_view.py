"""The verdict's view shows a headline, the two cards side by side, the clue and the lesson, with the figures folded."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.cards import Card
from tressette_desktop.ui.games.course import lesson_teaching, lesson_title
from tressette_desktop.ui.kit.fold import Fold
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import button, column, label, row
from tressette_desktop.ui.stage.coach.advice import grade_name, say_figures
from tressette_desktop.ui.stage.coach.explanation import aside, clue, figures, headline, hint_text
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.marks import CardMark

_CARD_LINES, _LARGE_CARD_LINES = 4.6, 9.0
_ROOMY_LINES = 30


def has_room(area: QWidget) -> bool:
    """Tell whether a verdict with large cards fits this area."""
    return area.height() >= _ROOMY_LINES * area.fontMetrics().height()


class VerdictView(QWidget):
    show_me_asked = Signal()
    lesson_asked = Signal(str)
    """The signal carries the key of the lesson that teaches the technique."""

    def __init__(
        self,
        verdict: Verdict,
        voice: Voice,
        art: CardArt,
        *,
        has_figures_open: bool = False,
        is_advice: bool = False,
        is_roomy: bool = False,
        lesson: str | None = None,
    ) -> None:
        """Advice is on a choice that is still to be made, so it is worded as a hint.

        The lesson is by default the one on the verdict's technique.
        """
        super().__init__()
        self.headline = label((hint_text if is_advice else headline)(verdict, voice), "strong", wrap=True)
        self.clue = label(" ".join(filter(None, (aside(verdict, voice), clue(verdict, voice)))), wrap=True)
        self.figures = label(_all_figures(verdict, voice), "quiet", wrap=True)
        self.fold = Fold(tr("Figures"), lambda: self.figures, is_open=has_figures_open)
        self.show_me = button(tr("Show Me"), self.show_me_asked.emit)
        lesson = lesson or (lesson_teaching(verdict.technique) if verdict.technique else None)
        self.lesson = button(tr("Lesson"), lambda: self.lesson_asked.emit(lesson))
        if lesson:
            self.lesson.setToolTip(lesson_title(lesson))
            self.lesson.setAccessibleDescription(lesson_title(lesson))
        cards = _side_by_side(verdict, voice, art, _LARGE_CARD_LINES if is_roomy else _CARD_LINES)
        buttons: QBoxLayout
        middle: QBoxLayout
        if cards and not is_roomy:
            buttons = column(self.show_me, self.lesson)
            buttons.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            middle = row(*cards, buttons)
            middle.setStretch(len(cards), 1)
        else:
            buttons = row(self.show_me, self.lesson)
            middle = column(row(None, *cards, None), buttons) if cards else buttons
        layout = column(self.headline, middle, self.clue, self.fold)
        for each in (buttons, middle, layout):
            each.setSpacing(GAP // 2)
        self.setLayout(layout)
        for control in (self.show_me, self.lesson):
            control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        parts: tuple[tuple[QWidget, object], ...] = (
            (self.show_me, verdict.illustration),
            (self.lesson, lesson),
            (self.clue, self.clue.text()),
            (self.fold, self.figures.text()),
        )
        for widget, content in parts:
            if not content:
                widget.hide()

    def connect_to(self, show_me: Callable[[], object], go: Callable[..., object]) -> "VerdictView":
        """`go` is the navigator's."""
        self.show_me_asked.connect(show_me)
        self.lesson_asked.connect(lambda key: go("lesson", key))
        return self


def _side_by_side(verdict: Verdict, voice: Voice, art: CardArt, lines: float) -> list[QBoxLayout]:
    if not verdict.comparison or not (verdict.is_fault or verdict.comparison.causes):
        return []
    other, best = (voice.card_in(choice) for choice in (verdict.comparison.other, verdict.best))
    if other is None or best is None:
        return []

    def captioned(card: Card, caption: str, mark: CardMark | None) -> QBoxLayout:
        picture = CardRow(art, [card], lines, marks={card: mark} if mark else None)
        made = column(picture, label(caption, "quiet", centred=True))
        made.setSpacing(0)
        return made

    if verdict.is_as_best:
        return [captioned(best, tr("Best"), CardMark.BETTER), captioned(other, tr("Worse", "a card"), None)]
    if not verdict.is_fault:
        return [captioned(other, grade_name(verdict.grade), None), captioned(best, tr("Best"), CardMark.BETTER)]
    return [
        captioned(other, tr("Played", "a card"), CardMark.MINE),
        captioned(best, tr("Better", "a card"), CardMark.BETTER),
    ]


def _all_figures(verdict: Verdict, voice: Voice) -> str:
    if len(verdict.analysis.values) == 1:
        return ""
    legend = say_figures(verdict.analysis, verdict.view, verdict.played) if verdict.view.says else ""
    return " ".join(filter(None, (figures(verdict, voice), legend))) or tr("The difference is too small to measure.")
