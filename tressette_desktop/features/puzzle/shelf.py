"""The puzzles page groups one game's puzzles by difficulty and by technique."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from tressette_desktop.base.wording import tr
from tressette_desktop.club.puzzles import Difficulty, Puzzle, PuzzleSet
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.kit.tiles import Tile, TileGrid, heading
from tressette_desktop.ui.stage.puzzle_book import difficulty_name, shipped_puzzles, still_to_solve
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow

_FEWEST_IN_A_GROUP = 2
_TILE_LINES = 12
_FAN_LINES = 3


class PuzzlesPage(FeltPage):
    def __init__(self, context: Context, game: str) -> None:
        super().__init__(tr("Puzzles"))
        self._go, self._practice = context.navigator.go, context.session.club.practice()
        puzzles = shipped_puzzles()[game]
        fan = CardRow(context.stage.view.art, parse_cards("Rs As 3s"), _FAN_LINES, is_fanned=True)
        self.first_focus = self.next = self._tile("next", listing_of(game).title, puzzles, fan, tr("Next Puzzle"))
        parts = self.fill(
            self.next,
            TileGrid(self._by_difficulty(puzzles), _TILE_LINES, len(Difficulty)),
            heading(tr("By technique")),
            TileGrid(self._by_technique(puzzles), _TILE_LINES, 3),
            height=24,
            may_grow=True,
        )
        parts.addStretch(1)
        titles = {each: listing_of(each).title for each in shipped_puzzles()}
        games = Pills("game", titles, partial(self._go, "puzzles"), "rail")
        games.setAccessibleName(tr("Game"))
        games.show_value(game)
        self.add_tools(games)

    def _by_difficulty(self, puzzles: Sequence[Puzzle]) -> list[Tile]:
        groups = {level: [each for each in puzzles if each.difficulty is level] for level in Difficulty}
        return [self._tile(level.name, difficulty_name(level), group) for level, group in groups.items() if group]

    def _by_technique(self, puzzles: Sequence[Puzzle]) -> list[Tile]:
        counts = Counter(puzzle.technique for puzzle in puzzles)
        named = [technique for technique in Technique if counts[technique] >= _FEWEST_IN_A_GROUP]
        tiles = [
            self._tile(technique, technique_title(technique), [each for each in puzzles if each.technique == technique])
            for technique in named
        ]
        others = [puzzle for puzzle in puzzles if puzzle.technique not in named]
        return [*tiles, self._tile("others", tr("Other ideas"), others)] if others else tiles

    def _tile(
        self, name: str, title: str, puzzles: Sequence[Puzzle], picture: CardRow | None = None, cue: str = ""
    ) -> Tile:
        theme = title if isinstance(name, Technique) else ""
        solved = sum(map(self._practice.is_solved, puzzles))
        tally = tr("{tally} solved", tally=tr("{solved} of {count}", solved=solved, count=len(puzzles)))
        start = partial(self._go, "puzzle", PuzzleSet(still_to_solve(puzzles, self._practice), title=theme))
        tile = Tile(title, f"✓ {tally}" if solved == len(puzzles) else tally, start, picture, cue=cue)
        tile.setObjectName(f"puzzles-{name}")
        return tile
