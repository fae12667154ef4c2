"""The swords from 2 to 7: curved blades nested into a pointed oval, round a straight one when the count is odd."""

import numpy as np

from resources.decks.kit.geometry import Points, box, oval, symmetric
from resources.decks.kit.inks import BLUE, GREY, RED, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from ..finials import bead, collar, melon
from ..frame import WAIST, frame
from ..pattern import MIDDLE
from .emblem import emblem
from .lozenge import diamond, lozenge

# Drawn about the middle of the card. The left blades are arcs round (_CENTRE, 0); 0 degrees is their leftmost point.
_CENTRE = 84
_OUTER_RADIUS = 194
_TIPS_AT = 106
_GAP = 5.5
_GUARD_SLOPE = 0.68
_BLADE_WIDTHS = {1: 33, 2: 24, 3: 18.5}
_CHASED = 23
"""This is half the angle of the yellow middle of a blade."""
_OTHER = {RED: BLUE, BLUE: RED}


def swords(plate: Plate, count: int) -> None:
    """Draw the swords. Even cards are the same both ways up. On odd ones the curved swords stand on their hilts."""
    each, odd = divmod(count, 2)
    with plate.at(MIDDLE, WAIST):
        if odd:
            _straight_blade(plate, 12 if count == 3 else 9)
        # The first bundle is on the right; the second is its mirror image, or on even cards its half turn.
        sides = [(0, True, RED), (0, False, BLUE)] if odd else [(0, True, BLUE), (180, True, BLUE)]
        for turn, flip, ink in sides:
            with plate.at(angle=turn, flip=flip):
                _blades(plate, each, _OTHER[ink])
        for turn, flip, ink in sides:
            with plate.at(angle=turn, flip=flip):
                _hilts(plate, each, ink, paired=bool(odd))
        if count == 3:
            _great_hilt(plate)
        elif odd:
            with plate.at(0, -178, 0.95):
                melon(plate, RED, BLUE)
        for turn in (180,) if count == 3 else (0, 180):
            with plate.at(angle=turn):
                _crossing(plate, count)
        if odd:
            bead(plate, 0, _guards_meet(each), 8, YELLOW)
        if count == 2:
            emblem(plate, 0, 0, 1.08)
        elif not odd:
            _star(plate)
    frame(plate, str(count))


def _arc(radius: float, start: float, end: float) -> Points:
    turn = np.radians(np.linspace(start, end, 60))
    return np.column_stack([_CENTRE - radius * np.cos(turn), -radius * np.sin(turn)])


def _strip(inner: float, outer: float, start: float, end: float) -> Points:
    return np.vstack([_arc(outer, start, end), _arc(inner, end, start)])


def _angle_at(radius: float, x: float) -> float:
    return float(np.degrees(np.arccos((_CENTRE - x) / radius)))


def _inner_radius(each: int) -> float:
    return _OUTER_RADIUS - each * _BLADE_WIDTHS[each] - (each - 1) * _GAP


def _blades(plate: Plate, each: int, first_ink: str) -> None:
    """Draw the blades from hilts at the lower right, round the left of the oval, to tips at the upper right."""
    width = _BLADE_WIDTHS[each]
    plate.flat(_strip(_inner_radius(each), _OUTER_RADIUS, -55, 55), WHITE)
    for index in range(each):
        outer = _OUTER_RADIUS - index * (width + _GAP)
        inner, middle = outer - width, outer - width / 2
        ink = _OTHER[first_ink] if index % 2 else first_ink
        crossing = _angle_at(middle, (_inner_radius(each) ** 2 - middle**2) / (4 * _CENTRE) + 12)
        tip = _angle_at(middle, _TIPS_AT - 2)
        cap = tip - np.degrees(10 / middle)
        hilt = _angle_at(middle, (_OUTER_RADIUS**2 - middle**2) / (4 * _CENTRE) - 8)
        _chased(plate, inner, outer, _angle_at(middle, -14), cap, 4)
        plate.part(_strip(inner, outer, cap, tip), ink, outline=1.3)
        for start, end, fill in ((_CHASED, crossing, ink), (-hilt, -_CHASED, _OTHER[ink])):
            plate.part(_strip(inner, outer, start, end), fill, outline=1.4)
            plate.line(_arc(inner + width * 0.2, start, end), 1.3)
            plate.line(_arc(outer - width * 0.22, start + 3, end - 3), 1.2, WHITE)
        _chased(plate, inner, outer, -_CHASED, _CHASED, 3 if each == 1 else 4)
        for end in (-_CHASED, _CHASED):
            plate.part(_strip(inner - 0.8, outer + 0.8, end - 1, end + 1), WHITE, outline=1.2)


def _chased(plate: Plate, inner: float, outer: float, start: float, end: float, count: int) -> None:
    """Draw a yellow length cut with half-black lozenges."""
    plate.part(_strip(inner, outer, start, end), YELLOW, outline=1.4)
    width, middle, step = outer - inner, (inner + outer) / 2, (end - start - 2) / count
    long, broad = middle * np.radians(step) * 0.44, width * 0.27
    for index in range(count):
        with plate.at(_CENTRE, 0, angle=start + 1 + step * (index + 0.5)), plate.at(-middle, 0):
            plate.part(diamond(broad, long), YELLOW, outline=1)
            plate.flat(f"0,{-long}! {broad},0! 0,{long}! {-broad * 0.3},0!")
            for side in (-1, 1) if index else ():
                plate.dot(side * width * 0.27 + 0.8, long / 0.88, width / 17)


