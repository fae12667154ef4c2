"""This lesson is on picking packets, plucking from them and playing their tops."""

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
                "Spizzichino is for two. Each of you has four packets of five cards. For now, you see only the top "
                "card of each of your own."
            ),
        ),
        Page(
            Cue.DECISION,
            1,
            tr(
                "Two packets become your hand, and two stay on the table. An ace, 2 or 3 on top of those will come "
                "into your hand anyway."
            ),
            Task(
                tr("Choose the two packets with blanks on top, and confirm."),
                "pick:0 pick:2",
                tr(
                    "Leave the 3 and the 2 on the table: you will get them anyway. Choose a packet again to take it "
                    "back."
                ),
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "Your turn began with plucking: the 3 of cups and the 2 of coins went from your packets into your "
                "hand. Your opponent saw them go."
            ),
            figure=Figure.suits("3c 2d"),
        ),
        Page(
            Cue.TURN,
            1,
            tr("You may play from your hand or from the top of a packet. Playing a top frees the card beneath it."),
            Task(
                tr("Lead the 7 of swords from its packet."),
                "7s",
                tr("That card is in your hand, so it uncovers nothing."),
                {
                    "Rb": tr("That uncovers a card too, but risks a third. The 7 is worth nothing."),
                },
            ),
            marked="7s",
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "You lose the trick, but you have uncovered the ace of coins. It waits on the packet until your next "
                "turn."
            ),
        ),
        Page(
            Cue.TURN,
            2,
            tr(
                "The ace has been plucked. Batons were led, and there are none in your hand. But the tops of your "
                "packets count for following suit."
            ),
            Task(
                tr("Follow suit."),
                "Rb",
            ),
        ),
        Page(
            Cue.TRICK,
            2,
            tr(
                "Your king takes it. So it goes on for twenty tricks. Keep an eye on your opponent’s tops, which count "
                "for following suit too."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("spizzichino", accusi=False),
        dealer=1,
        hands=("", ""),
        piles=(
            "5d Rc 7c Cs 4c",
            "3c 7s Ad 6c Fb",
            "6s Cd Fd 2c 4d",
            "2d Rb 4b 3s Fc",
            "5b Rs 3d 7b Ac",
            "4s 3b 6d Cc 2s",
            "7d As Cb 5s 2b",
            "5c Rd Ab Fs 6b",
        ),
        script="pick:0 pick:2 pick:0 pick:1 7s Rs 5b Rb",
        pages=pages,
    )
    return Lesson.of(scene)
