"""What faces are made of. A head is about 50 high round its origin, with the eyes near y = -3 and the chin near 25."""

from dataclasses import dataclass, replace

import numpy as np

from resources.decks.kit.clipping import overlap
from resources.decks.kit.geometry import band, curve, oval, resample
from resources.decks.kit.inks import BLACK, SKIN, WHITE
from resources.decks.kit.plate import Plate

BROWN_IRIS = "#5b3519"
BLUE_IRIS = "#3f74ad"
HAZEL_IRIS = "#6c7433"

_CUPIDS_BOW = (0, 0.5, 1, 0.7, 1, 0.5, 0)


@dataclass(frozen=True)
class Complexion:
    light: str
    shade: str
    blush: str
    lips: str


PALE = Complexion("#fae6d0", "#efcaa9", "#f9dcc6", "#cf6654")
FRESH = Complexion(SKIN, "#eabf9a", "#f5d0b4", "#cc5a48")
RUDDY = Complexion("#f5d0ae", "#e3ac86", "#f2c1a1", "#c4624c")
OLIVE = Complexion("#f2d6b2", "#dfb98e", "#f0cca8", "#bb6450")
TAWNY = Complexion("#e9c094", "#d2a070", "#e6b688", "#a84c3a")


@dataclass(frozen=True)
class Eye:
    """An eye's shape has its outer corner on the left."""

    reach: float  # half its width
    upper: float  # how far each lid opens
    lower: float
    iris: str = BROWN_IRIS
    gaze: float = 1  # towards the way the head faces
    lift: float = 0.4  # how far it looks up
    crease: float = 1.5  # the depth of the upper lid; 0 when the brow hides it
    slant: float = 0  # degrees that the outer corner rises


def skin(plate: Plate, outline: str, tint: Complexion, shadow: str, hollows: str = "", blush: str = "") -> None:
    """Draw the face, hatched in its `shadow`.

    `hollows` and `blush` are shapes, separated by "|", that are only tinted.
    """
    patches = [(shape, tint.blush) for shape in blush.split("|") if shape]
    patches += [(shape, tint.shade) for shape in (shadow, *hollows.split("|")) if shape]
    plate.part(outline, tint.light, 62, auto=0, tone=-0.2, gap=1.5, outline=1, dark=[shadow], patches=patches)


def match_hands(plate: Plate, tint: Complexion) -> None:
    """Give the bare skin drawn so far, which the kit prints in one ink, the complexion of the face."""
    plate.marks[:] = [replace(mark, fill=tint.light) if mark.fill == SKIN else mark for mark in plate.marks]


def neck(plate: Plate, tint: Complexion, girth: float = 1) -> None:
    """Draw a neck that lies on the collar, shaded by the jaw."""
    outline, shadow = "-12,4! 8,12! 7.6,24 9,30! -1,34 -14,28! -12,18", "-14,6 10,16 9,28 0,27.6 -13,17"
    with plate.at(stretch=girth):
        shade = [(shadow, tint.shade)]
        plate.part(outline, tint.light, 25, auto=0, tone=-0.16, gap=1.6, outline=0.95, dark=[shadow], patches=shade)


def eye(plate: Plate, x: float, y: float, shape: Eye, far: float = 0) -> None:
    """Draw the near eye, or the far one narrowed to `far` of its width."""
    reach, upper, lower = shape.reach, shape.upper, shape.lower
    lid = f"{-reach * 0.4},{-upper * 0.92} {reach * 0.35},{-upper}"
    opening = f"{-reach},0! {lid} {reach},0.5! {-reach * 0.1},{lower}"
    gaze = -shape.gaze if far else shape.gaze
    with plate.at(x, y, flip=bool(far), stretch=far or 1), plate.at(angle=shape.slant):
        plate.flat(opening, WHITE)
        for radius, ink in ((2.25, BLACK), (1.85, shape.iris), (1.1, BLACK)):
            plate.flat(overlap(opening, oval(gaze, -shape.lift, radius / (far or 1) ** 0.5, radius)), ink)
        plate.dot(gaze + (0.8 if far else -0.7), max(-shape.lift - 0.5, 1 - upper), 0.42, WHITE)
        plate.line(f"{-reach - 1.2},0.4 {lid} {reach + 0.3},0.7", 1.35)
        plate.line(f"{-reach},0.2 {-reach * 0.1},{lower + 0.15} {reach},0.7", 0.5)
        if shape.crease:
            top = -upper - shape.crease
            plate.line(f"{-reach - 0.4},{top * 0.42} {-reach * 0.1},{top} {reach},{top * 0.45}", 0.55)


