"""This lesson is on playing to lose."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    rules = rules_of("traversone")
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "Traversone turns the game upside down: points are bad. There are no partners, signals or accusi. "
                "When somebody reaches 51, the lowest total wins."
            ),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "The cards keep their order and their values, with one exception. The ace of batons is worth 11 of "
                "the deal’s 21 points. And you have been dealt it!"
            ),
            figure=Figure.values("Ab Ad 3d 7d", rules.thirds),
            marked="Ab",
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "High cards are a danger now, because they win tricks. An ace is winning this one, so here is a "
                "chance to lose one of yours."
            ),
            Task(
                tr("Play your highest cup that still loses."),
                "Rc",
                tr("The 5 loses, but so does the king. Be rid of the king, and keep the 5 for a harder moment."),
                {"2c": tr("The 2 beats the ace, so the trick and its points would be yours.")},
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr("The player on your left is stuck with 1⅓ points, and your king is gone."),
            figure=Figure.values("6c 7c Ac Rc"),
        ),
        Page(
            Cue.TURN,
            2,
            tr(
                "Swords were led and you have none. In Traversone that is good luck: you may play any card, and it "
                "cannot win."
            ),
            Task(
                tr("Throw away your most costly card."),
                "Ab",
                tr("You have something far worse. One of your cards is worth 11 points."),
            ),
        ),
        Page(
            Cue.TRICK,
            2,
            tr("Ouch! The player on your right takes 11⅓ points in a single trick."),
            figure=Figure.values("5s Ab Cs 4s", rules.thirds),
        ),
        Page(
            Cue.TURN,
            3,
            tr(
                "You play last, and each of your coins beats the 6. When you must win anyway, use the card that would "
                "give you most trouble later."
            ),
            Task(
                tr("Win with your most dangerous coin."),
                "3d",
                tr(
                    "That wins too, but leaves you with the 3, which can never lose a trick in coins. Spend it now, "
                    "while the trick is cheap."
                ),
            ),
        ),
        Page(
            Cue.TURN,
            4,
            tr("That cost you only a third. Now you must lead, and this is what low cards are kept for."),
            Task(
                tr("Lead the card that is surest to lose."),
                "4b",
                tr("That card might win. A 4 loses to every other card of its suit."),
            ),
        ),
        Page(
            Cue.TRICK,
            4,
            tr(
                "Somebody else has the lead again. That is Traversone: play the highest card that loses, throw your "
                "worst cards when you cannot follow suit, and keep low ones to escape."
            ),
        ),
    )
    scene = Scene(
        rules=rules,
        dealer=0,
        hands=(
            "Rc Ab 3d 4b 5c 2c 7b Fd 7d Cb",
            "6c Cs 5d 5b 3c Fc 2s Rs Ad 3b",
            "7c 4s 4d Fb Cc 3s 7s 2d Rd 2b",
            "Ac 5s 6d 6b 4c As Fs 6s Cd Rb",
        ),
        pages=pages,
    )
    return Lesson.of(scene)
