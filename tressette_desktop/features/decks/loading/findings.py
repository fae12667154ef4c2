"""Findings are the sentences that tell the player about a deck that was read."""

from collections.abc import Collection

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.decks.file_names.assignment import RANKS_BY_NUMBER
from tressette_desktop.features.decks.loading.jobs import Preview
from tressette_desktop.rules.cards import PACK, Card, Rank, Suit
from tressette_desktop.ui.texts.cards import card_name, rank_name, suit_name

_MAX_FILES_LISTED = 4


def missing_cards(present: Collection[Card | None]) -> list[Card]:
    return [card for card in PACK if card not in present]


def must_confirm(preview: Preview) -> bool:
    return not preview.is_certain or bool(preview.twins or preview.truncated)


def confirmation(preview: Preview) -> str:
    """Return the statement that the player is asked to tick."""
    return (
        tr("Import these pictures as they are")
        if preview.is_certain
        else tr("Every card is under its own suit and rank")
    )


def findings(preview: Preview, present: Collection[Card | None]) -> list[str]:
    """Return what to tell the player. `present` are the cards that have an image, after any corrections."""
    found = []
    if missing := missing_cards(present):
        cards = _listed(missing)
        found.append(trn("{n} card is missing: {cards}.", "{n} cards are missing: {cards}.", len(missing), cards=cards))
    elif preview.cut:
        found.append(tr("The sheet is read as {order}.", order=preview.cut.order.title))
        found.append(tr("Check it, then confirm below."))
    elif not preview.is_certain:
        found.append(tr("The files do not say for sure which card is which. Correct the headings, then confirm below."))
    elif not must_confirm(preview):
        found.append(tr("All forty cards were recognised."))
    if preview.twins:
        groups = [_few(group, " = ") for group in preview.twins]
        found.append(tr("Nearly the same picture, so a card may be there twice: {files}.", files=_few(groups, "; ")))
    if preview.truncated:
        found.append(tr("Truncated, so part of the picture is lost: {files}.", files=_few(preview.truncated, ", ")))
    if preview.unusable:
        found.append(tr("Damaged, or not the shape of a card: {files}.", files=_few(preview.unusable, ", ")))
    if not missing and None not in present:
        found.append(tr("There is no back, so the game’s own is used."))
    return found


def _few(names: list[str], separator: str) -> str:
    return separator.join(names[:_MAX_FILES_LISTED] + ["…"] * (len(names) > _MAX_FILES_LISTED))


def _listed(cards: list[Card]) -> str:
    """List the cards suit by suit, so that even a long list stays short."""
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
