"""Write the Clear deck: `python -m resources.decks.make_clear`."""

from pathlib import Path

from .back import back
from .face import face
from .glyphs import RANK_GLYPHS
from .suits import SUITS

DECK_FOLDER = Path(__file__).resolve().parent.parent / "clear"


def main() -> None:
    cards = {f"{rank}{suit.letter}": face(rank, suit) for suit in SUITS for rank in RANK_GLYPHS}
    cards["back"] = back()
    DECK_FOLDER.mkdir(exist_ok=True)
    for name, drawing in cards.items():
        (DECK_FOLDER / f"{name}.svg").write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
