"""This lesson in strategy is on making a long suit good, and getting back to it."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import LEFT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "There are no trumps, so the last cards of a suit always win. Give up a round or two while you still hold "
            "a sure winner in another suit. That card is your entry: it gets you the lead back when the long suit is "
            "ready."
        ),
        None,
        Problem(
            Technique.ESTABLISH,
            LEFT,
            "7s:busso Fb Cs As / 4d 2d 3d 6d / 5d:striscio? 4b Ad 5s / 3s Rs Rc 6s / Fd:volo Cb Cd 5b / "
            "7d Fc 2b 7b / Rd Cc 5c 2s / 6c:striscio 3c 4c Ac / Rb:volo 6b Ab 3b / 7c Fs 4s 2c",
            tr(
                "Only the ace and the knave of coins are out. The 3 of batons would win a trick now, but you will need "
                "it later. First a low coin goes, to drive out the ace."
            ),
            tr(
                "The ace has gone, so your three coins are good from the top. The 3 of batons is still there to get "
                "you in."
            ),
            rival="3b",
        ),
        Problem(
            Technique.ESTABLISH,
            LEFT,
            "5b:busso Ab 4b Fb / 5d:busso? Ad Rd As / 6c:striscio 2c 3c 5c / Cb Fd 4c 3b / Ac Cc Cd 6s / "
            "5s:volo Cs 7s Fs / Rb 6d Rs 6b / 2b 7d 3d 7b / Rc 2d 2s 7c / 4s 3s 4d Fc",
            tr("You are on lead, with six coins and one sure winner."),
            tr(
                "One round has drawn half of the coins that were out. Your 2 guards the suit, and the 3 of swords is "
                "your way back."
            ),
            tr("Work on the long suit first, and keep your high cards while you do."),
            also="6d 7d Fd Cd",
        ),
        Problem(
            Technique.KEEP_ENTRY,
            YOU,
            "5c:busso 7c 4c Ac / 4b 6b 3b 7b / 4s:busso 6s Cs As / 2c? Rb 7s 3c / Rd:striscio 7d 5d 4d / "
            "Cd:volo Ad 3d 6d / 5s Cb Fb 3s / Fc Fs Fd 6c / Cc Rs 2d 5b / Rc 2s 2b Ab",
            tr("You are on lead. Only the 3 stands between you and a run of cups."),
            tr(
                "The 3 is driven out while you still hold the 3 of swords. Cashed first, it would have left you no "
                "sure way back to your cups."
            ),
            tr("You must lose one cup sooner or later. How will you get the lead back afterwards?"),
            also="Rc Cc Fc",
        ),
        Problem(
            Technique.KEEP_ENTRY,
            LEFT,
            "Rc 3c 6c 4c / 4b:busso Cb Ab 3b / 7c 5c Fc 5b / Fd:busso 5d 3d Cd / 2c:volo Fs Ac 7b / "
            "4d:striscio 6b? Ad Rd / Cc 6d Rs Fb / 2d:volo 5s 7d Rb / 6s Cs 2s 3s / 2b As 7s 4s",
            tr("You must discard. All your batons are good, for nobody else has any."),
            tr(
                "Nobody can lead a baton to you. The 3 of swords is your only way in, so it is worth more than one of "
                "them."
            ),
            tr("Your batons win only if you lead them. How will you get the lead?"),
            also="Fb Rb 2b",
        ),
    )
