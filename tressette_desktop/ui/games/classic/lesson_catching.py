"""This lesson in strategy is on catching the opponents' aces."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.strategy_script import RIGHT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "A 3 or a 2 is worth only a third. Its real work is to catch an ace. While the ace is out, let a cheap "
            "trick go and keep the card that beats it. But when the ace has no guard left, play from the top and it "
            "must fall."
        ),
        Figure.ranks("3s 2s As"),
        Problem(
            Technique.KEEP_CATCHER,
            RIGHT,
            "5s:busso 4s Rs 7s? / Cs:volo Fs 2s 4c / 6s Ac 5d 3s / 2d:busso Fd 3d 4d / 6d:striscio 5c Ad Cd / "
            "7d:volo 6b Rd Cc / 4b:striscio Ab 2b Cb / Fb:volo 6c 5b 3b / Rc 7c 3c 7b / As Rb 2c Fc",
            tr(
                "You could take this king with the 3 of swords. But the ace is still out, and would then have only the "
                "2 to fear. So the 7 goes."
            ),
            tr(
                "They took two rounds, but never got their ace past your 3. And your partner has thrown an ace on your "
                "trick."
            ),
            also="Fs",
            after=2,
        ),
        Problem(
            Technique.KEEP_CATCHER,
            YOU,
            "7b:striscio Cb 6b Rb / Cd 5d 3d Cs / 4d:striscio 7s Rd 6d? / "
            "Rs:striscio 3s 4s 2s / Rc:striscio 6c 2c 7c / 3c Ac 4c 5b / "
            "Fc 5s Fb 6s / Cc Fs As 7d / 5c 2b 2d Fd / 3b Ad 4b Ab",
            tr("The 3 of coins has gone, so your 2 is the best coin. You are last, and the ace has not appeared."),
            tr("You give up a third, and keep the only card that can catch a whole point."),
            tr("Once that card has gone, what will stop their ace?"),
        ),
        Problem(
            Technique.HOLD_UP,
            YOU,
            "2b:busso 3b Rb 4b / 2d:busso 7d 6d 5d? / 2s:busso 4s 3s 7s / Fs:striscio Cs As 6b / 6s:volo Fd Rs 6c / "
            "5s 7b Cc Cd / 4d:volo 3d Rd Ac / Ab Fb Cb 4c / 5b 7c Fc 5c / 2c Ad 3c Rc",
            tr(
                "The player on your right knocks with the 2 of coins. That usually means the ace and a long suit "
                "behind it."
            ),
            tr("The 2 was bait for your 3. As long as you hold it, the ace cannot be led and the suit cannot be run."),
            tr("That is just what the leader hopes for: the ace and all the rest would be good."),
        ),
        Problem(
            Technique.DROP_THE_ACE,
            YOU,
            "5d:busso Fb 2d 4d / 6d 7c Fd 5b / 3d? 4s Ad 6s / Cd Fs 5c Cc / Rd 5s Cb 6b / "
            "7d 4c Rb 2b / Cs Rs 3s 2c / 7s:volo 3b As 2s / Fc 4b 3c 6c / Ab Rc Ac 7b",
            tr("Coins have been played twice, and you are on lead. See which coins are still out."),
            tr("The ace was the last coin out, so it had to fall under your 3. All your other coins are now good."),
            tr("Only one coin is out, and whoever holds it must follow suit."),
        ),
    )
