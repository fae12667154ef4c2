"""A page of the rules help is a list of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from tressette_desktop.ui.games.figure import Figure


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Glossary:
    entries: Sequence[tuple[str, str]]


Block = str | Heading | Glossary | Figure