def profile_eye(plate: Plate, x: float, y: float, shape: Eye) -> None:
    reach, upper, lower = shape.reach, shape.upper, shape.lower
    opening = f"{-reach},0.3! 0,{-upper * 0.85} {reach - 0.6},{-upper}! {reach},0 {reach - 0.8},{lower}! 0,{lower}"
    with plate.at(x, y, angle=shape.slant):
        plate.flat(opening, WHITE)
        for radius, ink in ((2.4, BLACK), (1.9, shape.iris), (1.2, BLACK)):
            plate.flat(overlap(opening, oval(reach - 1.6, -shape.lift, radius * 0.7, radius)), ink)
        plate.line(f"{-reach - 1.4},0.7 0,{-upper * 0.85} {reach + 1},{-upper * 0.9}", 1.4)
        plate.line(f"{-reach},0.5 0,{lower} {reach},{lower + 0.2}", 0.55)
        if shape.crease:
            top = -upper - shape.crease
            plate.line(f"{-reach},{top * 0.45} 0,{top} {reach},{top + 0.2}", 0.55)


def brows(plate: Plate, paths: str, weight: float, ink: str = BLACK) -> None:
    """Each of the `paths`, separated by "|", runs outwards from the nose."""
    for path in paths.split("|"):
        plate.flat(band(path, weight * 0.7, weight, weight * 0.8, 0.2), ink)
        plate.line(path, weight * 0.4)


def nose(plate: Plate, tint: Complexion, ridge: str, wing: str, nostril: str) -> None:
    """Draw a nose seen from three quarters, hiding what lies behind its `ridge`; the ridge runs down and the `wing`
    runs up."""
    plate.flat(np.vstack([curve(ridge), curve(wing)[:1]]), tint.light)
    plate.line(ridge, 1.05)
    plate.line(wing, 0.8)
    plate.line(nostril, 1.3)


def mouth(
    plate: Plate, tint: Complexion, parting: str, upper: float, lower: float, teeth: float = 0, middle: float = 0.6
) -> None:
    """Draw lips of the given fullness, open by `teeth`. The bow of the upper one is `middle` of the way along."""
    line = resample(curve(parting), 31)
    share = np.interp(np.linspace(0, 1, len(line)), (0, middle, 1), (0, 0.5, 1))
    down = np.array([0, 1])
    bow = np.interp(share, (0.04, 0.22, 0.4, 0.5, 0.6, 0.78, 0.96), _CUPIDS_BOW)[:, None] * down
    swell = np.sin(np.pi * ((share - 0.08) / 0.84).clip(0, 1)).clip(0)[:, None] ** 0.7 * down
    plate.flat(np.vstack([line - bow * upper, (line + swell * (lower + teeth))[::-1]]), tint.lips)
    if teeth:
        plate.flat(np.vstack([line, (line + swell * teeth)[::-1]]), WHITE)
        plate.line(line + swell * teeth, 0.65)
    plate.line(line, 1)
    plate.line((line + swell * (lower + teeth + 1.2))[11:24], 0.7)


def ear(plate: Plate, tint: Complexion, x: float, y: float, scale: float = 0.9) -> None:
    with plate.at(x, y, scale, -8):
        rim = "2.6,-4 -0.6,-6.6 -3.6,-4 -3,2 0,6.6 2.8,5"
        plate.flat(rim, tint.light)
        plate.flat(oval(0.3, -0.4, 2, 3.4), tint.shade)
        plate.line(rim, 1.1)
        plate.line("1.4,-2.6 -0.8,-4.2 -1.8,-1 0,3.4|1.8,-1 0.4,0.6 1.6,2.6", 0.7)
