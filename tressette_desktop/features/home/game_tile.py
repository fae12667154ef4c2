"""A game's tile starts that game or preset in one click, and sets the length of its matches."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.settings import Settings
from tressette_desktop.features.home.tile import HomeTile, Poster
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.options import DEALS, TARGET, RuleValue
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.games.catalogue import length_text, listing_of
from tressette_desktop.ui.kit.forms import combo_box
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.texts.cards import capitalised

_Length = tuple[tuple[str, RuleValue], ...]
"""A length is the house rules that make a match that long."""


class GameTile(HomeTile):
    def __init__(
        self, mode: str, settings: Settings, art: CardArt, start: Callable[[], None], edit_rules: Callable[[], None]
    ) -> None:
        listing, table = listing_of(mode), trn("{n} player", "{n} players", settings.now.rules(mode).players)
        cards = CardRow(art, parse_cards(listing.emblem), 3.4, is_fanned=True, is_growing=True)
        poster = Poster(listing.title, listing.summary, cards, is_featured=listing.is_featured)
        poster.setAccessibleDescription(f"{listing.summary} {table}")
        length = _length_choice(mode, settings)
        length.setAccessibleName(tr("Length of a match of {game}", game=listing.title))
        rules = button(tr("House Rules…") if listing.is_featured else tr("Rules…"), edit_rules, "rail")
        rules.setAccessibleName(tr("House rules of {game}", game=listing.title))
        for name, part in (("start", poster), ("length", length), ("rules", rules)):
            part.setObjectName(f"home.{mode}.{name}")
        super().__init__(poster, start, length, rules)


def _length_choice(mode: str, settings: Settings) -> QComboBox:
    preferences, options = settings.now, {option.key: option for option in game_modes()[mode][0].options}
    house = preferences.house(mode)

    def of(key: str, value: RuleValue) -> _Length:
        return ((key, value), (DEALS.key, 0)) if key == TARGET.key and DEALS.key in options else ((key, value),)

    keys = [key for key in (TARGET.key, DEALS.key) if key in options]
    lengths = [
        of(key, value) for key in keys for value in sorted({*options[key].choices, house[key]}, key=int) if value
    ]
    names = (capitalised(length_text(_with(preferences, mode, length).rules(mode))) for length in lengths)
    in_force = DEALS.key if house.get(DEALS.key) else TARGET.key
    return combo_box(
        dict(enumerate(names)),
        lengths.index(of(in_force, house[in_force])),
        lambda index: settings.update(house_rules=_with(settings.now, mode, lengths[index]).house_rules),
    )


def _with(preferences: Preferences, mode: str, length: _Length) -> Preferences:
    return replace(preferences, house_rules=preferences.house_rules_with(mode, dict(length)))
