"""The bots' reasons and the review's grades in words."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.coach.grading import Grade
from tressette_desktop.bots.decision import Analysis, Reason
from tressette_desktop.rules.actions import Choice, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.texts.cards import card_name, decimal

_MOST_FIGURES = 4


def reason_text(reason: Reason) -> str:
    """Empty where there is no maxim to tell."""
    return {
        Reason.ONLY_CARD: tr("It is the only card you can play."),
        Reason.LONG_SUIT: tr("Lead your longest suit."),
        Reason.KNOCK: tr("Knock in a long, strong suit, to draw partner’s best card."),
        Reason.RETURN_SUIT: tr("Return partner’s suit."),
        Reason.CASH_WINNER: tr("No opponent can beat it."),
        Reason.OPPONENTS_DISCARD: tr("Lead a suit that an opponent has thrown away."),
        Reason.PLAN_LAST_TRICK: tr("Lose this one now, and keep winners for the last trick."),
        Reason.ANSWER_BUSSO: tr("Partner knocked: play your best card of the suit."),
        Reason.DUCK_BUSSO: tr("An opponent knocked: play low."),
        Reason.TAKE_TRICK: tr("It wins the trick for certain."),
        Reason.CONTEST_TRICK: tr("It beats the cards so far, and may hold."),
        Reason.FEED_PARTNER: tr("Partner is winning the trick: put points on it."),
        Reason.THROW_BLANK: tr("Throw a card that is worth nothing."),
        Reason.KEEP_GUARD: tr("Your low cards are needed to guard an ace or a 2."),
        Reason.SECURE_POINT: tr("With a poor hand, make sure of one whole point."),
        Reason.SAVE_ACCUSI: tr("Make sure of one whole point, or your side’s accusi are lost."),
        Reason.AVOID_CAPPOTTO: tr("Take a trick, or a cappotto would lose the match."),
        Reason.GO_OUT: tr("This trick reaches the target and wins the match."),
        Reason.DUCK_HIGH: tr("Play the highest card that still loses."),
        Reason.SHED_ACE_OF_BATONS: tr("Give the ace of batons to somebody else."),
        Reason.SHED_HIGH_BATON: tr("Get rid of a baton that could capture the ace."),
        Reason.SHED_DANGER: tr("Get rid of a card that carries points or could win a trick."),
        Reason.WIN_WITH_DANGER: tr("You must win the trick, so spend a dangerous card on it."),
        Reason.FLUSH_ACE: tr("Lead a low baton to drive out the ace."),
        Reason.LEAD_LOW: tr("Lead low in a suit where somebody holds a higher card."),
        Reason.GO_FOR_SOLA: tr("The hand is strong enough to try for a sola."),
        Reason.STOP_SOLA: tr("One player has every point so far: try to stop the sola."),
        Reason.KEEP_STOPPER: tr("Keep a high card back to stop the sola."),
        Reason.SPARE_PLAYER: tr("Do not put a player out while you are behind."),
        Reason.SPARE_PARTNER: tr("Partner is winning the trick: put no points on it."),
        Reason.THROW_IN: tr("New cards should do better than these."),
        Reason.KEEP_HAND: tr("It has few points, but should do better than new cards."),
        Reason.DECLARE: tr("Accusi that are not declared score nothing."),
        Reason.BID: tr("No other bid, and no pass, should gain more with this hand."),
        Reason.PASS: tr("The hand should do better in defence than in any contract that is left."),
        Reason.CALL: tr("That card should help your hand most."),
        Reason.PART_WITH: tr("Keep your winners and their guards, and part with what you will miss least."),
        Reason.PICK: tr("An ace, a 2 or a 3 left on the table is plucked anyway, and uncovers the next card."),
        Reason.HASTEN_END: tr("You are then in the lead, so the sooner the match ends the better."),
        Reason.PUT_OFF_END: tr("You are not in the lead, so the match should last."),
    }.get(reason, "")


def choice_name(choice: Choice, rules: Rules) -> str:
    if isinstance(choice, Card):
        return card_name(choice)
    words = wording_of(rules).say_words(choice, rules)
    return card_name(words.card) if words.card else tr("“{words}”", words=words.button)


def card_figures(analysis: Analysis) -> dict[Card, str]:
    return {card: decimal(value.points) for card, value in analysis.values.items() if isinstance(card, Card)}


def say_figures(analysis: Analysis, view: SeatView, played: Choice | None = None) -> str:
    """What is not a card has no place in the hand for its figure. Of many, only the best and the one played."""
    says = {say: value for say, value in analysis.values.items() if isinstance(say, Say)}
    if len(says) > _MOST_FIGURES:
        best = sorted(says, key=lambda say: -says[say].points)[: _MOST_FIGURES - 1]
        says = {say: says[say] for say in (*best, *(say for say in says if say == played))}
    figures = ", ".join(
        tr("{points} with {choice}", points=decimal(value.points), choice=choice_name(say, view.rules))
        for say, value in says.items()
    )
    return (
        tr("The points to expect are {figures}.", figures=figures)
        if says and len(set(analysis.values.values())) > 1
        else ""
    )


def stage_name(choice: Choice, rules: Rules) -> str:
    """Empty for what belongs to a trick."""
    return wording_of(rules).say_words(choice, rules).deal_part if isinstance(choice, Say) else ""


def figures_legend(rules: Rules) -> str:
    if rules.is_avoidance:
        return tr("The figures are the points that you can expect. Fewer is better.")
    if rules.accusi:
        return tr("The figures are the points that you can expect, accusi included.")
    return tr("The figures are the points that you can expect.")


def grade_name(grade: Grade) -> str:
    return {
        Grade.FORCED: tr("Forced"),
        Grade.BEST: tr("Best"),
        Grade.FINE: tr("Fine"),
        Grade.INACCURACY: tr("Inaccuracy"),
        Grade.MISTAKE: tr("Mistake"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]
