"""This lesson is on busso, volo and striscio, and on what discards say."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task
from tressette_desktop.ui.texts.cards import signal_keys, signal_name


def lesson() -> Lesson:
    last, more = (signal_name(signal).lower() for signal in (LeadSignal.VOLO, LeadSignal.STRISCIO))
    return Lesson.of(_words(last, more), _discards(last))


def _words(last: str, more: str) -> Scene:
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "Partners may not discuss their cards. But whoever leads may say one of three words: busso, {last} "
                "or {more}. The opponents hear it too.",
                last=last,
                more=more,
            ),
        ),
        Page(
            Cue.TURN,
            1,
            tr(
                "You have five coins with the 2, and would like to find the 3. Busso, “I knock”, asks your partner to "
                "play their best card of the suit and then lead it back. Always knock when you open four or more "
                "cards with the 3 or the 2: silence would deny them."
            ),
            Task(
                tr("Click Busso or press {key}, then lead the 5 or 6 of coins.", key=signal_keys(LeadSignal.BUSSO)[0]),
                "5d:busso 6d:busso",
                tr("Knock in your long, strong suit: coins."),
                {"2d Rd Cd": tr("The right suit, but keep your high coins for later. Knock with the 5 or the 6.")},
            ),
            marked="5d",
        ),
        Page(Cue.TRICK, 1, tr("Your partner answers with the 3 and takes the trick. Now watch the suit come back.")),
        Page(
            Cue.TURN,
            2,
            tr(
                "Your partner returns coins and says {last}: this is my last card of the suit. And look, an "
                "opponent has had to play the ace.",
                last=last,
            ),
            Task(
                tr("Catch the ace."),
                "2d",
                tr("The ace beats that card. The 3 has gone, so your 2 is now the strongest coin."),
            ),
        ),
        Page(
            Cue.TRICK,
            2,
            tr(
                "That is what a busso is for. Together you have caught the ace, and all the coins that are left are "
                "yours."
            ),
        ),
        Page(
            Cue.TURN,
            3,
            tr(
                "Your swords are another story: three cards, all weak. The word {more} says just that: I have more "
                "of this suit, but not the top ones.",
                more=more,
            ),
            Task(
                tr(
                    "Click {signal} or press {key}, then lead a sword.",
                    signal=signal_name(LeadSignal.STRISCIO),
                    key=signal_keys(LeadSignal.STRISCIO)[0],
                ),
                "4s:striscio 6s:striscio Fs:striscio",
                tr("Keep that for now. The word describes your swords, so lead one of those."),
            ),
            marked="4s",
        ),
        Page(Cue.TRICK, 3, tr("Your partner knows not to count on you in swords, and takes the trick with the 3.")),
        Page(
            Cue.TURN,
            4,
            tr("Now it is your partner who says busso, in cups."),
            Task(
                tr("Answer the busso."),
                "Ac",
                tr("Busso asks for your best card of the suit, even when that is the ace. Trust your partner."),
            ),
        ),
        Page(Cue.TRICK, 4, tr("Your ace wins. That was the first half of what your partner asked for.")),
        Page(
            Cue.TURN,
            5,
            tr(
                "The second half is to lead the suit back. You have just one cup left, so you may say {last} with it.",
                last=last,
            ),
            Task(
                tr("Return your partner’s suit."),
                "6c 6c:volo",
                tr("Your partner knocked in cups, and is waiting for one."),
                {
                    "Rd Cd 6d 5d": tr(
                        "That would win, and in a real deal you might take your coins first. For now, practise the "
                        "return: lead your cup."
                    )
                },
            ),
        ),
        Page(
            Cue.TRICK,
            5,
            tr(
                "Five tricks out of five! Busso asks for the best card and a return, {last} says “my last”, and "
                "{more} says “I have more, but not the top ones”.",
                last=last,
                more=more,
            ),
        ),
    )
    return Scene(
        rules=rules_of("classic", accusi=False),
        dealer=3,
        hands=(
            "5d:busso 2d 4s:striscio Ac 6c:volo Rd Cd 6d Fs 6s",
            "4d 4b 5s 7c Fc 2s Rs 3b Ab 7b",
            "3d Fd:volo 3s 5c:busso 3c 2c Rc Cs 5b 6b",
            "7d Ad 7s 4c Cc As 2b Rb Cb Fb",
        ),
        pages=pages,
    )


def _discards(last: str) -> Scene:
    pages = (
        Page(
            Cue.START,
            0,
            tr(
                "A new deal. Cards speak too, when you cannot follow suit. Your first discard tells your partner not "
                "to lead that suit. But two low cards of one suit, in the right order, ask for it."
            ),
        ),
        Page(
            Cue.TURN,
            2,
            tr(
                "You are out of cups, and want coins led: you have the 3 and the 2. On your partner’s tricks, you ask "
                "by throwing a low card and then a higher one."
            ),
            Task(tr("Begin to ask for coins."), "4d", tr("Start with your lowest coin, the 4.")),
        ),
        Page(
            Cue.TURN,
            3,
            tr("So far your partner thinks that you do not want coins. The second card changes the message."),
            Task(tr("Finish the signal."), "6d", tr("A higher coin, but not one of your winners: the 6.")),
        ),
        Page(
            Cue.TURN,
            4,
            tr("Your partner has understood, and leads coins. On the opponents’ tricks you would ask high, then low."),
            Task(tr("Take the trick."), "3d 2d", tr("Follow suit, with the 3 or the 2 of coins.")),
        ),
        Page(
            Cue.TURN,
            5,
            tr("Your partner said {last}, and must discard on the next coin. Watch which suit goes.", last=last),
            Task(tr("Lead your last coin."), "2d 3d", tr("Your coin is a sure winner: play it first.")),
        ),
        Page(
            Cue.TURN,
            6,
            tr("Your partner’s first discard was a sword."),
            Task(
                tr("Lead the suit that your partner kept."),
                "7b Fb Cb 7b:striscio Fb:striscio Cb:striscio",
                tr("Your partner threw swords away, and has nothing there. Try batons."),
            ),
        ),
        Page(
            Cue.TRICK,
            6,
            tr(
                "There is the 3 of batons. Ask with low then high on your partner’s tricks, and do not lead "
                "the suit that your partner threw first. The computer signals this way, and reads you this way."
            ),
        ),
    )
    return Scene(
        rules=rules_of("classic", accusi=False),
        dealer=1,
        hands=(
            "4c 4d 6d 3d 2d 7b Fb Cb 6s Fs",
            "6c Fc Rc Fd Cd 6b Rb Rd 3s Rs",
            "3c 2c Ac 7d:volo 4s 3b 2b 4b 5s 7s",
            "5c 7c Cc 5d Ad 5b Ab 2s As Cs",
        ),
        pages=pages,
        tricks_played=1,
    )
