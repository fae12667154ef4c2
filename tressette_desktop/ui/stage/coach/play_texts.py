"""These sentences say what another player's card or signal shows the table, from the listener's view alone."""

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Tell, read_tells
from tressette_desktop.rules.accusi import TOP_RANKS
from tressette_desktop.rules.cards import PACK, Card, of_suit
from tressette_desktop.rules.tricks import Play, Trick, winning_play
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.texts.cards import signal_name, suit_name


def meanings(view: SeatView, seat: int) -> list[tuple[int, Play, str]]:
    """List each card that the seat has played, with the trick's number and a sentence or two."""
    told = _tells(view, seat)
    return [
        (
            number,
            play,
            " ".join(filter(None, (tell_text(told.get(play), play), _done(view, number, trick[:place], play)))),
        )
        for number, trick in enumerate((*view.tricks, view.trick), 1)
        for place, play in enumerate(trick)
        if play.seat == seat
    ]


def messages(view: SeatView, seat: int) -> list[tuple[int, Play, str]]:
    """Keep only the cards that tell partner something: a convention, or a suit that has run out."""
    told, tricks = _tells(view, seat), (*view.tricks, view.trick)
    return [
        (number, play, meaning)
        for number, play, meaning in meanings(view, seat)
        if tell_text(told.get(play), play) or play.card.suit is not tricks[number - 1][0].card.suit
    ]


def _tells(view: SeatView, seat: int) -> dict[Play, Tell]:
    told, own = read_tells(view), _shown_by(view, seat)
    for play in view.plays:  # With every honour in the hand, there was nothing to knock for.
        if told.get(play) is Tell.NO_KNOCK and all(Card.of(rank, play.card.suit) in own for rank in TOP_RANKS):
            del told[play]
    return told


def _shown_by(view: SeatView, seat: int) -> set[Card]:
    announced = (card for accuso in view.accusi if accuso.seat == seat for card in accuso.cards)
    return {*announced, *(play.card for play in view.plays if play.seat == seat)}


def tell_text(tell: Tell | None, play: Play) -> str:
    suit, word = suit_name(play.card.suit), signal_name(play.signal) if play.signal else ""
    return {
        # The book gives no card these meanings.
        **dict.fromkeys((None, Tell.ANNOUNCED, Tell.DREW, Tell.LEFT_ACE, Tell.KEPT_BACK), ""),
        Tell.KNOCK: tr(
            "The busso shows length in {suit}, with an honour. It asks for partner’s best card, and for the suit back.",
            suit=suit,
        ),
        Tell.VOID: tr("“{signal}” shows the last card in {suit}.", signal=word, suit=suit),
        Tell.NO_HONOUR: tr("“{signal}” shows more {suit}, but no 3, 2 or ace.", signal=word, suit=suit),
        Tell.NO_KNOCK: tr("Opens {suit} in silence, so it is not a suit to knock in.", suit=suit),
        Tell.OPENED: tr("The first lead stands for a busso: it asks for {suit} back.", suit=suit),
        Tell.ANSWER: tr("Answers the busso, which asked for the best card in {suit}.", suit=suit),
        Tell.RETURN: tr("Leads {suit}, as partner asked.", suit=suit),
        Tell.ASK: tr("The order of the two discards asks for {suit}.", suit=suit),
        Tell.REJECT: tr("This discard asks partner not to lead {suit}.", suit=suit),
    }[tell]


def _done(view: SeatView, number: int, before: Trick, play: Play) -> str:
    card = play.card
    if not before:
        gone = {other.card for trick in view.tricks[: number - 1] for other in trick}
        higher = {other for other in of_suit(PACK, card.suit) if other > card} - gone
        if higher <= _shown_by(view, play.seat):
            return tr("No other hand can beat it.") if higher else tr("Nothing still out beats it.")
        return tr("A higher card may take it.") * (not play.signal)
    best, led = winning_play(before), before[0].card.suit
    void = tr("No {suit} left.", suit=suit_name(led)) if card.suit is not led else ""
    if winning_play((*before, play)) is play:
        return tr("It takes the trick.") if len(before) + 1 == len(view.seats) else tr("It beats the cards so far.")
    if view.teams[best.seat] == view.teams[play.seat]:
        done = tr("It puts points on partner’s trick.") if card.thirds else tr("It leaves partner on top.")
    else:
        done = tr("It lets the trick go, points and all.") if card.thirds else tr("It lets the trick go.")
    return f"{void} {done}".strip()
