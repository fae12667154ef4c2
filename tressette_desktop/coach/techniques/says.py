"""These techniques explain the decisions that play no card: bids, calls, exchanges and picks."""

from collections.abc import Callable

from tressette_desktop.base.wording import Phrase, phrase
from tressette_desktop.bots.api import Analysis, Reason
from tressette_desktop.coach.techniques.dilemma import LONG, SURE, ace_of, is_honour
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.coach.techniques.teaching import Argument, Teaching
from tressette_desktop.rules.actions import Choice, Say
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.rules.catalogue import cards_for_says, game_of
from tressette_desktop.rules.view import SeatView


class Options:
    """The options are the best say and the choice that it is compared with."""

    def __init__(self, view: SeatView, analysis: Analysis, other: Choice) -> None:
        best = analysis.decision.action
        assert isinstance(best, Say)
        self.view, self.best, self.other, self.reason = view, best, other, analysis.decision.reason
        self.analysis = analysis
        self.after_best, self.after_other = analysis.values[best], analysis.values[other]

    def card_of(self, say: Choice) -> Card:
        assert isinstance(say, Say)
        return cards_for_says(self.view).get(say) or Card.parse(say.about)

    def mine(self, suit: Suit) -> list[Card]:
        return of_suit(self.view.hand, suit)


def for_the_match(options: Options) -> Argument | None:
    better, worse = options.after_best.winning, options.after_other.winning
    if better is None or worse is None or better <= worse:
        return None
    others = (options.analysis.values[say] for say in options.view.says if say != options.best)
    if not any(each.winning for each in others):
        words = phrase("Mind the score: only {best} can still win the match. After {other} it is lost.")
    elif worse == 0:
        words = phrase("Mind the score: after {other} the match is lost. With {best} you can still win it.")
    elif better >= SURE:
        words = phrase("Mind the score: {best} all but makes sure of the match, and {other} puts it at risk.")
    else:
        words = phrase("Play for the match, not the deal: at this score {best} wins it more often than {other}.")
    return Argument(0, words)


def _bid(options: Options) -> Argument | None:
    view, better, worse = options.view, options.after_best.gaining, options.after_other.gaining
    if better is None or worse is None or not isinstance(options.other, Say):
        return None
    honours = tuple(filter(is_honour, view.hand))
    if view.says.index(options.other) > view.says.index(options.best):
        if worse < 1 / 2:
            words = phrase("This hand is too thin for {other}: it would fail more often than not. Choose {best}.")
        elif better > worse:
            words = phrase("{other} gives up help that this hand needs. {best} wins the deal more often.")
        else:
            return None
        return Argument(0, words, noted=honours)
    suit = max(Suit, key=lambda each: sum(1 + 2 * is_honour(card) for card in options.mine(each)))
    if better >= 1 / 2:
        words = phrase("With your {suit} and your honours, this hand should make {best}. {other} undersells it.")
    else:
        words = phrase("This hand loses less by bidding {best} than by leaving the deal to another player.")
        if options.other != view.says[0] or not view.said:
            return None
    return Argument(0, words, suit=suit, noted=honours)


def _redeal(options: Options) -> Argument:
    if options.reason is Reason.THROW_IN:
        return Argument(0, phrase("Throw this hand in: it has so little that new cards should do better."))
    return Argument(0, phrase("Keep this hand. It has few points, but should take more than new cards would."))


def _declare(_: Options) -> Argument:
    return Argument(0, phrase("Declare before you play: accusi that are not declared score nothing."))


def _call(options: Options) -> Argument | None:
    card, other = options.card_of(options.best), options.card_of(options.other)
    held = options.mine(card.suit)
    if card.suit is other.suit:
        words = phrase("Call the highest card that you lack in the suit: {best}, not {other}.")
        return Argument(0, words, noted=tuple(held)) if card > other else None
    if len(held) == 1 and is_honour(held[0]) and card > held[0]:
        words = phrase("Call {best}: in an opponent’s hand it could capture {card}, which is bare.")
    elif held and card.rank is Rank.THREE and held[-1].rank is Rank.TWO:
        words = phrase("Call {best}: with {card} in your hand, your side then has the two top {suit}.")
    elif held and held[-1].rank is Rank.ACE and len(held) < LONG - 1:
        words = phrase("Call {best}: in an opponent’s hand it could capture {card}, which is short of guards.")
    elif any(map(is_honour, held)):
        words = phrase("Call {best}: it goes with {card}, and makes your {suit} strong.")
    elif len(held) >= LONG and len(held) >= len(options.mine(other.suit)):
        words = phrase("Call {best}: at the head of your long {suit}, it helps the small ones take tricks.")
    elif card.rank is Rank.THREE:
        words = phrase("Call {best}: you have nothing else to stop the other side from running {suit}.")
    else:
        return None
    return Argument(0, words, card=held[-1] if held else None, suit=card.suit, noted=tuple(held))


