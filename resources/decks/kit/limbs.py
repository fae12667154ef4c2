"""Arms and legs, fleshed out from a string of joints such as "hip knee ankle"."""

from collections.abc import Sequence

import numpy as np

from .costume import cloth
from .geometry import Points, band
from .inks import WHITE
from .plate import Plate

# Rows of (place, front, back): place 1.5 is midway between joints 1 and 2, and the others are distances from the bone.
Profile = Sequence[tuple[float, float, float]]

_ARM: Profile = ((0, 13, 13), (0.45, 13.5, 13.5), (1, 10.5, 11.5), (1.45, 11, 11), (2, 7, 7))
_LEG: Profile = (
    (0, 19, 19),
    (0.4, 18, 16),
    (0.8, 12.5, 11.5),
    (0.99, 11.5, 9.5),
    (1.13, 9.5, 11),
    (1.35, 11, 15.5),
    (1.6, 8.4, 11),
    (1.86, 6.4, 6.6),
    (2.06, 7, 7),
)
_SEATED_LEG: Profile = ((0, 19, 24), (0.45, 18, 19), (0.85, 14, 13), (1, 13, 10), (1.3, 11, 13), (1.6, 8, 10))


class Limb:
    """A limb is a chain of bones. Its front is on the right when it hangs down, or on the left if `flip`."""

    def __init__(self, joints: str, flip: bool = False) -> None:
        self.joints = np.array([[float(value) for value in joint.split(",")] for joint in joints.split()])
        self.flip = flip
        self._bones = np.diff(self.joints, axis=0)
        self._fronts = self._bones[:, ::-1] * (1, -1) / np.hypot(*self._bones.T)[:, None] * (-1 if flip else 1)

    def point(self, place: float, forward: float = 0) -> Points:
        """Return the spot at `place` along the chain, moved towards the front."""
        bone = self._bone(place)
        front = self._fronts[bone]
        if place == bone and bone > 0:
            front = front + self._fronts[bone - 1]
            front = front / np.hypot(*front)
            if forward * self.crook(bone) > 0:
                front = front / max(0.55, float(front @ self._fronts[bone]))
        return np.asarray(self.joints[bone] + self._bones[bone] * (place - bone) + front * forward)

    def path(self, *stops: tuple[float, float]) -> str:
        """Return a spline through (place, forward) stops."""
        return " ".join("{:.2f},{:.2f}".format(*self.point(*stop)) for stop in stops)

    def sides(self, profile: Profile, girth: float = 1) -> str:
        """Return a path down the front and up the back, open at the top so that it can be spliced into a body's
        outline."""
        front = [(place, reach * girth) for place, reach, _ in profile]
        back = [(place, -reach * girth) for place, _, reach in reversed(profile)]
        return f"{self.path(*front)}! {self.path(back[0])}! {self.path(*back[1:])}"

    def heading(self, place: float) -> float:
        """Return the direction of the bone at `place`, in degrees."""
        run, rise = self._bones[self._bone(place)]
        return float(np.degrees(np.arctan2(rise, run)))

    def crook(self, joint: int) -> int:
        """Return 1 if the joint closes towards the front, -1 if towards the back."""
        return 1 if self._bones[joint] @ self._fronts[joint - 1] > 0 else -1

    def _bone(self, place: float) -> int:
        return min(max(int(place), 0), len(self._bones) - 1)


def sleeve(plate: Plate, arm: Limb, ink: str, girth: float = 1) -> None:
    """Draw an arm from shoulder to wrist, creased in the crook of the elbow."""
    inner = arm.crook(1) * girth
    creases = [
        arm.path((1, 10 * inner), (0.95, 2 * inner), (0.97, -5 * inner)),
        arm.path((1, 10 * inner), (1.17, 2 * inner), (1.2, -5 * inner)),
        arm.path((0.72, 10 * inner), (0.7, 3 * inner), (0.58, -5 * inner)),
        arm.path((1.62, -9 * inner), (1.56, -2 * inner), (1.42, 5 * inner)),
    ]
    outline = f"{arm.sides(_ARM, girth)} {arm.path((-0.22, 0))}"
    plate.part(outline, ink, arm.heading(1) + 70, gap=2.4, tone=0.05, dark=[band(creases[0], 7, 2)])
    plate.line("|".join(creases), 1.3)


def cuff(plate: Plate, arm: Limb, ink: str = WHITE, girth: float = 1) -> None:
    """Draw a turned-back, pointed cuff; drawn after the hand, it hides the join."""
    x, y = arm.point(2)
    with plate.at(x, y, girth, arm.heading(2)):
        edge = "1,-7.6! 2.4,0 1,7.6! -12,11! -8.5,6! -13,3.5! -9,0! -13,-3.5! -8.5,-6! -12,-11!"
        plate.part(edge, ink, 0, gap=2, outline=1, tone=-0.1)
        plate.line("-2.5,-8 -1.2,0 -2.5,8", 0.9)


