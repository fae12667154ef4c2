"""This lesson in strategy is on the first lead of a deal."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "Open your longest suit. With four or more cards and the 3 or the 2, knock; without an honour, never. Lead "
            "low when you hold one honour, or the 3 and the ace, so that your partner can help. With the 3 and the 2, "
            "or the 2 and the ace, lead an honour."
        ),
        None,
        Problem(
            Technique.OPEN_LONG,
            YOU,
            "2s:busso? 7d Cs 3s / 7b:busso 5b 2b 4b / 3d:busso Rd Ad Fd / 6b:volo Cb Ab 4c / 3b 5c Ac Rb / "
            "Fb 6s Cc 4s / 4d:striscio Rs 2d Fc / 6d:volo Rc Cd 5s / 5d 7s 6c 2c / Fs As 7c 3c",
            tr(
                "A lone card is tempting, but it opens a suit for the opponents. You have six swords with the 2 and "
                "the ace: knock with the 2, which either wins or draws the 3."
            ),
            tr("The 3 has gone, so your ace and the four swords behind it are good as soon as you get the lead."),
            rival="5b",
        ),
        Problem(
            Technique.KNOCK,
            YOU,
            "4b:busso? 3b Cb Ab / 5c:busso Fc 7c 4c / 5d Ad Fd Rd / 7s:busso 5s As 3s / 2d:volo 4d Cd 3d / "
            "6d 6s 7b 5b / 7d Fs Cs 6b / 6c Cc 4s Fb / 2c Rs Rb 3c / Ac Rc 2s 2b",
            tr("You open the deal."),
            tr(
                "Six batons with the 2 call for a busso. A lower card finds the 3, and your 2 stays to take the next "
                "round."
            ),
            tr("In which suit could your side take the most tricks?"),
            rival="5s",
        ),
        Problem(
            Technique.LEAD_FROM_HONOURS,
            YOU,
            "2s:busso? 4c As 7s / 3s 5c Rs 4d / Fs:striscio 6c 4s 6d / Cs 7c Cd 6b / 5s 4b 7b Cb / "
            "6s 5b 5d Fc / Rb:volo Fb 2c 2b / 3b:volo 7d Ab Cc / 2d:volo Fd Rd Rc / Ac Ad 3d 3c",
            tr("You open with six swords, headed by the 3 and the 2."),
            tr(
                "Your honour cannot lose. Your partner can put the ace on it, and an opponent’s ace will soon run out "
                "of guards."
            ),
            tr("Give the ace of swords no chance to win a trick."),
            also="3s",
        ),
        Problem(
            Technique.FALSE_SIGNAL,
            YOU,
            "7c:striscio? 6c 3c 2c / 4b:striscio Cb 2b 3b / 6d:striscio 4d 2d Fd / "
            "7s:busso Rs 6s As / 5b:striscio 4s Fc Fb / Ac 6b 5d 4c / "
            "Rc 7b Fs 5c / Ab Rb Cs Cd / Rd:volo 7d 3d Cc / 3s 2s 5s Ad",
            tr("You open again, and this time your long suit has no honour."),
            tr(
                "Length is still worth leading. But a busso would promise an honour, and your partner might lose an "
                "ace by trusting it."
            ),
            tr("Leave your short suits for the others to open."),
            rival="2s",
        ),
    )
