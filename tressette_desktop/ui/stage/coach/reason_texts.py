"""Every `Reason` and `Breach` has its sentence here. A test fails for one that has none."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Breach, Reason


def reason_text(reason: Reason) -> str:
    """Return the maxim behind a reason, or nothing for the three that have none to tell."""
    return {
        **dict.fromkeys((Reason.RULE_OF_THUMB, Reason.SEARCH, Reason.PLAY_LOW), ""),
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
    }[reason]


def breach_text(breach: Breach, card: str) -> str:
    return {
        Breach.ANSWER_BUSSO: tr(
            "A busso asks for the best card, and {card} tells partner that there is none higher.", card=card
        ),
        Breach.RETURN_SUIT: tr(
            "Partner asked for a suit, and {card} neither returns it nor takes a sure trick.", card=card
        ),
        Breach.REJECTED_SUIT: tr("Partner threw that suit away, and does not expect {card}.", card=card),
        Breach.DISCARD_ORDER: tr("As a discard, {card} gives partner the wrong signal about its suit.", card=card),
        Breach.SHORT_OPENING: tr(
            "Partner expects a long suit to be opened, and {card} is from a short one.", card=card
        ),
        Breach.EXPOSED_ACE: tr("Partner does not expect {card} to be led while it can be caught.", card=card),
        Breach.RUNNING_SUIT: tr("That suit can be run from the top, and {card} may lose the lead.", card=card),
        Breach.WASTED_HONOUR: tr("An opponent is winning the trick, and {card} is too good to give away.", card=card),
    }[breach]
