"""The coins and cups from 2 to 7, which stand in rows."""

from resources.decks.kit.inks import BLUE, YELLOW
from resources.decks.kit.plate import Plate

from ..frame import WAIST, frame
from ..pattern import MIDDLE
from ..signs import coin, cup, rosette
from .emblem import emblem

# By count: the size of a sign, then each row as (y, number of signs).
_COINS = {
    2: (172, [(146, 1), (354, 1)]),
    3: (134, [(105, 1), (250, 1), (395, 1)]),
    4: (104, [(120, 2), (380, 2)]),
    5: (104, [(120, 2), (250, 1), (380, 2)]),
    6: (104, [(114, 2), (250, 2), (386, 2)]),
    7: (94, [(102, 2), (190, 1), (278, 2), (398, 2)]),
}
_CUPS = {
    2: (200, [(138, 1), (362, 1)]),
    3: (176, [(138, 1), (354, 2)]),
    4: (170, [(144, 2), (356, 2)]),
    5: (128, [(118, 2), (250, 1), (382, 2)]),
    6: (122, [(115, 2), (250, 2), (385, 2)]),
    7: (118, [(114, 3), (250, 2), (386, 2)]),
}
_BARRED_PETALS = [BLUE, BLUE, YELLOW, BLUE, BLUE] * 2


def coins(plate: Plate, count: int) -> None:
    """Draw the coins. Pairs turn their yellow halves to each other; a coin in the middle of the others is barred."""
    size, rows = _COINS[count]
    for row, (y, across) in enumerate(rows):
        if across == 2:
            coin(plate, MIDDLE - 59, y, size)
            coin(plate, MIDDLE + 59, y, size, 180)
        elif 0 < row < len(rows) - 1:
            with plate.at(MIDDLE, y):
                rosette(plate, size, _BARRED_PETALS)
        else:
            coin(plate, MIDDLE, y, size, 180 if row else 0)
    if count == 4:
        emblem(plate, MIDDLE, WAIST)
    frame(plate, str(count))


def cups(plate: Plate, count: int) -> None:
    size, rows = _CUPS[count]
    pair = 70 if count == 5 else 58
    for y, across in rows:
        for x in {1: [0], 2: [-pair, pair], 3: [-78, 0, 78]}[across]:
            cup(plate, MIDDLE + x, y, size)
    frame(plate, str(count))
