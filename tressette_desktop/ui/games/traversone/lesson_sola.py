"""This lesson is on taking every point in Traversone, and on preventing it."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    return Lesson.of(_making(), _stopping())


def _making() -> Scene:
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "Traversone has one great escape. Take all 21 points of a deal and they do not count against you: "
                "everyone else ends up 21 worse off than you. This is the sola."
            ),
        ),
        Page(
            Cue.TURN,
            8,
            tr(
                "You have won all seven tricks so far, and need the last three. Take care: somebody still holds the 2 "
                "of batons."
            ),
            Task(
                tr("Lead the card that cannot lose."),
                "3b",
                tr("The 2 of batons beats that card, and your sola would be gone. Start from the top."),
            ),
        ),
        Page(
            Cue.TRICK,
            8,
            tr("The 2 falls under your 3. Your ace and king are now the strongest batons left."),
            figure=Figure.ranks("Ab Rb"),
        ),
        Page(
            Cue.TURN,
            9,
            tr("For once, the ace of batons is a card that you want to take yourself."),
            Task(tr("Lead either card."), "Ab Rb"),
        ),
        Page(
            Cue.TURN,
            10,
            tr("One to go. In Traversone the last trick is worth a third, and a sola needs that third too."),
            Task(tr("Complete your sola."), "Ab Rb"),
        ),
        Page(
            Cue.QUESTION,
            0,
            tr(
                "Sola! With a total below 21, you would simply add 21 to each of the others. Yours is 30, so you may "
                "take 21 off your own instead. That is the usual choice, but either will do here."
            ),
            asking=tr("Choose how your sola is scored."),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr(
                "You had the highest total, and now you have the lowest. Next, see a sola from the other side, in a "
                "new deal."
            ),
        ),
    )
    return Scene(
        rules=rules_of("traversone"),
        dealer=3,
        hands=(
            "3d 2d Ad 3c 2c 3s 2s 3b Ab Rb",
            "4d 7d Rd 4c 7c 4s 7s 4b 6b Fb",
            "5d Fd Ac 5c Fc 5s Fs 5b 7b Cb",
            "6d Cd Rc 6c Cc 6s Cs 2b Rs As",
        ),
        pages=pages,
        tricks_played=7,
        totals=(30, 12, 18, 24),
    )


def _stopping() -> Scene:
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "This time the player on your left has won all seven tricks. Three more, and it is a sola. To stop "
                "it, somebody else must take at least a third of a point."
            ),
        ),
        Page(
            Cue.TURN,
            8,
            tr(
                "Here is your chance: a mere 7 of cups is led. Your knave is the strongest cup left, and it is worth "
                "a third."
            ),
            Task(
                tr("Stop the sola."),
                "Fc",
                tr(
                    "Usually you would be glad to lose. But this is your last chance to win a trick, and you need one "
                    "with a third in it."
                ),
            ),
        ),
        Page(
            Cue.TRICK,
            8,
            tr("One third is all it takes. The sola is stopped, and every point that your rival has taken now counts."),
            figure=Figure.values("7c Fc 5c 6c"),
        ),
        Page(
            Cue.TURN,
            9,
            tr(
                "Now go back to losing, for the ace of batons is still out. Choose with care: nobody else has any "
                "cups left."
            ),
            Task(
                tr("Lead the card that gives the lead away."),
                "5b",
                tr("Nobody can follow in cups, so even the 4 would win, and the ace of batons could be thrown on it."),
            ),
        ),
        Page(
            Cue.TURN,
            10,
            tr("Your rival had to win that trick, and now has to lead the ace of batons."),
            Task(tr("Play your last card."), "4c"),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr("Your third is dropped as a fraction, so you score nothing. Your rival has 20⅔ and scores 20."),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr(
                "With a hand of top cards, go for the sola. When a rival tries, keep one winner and take one "
                "third. You are ready for a real match!"
            ),
        ),
    )
    return Scene(
        rules=rules_of("traversone"),
        dealer=2,
        hands=(
            "Rd 6d Rs 6s Ac Rc Rb Fc 5b 4c",
            "Cd 5d Fs 5s 4b 2c Cb 5c 6b Fd",
            "7d 4d 7s 4s Cs Cc Fb 6c 7b Ad",
            "3d 2d 3s 2s As 3c 2b 7c 3b Ab",
        ),
        pages=pages,
        tricks_played=7,
        totals=(9, 12, 18, 24),
    )
