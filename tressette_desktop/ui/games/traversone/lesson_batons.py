"""This lesson in strategy is on the ace of batons, when somebody else holds it."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.strategy_script import OPPOSITE, RIGHT, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    rules = rules_of("traversone")
    return StrategyLesson.on(
        rules,
        tr(
            "Only the 3 and the 2 of batons can take the ace when batons are led. Without them, lead batons and flush "
            "it out before it can be thrown on a trick of yours. With one of them, be rid of it at the first safe "
            "moment, but never in front of a player who may hold the ace."
        ),
        Figure.values("3b 2b Ab", rules.thirds),
        Problem(
            Technique.FLUSH_ACE,
            RIGHT,
            "Ad Fd 7d 2d / Rb? 4b Cb 6b / 7b Rd 2b Fb / 2c 3c Ac Cc / 5b 3s Cd Ab / "
            "Fc 6c 5c 7c / 6d 5d Rs As / 2s 7s 6s Cs / 4s 3b Rc 5s / Fs 3d 4d 4c",
            tr(
                "Your batons are the king and the 7, and neither can take the ace. Leading one is safe, and strips a "
                "guard from whoever holds it."
            ),
            tr("The trick is cheap, and three more batons have gone. Each round leaves the ace fewer places to hide."),
            rival="4c",
        ),
        Problem(
            Technique.FLUSH_ACE,
            RIGHT,
            "Fd 7d 6d 3d / Fb? 5b 6b 3b / Rb Cb 4b Ab / 5c Fc 3c 2c / 7s Cs 6s Fs / "
            "Cd 4d 5d Ac / 4s As Rc 5s / Rs Rd 2s 2b / 7c 6c Ad 4c / 3s Cc 2d 7b",
            tr("You are on lead, with high cups and swords that will win tricks later. The ace of batons is out."),
            tr("Your batons cannot take the ace. The sooner it is forced out, the less your high cards have to fear."),
            tr("Which suit brings the ace nearer to the table, at no risk to you?"),
            also="Cb",
        ),
        Problem(
            Technique.SHED_HIGH_BATON,
            OPPOSITE,
            "Fd 5d 7d 4d / Fs Rs 2b? 3s / 2c Ac Rc Cc / 3c 7c Fc 6c / 6s As Cs Fb / "
            "4s 5s 2d 2s / Cb 3b 7b Rd / 4b 6b Ad 5b / 4c 6d Ab 5c / 7s 3d Cd Rb",
            tr("You have no swords, so you may throw anything. The ace of batons is out."),
            tr("The 2 of batons is worth only a third, but two rounds of batons could have brought it the ace."),
            tr("Think of what each card might win, and not only of what it is worth."),
        ),
        Problem(
            Technique.DUCK,
            OPPOSITE,
            "Fb Cb 7b? 2b / Rb 5b Ab 6b / 7c Cd 6c Ac / 6s 3s As Fs / 5c 2s Cc 2d / "
            "Fd 6d 5d 7d / 4c Rs Fc 3b / Rc 4b Ad Cs / 2c 4s 3d 7s / 3c 5s Rd 4d",
            tr("Batons are led, and you hold the 3. One player comes after you."),
            tr("The last player might have put the ace under your 3. You have enough low batons to wait."),
            tr("Suppose that the last player holds the ace."),
            also="6b 4b",
        ),
        Problem(
            Technique.SHED_HIGH_BATON,
            RIGHT,
            "Fb Rb 7b 3b? / Rd Cd 5d 3d / Fd 6d 2d 4d / 4b Cb 2b 6b / Ac Rc Fc Cc / "
            "4c 2c 7c 6c / Fs 3s 2s 5s / 7s Cs 4s 6s / 5b Ab Rs Ad / 7d As 3c 5c",
            tr("Again you hold the 3 of batons, but this time you are last."),
            tr("You can see that the ace is not in this trick. One point is a small price for being rid of the 3."),
            tr("What will you have to play on the next round of batons?"),
        ),
    )
