"""Finding the calls of tr, trn and phrase in the source."""

import ast
from collections.abc import Iterator
from pathlib import Path

from .catalogue import Message

PACKAGE = Path(__file__).parents[3] / "tressette_desktop"


class NotLiteralError(ValueError):
    """A call's text cannot be known without running the program."""


def collect(package: Path = PACKAGE) -> list[Message]:
    """Return the package's messages, sorted by text, so that moving a call changes no catalogue."""
    return sorted({message for path in package.rglob("*.py") for message in _messages_in(path)})


def _messages_in(path: Path) -> Iterator[Message]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(func=ast.Name("tr" | "phrase") | ast.Attribute(attr="tr"), args=texts):
                yield Message(*(_literal(text, path) for text in texts))
            case ast.Call(func=ast.Name("trn") | ast.Attribute(attr="trn"), args=[singular, plural, *_]):
                yield Message(_literal(plural, path), singular=_literal(singular, path))


def _literal(node: ast.expr, path: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise NotLiteralError(f"{path}:{node.lineno}: {ast.unparse(node)} is not a literal string")
