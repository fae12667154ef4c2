"""This module splits the names of card images into words, and says what those mean."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath

from tressette_desktop.rules.cards import Suit

KNAVE, LADY, KNIGHT, KING = range(-4, 0)
"""Courts given by name have negative values, since the meaning of a number such as 10 depends on the deck."""
Words = tuple[str, ...]

_SUITS = {
    Suit.COINS: r"d[aei]n+[ae]r[aeiou]?s?|den|danee?|dine|or[oiu]s?|ouros?|coins?|golds?|money|mone[dt][ae]s?|soldi"
    r"|pentacles?|deniers?|mynt(?:er)?",
    Suit.CUPS: r"[ck](?:o|u|ou)p+[aei]?s?|chalices?|goblets?|beger|begre",
    Suit.SWORDS: r"e?s[hc]?pa[dt]+[aei]?s?|spa|swords?|epees?|sverd",
    Suit.BATONS: r"bash?t(?:[ou]u?n+[aeiy]?|[oi])?s?|bas|batons?|clubs?|sticks?|stav(?:er)?|staves|staffs?"
    r"|wands?|cudgels?|mazz[ae]|paus",
}
_FRENCH_SUITS = {
    Suit.COINS: r"diamonds?|quadri|diamantes?|ruter|karo",
    Suit.CUPS: r"hearts?|cuori|corazon(?:es)?|hjerter|herc|srce|h",
    Suit.SWORDS: r"picche|picas?|spar|pik",
    Suit.BATONS: r"fiori|trebol(?:es)?|kl[øo]ver|tref",
}
_SUIT_INITIALS = {Suit.COINS: "[do]", Suit.CUPS: "[ck]", Suit.SWORDS: "[se]", Suit.BATONS: "b"}
_RANKS = {
    1: r"ass?[ou]?|ace|un[ou]|one|ess|jedan|a",
    2: r"du[ei]|doje|two|deuce|dos|duja|dva|dvica|dvojka|to(?:er)?",
    3: r"tr[ei]|three|tres|trica|trojka|treer",
    4: r"quatt?r[ou]|four|cuatro|cetiri|cetv[oe]r[kt]a|cetvrtica|firer?",
    5: r"cin(?:que|c[ou])|five|pet(?:ica)?|fem(?:mer)?",
    6: r"seis?|six|sest(?:ica)?|seks(?:er)?",
    7: r"sett[ei]|seven|siete|sedam|sedmica|(?:sju|syv)(?:er)?",
    8: r"ott[ou]|eight|ocho|osam|osmica|atter?",
    9: r"nov[ei]|nine|nueve|devet(?:ka)?|ni(?:er)?",
    10: r"dieci|ten|diez|deset(?:ka)?|ti(?:er)?|t",
    11: r"undici|eleven|once",
    12: r"dodici|twelve|doce",
    13: r"tredici|thirteen|trece",
    KNAVE: r"fant[ei]?|fanat|knave|jack|page|sota|valet|knekt|[fjs]",
    LADY: r"donna|regina|queen|dam[ae]|kraljica|reina|[dq]",
    KNIGHT: r"[ck]a[vb]a(?:l+|dd)[ou]?|cav|cavalier[ei]?|caballero|knight|horse(?:man)?|konj?|rytter|ridder|[cn]",
    KING: r"r?re|rey|king|kralj|konge|roi|[rk]",
}
_LINKS = r"di|de|del|of|the"
_BACK = re.compile(
    r"(?:card|deck)?back(?:s|side|face|cover|(?:of)?cards?)?|(?:retro|dors[oi])(?:cart[ae])?|rovescio|(?:re)?verso"
    r"|reverse|rear|trasera|cover|cope(?:rt[ao])?|bg|poleđina|poled?j?ina|pozadina|(?:kort)?(?:bakside|rygg)"
)
_EXTENSIONS = re.compile(r"(?:\.(?:png|jpe?g|jfif|gif|bmp|webp|tiff?|svg))+$", re.IGNORECASE)
_ANY_SUIT = "|".join([*_SUITS.values(), *_FRENCH_SUITS.values(), *_SUIT_INITIALS.values()])
_ANY_RANK = "|".join(_RANKS.values())
_GLUED = (
    re.compile(rf"({_ANY_RANK})(?:{_LINKS})?({_ANY_SUIT})"),
    re.compile(rf"({_ANY_SUIT})({_ANY_RANK})"),
    re.compile(rf"(?:{_LINKS})({_ANY_SUIT})"),
)


def stem_of(path: PurePosixPath) -> str:
    return _EXTENSIONS.sub("", path.name)


def words_in(text: str, *, by_case: bool = True) -> Words:
    """Split a text into lower-case words and numbers, without accents or linking words such as "of"."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    if by_case:
        plain = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", plain)
    found = re.findall(r"\d{1,20}|[^\W\d_]+", plain.casefold())
    return tuple(word for word in found if not re.fullmatch(_LINKS, word))


def ways_to_split(stem: str, unknown_suits: Iterable[str] = ()) -> list[Words]:
    """Return every split of a name. Only other names can tell whether "as" is a Spanish ace or the A of s."""
    ways = [words_in(stem), words_in(stem, by_case=False)]
    patterns = list(_GLUED)
    for suit in map(re.escape, unknown_suits):
        patterns += [re.compile(rf"({_ANY_RANK})(?:{_LINKS})?({suit})"), re.compile(rf"({suit})({_ANY_RANK})")]
    for words in ways[:]:
        for place, word in enumerate(words):
            matches = (pattern.fullmatch(word) for pattern in patterns)
            ways += [(*words[:place], *match.groups(), *words[place + 1 :]) for match in matches if match]
    return list(dict.fromkeys(ways))


@lru_cache(maxsize=4096)
def suit_meant(word: str) -> Suit | None:
    tables = (_SUITS, _SUIT_INITIALS, _FRENCH_SUITS)
    return next((suit for table in tables for suit, pattern in table.items() if re.fullmatch(pattern, word)), None)


@lru_cache(maxsize=4096)
def value_meant(word: str) -> int | None:
    """Return the number or the court that a word stands for, if any."""
    if word.isdecimal():
        return int(word)
    return next((value for value, pattern in _RANKS.items() if re.fullmatch(pattern, word)), None)


def is_french_suit(word: str) -> bool:
    return any(re.fullmatch(pattern, word) for pattern in _FRENCH_SUITS.values())


def back_words(text: str) -> set[str]:
    return {word for word in words_in(text) if _BACK.fullmatch(word)}
