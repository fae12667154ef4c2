"""These functions word what the review says about one moment, and about the whole deal."""

from collections.abc import Sequence

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.deal_analysis import DealAnalysis, Finding, own_points
from tressette_desktop.controller.timeline import Frame
from tressette_desktop.features.review.chart import Curves
from tressette_desktop.rules.actions import choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import TrickWon
from tressette_desktop.rules.scoring import accusi_that_count
from tressette_desktop.ui.games.narration import event_text, score_remarks
from tressette_desktop.ui.stage.coach.advice import choice_name, grade_name, stage_name
from tressette_desktop.ui.stage.coach.explanation import verdict_text
from tressette_desktop.ui.stage.coach.play_texts import meanings
from tressette_desktop.ui.stage.coach.report_texts import play_summary
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import signed, the_card
from tressette_desktop.ui.texts.players import Names


def deal_title(deal: Deal) -> str:
    count = deal.terms.deals_played + 1
    return tr("Deal {count}", count=count) if deal.tricks else tr("Thrown in")


def moment_heading(frame: Frame, deal: Deal, finding: Finding | None) -> str:
    count = len(frame.snapshot.tricks) + 1
    trick = tr("Trick {count}", count=count) if count <= frame.snapshot.terms.plan.tricks else tr("Scoring")
    if frame.is_own_decision:
        trick = stage_name(choice_in(deal.actions[frame.actions][1]), deal.rules) or trick
    return f"{trick} · {grade_name(finding.verdict.grade)}" if finding else trick


def moment_lines(frame: Frame, analysis: DealAnalysis, finding: Finding | None, names: Names) -> list[str]:
    snapshot, deal = frame.snapshot, analysis.deal
    if deal.score and deal.score.is_thrown_in and not frame.is_own_decision:
        return score_remarks(deal.score, names)
    if not frame.is_own_decision:
        if snapshot.trick_winner is not None:
            return [event_text(snapshot.trick[-1], names), event_text(TrickWon(snapshot.trick_winner), names)]
        return _anothers_card(deal, frame.actions, finding, names)
    played = choice_in(deal.actions[frame.actions][1])
    lines = [
        tr("You played {card}.", card=the_card(played))
        if isinstance(played, Card)
        else tr("You chose {words}.", words=choice_name(played, deal.rules))
    ]
    if finding is None:
        return lines
    lines.append(verdict_text(finding.verdict, Voice(finding.verdict.view, names.seat, HUMAN)))
    if (
        isinstance(played, Card)
        and (solved := finding.open_cards)
        and (missed := max(solved.values()) - solved[played])
    ):
        better = the_card(max(solved, key=solved.__getitem__))
        lines.append(
            trn(
                "With all cards open, {card} makes {n} point more.",
                "With all cards open, {card} makes {n} points more.",
                missed,
                card=better,
            )
        )
    return lines


def _anothers_card(deal: Deal, count: int, finding: Finding | None, names: Names) -> list[str]:
    """Say what another player's next card shows and, once the player has asked, how good it is."""
    seat = deal.after(count).turn
    _, play, meaning = meanings(deal.after(count + 1).view(HUMAN), seat)[-1]
    lines = [tr("{name} now plays {card}.", name=names.seat(seat), card=the_card(play.card)), meaning]
    if finding:
        lines.append(verdict_text(finding.verdict, Voice(finding.verdict.view, names.seat, HUMAN)))
    return list(filter(None, lines))


def deal_lines(analysis: DealAnalysis) -> list[str]:
    deal = analysis.deal
    if HUMAN not in deal.seats:
        return [tr("You were out of this deal.")]
    lines = [tr("You scored {points}.", points=signed(own_points(deal))) if deal.tricks else tr("No card was played.")]
    if analysis.is_complete and (summary := play_summary(analysis.verdicts)):
        lines.append(summary)
    if (solved := _open_cards(analysis)) and len(deal.after(solved[0][0]).tricks) == 0:
        lines.append(
            tr("With all cards open, perfect play from your first card scores {points}.", points=signed(solved[0][1]))
        )
    if analysis.par is not None:
        lines.append(tr("With your cards, the computer scored {points}.", points=signed(analysis.par)))
    return lines


def curves(analysis: DealAnalysis, frames: Sequence[Frame]) -> Curves:
    frame_of = {frame.actions: index for index, frame in enumerate(frames) if frame.is_own_decision}
    verdicts = {count: finding.verdict for count, finding in analysis.findings.items()}
    expected = {count: verdict.analysis.values[verdict.played].points for count, verdict in verdicts.items()}
    end = (
        [(len(frames) - 1, own_points(analysis.deal))]
        if analysis.is_complete and analysis.decisions and analysis.deal.tricks
        else []
    )
    return Curves(
        len(frames),
        expected=[*((frame_of[count], points) for count, points in expected.items()), *end],
        open_cards=[(frame_of[count], points) for count, points in _open_cards(analysis)],
        mistakes=[(frame_of[count], expected[count]) for count in analysis.mistakes],
    )


def _open_cards(analysis: DealAnalysis) -> list[tuple[int, int]]:
    """Return the open-card points with the side's accusi added, so that they match the scale of the other figures."""
    deal = analysis.deal
    accusi = deal.accusi_points(deal.teams[HUMAN])
    best = {count: max(found.open_cards.values()) for count, found in analysis.findings.items() if found.open_cards}
    return [(count, points + accusi_that_count(deal.rules, accusi, points)) for count, points in best.items()]
