"""The crown of the eagle and of the coat of arms."""

from resources.decks.kit.geometry import band, oval, symmetric
from resources.decks.kit.inks import BLUE, RED, WHITE, YELLOW
from resources.decks.kit.metalwork import boss
from resources.decks.kit.plate import Plate


def crown(plate: Plate, x: float, y: float, scale: float, angle: float = 0) -> None:
    """Draw a crown about 80 wide and 38 high, standing on (x, y)."""
    with plate.at(x, y, scale, angle):
        plate.part(symmetric("0,-26 20,-24 31,-18! 26,-4! 0,-4!"), RED, 90, gap=1.8, tone=0.2)
        points = symmetric("0,-32! 4,-19 10,-15 16,-19 20,-30! 22,-18 27,-15 32,-18 37,-25! 32,-13 28,-4! 0,-4!")
        plate.part(points, YELLOW, 90, gap=1.7, bend=0, tone=-0.08)
        for across, up in ((-37, -26), (-20, -31), (0, -33), (20, -31), (37, -26)):
            boss(plate, across, up, 3.5, WHITE)
        plate.part(band("-28,-5 0,-3 28,-5", 10, 10), YELLOW, 90, gap=1.7, bend=0, tone=-0.08)
        for across, ink in ((-20, RED), (-10, BLUE), (0, RED), (10, BLUE), (20, RED)):
            plate.part(oval(across, -3 - abs(across) / 16, 3.2, 2.5), ink, outline=0.8, cast=False)
