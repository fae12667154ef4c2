"""This lesson in strategy is on guarding an ace or a 2."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.strategy_script import LEFT, RIGHT, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "An ace needs one small card beside it for each higher card still out, or it falls when they are led. "
            "These are its guards. A 2 needs one while the 3 is out, and a king that is to stop their suit needs up to "
            "three. When you discard, keep your guards and your winners."
        ),
        Figure.ranks("Ad 6d 4d"),
        Problem(
            Technique.GUARD_ACE,
            RIGHT,
            "Fc:striscio 2c 4c Cc / Ad 7d 6d Fd / Rs:striscio 2s 5s 3s / As Cs 4s 6s / Fs 7b Ac 7c? / "
            "7s 2b Fb 6b / 4b:striscio 3b 5b Cb / 2d 4d Rd 5c / 3d:volo 5d Rc 6c / 3c Cd Ab Rb",
            tr(
                "You have no swords, and the 6 of batons looks idle. But the 3 and the 2 of batons are both out, so "
                "your ace needs the knight and the 6. The 7 of cups is easier to spare."
            ),
            tr(
                "The ace still has both guards. One can go under the 3 and the other under the 2, and then the ace is "
                "the best baton."
            ),
            rival="6b",
        ),
        Problem(
            Technique.GUARD_ACE,
            LEFT,
            "6s:striscio Fs Rs 4d / 2s Rd Cs 3s / 4c Fc 3c 5c / 2b:busso 7b 6b Rb / Cb 3b 5b 7d / "
            "4s:volo 5d? 5s Rc / As 4b Ad Fd / 7s Fb 2d Cd / Cc:volo Ab 6c Ac / 7c 6d 3d 2c",
            tr("You have no swords, and must discard. The 3 of cups has been played, but the 2 has not."),
            tr("The 7 of cups stays to go under the 2. Without it, your ace would fall on the next round of cups."),
            tr("What happens to your ace when somebody leads the 2 of cups?"),
            also="Fd Cd",
        ),
        Problem(
            Technique.GUARD_TWO,
            RIGHT,
            "4d:busso 6d 4s Ad / Fs 3s 7s 6s / 3d 2d Cb 7d / Fd Fc 4b 5b? / Cd Cs Cc 6b / "
            "5d 2s Rb 5s / Rd Ac Rc Rs / 7b 2b 4c As / 3c:volo 6c 2c Fb / 3b 7c 5c Ab",
            tr("An opponent is running coins, and you have none. The 3 of cups is still out."),
            tr("The 5 of cups is the only guard that your 2 has, so it is the dearest blank in your hand."),
            tr("Your 2 can take a trick, if it has a small card to give to the 3."),
            rival="5c",
        ),
        Problem(
            Technique.KEEP_WINNER,
            RIGHT,
            "4b:striscio 7b 6b Fc / 3b Rb 6c 5b / Ab Fb Fs Cb / 4d:striscio Rs 2d Fd / 4s As Cs 2s / "
            "Rc:busso 5d? 7c 3c / 2b 6s Rd 5s / 6d:striscio 5c 3d Cd / 3s 4c Cc 2c / 7s Ad 7d Ac",
            tr("You have no cups, and two blanks that you could throw. Look at what is still out in each suit."),
            tr("The 7 of swords only looks like a blank. With just the 6 and the 5 out, it will take a trick."),
            tr("Is there any sword left that can beat that one?"),
            rival="7s",
        ),
    )
