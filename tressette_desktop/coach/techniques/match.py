"""These techniques put the match before the deal. They apply only when the match score is the main cause."""

from tressette_desktop.base.wording import phrase
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.techniques.dilemma import OFTEN, SURE, USUALLY, Dilemma
from tressette_desktop.coach.techniques.teaching import Argument
from tressette_desktop.rules.cards import THIRDS_PER_POINT, Card
from tressette_desktop.rules.tricks import winning_play


def press_leader(case: Dilemma) -> Argument | None:
    rules, view = case.rules, case.view
    if not rules.is_avoidance or len(case.opponents) < 2 or rules.has_partners:
        return None
    lowest = min(view.totals[seat] for seat in case.opponents)
    leader, *level = (seat for seat in case.opponents if view.totals[seat] == lowest)
    if level or case.gain(lambda after: after.points_to[leader]) > -OFTEN:
        return None
    if case.after_best.wins_now(leader) >= USUALLY and rules.thirds(case.best) > rules.thirds(case.other):
        words = phrase("The rival with the lowest score is taking this trick. Load it with {best}.")
    elif rules.thirds(case.other) > rules.thirds(case.best) and case.after_other.wins_now(leader) <= OFTEN:
        words = phrase("Save {other} for the rival with the lowest score, who is not taking this trick. Play {best}.")
    else:
        words = phrase("Press the rival with the lowest score: {best} sends more points that way than {other}.")
    return Argument(case.gain_from(CauseKind.MATCH_SCORE), words)


def spare_player(case: Dilemma) -> Argument | None:
    if not case.rules.is_avoidance or not case.top or not _puts_out(case, case.other) or _puts_out(case, case.best):
        return None
    words = phrase("Mind the score: {other} would put a player out while you are behind. Play {best}.")
    return Argument(case.gain_from(CauseKind.MATCH_SCORE), words)


def match_score(case: Dilemma) -> Argument | None:
    view, cause, partner = case.view, case.causes[0], case.partner
    worse, better = cause.figures
    is_partner_ahead = (
        partner is not None and not case.rules.has_partners and view.totals[partner] > view.totals[view.seat]
    )
    if is_partner_ahead and case.card_gain < 0:
        words = phrase("Mind the score: more points would win the match for your partner, not for you. Play {best}.")
    elif better >= SURE > worse:
        words = phrase("Mind the score: {best} all but makes sure of the match, and {other} puts it at risk.")
    elif worse <= 1 - SURE and better >= 2 * worse + 1 - SURE:
        words = phrase("Mind the score: after {other} the match is as good as lost. {best} keeps a chance.")
    elif better > worse:
        words = phrase("Play for the match, not the deal: at this score {best} wins it more often than {other}.")
    else:
        return None
    return Argument(cause.points, words)


def _puts_out(case: Dilemma, card: Card) -> bool:
    """Tell whether the card takes the trick's likely winner to the target, while the seat is not ahead of all."""
    view, rules, top = case.view, case.rules, case.top
    assert top
    side, own = rules.side_of(top.seat), rules.side_of(view.seat)
    after = case.after_other if card == case.other else case.after_best
    won = [trick for trick in view.tricks if rules.side_of(winning_play(trick).seat) == side]
    thirds = rules.thirds(card) + sum(rules.thirds(play.card) for trick in (*won, view.trick) for play in trick)
    is_behind = min(view.totals) < view.totals[own]
    is_over = view.totals[side] + thirds // THIRDS_PER_POINT >= rules.target
    return is_over and is_behind and side != own and not rules.eliminates and after.wins_now(top.seat) >= USUALLY
