"""This lesson guides the learner through a whole deal, and is the last before a first match."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task


def lesson() -> Lesson:
    lead_a_coin = Task(
        tr("Lead a coin."), "Rd 6d", tr("That card can be beaten. Your coins cannot."), offers_signals=False
    )
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "Now a whole deal, from the first card to the count. You and the player opposite want aces, court "
                "cards and the last trick. Here is the order of the cards once more."
            ),
            figure=Figure.ranks("3d 2d Ad Rd Cd Fd 7d 6d 5d 4d"),
        ),
        Page(
            Cue.TURN,
            1,
            tr("You lead. Begin with your longest suit: four coins, with the 2. That is a suit to knock in."),
            Task(
                tr("Choose Busso, then lead the 5 of coins."),
                "5d:busso",
                tr("Knock with your lowest coin, and keep the high ones for later."),
            ),
            marked="5d",
        ),
        Page(Cue.TRICK, 1, tr("Your partner gives the best coin, as you asked, and will now lead the suit back.")),
        Page(
            Cue.TURN,
            2,
            tr("An opponent has had to play the ace, which is a whole point. The 3 has gone."),
            Task(tr("Catch the ace."), "2d", tr("Only the 3 and the 2 beat an ace.")),
        ),
        Page(
            Cue.TURN,
            3,
            tr("Eight coins have been played, and you hold the other two. Nobody can follow suit, so both will win."),
            lead_a_coin,
        ),
        Page(
            Cue.TURN,
            4,
            tr("Everybody had to discard, and your partner threw a sword. You have one more sure trick."),
            lead_a_coin,
        ),
        Page(
            Cue.TURN,
            5,
            tr(
                "Your partner has thrown two swords, and may be strong in cups. Keep your ace until it is safe, and "
                "your 3 of batons to catch an ace of theirs."
            ),
            Task(
                tr("Lead the 5 of cups."), "5c", tr("Try the marked card, which risks nothing."), offers_signals=False
            ),
            marked="5c",
        ),
        Page(
            Cue.TURN,
            6,
            tr("Your partner won with the 2, and now leads the 3. Nothing can beat it."),
            Task(
                tr("Give your partner as many points as you can."),
                "Ac",
                tr("The 4 is worth nothing. This is the moment that your ace was waiting for."),
            ),
        ),
        Page(
            Cue.TURN,
            7,
            tr(
                "Six tricks to your side! But now swords are led, and an opponent is winning. You have none, so you "
                "may play any card."
            ),
            Task(
                tr("Throw away your last cup."), "4c", tr("Keep your batons, for the 3 will need small ones beside it.")
            ),
        ),
        Page(
            Cue.TURN,
            8,
            tr("Another sword, and another trick for them. Give them nothing, and hold on to your 3."),
            Task(
                tr("Throw away a 4."),
                "4b",
                tr("Keep the 3 of batons, and the 6 with it. A 4 is the least that you can give."),
            ),
        ),
        Page(
            Cue.TURN,
            9,
            tr(
                "Two tricks remain, and your 3 will win one of them. The last is worth an extra point. The leader "
                "has nothing but batons, and the ace has not appeared yet."
            ),
            Task(tr("Which card?"), "6b", tr("That wins now, but leaves them the ace and the last trick. Be patient.")),
        ),
        Page(
            Cue.TURN,
            10,
            tr("There is the ace, and you kept just the card for it."),
            Task(tr("Take the last trick."), "3b"),
        ),
        Page(
            Cue.SUMMARY,
            0,
            tr(
                "You win the deal by 8 points to 3. A match is a few such deals, until one side has 21. You are ready "
                "for one! If you are ever unsure of a card, ask for a hint."
            ),
        ),
    )
    scene = Scene(
        rules=rules_of("classic"),
        dealer=3,
        hands=(
            "5d:busso 2d Rd 6d 5c Ac 4c 4b 6b 3b",
            "4d Fd 5b 7b Fc Fb As 3s 2b Ab",
            "3d 7d:volo 7s 6s 2c 3c Fs 5s 4s 7c",
            "Cd Ad Cs Cc 6c Rc Rs 2s Rb Cb",
        ),
        pages=pages,
    )
    return Lesson.of(scene)
