"""This lesson in strategy is on what discards and knocks reveal."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import OPPOSITE, RIGHT, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "A first discard says “not this suit”. Two in one suit ask for it: low then high on your own side’s "
            "tricks, high then low on the opponents’. When you have nothing good to lead, go where your partner may be "
            "strong, never where an opponent knocked, and risk as little as you can."
        ),
        None,
        Problem(
            Technique.READ_DISCARD,
            RIGHT,
            "Rs:busso 5s Fs 6s / 2s Cb 7s 3s / 2c:volo 6c Cc 4c / 4d? 7d 2d 5d / Ac Fc Fb Rc / "
            "3c 6b Ad 4s / 5c Fd 6d Cs / 7c 2b Cd 3b / 4b:striscio Rd 5b Ab / As Rb 3d 7b",
            tr(
                "You have nothing sure to lead. But your partner’s first discard was a baton, so you leave batons "
                "alone and try coins."
            ),
            tr("There is your partner’s 2. A discard is no promise, but it points to your best chance."),
            rival="5b",
            before=2,
        ),
        Problem(
            Technique.SIGNAL_DISCARD,
            OPPOSITE,
            "7d:busso Cd 3d 4d / Rd:volo Fd 2d 7b / Ad 6s 5s? 6d / 5d Rs 4s Fc / Cc:volo Ac 2c 5c / "
            "4c Rc 7s 3c / Fs 5b 2s 3s / Fb Cb 3b 6b / 4b:striscio 6c Ab 2b / As Rb 7c Cs",
            tr("Your partner is running coins, and you make your first discard. You would like batons to be led next."),
            tr(
                "A sword says “not swords”, and costs nothing. A baton would have warned your partner off your best "
                "suit."
            ),
            tr("Your first discard rejects its suit. Which suit do you not want?"),
            rival="4b",
        ),
        Problem(
            Technique.AVOID_THEIR_SUIT,
            OPPOSITE,
            "Cs 4s 2s 3s / 4b:busso 7d 3b 5b / 7b:volo 2b 6b 4d / 5s:striscio? 7c As 4c / 7s:striscio Fd 6s 5d / "
            "Fs:volo Cd Rs Fb / 6c:volo Fc Ac Cc / 3d:volo 2d Rd Cb / 3c Rc Rb 2c / 5c Ad 6d Ab",
            tr("The player on your right knocked in batons, and the 3 and the 2 have been played. You are on lead."),
            tr(
                "A baton would have run into the ace, and the rest of the suit behind it. A low sword risks nothing, "
                "and lets your partner in."
            ),
            tr("Who holds the batons that are left?"),
            rival="Rb",
        ),
        Problem(
            Technique.READ_DISCARD,
            RIGHT,
            "As 7s 6s Cs / Rd 2d 3d 5d / 4d:striscio Cd Ad 6d / 2s 5s Fd 4s / 2b 5b 4b 3b / "
            "Rb Fb 4c 6b / Ab Cb 6c 7b / 5c:striscio? Rc 2c Fc / 3c Ac Cc Fs / 7c 7d Rs 3s",
            tr("You have run out of batons. Your partner threw two cards on them."),
            tr("The 4 and then the 6 of cups, on your side’s tricks, asked for cups. And there is your partner’s 2."),
            tr("Your partner threw a 4 and then a 6 of one suit. What does that order mean?"),
            before=2,
            also="Cc",
        ),
    )
