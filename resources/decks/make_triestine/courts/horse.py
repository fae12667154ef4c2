"""A horse's head and neck, facing right, with the poll at the origin."""

from dataclasses import dataclass

from resources.decks.kit.costume import plume
from resources.decks.kit.geometry import along, band, oval
from resources.decks.kit.inks import BLACK, WHITE, YELLOW
from resources.decks.kit.plate import Plate

from .inks import CHESTNUT, SABLE, SILVER
from .robes import bead, galloon, rosette, tooth


@dataclass(frozen=True)
class Coat:
    ink: str
    shade: str
    mane: str
    blaze: bool = False


BAY = Coat("#b9784a", "#925632", SABLE, blaze=True)
SORREL = Coat("#cf9058", "#ab693a", "#f1dfb4", blaze=True)
DUN = Coat("#c9a071", "#a17749", SABLE)
DAPPLE = Coat("#eeeae2", "#bfbcbc", "#8a8580")

_CREST = "-3,-1 -20,-4 -40,6 -55,30 -63,66 -66,118"
_HEAD = (
    "-3,4 5,-2 16,-4.6 29,-5 48,-1.4 68,1.4 82,3 91,8 95,17 93.6,25 89,27.6! 89,32 84,35.4 78,36.4 71,33"
    " 59,34 49,37.6! 39,45.6 25,48.6 12,43 3,31 -3,16"
)
_HOLLOWS = (
    "30,23! 54,18 70,20 76,28! 72,40! 48,44! 48,32 42,25",
    "-6,14! 6,22 13,36 26,42 40,39 47,31! 50,50! 0,52!",
    "20,8 28,3 37,6 42,13! 31,16",
    "79,0! 77,12 80,24 76,40! 100,40! 100,0!",
)


def horse(plate: Plate, coat: Coat, harness: str, bow: float, plumes: tuple[str, ...] = ()) -> None:
    """Draw a horse. `bow` is the angle of the face below the horizontal."""
    _neck(plate, coat, harness)
    for index, ink in enumerate(plumes):
        lean = index * 12 - 22
        plume(plate, f"-3,2 {lean * 0.3 - 2},-18 {lean * 0.8},-38 {lean - 6},{-47 - index * 4}", 17, ink)
    with plate.at(angle=bow):
        _head(plate, coat)
        _bridle(plate, harness)


def _neck(plate: Plate, coat: Coat, harness: str) -> None:
    shadows = ("-34,22! -33,52 -24,78 -16,104 -16,130! 20,130! 0,20!", "-44,34! -43,64 -35,94! -40,84 -46,60")
    outline = f"{_CREST} -66,128! 4,128! 0,104 -10,78 -14,50 -6,26"
    plate.part(outline, coat.ink, outline=1.5, patches=[(shadow, coat.shade) for shadow in shadows])
    plate.line("-30,52 -25,74 -17,96", 0.9)
    galloon(plate, "-65,92 -36,104 1,106", 11, harness, tooth, YELLOW, YELLOW)
    locks = "-66,104! -62,84! -54,88! -55,64! -46,70! -47,45! -38,52! -37,28! -29,35! -26,15! -18,22! -13,9! -4,10!"
    plate.part(f"0,-3! -20,-8 -43,2 -60,27 -70,62 -75,98! -70,90! {locks}", coat.mane)
    for x, y, heading in along(_CREST, 24)[:-5]:
        with plate.at(x, y, angle=heading - 180):
            plate.line("4,-2 -5,-0.6 -12,4 -17,11", 0.9)


def _head(plate: Plate, coat: Coat) -> None:
    plate.part("2,2! -5,-8 -8,-19 -6,-25! 3,-18 10,-8 12,0!", coat.shade)
    patches = [(hollow, coat.shade) for hollow in _HOLLOWS]
    if coat.blaze:
        patches.append(("18,-8! 26,0.6 38,1 56,3.4 76,6.4 86,5! 86,-8!", WHITE))
    plate.part(_HEAD, coat.ink, outline=1.5, patches=patches)
    plate.line("49,37.6 49,31 44,24.6|33,20.6 44,19 56,16|90,27.6 82,26.4 73,26.6", 1.3)
    plate.line("21,5 28,2 37,4.6|43,9 54,9.6 70,12|53,30 62,28.6 70,29.6|20,36 28,39 38,36", 0.75)
    plate.flat("81,12! 85,10.4 89.4,13 90,18 87,19.4 85.6,15.4")
    plate.line("78,12 83,7.6 89.6,9.6 92.4,16", 0.9)
    with plate.at(30, 10, angle=-8):
        plate.part("-6.6,0! -2,-3.8 3.4,-3.2 7.4,1.6! 1,3.8 -3.6,2.8", SILVER, outline=0.9)
        plate.dot(0.8, 0, 3.7, CHESTNUT)
        plate.dot(1, 0, 2.7, BLACK)
        plate.dot(-0.4, -1, 1, WHITE)
        plate.line("-8.4,0.6 -2,-3.8 3.6,-3.2 8.6,2.4", 1.9)
    plate.part("-1,2! 6,-6 18,-9 30,-7 38,-9! 31,-2.6! 24,-2! 28,2! 17,2 8,6", coat.mane, outline=1)
    plate.line("5,-2 17,-6 30,-5|7,2 15,-1.6 23,-0.6", 0.7)
    plate.part("0,15! -9,8 -16,-3 -19,-14! -7,-10 3,-2 8,6!", coat.ink)
    plate.flat("2,8! -7,1 -15,-10! -5,-5 2,2", SABLE)


def _bridle(plate: Plate, ink: str) -> None:
    for strap in ("8,20 8,32 13,43", "8,20 12,8 14,-4", "62,0 63,16 61,34"):
        plate.part(band(strap, 4.2, 4.2), ink, outline=0.9)
    galloon(plate, "-3,16 10,21 36,27 70,25", 5, ink, bead, YELLOW)
    rosette(plate, 8, 20, 7.5, YELLOW, ink, 8)
    plate.part(oval(73, 26, 5), YELLOW, outline=1)
    plate.dot(73, 26, 2.2)
