"""This module gathers the help's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.features.help.key_page import KeyList, key_blocks
from tressette_desktop.rules.game import Game, Preset
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.guides import ADVICE, RULES_PAGES
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.games.wording import GameWording


@dataclass(frozen=True, slots=True)
class RulesPage:
    topic: str
    """The route opens the page by this name. A game's or a preset's page has that name."""
    title: str
    blocks: Callable[[], list[Block]]


def rules_pages(key_list: KeyList) -> list[RulesPage]:
    pages = [RulesPage("cards", tr("The cards"), _cards)]
    for name, game in GAMES.items():
        listings = WORDINGS[name].listings()
        pages.append(RulesPage(name, listings[name].title, partial(_game_blocks, game, WORDINGS[name])))
        for preset in game.presets:
            pages.append(RulesPage(preset.name, listings[preset.name].title, partial(_preset_blocks, game, preset)))
    return [
        *pages,
        RulesPage("advice", tr("Playing well"), lambda: [block for advice in ADVICE for block in advice()]),
        RulesPage("keys", tr("Mouse and keys"), partial(key_blocks, key_list)),
    ]


def _game_blocks(game: Game, wording: GameWording) -> list[Block]:
    names, meanings, entries = wording.rule_names(), wording.rule_meanings(), []
    for option in game.options:
        if isinstance(option.default, bool):
            default = tr("On by default.") if option.default else tr("Off by default.")
        else:
            default = tr("The default is “{value}”.", value=wording.value_name(option.key, option.default))
        entries.append((names[option.key], f"{meanings[option.key]} {default}"))
    house_rules = (
        Heading(tr("House rules")),
        tr("Every table has its own customs. You can set these on the game’s page."),
    )
    listing = wording.listings()[game.name]
    return [listing.about or listing.summary, *RULES_PAGES[game.name](), *house_rules, Glossary(entries)]


def _preset_blocks(game: Game, preset: Preset) -> list[Block]:
    """A preset's page lists what it changes, and then gives its game's rules."""
    wording, entries = WORDINGS[game.name], []
    listing, parent = wording.listings()[preset.name], wording.listings()[game.name].title
    defaults = {option.key: option.default for option in game.options}
    for key, value in {**preset.marks, **preset.customs}.items():
        if value != defaults[key]:
            shown = (tr("Yes") if value else tr("No")) if isinstance(value, bool) else wording.value_name(key, value)
            entries.append((wording.rule_names()[key], shown))
    rest = tr("All else is as in {game}, whose rules follow.", game=parent)
    changes = Heading(tr("What is different")), Glossary(entries), rest
    return [listing.about or listing.summary, *changes, *RULES_PAGES[game.name]()]


def _cards() -> list[Block]:
    return [
        tr(
            "All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are "
            "no trumps."
        ),
        Figure.suits("Ad Ac As Ab"),
        Heading(tr("Strength")),
        tr("The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest."),
        Figure.ranks("3d 2d Ad Rd Cd Fd 7d 6d 5d 4d"),
        tr(
            "King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and "
            "F for fante."
        ),
        Heading(tr("Value")),
        tr(
            "An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are "
            "blanks, worth nothing."
        ),
        Figure.values("Ac 3c 2c Rc Cc Fc 7c 6c 5c 4c"),
        Heading(tr("Tricks")),
        tr(
            "Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the "
            "right. Where the house rules say clockwise, read left for right."
        ),
        tr(
            "The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise "
            "play any card. Nobody has to try to win."
        ),
        tr("The strongest card of the suit led takes the trick, and its player leads to the next."),
    ]
