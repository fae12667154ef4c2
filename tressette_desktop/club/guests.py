"""Guests play the four plain levels. Each level has enough for a full table, so that a face has one strength."""

from dataclasses import dataclass

from tressette_desktop.base.levels import LEVELS

_NAMES = (
    "Nico Sofia Leo Giulia Mattia Anna Luka",
    "Bruno Elena Nino Paola Dario Ivana Sandro",
    "Franco Teresa Aldo Silvia Marko Nadia Renzo",
    "Cesare Agata Vito Olga Tullio Ida Remo",
)


@dataclass(frozen=True, slots=True)
class Guest:
    name: str
    level: str

    @property
    def portrait(self) -> str:
        return self.name.lower()


GUESTS = {
    level: tuple(Guest(name, level) for name in names.split()) for level, names in zip(LEVELS, _NAMES, strict=True)
}
"""Each level's guests are in the order of their usual seats, from seat 1 on."""
