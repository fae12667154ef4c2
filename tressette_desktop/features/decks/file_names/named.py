"""This module reads decks whose file names give both suit and rank."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TypeVar

from tressette_desktop.features.decks.file_names.assignment import RANKS_BY_NUMBER, Assignment
from tressette_desktop.features.decks.file_names.readings import HIGHEST_VALUE, Reading
from tressette_desktop.features.decks.file_names.words import KING, KNAVE, KNIGHT, LADY, is_french_suit
from tressette_desktop.rules.cards import Card, Rank, Suit

T = TypeVar("T")
_COURTS = (Rank.KNAVE, Rank.KNIGHT, Rank.KING)
_HALF_A_DECK = 20
_TRAITS: tuple[Callable[[Reading], Hashable], ...] = (
    lambda reading: reading.home,
    lambda reading: reading.label,
    lambda reading: reading.spare,
    lambda reading: len(reading.suit_word) > 1,
    lambda reading: reading.is_value_first,
    lambda reading: reading.path.suffix.lower(),
)
"""The files of one deck tend to share these traits."""


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def separate_decks(readings: list[Reading]) -> list[list[Reading]]:
    """If many cards occur twice, split the files into decks by the first trait that tells them apart."""
    if len(readings) - _count_claims(readings) >= 10:
        for trait in _TRAITS:
            groups = grouped(readings, trait)
            decks = [group for group in groups if _count_claims(group) >= _HALF_A_DECK]
            if decks and len(groups) > 1:
                return [each for deck in decks for each in separate_decks(deck)]
    return [readings]


def named_assignment(readings: list[Reading]) -> Assignment:
    readings = _renumbered(_with_clubs_told_from_cups(readings))
    ranks, is_certain = _ranks_by_value(Counter(value for _, value in {reading.claim for reading in readings}))
    trait_counts = Counter((trait, trait(reading)) for reading in readings for trait in _TRAITS)
    spellings = Counter(reading.suit_word for reading in readings)
    labels = Counter(reading.label for reading in readings)

    def likeness(reading: Reading) -> int:
        return spellings[reading.suit_word] + sum(trait_counts[trait, trait(reading)] for trait in _TRAITS)

    faces = {}
    usable = (reading for reading in readings if reading.value in ranks)
    for rivals in grouped(usable, lambda reading: (reading.suit, ranks[reading.value])):
        best, *others = sorted(rivals, key=likeness, reverse=True)
        faces[Card.of(ranks[best.value], best.suit)] = best.path
        is_tied = bool(others) and likeness(others[0]) == likeness(best)
        may_be_stray = len(best.suit_word) == 1 and labels[best.label] < len(Suit)
        if is_tied or may_be_stray or best.is_doubtful or is_french_suit(best.suit_word):
            is_certain = False
    return Assignment(faces, is_certain)


def _count_claims(readings: list[Reading]) -> int:
    return len({reading.claim for reading in readings})


def _with_clubs_told_from_cups(readings: list[Reading]) -> list[Reading]:
    """Read "c" as clubs rather than cups if other names use "h" for hearts."""
    if sum(reading.suit_word == "h" for reading in readings) < 5:
        return readings
    return [replace(reading, suit=Suit.BATONS) if reading.suit_word == "c" else reading for reading in readings]


def _renumbered(readings: list[Reading]) -> list[Reading]:
    """Renumber from 1 the values that start at 0 or run on from suit to suit, and mark them as doubtful."""
    values = [reading.value for reading in readings]
    if sum(value > HIGHEST_VALUE for value in values) >= _HALF_A_DECK:
        first = {suit[0].suit: min(each.value for each in suit) for suit in grouped(readings, lambda each: each.suit)}
    elif values.count(0) > 1 and not (values.count(7) > 1 and max(values) in (10, 13)):
        first = dict.fromkeys(Suit, 0)
    else:
        return readings
    return [
        replace(reading, value=reading.value - first[reading.suit] + 1, is_doubtful=True)
        if reading.value >= 0
        else reading
        for reading in readings
    ]


def _ranks_by_value(suits_having: Counter[int]) -> tuple[dict[int, Rank], bool]:
    """Map values to ranks for the whole deck, and say if that is certain. 10 may be king, knave or unused."""
    present = {value for value, count in suits_having.items() if count > 1}
    ranks = dict(enumerate(RANKS_BY_NUMBER[:7], start=1))
    named: dict[int, Rank] = dict(zip((KNAVE, KNIGHT, KING), _COURTS, strict=True))
    if not {KNAVE, KNIGHT} <= present:
        named[LADY] = Rank.KNIGHT if KNAVE in present else Rank.KNAVE
    unnamed = set(_COURTS) - {rank for value, rank in named.items() if value in present}
    numbers = _court_numbers(present)
    numbered = {number: rank for number, rank in zip(numbers, _COURTS, strict=True) if rank in unnamed}
    if HIGHEST_VALUE in present and 1 not in present:
        numbered[HIGHEST_VALUE] = Rank.ACE
    is_mixed = len(unnamed) < len(_COURTS) and not present.isdisjoint(numbered)
    has_higher = bool(unnamed) and any(numbers[-1] < value <= HIGHEST_VALUE for value in suits_having)
    return ranks | named | numbered, not (is_mixed or has_higher or numbers[-1] == HIGHEST_VALUE)


def _court_numbers(present: set[int]) -> tuple[int, int, int]:
    if {1, HIGHEST_VALUE} <= present:
        return 11, 12, 14  # A tarot suit, whose 13 is the queen.
    if {10, 12} <= present and 13 not in present:
        return 10, 11, 12
    return (8, 9, 10) if present.isdisjoint((11, 12, 13)) else (11, 12, 13)
