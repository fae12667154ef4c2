"""Write the card backs: `python -m resources.backs.make_backs`."""

from pathlib import Path

from .lattice import lattice
from .majolica import majolica
from .stars import stars
from .vine import vine

BACKS_FOLDER = Path(__file__).resolve().parent.parent
BACKS = {"majolica": majolica, "lattice": lattice, "vine": vine, "stars": stars}


def main() -> None:
    for name, draw in BACKS.items():
        (BACKS_FOLDER / f"{name}.svg").write_text(draw(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
