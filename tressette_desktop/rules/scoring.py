"""Every game counts the cards alike, into a `Haul`, and then says with an `Award` what that is worth."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import ACE_OF_BATONS, THIRDS_PER_POINT, Card, Rank
from tressette_desktop.rules.ending import added, winners_after
from tressette_desktop.rules.events import Achieved, Feat, Said, Secrecy, ThrownIn, WentOut
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.state import DealState, Terms
from tressette_desktop.rules.zones import WON, won_by


@dataclass(frozen=True, slots=True)
class Haul:
    """A haul is all that a game's scorer is given. The search scores imagined hauls to fill in its payoffs."""

    terms: Terms
    teams: tuple[int, ...]
    said: tuple[Said, ...]
    points: tuple[int, ...]
    """Each team took so many whole card points."""
    takers: frozenset[int]
    is_complete: bool = True
    """A deal is incomplete when a side has gone out."""

    @property
    def points_by_side(self) -> tuple[int, ...]:
        return tuple(self.points[team] for team in self.teams[: self.terms.rules.sides])

    @property
    def sweeper(self) -> int | None:
        """Return the team that took every trick, if one did."""
        teams = {self.teams[seat] for seat in self.takers}
        return teams.pop() if self.is_complete and len(teams) == 1 else None

    @property
    def achieved(self) -> Achieved | None:
        """Return any feat, as a game in which points are wanted would judge it."""
        rules, team = self.terms.rules, self.sweeper
        if team is not None:
            feat = Feat.CAPPOTTONE if rules.has_partners and len(self.takers) == 1 else Feat.CAPPOTTO
        elif self.is_complete and rules.deal_worth in self.points:
            team, feat = self.points.index(rules.deal_worth), Feat.STRAMAZZO
        else:
            return None
        return Achieved(team, feat, tuple(side for side in range(team + 1, rules.sides) if self.teams[side] == team))


@dataclass(frozen=True, slots=True)
class Award:
    """An award is one way to score a haul."""

    points: tuple[int, ...]
    """Each side's total changes by so much, before accusi."""
    achieved: Achieved | None = None
    winner: int | None = None
    """This side wins the match at once, whatever the totals."""
    say: Say | None = None
    """Where there are several awards, this word chooses this one."""


@dataclass(frozen=True, slots=True)
class LedgerLine:
    label: str
    thirds: tuple[int, ...]
    """The thirds are indexed by side."""


@dataclass(frozen=True, slots=True)
class DealScore:
    _: KW_ONLY
    terms: Terms
    teams: tuple[int, ...]
    said: tuple[Said, ...] = ()
    bonus_cards: tuple[Card, ...] = ()
    """These cards were set aside, and went with the last trick."""
    counting: tuple[LedgerLine, ...] = ()
    """These add up to the card points."""
    card_points: tuple[int, ...] = ()
    extras: tuple[LedgerLine, ...] = ()
    points: tuple[int, ...]
    """Each side's total changes by so much."""
    winners: tuple[int, ...] = ()
    """There are winners only if this deal ends the match."""
    achieved: Achieved | None = None
    say: Say | None = None
    """This word names the award taken, whether it was chosen or imposed."""
    cut_short: ThrownIn | WentOut | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        return added(self.terms.totals, self.points)

    @property
    def sides(self) -> list[int]:
        return self.terms.rules.sides_among(self.terms.seats)

    @property
    def is_thrown_in(self) -> bool:
        return isinstance(self.cut_short, ThrownIn)


def whole_points(rules: Rules, thirds: int, *, has_last_trick: bool) -> int:
    return (thirds + rules.last_trick_thirds * has_last_trick) // THIRDS_PER_POINT


def thirds_passed_on(rules: Rules, thirds: int) -> int:
    """Return what a team with these thirds leaves to whoever takes the last trick."""
    return thirds % THIRDS_PER_POINT if rules.last_trick_takes_fractions else 0


