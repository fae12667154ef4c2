"""Work out who decides, and among which actions, from the whole deal or from what one seat knows of it."""

from collections.abc import Sequence

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.events import ThrownIn
from tressette_desktop.rules.game import Game
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Objection, legal_cards, legal_signals, objection_to


def question_asked(game: Game, deal: DealState) -> tuple[int, Sequence[Say]] | None:
    """Return the seat that must answer before play goes on, and its answers."""
    if not isinstance(deal.cut_short, ThrownIn):
        for seat in deal.from_eldest:
            if answers := game.question(deal, seat):
                return seat, answers
    return None


def decider_in(game: Game, deal: DealState) -> int | None:
    """Return who must act, or None once the deal is over. A seat's own state hides a secret question to another."""
    if asked := question_asked(game, deal):
        return asked[0]
    return deal.rules.player_of(deal.turn) if deal.has_cards_to_play else None


def actions_in(game: Game, deal: DealState) -> list[Action]:
    """Return the answers to a pending question, or else the legal cards, ascending, and any asides."""
    if asked := question_asked(game, deal):
        return list(asked[1])
    if not deal.has_cards_to_play:
        return []
    cards, signals = sorted(deal.within_reach(deal.turn)), deal.rules.signals_of(deal.turn)
    moves = (
        Move(card, signal)
        for card in legal_cards(cards, deal.trick)
        for signal in (None, *legal_signals(signals, cards, deal.trick, card))
    )
    return [*moves, *game.asides(deal, deal.rules.player_of(deal.turn))]


def objection_in(game: Game, deal: DealState, move: Move) -> Objection | None:
    if question_asked(game, deal):
        return Objection.MUST_ANSWER
    signals = deal.rules.signals_of(deal.turn)
    objection = objection_to(move, signals, deal.within_reach(deal.turn), deal.trick)
    if objection is Objection.NO_SIGNALS and deal.rules.signals:
        return Objection.DEFENDERS_ONLY
    if objection is Objection.NOT_HELD and any(zone.owner == deal.turn for zone, _ in deal.piles):
        return Objection.OUT_OF_REACH
    return objection


def why_not_said(game: Game, deal: DealState, seat: int, say: Say) -> str | None:
    return game.why_not(deal, seat, say) if say.word in game.words else tr("this game has no such decision")
