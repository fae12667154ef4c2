"""Faces, hair and whiskers. A head is 50 high about its origin, with the eyes at y = -4 and the chin at y = 25."""

from dataclasses import dataclass

import numpy as np

from resources.decks.kit.geometry import Points, band, curve, oval, resample, spline
from resources.decks.kit.inks import BLACK, SKIN, WHITE
from resources.decks.kit.plate import Plate

CHESTNUT = "#9a6a42"
FAIR = "#d9a850"
SABLE = "#655044"
_LIPS = "#cc5a48"
_SKIN_IN_SHADE = "#eec6a2"


@dataclass(frozen=True)
class Face:
    """How a face departs from the average, in head units."""

    nose: float = 0  # longer and more prominent
    hook: float = 0  # a bump on the bridge; negative is snub
    jaw: float = 0  # squarer
    chin: float = 0  # longer
    frown: float = 0  # brows drawn down at the middle; negative is wondering
    brows: float = 1.4  # their weight
    eyes: float = 1  # their size
    lids: float = 0  # half-closed eyes
    smile: float = 0
    gaze: float = 0.8  # pupils towards the way the head faces
    lined: bool = False


def neck(plate: Plate) -> None:
    """Lies on the collar, shaded by the jaw."""
    shadow = "-12,10 8,18 8,28 0,28 -12,20"
    plate.part(
        "-12,6! 8,12! 8,25 9,31! -1,35.5 -14,29.5! -12.5,20", SKIN, 25, auto=0, gap=1.7, outline=1, dark=[shadow]
    )


def three_quarter(plate: Plate, face: Face) -> None:
    """A face turned half right."""
    jaw, chin, nose = face.jaw, 25 + face.chin, face.nose
    outline = (
        f"-16,-20 0,-25 13,-21 16.6,-11 15.9,-4.5 17.3,2.5 {15.6 + jaw / 3},11 {13.2 + jaw / 2},{chin - 6}"
        f" {10.5 + jaw / 2},{chin - 1} 4,{chin} {-5 - jaw},{chin - 4 + jaw / 3} {-12.5 - jaw / 2},{12 + jaw} -17,0"
    )
    _skin(plate, outline, f"-18,-22 16,-22 15,-15 -2,-15 -9,-10 -10,3 -6,14 2,{chin} -10,{chin} -19,8")
    plate.flat("-7,-6 -2,-9 5,-8.6 6.4,-2 6,3 3,5! 3.6,-1 0,-4", _SKIN_IN_SHADE)
    _eye(plate, -1.8, face.eyes, face, face.gaze)
    with plate.at(12.2, 0, flip=True, stretch=0.68):
        _eye(plate, 0, face.eyes, face, -face.gaze)
    low = -9 + face.frown
    plate.line(f"-9,-8 -4,-10.8 0,{-10.6 + face.frown / 2} 4.4,{low}|8.6,{low} 13,-10.6 16.6,-9.2", face.brows)
    with plate.at(0, nose * 0.6):
        bridge = f"9.2,{low - nose * 0.6} 8.2,-4.5 {9.8 + face.hook + nose / 2},0.5 {12 + nose},5.6"
        plate.line(f"{bridge} {10.8 + nose * 0.7},8 7.6,8.8", 1.15)
        plate.line("4.6,3.6 2.9,6 4,8.2", 0.85)
        plate.line("4.6,7.8 6.2,7.3 8,8.4", 1.3)
    plate.fan("3.4,-7.4 5.4,-6", "4,1 6,2.2", 6, 0.45)
    _mouth(plate, 7, 14.6 + (nose + face.chin) * 0.4, 6.4, 4.8, face.smile)
    if face.lined:
        plate.fan("-10.5,1 -8.6,4.4 -5.6,6", "-7,11 -5.6,13.4 -3.6,14.6", 6, 0.45)
        plate.line("-6,-14.5 2,-15.4 12,-14.6|2.6,5 -1,8.5 -2.6,13|-5,0.8 -1,2 2.4,0.4|-7.6,-3 -10.4,-1.6", 0.65)


def frontal(plate: Plate, face: Face) -> None:
    """A face looking straight out."""
    chin = 24.5 + face.chin
    outline = f"0,-25 14,-20 17,-6 16.2,6 12,17 5,{chin - 0.8} 0,{chin} -5,{chin - 0.8} -12,17 -16.2,6 -17,-6 -14,-20"
    _skin(plate, outline, f"18,-12 14,-6 13,6 9,16 3,{chin + 1} 14,22 20,8")
    for mirrored in plate.both_sides():
        _eye(plate, -7.4, 0.98, face, -face.gaze if mirrored else face.gaze)
        plate.line(f"-14,-8 -9,-11 -2.6,{-9.4 + face.frown}", face.brows)
        plate.line("-3,4.4 -4,6.8 -2.4,7.8", 0.75)
    plate.line("3,-9 2,-4 2.4,3|-2.8,7.2 0,8.8 2.8,7.2", 1)
    _mouth(plate, 0, 14, 5.6, 5.6, face.smile)


