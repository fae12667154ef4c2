"""This lesson in strategy is on emptying a suit, and what to throw then."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import LEFT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("traversone"),
        tr(
            "A suit that you lack is a way to be rid of bad cards, so empty a short suit early. Then throw what is "
            "likely to cost most. A high card with low ones beneath it can wait, since they cover it. A bare one "
            "cannot."
        ),
        None,
        Problem(
            Technique.MAKE_VOID,
            YOU,
            "6d? Ad Fd 2d / 5d Ab Cd 7d / Rc 4c Fc Cc / Ac 3c 7c 2c / Fb 7b 5b 6b / "
            "Cb 2b 4b Rb / Rs Cs 3s 2s / 5s 7s 6s 4s / 4d As Fs Rd / 3d 3b 6c 5c",
            tr(
                "You hold the ace of batons, and need somewhere to throw it. You have just one coin, so you lead it "
                "while everybody can still follow."
            ),
            tr("That cost you nothing. The next time that anybody leads coins, the ace of batons can go."),
            rival="4s",
        ),
        Problem(
            Technique.MAKE_VOID,
            YOU,
            "Rs? 3s As 5s / Cd 6d Fd 7d / 3c 2c 7c Ac / Cc 5d 5c Fc / Rc 2s 4c 6c / "
            "3b 4b 7s 7b / Rb Cb 4s 6b / 2b Fs 3d Ab / Fb Cs Rd Ad / 5b 6s 2d 4d",
            tr("You open the deal, and you hold the ace of batons."),
            tr("You have no swords left. Whenever they are led from now on, the ace of batons can go."),
            tr("In which suit can you be out of cards soonest?"),
        ),
        Problem(
            Technique.SHED_DANGER,
            YOU,
            "2d Cd Rd 7d / Fs 2s Rs 7s / Fc Rc 7c Ab? / Fd 6d 4d 5d / 7b 6b 5b 2b / "
            "Fb 4b Ac As / 3b Rb 6c Cs / Cc 2c 3s Ad / 4c 6s 5s 3c / 5c Cb 4s 3d",
            tr("You have no cups, and three aces to choose from."),
            tr("Eleven points are gone. With only one low baton to cover it, the ace could not have waited."),
            tr("One of your cards costs more than all the others together."),
        ),
        Problem(
            Technique.SHED_DANGER,
            LEFT,
            "6b 2b Rb Cb / Fc Rc 7c 3c / 2d Ad 7d Rd / 7b Fb 3b 2c / Fs 6s Cs 7s / "
            "As 5s 5b Rs / 4c 3s? 6c Cd / Cc Fd 5c Ab / 5d 2s 3d 4d / Ac 4b 6d 4s",
            tr("You can discard again. But first look at which batons are still out."),
            tr(
                "Nobody can lead a baton, so the ace can wait for the next discard. The 3 of swords could have put you "
                "on lead for good."
            ),
            tr("Which of your cards could somebody force you to win a trick with?"),
        ),
    )
