"""What holds in every game, over random matches under random house rules. A registered game is here unasked."""

import json
import random

import pytest

from tests.long_cases import long_except
from tests.random_play import random_actions, random_rules
from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.bots.api import LEVELS, choose_action
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.snapshot import snapshot_of, snapshot_of_deal
from tressette_desktop.controller.storyboard import action_steps, dealing_steps
from tressette_desktop.rules.actions import LeadSignal, Move, Say
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.catalogue import game_modes, game_of, rules_of, spoken_words
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, numbered_deal
from tressette_desktop.rules.events import Laid, Said, Secrecy, Teamed, Transfer, seen_by
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_text
from tressette_desktop.rules.rewind import before_last_decision, rewound
from tressette_desktop.rules.zones import WON, Faces, hand_of

MODES = list(game_modes())
TABLES = [(name, seed) for name, game in GAMES.items() for seed in range(min(2 * len(game.options), 12))]
TABLES += [(name, None) for name in MODES]
SWAPS = 30


def short_match(name, seed):
    """Without a seed, under the usual house rules."""
    chance = random.Random(f"{name}{seed}")
    rules = rules_of(name, target=21) if seed is None else random_rules(chance, name, target=21)
    match = Match(MatchRecord(rules))
    if any(option.key == "redeal" for option in game_of(rules).options) and seed is not None:
        match.deal_numbered(number_with_a_poor_hand(chance, rules))
    return chance, match


def number_with_a_poor_hand(chance, rules):
    """One deal in thirty has one, too few to leave to luck."""
    while True:
        hands = numbered_deal(game_of(rules).plan(4), 4, range(4), number := chance.randrange(10**6)).hands
        if any(sum(card.thirds for card in hand) < 3 for hand in hands):
            return number


@pytest.fixture(params=long_except(TABLES, *(table for table in TABLES if (table[1] or 0) < 5)), ids=str)
def table(request):
    return short_match(*request.param)


def test_no_card_is_lost_or_doubled(table):
    chance, match = table
    for _ in random_actions(chance, match):
        deal = match.deal
        cards = [*(card for zone in deal.zones.values() for card in zone), *(play.card for play in deal.trick)]
        assert sorted(cards) == list(deal.terms.plan.pack)


def test_the_ledger_adds_up_and_a_whole_deal_is_worth_its_points(table):
    chance, match = table
    list(random_actions(chance, match))
    rules = match.rules
    for deal in match.deals:
        score = deal.score
        if score.is_thrown_in:
            assert not any(score.points) and not deal.plays
            continue
        by_side = [sum(column) for column in zip(*(line.thirds for line in score.counting), strict=True)]
        assert by_side == [3 * points for points in score.card_points]
        if score.cut_short:
            assert score.totals[score.cut_short.side] >= rules.target
            continue
        teams = set(deal.teams)
        taken = sum(line.thirds[team] for line in score.counting[:-1] for team in teams)
        assert taken == 3 * rules.deal_worth - 1 + rules.last_trick_thirds
        if len(teams) == 2 and (rules.last_trick_thirds == 3 or rules.last_trick_takes_fractions):
            assert sum(score.card_points[team] for team in teams) == rules.deal_worth


def test_the_deciders_view_offers_exactly_what_the_deal_accepts(table):
    chance, match = table
    words = [Say(word, about) for word in spoken_words() for about in ("", "3d", "0", "add")]
    candidates = [*(Move(card, signal) for card in PACK for signal in (None, *LeadSignal)), *words]
    for _ in random_actions(chance, match):
        deal = match.deal
        if deal.is_over or len(match.deals) > 2:
            continue
        legal = deal.legal_actions()
        assert legal and [list(deal.view(seat).actions) for seat in deal.seats] == [
            legal * (seat == deal.decider) for seat in deal.seats
        ]
        events = list(deal.events)
        for action in (each for each in chance.sample(candidates, 8) if each not in legal):
            with pytest.raises(IllegalError):
                deal.apply(action)
        assert deal.events == events


def test_a_record_round_trips_at_any_moment(table):
    chance, match = table
    for _ in random_actions(chance, match):
        if match.winners or chance.random() < 0.02:
            again = Match(record_from_json(json.loads(record_text(match.record))))
            assert (again.record, again.scores, vars(again.deal)) == (match.record, match.scores, vars(match.deal))


def is_in_a_handful(view):
    own, words = [said.say.word for said in view.said if said.seat == view.seat], game_of(view.rules).card_words
    return any(say.word in words and say.word in own for say in view.says)


def test_undo_restores_the_last_decision_exactly(table):
    chance, match = table
    at_decision = last_decided = None
    for _ in random_actions(chance, match):
        # The second card of a handful is no decision of its own.
        last_decided = at_decision if at_decision and not is_in_a_handful(at_decision[2]) else last_decided
        if last_decided is None:
            assert before_last_decision(match, 0) is None
        elif match.winners or chance.random() < 0.03:
            undone = Match(before_last_decision(match, 0))
            assert (undone.record, undone.totals, undone.deal.view(0)) == last_decided
        at_decision = (match.record, match.totals, match.deal.view(0)) if match.deal.decider == 0 else None


