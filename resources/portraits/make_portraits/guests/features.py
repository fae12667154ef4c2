"""Jaws, noses and whiskers."""

from dataclasses import dataclass

from resources.decks.kit.geometry import oval
from resources.decks.kit.plate import Plate

from ..dress import hair
from ..flesh import Skin
from ..mood import Mood
from ..mouth import Mouth
from .hairstyles import Tint


@dataclass(frozen=True)
class Jaw:
    outline: str
    """The outline runs from the left cheek round the chin to the ear."""
    shade: str


FINE = Jaw("97,150 103,178 116,206 129,221 143,224 166,214 190,191", "190,158 180,186 164,210 140,226!")
ROUND = Jaw("93,156 97,184 110,210 127,224 146,227 172,218 194,194", "192,161 184,190 166,213 140,229!")
SQUARE = Jaw("93,152 96,182 102,212 116,229 146,231 176,223 196,202", "189,154 178,180 180,206 150,232!")
NARROW = Jaw("94,150 101,180 109,212 120,234 139,236 162,223 189,194", "188,152 172,174 171,202 146,238!")

Nose = tuple[str, str, str]
"""A nose has a contour, nostrils and a shadow."""
SNUB: Nose = (
    "133,134 131,149 123,162 126,170 133,173|147,162 151,167 148,171",
    "135,172 140,169.5 146,171",
    "140,140 142,155 149,165 146,173 133,175 126,170 138,164",
)
STRAIGHT: Nose = (
    "131,127 126,147 119,167 123,175 131,177|145,164 149,170 146,175",
    "131,176 137,173 144,175",
    "138,132 139,152 147,167 144,177 130,180 121,174 135,167",
)
HOOKED: Nose = (
    "131,125 120,141 113,160 113,174 121,178 129,177|142,162 148,169 144,175",
    "128,176 135,172 143,174",
    "138,130 136,150 146,166 142,176 124,181 115,175 130,166 131,148",
)
BROAD: Nose = (
    "130,130 127,146 117,159 116,170 124,176 132,177|147,159 154,167 150,175",
    "131,175 139,171 148,175",
    "139,134 141,150 151,163 149,176 124,179 118,172 135,165",
)


def moustache(plate: Plate, mouth: Mouth, mood: Mood, tint: Tint, skin: Skin) -> None:
    hair(
        plate,
        mouth.carry("133,181! 147,180 159,186 165,195! 149,192 134,190! 121,192 109,195! 114,185", mood),
        tint.ink,
    )
    plate.line(mouth.carry("138,184 148,185 158,190", mood, False), 1, tint.strand)


def handlebar(plate: Plate, mouth: Mouth, mood: Mood, tint: Tint, skin: Skin) -> None:
    outline = (
        "133,181! 146,179 160,185 172,183 178,172! 178,190 160,196 134,190! 114,196 98,190 97,174! 104,184 120,180"
    )
    hair(plate, mouth.carry(outline, mood), tint.ink)
    plate.line(mouth.carry("138,185 156,190 172,188", mood, False), 1, tint.strand)


def beard(plate: Plate, mouth: Mouth, mood: Mood, tint: Tint, skin: Skin) -> None:
    outline = "93,160! 104,182 132,184 166,182 186,164 190,140! 199,146! 203,176 192,210 166,234 132,243 106,228 95,194"
    hair(plate, outline, tint.ink)
    plate.fan("100,186 104,210 114,230", "194,170 186,200 168,226", 12, 1.1, tint.strand)
    plate.flat(oval(138, mood.pick(198, 200, 199), mood.pick(24, 29, 24), mood.pick(11, 17, 12)), skin.light)
    mouth.draw(plate, skin, mood)
    moustache(plate, mouth, mood, tint, skin)


def chin_tuft(plate: Plate, mouth: Mouth, mood: Mood, tint: Tint, skin: Skin) -> None:
    hair(plate, "118,219! 135,217 154,217! 149,234 133,243! 121,234", tint.ink)
    plate.fan("123,221 125,230 130,238", "149,220 145,230 137,238", 5, 1, tint.strand)
