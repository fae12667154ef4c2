"""This lesson in strategy is on what to play second, third and last to a trick."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import LEFT, OPPOSITE, RIGHT, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "Second to play, stay low: your partner is last and will see everything. Third, you are your side’s last "
            "word, so play high enough to keep the last player’s ace from winning. Last, take a trick that is worth "
            "having with the cheapest card that does it."
        ),
        None,
        Problem(
            Technique.SECOND_HAND_LOW,
            LEFT,
            "6s 4s? Fs 7s / Rb:striscio 5b 4b 6b / Cs:volo 3s Rs 5s / 7b Fc 2b Fb / 2s:volo Cb Ab As / "
            "3b 6c Cc 5d / 4d:volo Fd Cd Ad / 7d:volo 4c 2d 6d / 3d Rd 5c 7c / Ac Rc 3c 2c",
            tr(
                "A blank is led, and you are second. The 2 of swords could lose to the 3, or win nothing but blanks. "
                "So a low sword goes."
            ),
            tr("The opponents win only a third, and your 2 is still there to catch the ace."),
            also="5s",
        ),
        Problem(
            Technique.SECOND_HAND_LOW,
            LEFT,
            "4c:busso 6c? Ac Rc / 3b:busso 4b Ab 7c / 2b Fb 7b 6d / 5b 5s Ad 4s / 6b 6s As 4d / "
            "Rb 5d 2d Fs / Cb 7d Fc Rs / Cc:volo Rd 5c 3c / 3d:volo Fd Cs 7s / 3s Cd 2s 2c",
            tr("The player on your left knocks in cups, and you hold the 3."),
            tr(
                "Your 3 now would take only small cards, and make the rest of their suit good. Kept back, it still "
                "stands in the way of their long cups."
            ),
            tr("The busso is looking for that very card. Must you spend it on a 4?"),
            also="7c",
        ),
        Problem(
            Technique.THIRD_HAND_HIGH,
            OPPOSITE,
            "7s Fs 2s? 4b / 6d Rd Fd 4d / 2c:busso 7c Rc 5c / 2d 6b 5d Cd / 3d 4s Ab Ad / "
            "7d 5s Cb 6s / 4c Fc 6c Cc / 3c:volo Ac As 5b / 3s:volo 7b Fb Cs / 3b Rb 2b Rs",
            tr(
                "Your partner leads a sword, and the knave covers it. One opponent is still to play, and the ace of "
                "swords is out."
            ),
            tr("Had you played low, the last player could have brought the ace home for nothing."),
            tr("Suppose that the last player holds the ace."),
            also="3s",
        ),
        Problem(
            Technique.WIN_CHEAPLY,
            RIGHT,
            "5s 4s 7s Rs? / Rc Cc 2c 3c / 5b:busso Rb 4b Ab / Fc:volo 6c 4c 7c / 2b 3b 7b Ad / "
            "6b 6s Fs Cb / 6d 4d 2d Cd / Ac Rd 2s 5d / 5c Cs Fd 7d / 3s As 3d Fb",
            tr("You are last, and the opponents’ 7 is winning."),
            tr("The king is enough. It brings its own third home, and the 3 waits for the ace."),
            tr("You can win this trick and still keep your best sword."),
        ),
    )
