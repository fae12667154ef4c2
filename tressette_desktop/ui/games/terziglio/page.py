"""This page gives the rules of Terziglio."""

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading


def rules_blocks() -> list[Block]:
    return [
        tr(
            "Each player is dealt twelve cards. The other four lie face down as the monte. The highest bidder plays "
            "alone against the other two, and needs 6 of the 11 points. There are no accusi."
        ),
        Heading(tr("Auction")),
        tr(
            "Starting on the dealer’s right, each player speaks once: pass, or bid higher. A solissimo ends the "
            "auction at once. If everybody passes, the next player deals."
        ),
        Glossary(
            [
                (
                    tr("Chiamo"),
                    tr(
                        "Worth 1. Call any card that you lack, and its holder hands it over. Show the monte and take "
                        "it. Give that player any card in return, face up, and discard four. If the card called was in "
                        "the monte, you give nothing and may not call again."
                    ),
                ),
                (tr("Solo"), tr("Worth 2. Show the monte, take it and discard four.")),
                (tr("Solissimo"), tr("Worth 4. Nobody sees the monte, and you lead.")),
            ]
        ),
        tr(
            "Except in a solissimo, the player on the dealer’s right leads. Any leader may signal. The discards lie "
            "face down as the new monte, which goes to whoever takes the last trick."
        ),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("Ab 3b 2b Rb Cb Fb"),
        tr(
            "With 6 points, the bidder wins the bid’s worth from each opponent. With fewer, the bidder pays it to "
            "each. It is doubled if one side takes all twelve tricks (cappotto), and tripled if the losers take a "
            "trick but less than one point (stramazzo)."
        ),
        tr(
            "For example, you bid solo and take 6⅓ points. You score 4, and each opponent loses 2. With 5⅔ you would "
            "lose 4, and each of them would score 2."
        ),
        tr(
            "After nine deals the highest total wins. No rule book that we found settles the number of deals, the "
            "showing of the monte in a solo, or the tripling, so these are our own choices."
        ),
        Heading(tr("At the table")),
        tr(
            "Bid with the buttons above your hand, and call a card by clicking its picture. To give or discard, click "
            "the cards and then Confirm. Click a card again to take it back."
        ),
        Heading(tr("Playing well")),
        tr(
            "Bid with a long suit and top cards in the others, and call the 3 or 2 that your long suit lacks. Discard "
            "points only if you expect to take the last trick. In defence, put your aces on your partner’s tricks."
        ),
    ]
