"""This lesson in strategy is on counting the cards of a suit."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import RIGHT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "Each suit has ten cards. Count only your longest: take away those that you hold and those that have "
            "fallen, and note whether the 3, the 2 and the ace are among them. A card with nothing higher out is good. "
            "Run such cards, so that your partner can throw points on them."
        ),
        None,
        Problem(
            Technique.CASH_MASTERS,
            YOU,
            "Fs:busso Rs 3s 2s / Cs:volo 4c As Cd / 4s? 4b 2d 5d / 5s 5b Fd 4d / 6s 6c Ab 7d / "
            "7s 6b 2b Rd / 5c:striscio Fc Ac Fb / 3c Cb Cc Rc / 7c:volo 3d 6d 2c / Rb 7b 3b Ad",
            tr(
                "Four swords fell on the first round and two on the second. You hold the other four, so even the 4 "
                "must win."
            ),
            tr(
                "Trick after trick with blanks! Your partner throws points on them, and the opponents must give up "
                "their guards."
            ),
            before=2,
            also="5s 6s 7s",
            after=2,
        ),
        Problem(
            Technique.CASH_MASTERS,
            RIGHT,
            "Rc:busso 6c Fc 2c / 3d:busso 2d Rd Cd / Fd? 7s 2s 7d / Ad 5b 7c 4s / 4d Fb Ab 4b / "
            "5d Rb Cb 5c / 6d Cc 2b Cs / 4c:volo Ac 6s As / 3c 6b Rs 5s / 3b 7b 3s Fs",
            tr("You began with six coins. How many are still out, and how high are they?"),
            tr("Only the 7 was out. One high coin draws it, and then your three blanks are good too."),
            tr("The 2, the king and the knight fell under your 3. Which coin is left, and which of yours beat it?"),
            before=1,
            also="Ad",
        ),
        Problem(
            Technique.DROP_THE_ACE,
            YOU,
            "4d:busso 4b 2d 6d / Fd 7d Cd 5b / 3d? 7b Ad 5c / 5d Rb Fc Fb / Rd 7s 6c 6s / "
            "Cb 4s 3b 6b / 7c 2c 4c Ac / 2b Ab As 5s / Fs:striscio Cc 3s 2s / Cs 3c Rs Rc",
            tr("You began with five coins, and two rounds have gone. What is left?"),
            tr("Six coins had fallen and you held three. The tenth was the ace, all alone."),
            tr("Three coins fell on each round, and you have not seen the ace."),
            before=2,
        ),
        Problem(
            Technique.CASH_MASTERS,
            YOU,
            "4c:busso Fc 3c 7c / Cc:volo 2c 5c Cs / 4d:volo 3d 5d 7d / Ac 6d Cb 5s / 6c? 5b 4s 6s / "
            "Rc 6b Rd Rs / 7s:striscio 7b 3s 2s / Ad 2b Cd Fd / 2d Ab Fs Fb / 3b As 4b Rb",
            tr("Four tricks have gone, and you are on lead with nothing above a king."),
            tr(
                "Eight cups had fallen, so your two were the last. Take them now, for you may never get the lead again."
            ),
            tr("One suit has been led three times. How many of its cards can be left?"),
            before=4,
            also="Rc",
        ),
    )
