"""These functions word what the review says about one moment, and about the whole deal."""

from collections.abc import Sequence

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.controller.deal_analysis import DealAnalysis, own_points
from tressette_desktop.controller.timeline import Frame
from tressette_desktop.features.study.chart import Curves
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.rules.actions import Choice, Move, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import TrickWon
from tressette_desktop.rules.scoring import accusi_that_count
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.games.narration import event_text, score_remarks
from tressette_desktop.ui.stage.coach.advice import choice_name, stage_name
from tressette_desktop.ui.stage.coach.explanation import choice_made, lead_text
from tressette_desktop.ui.stage.coach.play_texts import meanings
from tressette_desktop.ui.stage.coach.report_texts import play_summary, remark_on
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import signed, the_card
from tressette_desktop.ui.texts.players import Names


def line_titles(lines: Sequence[StudyLine]) -> list[str]:
    """Tell the lines apart by who played them, or else by their deals."""
    if len({line.player for line in lines}) > 1:
        return [line.player or tr("You") for line in lines]
    return [_deal_title(line.deal) for line in lines]


def _deal_title(deal: Deal) -> str:
    count = deal.terms.deals_played + 1
    return tr("Thrown in") if deal.score and deal.score.is_thrown_in else tr("Deal {count}", count=count)


def moment_heading(frame: Frame, deal: Deal, verdict: Verdict | None) -> str:
    count = len(frame.snapshot.tricks) + 1
    trick = tr("Trick {count}", count=count) if count <= frame.snapshot.terms.plan.tricks else tr("Scoring")
    if frame.is_own_decision:
        trick = stage_name(choice_in(deal.actions[frame.actions][1]), deal.rules) or trick
    return f"{trick} · {remark_on(verdict)}" if verdict else trick


def voice_for(verdict: Verdict, names: Names) -> Voice:
    """The coach speaks to whoever made the choice. To another seat, the player is a partner or an opponent."""
    view = verdict.view
    human = tr("Partner", "as a subject") if view.is_ours(HUMAN) else tr("An opponent")
    return Voice(view, lambda seat: human if seat == HUMAN else names.seat(seat), view.seat)


def moment_text(frame: Frame, line: StudyLine, verdict: Verdict | None, names: Names) -> str:
    """Say what happens at this moment."""
    snapshot, deal = frame.snapshot, line.deal
    if frame.is_own_decision:
        played = choice_in(action := deal.actions[frame.actions][1])
        words = _choice_words(played, deal)
        if verdict and verdict.handful:
            words = choice_made(verdict, voice_for(verdict, names))
        if line.player:
            chose = tr("{name} chose {words}.", name=line.player, words=words)
            return (
                f"{chose} {tr('This is what the coach would tell {name}:', name=line.player) * bool(verdict)}".strip()
            )
        if isinstance(action, Move):
            return lead_text(action.card, action.signal) if action.signal else tr("You played {card}.", card=words)
        return tr("You chose {words}.", words=words)
    if deal.score and deal.score.is_thrown_in:
        return "\n".join(score_remarks(deal.score, names))
    if snapshot.trick_winner is not None:
        return f"{event_text(snapshot.trick[-1], names)}\n{event_text(TrickWon(snapshot.trick_winner), names)}"
    seat = deal.after(frame.actions).turn
    if frame.actions == len(deal.actions):
        if deal.decider is None or snapshot.turn is None:
            return ""
        return (
            tr("It is your turn.") if deal.decider == HUMAN else tr("{name} is next.", name=names.seat(snapshot.turn))
        )
    _, play, meaning = meanings(deal.after(frame.actions + 1).view(HUMAN), seat)[-1]
    plays = tr("{name} now plays {card}.", name=names.seat(seat), card=the_card(play.card))
    if verdict:
        meaning = tr("This is what the coach would tell {name}:", name=names.seat(verdict.view.seat))
    return f"{plays} {meaning}".strip()


def _choice_words(choice: Choice, deal: Deal) -> str:
    card = choice if isinstance(choice, Card) else wording_of(deal.rules).say_words(choice, deal.rules).card
    return choice_name(choice, deal.rules) if card is None else the_card(card)


def open_cards_text(verdict: Verdict, solved: dict[Card, int]) -> str:
    played = verdict.played
    if not isinstance(played, Card) or not solved or not (missed := max(solved.values()) - solved[played]):
        return ""
    return trn(
        "With all cards open, {card} makes {n} point more.",
        "With all cards open, {card} makes {n} points more.",
        missed,
        card=the_card(max(solved, key=solved.__getitem__)),
    )


def summary_text(analysis: DealAnalysis, player: str) -> str:
    """`player` names whoever played in the player's seat, if that was somebody else."""
    deal = analysis.deal
    if HUMAN not in deal.seats:
        return tr("You were out of this deal.")
    points = signed(deal.score.points[deal.rules.side_of(HUMAN)]) if deal.score else ""
    if player:
        return points and tr("{name} scored {points}.", name=player, points=points)
    scored = points and (tr("You scored {points}.", points=points) if deal.tricks else tr("No card was played."))
    return f"{scored} {play_summary(analysis.verdicts) if analysis.is_complete else ''}".strip()


def whole_deal_text(analysis: DealAnalysis) -> str:
    if (solved := _open_cards(analysis)) and len(analysis.deal.after(solved[0][0]).tricks) == 0:
        return tr(
            "With all cards open, perfect play from your first card scores {points}.", points=signed(solved[0][1])
        )
    return ""


def curves(analysis: DealAnalysis, frames: Sequence[Frame]) -> Curves:
    frame_of = {frame.actions: index for index, frame in enumerate(frames) if frame.is_own_decision}
    expected = {count: verdict.analysis.values[verdict.played].points for count, verdict in analysis.findings.items()}
    end = (
        [(len(frames) - 1, own_points(analysis.deal))]
        if analysis.is_complete and analysis.decisions and analysis.deal.tricks and analysis.deal.score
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
    best = {count: max(found.values()) for count, found in sorted(analysis.open_cards.items()) if found}
    return [(count, points + accusi_that_count(deal.rules, accusi, points)) for count, points in best.items()]
