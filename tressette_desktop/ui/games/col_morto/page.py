"""This page gives the rules of Tressette col morto."""

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Heading


def rules_blocks() -> list[Block]:
    return [
        tr(
            "This is Tressette for four with one seat empty. That seat is the morto, or dummy. The player opposite "
            "plays both hands, and the other two defend as partners."
        ),
        Heading(tr("The dummy")),
        tr(
            "The dummy’s cards are laid face up after the first lead, or before it if the dummy leads. The dummy plays "
            "in its own turn, follows suit from its own cards, and leads when it has taken a trick."
        ),
        tr(
            "Only the two defenders may signal. Accusi count for all four hands, but cards from two hands never "
            "combine."
        ),
        tr(
            "The sides stay the same all match, and the deal goes round all four seats. No rule book that we found "
            "settles this, so it is our own choice."
        ),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("Ad 3d 2d Rd Cd Fd"),
        tr(
            "Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in "
            "all. For example, 6⅓ and 5⅓ score 6 and 5."
        ),
        tr(
            "The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are "
            "level, another deal is played."
        ),
        Heading(tr("At the table")),
        tr(
            "When the dummy sits opposite you, click its cards as you do your own. The hand that is not to play is "
            "dimmed. To defend instead, give the dummy another seat in the house rules."
        ),
        Heading(tr("Playing well")),
        tr(
            "Plan the two hands as one: win with a 3 in one, and add the ace from the other. In defence, look at the "
            "dummy before you lead, and keep your aces away from its 3s and 2s."
        ),
    ]