def card_points(rules: Rules, thirds: Sequence[int], last_team: int | None) -> tuple[int, ...]:
    """Turn each team's thirds into whole points. `last_team` took the last trick, if it was played."""
    passed = sum(thirds_passed_on(rules, held) for team, held in enumerate(thirds) if team != last_team)
    return tuple(
        whole_points(rules, held + passed * (team == last_team), has_last_trick=team == last_team)
        for team, held in enumerate(thirds)
    )


def accusi_that_count(rules: Rules, accusi: int, points: int) -> int:
    return accusi if points >= rules.accusi_need_points else 0


def can_go_out(rules: Rules, total: int, accusi: int, thirds: int) -> bool:
    """Return whether a side wins at once on taking a trick other than the last."""
    points = whole_points(rules, thirds, has_last_trick=False)
    return rules.going_out and total + points + accusi_that_count(rules, accusi, points) >= rules.target


def haul_of(deal: DealState) -> Haul:
    thirds = [deal.thirds(team) for team in range(deal.rules.sides)]
    points = card_points(deal.rules, thirds, _last_team(deal))
    takers = frozenset(seat for seat in deal.seats if deal.zones.get(won_by(seat)))
    return Haul(deal.terms, deal.teams, tuple(deal.said), points, takers, not deal.cut_short)


def counting_lines(deal: DealState, haul: Haul) -> tuple[LedgerLine, ...]:
    """Return how each side's team came by its card points."""
    rules, columns = deal.rules, []
    has_heavy_ace = rules.ace_of_batons > 1
    for team in deal.teams[: rules.sides]:
        cards = deal.won_by_team(team)
        heavy = rules.thirds(ACE_OF_BATONS) if has_heavy_ace and ACE_OF_BATONS in cards else 0
        aces = sum(rules.thirds(card) for card in cards if card.rank is Rank.ACE) - heavy
        figures = sum(card.thirds for card in cards if card.rank is not Rank.ACE)
        last = rules.last_trick_thirds if team == _last_team(deal) else 0
        columns.append(
            (heavy, aces, figures, last, THIRDS_PER_POINT * haul.points[team] - heavy - aces - figures - last)
        )
    rounding = "fractions-passed" if rules.last_trick_takes_fractions else "fraction-dropped"
    labels = ("ace-of-batons", "other-aces" if has_heavy_ace else "aces", "figures", "last-trick", rounding)
    lines = tuple(map(LedgerLine, labels, zip(*columns, strict=True)))
    return lines if has_heavy_ace else lines[1:]


def score_of(deal: DealState, haul: Haul, award: Award) -> DealScore:
    rules, teams = deal.rules, deal.teams[: deal.rules.sides]
    announced = [deal.accusi_points(team) for team in teams]
    counted = [accusi_that_count(rules, each, haul.points[team]) for each, team in zip(announced, teams, strict=True)]
    extras = (
        LedgerLine("accusi", tuple(THIRDS_PER_POINT * each for each in announced)),
        LedgerLine(
            "accusi-lost",
            tuple(THIRDS_PER_POINT * (kept - each) for kept, each in zip(counted, announced, strict=True)),
        ),
    )
    points = added(award.points, counted)
    winner = deal.cut_short.side if isinstance(deal.cut_short, WentOut) else award.winner
    return DealScore(
        terms=deal.terms,
        teams=deal.teams,
        said=tuple(said for said in deal.said if said.secrecy is Secrecy.PUBLIC),
        bonus_cards=tuple(each.card for each in deal.passages if each.card and each.target.name == WON),
        counting=counting_lines(deal, haul),
        card_points=haul.points_by_side,
        extras=tuple(line for line in extras if any(line.thirds)),
        points=points,
        winners=winners_after(deal.terms, points) if winner is None else (winner,),
        achieved=award.achieved,
        say=award.say,
        cut_short=deal.cut_short,
    )


def _last_team(deal: DealState) -> int | None:
    return None if deal.cut_short else deal.teams[deal.turn]
