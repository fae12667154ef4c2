"""The command line that the programs share: draw some or all of a set of pictures, and make a contact sheet."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .geometry import CARD_WIDTH
from .plate import Plate
from .printing import Inked, print_plate, print_upper_half
from .sheet import write_sheet
from .svg import card_svg

Drawing = Callable[[Plate], None]

_DECKS = Path(__file__).resolve().parent.parent
_DECK_ORDER = [rank + suit for suit in "dcsb" for rank in "A234567FCR"] + ["back"]


@dataclass(frozen=True)
class Pattern:
    name: str
    drawings: Mapping[str, Drawing]
    """The drawings are keyed by card code, and "back"."""
    width: int = CARD_WIDTH
    inks: Mapping[str, str] = field(default_factory=dict)
    """The pattern prints these in place of the kit's inks."""

    def svg(self, code: str) -> str:
        plate = Plate()
        self.drawings[code](plate)
        return card_svg(self._inked(print_plate(plate)), self._inked(print_upper_half(plate.half)), self.width)

    def _inked(self, areas: Sequence[Inked]) -> list[Inked]:
        return [(shape, self.inks.get(ink, ink)) for shape, ink in areas]


def print_deck(pattern: Pattern) -> None:
    run_press([code for code in _DECK_ORDER if code in pattern.drawings], pattern.svg, _DECKS / pattern.name)


def run_press(known: Sequence[str], svg_of: Callable[[str], str], folder: Path) -> None:
    options = _parse_options(known, folder)
    codes = options.codes or known
    files = [options.out / f"{code}.svg" for code in codes]
    if not options.no_draw:
        options.out.mkdir(parents=True, exist_ok=True)
        for code, file in zip(codes, files, strict=True):
            print(f"{file.name}: {file.write_bytes(svg_of(code).encode()) // 1024} KB")
    if options.sheet:
        write_sheet(files, options.sheet, options.height, options.columns)


def _parse_options(known: Sequence[str], folder: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Draws the SVG files in {folder.name}/.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"such as {known[0]} or {known[-1]} (default: all)")
    parser.add_argument("--out", type=Path, default=folder, help="folder of the SVG files (default: the game's)")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="also render them to a contact sheet")
    parser.add_argument("--height", type=int, default=400, help="of each on the sheet, in pixels (default: 400)")
    parser.add_argument("--columns", type=int, default=10, help="of the sheet (default: 10)")
    parser.add_argument("--no-draw", action="store_true", help="make the sheet from the existing SVG files")
    options = parser.parse_args()
    if unknown := [code for code in options.codes if code not in known]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    return options
