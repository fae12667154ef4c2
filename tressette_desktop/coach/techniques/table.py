"""This table lists the techniques that can explain a card, each with its conditions, the most telling first.

A condition asks what the seat could see, then whether the sampled deals bear the idea out, and returns its sentence.
"""

from collections.abc import Callable, Sequence

from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.techniques import (
    aces,
    cashing,
    ducking,
    endings,
    exits,
    following,
    keeping,
    leads,
    match,
    partnering,
    purposes,
    solas,
    talk,
)
from tressette_desktop.coach.techniques.dilemma import Dilemma
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.techniques.teaching import LEAST_WORTH, Argument, Teaching

Condition = Callable[[Dilemma], Argument | None]
Rows = Sequence[tuple[Technique, Condition]]

_LEAST_SHARE = 0.25
"""An argument that accounts for less than this share of the gain is told only if no other does more."""
_NEAR_THE_GREATEST = 0.5
"""The first argument that is worth this share of the greatest is told, since a teacher prefers the plainer idea."""

FOR_THE_MATCH: Rows = (
    (Technique.MATCH_SCORE, match.spare_player),
    (Technique.PRESS_LEADER, match.press_leader),
    (Technique.MATCH_SCORE, match.match_score),
)
FOR_A_SOLA: Rows = (
    (Technique.STOP_SOLA, solas.stop_sola),
    (Technique.GO_FOR_SOLA, solas.go_for_sola),
)
TAKING_POINTS: Rows = (
    (Technique.TAKE_TRICK, aces.catch_ace),
    (Technique.UNBLOCK, following.unblock),
    (Technique.ANSWER_BUSSO, talk.answer_busso),
    (Technique.EXPOSED_ACE, aces.exposed_ace),
    (Technique.LOAD_ACE, aces.load_partner),
    (Technique.LOAD_ACE, aces.load_on_a_chance),
    (Technique.LOAD_ACE, aces.lead_ace_to_partner),
    (Technique.DROP_THE_ACE, purposes.capture_bare_ace),
    (Technique.CASH_MASTERS, purposes.cash_for_discard),
    (Technique.CASH_MASTERS, cashing.cash_last_of_suit),
    (Technique.ESTABLISH, purposes.drive_out_stopper),
    (Technique.LEAD_TO_PARTNER, purposes.clear_for_partner),
    (Technique.SAFE_LEAD, purposes.exit_with_bare_ace),
    (Technique.GUARD_ACE, aces.guard_ace),
    (Technique.GUARD_TWO, keeping.guard_two),
    (Technique.DROP_THE_ACE, aces.drop_the_ace),
    (Technique.WIN_CHEAPLY, following.win_cheaply),
    (Technique.BRING_ACE_HOME, aces.bring_ace_home),
    (Technique.GIVE_NOTHING, aces.give_nothing),
    (Technique.SECOND_HAND_LOW, following.second_hand_low),
    (Technique.KEEP_CATCHER, aces.keep_catcher),
    (Technique.RETURN_SUIT, talk.return_suit),
    (Technique.CASH_MASTERS, cashing.cash_masters),
    (Technique.CASH_MASTERS, cashing.cash_for_partner),
    (Technique.LEAD_TO_PARTNER, partnering.put_partner_in),
    (Technique.LEAD_FROM_HONOURS, leads.lead_from_honours),
    (Technique.KEEP_CATCHER, aces.wait_for_the_ace),
    (Technique.SAFE_LEAD, leads.keep_control),
    (Technique.KEEP_WINNER, aces.doomed_ace),
    (Technique.KEEP_ENTRY, keeping.idle_winner),
    (Technique.KEEP_ACCUSO, keeping.keep_accuso),
    (Technique.KEEP_ACCUSO, leads.break_accuso),
    (Technique.TAKE_TRICK, following.take_the_lead),
    (Technique.LAST_TRICK, endings.last_trick),
    (Technique.HOLD_UP, following.hold_up),
    (Technique.THIRD_HAND_HIGH, following.third_hand_high),
    (Technique.TAKE_TRICK, following.shut_out_the_ace),
    (Technique.TAKE_TRICK, following.drop_an_honour),
    (Technique.TAKE_TRICK, following.force_an_honour),
    (Technique.TAKE_TRICK, following.take_trick),
    (Technique.KEEP_ENTRY, keeping.keep_entry),
    (Technique.KEEP_WINNER, keeping.keep_winner),
    (Technique.KEEP_WINNER, keeping.keep_length),
    (Technique.KEEP_STOPPER, keeping.keep_stopper),
    (Technique.KEEP_ENTRY, keeping.keep_link),
    (Technique.KEEP_WINNER, keeping.keep_guards),
    (Technique.OPEN_LONG, leads.open_long),
    (Technique.ESTABLISH, leads.establish),
    (Technique.ESTABLISH, leads.work_on_long_suit),
    (Technique.ESTABLISH, leads.lead_to_force),
    (Technique.ESTABLISH, leads.lose_early),
    (Technique.READ_DISCARD, talk.read_discard),
    (Technique.LEAD_TO_PARTNER, partnering.help_partners_ace),
    (Technique.SAFE_LEAD, leads.safe_lead),
    (Technique.SAFE_LEAD, partnering.spare_called_card),
    (Technique.AVOID_THEIR_SUIT, leads.avoid_their_suit),
    (Technique.LEAD_TO_PARTNER, partnering.lead_to_partner),
    (Technique.CASH_MASTERS, cashing.likelier_winner),
    (Technique.CASH_MASTERS, cashing.keep_the_lead),
    (Technique.SIGNAL_DISCARD, talk.signal_discard),
    (Technique.SIGNAL_DISCARD, talk.steer_partner),
    (Technique.KEEP_ENTRY, keeping.keep_a_way_back),
    (Technique.PLAY_FOR_CONTRACT, endings.play_for_contract),
    (Technique.KEEP_WINNER, endings.good_cards_keep),
    (Technique.WHOLE_POINT, endings.whole_point),
)
SHUNNING_POINTS: Rows = (
    (Technique.SHED_HIGH_BATON, ducking.under_the_ace),
    (Technique.SHED_HIGH_BATON, ducking.shed_high_baton),
    (Technique.SHED_DANGER, ducking.shed_ace),
    (Technique.SHED_DANGER, ducking.spare_partner),
    (Technique.SHED_DANGER, ducking.shed_an_equal),
    (Technique.DUCK, ducking.duck),
    (Technique.DUCK_HIGH, ducking.duck_high),
    (Technique.KEEP_EXIT, exits.only_exit),
    (Technique.SPEND_HIGH_EARLY, ducking.spend_high),
    (Technique.SHED_DANGER, ducking.shed_danger),
    (Technique.LEAD_LOW, exits.dead_suit),
    (Technique.LEAD_LOW, exits.invite_the_ace),
    (Technique.FLUSH_ACE, exits.flush_ace),
    (Technique.SHED_DANGER, exits.offer_the_ace),
    (Technique.SPEND_HIGH_EARLY, exits.lead_bare_danger),
    (Technique.LEAD_LOW, exits.lead_a_loser),
    (Technique.GUARD_DANGER, exits.cover_the_ace),
    (Technique.KEEP_EXIT, exits.winner_before_exit),
    (Technique.MAKE_VOID, exits.make_void),
    (Technique.GUARD_DANGER, exits.guard_danger),
    (Technique.SPEND_HIGH_EARLY, exits.lead_high_early),
    (Technique.KEEP_EXIT, exits.keep_exit),
    (Technique.KEEP_EXIT, exits.keep_low_lead),
    (Technique.WHOLE_POINT, endings.whole_point),
)


def teaching_for(case: Dilemma) -> Teaching | None:
    """Pick the technique that best explains why the best card beats the other, if any does."""
    main = case.causes[0].kind if case.causes else None
    special = FOR_THE_MATCH if main is CauseKind.MATCH_SCORE else FOR_A_SOLA if main is CauseKind.SOLA else ()
    if found := _holding(special, case):
        return found[0]
    gain = max(case.card_gain, 0) + max(case.gain_from(CauseKind.ACCUSI), 0)
    rows = SHUNNING_POINTS if case.rules.is_avoidance else TAKING_POINTS
    found = [each for each in _holding(rows, case) if each.argument.worth >= LEAST_WORTH]
    found = [each for each in found if each.argument.worth >= _LEAST_SHARE * gain] or found
    greatest = min(max((each.argument.worth for each in found), default=0), gain)
    return next((each for each in found if each.argument.worth >= _NEAR_THE_GREATEST * greatest), None)


def _holding(rows: Rows, case: Dilemma) -> list[Teaching]:
    return [Teaching(technique, argument) for technique, condition in rows if (argument := condition(case))]
