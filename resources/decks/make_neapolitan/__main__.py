"""Draw the Neapolitan-pattern deck as SVG files."""

import argparse
from pathlib import Path

from . import knights, pips, standing
from .plate import Plate
from .printing import print_plate
from .sheet import write_sheet
from .svg import card_svg

DECK_FOLDER = Path(__file__).resolve().parent.parent / "neapolitan"
DRAWINGS = pips.CARDS | standing.CARDS | knights.CARDS
DECK_ORDER = [rank + suit for suit in "dcsb" for rank in "A234567FCR"] + ["back"]


def main() -> None:
    options = _parse_options()
    codes = options.codes or [code for code in DECK_ORDER if code in DRAWINGS]
    files = [options.out / f"{code}.svg" for code in codes]
    if not options.no_draw:
        options.out.mkdir(parents=True, exist_ok=True)
        for code, file in zip(codes, files, strict=True):
            _draw(code, file)
    if options.sheet:
        write_sheet(files, options.sheet, options.height, options.columns)


def _draw(code: str, file: Path) -> None:
    plate = Plate()
    DRAWINGS[code](plate)
    size = file.write_bytes(card_svg(print_plate(plate)).encode())
    print(f"{file.name}: {size // 1024} KB")


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m resources.decks.make_neapolitan", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="cards such as Ad, 3b, Rc or back (default: all)")
    parser.add_argument("--out", type=Path, default=DECK_FOLDER, help="folder of the SVG files (default: the deck's)")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="also render the cards to a contact sheet")
    parser.add_argument("--height", type=int, default=400, help="card height on the sheet, in pixels (default: 400)")
    parser.add_argument("--columns", type=int, default=10, help="cards in a row of the sheet (default: 10)")
    parser.add_argument("--no-draw", action="store_true", help="make the sheet from the existing SVG files")
    options = parser.parse_args()
    if unknown := [code for code in options.codes if code not in DRAWINGS]:
        parser.error(f"no such card: {', '.join(unknown)}")
    return options


if __name__ == "__main__":
    main()
