"""This lesson in strategy is on not being left on lead."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import OPPOSITE, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("traversone"),
        tr(
            "The worst that can happen is to be on lead with only winners: you take every trick, and everything thrown "
            "on them. So keep an exit, a low card that somebody must beat. A low card in a suit that nobody else holds "
            "is no exit at all."
        ),
        None,
        Problem(
            Technique.KEEP_EXIT,
            YOU,
            "7d Ad 2d Fd / Cb 7b Fb 6d / 5b 3s 3b Rd / Cc 3c 2c Ac / 5c Fc 7c Rc? / "
            "4c Cd 2b 6c / 7s As Rs Fs / 4s 6s 5s 3d / Cs Rb 4d Ab / 2s 6b 5d 4b",
            tr(
                "You could duck with the 4, but your king would then be the best cup. Only the 6 is still out. So you "
                "win cheaply now, and lead the 4 into it."
            ),
            tr(
                "The 6 had to win. You have lost the lead and your last cup, so your aces can be thrown on somebody "
                "else’s tricks."
            ),
            after=1,
        ),
        Problem(
            Technique.LEAD_LOW,
            OPPOSITE,
            "Rd 5d Cd 7d / 2d 3s Fd 6d / 2s 6s As 7s / Cc 7c Cb 2c / 4s Ab Ac Cs / "
            "5s? Fs 3b Rc / 7b 5b 6b Ad / Rb Fb 4b Rs / 4c 3c Fc 3d / 6c 5c 4d 2b",
            tr("You are on lead, and want to lose it. See what is still out in each suit."),
            tr(
                "The knave had to beat your 5. The 4 of coins is lower, but it would have won, for nobody else has "
                "coins."
            ),
            tr("A card loses only if somebody holds a higher one of its suit."),
        ),
        Problem(
            Technique.KEEP_EXIT,
            OPPOSITE,
            "5b Rb 6b Cb / 5s Cs Rs Fs / 2d Rd Ad 5d / Cc Fc 4c 7c / Rc 6c 3b 3c? / "
            "5c Ab 2c 3d / 7d 6d 4d Fb / 2s 7b 7s As / 4s Fd 2b 6s / 3s Ac Cd 4b",
            tr("You are last, and only the ace and the 2 of cups are still out. So is the ace of batons."),
            tr(
                "You pay for a cheap trick, and keep the 5 as a sure exit. The 3 would have won the next round, when "
                "others can discard."
            ),
            tr("One of your cups is sure to win a trick. Would you rather see that trick first?"),
        ),
        Problem(
            Technique.KEEP_EXIT,
            OPPOSITE,
            "5b Fb 6b Rb / Cs Fs 6s Rs / 3c? Ac 7c 2c / Fd Cd 6c 7d / Rc Cc Fc 3b / "
            "7s 5s 4s 6d / Cb 5c 7b 4b / 4d As 3d Ad / 5d Rd Ab 2s / 2d 2b 3s 4c",
            tr(
                "You are on lead, and the 4 of batons is a sure exit. Cups have not been played yet, so everybody can "
                "probably follow."
            ),
            tr(
                "The bare 3 takes its trick before anybody can discard on it. Your exit is still there, and no cup can "
                "put you back on lead."
            ),
            tr("If you leave now, which card will bring the lead straight back to you?"),
        ),
    )
