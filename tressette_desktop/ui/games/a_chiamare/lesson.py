"""This lesson is on calling a partner, and on being called."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    calling = (
        Page(
            Cue.START,
            0,
            tr(
                "In this game your partner need not sit opposite. The player on the dealer’s right calls a 3, and "
                "whoever holds it is their partner for the deal, in secret."
            ),
        ),
        Page(
            Cue.DECISION,
            1,
            tr("The call is yours. The best 3 to have on your side is the one that could beat your own good cards."),
            Task(
                tr("Call the 3 that could beat your 2."),
                "call:3c",
                tr("You have little in that suit. Look at your cups: only their 3 can beat your 2."),
            ),
            figure=Figure.ranks("2c 6c"),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "One of the three now knows that they are with you. To find out which, lead a sure winner and see who "
                "adds points to it."
            ),
            Task(
                tr("Lead your 3 of coins."),
                "3d",
                tr("That card can be beaten. Your 3 of coins cannot."),
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "Two players gave you blanks, but the one on your right gave you an ace. An opponent would do that "
                "only with no other coin, so this is probably your partner."
            ),
            figure=Figure.values("3d Ad 5d 4d"),
        ),
        Page(
            Cue.TURN,
            2,
            tr("Only the called card is proof. Lead its suit, and let your partner take the trick with it."),
            Task(
                tr("Lead your lowest cup."),
                "6c",
                tr("That is not a cup. The card that you called is the 3 of cups."),
                {
                    "2c": tr("Keep your 2. Once the 3 has gone, it is the top cup."),
                },
            ),
        ),
        Page(
            Cue.REVEAL,
            0,
            tr(
                "There is the 3 of cups, and the secret is out. Your tricks and your partner’s count together, and "
                "each of you scores the whole sum."
            ),
        ),
    )
    called = (
        Page(
            Cue.START,
            0,
            tr("Here is another deal. This time the player on your right calls. Listen, and look at your hand."),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "The call was the 3 of swords, and you hold it. Only you know that the caller is your partner, and "
                "that this trick is your side’s."
            ),
            Task(
                tr("Give your partner a point."),
                "Ab",
                tr("That keeps your secret, but gives nothing. Your ace is safe on your partner’s 3."),
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "Your side has 1⅓ points, and the caller can guess who you are. Partners change with every deal, so "
                "everyone keeps their own total. The match goes to 21."
            ),
        ),
    )
    rules = rules_of("a-chiamare")
    first = Scene(
        rules=rules,
        dealer=3,
        hands=(
            "3d Rd 7d 2c 6c Fs 7s 5s 4s 4b",
            "Ad Cd 6d 3c 7c 2s Rs 6s Fb 5b",
            "2d 5d Rc Cc 4c 3s Ab Cb 7b 6b",
            "Fd 4d Ac Fc 5c As Cs 3b 2b Rb",
        ),
        script="call:3c 3d Ad 5d 4d 6c 3c 4c 5c",
        pages=calling,
    )
    second = Scene(
        rules=rules,
        dealer=0,
        hands=(
            "Ab 6b 5b 3s 7s Rd 5d Cc 6c 4c",
            "3b 2b Rb 2s As Cs 5s 3d 7d Fc",
            "Cb 4b Rs 4s 2d Cd 6d 3c Rc 7c",
            "Fb 7b Fs 6s Ad Fd 4d 2c Ac 5c",
        ),
        script="call:3s 3b 4b 7b Ab",
        pages=called,
    )
    return Lesson.of(first, second)