def profile(plate: Plate, face: Face) -> None:
    """A face in strict profile."""
    nose, chin = face.nose, 25 + face.chin
    outline = (
        f"-16,-20 0,-25 12,-21 16,-13 17.4,-8 16.8,-4.6 {19.6 + face.hook + nose / 2},0.5 {22.4 + nose},6"
        f" {21 + nose},8.2 17.6,9.2! 17.8,11.4 18.8,13.2! 16.6,14.8! 18,16.4 16.2,18.8 17,{chin - 3} 14,{chin}"
        f" 7,{chin - 0.6} {-2 - face.jaw},{19 + face.jaw} -8,10 -17,2"
    )
    _skin(plate, outline, f"-8,0 -3,4 0,14 9,{chin} -4,24 -10,12")
    plate.flat("5.6,-3.6! 10,-6 13.2,-5.4! 12.8,-1.8! 9,-2", WHITE)
    plate.flat(oval(11.6, -3.9, 1.4, 2))
    plate.line("4.6,-3.4 9.6,-5.9 14.2,-5.4", 1.5)
    plate.line("6,-3 9.6,-1.7 13,-1.7|6,-6 9.6,-7.7 13,-7.4", 0.55)
    plate.line(f"3,-8.4 9,-11 16.4,{-9.4 + face.frown}", face.brows)
    plate.line("16,3.8 14,6.2 15.4,8.4|16,7.8 17.8,7 20,7.6", 0.9)
    plate.flat("12.4,14.6! 18.4,12.8! 16.6,14.8! 17.6,16.6 15.6,16.8", _LIPS)
    plate.line(f"11,{14.8 - face.smile} 14,14.7 17.2,14.8", 1.1)
    if face.lined:
        plate.line("13,5 10,9 8.6,14|6,0.4 9,1.2 12,0.4", 0.65)


def ear(plate: Plate, x: float, y: float = 1) -> None:
    with plate.at(x, y, 0.9, -8):
        rim = "2.6,-4 -0.6,-6.6 -3.6,-4 -3,2 0,6.6 2.8,5"
        plate.flat(rim, SKIN)
        plate.line(rim, 1.2)
        plate.line("1.4,-2.6 -0.8,-4.2 -1.8,-1 0,3.4|1.8,-1 0.4,0.6 1.6,2.6", 0.75)


def hair(plate: Plate, outline: str, ink: str, first: str, last: str, strands: int, wave: float = 1.3) -> None:
    """A mass of hair, combed between two guide curves and rippling by `wave`."""
    plate.part(_rippled(spline(outline), wave), ink, outline=1)
    start, end = resample(curve(first), 48), resample(curve(last), 48)
    for index, share in enumerate(np.linspace(0, 1, strands)):
        strand = _rippled(start * (1 - share) + end * share, wave)
        # Each strand breaks at a different height, which reads as a sheen.
        gap = 14 + index * 7 % 17
        plate.line(strand[: gap + 2], 0.8)
        plate.line(strand[gap:], 1.15 if index % 2 else 0.8)


def moustache(plate: Plate, ink: str, near: str, far: str = "", width: float = 4) -> None:
    """Tapering wings along one or two curves that start under the nose."""
    for wing in filter(None, (near, far)):
        plate.part(band(wing, width * 0.6, width, width * 0.6, 0.3), ink, outline=0.65, cast=False)
        plate.line(wing, 0.55)


def beard(plate: Plate, outline: str, ink: str, first: str, last: str, strands: int) -> None:
    """A full beard on a three-quarter face, with the lower lip showing through."""
    hair(plate, outline, ink, first, last, strands, 0.9)
    plate.flat(oval(7, 16, 5.6, 3.8), SKIN)
    plate.flat("2.4,15! 7,14.6 11.4,15! 7,18", _LIPS)
    plate.line("1.6,15.2 7,15 12,15|4,19.4 7,19.9 10,19.2", 1)


def _skin(plate: Plate, outline: str, shadow: str) -> None:
    shade = [(shadow, _SKIN_IN_SHADE)]
    plate.part(outline, SKIN, 62, auto=0, tone=-0.2, gap=1.6, outline=1, dark=[shadow], patches=shade)


def _eye(plate: Plate, x: float, scale: float, face: Face, gaze: float) -> None:
    top = -2.05 + face.lids
    with plate.at(x, -4, scale):
        plate.flat(f"-4.6,0.3! -1,{top} 2,{top} 4.4,0.7! 0,1.9", WHITE)
        plate.flat(oval(gaze, (top + 1.7) / 2, 2, (1.7 - top) / 2), BLACK)
        plate.dot(gaze - 0.6, top / 2 + 0.5, 0.45, WHITE)
        plate.line(f"-5.6,0.6 -1.4,{top} 2,{top} 4.8,0.9", 1.6)
        plate.line("-4.2,1 0,2.1 4,1.2|-4.6,-2 -0.4,-4 4,-2.4", 0.55)


def _mouth(plate: Plate, x: float, y: float, left: float, right: float, smile: float) -> None:
    with plate.at(x, y):
        plate.flat(f"{1 - left},0! -1.4,-1.7 0,-1.2! 1.4,-1.7 {right - 0.6},0! 2,2.4 -2,2.4", _LIPS)
        plate.line(f"{-left},{-smile} -2.4,0 0,0.3 2.2,0 {right},{-smile * 0.8}", 1.05)
        plate.line("-2.8,4.4 0,4 2.4,4.4", 0.8)


def _rippled(points: Points, wave: float) -> Points:
    x, y = points.T
    # Hair lies flat where it leaves the hat.
    freedom = ((y + 16) / 16).clip(0, 1)
    return np.column_stack([x + wave * freedom * np.sin(y * 0.42 + x * 0.12), y])
