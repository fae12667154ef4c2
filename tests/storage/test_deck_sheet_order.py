import pytest

from tressette_desktop.features.decks.montage.order import Cell, orders
from tressette_desktop.rules.cards import Card

CELLS = {
    "x": Cell(oddness=10, paper=0.6),
    "J": Cell(oddness=11, paper=0.7),
    "B": Cell(oddness=30, paper=0),
    "b": Cell(oddness=30, paper=0, is_repeated=True),
}


def read(*rows):
    """x is a face, J a joker, B a back, b one of several backs, and a space is empty."""
    cells = {(y, x): CELLS[mark] for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}
    return orders(len(rows), max(map(len, rows)), cells)


@pytest.mark.parametrize(
    ("rows", "seven", "knave", "last", "back"),
    [
        (["x" * 10] * 4, (0, 6), (0, 7), (3, 9), None),
        (["x" * 12] * 4 + [" B"], (0, 6), (0, 9), (3, 11), (4, 1)),
        (["x" * 13] * 4 + ["JJ"], (0, 6), (0, 10), (3, 12), None),
        (["x" * 12 + "b"] * 4, (0, 6), (0, 9), (3, 11), (0, 12)),
        (["x" * 4] * 12, (6, 0), (9, 0), (11, 3), None),
        (["B"] + ["x" * 10] * 4, (1, 6), (1, 7), (4, 9), (0, 0)),
        (["x" * 10] * 4 + ["x" * 8], (0, 6), (0, 9), (4, 7), None),
        (["x" * 7] * 5 + [" xxxxx"], (0, 6), (1, 0), (5, 5), None),
        (["B" + "x" * 40], (0, 7), (0, 8), (0, 40), (0, 0)),
        (["x" * 14] * 3 + ["x" * 10 + "JJB"], (0, 6), (0, 10), (3, 9), (3, 12)),
        (["x" * 13 + "J", "x" * 13 + "J", "x" * 13 + "B", "x" * 13], (0, 6), (0, 10), (3, 12), (2, 13)),
    ],
)
def test_the_likeliest_order(rows, seven, knave, last, back):
    order = read(*rows)[0]
    assert [order.faces[Card.parse(code)] for code in ("7d", "Fd", "Rb")] == [seven, knave, last]
    assert (order.back, order.is_likely) == (back, True)


def test_other_orders_are_offered_once_each():
    offered = {order.title: order.faces[Card.parse("2d")] for order in read(*["x" * 8] * 5)}
    assert offered == {
        "40 cards, suit by suit in rows": (0, 1),
        "40 cards, suit by suit in columns": (1, 0),
        "40 cards, rank by rank in rows": (0, 4),
    }


def test_a_french_pack_may_have_its_aces_last():
    (order,) = [order for order in read(*["x" * 13] * 4) if "aces last" in order.title]
    assert [order.faces[Card.parse(code)][1] for code in ("Ad", "2d", "7d", "Fd", "Rd")] == [12, 0, 5, 9, 11]


def test_too_few_cells_make_no_deck():
    assert read(*["x" * 9] * 4) == []
    assert not read(*["x" * 10] * 3, "x" * 6)[0].is_likely
