"""The review has keys of its own, which it binds and the help lists."""

from tressette_desktop.base.wording import tr


def review_keys() -> dict[str, tuple[tuple[str, ...], str]]:
    """Return the keys and the description of each action. Of two keys, the first goes back and the second forward."""
    return {
        "card": (("Left", "Right"), tr("One card back or forward")),
        "card_anyway": (("Ctrl+Left", "Ctrl+Right"), tr("The same, while the arrows choose a card on the table")),
        "trick": (("PgUp", "PgDown"), tr("One trick back or forward")),
        "next_mistake": (("N",), tr("Go to the next mistake")),
        "previous_mistake": (("B",), tr("Go to the previous mistake")),
        "answer": (("Shift+Return",), tr("Show the answer, instead of trying again")),
        "show_me": (("S",), tr("Show both cards played on in a likely deal")),
        "ask": (("Q",), tr("Ask about another player’s card")),
        "what_if": (("I",), tr("What if? Play another card for any seat")),
        "send": (("Ctrl+C",), tr("Send the position or the deal to a friend")),
        "leave": (("Esc",), tr("Return to the real deal, or leave the review")),
    }
