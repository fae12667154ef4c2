"""Show the sides in their order at the end of a match, and the games won so far."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.standings import calls_for_la_bella, games_before, games_won, places
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import label
from tressette_desktop.ui.table.headings import Name, Portraits
from tressette_desktop.ui.texts.cards import listed, whole
from tressette_desktop.ui.texts.players import Names

_MANY_SIDES = 6


def ranking(match: Match, names: Names) -> QGridLayout:
    grid, is_crowded = QGridLayout(), match.rules.sides >= _MANY_SIDES
    grid.setHorizontalSpacing(GAP // 2 if is_crowded else 2 * GAP)
    grid.setVerticalSpacing(0)
    for column, (side, place) in enumerate(places(match).items(), 1):
        has_won, name = side in match.winners, names.side(side)
        lines = (4.6 if has_won else 3.4) * (0.75 if is_crowded else 1)
        faces = Portraits(names.faces(side), lines, has_won=has_won)
        total = label(whole(match.totals[side]), "title" if has_won else "heading", centred=True)
        total.setAccessibleName(f"{_ordinal(place)}, {name}, {tr('total {total}', total=match.totals[side])}")
        grid.addWidget(faces, 0, column, Qt.AlignmentFlag.AlignBottom)
        for row, part in enumerate((label(_ordinal(place), "quiet", centred=True), Name(name), total), 1):
            grid.addWidget(part, row, column)
    for edge in (0, match.rules.sides + 1):
        grid.setColumnStretch(edge, 1)
    return grid


def series_text(match: Match, names: Names) -> str:
    if not any(games_before(match)):
        return ""
    games, our_side = games_won(match), match.rules.side_of(HUMAN)
    if calls_for_la_bella(games):
        return tr("It is one game all, and la bella decides.")
    if len(games) == 2:
        ours, theirs = games[our_side], games[1 - our_side]
        if ours == theirs:
            return trn("It is {n} game all.", "It is {n} games all.", ours)
        if ours > theirs:
            return trn("You lead by {n} game to {fewer}.", "You lead by {n} games to {fewer}.", ours, fewer=theirs)
        return trn("You trail by {n} game to {fewer}.", "You trail by {n} games to {fewer}.", theirs, fewer=ours)
    own = trn("So far you have won {n} game", "So far you have won {n} games", games[our_side])
    others = [f"{names.side(side)} {count}" for side, count in enumerate(games) if count and side != our_side]
    return f"{listed([own, *others])}."


def _ordinal(place: int) -> str:
    return (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th"))[place - 1]
