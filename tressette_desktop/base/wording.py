"""Every visible string passes through `tr`, `trn` or `phrase`.

The window installs Qt's translator; without it, as in the subcommands, the text stays English. Pass literal strings,
with {fields} for what varies: the catalogue is collected from these calls.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from string import Formatter
from typing import Any

CONTEXT = "tressette"
Translate = Callable[[str, str | None, int], str]


class Inflected(str):
    """This translation has grammatical cases, written "dinari|gen=dinara". A template picks one with {suit:gen}."""

    cases: dict[str, str]


class _CaseFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """A value that lacks the requested case, such as a player's name, is left unchanged."""
        return value.cases.get(format_spec, value) if isinstance(value, Inflected) else str(value)


_CASES = _CaseFormatter()


def _filled(template: str, fields: dict[str, object]) -> str:
    plain, *others = template.split("|")
    text = _CASES.vformat(plain, (), fields)
    if not others:
        return text
    inflected = Inflected(text)
    inflected.cases = {case: _CASES.vformat(form, (), fields) for case, form in (each.split("=") for each in others)}
    return inflected


def _untranslated(text: str, _sense: str | None, _count: int) -> str:
    return text


_translate: Translate = _untranslated


def set_translation(translate: Translate) -> None:
    global _translate
    _translate = translate


@lru_cache(maxsize=4096)
def _without_fields(translate: Translate, text: str, sense: str | None) -> str:
    """The names of cards and seats are asked for hundreds of times at each move."""
    return _filled(translate(text, sense, -1), {})


def tr(text: str, sense: str | None = None, /, **fields: object) -> str:
    """Translate a text and fill in its fields. `sense` tells apart two uses of the same English words."""
    return _filled(_translate(text, sense, -1), fields) if fields else _without_fields(_translate, text, sense)


def trn(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """Translate a text whose form depends on the count `n`, which it may show as {n}."""
    text = _translate(plural, None, abs(n))
    return _filled(singular if text == plural and abs(n) == 1 else text, {"n": n, **fields})


@dataclass(frozen=True, slots=True)
class Phrase:
    """A phrase is a text that is chosen now and translated when it is shown."""

    text: str

    def fields(self) -> list[str]:
        """List the fields in the order in which the current language says them."""
        return [field for _, field, _, _ in _CASES.parse(_translate(self.text, None, -1)) if field]

    def filled(self, fields: dict[str, object]) -> str:
        return _filled(_translate(self.text, None, -1), fields)


def phrase(text: str, /) -> Phrase:
    """Mark a literal for the catalogue, as `tr` does, but leave it to be translated later."""
    return Phrase(text)
