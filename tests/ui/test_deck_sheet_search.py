from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tests.long_cases import long_except
from tests.ui.deck_sheets import (
    BACK,
    BLANK,
    JOKER,
    SECOND_JOKER,
    SMOOTH,
    Plan,
    beside,
    canvas,
    drawing,
    fault_in,
    in_columns,
    in_lines_of,
    in_rows,
)
from tressette_desktop.features.decks.montage.cells import Montage
from tressette_desktop.features.decks.montage.grid import Axis, Grid
from tressette_desktop.features.decks.montage.search import find_grid

pytestmark = pytest.mark.usefixtures("qapp")
FELT = "#1d5c36"
PLANS = {
    "48 and a back, transparent": Plan([*in_rows(12), [None, BACK]], "panel", corner=0, ground="transparent"),
    "52, French": Plan(in_rows(13), "indexed", (86, 120), ground=FELT, gaps=(5, 5), margins=(5, 5, 5, 5)),
    "54 in nine columns": Plan(in_lines_of(9, 13, after=[JOKER, SECOND_JOKER]), "clear", gaps=(4, 4), ground="black"),
    "a column of backs first": Plan(beside(in_rows(), [BACK] * 4, first=True), "outlined", gaps=(6, 6)),
    "jokers, a blank and a back": Plan([*in_rows(), [JOKER, BLANK, BACK, SECOND_JOKER]], ground=FELT, gaps=(3, 3)),
    "the back first": Plan(in_lines_of(7, before=[BACK]), ground="#808080", gaps=(4, 4)),
    "4 by 13": Plan(in_columns(13), "flat", (40, 64), corner=0),
    "8 by 5, uneven": Plan(in_lines_of(8), "clear", ground="#c03030", gaps=(3, 14), margins=(70, 9, 20, 100)),
    "5 by 8 under a title": Plan(in_lines_of(5), ground=FELT, margins=(0, 110, 0, 0), caption="top"),
    "20 by 2 and a short row": Plan(in_lines_of(20, after=[BACK]), "white", (48, 80), ground=FELT, gaps=(4, 4)),
    "a strip with a caption": Plan(
        in_lines_of(40), card=(48, 80), ground=FELT, margins=(9, 9, 9, 50), caption="bottom"
    ),
    "an upright strip": Plan(in_lines_of(1), "panel", (36, 60)),
    "white on white": Plan(in_rows(), "white"),
    "white on white, apart": Plan(in_rows(), "white", gaps=(12, 12), margins=(50, 30, 10, 60)),
    "a scan": Plan(
        in_rows(), "outlined", ground="#f1eee4", gaps=(9, 7), margins=(31, 20, 55, 48), zoom=0.83, jpeg=60, grain=6
    ),
    "labelled": Plan(in_rows(), ground="black", gaps=(4, 24), margins=(4, 4, 4, 24), has_labels=True),
    "framed": Plan(in_rows(), "clear", (48, 80), ground="#c03030", margins=(50, 50, 50, 50), frame=16),
    "large": Plan(in_rows(), card=(180, 300), ground=FELT, gaps=(11, 11), margins=(11, 11, 11, 11)),
}


@pytest.mark.parametrize("name", long_except(PLANS, *list(PLANS)[::3]))
def test_every_card_and_the_back_are_found(name):
    assert fault_in(PLANS[name]) == ""


@pytest.mark.parametrize(
    ("gaps", "margin", "ground"),
    [((0, 0), 0, "white"), ((0, 0), 45, "white"), ((6, 6), 40, "white"), ((1, 9), 3, "red")],
)
def test_a_sharp_sheet_is_cut_to_the_pixel(gaps, margin, ground):
    plan = Plan(in_rows(), "panel", (100, 150), corner=0, ground=ground, gaps=gaps, margins=(margin,) * 4)
    grid = find_grid(Montage(plan.draw()), Event())
    assert [QRect(*grid.box(place)) for place in grid.places] == [box for _, box in plan.items()]


def logo():
    image = canvas(600, 400, "white")
    with QPainter(image) as painter:
        painter.setBrush(QColor("darkred"))
        painter.drawEllipse(40, 100, 200, 200)
        painter.drawText(QRect(260, 0, 300, 400), Qt.AlignmentFlag.AlignCenter, "Carte & Co.")
    return image


def photograph():
    blots = QImage(Random(1).randbytes(4 * 24 * 16), 24, 16, QImage.Format.Format_RGBX8888)
    return blots.convertToFormat(QImage.Format.Format_RGB888).scaled(QSize(600, 400), *SMOOTH)


NO_SHEETS = {
    "a logo": logo,
    "a photograph": photograph,
    "one colour": lambda: canvas(600, 400, "navy"),
    "one pixel": lambda: canvas(1, 1, "transparent"),
    "one card": lambda: drawing("neapolitan", "7d"),
    "a patterned back": lambda: drawing("clear", "back"),
    "forty backs": lambda: Plan([[BACK] * 10] * 4, card=(36, 60), ground=FELT, gaps=(3, 3)).draw(),
    "three suits": lambda: Plan(in_rows()[:3], card=(36, 60), ground=FELT, gaps=(3, 3)).draw(),
}


@pytest.mark.parametrize("name", NO_SHEETS)
def test_other_pictures_have_no_grid(name):
    assert find_grid(Montage(NO_SHEETS[name]()), Event()) is None


def test_any_forty_frames_can_be_read_as_a_deck():
    (order, *_) = Montage(canvas(600, 400, "white")).orders(Grid(Axis(10, 0, 600), Axis(4, 0, 400)))
    assert (len(set(order.faces.values())), order.is_likely) == (40, False)
