"""The four suit signs. Each is centred on (x, y) and upright; `size` is its diameter or its length."""

from collections.abc import Sequence

from resources.decks.kit.geometry import oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .finials import CAPITAL_HEIGHT, bead, capital, collar, melon

_LARGE_COIN = 125


def coin(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a rosette, blue on the left and yellow on the right."""
    half = 8 if size > _LARGE_COIN else 5
    with plate.at(x, y, angle=angle):
        rosette(plate, size, [YELLOW] * half + [BLUE] * half)


def rosette(plate: Plate, size: float, petals: Sequence[str]) -> None:
    """Draw a coin about the origin, with the inks of its petals clockwise from the top."""
    broad = 108 / len(petals)
    with plate.at(scale=size / 100, weight=(size / 100) ** 0.5):
        plate.part(oval(0, 0, 50), WHITE, outline=1.7)
        plate.dot(0, 0, 43)
        for index in plate.around(len(petals), 180 / len(petals)):
            petal = f"0,-41! {broad * 0.62},-38.4 {broad * 0.95},-31 {broad * 0.66},-20.5 0,0!"
            plate.flat(symmetric(petal), petals[index])
            plate.line("0,-14 0,-26 0,-37", 1.4)
            for _ in plate.both_sides():
                plate.line(f"{broad * 0.18},-16 {broad * 0.36},-25 {broad * 0.52},-33", 0.8)
            with plate.at(angle=180 / len(petals)):
                plate.line("0,-8 0,-24 0,-40", 1.4)
                plate.dot(0, -39.6, 1.25, WHITE)
        plate.part(oval(0, 0, 15.5), RED, outline=1.6)
        plate.part(oval(0, 0, 11.6), RED, outline=0.7, cast=False)
        for _ in plate.around(8):
            plate.flat("0,0! -1,-6 3.4,-10.6! 1.9,-5.6")
        plate.part(oval(0, 0, 3.2), YELLOW, outline=0.9)


def cup(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a six-sided covered cup, 0.58 as wide as it is high."""
    with plate.at(x, y, size / 100, angle, stretch=0.93, weight=(size / 130) ** 0.5):
        plate.part(symmetric("0,20! 17,20! 31,31! 15,39! 0,39!"), BLACK)
        with plate.at(0, 5, 1, 180):
            _calyx(plate, 1.08)
        with plate.at(0, 3):
            _calyx(plate, 0.92)
        plate.part(oval(0, 4, 14, 5), RED, outline=1.3)
        plate.line("-9,2.6 -3,1.4 4,1.5", 1.3, WHITE)
        plate.line("-10,6 0,7.2 11,5.2", 1.3)
        _six_sided_band(plate, 30, RED)
        _six_sided_band(plate, -39.5, YELLOW)
        _lid(plate)


def sword(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a sword, point upwards. The middle of the grip is 0.39 of the length below the centre."""
    with plate.at(x, y, size / 200, angle, weight=0.9):
        plate.part(symmetric("0,-100! 5,-90 8,-77! 8.5,62! 0,62!"), BLUE, outline=1.4)
        plate.flat("-.6,-95! -4,-88 -6.2,-77! -6.6,60! -3.4,60! -3.2,-77!", WHITE)
        plate.flat("0,-99! .9,-77! 1.1,60! -.5,60! -.5,-77!")
        plate.line("3.4,-86 3.6,-10 3.8,60|5.8,-80 6,-10 6.2,60", 0.8)
        plate.part(symmetric("0,64! 3.6,64! 4.8,77 3.4,91! 0,91!"), RED)
        for y_twist in range(68, 90, 4):
            plate.line(f"-4.4,{y_twist + 1.4} 4.4,{y_twist - 1.4}", 1.1)
        for _ in plate.both_sides():
            plate.part("0,59! 9,60 16,58 20,54! 23,60 18,65 9,66 0,66!", YELLOW)
            plate.line("6,63 14,62.4 20,59", 0.9)
            bead(plate, 20.5, 56, 3.6, YELLOW)
        plate.part(symmetric("0,51! 3,56 7,61! 4,66 0,68"), YELLOW)
        plate.part(oval(0, 61.5, 2.6), RED, outline=0.8)
        bead(plate, 0, 94, 6, YELLOW)


def baton(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a baton, head upwards. The shaft is plain, for a hand, from 0.15 to 0.4 of the length below the centre."""
    with plate.at(x, y, size / 200, angle, weight=0.9):
        plate.part(symmetric("0,-52! 10,-52! 6,84! 0,84!"), RED, outline=1.4)
        plate.line("-5.5,-52 -3.2,84|-1,-52 -.5,84|3.4,-52 2,84", 1)
        plate.line("7.4,-52 4.4,84", 2.2)
        for level, half_width in ((-22, 11), (16, 10)):
            collar(plate, level, half_width, YELLOW, 4.5)
        with plate.at(0, -100 + CAPITAL_HEIGHT * 0.7, 0.7):
            capital(plate, BLUE, YELLOW)
        with plate.at(0, 79, 0.38, 180, stretch=1.2, weight=0.75):
            melon(plate, BLUE, BLUE)


def _calyx(plate: Plate, spread: float) -> None:
    """Draw blue leaves opening upwards from the knop, their tips rolled over."""
    with plate.at(stretch=spread):
        for _ in plate.both_sides():
            plate.part("0,0! 9,0! 11,-8 16,-14 20,-13! 21,-9 26,-11 27,-19 21,-28! 0,-28!", BLUE, outline=1.2)
            plate.line("6,-1 8,-11 15,-19 22,-19 23.4,-14", 1.4)
            plate.line("9,-17 13,-23 19,-25", 0.9, WHITE)
        plate.part(symmetric("0,-31! 6.5,-24 7.5,-15 4,0! 0,0!"), BLUE, outline=1.2)
        plate.line("0,-26 0,-2", 1.3)
        plate.line("-3,-23 -4.4,-16 -2.6,-6", 1.1, WHITE)


def _six_sided_band(plate: Plate, top: float, leaves: str) -> None:
    """Draw the three near sides of a rim or a plinth: two fluted, and leaves on black between them."""
    with plate.at(0, top):
        plate.part(symmetric("0,6! 15,6! 31,-1! 31,12! 15,20! 0,20!"), WHITE, outline=1.4)
        for _ in plate.both_sides():
            plate.part("16,8.4! 29.6,2.2! 29.6,10.4! 16,17.2!", YELLOW, outline=0.8, cast=False)
            for x in (19.4, 22.8, 26.2):
                plate.line(f"{x},{15.4 - x * 0.45} {x},{25 - x * 0.5}", 1)
        plate.flat(symmetric("0,8! 14,8! 14,18.2! 0,18.2!"))
        for lean, x in ((-48, -3.5), (0, 0), (48, 3.5)):
            with plate.at(x, 18, 1 + abs(lean) / 170, lean):
                plate.flat(symmetric("0,-9.6! 2.7,-4.4 0,0!"), leaves)


def _lid(plate: Plate) -> None:
    plate.part(symmetric("0,-50! 15,-50! 31,-41! 15,-32.6! 0,-32.6!"), WHITE, outline=1.4)
    plate.part(symmetric("0,-47.8! 14.2,-47.8! 26,-41.2! 14.2,-34.8! 0,-34.8!"), RED, outline=0.9)
    with plate.at(0, -41.3, 0.47, stretch=3.6):
        for _ in plate.around(6):
            plate.flat("0,-4! 4.4,-12.4! -4.4,-12.4!")
    plate.part(oval(0, -41.3, 3.6, 1.9), YELLOW, outline=0.7)
