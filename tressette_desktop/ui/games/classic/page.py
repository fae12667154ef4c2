"""This page gives the rules of classic Tressette, and how to play it well."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name


def rules_blocks() -> list[Block]:
    return [
        tr(
            "Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable "
            "cards in its tricks, and to win the last trick."
        ),
        Heading(tr("Scoring")),
        tr("An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point."),
        Figure.values("Ad 3d 2d Rd Cd Fd"),
        tr(
            "Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in "
            "all. For example, 6⅓ and 5⅓ score 6 and 5."
        ),
        tr(
            "The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are "
            "level, another deal is played."
        ),
        Heading(tr("Accusi")),
        tr(
            "Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a "
            "napoletana, worth 3 points."
        ),
        Figure.ranks("Ac 2c 3c"),
        tr("Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4."),
        Figure.suits("3d 3s 3b"),
        tr(
            "Accusi are announced for everyone when the first trick ends, and the card just played still counts. They "
            "add up, and one card may serve in two. The suits are named, so everybody learns where those cards are."
        ),
        Heading(tr("Signals")),
        tr("Whoever leads to a trick may say one word with the card. Everybody hears it."),
        Glossary([(signal_name(signal), signal_meaning(signal)) for signal in LeadSignal]),
        tr(
            "Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one "
            "more."
        ),
        tr("Many tables say liscio for striscio, and piombo for volo. You can choose the words in Preferences."),
        Heading(tr("The book")),
        tr(
            "Partners agree on what their signals promise. The computer keeps to these conventions, and expects them "
            "of you. The honours are the 3, the 2 and the ace."
        ),
        Glossary(
            [
                (
                    tr("When to knock"),
                    tr(
                        "Busso opens a suit, and asks for an honour that you lack. Always knock from four or more "
                        "cards with the 3 or the 2, so that silence denies them. You may also knock from three such "
                        "cards, or from five with the ace."
                    ),
                ),
                (tr("When to slide"), tr("Striscio promises more cards of the suit, and no honour.")),
                (
                    tr("When to say nothing"),
                    tr(
                        "A signal is no use when the others have none of the suit, when your partner is known to "
                        "have none, or on the last trick."
                    ),
                ),
                (
                    tr("Without signals"),
                    tr("The deal’s first lead stands for a busso: take any sure tricks, then return that suit."),
                ),
                (
                    tr("Discards"),
                    tr(
                        "Your first discard rejects its suit. Two blanks of one suit ask for it if they go low then "
                        "high on your partner’s tricks, or high then low on the opponents’. The other order rejects "
                        "it."
                    ),
                ),
            ]
        ),
        Heading(tr("Feats")),
        tr("These are named on the score sheet, but earn no extra points."),
        Glossary(
            [
                (tr("Cappotto"), tr("One side takes all ten tricks.")),
                (tr("Cappottone"), tr("One player takes all ten tricks.")),
                (tr("Stramazzo"), tr("The losers take a trick, but less than one point.")),
            ]
        ),
        Heading(tr("Trešeta")),
        tr(
            "On the eastern Adriatic the game goes clockwise, to 41. Each player declares accusi just before their "
            "first card, and there is no volo. Choose Trešeta when you start a match to play it so."
        ),
        tr("It is played with Triestine cards, which you can choose in Preferences."),
    ]


def advice_blocks() -> list[Block]:
    return [
        Heading(tr("With a partner")),
        Glossary(
            [
                (
                    tr("Open your longest suit"),
                    tr("Say busso if it has the 3 or the 2. Avoid opening a lone card, or a suit of two weak ones."),
                ),
                (
                    tr("Answer a busso"),
                    tr(
                        "Play your best card, even the ace. If you win, take your sure tricks and then return the "
                        "suit. When an opponent knocks, play low."
                    ),
                ),
                (
                    tr("Feed your partner"),
                    tr(
                        "Put aces and court cards on tricks that your partner is sure to win, and blanks on the others."
                    ),
                ),
                (
                    tr("Read the discards"),
                    tr(
                        "A first discard rejects that suit. Do not lead what your partner throws; lead what the "
                        "opponents throw."
                    ),
                ),
                (
                    tr("Plan the ending"),
                    tr(
                        "Keep a winner with which to reach your long suit, and remember the last trick. With a poor "
                        "hand, make sure of one whole point first."
                    ),
                ),
            ]
        ),
        Heading(tr("Hunting aces")),
        tr("An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces."),
        Figure.values("3s 2s As"),
        tr("Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led."),
    ]
