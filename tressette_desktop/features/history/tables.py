"""The history has two tables: one of the matches, and one of the statistics of each game and level."""

from collections.abc import Sequence
from typing import NamedTuple

from tressette_desktop.base.wording import tr
from tressette_desktop.features.history import texts
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.storage.history.entry import Entry
from tressette_desktop.storage.history.statistics import Statistics, by_variant_and_level
from tressette_desktop.ui.games.catalogue import listing_of, table_title
from tressette_desktop.ui.kit.lazy_table import Column, Table
from tressette_desktop.ui.kit.locale_texts import NO_FIGURE, count_text, decimal_text, moment_text, percent_text

_GROUPS_SHOWN = 12


class Group(NamedTuple):
    variant: str
    level: str
    total: Statistics


def match_table() -> Table[Entry]:
    columns: list[Column[Entry]] = [
        Column(tr("Date"), lambda entry: moment_text(entry.finished)),
        Column(tr("Game"), lambda entry: table_title(entry.variant, entry.players)),
        Column(tr("Level"), lambda entry: texts.level_text(entry.level)),
        Column(tr("Result"), texts.outcome_text, is_bold=lambda entry: entry.is_win),
        Column(tr("Score"), texts.score_text, is_figure=True),
        Column(tr("Help used"), texts.help_text, is_optional=True),
    ]
    return Table(tr("Finished matches, newest first"), columns)


def group_table() -> Table[Group]:
    avoids = {mode: rules_of(mode).is_avoidance for mode in game_modes()}

    def feat(group: Group, count: int, *, is_for_avoidance: bool = False) -> str:
        return count_text(count) if avoids[group.variant] == is_for_avoidance else NO_FIGURE

    columns: list[Column[Group]] = [
        Column(tr("Game"), lambda group: listing_of(group.variant).title),
        Column(tr("Level"), lambda group: texts.level_text(group.level)),
        Column(tr("Played"), lambda group: count_text(group.total.matches), is_figure=True),
        Column(tr("Won", "share of matches"), lambda group: percent_text(group.total.win_rate), is_figure=True),
        Column(tr("Best\nstreak"), lambda group: count_text(group.total.best_streak), is_figure=True),
        Column(tr("Points\na deal"), lambda group: decimal_text(group.total.points_a_deal), is_figure=True),
        Column(tr("Accusi"), lambda group: feat(group, group.total.accusi), is_figure=True, is_optional=True),
        Column(tr("Cappotti"), lambda group: feat(group, group.total.cappotti), is_figure=True, is_optional=True),
        Column(
            tr("Sole", "plural of sola"),
            lambda group: feat(group, group.total.sole, is_for_avoidance=True),
            is_figure=True,
            is_optional=True,
        ),
        Column(tr("Cost of\nmistakes"), lambda group: decimal_text(group.total.cost_a_deal, 2), is_figure=True),
        Column(
            tr("Deals\nreviewed"),
            lambda group: count_text(group.total.reviewed_deals),
            is_figure=True,
            is_optional=True,
        ),
    ]
    return Table(tr("Statistics by game and level"), columns, most_rows=_GROUPS_SHOWN)


def groups_of(entries: Sequence[Entry]) -> list[Group]:
    groups = [Group(variant, level, total) for (variant, level), total in by_variant_and_level(entries).items()]
    return sorted(groups, key=lambda group: (group.variant, texts.level_order(group.level)))
