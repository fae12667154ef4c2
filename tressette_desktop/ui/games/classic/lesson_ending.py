"""This lesson in strategy is on the last two tricks of a deal."""

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.games.strategy_script import LEFT, OPPOSITE, RIGHT, YOU, Problem, StrategyLesson


def lesson() -> StrategyLesson:
    return StrategyLesson.on(
        rules_of("classic", accusi=False),
        tr(
            "The last trick is worth a whole point, and the cards kept for it are often aces. With one winner and one "
            "loser left, lose first. But count as well: fractions are dropped, so one third can be worth a point, and "
            "a sure win of the match beats any gamble."
        ),
        None,
        Problem(
            Technique.LAST_TRICK,
            OPPOSITE,
            "2c:busso 3c 5c Fc / 5s:busso Fs 6b As / Ac 7c 7b 4c / 6c Fd 5b Rc / 2b:busso 3b Rb Fb / "
            "Cc 6d Ad Cb / 7s:volo 6s Rs 5d / 3d:volo Cd 4d 7d / 4s? Ab 4b Cs / 2s 3s Rd 2d",
            tr(
                "Two tricks remain, and the 2 and the knight of swords are out. Your 3 will win one trick, so it "
                "should be the last. The 4 goes first."
            ),
            tr("The winner had only a sword left to lead. Your 3 takes the last trick, and its extra point."),
            after=1,
        ),
        Problem(
            Technique.LAST_TRICK,
            LEFT,
            "Fs:striscio 3s Cs 5s / Fc:busso Ac 6c Cc / 2b:busso 7b Cb Fb / Rb 4b 6b 5c / 5b 3b 4s As / "
            "2s 6s 4c 6d / 4d:striscio Fd Rd Ad / Ab 7s Cd 2d / Rc 5d Rs 7c? / 2c 7d 3d 3c",
            tr("Two tricks remain. The 2 of cups is out, and only the player on your right has any cups left."),
            tr("The 2 had to come to your 3. Winning first would have left you to lead the 7 into it."),
            tr("You can win only one of the two tricks. Which is worth more?"),
            after=1,
        ),
        Problem(
            Technique.WHOLE_POINT,
            RIGHT,
            "Cb 4b 3b 7b / 7s:busso 5s 2s 6b / Rs:striscio 5c Fs As / 2b Rb Ac Fb / Ad 4d Fd 5d / "
            "Cd:volo Rd 2d Fc / 6d Cs 5b 4s / 3d 2c 6s 7c / 7d 3s Cc? Rc / 4c 3c 6c Ab",
            tr("Your partner leads the last coin, which must win. With the 3 that has fallen on it, your side has 7⅔."),
            tr(
                "Two thirds would have been dropped at the count. Your knight turns them into an eighth point, whoever "
                "takes the last trick."
            ),
            tr("What is 7⅔ worth when the deal is counted?"),
        ),
        Problem(
            Technique.MATCH_SCORE,
            YOU,
            "2c:busso Fc Rc 7c / 6d 4d 7d 2d / 5c:volo 3c Ac 6c / 4c 4b Rs 4s / Cc Rb Fb 5s / "
            "5b:volo 5d 6b 2b / Cs:volo Fs 2s 6s / 3s 7s Ab As / Fd Cb Rd 3d? / Cd Ad 3b 7b",
            tr(
                "Your side has 16 of the 21 that it needs, and has taken 3⅔ in this deal. The ace of coins is still "
                "out. Count before you play."
            ),
            tr(
                "These four thirds make exactly 5 points, and that is 21. Waiting for the ace often wins more, but you "
                "do not need more."
            ),
            tr("What would this trick bring your side’s total to?"),
            totals=(16, 14),
        ),
    )
