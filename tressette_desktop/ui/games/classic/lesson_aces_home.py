"""This lesson in strategy is on bringing one's own aces home."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.strategy_script import LEFT, OPPOSITE, RIGHT, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "An ace is worth three court cards, but the 3 and the 2 both beat it. Play it when it is safe: when you "
            "are last and it wins, or on a trick that your partner is sure to take. On the opponents’ tricks, give "
            "nothing."
        ),
        Figure.values("Ad 3d 2d Rd"),
        Problem(
            Technique.BRING_ACE_HOME,
            RIGHT,
            "Cb 4b 6b Ab? / Fb:striscio 5b 7s Rb / 3b:volo 7b 2b 6d / Fs 6s As 4s / 4d:striscio Ad 2d 5d / "
            "Fd:volo 7d Cd 3d / Rc Fc 3c 6c / Rd 7c Ac Cc / 3s Cs 4c 5s / Rs 2c 5c 2s",
            tr(
                "The 3 and the 2 of batons are both out, but nobody has played them and you are last. Such a chance "
                "may not come again."
            ),
            tr("A whole point is home, and the 3 and the 2 have no ace left to catch."),
        ),
        Problem(
            Technique.EXPOSED_ACE,
            LEFT,
            "4c:busso 6c? Cc Fc / Rd:busso 7d 3d 4d / Cd:striscio Fd Ad Fs / 4s:busso 7b 2s Cs / 6s:volo 5s 3s 4b / "
            "As Fb Rc Rs / 2d:volo Rb 5d 6b / 7s 3c 5c 7c / 5b Ab 6d Cb / 3b 2c Ac 2b",
            tr("The player on your left knocks in cups. Two players come after you."),
            tr(
                "A busso asks for the best card, so the 3 or the 2 may well come next. Your ace can wait for a safer "
                "moment."
            ),
            tr("The next player has just been asked for their best cup."),
            also="7c",
        ),
        Problem(
            Technique.BRING_ACE_HOME,
            RIGHT,
            "Rd Fd 4d Ad? / Cb:busso 7c 3b 7b / Rb Fs 5b 6c / Ab Fc 6b 6s / 4b:volo 5d Fb Cd / "
            "3d:volo 2d 6d 5c / 2b 2c Ac 7s / 5s As 4s Cs / 3c:volo 4c Rc Cc / 2s 7d Rs 3s",
            tr("You are last, and either of your coins takes the trick."),
            tr(
                "The ace is home, and the 3 will win whenever you like. The other way round, the 2 would be waiting "
                "for a bare ace."
            ),
            tr("One of them can win at any time. The other may never have another chance."),
        ),
        Problem(
            Technique.LOAD_ACE,
            OPPOSITE,
            "5b 6b 7b Cb / 5s 2s 4s 3s / 3b 4b Ab 2b / 4c 6c Rc Fs / 3c 7s Ac? Cc / "
            "Rb:volo 5d Fb Rd / 4d Ad 7d 3d / As Cd Cs 5c / 2c Fc 6d 7c / 6s 2d Rs Fd",
            tr("Your partner leads the 3 of cups."),
            tr("Nothing beats the 3, so your ace is safe on it. Now the 2 can never catch it."),
            tr("This trick is sure to be yours. What would you most like to see in it?"),
        ),
        Problem(
            Technique.GIVE_NOTHING,
            RIGHT,
            "2d:busso Cd 3d 4d? / 6d:volo 7d Fd 6b / Ad 7b 4c Rd / 5d 7s Rb 6c / 2c:busso Cc 4b Fc / "
            "3c Rc Cs 6s / Cb Fb 3b 5b / 2s Fs 7c 5s / 4s As 5c 3s / Ac Rs 2b Ab",
            tr("An opponent has played the 3 of coins."),
            tr("They get a blank. Your king is worth a third, and only the ace can still beat it."),
            tr("You cannot win this trick, so make it cheap."),
            also="7d",
        ),
    )
