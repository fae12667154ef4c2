"""This lesson is on which cards may be played."""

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
                "Only one rule limits what you may play: if you hold a card of the suit that was led, you must play "
                "that suit. This is called following suit."
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr("Cups were led, and you hold two cups. See what happens if you break the rule."),
            Task(
                tr("Try to play the 3 of coins."),
                "",
                tr(
                    "A cup is allowed, and you will play one in a moment. First try the marked card: no harm will "
                    "come of it."
                ),
            ),
            marked="3d",
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "The table will not let you, and it raises only the cards that you may play. So a cup it must be, "
                "and no cup beats the 3."
            ),
            Task(
                tr("Follow suit with your weaker cup."),
                "5c",
                tr("That is allowed, but the knight would be lost for nothing. Give up the 5 instead."),
            ),
        ),
        Page(
            Cue.TRICK, 1, tr("Everyone followed suit, and the 3 takes the trick. The player on your right leads again.")
        ),
        Page(
            Cue.TURN,
            2,
            tr(
                "Swords were led and you have none, so you may play any card. But there are no trumps: a card of "
                "another suit never wins."
            ),
            Task(
                tr("Throw away a weak card: a 4, 6 or 7."),
                "4b 6d 7b",
                tr("That is allowed, but it cannot win here and may be useful later. Throw a 4, 6 or 7."),
                {"3d 2d": tr("Strong as it is, it is not a sword, so it would lose. Keep it for a trick in coins.")},
            ),
        ),
        Page(
            Cue.TRICK,
            2,
            tr(
                "The king is the strongest sword on the table, so it takes the trick. Playing another suit, as you "
                "did, is called discarding."
            ),
        ),
        Page(
            Cue.TURN,
            3,
            tr(
                "You must follow suit, but you never have to win. Your partner’s ace is the best coin so far, and you "
                "play last."
            ),
            Task(
                tr("Play a coin that leaves the trick to your partner."),
                "6d Fd",
                tr(
                    "That would beat your own partner. The trick belongs to your side already, so keep your 3 and 2 "
                    "for later."
                ),
            ),
        ),
        Page(
            Cue.TRICK,
            3,
            tr(
                "Your partner takes it, and your 3 and 2 can still win tricks of their own. Remember: follow suit if "
                "you can, play anything if you cannot, and only the suit led can win."
            ),
            figure=Figure.ranks("3d 2d"),
        ),
    )
    scene = Scene(
        rules=rules_of("classic", accusi=False, signals=False),
        dealer=0,
        hands=(
            "5c 4b 6d Cc 3d 2d Fd Ab Rb 7b",
            "3c Rs 4d 2c 7c 3s As Rd 5b 6b",
            "4c 5s Ad Ac 4s 6s 7d 3b Cb Fb",
            "6c 7s 5d Fc Rc 2s Cs Fs Cd 2b",
        ),
        pages=pages,
    )
    return Lesson.of(scene)
