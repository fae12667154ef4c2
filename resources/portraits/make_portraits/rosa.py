"""Rosa, in her fifties: a red headscarf knotted at the side, and corals."""

from resources.decks.kit.geometry import along, oval
from resources.decks.kit.inks import GREEN, PAPER, RED, YELLOW
from resources.decks.kit.plate import Plate

from .dress import cloth, hair
from .eyes import Eyes, Temper
from .flesh import RUDDY, blush, ear, flesh, nose, posed
from .medallion import sitting
from .mood import Mood
from .mouth import Mouth

_HAIR = "#3a2a25"
_EYES = Eyes(
    116, 168, 135, "#55622e", 1, 5.8, slant=1, far=0.87, gaze=1.5, aged=True, lashes=True, temper=Temper.DISDAIN
)
_MOUTH = Mouth(138, 194, 20, 25, 3.6, 6, grin=15, paint="#b9484a")


def draw(plate: Plate, mood: Mood) -> None:
    with sitting(plate, "#f3e6bd"), plate.at(300, flip=True):
        _shoulders(plate)
        with posed(plate, mood.pick(-2, 4, -5)):
            _knot(plate)
            _face(plate, mood)
            _scarf(plate)


def _shoulders(plate: Plate) -> None:
    cloth(plate, "14,290! 48,256 114,236! 196,228! 250,248 285,290! 150,340!", GREEN)
    neck = "120,200! 193,170! 192,215 201,234! 184,270 150,294! 122,270 112,240! 120,230"
    flesh(plate, RUDDY, neck, ["110,200! 210,160! 198,212 164,242 110,240!"])
    for x, y, _ in along("119,240 132,258 154,263 180,252 194,230", 11):
        plate.part(oval(x, y, 4.8), "#e2432f", outline=1.3, cast=False)


def _knot(plate: Plate) -> None:
    cloth(plate, "212,168! 236,173 250,192 251,214! 230,205 217,190", RED, 40)
    cloth(plate, "208,172! 226,196 231,222 222,246! 205,222 202,196", RED, 80)
    plate.line("222,178 236,188 245,205|212,188 217,208 220,230", 1.4)


def _face(plate: Plate, mood: Mood) -> None:
    outline = "102,88 96,114 97,132 92,156 97,186 111,212 126,227 144,230 170,222 193,198 204,160 204,100 160,62"
    side = "188,90 191,130 192,160 184,188 168,212 138,231! 220,230! 220,90!"
    flesh(plate, RUDDY, outline, [side])
    blush(plate, RUDDY, 173, 164, 15, 11)
    blush(plate, RUDDY, 106, 163, 9, 10)
    _EYES.draw(plate, RUDDY, mood)
    _EYES.brows(plate, mood, "-15,-15 -3,-20 9,-20 20,-13", 5, 6, 4.6, 1, ink=_HAIR)
    nose(
        plate,
        RUDDY,
        "132,128 127,144 120,162 122,171 131,175|146,161 151,168 147,173",
        "132,174 138,171 145,173",
        "139,134 140,152 149,165 145,175 131,178 122,172 135,165",
    )
    _MOUTH.draw(plate, RUDDY, mood)
    folds = mood.pick(
        "154,168 165,178 170,192|117,171 112,179 111,190",
        "154,166 170,174 176,190|116,169 108,176 107,188",
        "154,168 164,182 167,200|117,171 113,183 113,198",
    )
    plate.line(folds, 1.4)
    plate.line("128,219 139,217 150,219", 1.1)


def _scarf(plate: Plate) -> None:
    hair(plate, "93,128! 92,86 140,60 204,90 206,150! 194,132 180,106 152,96 134,85! 116,96 102,108", _HAIR)
    plate.fan("138,84 164,94 186,106 198,134", "146,76 174,82 196,102 203,128", 3, 1.5, "#b5aca6")
    plate.line("130,83 112,91 98,110", 1.5, "#b5aca6")
    cloth(
        plate,
        "88,116! 83,84 102,50 146,35 194,45 224,80 229,128 216,172! 205,150 199,114 176,85 136,73 104,86",
        RED,
        20,
    )
    plate.line("96,78 134,60 182,72 210,110 215,158|150,44 194,62 218,98", 1.4)
    for path, count in (
        ("94,89 134,67 180,78 205,114 210,146", 11),
        ("106,60 140,50 184,63 213,98 222,130", 8),
        ("160,42 192,52 214,76", 4),
    ):
        for x, y, _ in along(path, count):
            plate.dot(x, y, 2.8, PAPER)
    cloth(plate, oval(215, 174, 12, 11), RED)
    ear(plate, RUDDY, 199, 155, 0.8)
    plate.part(oval(199, 175, 4.2), YELLOW, outline=1.3)
