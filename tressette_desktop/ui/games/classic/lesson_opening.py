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
            "5c:busso? 6s Fc Ac / 7d:busso 5d Rd 6d / 4d:volo 3d 2d 6b / Cs:striscio 2s 3s 7s / 6c Fb Fd 4c / "
            "7c Cb Cd 3c / As 4s Rb 5s / Ad Cc 2b Fs / Rs Rc 4b 5b / 3b 2c 7b Ab",
            tr(
                "A lone card is tempting, but it opens a suit for the opponents. You have six cups with the 2: knock "
                "with a low one, to get the 3 and the ace out of the way."
            ),
            tr(
                "The opponents win this round, but only two cups are left against your five. Another round or two will "
                "make the rest good."
            ),
            rival="6b",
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
            tr("Start in your longest suit, and keep its honour for later."),
            also="5b:busso 6b:busso Fb:busso Rb:busso",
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
            Technique.LEAD_FROM_HONOURS,
            YOU,
            "2s:busso? 7d Cs 3s / 7b:busso 5b 2b 4b / 3d:busso Rd Ad Fd / 6b:volo Cb Ab 4c / 3b 5c Ac Rb / "
            "Fb 6s Cc 4s / 4d:striscio Rs 2d Fc / 6d:volo Rc Cd 5s / 5d 7s 6c 2c / Fs As 7c 3c",
            tr("This time your six swords have the 2 and the ace, but not the 3."),
            tr("The 2 either wins or draws the 3. Once the 3 has gone, your ace and the swords behind it are good."),
            tr("A low card can be beaten cheaply, and the 3 would stay to wait for your ace."),
            rival="5s",
        ),
        Problem(
            Technique.FALSE_SIGNAL,
            YOU,
            "6c:striscio? 3c Cc 5c / 2d:busso 5d 6d Fd / Rd 7d 4d 3d / "
            "Rc:striscio Ac 2c 4b / 7b:striscio 5b Ab 3b / Ad Fb As 6b / "
            "Cd 4s Fs 4c / 7s:volo 2s 5s Rs / Cs 6s Fc Cb / 3s 2b 7c Rb",
            tr("You open again, and this time your long suit has no honour."),
            tr(
                "Length is still worth leading. But a busso would promise an honour, and your partner might lose an "
                "ace by trusting it."
            ),
            tr("Keep your short suits, with their honours, for the others to lead."),
            also="4c:striscio 7c:striscio Fc:striscio Rc:striscio",
        ),
    )
