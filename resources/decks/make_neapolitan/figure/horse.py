"""The parts of a horse. A leg's joints are its top, knee or hock, fetlock and coronet."""

from collections.abc import Sequence

import numpy as np

from resources.decks.kit.costume import braid
from resources.decks.kit.geometry import along, band, curve, oval, resample
from resources.decks.kit.inks import HORSE, WHITE, YELLOW
from resources.decks.kit.limbs import Limb, Profile
from resources.decks.kit.plate import Plate

_MANE = "#8b705c"
_HOOF = "#6d5d52"

_FOOT: Profile = ((1.55, 5.4, 6.2), (1.8, 5.6, 6.8), (2, 7, 9.2), (2.55, 6.4, 6.4), (3, 7.4, 7.4))
FORELEG: Profile = ((0, 17, 18), (0.35, 14.5, 13), (0.76, 9, 8.4), (1, 9.4, 8), (1.28, 6.2, 6.6), *_FOOT)
HIND_LEG: Profile = ((0, 26, 24), (0.4, 18, 15), (0.7, 12, 10.6), (0.9, 9.6, 15), (1, 9.6, 14), (1.3, 6.8, 8.4), *_FOOT)


def far_leg(plate: Plate, bones: Limb, profile: Profile, tone: float = 0.16) -> None:
    """A leg on the other side of the body, in its shadow."""
    outline = f"{bones.sides(profile)} {bones.path((-0.4, 0))}"
    plate.part(outline, HORSE, bones.heading(0) - 65, tone=tone, gap=2.3, cross=True)
    _finish_leg(plate, bones)


def body(plate: Plate, outline: str, legs: Sequence[Limb], muscles: str, hollows: Sequence[str]) -> None:
    """Neck, trunk and near legs as one form; `muscles` are strokes, separated by "|", with shade along them."""
    grooves = [band(muscle, 1, 9, 7, 1) for muscle in muscles.split("|")]
    plate.part(outline, HORSE, 32, cross=True, gap=2.3, tone=0.05, auto=0.85, dark=[*grooves, *hollows])
    plate.line(muscles, 1.25)
    for bones in legs:
        _finish_leg(plate, bones)


def mane(plate: Plate, crest: str, locks: int, length: float, sweep: float) -> None:
    """Wavy locks falling from the crest, withers first; `sweep` turns them clockwise from the vertical."""
    plate.part(band(crest, 5, 12, 12, 12, 2), _MANE, outline=1.1)
    for index, (x, y, _) in enumerate(along(crest, locks)):
        with plate.at(x, y, length / 40 * (0.85, 1.08, 0.95)[index % 3], sweep + (4, -5, 0, 7)[index % 4]):
            lock = "4,-4! -5,2 -7,14 -3,27 -6,41! 3,30 4,17 8,6"
            plate.part(lock, _MANE, outline=0)
            plate.line("3,-4 -5,2 -7,14 -3,27 -6,41|-6,41 3,30 4,17 8,6 4,-4", 1.3)
            plate.line("3,0 -2,6 -3,16 0,28|6,2 2,9 1,20", 0.75)


def tail(plate: Plate, outer: str, inner: str) -> None:
    """Overlapping locks, blended between two curves that run from the dock to the tips."""
    first, last = resample(curve(outer), 90), resample(curve(inner), 90)
    fall = np.linspace(0, 1, 90)
    for share, length in ((1, 82), (0.66, 90), (0.33, 84), (0, 70), (0.8, 58), (0.3, 50)):
        lock = first * (1 - share) + last * share
        lock[:, 0] += 2.6 * fall * np.sin(fall * 13 + share * 2)
        plate.part(band(lock[:length], 7, 11, 12, 9, 0.4), _MANE, outline=0.9, cast=False)
        for offset in (-2, 1.6):
            plate.line(lock[6 : length - 10] + np.array([offset, 0]), 0.8)


def profile_head(plate: Plate, bridle: str) -> None:
    """Hangs from the poll, 93 long, forehead to the right; the bit is at (-4, 73)."""
    _ear(plate, 4, 3, 42, tone=0.3)
    outline = "-8,-2 6,-1 14,10 17.5,26 16,45 15,64 17,77 14,88 7,93 1,90! -4,91 -9,86 -9,78 -10,68 -13,56! -23,48"
    hollows = ["-22,44 -10,46 -3,38 -4,58 -10,66", "4,84 14,84 8,94 -8,90 -8,80", "0,16 8,15 8,21 0,22"]
    plate.part(f"{outline} -28,32 -24,14 -17,3", HORSE, 20, gap=2, tone=0.04, auto=0.65, dark=hollows)
    plate.flat("15,17! 16.6,27 15,46 14,66! 12,46 11.5,27", WHITE)
    plate.line("-13,56 -6,49 -3,39|2,38 4,50 4,62|1,90 -1.6,82 -3,74|4,76 7,71 12,72", 1.1)
    plate.flat("8,75 11.6,76 12,82 9,85! 9,80")
    _eye(plate, 5, 28, 52)
    _ear(plate, -8, 6, 18)
    _forelock(plate, 0)
    for strap in ("-15,3 -13,36 -5,70", "-15,12 0,10 14,12", "-11,62 2,62 16,60"):
        braid(plate, strap, 4.2, bridle)
    _bosses(plate, (-14.5, 12), (-4, 73))


