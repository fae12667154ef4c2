"""This panel shows which techniques the player gets right, and which to study next."""

import contextlib
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.club.skills import Skill, mastered, skills_from, to_study
from tressette_desktop.coach.techniques.keys import technique_title
from tressette_desktop.ui.games.course import lesson_teaching, lesson_title
from tressette_desktop.ui.kit.tiles import Panel, Tile, TileGrid, heading
from tressette_desktop.ui.kit.widgets import Part, label
from tressette_desktop.ui.stage.puzzle_book import tried_puzzles
from tressette_desktop.ui.stage.screen import Context

_DEALS_COUNTED = 100
"""Only the latest deals count, so that an old weakness is forgotten once it is mended."""
_MOST_TO_STUDY = 3
_TILE_LINES = 13


def techniques_panel(context: Context) -> QWidget | None:
    """Return the panel, or None until the player's matches and puzzles have shown anything."""
    skills = _skills(context)
    parts: list[Part] = []
    if weak := to_study(skills)[:_MOST_TO_STUDY]:
        tiles = [tile for skill in weak if (tile := _study_tile(context, skill))]
        parts += [heading(tr("Study next")), TileGrid(tiles, _TILE_LINES, len(weak))]
    if strong := mastered(skills):
        parts += [heading(tr("You get these right")), label(_listed(strong), wrap=True)]
    return Panel(*parts) if parts else None


def _skills(context: Context) -> list[Skill]:
    tries = []
    with contextlib.suppress(OSError):
        tallies = context.session.history.technique_tallies(_DEALS_COUNTED)
        tries += [(key, tally.right, tally.wrong) for key, tally in tallies.items()]
    practice = context.session.club.practice()
    for puzzle in tried_puzzles(practice):
        is_right = practice.was_right_last_time(puzzle)
        tries.append((puzzle.technique, is_right, not is_right))
    return skills_from(tries)


def _study_tile(context: Context, skill: Skill) -> Tile | None:
    if (key := lesson_teaching(skill.technique)) is None:
        return None
    tally = tr("Right in {right} of {count}.", right=skill.right, count=skill.met)
    about = f"{tally}\n{tr('Lesson: {title}', title=lesson_title(key))}"
    tile = Tile(technique_title(skill.technique), about, partial(context.navigator.go, "lesson", key))
    tile.setObjectName(f"study-{skill.technique}")
    return tile


def _listed(skills: Sequence[Skill]) -> str:
    entries = (f"✓ {technique_title(skill.technique)} ({skill.right}/{skill.met})" for skill in skills)
    return "\N{EM SPACE} ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
