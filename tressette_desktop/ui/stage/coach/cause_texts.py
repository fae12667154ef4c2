"""These sentences say why one card beats another, a cause at a time, with figures from their comparison."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import utility
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.causes import Cause
from tressette_desktop.coach.whereabouts import Whereabouts
from tressette_desktop.rules.cards import PACK, Card, Rank, of_suit
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.ui.stage.coach.clue_texts import LIKELY, holder_text
from tressette_desktop.ui.stage.coach.voice import Voice, odds, two_odds
from tressette_desktop.ui.texts.cards import capitalised, decimal, suit_name

_OFTEN = 0.2
_MORE_TRICKS = 0.25


class CauseTeller:
    def __init__(self, voice: Voice, worse: Card, better: Card, whereabouts: Mapping[Card, Whereabouts]) -> None:
        """The two cards have been named already, so they go by their ranks if those differ."""
        self._voice, self._worse, self._better, self._whereabouts = voice, worse, better, whereabouts
        self._view, self._is_avoidance = voice.view.at_play(), voice.view.rules.is_avoidance
        is_short = worse.rank is not better.rank
        self._cards = {
            role: replace(voice, plain_suit=card.suit if is_short else voice.plain_suit).card(card)
            for role, card in (("worse", worse), ("better", better))
        }

    def sentences(self, cause: Cause) -> list[str]:
        match cause.kind:
            case CauseKind.ACE | CauseKind.HEAVY_ACE | CauseKind.THIRD:
                found = self._fate(cause)
            case CauseKind.THIS_TRICK:
                found = [self._takes(tr("this trick"), cause) or self._points_on_this_trick()]
            case CauseKind.LAST_TRICK:
                found = [self._takes(tr("the last trick"), cause) or self._fractions()]
            case CauseKind.SUIT:
                found = [self._suit_in_hand(cause), self._suit(cause)]
            case CauseKind.STUCK_ON_LEAD:
                found = [self._stuck_on_lead(cause)]
            case CauseKind.SOLA:
                found = [self._sola(cause)]
            case CauseKind.MATCH_SCORE:
                found = [self._match(cause)]
            case CauseKind.CONTRACT:
                found = [self._contract(cause)]
            case CauseKind.ACCUSI:
                found = [self._accusi()]
            case CauseKind.ROUNDING:
                found = [self._fractions()]
            case CauseKind.BOOK | CauseKind.BID | CauseKind.EXCHANGE | CauseKind.WORD:
                found = []  # A breach or a maxim tells these.
            case _:
                assert_never(cause.kind)
        return [capitalised(sentence) for sentence in found if sentence]

    def _contract(self, cause: Cause) -> str:
        worse, better = cause.figures
        if round(100 * better) <= round(100 * worse):
            return tr("The difference lies in the chance of a cappotto or a stramazzo.")
        more, less = two_odds(better, worse)
        return tr("With {better} the deal is won {more}, and with {worse} {less}.", more=more, less=less, **self._cards)

    def _fate(self, cause: Cause) -> list[str]:
        assert cause.card
        card, voice = cause.card, self._voice
        if card == self._worse:
            return self._played_too_soon(cause)
        if card == self._better:
            return [self._kept_too_long(cause)]
        takes = self._takes(voice.card(card), cause)
        if any(play.card == card for play in self._view.trick):
            return [tr("{card} is on the table.", card=voice.card(card)), self._takes(tr("this trick"), cause)]
        if card not in self._whereabouts:
            is_guard = self._worse.suit is card.suit and self._worse < card and self._better.suit is not card.suit
            is_threatened = any(other > card for other in of_suit(self._whereabouts, card.suit))
            guard = tr("{worse} guards {card}.", card=voice.card(card), **self._cards)
            return [guard if is_guard and is_threatened and not self._is_avoidance else "", takes]
        found = self._whereabouts[card]
        return [self._stopper(cause, found) or holder_text(card, found, voice), takes]

    def _stopper(self, cause: Cause, found: Whereabouts) -> str:
        """Say what a 3 or a 2 has to do with an ace in another hand."""
        assert cause.card
        ace, words = cause.card, {"card": self._voice.card(cause.card), **self._cards}
        worse_beats, better_beats = (card.suit is ace.suit and card > ace for card in (self._worse, self._better))
        if self._is_avoidance:
            if worse_beats and cause.at_once[0] - cause.at_once[1] >= _OFTEN / 2:
                return tr("{card} is still out, and may be dropped under {worse}.", **words)
            return tr("Kept in hand, {better} may have to capture {card}.", **words) if better_beats else ""
        theirs = sum(chance for seat, chance in enumerate(found.chances) if not self._view.is_ours(seat))
        if worse_beats and not better_beats and theirs >= LIKELY:
            return tr("{worse} is needed later, to catch {card}.", **words)
        return ""

    def _played_too_soon(self, cause: Cause) -> list[str]:
        voice, view, captor = self._voice, self._view, cause.captor
        words = {"odds": odds(cause.at_once[0]), **self._cards}
        if self._is_avoidance or not captor or cause.at_once[0] < _OFTEN:
            return [self._now_or_later(self._cards["worse"], *cause.figures)]
        kept = self._if_kept(cause.figures[1])
        if view.trick and (best := winning_play(view.trick)) == captor and cause.at_once[0] > 0.95:
            if best.seat == voice.listener:
                return [tr("{worse} would go straight to you.", **words), kept]
            return [tr("{worse} would go straight to {name}.", name=voice.name(best.seat), **words), kept]
        found = self._whereabouts.get(captor.card)
        clue = holder_text(captor.card, found, voice) if found and found.likeliest == captor.seat else ""
        return [clue, tr("Played now, {worse} is captured {odds}.", **words), kept]

    def _if_kept(self, chance: float) -> str:
        return tr("Kept back, it comes home {odds}.", odds=two_odds(chance, 0)[0])

    def _kept_too_long(self, cause: Cause) -> str:
        later, now = cause.figures
        if self._is_avoidance and now == 0:
            words = {"odds": two_odds(later, 0)[0], "whom": self._whom(), **self._cards}
            return tr("This is the moment to shed {better}: kept back, it counts against {whom} {odds}.", **words)
        return self._now_or_later(self._cards["better"], now, later)

    def _now_or_later(self, card: str, now: float, later: float) -> str:
        high, low = two_odds(max(now, later), min(now, later))
        words = {"card": card, "high": high, "low": low, "whom": self._whom()}
        if self._is_avoidance and now > later:
            return tr("Played now, {card} counts against {whom} {high}; kept back, {low}.", **words)
        if self._is_avoidance:
            return tr("Kept back, {card} counts against {whom} {high}; played now, {low}.", **words)
        if now > later:
            return tr("Played now, {card} comes home {high}; kept back, {low}.", **words)
        return tr("Kept back, {card} comes home {high}; played now, {low}.", **words)

    def _whom(self) -> str:
        return self._voice.side() or tr("you", "after “against”")

    def _contrast(self, cause: Cause) -> dict[str, str]:
        """The card after which the thing happens more often comes first."""
        (high, first), (low, second) = sorted(zip(cause.figures, self._cards.values(), strict=True), reverse=True)
        return dict(zip(("first", "second", "high", "low"), (first, second, *two_odds(high, low)), strict=True))

    def _takes(self, thing: str, cause: Cause) -> str:
        """Say how often our side takes something, or nothing unless the figures point the way that the cause does."""
        worse, better = cause.figures
        if utility(self._view.rules, better - worse) < 0.01:
            return ""
        words = {"thing": thing, **self._contrast(cause)}
        if side := self._voice.side():
            return tr("With {first}, {side} takes {thing} {high}; with {second}, {low}.", side=side, **words)
        return tr("With {first}, you take {thing} {high}; with {second}, {low}.", **words)

    def _accusi(self) -> str:
        if self._worse.rank >= Rank.ACE > self._better.rank:
            return tr("{worse} is worth keeping: with the cards to come it may yet make an accuso.", **self._cards)
        return tr("{better} leaves better chances of accusi to come than {worse}.", **self._cards)

    def _suit_in_hand(self, cause: Cause) -> str:
        view, worse, better = self._view, self._worse, self._better
        if self._is_avoidance or cause.suit is None or cause.figures[1] - cause.figures[0] < _MORE_TRICKS:
            return ""
        if view.trick and view.trick[0].card.suit is not worse.suit is cause.suit is not better.suit:
            return tr("The {suit} are worth keeping.", suit=suit_name(cause.suit))
        seen = {play.card for trick in view.tricks for play in trick}.union(view.hand)
        is_top = all(card <= better or card in seen for card in of_suit(PACK, better.suit))
        if not view.trick and better.suit is cause.suit and is_top:
            return tr("The {suit} can be run from the top.", suit=suit_name(cause.suit))
        return ""

    def _points_on_this_trick(self) -> str:
        if self._is_avoidance:
            return tr("This trick brings in more points with {worse} than with {better}.", **self._cards)
        return tr("This trick brings in more points with {better} than with {worse}.", **self._cards)

    def _fractions(self) -> str:
        if self._is_avoidance:
            return tr("Only whole points count, and {worse} completes one more often than {better}.", **self._cards)
        return tr("Only whole points count, and {better} completes one more often than {worse}.", **self._cards)

    def _suit(self, cause: Cause) -> str:
        assert cause.suit is not None
        if utility(self._view.rules, cause.figures[1] - cause.figures[0]) < _MORE_TRICKS:
            return tr(
                "The thirds on later tricks in {suit} fall better with {better} than with {worse}.",
                suit=suit_name(cause.suit),
                **self._cards,
            )
        (high, more), (low, fewer) = sorted(zip(cause.figures, self._cards.values(), strict=True), reverse=True)
        words = {"first": more, "second": fewer, "suit": suit_name(cause.suit)}
        words |= {"high": decimal(high), "low": decimal(low) if round(low, 1) else tr("hardly any", "tricks")}
        if side := self._voice.side():
            return tr(
                "With {first}, {side} wins about {high} tricks in {suit}; with {second}, {low}.", side=side, **words
            )
        return tr("With {first}, you win about {high} tricks in {suit}; with {second}, {low}.", **words)

    def _stuck_on_lead(self, cause: Cause) -> str:
        if cause.figures[0] - cause.figures[1] < 0.01:
            return tr("After {worse}, more points fall on later leads that nobody can follow.", **self._cards)
        words = self._contrast(cause)
        if side := self._voice.side():
            return tr(
                "With {first}, {side} is later stuck on lead, collecting the discards, {high}; with {second}, {low}.",
                side=side,
                **words,
            )
        return tr(
            "With {first}, you are later stuck on lead, collecting the discards, {high}; with {second}, {low}.", **words
        )

    def _sola(self, cause: Cause) -> str:
        if abs(cause.figures[0] - cause.figures[1]) < 0.005:
            return ""
        words = self._contrast(cause)
        if side := self._voice.side(cause.maker):
            return tr("With {first}, {side} makes a sola {high}; with {second}, {low}.", side=side, **words)
        return tr("With {first}, you make a sola {high}; with {second}, {low}.", **words)

    def _match(self, cause: Cause) -> str:
        if cause.figures[1] - cause.figures[0] < 0.005:
            return ""
        words = self._contrast(cause)
        if side := self._voice.side():
            return tr(
                "Mind the score: with {first}, {side} wins the match {high}; with {second}, {low}.", side=side, **words
            )
        return tr("Mind the score: with {first}, you win the match {high}; with {second}, {low}.", **words)
