"""This section sets the table's looks, under a sample that follows every choice."""

from functools import partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.preferences.deck_chooser import DeckChooser
from tressette_desktop.features.preferences.fields import Fields
from tressette_desktop.features.preferences.samples import CardSamples, paint_felt
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.kit.forms import form_of
from tressette_desktop.ui.kit.picture_choice import PictureChoice
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import column, label, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_painting import Finish
from tressette_desktop.ui.table.decks import imported_decks, own_decks
from tressette_desktop.ui.texts.preferences import choice_names

_BACK_LINES, _FELT_LINES = 4, 1.6
_SAMPLE = (None, *parse_cards("Ad Rc 3s"))
_SAMPLE_LINES = 10


class _Sample(QWidget):
    """A back and three faces lie on the page's own felt, just as they would at the table."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._settings, self._art = context.settings, context.stage.view.art
        self.setAccessibleName(tr("A sample of the table"))
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self._art.updated.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(15, 2 * _SAMPLE_LINES + 2) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, deck, ratio = self._settings.now, self._art.deck, self.devicePixelRatioF()
        height = min(_SAMPLE_LINES * self.fontMetrics().height(), self.width() / 2.3 / deck.aspect)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for place, card in enumerate(_SAMPLE):
                finish = Finish(
                    index_scale=float(card is not None and now.indices == "always" and not deck.has_indices),
                    thirds=card.thirds if card and now.show_values else 0,
                )
                artwork = self._art.artwork(card, 2 * round(height * ratio / 2), finish)
                line, side = divmod(place, 2)
                painter.resetTransform()
                painter.translate(
                    self.width() / 2 + (side - 0.5) * height * deck.aspect * 1.1, (line * 1.06 + 0.55) * height
                )
                painter.scale(height / artwork.card_height, height / artwork.card_height)
                painter.drawPixmap(-QPointF(artwork.pixmap.width(), artwork.pixmap.height()) / 2, artwork.pixmap)


class LooksSection(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fields = context, Fields(context.settings)
        self._samples = CardSamples(self, context.profile.cache_folder / "samples")
        self.decks = DeckChooser(context, self._samples)
        self._backs, felts = self._pictures("back", _BACK_LINES), self._pictures("felt", _FELT_LINES)
        self.decks.chosen.connect(partial(self._fields.set, "deck"))
        self.decks.chosen.connect(self._offer_backs)
        self._offer_backs()
        cloths = {key: (name, partial(paint_felt, key)) for key, name in choice_names("felt").items()}
        felts.offer(cloths, context.settings.now.felt)
        form = form_of(
            (tr("Corner indices"), self._fields.choice("indices")),
            ("", self._fields.switch("show_values", tr("Show each card’s points"))),
            (tr("Panels and dialogs"), self._fields.choice("theme")),
        )
        backs, top = label(tr("Card back"), "heading"), label(tr("Table top"), "heading")
        self.sample = _Sample(context)
        self.setLayout(both := row(self.sample, column(Paper(self.decks, form, backs, self._backs, top, felts), None)))
        both.setStretch(1, 1)

    def _offer_backs(self) -> None:
        preferences, decks = self._context.settings.now, (*own_decks(), *imported_decks(self._context.profile))
        deck = next((deck for deck in decks if deck.key == preferences.deck), decks[0])
        choices = {
            key: (name, partial(self._samples.paint_card, deck.with_back(key).back, deck.aspect))
            for key, name in choice_names("back").items()
        }
        self._backs.offer(choices, preferences.back)

    def _pictures(self, key: str, lines: float) -> PictureChoice:
        choice = PictureChoice(lines)
        choice.setObjectName(key)
        choice.chosen.connect(partial(self._fields.set, key))
        return choice