def ring(plate: Plate, limb: Limb, place: float, half_width: float, depth: float, ink: str) -> None:
    """Draw a rolled band round a limb: a garter, or the top of a boot."""
    x, y = limb.point(place)
    with plate.at(x, y, angle=limb.heading(place) - 90):
        roll = band(f"{-half_width},-1 0,1.5 {half_width},-1", depth * 0.8, depth, depth, depth * 0.8)
        plate.part(roll, ink, 80, gap=2.1, outline=1.1)


def leg(plate: Plate, bones: Limb, ink: str, tone: float = 0, girth: float = 1) -> None:
    """Draw a leg in hose from hip to ankle, with kneecap and calf."""
    calf = bones.path((1.14, -3), (1.36, -6), (1.66, -2))
    hollow = bones.path((0.98, -6), (1.08, -1), (1.1, 6))
    shadows = [band(calf, 0, 3, 0), band(hollow, 1, 3.5, 0)]
    plate.part(bones.sides(_LEG, girth) + "!", ink, 15, gap=2.3, tone=tone, dark=shadows)
    plate.line(bones.path((0.9, -1), (1.01, -2), (1.08, 2), (1.06, 7)), 1)


def shoe(plate: Plate, bones: Limb, ink: str, rosette: str, angle: float = 0) -> None:
    """Draw a heeled shoe from the side; its sole is 20 below the ankle."""
    x, y = bones.point(2)
    with plate.at(x, y, angle=angle, flip=bones.flip):
        plate.flat("-10,16! 1,16! 0,21.5! -9.5,21.5!")
        plate.part("-8,-1! 0,3 7,-3! 12,5 22,11 32,14 37,19! 22,20.5 10,19 2,16.5 -10,16! -10.5,8", ink, 65, gap=2.1)
        plate.line("1,16.5 11,19.6 23,21 37,19.4", 2)
        plate.line("0,3 3,9 2,16|18,9 17,13 18,17", 0.8)
        _rosette(plate, 10, 4, rosette)


def turned_shoe(plate: Plate, bones: Limb, ink: str, rosette: str, angle: float = 0) -> None:
    """Draw a shoe pointing half towards us; its toe is 27 below the ankle."""
    x, y = bones.point(2)
    with plate.at(x, y, angle=angle, flip=bones.flip):
        plate.flat("-9.5,12! -1,16! -2,21! -9,18.5!")
        plate.part("-7.5,0! -2,3 3,-1 7.5,-1! 10,7 17,16 22,27! 10,26 1,21 -4,16 -9.5,13! -9.5,6", ink, 30, gap=2.1)
        plate.line("-5,15.5 1,21.6 10,26.4 22,27.4", 2)
        plate.line("4,19 8,15.5 14,14", 0.8)
        _rosette(plate, 4, 7, rosette)


def riding_boot(plate: Plate, bones: Limb, ink: str, top: str, metal: str) -> None:
    """Draw a spurred boot in its stirrup, over the lower part of a leg."""
    x, y = bones.point(2)
    with plate.at(x, y, angle=bones.heading(2) - 90, flip=bones.flip):
        boot = "-13,-34! 11,-34! 8,-16 7.5,-4 13,4 23,9 30,14! 18,16 7,14 1,12! 0,15! -9,15! -9.5,6 -7.5,-4 -11,-20"
        plate.part(boot, ink, 10, gap=2.2)
        plate.line("7,-8 2,-6 -4,-8|8,-3 3,-1 -2,-2", 0.9)
        plate.line("0,12 8,14.6 19,16.4 30,14.4|-9,15 0,15", 2)
        plate.part(band("10,-1 14,8 13,18", 3, 3, 5), metal, outline=0.9)
        plate.part("-7,3! -15,3! -16,-1! -18,3! -22,4! -18,5.5! -16,9! -15,5.5! -7,6!", metal, outline=0.7)
        plate.part("-15,-39! 0,-37 13,-39! 13,-28! 0,-25 -15,-28!", top, 85, gap=2.1)


def _rosette(plate: Plate, x: float, y: float, ink: str) -> None:
    with plate.at(x, y):
        plate.part("0,-2.4! 3.5,-3.5 2.4,0! 3.5,3.5 0,2.4! -3.5,3.5 -2.4,0! -3.5,-3.5", ink, outline=0.7, cast=False)
        plate.dot(0, 0, 1)


def seated_leg(plate: Plate, bones: Limb, ink: str) -> None:
    """Draw a rider's leg, from the seat in the saddle down to the top of the boot."""
    outline = f"{bones.sides(_SEATED_LEG)} {bones.path((-0.3, -12))} {bones.path((-0.3, 8))}"
    cloth(plate, outline, ink, bones.path((0.1, -12), (0.45, -8), (0.8, -9)), hatch=140, depth=3)
    plate.line(bones.path((1, -10), (0.96, -3), (0.88, 3)) + "|" + bones.path((1, -10), (1.1, -3), (1.12, 4)), 1.2)
