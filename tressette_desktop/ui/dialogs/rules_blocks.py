"""What a page of the rules help is made of."""

from collections.abc import Sequence

from tressette_desktop.frozen import frozen
from tressette_desktop.ui.figure import Figure


@frozen
class Heading:
    text: str


@frozen
class Glossary:
    entries: Sequence[tuple[str, str]]
    """Each a term and its meaning."""


Block = str | Heading | Glossary | Figure
