"""This lesson is on playing one's own hand and the dummy together."""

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
                "Three can play Tressette with a dummy in the fourth seat. It sits opposite you, and you choose its "
                "cards. They are laid face up after the first lead."
            ),
        ),
        Page(
            Cue.DECISION,
            2,
            tr(
                "Now everybody can see the dummy. It plays in its own turn, so your hand is dimmed. You hold the ace "
                "of swords, and need a safe trick to put it on."
            ),
            Task(
                tr("Play the dummy’s strongest sword."),
                "3s",
                tr("An opponent holds the 2, which could catch your ace. The dummy’s 3 makes this trick safe."),
            ),
        ),
        Page(
            Cue.DECISION,
            4,
            tr(
                "Now it is your own turn, and the dummy is dimmed. Its 3 cannot be beaten, and its tricks count for "
                "you."
            ),
            Task(
                tr("Add a point to the trick."),
                "As",
                tr("That is worth nothing, and would leave your ace alone against the 2."),
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr("That is 1⅓ points for your side. The dummy took the trick, so the next lead must come from the dummy."),
            figure=Figure.values("5s 3s 7s As"),
        ),
        Page(
            Cue.DECISION,
            5,
            tr(
                "Look at both hands before you lead. An ace is usually a risky lead, but the dummy’s is safe: you hold "
                "the 3 of that suit."
            ),
            Task(
                tr("Lead the dummy’s ace."),
                "Ac",
                tr("Not that one. Lead the ace of cups, while your 3 is there to protect it."),
            ),
        ),
        Page(
            Cue.DECISION,
            7,
            tr(
                "The player on your left is after the ace with the 2. The defenders can see the dummy, but not your "
                "hand."
            ),
            Task(
                tr("Take the trick."),
                "3c",
                tr("That would leave the ace to the 2. Only your 3 beats it."),
            ),
        ),
        Page(
            Cue.TRICK,
            2,
            tr(
                "Both aces are home, and the lead is in your own hand. Always play the two hands as one, and think "
                "which of them should lead next."
            ),
            figure=Figure.values("Ac 2c 3c 6c"),
        ),
    )
    scene = Scene(
        rules=rules_of("col-morto", accusi=False, signals=False),
        dealer=0,
        hands=(
            "As 4s 3c 7c 4c 2d Rd 6d Cb 5b",
            "2s Rs Cs 5s Fc 6c Ad 7d Fb 4b",
            "3s 6s Ac 5c 3d Fd 4d 2b Rb 7b",
            "Fs 7s 2c Rc Cc Cd 5d 3b Ab 6b",
        ),
        script="5s 3s 7s As Ac 2c 3c 6c",
        pages=pages,
    )
    return Lesson.of(scene)
