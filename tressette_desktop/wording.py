"""The door through which every visible string passes.

The window plugs Qt's translation in; without it, as in the subcommands, the text stays English. Pass literal
strings, with {fields} for what varies: the catalogue is collected from these calls.
"""

from collections.abc import Callable

CONTEXT = "tressette"
Translate = Callable[[str, str | None, int], str]


def _untranslated(text: str, _sense: str | None, _count: int) -> str:
    return text


_translate: Translate = _untranslated


def set_translation(translate: Translate) -> None:
    global _translate
    _translate = translate


def tr(text: str, sense: str | None = None, /, **fields: object) -> str:
    """`sense` tells apart two uses of the same English words."""
    return _translate(text, sense, -1).format(**fields)


def trn(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """Text whose form depends on the count {n}."""
    text = _translate(plural, None, abs(n))
    return (singular if text == plural and abs(n) == 1 else text).format(n=n, **fields)
