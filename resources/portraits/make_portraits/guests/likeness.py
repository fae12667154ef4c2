"""Put a guest's parts together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from resources.decks.kit.plate import Plate

from ..eyes import Eyes, Temper
from ..flesh import Skin, blush, ear, flesh, nose, posed
from ..medallion import sitting
from ..mood import Mood
from ..mouth import Mouth
from .features import Jaw, Nose
from .hairstyles import Hairstyle, Tint

Garment = Callable[[Plate, str], None]
Whiskers = Callable[[Plate, Mouth, Mood, Tint, Skin], None]


@dataclass(frozen=True)
class Likeness:
    ground: str
    skin: Skin
    jaw: Jaw
    nose: Nose
    hairstyle: Hairstyle
    tint: Tint
    dress: tuple[Garment, str]
    extras: Mapping[Garment, str] = field(default_factory=dict)
    whiskers: Whiskers | None = None
    lipstick: str | None = None
    """Whoever has lipstick also has lashes, fine brows and fuller lips."""
    iris: str = "#4a2c17"

    def draw(self, plate: Plate, mood: Mood, *, age: int, place: int) -> None:
        """`age` runs from 0 to 3. The `place` in the cast varies the pose and the temper."""
        tilt = mood.pick(2, 6, -3) - place % 3 * 2
        with sitting(plate, self.ground), plate.at(300 * (place % 2), flip=place % 2 == 1):
            if self.hairstyle.back:
                with posed(plate, tilt):
                    self.hairstyle.back(plate, self.tint)
            neck = "124,200! 192,170! 191,214 200,236! 190,290! 120,290! 116,242! 124,230"
            flesh(plate, self.skin, neck, ["110,200! 210,160! 198,210 164,240 110,240!"])
            self.dress[0](plate, self.dress[1])
            with posed(plate, tilt):
                self._face(plate, mood, age, place)
                self.hairstyle.front(plate, self.tint)
                if self.hairstyle.shows_ear:
                    ear(plate, self.skin, 201, 152, 0.82 if self.lipstick else 0.95)
                for garment, ink in self.extras.items():
                    garment(plate, ink)

    def _face(self, plate: Plate, mood: Mood, age: int, place: int) -> None:
        skin, is_fine = self.skin, self.lipstick is not None
        outline = f"103,78 96,112 97,132 {self.jaw.outline} 203,158 205,96 186,60 150,50 120,57"
        flesh(plate, skin, outline, [f"176,50! 188,92 190,130 {self.jaw.shade} 220,240! 220,50!"])
        if is_fine or place % 3 == 0:
            blush(plate, skin, 171, 162, 14, 9)
        eyes = Eyes(
            114,
            166,
            135,
            self.iris,
            size=1.05 - 0.035 * age,
            opening=6.8 - 0.35 * age,
            slant=2 * age - 3 + place % 3,
            far=0.85,
            gaze=1.8,
            aged=age >= 2,
            lashes=is_fine,
            temper=list(Temper)[place % 3],
            laughs=place % 4 == 2,
        )
        eyes.draw(plate, skin, mood)
        brow = min(self.tint.ink, self.tint.strand, key=lambda ink: sum(bytes.fromhex(ink[1:])))
        if is_fine:
            eyes.brows(plate, mood, "-14,-16 -3,-20 9,-20 20,-13", 4, 4.6, 3.6, 0.8, ink=brow)
        else:
            eyes.brows(plate, mood, "-16,-14 -3,-18 10,-18 21,-12", 6, 7, 6, 1.5, ink=brow, bushy=age == 3)
        nose(plate, skin, *self.nose)
        lips = (4.8 - 0.5 * age, 7.2 - 0.4 * age) if is_fine else (3.2 - 0.4 * age, 5.6)
        mouth = Mouth(137, 195, 18 + place % 2 * 2, 24, *lips, grin=14, smirk=place % 3 * 1.4, paint=self.lipstick)
        mouth.draw(plate, skin, mood)
        if age >= 2 or mood is Mood.GLAD:
            plate.line("154,168 167,177 172,192|114,172 109,180 109,190", 1.3)
        if age == 3:
            plate.line("112,100 136,96 168,100|183,166 178,182 178,198", 1.1)
        if self.whiskers:
            self.whiskers(plate, mouth, mood, self.tint, skin)
