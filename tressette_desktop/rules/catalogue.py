"""Look up the registered games and their presets, and read house rules for them."""

from collections.abc import Mapping, Sequence

from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.ending import seats_still_in
from tressette_desktop.rules.game import Game, HouseRules, Preset
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.house_rules import NO_TARGET, Rules
from tressette_desktop.rules.options import DEALS, DIRECTION, TARGET
from tressette_desktop.rules.state import Terms
from tressette_desktop.rules.view import SeatView


def game_of(rules: Rules) -> Game:
    return GAMES[rules.variant]


def game_modes() -> dict[str, tuple[Game, Preset | None]]:
    """Return all that can be played, by name: every game, then every preset."""
    games = GAMES.values()
    named: dict[str, tuple[Game, Preset | None]] = {game.name: (game, None) for game in games}
    return named | {preset.name: (game, preset) for game in games for preset in game.presets}


def mode_of(rules: Rules) -> str:
    """Return the name of the preset whose marks these rules have, or else the game's name."""
    game = game_of(rules)
    house = {option.key: rules.value_of(option) for option in game.options}
    return next((preset.name for preset in game.presets if preset.marks.items() <= house.items()), game.name)


def rules_of(mode: str, /, **house_rules: object) -> Rules:
    game, preset = game_modes()[mode]
    return rules_from_json(
        {"variant": game.name, **({**preset.customs, **preset.marks} if preset else {}), **house_rules}
    )


def rules_from_json(data: object) -> Rules:
    if not isinstance(data, Mapping):
        raise UnreadableError(tr("expected an object with a variant, found {value}", value=quoted(data)))
    if "variant" not in data:
        raise UnreadableError(tr("the variant is missing"))
    if data["variant"] not in tuple(GAMES):
        raise UnreadableError(
            tr("unknown variant {value} (choose {choices})", value=quoted(data["variant"]), choices=", ".join(GAMES))
        )
    known = {"variant", *(option.key for each in GAMES.values() for option in each.options)}
    for key in data:
        if key not in known:
            raise UnreadableError(tr("unknown rule {key}", key=quoted(key)))
    game = GAMES[data["variant"]]
    house: HouseRules = {option.key: option.checked(data.get(option.key, option.default)) for option in game.options}
    stated = (option.key for option in game.options if option.is_always_stated or house[option.key] != option.default)
    common = Rules(
        variant=game.name,
        stated=tuple((key, house[key]) for key in stated),
        is_clockwise=house[DIRECTION.key] == "clockwise",
        deals=house[DEALS.key],
        target=NO_TARGET if house[DEALS.key] else house[TARGET.key],
    )
    return game.rules(common, house)


def terms_for(
    rules: Rules, dealer: int, totals: Sequence[int], deals_played: int = 0, seats: Sequence[int] | None = None
) -> Terms:
    seats = seats_still_in(rules, totals) if seats is None else seats
    return Terms(rules, game_of(rules).plan(len(seats)), tuple(seats), dealer, tuple(totals), deals_played)


def cards_for_says(view: SeatView) -> dict[Say, Card]:
    """Map each word that the seat may now say by clicking a card to that card."""
    game = game_of(view.rules)
    return {say: game.card_for(view, say) for say in view.says if say.word in game.card_words}


def spoken_words() -> set[str]:
    """Return the words of every game, so that a word in the wrong game can be refused as such."""
    return {word for game in GAMES.values() for word in game.words}


def keyed_words() -> dict[str, tuple[str, ...]]:
    return {word: about for game in GAMES.values() for word, about in game.keyed_words.items()}
