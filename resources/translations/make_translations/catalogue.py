"""Reading, updating and writing Qt Linguist's .ts files."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from tressette_desktop.base.wording import CONTEXT

FOLDER = Path(__file__).parents[1]
PLURAL_FORMS = {"hr": 3, "it": 2, "nb": 2}
"""This maps each translated language to the number of forms in Qt's plural rule for it."""


@dataclass(frozen=True, slots=True, order=True)
class Message:
    source: str
    sense: str = ""
    singular: str = ""
    """Only a text that depends on a count has a singular. Its `source` is then the plural."""
    context: str = CONTEXT


@dataclass(frozen=True, slots=True)
class Translation:
    forms: tuple[str, ...]
    is_finished: bool = True


Catalogue = dict[Message, Translation]


def catalogue_path(language: str) -> Path:
    return FOLDER / f"tressette_{language}.ts"


def read(path: Path) -> Catalogue:
    catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for entry in context.iter("message"):
            is_plural = entry.get("numerus") == "yes"
            message = Message(
                entry.findtext("source", ""),
                entry.findtext("comment", ""),
                entry.findtext("extracomment", "") if is_plural else "",
                context.findtext("name", ""),
            )
            forms = tuple(
                form.text or "" for form in entry.findall("translation/numerusform" if is_plural else "translation")
            )
            catalogue[message] = Translation(forms, any(forms) and all(forms) and entry.find("*[@type]") is None)
    return catalogue


def updated(old: Catalogue, messages: Iterable[Message], language: str) -> Catalogue:
    """Return a catalogue of exactly these messages, each with the translation it had."""
    return {
        message: old.get(message) or Translation(("",) * (PLURAL_FORMS[language] if message.singular else 1), False)
        for message in messages
    }


def write(path: Path, catalogue: Catalogue, language: str) -> None:
    root = Element("TS", version="2.1", language=language, sourcelanguage="en")
    contexts: dict[str, Element] = {}
    for message, translation in catalogue.items():
        if message.context not in contexts:
            contexts[message.context] = SubElement(root, "context")
            SubElement(contexts[message.context], "name").text = message.context
        contexts[message.context].append(_entry(message, translation))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8", newline="\n")


def _entry(message: Message, translation: Translation) -> Element:
    entry = Element("message", {"numerus": "yes"} if message.singular else {})
    for tag, text in (("source", message.source), ("comment", message.sense), ("extracomment", message.singular)):
        if text:
            SubElement(entry, tag).text = text
    target = SubElement(entry, "translation", {} if translation.is_finished else {"type": "unfinished"})
    if message.singular:
        for form in translation.forms:
            SubElement(target, "numerusform").text = form
    else:
        (target.text,) = translation.forms
    return entry
