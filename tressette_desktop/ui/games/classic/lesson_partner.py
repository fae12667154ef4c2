"""This lesson in strategy is on helping a partner's suit."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import OPPOSITE, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "A partner who knocks has a long suit, and your job is to help it run. Give your best card. If it wins, "
            "take any sure winners and lead the suit back, and do so again whenever you get in. Never be left with one "
            "high card that blocks it."
        ),
        None,
        Problem(
            Technique.ANSWER_BUSSO,
            OPPOSITE,
            "7b:busso 4d 3b? 5b / Cb:striscio Ab 2b Cd / 4b:striscio 5d Rb 6s / "
            "6b:volo 7c Fb 7d / 5s:busso 2s Fs 7s / Ad:volo Fd 2d 4c / "
            "3d 5c Rs Rd / 6d Cs Ac 4s / 2c 3s Cc 6c / Fc As 3c Rc",
            tr("Your partner knocks in batons. You answer with your best, the 3, and then lead a baton straight back."),
            tr(
                "The return goes through the opponent’s ace to your partner’s 2. The ace is caught, and every baton "
                "left belongs to your side."
            ),
            after=1,
        ),
        Problem(
            Technique.ANSWER_BUSSO,
            OPPOSITE,
            "6c:busso Cd 3c? Ac / Cc:striscio Fd Fc 5s / 4c:striscio Rd Rc 6s / 2d:busso 3d 7d As / 2b 5b 3b 7s / "
            "Rb 5d 4b 6b / Ab 4d Fs 4s / Fb 7c Cs 6d / Cb 2c Rs 5c / 7b Ad 2s 3s",
            tr("Your partner knocks in cups, and the next player has none."),
            tr("A busso asks for your best card. Anything lower would have let the last player’s ace win."),
            tr("Remember what a busso asks for."),
        ),
        Problem(
            Technique.RETURN_SUIT,
            OPPOSITE,
            "Rb:busso 6d 2b Fb / 5b:striscio? Cs 3b 7s / Ab 7d Cb 5d / 4b:volo 7c 6b 4c / 7b Rs Fc Cc / "
            "4s:busso As 4d 2s / 2c 5c 3c 6c / Rd 3d 2d 5s / Rc:volo Ac 6s Ad / Fs 3s Fd Cd",
            tr("Your partner knocked in batons, and you won the trick with the 2."),
            tr(
                "Back to your partner’s suit. Your 3 of swords can wait: it is there to catch an ace, and to get you "
                "in again."
            ),
            tr("A busso asks for two things, and you have done only the first."),
            also="6b 7b Cb",
        ),
        Problem(
            Technique.UNBLOCK,
            OPPOSITE,
            "3s:busso 4c 2s? 7s / As 4d Fs Cs / Rs Cd 2d Cb / 4s Rc 6b 7b / 5s 5c 4b 6c / "
            "6s 7c Fd Fc / 3d 7d Ac Rd / 5b:volo 3b 2b Rb / Ab 2c Cc 5d / Fb 3c Ad 6d",
            tr("Your partner knocks with the 3 of swords, and so has a long suit. You have just two swords."),
            tr(
                "Unblocked! Had you kept the 2, it would have won the next round, and left you on lead with no sword "
                "to return."
            ),
            tr("Think of the next round. Who will win it, and can they go on with swords?"),
        ),
    )