def _part_with(options: Options) -> Argument | None:
    spare, kept = options.card_of(options.best), options.card_of(options.other)
    held = options.mine(kept.suit)
    top, lacking = held[-1], [rank for rank in (Rank.TWO, Rank.THREE) if Card.of(rank, kept.suit) not in held]
    is_aside = game_of(options.view.rules).card_words[options.best.word] > 1
    if is_aside and spare.rank is Rank.ACE and not is_honour(kept):
        words = phrase(
            "Put {best} aside, where it cannot be captured: the last trick wins it back. Keep {other} to play."
        )
    elif is_honour(kept) and kept.rank > spare.rank:
        words = phrase("Keep {other}: you need its trick. Part with {best} instead.")
    elif kept != top and is_honour(top) and top.rank is not Rank.THREE and len(held) <= len(lacking) + 2:
        words = phrase("Keep {other}: it guards {card}. Part with {best} instead.")
    elif len(held) >= LONG and is_honour(top) and spare.suit is not kept.suit:
        words = phrase("Keep your {suit} whole: behind {card}, even the small ones take tricks. Part with {best}.")
    elif spare.thirds > kept.thirds and is_aside:
        words = phrase("Put {best} aside. The discards go with the last trick, so you can still win their points.")
    elif spare == ace_of(spare.suit) and options.mine(spare.suit)[-1] == spare:
        words = phrase("Part with {best}: it has no higher card beside it, and is easily captured in the play.")
    elif spare.thirds > kept.thirds and not is_honour(options.mine(spare.suit)[-1]):
        words = phrase("Part with {best}: in so weak a suit it would only be captured.")
    elif kept.rank > spare.rank:
        words = phrase("Part with your smallest cards first: {best}, not {other}.")
    else:
        return None
    return Argument(0, words, card=top, suit=kept.suit, noted=tuple(held))


def _pick(options: Options) -> Argument | None:
    taken, left = options.card_of(options.best), options.card_of(options.other)
    if is_honour(taken) or taken.rank >= left.rank:
        return None
    if is_honour(left):
        words = phrase(
            "Leave {other} on the table: an honour is plucked anyway, and uncovers another card. Take {best}."
        )
    else:
        words = phrase(
            "Take {best} and leave {other}: a higher card has more chance of a trick as it uncovers the next."
        )
    return Argument(0, words)


def _end_of_match(options: Options) -> Argument:
    words: Phrase = phrase("You are not in the lead, so the match should last. Choose {best}.")
    if options.after_best.winning == 1:
        words = phrase("{best} wins the match at once. Take the win: {other} lets the others play on.")
    elif options.reason is Reason.HASTEN_END:
        words = phrase("{best} leaves you in the lead and brings the end of the match nearer.")
    return Argument(0, words)


BEFORE_PLAY: dict[Reason, tuple[Technique, Callable[[Options], Argument | None]]] = {
    Reason.BID: (Technique.JUDGE_HAND, _bid),
    Reason.PASS: (Technique.JUDGE_HAND, _bid),
    Reason.MATCH_SCORE: (Technique.MATCH_SCORE, for_the_match),
    Reason.THROW_IN: (Technique.JUDGE_HAND, _redeal),
    Reason.KEEP_HAND: (Technique.JUDGE_HAND, _redeal),
    Reason.DECLARE: (Technique.DECLARE, _declare),
    Reason.CALL: (Technique.CALL_CARD, _call),
    Reason.PART_WITH: (Technique.EXCHANGE, _part_with),
    Reason.PICK: (Technique.PICK_PACKETS, _pick),
    Reason.HASTEN_END: (Technique.MATCH_SCORE, _end_of_match),
    Reason.PUT_OFF_END: (Technique.MATCH_SCORE, _end_of_match),
}
"""The search's reason says which kind of decision it is."""


def teaching_for_say(options: Options, *, is_for_the_match: bool) -> Teaching | None:
    technique, condition = BEFORE_PLAY.get(options.reason, (None, None))
    if is_for_the_match and technique is not Technique.MATCH_SCORE:
        technique, condition = Technique.MATCH_SCORE, for_the_match
    argument = condition(options) if condition else None
    return Teaching(technique, argument) if technique and argument else None
