"""`@frozen`: a frozen dataclass with slots, made in half the time.

`dataclass` compiles six methods for each class, and the window needs some forty classes before it can show a card.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made from the signature, slowly.
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    key = attrgetter(*(each.name for each in fields(made) if each.compare))
    made.__eq__ = lambda one, other: key(one) == key(other) if type(other) is type(one) else NotImplemented
    made.__hash__ = lambda one: hash(key(one))
    made.__repr__ = _described
    return made  # type: ignore[no-any-return]


def _described(one: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(one, each.name)!r}" for each in fields(one) if each.repr)
    return f"{type(one).__qualname__}({shown})"
