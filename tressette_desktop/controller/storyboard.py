"""The pictures by which the table catches up with the model, which has already moved on."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from tressette_desktop.controller.picture import Hand, Picture, picture_of
from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.dealing import packets
from tressette_desktop.rules.events import DealEvent, Draw, TrickWon
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.scoring import DealScore, Feat, find_sola
from tressette_desktop.rules.sola import Sola
from tressette_desktop.rules.tricks import Play

RIFFLES = 2


class Beat(Enum):
    JUMP = auto()
    """To another position: undo, redo, a record opened."""
    GATHER = auto()
    RIFFLE = auto()
    PACKET = auto()
    SORT = auto()
    PLAY = auto()
    HOLD = auto()
    COLLECT = auto()
    ACCUSO = auto()
    REST = auto()
    """What was held up is put away."""
    SHOW_DRAW = auto()
    TAKE_DRAW = auto()
    FEAT = auto()
    """A sola or a cappotto."""
    SCORE = auto()
    VICTORY = auto()


@frozen
class Step:
    beat: Beat
    picture: Picture
    subject: DealEvent | Sola | DealScore | None = None


def dealing_steps(match: Match) -> list[Step]:
    dealt = picture_of(match)
    hands: list[Hand] = [()] * len(dealt.hands)
    pack = dealt.stock + sum(map(len, dealt.hands))
    picture = replace(dealt, hands=tuple(hands), pack=pack, stock=0, turn=None, is_sorted=False)
    steps = [Step(Beat.GATHER, picture)]
    steps += [Step(Beat.RIFFLE, replace(picture, is_pack_split=True)), Step(Beat.RIFFLE, picture)] * RIFFLES
    for seat, count in packets(dealt.seats, dealt.dealer):
        hands[seat] = dealt.hands[seat][: len(hands[seat]) + count]
        pack -= count
        steps.append(Step(Beat.PACKET, replace(picture, hands=tuple(hands), pack=pack)))
    return [*steps, Step(Beat.SORT, dealt)]


def move_steps(before: Picture, events: Sequence[DealEvent], match: Match) -> list[Step]:
    """From `before` through one move's events to the match as it now stands."""
    steps: list[Step] = []
    picture = replace(before, turn=None)
    for event in events:
        steps += _event_steps(picture, event)
        picture = steps[-1].picture
    if not match.deal.is_over:
        if steps[-1].beat is Beat.ACCUSO:
            steps.append(Step(Beat.REST, picture))
        return [*steps[:-1], replace(steps[-1], picture=picture_of(match))]
    score = match.scores[-1] if match.is_between_deals else None
    if sola := find_sola(match.deal):
        steps.append(Step(Beat.FEAT, picture, sola))
    elif score and score.feat and score.feat[1] is not Feat.STRAMAZZO:
        steps.append(Step(Beat.FEAT, picture, score))
    return [*steps, Step(Beat.SCORE, picture_of(match), score)]


def _event_steps(picture: Picture, event: DealEvent) -> list[Step]:
    match event:
        case Play():
            return [Step(Beat.PLAY, picture.after(event), event)]
        case TrickWon():
            collected = replace(picture, trick=(), tricks=(*picture.tricks, picture.trick))
            return [Step(Beat.HOLD, picture, event), Step(Beat.COLLECT, collected)]
        case Accuso():
            return [Step(Beat.ACCUSO, replace(picture, accusi=(*picture.accusi, event)), event)]
        case Draw(seat, card):
            drawn, hands = replace(picture, stock=picture.stock - 1), list(picture.hands)
            hands[seat] += (card if seat == HUMAN else None,)
            return [
                Step(Beat.SHOW_DRAW, replace(drawn, shown=event), event),
                Step(Beat.TAKE_DRAW, replace(drawn, hands=tuple(hands))),
            ]
