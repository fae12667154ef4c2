"""This lesson is on bidding, and on the exchange that follows a chiamo."""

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
                "In Terziglio one player takes on the other two, and needs 6 of the 11 points. Everyone has twelve "
                "cards. The other four lie face down as the monte."
            ),
        ),
        Page(
            Cue.DECISION,
            1,
            tr(
                "Each player bids once, or passes. Chiamo is worth 1, solo 2 and solissimo 4: the higher the bid, the "
                "less help you get. Your hand is good, but your cups lack their 3."
            ),
            Task(
                tr("Bid chiamo, which lets you call a card."),
                "chiamo",
                tr("That bid calls no card, so you would have to do without the 3 of cups."),
                {
                    "pass": tr("This hand is too good to pass. With one more top card it should take 6 points."),
                },
            ),
        ),
        Page(
            Cue.DECISION,
            4,
            tr(
                "The others have passed, so you play alone. Call any card that you lack, and whoever holds it must "
                "hand it over."
            ),
            Task(
                tr("Call the card that your cups need."),
                "call:3c",
                tr("Another card would help you more. With the 3 of cups, your 2 and ace cannot be beaten."),
            ),
            figure=Figure.ranks("2c Ac Cc 5c"),
        ),
        Page(
            Cue.DECISION,
            5,
            tr(
                "The player on your right had it. You have also taken the monte, and everybody saw these four cards. "
                "Now you owe that player a card."
            ),
            Task(
                tr("Choose a baton that is worth nothing, and confirm."),
                "give:4b give:5b give:6b",
                tr("Keep that one. Batons are your weakest suit, and the 4, 5 and 6 are worth nothing."),
                {
                    "give:Cb give:Fb": tr("A court card is worth a third. Give a blank instead."),
                },
            ),
            figure=Figure.suits("Cd 7c Cb 6b"),
        ),
        Page(
            Cue.DECISION,
            6,
            tr(
                "You hold sixteen cards, so four must go face down as the new monte. It belongs to whoever takes the "
                "last trick, so points in it are not yet lost."
            ),
            Task(
                tr("Choose your four batons, and confirm."),
                "discard:Cb discard:Fb discard:6b discard:5b discard:4b",
                tr("Keep your long suits and your 3 of swords. Choose a card again to take it back."),
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "You sit on the dealer’s right, so you lead. Begin with your longest suit, and draw the opponents’ "
                "cups until your low ones win too."
            ),
            Task(
                tr("Lead one of your three best cups."),
                "3c 2c Ac",
                tr("That card can be beaten. Your 3, 2 and ace of cups cannot."),
                {
                    "3d 2d 3s": tr("That wins too, but keep it for winning the lead back later."),
                },
            ),
        ),
        Page(
            Cue.TRICK,
            1,
            tr(
                "A good start. Take 6 points, and each opponent pays you 1. Fall short, and you pay 1 to each. Try to "
                "keep a winner for the last trick, which brings a point and the monte."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("terziglio", signals=False),
        dealer=2,
        hands=(
            "3d 2d Rd 6d 2c Ac Cc 5c 3s Fb 5b 4b",
            "3c Rc 6c Ad 7d 2s Rs 7s 5s 3b Ab 7b",
            "Fc 4c Fd 5d 4d As Cs Fs 6s 4s 2b Rb",
        ),
        piles=("Cd 7c Cb 6b",),
        script="chiamo pass pass call:3c give:4b discard:5b discard:6b discard:Fb discard:Cb 3c 6c 4c",
        pages=pages,
    )
    return Lesson.of(scene)
