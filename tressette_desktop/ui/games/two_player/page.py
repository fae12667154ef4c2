"""This page gives the rules of Tressette for two."""

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Heading


def rules_blocks() -> list[Block]:
    return [
        tr("Each player is dealt ten cards. The other twenty lie face down as the stock."),
        Heading(tr("Drawing")),
        tr(
            "After each trick the winner draws a card, and then the other player does. Every card drawn is shown to "
            "both, so a good memory pays."
        ),
        tr("You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals."),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("As 3s 2s Rs Cs Fs"),
        tr(
            "Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher "
            "total wins. If they are level, another deal is played."
        ),
        Heading(tr("Accusi")),
        tr(
            "The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. "
            "Those that you are dealt are announced when the first trick ends."
        ),
        tr(
            "After that, each card that you draw scores every combination that it completes in your hand. So three "
            "aces score 3, and drawing the fourth while you still hold them scores 4 more."
        ),
        Figure.suits("Ad Ac As Ab"),
    ]
