"""This page gives the rules of Spizzichino."""

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Heading


def rules_blocks() -> list[Block]:
    return [
        tr(
            "Each player is dealt four packets of five cards, and sees only the top card of each of their own. The "
            "dealer’s opponent picks two packets as a hand, and then the dealer does. The others stay on the table, "
            "with the top card face up."
        ),
        tr(
            "The dealer’s opponent leads. Play from your hand or from the top of one of your packets, and the card "
            "beneath is turned up at once. The tops count for following suit. There are twenty tricks, and no signals."
        ),
        Heading(tr("Plucking")),
        tr(
            "At the start of your turn, any ace, 2 or 3 on top of your packets goes into your hand, and so does any "
            "that it uncovers. Your opponent sees which cards go. One that you uncover by playing waits for your next "
            "turn."
        ),
        Figure.ranks("3s 2s As"),
        tr("Here plucking is automatic. No rule book that we found settles this, so it is our own choice."),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        tr(
            "The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. "
            "Those in the ten cards that you pick are announced at your first turn. After that, each card that you "
            "pluck scores every combination that it completes in your hand."
        ),
        tr(
            "Fractions are dropped. For example, you take 6⅔ points, and pluck an ace while holding two others. You "
            "score 6 and 3, which makes 9."
        ),
        Figure.suits("Ad Ac As"),
        tr(
            "The first player to have 31 at the end of a deal wins. If both have, the higher total wins. If they are "
            "level, another deal is played."
        ),
        Heading(tr("At the table")),
        tr(
            "To pick, click two packets and then Confirm. Click a packet again to take it back. Play a top card by "
            "clicking it, like a card in your hand."
        ),
        Heading(tr("Playing well")),
        tr(
            "A packet with an ace, 2 or 3 on top can stay on the table, since you will pluck that card anyway. Play "
            "from your packets early, to free the cards beneath. Look at your opponent’s tops before you lead."
        ),
    ]