def turned_head(plate: Plate, bridle: str) -> None:
    """As `profile_head`, but turned half towards us; the bit is at (-9, 74)."""
    _ear(plate, 13, 6, 30, tone=0.15)
    outline = "-12,-1 4,-3 16,4 21,16 24,25 21,35 18,50 17,66 20,77 18,87 10,93 -1,93 -8,88 -11,78 -11,66 -15,55!"
    hollows = ["-24,40 -12,44 -5,40 -2,62 -10,66", "-6,86 8,87 18,85 10,95 -6,92", "-10,17 -1,16 0,22 -9,22"]
    plate.part(f"{outline} -23,45 -26,30 -22,12", HORSE, 20, gap=2, tone=0.04, auto=0.65, dark=hollows)
    plate.flat("10,14! 15,26 12.5,42 12.5,66 10,76! 7.5,64 7.5,42 4.5,26", WHITE)
    plate.line("-15,55 -10,48 -9,40|1,36 3,50 2,66|-9,80 -4,87 5,89.5 15,88|-4,78 -2,73 3,73", 1.1)
    plate.flat("0,76 4,77 5,82 3,85! 2,80")
    plate.flat("17,74 18.4,78 15.6,84! 14.6,79")
    plate.flat("22,24! 23.4,28 20.6,33! 20,28")
    _eye(plate, -5, 29, 38)
    _ear(plate, -11, 7, -4)
    _forelock(plate, -2)
    for strap in ("-19,6 -19,38 -10,71", "-20,14 2,13 20,14", "-12,60 4,64 18,61"):
        braid(plate, strap, 4.2, bridle)
    _bosses(plate, (-19.5, 14), (-9, 74))


def tassels(plate: Plate, path: str, count: int, ink: str) -> None:
    """A row of pendants hanging from a strap or a hem."""
    for x, y, _ in along(path, count):
        with plate.at(x, y):
            plate.part("0,0! 2.4,4 3.4,11! -3.4,11! -2.4,4", ink, outline=0.75, cast=False)
            plate.line("-1,6 -1.2,11|1,6 1.2,11|-2.4,4.4 2.4,4.4", 0.7)


def _finish_leg(plate: Plate, bones: Limb) -> None:
    plate.line(bones.path((1.2, -1.4), (1.5, -1.4), (1.9, -2.4)), 1)
    plate.line(bones.path((0.55, -3), (0.8, -2), (0.96, -4)) + "|" + bones.path((1.06, 6), (1.12, 2), (1.08, -2)), 0.9)
    x, y = bones.point(3)
    with plate.at(x, y, 0.92, bones.heading(3) - 68):
        plate.part("-8,1! 0,-2 7.5,-3! 14,11! 3,12.5 -9,11!", _HOOF, 75, gap=2.1)
        plate.line("5,1 9,9", 1.6, HORSE)


def _ear(plate: Plate, x: float, y: float, angle: float, tone: float = 0) -> None:
    with plate.at(x, y, angle=angle):
        plate.part("-5,1! -6.5,-10 -3,-20 1,-26! 5,-16 6,-7 4,1!", HORSE, 70, gap=2, tone=tone, outline=1.1)
        plate.flat("1,-20! 3,-10 1,-2! -1.6,-10")


def _eye(plate: Plate, x: float, y: float, angle: float) -> None:
    with plate.at(x, y, angle=angle):
        plate.flat("-7,0! -2,-3.8 3.6,-3 7,1.4! 0,3.4")
        plate.dot(-0.6, -1.4, 1, WHITE)
        plate.line("-8,-3 -1,-6.8 7,-3.4|-5,4 0,5.6 5,4.4", 0.9)


def _forelock(plate: Plate, x: float) -> None:
    with plate.at(x, 0):
        plate.part("-3,-4! 9,-3 17,8 19,24! 13,16! 11,25! 6,13! 3,18! 0,7", _MANE, outline=1)
        plate.fan("0,0 3,7 4,14", "4,-2 13,6 17,19", 4, 0.8)


def _bosses(plate: Plate, *places: tuple[float, float]) -> None:
    for x, y in places:
        plate.part(oval(x, y, 4), YELLOW, outline=0.9)
        plate.dot(x, y, 1.4)
