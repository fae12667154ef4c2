"""A reading is the suit and the value found in a file's name. Similar names are read the same way."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from tressette_desktop.features.decks.file_names.words import (
    Words,
    back_words,
    stem_of,
    suit_meant,
    value_meant,
    ways_to_split,
    words_in,
)
from tressette_desktop.rules.cards import Suit

HIGHEST_VALUE = 14
_MAX_WORDS = 40
_MIN_USES = 5


@dataclass(frozen=True, slots=True)
class Reading:
    path: PurePosixPath
    suit: Suit
    value: int
    suit_word: str
    value_word: str
    home: Words
    """These are the folders above the file, except those that stand for a suit or a rank."""
    label: Words
    """These words mean no suit or rank; the name of the pattern is one."""
    spare: Words
    """These unused words could have meant a suit or a rank; a running number is one."""
    is_value_first: bool
    form: Hashable
    """Names that are built alike and read alike have the same form."""
    is_doubtful: bool = False

    @property
    def claim(self) -> tuple[Suit, int]:
        return self.suit, self.value


def read_names(paths: Iterable[PurePosixPath], guesses: Mapping[str, Suit]) -> list[Reading]:
    """Return at most one reading for each path. `guesses` gives suits to words that we do not know."""
    choices = [options for path in paths if (options := list(_possible_readings(path, guesses)))]
    claims: defaultdict[Hashable, set[tuple[Suit, int]]] = defaultdict(set)
    for options in choices:
        for option in options:
            if option.value <= HIGHEST_VALUE:
                claims[option.form].add(option.claim)

    def merit(option: Reading) -> tuple[int, bool, bool]:
        is_spelt_out = len(option.value_word) > 1 and not option.value_word.isdecimal()
        return len(claims[option.form]), len(option.suit_word) > 1, is_spelt_out

    readings = []
    for options in choices:
        best = max(options, key=merit)
        has_rival = any(merit(option) == merit(best) and option.claim != best.claim for option in options)
        readings.append(replace(best, is_doubtful=has_rival or best.suit_word in guesses))
    return _without_backs(readings)


def _possible_readings(path: PurePosixPath, guesses: Mapping[str, Suit]) -> Iterator[Reading]:
    def suit_of(word: str) -> Suit | None:
        return guesses.get(word, suit_meant(word))

    folders = [(folder, word) for folder in path.parent.parts for word in words_in(folder)]
    suit_folders = {folder for folder, word in folders if len(word) > 1 and suit_of(word) is not None}
    if len(folders) + len(words_in(path.name)) > _MAX_WORDS:
        return
    for split in ways_to_split(stem_of(path), guesses):
        words = (*(word for _, word in folders), *split)
        suits = {place: suit for place, word in enumerate(words) if (suit := suit_of(word)) is not None}
        values = {place: value for place, word in enumerate(words) if (value := value_meant(word)) is not None}
        label = tuple(word for place, word in enumerate(words) if place not in suits and place not in values)
        for suit_place, suit in suits.items():
            for value_place, value in values.items():
                places = (suit_place, value_place)
                if suit_place == value_place or max(places) < len(folders):
                    continue
                telling = suit_folders | {folders[place][0] for place in places if place < len(folders)}
                yield Reading(
                    path,
                    suit,
                    value,
                    suit_word=words[suit_place],
                    value_word=words[value_place],
                    home=tuple(folder for folder in path.parent.parts if folder not in telling),
                    label=label,
                    spare=tuple(words[place] for place in sorted(suits | values) if place not in places),
                    is_value_first=value_place < suit_place,
                    form=(label, len(words), places),
                )


def _without_backs(readings: list[Reading]) -> list[Reading]:
    """Drop the backs, whose word must be rare: one "cope" is a covered card, but ten are cups."""
    words = [back_words(stem_of(reading.path)) for reading in readings]
    uses = Counter(word for found in words for word in found)
    return [
        reading
        for reading, found in zip(readings, words, strict=True)
        if all(uses[word] >= _MIN_USES for word in found)
    ]
