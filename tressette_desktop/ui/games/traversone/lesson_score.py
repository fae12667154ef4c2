"""This lesson in strategy is on the sola and the match score."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import LEFT, RIGHT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("traversone"),
        tr(
            "Keep an eye on who has points. While one player has them all, a small trick for you is cheaper than a "
            "sola. If that player is you, and your cards are the best left, take the rest. And give your points to "
            "whoever is winning the match, not to a player whose exit would end it too soon."
        ),
        None,
        Problem(
            Technique.STOP_SOLA,
            RIGHT,
            "Cb 3b Rb 2b / Fb 4b Ad 5b / 6b 3d Fd 3s / 2s 7d Fs 6s / 7b Ac 5s 2c / "
            "3c 7c Fc Rc / 7s 2d As? Cc / 4s Rd Cs 6c / Ab 4d 5c Cd / Rs 4c 6d 5d",
            tr(
                "The player opposite has taken every point so far. You would usually duck this 7, but your ace may be "
                "the last card that can stop a sola."
            ),
            tr("You pay one point instead of 21, and every point that your rival has taken now counts."),
        ),
        Problem(
            Technique.STOP_SOLA,
            LEFT,
            "3b Cb 6b 5b / 3d 5d 7d 2d / Fd 2b 4d 6d / Rd Rs 2s Cd / Fb 4b 6s 2c / "
            "Rb 6c 5s As / 7b 7s Cs 3s / Ad 3c Rc Ac / 7c Fc? 5c Cc / Fs Ab 4c 4s",
            tr("Two tricks remain, and the player on your left has won all eight so far."),
            tr(
                "Your knave beats the 7, so the sola is stopped whoever takes this trick. Ducking would have left that "
                "to chance."
            ),
            tr("If you duck, will you get another chance to win a trick?"),
        ),
        Problem(
            Technique.GO_FOR_SOLA,
            YOU,
            "Rs Ab Fs Cs / 7s Ac 6s 4s / 3c 6c Cc Rc / Fc 5c 4c 7c / Ad 4d Rd Cd / "
            "3s 2c 5s As / 3d? 3b 2d 6d / Fd 5b 7b 2s / 7d 6b Cb 4b / 5d 2b Rb Fb",
            tr("You have taken every point so far, the ace of batons included. Only two coins are still out."),
            tr("The 2 falls, and the rest are yours. With so many points already, the sola was your only way out."),
            tr("Losing a trick now would leave you with nearly all the points. Can you take them all?"),
        ),
        Problem(
            Technique.PRESS_LEADER,
            RIGHT,
            "As Cs Rs Rd? / 7s 2s Fs Ab / Rb Fb Cb 4b / Fd 3d Cd 2d / 5c Fc Cc 7c / "
            "4d 6d Ad 5d / 7b 6b 3b 3c / 6c 7d 3s 4c / 2c 5s 4s Rc / Ac 6s 5b 2b",
            tr(
                "The player on your right is taking this trick, and has 44 of the 51 that end the match. You have 24, "
                "and the player on your left only 12."
            ),
            tr("The ace of batons would have ended the match with you behind. Keep it for the player who is winning."),
            tr("Who wins the match if it ends with this deal?"),
            rival="Ab",
            totals=(24, 44, 30, 12),
        ),
    )
