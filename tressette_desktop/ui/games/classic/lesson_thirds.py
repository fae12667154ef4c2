"""This lesson is on what cards are worth and how a deal is scored."""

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
                "You score for the cards in the tricks that your side takes. An ace is worth one point. Each 3, 2 and "
                "court card is worth a third of a point."
            ),
            figure=Figure.values("Ad 3d 2d Rd Cd Fd"),
        ),
        Page(
            Cue.START,
            0,
            tr(
                "The 4, 5, 6 and 7 are worth nothing: they are the blanks. Now join a deal that has three tricks to go."
            ),
            figure=Figure.values("7d 6d 5d 4d"),
        ),
        Page(
            Cue.TURN,
            8,
            tr(
                "Your partner has played the 3 of cups, and nothing beats that. Whatever you add to this trick is safe."
            ),
            Task(
                tr("Give your partner as many points as you can."),
                "Ac",
                tr("The 5 is worth nothing. Your ace is a whole point, and this is its chance to get home safely."),
            ),
        ),
        Page(
            Cue.TRICK,
            8,
            tr("One point for the ace and a third for the 3: this trick brings your side 1⅓."),
            figure=Figure.values("6c 3c 7c Ac"),
        ),
        Page(
            Cue.TURN,
            9,
            tr(
                "You have no swords, and an opponent’s ace is winning. Think ahead: the last trick of a deal earns "
                "one extra point."
            ),
            Task(
                tr("Discard, and keep your best card for the last trick."),
                "5c",
                tr("That would give away a third, and your best hope for the last trick too. Throw the blank."),
            ),
        ),
        Page(
            Cue.TURN,
            10,
            tr(
                "The opponents took that one, but got nothing from you. Now they lead batons, and you kept just the "
                "card."
            ),
            Task(tr("Take the last trick."), "3b"),
        ),
        Page(
            Cue.TRICK,
            10,
            tr("You caught an ace as well! These cards are worth 1⅔, and the last trick adds 1. Time to count."),
            figure=Figure.values("Rb 3b Ab 6b"),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr(
                "Read down your side’s column. Three aces make 3. Ten cards at a third each make 3⅓. The last trick "
                "makes 1. Together that is 7⅓."
            ),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr("Only whole points count, so each side drops its fraction. Your 7⅓ becomes 7, and their 4⅓ becomes 4."),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr(
                "The two scores always add up to 11, and the first side to reach 21 wins the match. So bring your "
                "aces home, catch theirs, and fight for the last trick."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("classic", accusi=False, signals=False),
        dealer=3,
        hands=(
            "3d 6d 6s 4c 5b Fb Cc Ac 5c 3b",
            "4d 2d 3s 7s 7b Cb 2c 6c Fs Ab",
            "Rd 7d 4s 2s 4b Ad Fc 3c 5s 6b",
            "5d Cd Rs Cs 2b Fd Rc 7c As Rb",
        ),
        pages=pages,
        tricks_played=7,
    )
    return Lesson.of(scene)
