"""This module defines the player's preferences, and loads and saves them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from tressette_desktop.base.json_input import check_header, read_json
from tressette_desktop.base.levels import DEFAULT_LEVEL, LEVELS
from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.base.wording import tr
from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.club.tables import Lineup
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.game import HouseRules
from tressette_desktop.rules.games import DEFAULT_VARIANT
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.record import MAX_NOTE_LENGTH
from tressette_desktop.storage.profile import Profile

FORMAT = "tressette-preferences"
VERSION = 1
MAX_NAME_LENGTH = 24
MAX_HOLD_MS = 5000
LANGUAGES = ("it", "en", "hr", "nb")
CHOICES: dict[str, tuple[str, ...]] = {
    "partner_level": LEVELS,
    "opponent_level": LEVELS,
    "speed": ("slow", "normal", "fast", "instant"),
    "hand_order": ("strength-down", "strength-up", "number-down", "number-up"),
    "suit_order": ("dcsb", "cdbs", "dscb", "sbcd"),
    "forced_cards": ("last", "always", "never"),
    "signal_words": ("striscio", "liscio"),
    "back": ("deck", "majolica", "lattice", "vine", "stars"),
    "felt": ("green", "blue", "wine", "slate", "walnut"),
    "indices": ("auto", "always", "never"),
    "theme": ("system", "light", "dark"),
    "language": ("system", *LANGUAGES),
}


@dataclass(frozen=True, slots=True)
class Preferences:
    _: KW_ONLY
    variant: str = DEFAULT_VARIANT
    """The variant is the name of a game or a preset."""
    house_rules: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)
    """This maps a game or preset to the house rules that the player has set for it."""
    partner_level: str = DEFAULT_LEVEL
    opponent_level: str = DEFAULT_LEVEL
    partner_regular: str = ""
    opponent_regulars: tuple[str, ...] = ()
    """Regulars are named by their levels, here and above. They override the plain levels."""
    names: tuple[str, ...] = ()
    """The names are in seat order. An empty name stands for the default."""
    speed: str = "normal"
    hold_ms: int = 1000
    reduced_motion: bool = False
    hand_order: str = "strength-down"
    suit_order: str = "dcsb"
    forced_cards: str = "last"
    """This says when a card that is the only legal one is played automatically."""
    signal_words: str = "striscio"
    reactions: bool = True
    click_twice: bool = False
    auto_declare: bool = True
    tutor: bool = False
    show_points: bool = False
    show_counter: bool = False
    show_log: bool = False
    deck: str = "neapolitan"
    back: str = "deck"
    felt: str = "green"
    indices: str = "auto"
    show_values: bool = False
    theme: str = "system"
    volume: int = 60
    muted: bool = False
    language: str = "system"
    signals_met: tuple[str, ...] = ()
    """A signal is listed once for each of the first few deals in which it was said."""
    lessons_done: tuple[str, ...] = ()
    is_new: bool = False
    """The question of the first launch has been put, and not yet answered."""
    window: str = ""
    """This is Qt's saved window geometry, in Base64."""

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.partner_regular or self.partner_level, self.opponent_regulars or (self.opponent_level,))

    def house(self, offer: str) -> HouseRules:
        """Return every house rule of a game or preset, with the player's changes applied."""
        game, preset = game_modes()[offer]
        customs, marks = (preset.customs, preset.marks) if preset else ({}, {})
        defaults = {option.key: option.default for option in game.options}
        return {**defaults, **customs, **self.house_rules.get(offer, {}), **marks}

    def house_rules_with(self, mode: str, changes: HouseRules) -> dict[str, Mapping[str, RuleValue]]:
        return {**self.house_rules, mode: {**self.house_rules.get(mode, {}), **changes}}

    def rules(self, offer: str | None = None) -> Rules:
        """Return the rules for a new match. A house rule that another makes irrelevant is left out."""
        game, house = game_modes()[offer or self.variant][0], self.house(offer or self.variant)
        return rules_of(
            game.name, **{key: value for key, value in house.items() if key not in game.inactive_options(house)}
        )


