"""This page gives the rules of Tressette a chiamare."""

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Heading


def rules_blocks() -> list[Block]:
    return [
        tr("Four play, with ten cards each, and the partners change with every deal. There are no accusi or signals."),
        Heading(tr("The call")),
        tr(
            "The player on the dealer’s right calls a 3 that is not in their own hand, and then leads. With all four "
            "3s they call a 2, and with all the 2s as well, an ace."
        ),
        Figure.suits("3d 3c 3s 3b"),
        tr(
            "Whoever holds that card is the caller’s partner, wherever they sit. Nobody else knows who it is until the "
            "card is played."
        ),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        tr(
            "Each side adds up its points and drops the fraction, and both partners score the result. For example, you "
            "take 4⅔ and your partner 2⅔. That makes 7⅓, so you score 7 each, and the other two 4 each."
        ),
        tr(
            "Once somebody has 21 at the end of a deal, the highest total wins. If the leaders are level, another deal "
            "is played."
        ),
        tr(
            "No rule book that we found settles the target, or how partners share their points, so these are our own "
            "choices."
        ),
        Heading(tr("At the table")),
        tr(
            "Call a card by clicking its picture. Until it is played, tricks and points are shown player by player, so "
            "that nothing gives the partner away."
        ),
        Heading(tr("Playing well")),
        tr(
            "Call the 3 of a short suit in which you hold the 2 or the ace. Watch who puts points on whose tricks. As "
            "the secret partner, give your aces to the caller: a point is worth more than the secret."
        ),
    ]
