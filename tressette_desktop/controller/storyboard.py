"""Turn events into the steps by which the table catches up with the match, which has already moved on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.snapshot import Snapshot, snapshot_of
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.catalogue import game_of, keyed_words
from tressette_desktop.rules.dealing import batches
from tressette_desktop.rules.events import Achieved, DealEvent, Feat, Laid, Said, Teamed, Transfer, TrickWon, seen_by
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.state import Draw
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import STOCK, Cards, Faces, Zone

RIFFLES = 2


class Beat(Enum):
    JUMP = auto()
    """The table jumps to another position, as after an undo or when a record is opened."""
    GATHER = auto()
    RIFFLE = auto()
    DEAL = auto()
    SORT = auto()
    PLAY = auto()
    HOLD = auto()
    COLLECT = auto()
    ACCUSO = auto()
    SAY = auto()
    """Another player says something that may need a moment."""
    REST = auto()
    """What was held up is put away."""
    SHOW = auto()
    """Several cards are turned up for all to see."""
    REVEAL = auto()
    SHOW_DRAW = auto()
    TAKE_DRAW = auto()
    FEAT = auto()
    SCORE = auto()
    VICTORY = auto()


@dataclass(frozen=True, slots=True)
class Step:
    beat: Beat
    snapshot: Snapshot
    subject: DealEvent | DealScore | None = None


def dealing_steps(match: Match) -> list[Step]:
    dealt = snapshot_of(match)
    hands: list[Cards] = [()] * len(dealt.hands)
    pack = len(dealt.terms.plan.pack)
    snapshot = replace(dealt, hands=tuple(hands), pack=pack, piles=(), turn=None, is_sorted=False)
    steps = [Step(Beat.GATHER, snapshot)]
    steps += [Step(Beat.RIFFLE, replace(snapshot, is_pack_split=True)), Step(Beat.RIFFLE, snapshot)] * RIFFLES
    for seat, count in batches(dealt.terms.plan, dealt.seats, dealt.terms.dealer):
        hands[seat] = dealt.hands[seat][: len(hands[seat]) + count]
        pack -= count
        steps.append(Step(Beat.DEAL, replace(snapshot, hands=tuple(hands), pack=pack)))
    laid: list[tuple[Zone, Cards]] = []
    for zone, cards in (pile for pile in dealt.piles if pile[0] != STOCK):
        laid.append((zone, cards))
        pack -= len(cards)
        steps.append(Step(Beat.DEAL, replace(snapshot, hands=tuple(hands), pack=pack, piles=tuple(laid))))
    return [*steps, Step(Beat.SORT, dealt)]


def action_steps(match: Match, events: Sequence[DealEvent]) -> list[Step]:
    """Return the steps that show the latest action's events, as the human sees them."""
    deal, steps = match.deal, list[Step]()
    known = deal.known_to(HUMAN, len(deal.events) - len(events))
    for event in seen_by(HUMAN, events):
        before = Snapshot.of(known)
        known.note(event)
        added = _event_steps(before, event, Snapshot.of(known), events)
        steps = [*(steps[:-1] if steps and added and _go_together(steps[-1], added[0]) else steps), *added]
    if deal.score:
        return [*steps, Step(Beat.SCORE, snapshot_of(match), deal.score)]
    if not steps or steps[-1].beat in (Beat.ACCUSO, Beat.SAY, Beat.SHOW, Beat.REVEAL, Beat.FEAT):
        return [*steps, Step(Beat.REST, snapshot_of(match))]
    return [*steps[:-1], replace(steps[-1], snapshot=snapshot_of(match))]


def _go_together(one: Step, other: Step) -> bool:
    """Return whether both steps take cards from one zone, so that they are shown as one."""
    first, second = one.subject, other.subject
    is_one_sweep = isinstance(first, Transfer) and isinstance(second, Transfer) and first.source == second.source
    return is_one_sweep and one.beat is other.beat is Beat.TAKE_DRAW


def _event_steps(before: Snapshot, event: DealEvent, after: Snapshot, events: Sequence[DealEvent]) -> list[Step]:
    match event:
        case Play():
            return [Step(Beat.PLAY, after, event)]
        case TrickWon():
            return [Step(Beat.HOLD, before, event), Step(Beat.COLLECT, after)]
        case Accuso():
            return [Step(Beat.ACCUSO, after, event)]
        case Said(seat, say):
            # Accusi and the score speak for themselves.
            is_told_anyway = say.word in keyed_words() or any(isinstance(each, Accuso) for each in events)
            is_silent = seat == HUMAN or is_told_anyway or say.word in game_of(after.rules).card_words
            return [Step(Beat.REST if is_silent else Beat.SAY, after, event)]
        case Laid(faces=Faces.UP):
            return [Step(Beat.SHOW, after, event)]
        case Teamed(witness=witness):
            return [Step(Beat.REVEAL if after.called and witness is None else Beat.REST, after, event)]
        case Transfer(seat, card, source, _, False) if card and source not in before.terms.plan.set_aside:
            hands = tuple(min(both, key=len) for both in zip(before.hands, after.hands, strict=True))
            lifted = replace(before, hands=hands, piles=after.piles, shown=Draw(seat, card))
            return [Step(Beat.SHOW_DRAW, lifted, event), Step(Beat.TAKE_DRAW, after)]
        case Achieved(feat=feat):
            return [] if feat is Feat.STRAMAZZO else [Step(Beat.FEAT, after, event)]
    return [] if after == before else [Step(Beat.TAKE_DRAW, after, event)]
