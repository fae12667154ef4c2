"""`@frozen`: a dataclass with slots, compared and hashed by its fields, which mypy forbids changing.

`dataclass(frozen=True)` compiles six methods for each class, and the window needs some forty classes before it can
show a card. This compiles one.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made from the signature, slowly.
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    key = attrgetter(*(each.name for each in fields(made) if each.compare))
    made.__eq__ = lambda one, other: key(one) == key(other) if type(other) is type(one) else NotImplemented
    made.__hash__ = lambda one: hash(key(one))
    made.__repr__ = _described
    return made  # type: ignore[no-any-return]


def _described(one: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(one, each.name)!r}" for each in fields(one) if each.repr)
    return f"{type(one).__qualname__}({shown})"
