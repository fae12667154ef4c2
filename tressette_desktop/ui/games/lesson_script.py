"""A lesson is made of prepared deals, and of pages that come up as they are played."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Action, Move, Say, parse_action
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.catalogue import game_of, spoken_words
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.texts.cards import signal_name


class Cue(Enum):
    START = auto()
    TURN = auto()
    """The learner is to play to trick `Page.count`."""
    DECISION = auto()
    """The learner is to make the deal's decision number `Page.count`, from 1: a word, a handful or a card."""
    REVEAL = auto()
    """The secret partner is being shown."""
    TRICK = auto()
    """Trick `Page.count` lies complete on the table."""
    ACCUSO = auto()
    """The deal's accuso number `Page.count` is being shown."""
    QUESTION = auto()
    """The learner has something to say, as the page's `asking` puts it."""
    SUMMARY = auto()


@dataclass(frozen=True, slots=True)
class Task:
    """A task asks for a card or a word. Cards and actions are written as codes separated by spaces."""

    instruction: str
    accepted: str
    why_not: str = ""
    """This correction is needed unless every legal card is accepted."""
    why_not_these: Mapping[str, str] = field(default_factory=dict)
    """These cards or words have a correction of their own."""
    offers_signals: bool = True

    @property
    def moves(self) -> list[Move]:
        return [action for action in self.actions if isinstance(action, Move)]

    @property
    def actions(self) -> list[Action]:
        return [parse_action(code, spoken_words()) for code in self.accepted.split()]

    @property
    def wants_refusal(self) -> bool:
        """With no move accepted, the learner is to try a card that does not follow suit."""
        return not self.accepted

    def correction(self, move: Action) -> str | None:
        """Return why the action is wrong, or None if it is accepted."""
        if isinstance(move, Say):
            own = (text for codes, text in self.why_not_these.items() if move.code in codes.split())
            return None if move in self.actions else next(own, self.why_not)
        signals = [each.signal for each in self.moves if each.card == move.card]
        if move.signal in signals:
            return None
        if not signals:
            own = (text for codes, text in self.why_not_these.items() if move.card in parse_cards(codes))
            return next(own, self.why_not)
        if signals[0]:
            return tr("That is the right card. Choose {signal} first, then play it.", signal=signal_name(signals[0]))
        return tr("That is the right card, but not the signal for it. Play it again without one.")


@dataclass(frozen=True, slots=True)
class Page:
    """A page comes up at its cue. Where no page sets a task, the learner's cards are played by the script."""

    cue: Cue
    count: int
    text: str
    task: Task | None = None
    figure: Figure | None = None
    marked: str = ""
    asking: str = ""
    caption: str = ""
    has_counter: bool = False
    """The page lists the cards that are still out."""
    asks_to_count: bool = False
    """The counter is held back until the learner has gone wrong."""

    @property
    def marked_card(self) -> Card | None:
        return Card.parse(self.marked) if self.marked else None


@dataclass(frozen=True, slots=True)
class Scene:
    _: KW_ONLY
    rules: Rules
    dealer: int
    hands: tuple[str, ...]
    """Each hand is in the order in which it is played. The seats are the learner, right, opposite and left."""
    pages: tuple[Page, ...]
    tricks_played: int = 0
    """So many tricks are played before the learner sits down."""
    totals: tuple[int, ...] = ()

    piles: tuple[str, ...] = ()
    """The piles are in the order in which the game deals them, each from the top down."""
    script: str = ""
    """The script lists every seat's decisions, as a record does, where the order of `hands` cannot tell them."""

    def action(self, view: SeatView) -> Action:
        """Return the scripted action. Once the play has left the script the scene is ending, and any will do."""
        if not self.script:
            move = self.move(view.seat, len(view.tricks))
            return move if move in view.actions else view.actions[0]
        codes = self.script.split()[len(view.history) :]
        return parse_action(codes[0], spoken_words()) if codes else view.actions[0]

    def move(self, seat: int, tricks_played: int) -> Move:
        return Move.parse(self.hands[seat].split()[tricks_played])

    def match(self) -> Match:
        match = Match(MatchRecord(self.rules, self.totals))
        hands = tuple(tuple(Move.parse(code).card for code in hand.split()) for hand in self.hands)
        zones = (pile.zone for pile in game_of(self.rules).plan(len(hands)).piles)
        match.begin_deal(Dealt(self.dealer, hands, tuple(zip(zones, map(parse_cards, self.piles), strict=True))))
        while len(match.deal.tricks) < self.tricks_played and (seat := match.deal.decider) is not None:
            match.deal.apply(self.action(match.deal.view(seat)))
        return match


@dataclass(frozen=True, slots=True)
class Lesson:
    """A lesson is translated when it is built, so it is built again when the language changes."""

    scenes: tuple[Scene, ...]

    @staticmethod
    def of(*scenes: Scene) -> "Lesson":
        return Lesson(scenes)

    @property
    def pages(self) -> list[tuple[Scene, Page]]:
        """Return every page with its scene. The last page sums the lesson up."""
        return [(scene, page) for scene in self.scenes for page in scene.pages]
