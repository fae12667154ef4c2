"""The four suit signs. Each is centred on (x, y), `size` long from top to bottom, and turned clockwise by `angle`."""

from resources.decks.kit.foliage import acanthus
from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss, cup_foot, gadroons, guard, scroll_handle, sun_face
from resources.decks.kit.plate import Plate

_PETALS_FROM_SIZE = 135


def coin(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a sun on a black field; `size` is the diameter. The largest have petals instead of rays."""
    with plate.at(x, y, angle=angle):
        with plate.at(scale=size / 100, weight=(size / 100) ** 0.5):
            plate.part(oval(0, 0, 49.3), WHITE, outline=1.9)
            plate.dot(0, 0, 45.2)
            if size >= _PETALS_FROM_SIZE:
                _sun_petals(plate)
            else:
                _sun_rays(plate)
        sun_face(plate, size * (0.205 if size >= _PETALS_FROM_SIZE else 0.215))


def _sun_rays(plate: Plate) -> None:
    for _ in plate.around(8):
        plate.flat("-11,-22! 0,-45! 11,-22!", YELLOW)
        plate.line("0,-43 0,-23", 0.9)
        plate.fan("1.8,-38 1.8,-23", "6.6,-29 6.6,-22", 3, 0.7)
    for _ in plate.around(8, 22.5):
        plate.dot(0, -36.5, 4.3, YELLOW)
        plate.dot(0, -36.5, 1.2)
    plate.part(oval(0, 0, 25), YELLOW, outline=1.1, cast=False)


def _sun_petals(plate: Plate) -> None:
    for _ in plate.around(8, 22.5):
        plate.dot(0, -41, 2.2, YELLOW)
    for _ in plate.around(8):
        plate.part(symmetric("0,-45! 4,-41.5 9.6,-38 11.2,-32 9,-23! 0,-23!"), YELLOW, outline=0.9, cast=False)
        plate.line("0,-41 0,-25", 0.9)
        for _ in plate.both_sides():
            plate.fan("2.2,-36.5 1.6,-25", "8,-32 6.4,-24", 4, 0.55)
    plate.part(oval(0, 0, 26), YELLOW, outline=1, cast=False)
    for _ in plate.around(32):
        plate.dot(0, -23.3, 0.95)


def cup(plate: Plate, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw a two-handled urn, 0.8 of its height wide; the underside of its foot is size / 2 below the centre."""
    with plate.at(x, y, size / 100, angle, weight=(size / 120) ** 0.4):
        for _ in plate.both_sides():
            scroll_handle(plate, "20,-25 27,-31 35,-29 36,-19 31,-7 30,1 35,4 38,0 35.5,-2", 5)
        cup_foot(plate)
        neck = symmetric("0,-42! 28,-42! 22,-32 20.5,-22 23,-12 26.5,-3! 24,6! 0,8!")
        plate.part(neck, YELLOW, 90, gap=1.9, bend=0, tone=0.02, dark=["-32,-44 -19,-40 -16,-20 -21,4 -32,4"])
        plate.part(band("-21.5,-22 0,-18.5 21.5,-22", 3.6, 3.6), YELLOW, outline=0.9)
        gadroons(plate, "27,-3 26.5,8 19,19 5,25", 7, 5)
        plate.part(oval(0, -42, 29.5, 8), YELLOW, outline=1.2)
        cup_mouth(plate, -42.6, 26.5, 5.8)


def cup_mouth(plate: Plate, y: float, radius: float, depth: float) -> None:
    """Draw the red inside of a cup. Being hollow, it is dark on the side of the light."""
    hollow = oval(-radius * 0.75, y, radius * 0.55, depth * 1.5)
    plate.part(oval(0, y, radius, depth), RED, 90, outline=0.9, gap=2, bend=0, auto=0, tone=0.08, dark=[hollow])


def sword(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, breadth: float = 1) -> None:
    """Draw a straight sword, point up; `breadth` scales the hilt and the blade's width, which otherwise ignore `size`.

    A hand holds it 28 * breadth from the pommel end.
    """
    with plate.at(x, y, angle=angle), plate.at(0, size / 2, breadth):
        _blade(plate, -size / breadth)
        _grip(plate)
        with plate.at(0, -56):
            guard(plate)


def _blade(plate: Plate, tip: float) -> None:
    shoulder = tip + 15
    plate.part(symmetric(f"0,{tip}! 8.6,{shoulder}! 9.6,-55! 0,-55!"), BLUE)
    plate.flat(band(f"0,{tip + 1} 0,-55", 0.8, 1.1), BLACK)
    for across, width in ((2.4, 0.6), (4.6, 0.85), (6.8, 1.1)):
        plate.flat(band(f"{across},{tip + across * 1.8} {across * 1.1},-55", width, width * 1.1))
    plate.line(f"-4.4,{shoulder + 1} -5,-70", 1.1, WHITE)


def _grip(plate: Plate) -> None:
    plate.part(symmetric("0,-47! 6,-47! 8,-37 6.5,-26 3.4,-14! 0,-14!"), YELLOW, 90, gap=1.7, bend=0, tone=-0.1)
    plate.line("-7.8,-36 0,-38.5 7,-44|-7.4,-30 0,-32.5 8,-38|-6,-24 0,-26.5 7.4,-32|-4.6,-18.5 0,-20.5 6,-25.5", 1.3)
    for x, y in ((-7.6, -10.5), (7.6, -10.5), (0, -3.6)):
        plate.part(oval(x, y, 3.7), YELLOW, outline=1)
        plate.dot(x, y, 1.1)
    boss(plate, 0, -11.5, 4.7)


def baton(plate: Plate, x: float, y: float, size: float, angle: float = 0, *, flip: bool = False) -> None:
    """Draw a cudgel, green head up, a quarter of its length wide. A hand holds it 0.36 * size below the centre."""
    with plate.at(x, y, size / 200, angle, flip):
        club = symmetric("0,-100 17,-93 25,-70 21,-30 11,25 7,70 9,97! 0,100")
        red_side = "40,-90! 12,-68 1,-20 -6,30 -30,50! -30,110! 40,110!"
        plate.part(club, GREEN, 8, gap=2.3, cross=True, patches=[(red_side, RED)])
        acanthus(plate, "-6,42 -2,-15 12,-80", 12.5, lobes=5)
