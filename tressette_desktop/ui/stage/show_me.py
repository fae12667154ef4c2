"""Play on from two cards side by side in one likely deal, a trick at a time, until the results differ."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.cards import Card, Suit, of_suit
from tressette_desktop.rules.events import TrickWon
from tressette_desktop.rules.tricks import Trick, winning_play
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button, column, holding, label, row, rule
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import suit_name, thirds_text
from tressette_desktop.ui.texts.letters import shortened
from tressette_desktop.ui.texts.players import Names

_TRICK_MS = 2200
_NAME_LETTERS = 8


class ShowMe(Sheet):
    def __init__(self, verdict: Verdict, voice: Voice, names: Names, art: CardArt, close: QPushButton) -> None:
        """The verdict must have an illustration."""
        comparison, best = verdict.comparison, verdict.best
        assert comparison and comparison.illustration and isinstance(best, Card) and isinstance(comparison.other, Card)
        shown = comparison.illustration
        self._voice, self._names, self._art = voice, names, art
        lines = ((comparison.other, shown.worse), (best, shown.better))
        pages = QStackedWidget()
        self._spoken: list[str] = []
        for count in range(1, max(len(shown.worse), len(shown.better)) + 1):
            first, second = (self._line(card, tricks[:count]) for card, tricks in lines)
            pages.addWidget(holding(column(first, rule(), second)))
            self._spoken.append(f"{first.accessibleName()} {second.accessibleName()}")
        cause = comparison.causes[0]
        suit = cause.card.suit if cause.card else best.suit if cause.suit is None else cause.suit
        supposed = label(self._supposition(shown.hands, suit), "quiet", wrap=True, centred=True)
        back, forward = button("‹", lambda: self._turn(-1)), button("›", lambda: self._turn(1))
        place = label()
        super().__init__(tr("A likely deal"), [supposed, pages], [back, forward, None, close])
        self._footer.insertWidget(2, place)
        back.setAccessibleName(tr("Previous trick"))
        forward.setAccessibleName(tr("Next trick"))
        self.pages, self._place = pages, place
        self._timer = QTimer(self, interval=_TRICK_MS)
        self._timer.timeout.connect(lambda: self._show(pages.currentIndex() + 1))
        self._timer.start()
        self._show(0)

    def _turn(self, step: int) -> None:
        self._timer.stop()
        self._show(self.pages.currentIndex() + step)

    def _show(self, index: int) -> None:
        last = self.pages.count() - 1
        self.pages.setCurrentIndex(index := max(0, min(index, last)))
        trick = tr("Trick {count}", count=len(self._voice.view.tricks) + index + 1)
        self._place.setText(f"{trick} · {tr('here they part')}" if index == last else trick)
        if index == last:
            self._timer.stop()
        announce(self, f"{self._place.text()}. {self._spoken[index]}")

    def _supposition(self, hands: dict[int, tuple[Card, ...]], suit: Suit) -> str:
        view, parts = self._voice.view, []
        for seat in view.seats:
            on_table = [play.card for play in view.trick if play.seat == seat]
            ranks = " ".join(
                card.rank.letter for card in sorted(of_suit((*hands[seat], *on_table), suit), reverse=True)
            )
            parts.append(f"{self._names.seat(seat)}: {ranks or '–'}".replace(" ", "\N{NO-BREAK SPACE}"))
        return tr("Suppose that the {suit} lie like this. {hands}", suit=suit_name(suit), hands=" · ".join(parts))

    def _line(self, card: Card, tricks: tuple[Trick, ...]) -> QWidget:
        view, names, trick = self._voice.view, self._names, tricks[-1]
        winner = winning_play(trick)
        ours = [each for each in tricks if view.is_ours(winning_play(each).seat)]
        thirds = sum(view.rules.thirds(play.card) for each in ours for play in each)
        side, points = tr("your side") if view.rules.has_partners else None, thirds_text(thirds)
        texts = (
            tr("With {card}", card=self._voice.card(card)),
            event_text(TrickWon(winner.seat), names),
            tr("From here on, {side} takes {points}.", side=side, points=points)
            if side
            else tr("From here on, you take {points}.", points=points),
        )
        words = column(
            None, label(texts[0], "heading", wrap=True), label(texts[1]), label(texts[2], "quiet", wrap=True), None
        )
        cards = [
            column(
                CardRow(self._art, [play.card], 6 if len(trick) <= 5 else 4.5, marks={winner.card: CardMark.TAKER}),
                label(shortened(names.seat(play.seat), _NAME_LETTERS), centred=True),
            )
            for play in trick
        ]
        for each in (words, *cards):
            each.setSpacing(0)
        line = holding(row(words, None, *cards))
        line.setAccessibleName(" ".join([f"{texts[0]}.", *(event_text(play, names) for play in trick), *texts[1:]]))
        return line


def open_show_me(stage: Stage, verdict: Verdict | None, names: Names) -> None:
    if verdict and verdict.illustration:
        voice, art = Voice(verdict.view, names.seat, HUMAN), stage.view.art
        stage.open_popup(lambda: ShowMe(verdict, voice, names, art, button(tr("Close"), stage.close_popup, "primary")))
