"""The arms on the 4 of coins: Piacenza's Palazzo Gotico, brick above a marble arcade, beside the Po."""

from resources.decks.kit.geometry import box
from resources.decks.kit.inks import BLACK, BLUE, RED, WHITE
from resources.decks.kit.plate import Plate


def emblem(plate: Plate, x: float, y: float) -> None:
    """Draw the emblem, about 64 wide and 80 high."""
    with plate.at(x, y, weight=0.8):
        for across, top in ((-26, -28), (0, -33), (26, -28)):
            plate.part(box(across - 4, top, across + 4, -14), RED, outline=1, cast=False)
            plate.part(f"{across - 5.5},{top}! {across},{top - 7}! {across + 5.5},{top}!", BLUE, outline=1, cast=False)
            _arch(plate, across, top + 8, 1.6, 5.5, BLACK)
        for across in (-18, -10, 10, 18):  # The merlons have swallow tails.
            merlon = f"{across - 2.6},-22! {across},-19! {across + 2.6},-22! {across + 2.6},-14! {across - 2.6},-14!"
            plate.part(merlon, RED, outline=0.9, cast=False)
        plate.part(box(-30, -15, 30, 3), RED, outline=1.1, cast=False)
        plate.part(box(-30, 3, 30, 22), WHITE, outline=1.1, cast=False)
        for across in range(-24, 25, 12):
            _arch(plate, across, 22, 4.2, 15, BLACK)
        for across in range(-25, 26, 10):
            _arch(plate, across, -1, 3, 10, WHITE)
            plate.line(f"{across},-9 {across},-5 {across},0", 1)
        for reach, depth in ((27, 27), (21, 33), (11, 39)):
            wave = (
                f"{-reach},{depth} {-reach / 2},{depth - 1.5} 0,{depth + 1} {reach / 2},{depth - 1.5} {reach},{depth}"
            )
            plate.line(wave, 4.4, BLUE)


def _arch(plate: Plate, x: float, foot: float, half: float, height: float, ink: str) -> None:
    spring = foot - height * 0.6
    plate.flat(
        f"{x - half},{foot}! {x - half},{spring} {x},{foot - height}! {x + half},{spring} {x + half},{foot}!", ink
    )
