"""A teaching is a technique as it applies to one decision: its sentence, and the cards that the sentence is about."""

from dataclasses import KW_ONLY, dataclass

from tressette_desktop.base.wording import Phrase
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.cards import Card, Suit

LEAST_WORTH = 0.08
"""An argument that the sampled deals credit with fewer points than this is never told."""


@dataclass(frozen=True, slots=True)
class Argument:
    """An argument is what a technique's condition returns when it holds."""

    worth: float
    """The sampled deals credit the idea with so many points."""
    words: Phrase
    """The words may use {best} and {other} for the two choices, and {card} and {suit} for the fields below."""
    _: KW_ONLY
    card: Card | None = None
    """If this card is an unseen honour, the clue says where it probably lies."""
    suit: Suit | None = None
    """The clue says what the table has shown about this suit."""
    noted: tuple[Card, ...] = ()
    """These cards matter to the idea, and are marked on the table."""


@dataclass(frozen=True, slots=True)
class Teaching:
    technique: Technique
    argument: Argument
