"""This page gives the rules of Traversone, and how to play it well."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.games.traversone.wording import TraversoneWording


def rules_blocks() -> list[Block]:
    value_names = TraversoneWording().value_names()
    return [
        tr("Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals."),
        Heading(tr("Scoring")),
        tr("The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third."),
        Figure.values("Ab Ad 3d 2d Rd Cd Fd", rules_of(Traversone.name).thirds),
        tr("The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction."),
        tr(
            "A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal "
            "lowest totals share the win."
        ),
        Heading(tr("The sola")),
        tr(
            "A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the "
            "others gets 21."
        ),
        tr(
            "If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is "
            "the usual choice."
        ),
        tr(
            "One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others "
            "nothing."
        ),
        tr("The house rule for the sola has four settings."),
        Glossary(
            [
                (value_names["ask"], tr("With a high enough total, the maker sees both results and picks one.")),
                (
                    value_names["subtract"],
                    tr("With a high enough total, the points always come off it. Otherwise they go to the others."),
                ),
                (value_names["add"], tr("The maker never subtracts. This is the oldest form.")),
                (value_names["off"], tr("Whoever takes every point simply scores them all.")),
            ]
        ),
        Heading(tr("The last trick")),
        tr("No rule book that we found settles how the last trick counts in Traversone, so you may choose."),
        Glossary(
            [
                (
                    value_names["third"],
                    tr(
                        "Everyone drops their fraction. We start from this, because it is the only reading in which a "
                        "single third stops a sola and leaves 20."
                    ),
                ),
                (
                    value_names["remainder"],
                    tr(
                        "The others drop their fractions, and the winner of the last trick scores all the rest. It "
                        "then takes a whole point, or the last trick, to stop a sola."
                    ),
                ),
            ]
        ),
        Heading(tr("Traversone in pairs")),
        tr(
            "Partners sit opposite and count their tricks together. The ace of batons is an ordinary ace, and the "
            "last trick takes the fractions, so every deal is worth 11. A pair that takes all 11 gives them to the "
            "other pair instead. The first pair to reach 21 loses."
        ),
    ]


def advice_blocks() -> list[Block]:
    return [
        Heading(tr("In Traversone")),
        Glossary(
            [
                (
                    tr("Lose with high cards"),
                    tr("Play the highest card that still loses. If you must win, win with your most dangerous card."),
                ),
                (
                    tr("Discard the worst"),
                    tr("When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s."),
                ),
                (
                    tr("Mind the batons"),
                    tr(
                        "Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them "
                        "while the ace is still out."
                    ),
                ),
                (
                    tr("Keep a way out"),
                    tr("Save low cards for giving the lead away. Never lead a suit that nobody else holds."),
                ),
                (
                    tr("Watch for a sola"),
                    tr(
                        "While one player has every point, keep a winner. Take one third, then give that player all "
                        "the rest. With a hand of top cards, try for the sola yourself."
                    ),
                ),
                (
                    tr("Spare your partner"),
                    tr(
                        "In pairs, a trick that your partner takes is yours too. Give it blanks, and keep your "
                        "points for the opponents’ tricks."
                    ),
                ),
                (tr("Watch the totals"), tr("Do not put a player out if that ends the match while you are behind.")),
            ]
        ),
    ]