_LIMITS: dict[str, Callable[[Any], bool]] = {
    "hold_ms": lambda value: 0 <= value <= MAX_HOLD_MS,
    "volume": lambda value: 0 <= value <= 100,
    "names": lambda value: len(value) <= MAX_PLAYERS,
    "partner_regular": lambda value: value in ("", *REGULARS),
    "opponent_regulars": lambda value: len(REGULARS.keys() & value) == len(value),
}


class PreferencesFile:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.config_folder / "preferences.json"
        self._known: dict[str, Any] = {}
        """These values are as last loaded or saved, so they need no saving."""

    def load(self) -> Preferences:
        """Read the preferences. A bad value is reset to its default, and the player is told which."""
        try:
            found = self._profile.read(self.path, _read) or {}
        except OSError as error:
            self._profile.warn_of_reading(self.path, error)
            found = {}
        defaults, bad = Preferences(), []
        values: dict[str, Any] = {}
        for name in (item.name for item in fields(Preferences) if item.name in found):
            value = _tidied(name, found[name])
            if not _is_valid(name, value, getattr(defaults, name)):
                bad.append(name)
            else:
                values[name] = _valid_house_rules(value, bad) if name == "house_rules" else value
        preferences = Preferences(**values)
        self._known = asdict(preferences)
        if bad:
            self._profile.notify(
                lambda: tr(
                    "These preferences had values that cannot be used and were reset: {names}.", names=", ".join(bad)
                )
            )
            self._known = {name: value for name, value in self._known.items() if name not in found}
            self.save(preferences)
        return preferences

    def save(self, preferences: Preferences) -> bool:
        """Write only the changed values over the file's current content, which an editor may have altered."""
        now = asdict(preferences)
        changes = {name: value for name, value in now.items() if self._known.get(name) != value}
        if not changes:
            return True
        try:
            found = self._profile.read(self.path, _read) or {}
        except OSError as error:
            self._profile.warn_of_disk(self.path, error)
            return False
        data = {"format": FORMAT, "version": VERSION} | now | {key: _tidied(key, value) for key, value in found.items()}
        data |= changes
        if is_saved := self._profile.write(self.path, json.dumps(data, indent=1) + "\n"):
            self._known = now
        return is_saved


def _read(path: Path) -> dict[str, Any]:
    return check_header(read_json(path), FORMAT, VERSION)


def _tidied(name: str, value: Any) -> Any:
    if (name in CHOICES or name == "variant") and isinstance(value, str):
        return value.strip().lower()
    if name == "names" and isinstance(value, list):
        return tuple(item[:MAX_NOTE_LENGTH] if isinstance(item, str) else item for item in value)
    return tuple(value) if isinstance(value, list) else value


def _is_valid(name: str, value: object, default: object) -> bool:
    if type(value) is not type(default):
        return False
    if isinstance(value, tuple) and not all(isinstance(item, str) for item in value):
        return False
    if name == "variant":
        return value in game_modes()
    if name in CHOICES:
        return value in CHOICES[name]
    return name not in _LIMITS or _LIMITS[name](value)


def _valid_house_rules(found: dict[str, Any], bad: list[str]) -> dict[str, dict[str, RuleValue]]:
    valid: dict[str, dict[str, RuleValue]] = {}
    for variant, rules in found.items():
        if variant not in game_modes() or not isinstance(rules, dict):
            bad.append(f"house_rules.{variant[:MAX_NAME_LENGTH]}")
            continue
        valid[variant] = {}
        for option in (option for option in game_modes()[variant][0].options if option.key in rules):
            try:
                valid[variant][option.key] = option.checked(rules[option.key])
            except RefusalError:
                bad.append(f"{variant}.{option.key}")
    return valid
