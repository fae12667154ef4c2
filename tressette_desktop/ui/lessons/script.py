"""What a lesson is made of: prepared deals, and the pages that come up as they are played."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from enum import Enum, auto

from tressette_desktop.frozen import frozen
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.ui.figure import Figure
from tressette_desktop.ui.texts.cards import signal_name
from tressette_desktop.wording import tr


class Cue(Enum):
    """The moment for which a page waits."""

    START = auto()
    TURN = auto()
    """The learner is to play to trick `Page.count`."""
    TRICK = auto()
    """Trick `Page.count` lies complete on the table."""
    ACCUSO = auto()
    """The deal's accuso number `Page.count` is being shown."""
    QUESTION = auto()
    """The learner has something to say, as the page's `asking` puts it."""
    SUMMARY = auto()


@frozen
class Task:
    """A card to play. Cards and moves are codes separated by spaces."""

    instruction: str
    accepted: str
    why_not: str = ""
    """Needed unless every legal card is accepted."""
    why_not_these: Mapping[str, str] = field(default_factory=dict)
    """For cards that deserve their own explanation."""

    @property
    def moves(self) -> list[Move]:
        return [Move.parse(code) for code in self.accepted.split()]

    @property
    def wants_refusal(self) -> bool:
        """With no move accepted, the learner is to try a card that does not follow suit."""
        return not self.accepted

    def correction(self, move: Move) -> str | None:
        """None for an accepted move."""
        signals = [each.signal for each in self.moves if each.card == move.card]
        if move.signal in signals:
            return None
        if not signals:
            own = (text for codes, text in self.why_not_these.items() if move.card in parse_cards(codes))
            return next(own, self.why_not)
        if signals[0]:
            return tr("That is the right card. Choose {signal} first, then play it.", signal=signal_name(signals[0]))
        return tr("That is the right card, but not the signal for it. Play it again without one.")


@frozen
class Page:
    cue: Cue
    count: int
    text: str
    task: Task | None = None
    figure: Figure | None = None
    marked: str = ""
    asking: str = ""

    @property
    def marked_card(self) -> Card | None:
        return Card.parse(self.marked) if self.marked else None


@frozen
class Scene:
    _: KW_ONLY
    rules: Rules
    dealer: int
    hands: tuple[str, ...]
    """By seat, each in the order in which it is played: the learner, right, opposite, left."""
    pages: tuple[Page, ...]
    tricks_played: int = 0
    """Before the learner sits down."""
    totals: tuple[int, ...] = ()

    def move(self, seat: int, tricks_played: int) -> Move:
        return Move.parse(self.hands[seat].split()[tricks_played])

    def match(self) -> Match:
        match = Match(MatchRecord(self.rules, self.totals))
        hands = tuple(tuple(Move.parse(code).card for code in hand.split()) for hand in self.hands)
        match.begin_deal(Dealt(self.dealer, hands))
        while len(match.deal.tricks) < self.tricks_played:
            match.deal.apply(self.move(match.deal.turn, len(match.deal.tricks)))
        return match


@frozen
class Lesson:
    """Worded when built, so it is built again when the language changes."""

    title: str
    summary: str
    scenes: tuple[Scene, ...]

    @property
    def pages(self) -> list[tuple[Scene, Page]]:
        """The last one sums the lesson up."""
        return [(scene, page) for scene in self.scenes for page in scene.pages]
