"""Word Traversone, its house rules and the choices after a sola."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.ending import added, winners_after
from tressette_desktop.rules.events import Said
from tressette_desktop.rules.games.traversone import ADD, IN_PAIRS, SUBTRACT, Traversone, has_sola, sola_awards
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import RuleValue
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.wording import GameWording, Listing, Outcome, Question
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.players import Names, result_text


class TraversoneWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            Traversone.name: Listing(
                tr("Traversone"),
                tr("Each for themself. Take the fewest points, or take them all for a sola."),
                "3b Rb Cb 2b Ab",
                is_featured=True,
                about=tr(
                    "Tressette upside down, also known as ciapa no, rovescino or tressette a perdere. Everyone "
                    "plays alone, for the fewest points. But take every point, a sola, and the deal turns in "
                    "your favour."
                ),
            ),
            IN_PAIRS.name: Listing(
                tr("Traversone in pairs"),
                tr("You and a partner try to take the fewest points."),
                "Fb Cb",
                about=tr(
                    "Traversone for two pairs, with partners opposite. A pair counts its tricks together and "
                    "tries to take the fewest points, unless it can take them all."
                ),
            ),
        }

    def table_title(self, mode: str, players: int) -> str:
        if mode == IN_PAIRS.name:
            return super().table_title(mode, players)
        return tr("Traversone for {players}", players=players)

    def rule_names(self) -> dict[str, str]:
        return super().rule_names() | {
            "target": tr("A player is out at"),
            "players": tr("Players"),
            "partners": tr("Play in two pairs"),
            "sola": tr("Sola"),
            "ending": tr("When a player is out"),
            "ace_of_batons": tr("Points for the ace of batons"),
            "last_trick": tr("The last trick"),
        }

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            "players": tr(
                "From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the "
                "4s and the 5 of cups. Two play with a stock, as in Tressette for two."
            ),
            "partners": tr(
                "Four play, and partners sit opposite. A pair counts its tricks together, keeps one total and makes "
                "a sola together. The match ends when a pair is out."
            ),
            "target": tr("The total that puts a player out at the end of a deal."),
            "deals": tr(
                "With a fixed number of deals nobody goes out, and the lowest total wins. Equal lowest totals share "
                "the win."
            ),
            "sola": tr("How a sola is scored, as described above."),
            "ending": tr(
                "Either the match ends, or the others play on until one is left. If the last players go out "
                "together, the lowest of them wins."
            ),
            "ace_of_batons": tr("Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21."),
            "last_trick": tr("How the last trick is scored, as described above."),
        }

    def value_names(self) -> dict[RuleValue, str]:
        return super().value_names() | {
            "ask": tr("Its maker chooses"),
            "subtract": tr("Subtract whenever allowed"),
            "add": tr("Always add to the others"),
            "off": tr("No sola: the points count"),
            "first-out": tr("The match ends"),
            "elimination": tr("The others play on"),
            "third": tr("Counts one third"),
            "remainder": tr("Takes all the fractions"),
        }

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        worth = rules.deal_worth
        if say == ADD:
            return SayWords(tr("Add {worth} to the others", worth=worth))
        if rules.has_partners:
            return SayWords(tr("Take {worth} off our total", worth=worth))
        return SayWords(tr("Take {worth} off my total", worth=worth))

    def said_text(self, said: Said, names: Names) -> str:
        return ""  # The score that follows says it.

    def prompt_for(self, view: SeatView, names: Names) -> str:
        return ""

    def goal_text(self, rules: Rules) -> str:
        parts = [tr("Points are bad: take as few as you can.")]
        if has_sola(rules):
            parts.append(tr("Or take all {worth} for a sola.", worth=rules.deal_worth))
        if not rules.deals:
            parts.append(tr("Whoever reaches {target} is out.", target=rules.target))
        return " ".join(parts)

    def reminder(self, snapshot: Snapshot, names: Names) -> str:
        return tr("Points are bad:\nthe lowest wins")

    def question(self, terms: Terms, names: Names) -> Question:
        intro = tr("You took every point. Choose how it is scored.")
        outcomes = [_sola_outcome(say, terms, names) for say in (ADD, SUBTRACT)]
        default = max((SUBTRACT, ADD), key=lambda say: _share_of_the_win(say, terms))
        return Question(tr("Sola!"), intro, (tr("Now"), tr("After")), outcomes, default)

    def result_label(self, score: DealScore) -> str:
        return tr("With the sola") if score.achieved else super().result_label(score)

    def score_remarks(self, score: DealScore, names: Names) -> list[str]:
        rules, remarks = names.rules, []
        if score.achieved and score.say == SUBTRACT:
            remarks.append(tr("It takes {worth} off the total.", worth=rules.deal_worth))
        elif score.achieved and rules.has_partners:
            remarks.append(tr("It adds {worth} to the other pair.", worth=rules.deal_worth))
        elif score.achieved:
            remarks.append(tr("It adds {worth} to each of the others.", worth=rules.deal_worth))
        out = [seat for seat in score.terms.seats if score.totals[rules.side_of(seat)] >= rules.target]
        if ours := [seat for seat in out if names.is_ours(rules.side_of(seat))]:
            remarks.append(
                trn(
                    "You are out, with {target} or more.",
                    "Your side is out, with {target} or more.",
                    len(ours),
                    target=rules.target,
                )
            )
        if others := [seat for seat in out if seat not in ours]:
            remarks.append(
                trn(
                    "{names} is out, with {target} or more.",
                    "{names} are out, with {target} or more.",
                    len(others),
                    names=names.listed(others),
                    target=rules.target,
                )
            )
        return remarks


def _sola_points(say: Say, terms: Terms) -> tuple[int, ...]:
    return next(award.points for award in sola_awards(terms, terms.rules.side_of(HUMAN)) if award.say == say)


def _share_of_the_win(say: Say, terms: Terms) -> float:
    """Rank an answer: a win, a shared win, a match that goes on, and a defeat."""
    if not (winners := winners_after(terms, _sola_points(say, terms))):
        return 0
    return 1 / len(winners) if terms.rules.side_of(HUMAN) in winners else -1


def _sola_outcome(say: Say, terms: Terms, names: Names) -> Outcome:
    rules, rows = terms.rules, []
    points = _sola_points(say, terms)
    totals, winners = added(terms.totals, points), winners_after(terms, points)
    for side in rules.sides_among(terms.seats):
        after = tr("{total}, out", total=totals[side]) if totals[side] >= rules.target else str(totals[side])
        rows.append((names.side(side), (str(terms.totals[side]), after), bool(points[side])))
    return Outcome(say, rows, result_text(winners, names) if winners else tr("The match goes on"))
