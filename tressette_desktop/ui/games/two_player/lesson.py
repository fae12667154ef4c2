"""This lesson is on drawing from the stock, and on remembering what is drawn."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "With two players, each has ten cards and the other twenty lie face down as the stock. The cards and "
                "their values are as usual, but there is no partner to signal to."
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "There are twenty tricks, so there is no hurry. Keep your 3s and 2s for the aces that are still to be "
                "drawn."
            ),
            Task(tr("Lead the 4 of swords."), "4s", tr("Try the marked card, which risks nothing.")),
            marked="4s",
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "Your opponent wins two blanks. Now each of you draws a card, the winner first. Watch closely: both "
                "cards are shown."
            ),
        ),
        Page(
            Cue.ACCUSO,
            1,
            tr(
                "Your opponent drew the ace of swords, and you the ace of coins. It completes a napoletana! A card "
                "that you draw scores every accuso that it completes."
            ),
            figure=Figure.ranks("Ad 2d 3d"),
        ),
        Page(
            Cue.TURN,
            2,
            tr("Batons are led. You must follow suit, even while there is a stock."),
            Task(
                tr("Take the trick."), "Cb", tr("The 7 beats that card. Your knight wins, and brings its third home.")
            ),
        ),
        Page(
            Cue.TURN,
            3,
            tr(
                "You have drawn the 3 of swords, and you know who has the ace: keep the 3 for it. Your opponent has "
                "drawn the 2 of cups, so one of your own aces is in danger."
            ),
            Task(
                tr("Lead a low baton, which gives nothing away."),
                "5b 6b",
                tr(
                    "Keep your honours: they may yet catch an ace, or make another accuso. Try the 5 or the 6 of "
                    "batons."
                ),
            ),
        ),
        Page(
            Cue.TRICK,
            3,
            tr(
                "That is the game for two: wait with your honours, and remember what is drawn. When the stock runs "
                "out, a player who has counted knows every card in the other hand."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("two-player"),
        dealer=1,
        hands=("3d 2d 7d Ac 5c Rs 4s Cb 6b 5b", "Rd 6d 3c Fc 7c 2s 6s Rb 7b 4b"),
        piles=("As Ad 3s 2c Cd Rc 5s 3b Fd 6c Cs Ab 5d Cc 7s 2b 4d 4c Fs Fb",),
        script="4s 6s 7b Cb 5b Rb",
        pages=pages,
    )
    return Lesson.of(scene)
