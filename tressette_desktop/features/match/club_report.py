"""The club's report adds the day, the round or the rating to the summary of a deal or a match."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.club import daily
from tressette_desktop.club.tournament import RoundResult
from tressette_desktop.controller.club_work import ClubWork
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.widgets import column, label, restyle
from tressette_desktop.ui.texts.club import ahead_text, rating_text, standing_text


class ClubReport(QWidget):
    def __init__(self, work: ClubWork, match: Match, *, is_final: bool) -> None:
        super().__init__()
        self._work, self._match, self._is_final = work, match, is_final
        self.line = label(role="strong", wrap=True, centred=True)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(self.line))
        if is_final:
            work.rate(mode_of(match.rules))
        work.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        self.line.setText("\n".join(filter(None, (self._of_the_day(), self._of_the_round(), self._of_the_rating()))))
        restyle(self.line, "role", "quiet" if self._is_final and self._work.is_rating else "strong")
        self.line.setVisible(bool(self.line.text()))

    def _of_the_day(self) -> str:
        if (day := daily.day_of(self._match)) is None:
            return ""
        if (field := self._work.field_of(day)) is None:
            return tr("The regulars are still playing these cards…")
        points = daily.points_in(self._match)
        if self._is_final or len(self._match.scores) > daily.DEALS:
            counted = self._work.progress.days_played().get(day)
            if counted and counted.points != points:
                return f"{tr('Your first result for this day stands.')} {ahead_text(field, counted.points)}"
            return ahead_text(field, points)
        made = [theirs[len(points) - 1] for theirs in field.points]
        if min(made) == max(made):
            spread = tr("With your cards, every regular made {points}.", points=made[0])
        else:
            spread = tr("With your cards, the regulars made {least} to {most}.", least=min(made), most=max(made))
        return f"{spread}\n{ahead_text(field, points)}"

    def _of_the_round(self) -> str:
        if not self._is_final or not (result := RoundResult.of(self._match)):
            return ""
        for standing in self._work.progress.standings():
            if counted := [each for each in standing.results if each and each.occasion == result.occasion]:
                is_changed = counted[0].is_won != result.is_won
                return f"{tr('Your first result in this round stands.') * is_changed} {standing_text(standing)}".strip()
        return ""

    def _of_the_rating(self) -> str:
        if not self._is_final:
            return ""
        if self._work.is_rating:
            return tr("Working out your rating…")
        return rating_text(self._work.progress.rating(mode_of(self._match.rules)))
