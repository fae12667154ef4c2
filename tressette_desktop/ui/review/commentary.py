"""What the review says about one moment, and about the whole deal."""

from collections.abc import Sequence

from tressette_desktop.bots.grading import Grade
from tressette_desktop.controller.deal_analysis import DealAnalysis, Finding, deal_before, own_points
from tressette_desktop.controller.timeline import Frame
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.events import TrickWon
from tressette_desktop.ui.review.chart import Curves
from tressette_desktop.ui.texts.advice import advice_text, decimal, grade_name
from tressette_desktop.ui.texts.cards import card_name, signed
from tressette_desktop.ui.texts.events import event_text
from tressette_desktop.ui.texts.players import Names
from tressette_desktop.wording import tr, trn


def moment_heading(frame: Frame, finding: Finding | None) -> str:
    trick = tr("Trick {count}", count=len(frame.picture.tricks) + 1)
    return f"{trick} · {grade_name(finding.verdict.grade)}" if finding else trick


def moment_lines(frame: Frame, analysis: DealAnalysis, finding: Finding | None, names: Names) -> list[str]:
    picture = frame.picture
    if not frame.is_own_decision:
        lines = [event_text(picture.trick[-1], names)] if picture.trick else []
        if picture.trick_winner is not None:
            return [*lines, event_text(TrickWon(picture.trick_winner), names)]
        return [*lines, tr("Next to play: {name}.", name=names.seat(picture.turn or HUMAN))]
    played = analysis.deal.plays[frame.plays].card
    lines = [tr("You played: {card}.", card=card_name(played))]
    if finding is None:
        return lines
    verdict = finding.verdict
    if verdict.grade is Grade.FINE:
        lines.append(tr("The computer’s choice, for no clear gain: {card}.", card=card_name(verdict.best)))
    elif verdict.grade > Grade.FINE:
        lines.append(
            tr("Better by about {points}: {card}.", card=card_name(verdict.best), points=decimal(verdict.cost))
        )
    if verdict.grade is not Grade.FINE:
        lines.append(advice_text(verdict.analysis, deal_before(analysis.deal, frame.plays).view(HUMAN)))
    if (solved := finding.open_cards) and (missed := max(solved.values()) - solved[played]):
        better = card_name(max(solved, key=solved.__getitem__))
        lines.append(
            trn(
                "With all cards open, {n} point better: {card}.",
                "With all cards open, {n} points better: {card}.",
                missed,
                card=better,
            )
        )
    return lines


def deal_lines(analysis: DealAnalysis) -> list[str]:
    deal = analysis.deal
    if not analysis.decisions:
        return [tr("You were out of this deal.")]
    lines = [tr("Your result: {points}.", points=signed(own_points(deal)))]
    if analysis.is_complete and analysis.mistakes:
        count, cost = len(analysis.mistakes), decimal(analysis.cost)
        lines.append(trn("{n} mistake cost about {points}.", "{n} mistakes cost about {points}.", count, points=cost))
    elif analysis.is_complete:
        lines.append(tr("No mistakes."))
    if (solved := _open_cards(analysis)) and solved[0][0] == analysis.decisions[0]:
        lines.append(
            tr("With all cards open and perfect play from your first card: {points}.", points=signed(solved[0][1]))
        )
    if analysis.par is not None:
        lines.append(tr("Par, the computer with your cards: {points}.", points=signed(analysis.par)))
    return lines


def curves(analysis: DealAnalysis, frames: Sequence[Frame]) -> Curves:
    frame_of = {frame.plays: index for index, frame in enumerate(frames) if frame.is_own_decision}
    verdicts = {count: finding.verdict for count, finding in analysis.findings.items()}
    expected = {count: verdict.analysis.values[verdict.played].points for count, verdict in verdicts.items()}
    end = [(len(frames) - 1, own_points(analysis.deal))] if analysis.is_complete and analysis.decisions else []
    return Curves(
        len(frames),
        expected=[*((frame_of[count], points) for count, points in expected.items()), *end],
        open_cards=[(frame_of[count], points) for count, points in _open_cards(analysis)],
        mistakes=[(frame_of[count], expected[count]) for count in analysis.mistakes],
    )


def _open_cards(analysis: DealAnalysis) -> list[tuple[int, int]]:
    """With the side's accusi added, to stand on the same scale as the other figures."""
    accusi = analysis.deal.accusi_points(analysis.deal.rules.side_of(HUMAN))
    return [
        (count, max(found.open_cards.values()) + accusi)
        for count, found in analysis.findings.items()
        if found.open_cards
    ]
