"""This lesson in strategy is on losing tricks with the right card."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import OPPOSITE, RIGHT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("traversone"),
        tr(
            "Low cards are your safety, so do not waste them. When you lose a trick, play the highest card that still "
            "loses. On a suit’s first round, when you are last and the trick is cheap, spend a 3 or a 2. Once somebody "
            "after you may have none of the suit, stay under."
        ),
        None,
        Problem(
            Technique.DUCK_HIGH,
            RIGHT,
            "As Cs 7s Rs? / Fs 6s 3s 2s / Cc Ac 7c Rc / 4s Ab 5s 3d / Fb 2c 3b 7b / "
            "Fc 3c 4c 6c / 6b 4b Cd 5b / Fd 2b 5d 2d / 6d Rd Cb 4d / 7d Rb 5c Ad",
            tr(
                "The ace is winning. Both your king and your 4 would lose to it, but only the 4 is sure to lose later "
                "as well. So the king goes."
            ),
            tr("Somebody else pays for your king, and you still have the 4 for the next round."),
        ),
        Problem(
            Technique.DUCK_HIGH,
            OPPOSITE,
            "Cc 2c Ac? Rc / 7c 5c 6c 3s / 2b 7b Cb 6b / 2s 7s 6s 5s / Rs 2d Fs Cs / "
            "3b 5b 4b 3d / As Cd 4s Rd / 7d Rb Ad Fd / 5d 4d Ab 3c / Fc 6d Fb 4c",
            tr("Cups are led, and the 2 is winning."),
            tr("The ace slips under the 2, and costs its winner a whole point. Your 5 and 4 will cover the 3."),
            tr("Which is your highest cup that still loses?"),
        ),
        Problem(
            Technique.SPEND_HIGH_EARLY,
            RIGHT,
            "5s Fs Rs 2s? / 7d Rd 6d Cd / 6c Rc Ac Fc / As 4s Cs 3d / Fb 7b Ad 6b / "
            "5b Rb 3s 4b / 7c 4c 5c Ab / 2b 4d Cb 2d / 2c 6s Cc 5d / 3c 7s 3b Fd",
            tr("It is the first trick, and you are last. You could lose it with the 4."),
            tr(
                "You pay one point, and can see that it is only one. A bare 2 could win a later round, with the ace of "
                "batons thrown on it."
            ),
            tr("Which sword would you rather hold on the next round, when somebody may have none?"),
        ),
        Problem(
            Technique.DUCK,
            YOU,
            "Cs 6s 2s Fs / Ac 7c Rc Rs / Cc Fc 6c? As / 2d Cd Rd 4b / 7d 3d 6d 3s / "
            "5b 3b Rb Ab / 4c 2b Ad Fb / 5c 6b 4s 7s / 2c 7b 5s Fd / 3c Cb 4d 5d",
            tr("Cups are led again. The player on your right, who comes after you, had none last time."),
            tr(
                "This is no time to spend a high card. The last player can throw anything, and somebody else must take "
                "it."
            ),
            tr("What might the last player throw on this trick?"),
            also="4c 5c",
        ),
    )
