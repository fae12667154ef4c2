"""Name the choices of each preference."""

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import Suit
from tressette_desktop.storage.preferences import CHOICES
from tressette_desktop.ui.kit.language import NATIVE_NAMES
from tressette_desktop.ui.texts.cards import capitalised, suit_name


def choice_names(key: str) -> dict[str, str]:
    names = NATIVE_NAMES | {
        "slow": tr("Slow"),
        "normal": tr("Normal"),
        "fast": tr("Fast"),
        "instant": tr("Instant"),
        "strength-down": tr("Strongest first: 3 2 A R … 4"),
        "strength-up": tr("Weakest first: 4 … R A 2 3"),
        "number-down": tr("By number: R C F … 2 A"),
        "number-up": tr("By number: A 2 … F C R"),
        "last": tr("Only the last of the deal"),
        "striscio": tr("Striscio and volo"),
        "liscio": tr("Liscio and piombo"),
        "deck": tr("The deck’s own"),
        "majolica": tr("Majolica"),
        "lattice": tr("Lattice"),
        "vine": tr("Vine"),
        "stars": tr("Stars"),
        "green": tr("Green felt"),
        "blue": tr("Blue felt"),
        "wine": tr("Wine-red felt"),
        "slate": tr("Slate felt"),
        "walnut": tr("Walnut"),
        "auto": tr("On small cards and large hands"),
        "always": tr("Always"),
        "never": tr("Never"),
        "system": tr("As the system"),
        "light": tr("Light"),
        "dark": tr("Dark"),
    }
    if key == "suit_order":
        suits = {suit.letter: suit_name(suit) for suit in Suit}
        names = {order: capitalised(", ".join(suits[letter] for letter in order)) for order in CHOICES[key]}
    return {choice: names[choice] for choice in CHOICES[key]}
