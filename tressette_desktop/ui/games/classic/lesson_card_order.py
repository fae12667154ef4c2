"""This lesson is on the pack and the strength of its cards."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    pages = (
        Page(
            Cue.START,
            0,
            tr("Welcome! Tressette is played with forty cards in four suits. Your ten are at the bottom of the table."),
            figure=Figure.suits("5d 5c 5s 5b"),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "Each suit has ten cards. For the numbers 2 to 7, count the symbols; the mask on the 3 of batons "
                "is only ornament. The ace is the 1, and is so richly drawn that it is worth a good look."
            ),
            figure=Figure.suits("Ad Ac As Ab"),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "The other three are the court cards. The king wears a crown, the knight rides a horse, and the "
                "knave goes on foot. In Italian they are re, cavallo and fante."
            ),
            figure=Figure.ranks("Rc Cc Fc"),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "Here is the surprise: the 3 is the strongest card, then the 2, then the ace. This is a whole suit, "
                "from strongest to weakest."
            ),
            figure=_order(Suit.COINS),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "Everyone plays one card in turn, anticlockwise. The four cards make a trick, and the strongest card "
                "of the first suit played takes it. The player opposite is your partner."
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "The arrow marks the first card, a coin. The crown marks the best so far, the king. But your little 3 "
                "is stronger than any king."
            ),
            Task(
                tr("Click the 3 of coins. Or choose it with the arrow keys and press Enter."),
                "3d",
                tr("The 6 is weaker than the king. Try the marked card, the one with three coins."),
            ),
            _order(Suit.COINS),
            marked="3d",
        ),
        Page(
            Cue.TRICK,
            1,
            tr("The trick is yours! Whoever takes a trick plays first to the next one. That is called leading."),
        ),
        Page(
            Cue.TURN,
            2,
            tr("You may lead any card you like. You hold two swords: which is the stronger?"),
            Task(
                tr("Lead your stronger sword."),
                "2s",
                tr("That is not a sword. Look in your hand for the king and the 2 of this suit."),
                {"Rs": tr("In most games, yes. Here the 3, the 2 and the ace all beat the king.")},
            ),
            _order(Suit.SWORDS),
        ),
        Page(
            Cue.TRICK,
            2,
            tr("Your 2 even beats the ace. Only the 3 of swords could have taken it."),
            figure=Figure.ranks("3s 2s As"),
        ),
        Page(
            Cue.TURN,
            3,
            tr("Now for the other end of the order. The low numbers hold no surprises: 7 beats 6, and 6 beats 5."),
            Task(
                tr("Lead the weakest card in your hand."),
                "4c",
                tr("You have a weaker one. The weakest card of every suit is the 4."),
                {"Ac": tr("The ace shows only one cup, but it is the third strongest. Look for a 4.")},
            ),
            _order(Suit.CUPS),
        ),
        Page(
            Cue.TRICK,
            3,
            tr(
                "That was your weakest. With no 3, 2 or ace in the trick, the king takes it, so the player on your "
                "right leads."
            ),
        ),
        Page(
            Cue.TURN,
            4,
            tr("Batons were led, and the knave is winning. One of your batons can beat him."),
            Task(
                tr("Take the trick."),
                "Cb",
                tr("Every court card beats the numbers 4 to 7. Look for the rider on his horse."),
            ),
            _order(Suit.BATONS),
        ),
        Page(
            Cue.TRICK,
            4,
            tr("The knight beats the knave. You know the order now: 3, 2, ace, king, knight, knave, 7, 6, 5, 4."),
            figure=_order(Suit.BATONS),
        ),
    )
    scene = Scene(
        rules=rules_of("classic", accusi=False, signals=False),
        dealer=0,
        hands=(
            "3d 2s 4c Cb 6d Ac Fc Rs 7b 5b",
            "7d As Rc Fb Cd 2d 3c Cc Ab 2b",
            "4d 5s 5c 4b Ad 3s 7s 6c 3b Rb",
            "Rd 6s 7c 6b 5d Fd 4s Fs Cs 2c",
        ),
        pages=pages,
    )
    return Lesson.of(scene)


def _order(suit: Suit) -> Figure:
    """Chart a whole suit from the strongest card down. Every question has its suit's chart beside it."""
    return Figure.ranks(" ".join(Card.of(rank, suit).code for rank in reversed(Rank)))
