"""More Games shows the games and presets that Home does not, and the numbered deals."""

from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Tile, TileGrid, reserve_lines
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow


def more_games(context: Context) -> FeltPage:
    page, go = FeltPage(tr("More games")), context.navigator.go
    listings = {mode: listing for mode in game_modes() if not (listing := listing_of(mode)).is_featured}
    offers = {
        mode: (each.title, each.summary, each.emblem, partial(go, "game", mode)) for mode, each in listings.items()
    }
    numbered = tr("A numbered deal"), tr("Play the same cards as a friend."), "7d 4s", partial(go, "numbered_deal")
    tiles = []
    for name, (title, summary, emblem, follow) in (offers | {"numbered": numbered}).items():
        cards = CardRow(context.stage.view.art, parse_cards(emblem), 3.4, is_fanned=True, is_growing=True)
        tiles.append(tile := Tile(title, summary, follow, cards, is_upright=True))
        tile.setObjectName(f"games.{name}")
        tile.parts.setSpacing(GAP // 2)
        reserve_lines(tile.about, 3)
    page.fill(TileGrid(tiles, 10), height=33)
    page.first_focus = tiles[0]
    return page
