"""This lesson is on the combinations that score."""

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
                "Some hands score just for being dealt. Such a combination is called an accuso. The ace, 2 and 3 of "
                "one suit make a napoletana, worth 3 points."
            ),
            figure=Figure.ranks("As 2s 3s"),
        ),
        Page(
            Cue.START,
            0,
            tr("Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4."),
            figure=Figure.suits("3d 3s 3b"),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "There is a napoletana in your hand. You need not save it: accusi count from the ten cards as they "
                "were dealt."
            ),
            Task(
                tr("Find your napoletana, and lead one of its cards."),
                "3c 2c Ac",
                tr("Not that one. Look for the suit in which you hold the ace, the 2 and the 3."),
                {"Ad As": tr("You have the ace of that suit, but not its 2 and 3. Look at your cups.")},
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "The trick is yours. When the first trick ends, everyone’s accusi are announced. The table does it "
                "for you, so you can never forget one."
            ),
        ),
        Page(
            Cue.ACCUSO, 1, tr("Your napoletana of cups scores 3 points, even though you have played one of its cards.")
        ),
        Page(
            Cue.ACCUSO,
            2,
            tr("You were dealt three aces too, for 3 more. One card may serve twice, as your ace of cups does here."),
        ),
        Page(
            Cue.ACCUSO,
            3,
            tr(
                "The player on your left scores 3 as well. But an accuso has a price: now everyone knows where these "
                "three 2s are."
            ),
        ),
        Page(
            Cue.TURN,
            2,
            tr("Use what you have heard. An opponent holds these cards, and two of them are waiting for your aces."),
            Task(
                tr("Lead a card that nobody can beat."),
                "3c 2c Ac",
                tr("That card can be beaten. The rest of your napoletana cannot."),
                {
                    "Ad As": tr(
                        "The player on your left has announced the 2 of that suit, and could catch your ace with it."
                    )
                },
            ),
            Figure.suits("2d 2s 2b"),
        ),
        Page(
            Cue.TRICK,
            2,
            tr(
                "Safely home. When the deal is counted, accusi add 6 points to your side’s score and 3 to theirs. To "
                "see them again during a deal, choose Accusi in the View menu."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("classic", signals=False),
        dealer=3,
        hands=(
            "3c 2c Ac Ad As 5d 6s Fb 7b 4b",
            "4c 7c 3d Rd 6d Rs 7s 4s Cb 5b",
            "Rc Cc 3s 3b Ab Fd 4d Fs 6b 5s",
            "5c 6c Fc 2d 2s 2b Cd 7d Cs Rb",
        ),
        pages=pages,
    )
    return Lesson.of(scene)