def test_every_action_can_be_shown_and_ends_in_the_picture_at_rest(table):
    chance, match = table
    for events in random_actions(chance, match):
        if len(match.deals) <= 2:
            steps = action_steps(match, events) if events else dealing_steps(match)
            assert steps[-1].snapshot == snapshot_of(match)


def noticed(deal, seat):
    """What a person in this seat would have seen and heard. Never `seen_by` or a view, which are on trial."""
    found = []
    for event in deal.events:
        if isinstance(event, Laid):
            is_own = event.zone.owner == seat
            depth = {Faces.UP: 40, Faces.TOP_UP: 1, Faces.TO_OWNER: 40 * is_own, Faces.TOP_TO_OWNER: int(is_own)}
            found.append((event.zone, event.cards[: depth.get(event.faces, 0)]))
        elif isinstance(event, Teamed):
            found += [event] * (event.witness in (None, seat))
        elif isinstance(event, Said) and event.seat != seat and event.secrecy is not Secrecy.PUBLIC:
            found += [event.say.word] * (event.secrecy is Secrecy.MASKED)
        else:
            found.append(
                event.target if isinstance(event, Transfer) and event.is_secret and event.seat != seat else event
            )
    return found


def secret_answers(deal):
    return [say for say in deal.legal_actions() if isinstance(say, Say) and deal.game.secrecy(say) is Secrecy.SECRET]


def replayed(deal, dealt, seat):
    """The same decisions over other cards, where others may have other secrets to keep. None if they cannot be."""
    twin = Deal(deal.terms, dealt)
    for decider, action in (*deal.actions, (None, None)):
        while twin.decider != seat and (answers := secret_answers(twin)):
            twin.apply(answers[0])
        if action and not (decider != seat and isinstance(action, Say) and deal.game.secrecy(action) is Secrecy.SECRET):
            if action not in twin.legal_actions():
                return None
            twin.apply(action)
    return twin


def swapped(dealt, one, other):
    def swap(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    return Dealt(dealt.dealer, tuple(map(swap, dealt.hands)), tuple((zone, swap(cards)) for zone, cards in dealt.piles))


def reshuffled(chance, deal, seat):
    """The deal with cards moved about in any way that the seat could not have noticed."""
    twin, seen = deal, noticed(deal, seat)
    unplayed = [
        card for zone, cards in deal.zones.items() if zone.name != WON and zone != hand_of(seat) for card in cards
    ]
    for _ in range(SWAPS if len(unplayed) > 1 else 0):
        dealt = swapped(twin.dealt, *chance.sample(unplayed, 2))
        if (candidate := replayed(deal, dealt, seat)) and noticed(candidate, seat) == seen:
            twin = candidate
    return twin


def twins(chance, match, wanted, count):
    """At some moments of the first deals, a seat, and the deal with its hidden cards in two different places."""
    moments = []
    for _ in random_actions(chance, match):
        if len(match.deals) > 2:
            break
        moments += [
            (match.deal, len(match.deal.actions), seat) for seat in match.deal.seats if wanted(match.deal, seat)
        ]
    found = []
    for deal, actions, seat in moments[:2] + chance.sample(moments, len(moments)):
        twin = reshuffled(chance, deal := deal.after(actions), seat)
        if any(set(twin.zones[zone]) != set(cards) for zone, cards in deal.zones.items()):
            found.append((seat, deal, twin))
        if len(found) == count:
            return found
    raise AssertionError("too few positions could be reshuffled")


def test_reshuffling_what_a_seat_cannot_see_changes_neither_its_view_nor_its_picture(table):
    for seat, deal, twin in twins(*table, lambda deal, seat: True, 3):
        if not secret_answers(deal):  # Until that is answered the seat waits, for a moment too short to see.
            assert twin.view(seat) == deal.view(seat)
        assert list(seen_by(seat, twin.events)) == list(seen_by(seat, deal.events))
    chance, match = table
    for _, deal, twin in twins(chance, Match(rewound(match.record, 0, 0)), lambda _, seat: seat == HUMAN, 3):
        assert snapshot_of_deal(twin) == snapshot_of_deal(deal)
        if deal.decider == twin.decider == HUMAN:
            assert Offer.of(twin) == Offer.of(deal)


@pytest.mark.parametrize(("name", "seed"), [(name, seed) for name, seed in TABLES if name in MODES and (seed or 0) < 5])
def test_reshuffling_what_a_seat_cannot_see_changes_no_bots_choice(name, seed):
    def has_choice(deal, seat):
        return seat == deal.decider and len(deal.legal_actions()) > 1

    for seat, deal, twin in twins(*short_match(name, seed), has_choice, 5):
        for level in LEVELS if seed is None else LEVELS[:-1]:  # The expert is `strong` with more time.
            # Each deal is alive while its bot thinks, and the latest to have been played, in case it can be reached.
            one, other = (
                choose_action(alive.view(seat), level, 1)
                for alive in (each.after(len(each.actions)) for each in (deal, twin))
            )
            assert one == other and one.action in deal.legal_actions()
