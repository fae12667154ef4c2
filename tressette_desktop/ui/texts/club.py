"""These functions describe the regulars, and how the player stands with them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import daily
from tressette_desktop.club.rating import Rating
from tressette_desktop.club.regulars import CLUB, Regular
from tressette_desktop.club.tables import Lineup
from tressette_desktop.club.tournament import Cup, Standing
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.ui.texts.players import Names


def character_of(regular: Regular) -> str:
    return (
        tr("Learned last week, and remembers only the trick before."),
        tr("Means to count the cards, and loses track as the deal goes on."),
        tr("Would rather talk than count, and mostly does."),
        tr("Starts absent-mindedly, and wakes up for the last tricks."),
        tr("Counts the cards, except when a story comes to mind."),
        tr("Forgets nothing and keeps to the maxims, but never looks ahead."),
        tr("Knows the maxims, and now and then plans ahead, mostly on lead."),
        tr("Reads your hand better with every trick."),
        tr("Works out where the cards lie, and seldom lets up."),
        tr("The club’s champion, who weighs every card."),
    )[regular.rung - 1]


def company_text(lineup: Lineup, rules: Rules, chosen_names: tuple[str, ...] = ()) -> str:
    names = Names.at(Match(MatchRecord(rules, notes=MatchNotes(names=chosen_names, levels=lineup.levels(rules)))))
    own_side = rules.side_of(HUMAN)
    theirs = names.listed([seat for side in range(rules.sides) if side != own_side for seat in rules.people_of(side)])
    if partners := rules.people_of(own_side)[1:]:
        return tr("With {partner}, against {opponents}", partner=names.listed(partners), opponents=theirs)
    return tr("Against {opponents}", opponents=theirs)


def rating_text(rating: Rating | None) -> str:
    if rating and not rating.is_provisional:
        return tr("Your rating is {rating}.", rating=rating.points)
    if rating is None:
        return ""
    return trn(
        "Your rating is provisional, and needs about {n} more deal.",
        "Your rating is provisional, and needs about {n} more deals.",
        rating.deals_needed,
    )


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def date_text(day: date) -> str:
    return QLocale().toString(qt_date(day), QLocale.FormatType.LongFormat)


def ahead_text(field: daily.DayField, points: daily.Points) -> str:
    beaten = field.beaten_by(points)
    if beaten == len(CLUB):
        return tr("You are ahead of all ten regulars.")
    if not beaten:
        return tr("You are ahead of none of the regulars.")
    return tr("You are ahead of {count} of the ten regulars.", count=beaten)


def line_to_copy(result: daily.DayResult, field: daily.DayField) -> str:
    """Word the day's result for sharing, without giving any card away."""
    line = tr(
        "Tressette, {date}: {deals} = {total}, ahead of {count} of the ten regulars",
        date=result.day.isoformat(),
        deals=" + ".join(map(str, result.points)),
        total=sum(result.points),
        count=field.beaten_by(result.points),
    )
    return f"{line} ({helped_text()})" if result.is_helped else line


def helped_text() -> str:
    return tr("with undo or hints")


def standing_text(standing: Standing) -> str:
    if standing.is_over:
        return {
            Cup.GOLD: tr("Three rounds out of three: the gold cup is yours!"),
            Cup.SILVER: tr("Two rounds out of three: the silver cup is yours!"),
            None: tr("Two rounds lost, so no cup this time."),
        }[standing.cup]
    rival = standing.tournament.rivals[len(standing.results)].name
    if standing.cup:
        return tr("The silver cup is safe. Beat {name} for the gold.", name=rival)
    if standing.wins < len(standing.results):
        return tr("You must beat {name} to stay in the tournament.", name=rival)
    return tr("Your next rival is {name}.", name=rival)
