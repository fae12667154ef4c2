"""What a court stands on, in its suit's colour."""

from resources.decks.kit.geometry import box
from resources.decks.kit.plate import Plate


def strip(plate: Plate, ink: str) -> None:
    plate.part(box(28, 450, 272, 474), ink, cast=False)
    for x in range(32, 272, 4):
        plate.line(f"{x},451 {x},473", 0.9)


def slab(plate: Plate, ink: str) -> None:
    plate.part("16,442! 262,442! 284,474! 38,474!", ink, cast=False)
    for x in range(26, 240, 47):
        plate.part(f"{x},447! {x + 40},447! {x + 55},469! {x + 15},469!", ink, outline=0.9, cast=False)
        plate.fan(f"{x + 5},451 {x + 42},451", f"{x + 14},465.5 {x + 51},465.5", 5, 1.1)