def _corners(each: int) -> tuple[float, float, float]:
    """Return where the bundles cross: the lozenge's half width, and its outer and inner ends' distances from the
    middle."""
    inner = _inner_radius(each)
    half_width = (_OUTER_RADIUS**2 - inner**2) / (4 * _CENTRE)
    return half_width, (_OUTER_RADIUS**2 - _CENTRE**2) ** 0.5, (inner**2 - _CENTRE**2) ** 0.5


def _crossing(plate: Plate, count: int) -> None:
    half_width, far, near = _corners(count // 2)
    with plate.at(0, -(far + near) / 2 - 1):
        lozenge(plate, count, max(half_width, 38) + 3, max((far - near) / 2, 25) + 4)


def _guards_meet(each: int) -> float:
    """Return where the guards meet, just beyond the outer end of the lozenge."""
    _, far, near = _corners(each)
    return max(far, (far + near) / 2 + 25) + 11


def _hilts(plate: Plate, each: int, ink: str, *, paired: bool) -> None:
    """Draw the grips of a bundle, side by side on one leafy guard. `paired` guards meet in a point."""
    size = {1: 1.08, 2: 0.76, 3: 0.62}[each]
    reach = each * size * 20
    x = reach * 0.6 + 19
    with plate.at(x, _guards_meet(each) - x * _GUARD_SLOPE, angle=180 - np.degrees(np.arctan(_GUARD_SLOPE))):
        for index in range(each):
            with plate.at((index - (each - 1) / 2) * size * 39, -6, size**0.6, stretch=size**0.4 * 0.96):
                melon(plate, (RED, BLUE)[(index + (ink == RED)) % 2], WHITE)
        with plate.at(flip=True):
            _quillon(plate, reach + 30, ink)
        if paired:
            plate.part(box(0, -6, x * np.hypot(1, _GUARD_SLOPE), 5), ink, outline=1.3)
        else:
            _quillon(plate, reach + 30, ink)
        bead(plate, 0, -0.5, 5.4, YELLOW)


def _quillon(plate: Plate, reach: float, ink: str) -> None:
    """Draw one arm of a guard, opening into three leaves."""
    with plate.at(reach, 0):
        leaves = "-26,-6! -15,-9 -5,-18! -4,-10 -9,-5! -1,-5 7,-1! -1,4 -9,4! -4,7 -3,14! -14,9 -26,5!"
        plate.part(f"{-reach},-6! {leaves} {-reach},5!", ink, outline=1.3)
        plate.line("-30,-2 -17,-4 -8,-12|-30,0 0,-.6|-30,2 -16,4 -7,10", 1)


def _straight_blade(plate: Plate, half_width: float) -> None:
    blade = symmetric(f"0,-170! {half_width + 2},-170! {half_width - 2},205! 0,232!")
    plate.part(blade, WHITE, outline=1.5, patches=[("0,-180! 20,-180! 20,240! 0,240!", GREY)])
    plate.flat("-.8,-170! 1.6,-170! .6,228! -.4,228!")
    plate.fan("3.6,-170 2.4,200", f"{half_width - 0.6},-170 {half_width - 3.6},200", 3, 1)


def _great_hilt(plate: Plate) -> None:
    """Draw the whole hilt of the three's straight sword, lying over the crossing."""
    bead(plate, 0, -222, 10, RED)
    plate.part(symmetric("0,-211! 9,-211! 19,-192 19,-168 14,-144! 0,-144!"), YELLOW, outline=1.5)
    plate.line("-17,-194 -4,-200 8,-210|-20,-179 0,-188 15,-201|-18,-164 3,-174 19,-188", 3)
    plate.line("-13,-151 5,-160 20,-174|-2,-145 9,-151 16,-159", 3)
    plate.line("-19,-186 -2,-194 12,-205|-19,-171 2,-181 17,-194|-15,-157 4,-167 19,-181", 0.8)
    collar(plate, -211, 12, BLUE, 5)
    collar(plate, -158, 25, RED, 9)
    for _ in plate.both_sides():
        leaves = "0,-156! 26,-153 48,-156 64,-167! 66,-157 62,-150! 78,-149 93,-153! 88,-142 77,-137! 88,-131!"
        plate.part(leaves + " 72,-125 55,-127! 59,-118! 40,-124 22,-124 0,-116!", WHITE, 70, gap=2.2, tone=-0.2)
        plate.line("20,-141 46,-146 62,-160|20,-136 56,-140 84,-146|24,-131 52,-133 76,-133", 1.5)
    with plate.at(0, -134):
        lozenge(plate, 3, 33, 29)


def _star(plate: Plate) -> None:
    for index in plate.around(8):
        plate.part(symmetric("0,-19! 4.4,-11 0,-2!"), (RED, BLUE)[index % 2], outline=1)
    plate.part(oval(0, 0, 4.6), YELLOW, outline=1)
