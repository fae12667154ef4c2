"""What to tell the player about a deck that was read."""

from collections.abc import Collection

from tressette_desktop.rules.cards import PACK, Card, Rank, Suit
from tressette_desktop.storage.deck_layout import RANKS_BY_NUMBER
from tressette_desktop.ui.texts.cards import card_name, rank_name, suit_name
from tressette_desktop.wording import tr, trn

_MAX_FILES_LISTED = 4


def missing_cards(present: Collection[Card | None]) -> list[Card]:
    return [card for card in PACK if card not in present]


def findings(present: Collection[Card | None], unusable: list[str], *, must_confirm: bool) -> list[str]:
    if missing := missing_cards(present):
        cards = _listed(missing)
        found = [trn("{n} card is missing: {cards}.", "{n} cards are missing: {cards}.", len(missing), cards=cards)]
    elif must_confirm:
        found = [tr("The files do not say for sure which card is which. Correct the headings, then confirm below.")]
    else:
        found = [tr("All forty cards were recognised.")]
    if unusable:
        files = unusable[:_MAX_FILES_LISTED] + ["…"] * (len(unusable) > _MAX_FILES_LISTED)
        found.append(tr("Damaged, or not the shape of a card: {files}.", files=", ".join(files)))
    if not missing and None not in present:
        found.append(tr("There is no back, so the game’s own is used."))
    return found


def _listed(cards: list[Card]) -> str:
    """Suit by suit, so that even a long list stays short."""
    parts = []
    for suit in Suit:
        ranks = [rank for rank in RANKS_BY_NUMBER if Card.of(rank, suit) in cards]
        if len(ranks) == len(Rank):
            parts.append(tr("all the {suit}", suit=suit_name(suit)))
        elif len(ranks) == 1:
            parts.append(card_name(Card.of(ranks[0], suit)))
        elif ranks:
            parts.append(tr("{ranks} of {suit}", ranks=", ".join(map(rank_name, ranks)), suit=suit_name(suit)))
    return "; ".join(parts)
