"""Records of version 2, which leave hands out: against real deals, against brute force, and case by case."""

import json
import random
from itertools import combinations
from pathlib import Path

import pytest

from tests.long_cases import long_except
from tests.random_play import ALL_BUT_POOR_CARDS, POOR_CARDS, prepared_match, random_action, random_rules
from tressette_desktop.base.refusals import IllegalError, RefusalError
from tressette_desktop.rules.accusi import accuso_to_json
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.cards import PACK, Rank, parse_cards
from tressette_desktop.rules.catalogue import game_of, rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.holdings import Holding, shared_out
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import load_match, record_from_json, record_text, record_to_json

GAMES = ("classic", "traversone", "a-chiamare", "col-morto")
TABLES = [(name, seed) for name in GAMES for seed in range(120 if name == "classic" else 30)]
USUAL = [(name, seed) for name, seed in TABLES if seed < (8 if name == "classic" else 2)]
OWN = "3d 2d 7d 4c 5c Rc 4s 5s 4b 5b"


def real_deal(name, seed):
    """A deal played at random. Many have accusi or a poor hand, which are too rare to leave to luck."""
    chance = random.Random(f"{name}{seed}")
    rules = random_rules(chance, name, **({"players": 3 + seed % 6, "partners": False} if seed % 5 else {}))
    if rules.players == 2:
        rules = rules_of(name)
    start = tuple(chance.randrange(min(rules.target, 30)) for _ in range(rules.sides))
    match, plan = Match(MatchRecord(rules, start)), game_of(rules).plan(rules.players)
    bunching = chance.choice([0, 0.3, 1])
    pack = sorted(plan.pack, key=lambda card: chance.random() + bunching * chance.random() * bool(card.thirds))
    hands = [tuple(pack[at : at + plan.hand_size]) for at in range(0, len(pack), plan.hand_size)]
    chance.shuffle(hands)
    match.begin_deal(Dealt(chance.randrange(rules.players), tuple(hands)))
    while not match.deal.is_over:
        action = random_action(chance, match.deal)
        says = [each for each in match.deal.legal_actions() if each in (Say("keep"), Say("declare"))]
        match.deal.apply(says[0] if says and chance.random() < 0.8 else action)
    return chance, match


def told(match, count, given, *, with_accusi=True):
    """The record after so many actions, as one would write it who knows only these hands and the dummy's."""
    data, deal = record_to_json(match.record) | {"version": 2}, match.deal.after(count)
    entry, given = data["deals"][0], {*given, match.rules.dummy}
    entry["hands"] = [hand if seat in given else None for seat, hand in enumerate(entry["hands"])]
    entry["plays"] = entry["plays"][:count]
    if count < len(match.deal.actions):
        entry.pop("sola", None)
    if with_accusi:
        entry["accusi"] = list(map(accuso_to_json, deal.accusi))
    if deal.opener:
        entry["four_of_coins_holder"] = deal.opener.seat
    return data


def read(data):
    return Match(record_from_json(json.loads(json.dumps(data))))


def views_of(deal, seat):
    return [deal.after(count).view(seat) for count, (decider, _) in enumerate(deal.actions) if decider == seat]


@pytest.fixture(params=long_except(TABLES, *USUAL), ids=str)
def table(request):
    return real_deal(*request.param)


def test_a_seat_sees_what_it_saw_in_the_whole_deal(table):
    chance, match = table
    whole = match.deal
    for count in (*chance.sample(range(len(whole.actions) + 1), 2), len(whole.actions)):
        seat = chance.choice(whole.seats)
        data = told(match, count, {seat, *(each for each in whole.seats if chance.random() < 0.2)})
        if len(whole.after(count).tricks) > 1:
            data["deals"][0].pop("four_of_coins_holder", None)
        partial = read(data)
        if whole.plays:  # Who threw a deal in is not recorded.
            assert views_of(partial.deal, seat) == views_of(whole.after(count), seat)
            assert partial.deal.view(seat).history == whole.after(count).view(seat).history
        assert read(json.loads(record_text(partial.record))).record == partial.record
    assert (partial.totals, partial.winners) == (match.totals, match.winners)


def test_a_deal_played_out_is_whole_again_without_its_accusi_or_anothers_keep(table):
    _, match = table
    whole = match.deal
    data = told(match, len(whole.actions), {0}, with_accusi=False)
    data["deals"][0]["hands"][1:] = [None] * (match.rules.players - 1)  # The dummy's too.
    plays = zip(data["deals"][0]["plays"], whole.actions, strict=False)
    data["deals"][0]["plays"] = [code for code, (seat, _) in plays if code != "keep" or seat == 0]
    deal = read(data).deal
    if whole.cut_short:
        assert deal.plays == whole.plays
    else:
        assert (deal.unknown, deal.actions, deal.score) == (frozenset(), whole.actions, whole.score)
        assert record_to_json(read(data).record)["version"] == 1


def is_a_deal_that_fits(deal, hands, actions):
    """Ask the ordinary rules whether these hands could have done all this, and announced the same."""
    whole = Deal(deal.terms, Dealt(deal.dealt.dealer, tuple(tuple(hands[seat]) for seat in deal.seats)))
    try:
        for action in actions:
            while Say("keep") in whole.legal_actions():
                whole.apply(Say("keep"))
            if action != Say("keep"):
                whole.apply(action)
    except IllegalError:
        return False
    is_poor = all(sum(card.thirds for card in hands[said.seat]) < 3 for said in deal.said if said.say == Say("keep"))
    has_same_accusi = deal.hearsay.accusi is None or whole.accusi == deal.accusi
    return is_poor and has_same_accusi and whole.plays[: len(deal.plays)] == deal.plays


def every_sharing(cards, sizes):
    if not sizes:
        yield {}
        return
    (seat, size), *others = sizes
    for hand in combinations(cards, size):
        for rest in every_sharing([card for card in cards if card not in hand], others):
            yield {seat: hand, **rest}


def test_an_unknown_hand_is_offered_just_what_some_real_hand_could_do(table):
    chance, match = table
    whole = match.deal
    cards_left = 5 if len(whole.seats) > 4 else 8
    count = len(whole.actions) - len(whole.plays) + len(whole.terms.plan.pack) - cards_left
    if count >= len(whole.actions):
        count = len(whole.actions) - 1
    seat = chance.choice([each for each in whole.seats if each != whole.after(count).turn])
    deal = read(told(match, count, {seat}, with_accusi=match.rules.going_out or chance.random() < 0.7)).deal
    if deal.turn not in deal.unknown or whole.cut_short:
        assert whole.actions[count][1] in deal.legal_actions() or not deal.plays
        return
    played = {each: [play.card for play in deal.plays if play.seat == each] for each in deal.seats}
    placed = {card for cards in (*played.values(), *deal.dealt.hands) for card in cards}
    sizes = [(each, deal.terms.plan.hand_size - len(played[each])) for each in deal.unknown]
    actions, possible = [action for _, action in deal.actions], set()
    for rest in every_sharing([card for card in deal.terms.plan.pack if card not in placed], sizes):
        hands = {each: deal.dealt.hands[each] or (*played[each], *rest[each]) for each in deal.seats}
        if is_a_deal_that_fits(deal, hands, actions):
            moves = (Move(card, signal) for card in rest[deal.turn] for signal in (None, *match.rules.signals))
            possible |= {
                move for move in moves if move not in possible and is_a_deal_that_fits(deal, hands, [*actions, move])
            }
    assert set(deal.legal_actions()) == possible
    assert all(deal.objection(Move(card)) for card in PACK if Move(card) not in possible)


def test_whatever_is_entered_from_the_offer_is_a_real_deal(table):
    chance, match = table
    data = told(match, min(len(match.deal.actions) - 1, 9), {0}, with_accusi=True)
    deal = read(data).deal
    while deal.unknown and not deal.is_over:
        # Honours and discards first, which is what corners a hand.
        moves = [Move(card, chance.choice([None, *match.rules.signals])) for card in PACK]
        chance.shuffle(moves)
        moves.sort(key=lambda move: chance.random() - 0.3 * (move.card.rank >= Rank.ACE))
        action = next(filter(deal.could_take, moves), None) if deal.plays else None
        deal.apply(action or deal.legal_actions()[0])
    if deal.plays:
        assert is_a_deal_that_fits(deal, deal.hands_that_fit(), [action for _, action in deal.actions])


@pytest.mark.parametrize("seed", range(4))
def test_sharing_out_agrees_with_trying_every_way(seed):
    chance, cards, seats = random.Random(seed), PACK[:6], (0, 1, 2)

    def holding():
        some = chance.sample(cards, chance.randint(1, 4))
        least = chance.choice([0, 0, 1, 1, 2])
        return Holding(frozenset(some), least, chance.randint(least, 2))

    ways = [
        {seat: frozenset(hand) for seat, hand in way.items()} for way in every_sharing(cards, [(0, 2), (1, 2), (2, 2)])
    ]
    for _ in range(250):
        demands = [(chance.choice(seats), tuple(holding() for _ in range(chance.choice([1, 1, 2])))) for _ in range(4)]
        fitting = [way for way in ways if all(any(each.fits(way[seat]) for each in some) for seat, some in demands)]
        assert shared_out(cards, seats, demands) in (fitting or [None])


def entered(plays, own=OWN, rules=(), **keys):
    """Seat 0 leads, unless the keys say otherwise."""
    deal = {"dealer": 3, "hands": [own.split(), None, None, None], "plays": plays.split(), **keys}
    return {"format": "tressette-match", "version": 2, "rules": {"variant": "classic", **dict(rules)}, "deals": [deal]}


def accusi(*entries):
    return [{"seat": seat, "cards": cards.split()} for seat, cards in entries]


FIRST = "3d 4d 5d 6d"
OWN_TURN, FOUR = {"declaring": "own-turn"}, {"opening": "four-of-coins"}
REFUSED = [
    (entered("3d 4c"), "deal 1, play 2: seat 1 cannot play 4c: seat 0 holds 4c"),
    (entered("3d 4d 4d"), "play 3: seat 2 cannot play 4d: 4d was played in trick 1"),
    (entered("3d 4d 5d 6d 2d Fd Cd Rd 7d 4d"), "play 10: seat 1 cannot play 4d: 4d was played in trick 1"),
    (entered("3d 6c 4d 5d 2d 6d"), "play 6: seat 1 cannot play 6d: seat 1 showed out of coins in trick 1"),
    (
        entered("3d 6c 7c Fc"),
        "play 4: seat 3 cannot play Fc: the unseen cards could not be shared out among the hands (",
    ),
    (entered("4d:volo 5d 3d 6d 2d Fd Cd Rd", dealer=1), "seat 2 signalled no more coins in trick 1"),
    (entered("4d:striscio 5d 3d 6d 2d Fd 6c", dealer=1), "play 7: seat 2 cannot play 6c: seat 2 signalled more coins"),
    (entered("3d 4d:busso"), "only the leader of a trick may signal"),
    (entered("4d:volo", rules={"volo": False}, dealer=0), "volo is not allowed"),
    (entered("6c"), "play 1: seat 0 cannot play 6c: the card is not in that hand"),
    (entered("3d Ad", accusi=accusi((2, "Ad Ac As"))), "play 2: seat 1 cannot play Ad: seat 2 announced Ad Ac As"),
    (entered("3d 6c", accusi=accusi((1, "Ad Ac As"))), "seat 1 announced Ad Ac As"),
    (entered("4b Ab", accusi=accusi((1, "Ad Ac As"))), "seat 1 announced Ad Ac As"),
    (
        entered("3d Ad 4d 5d 4c Ac 6c 7c As", accusi=[]),
        "play 9: seat 1 cannot play As: seat 1 did not announce three aces",
    ),
    (entered(FIRST, accusi=accusi((1, "3d 3c 3s"))), "deal 1, accusi: seat 0 holds 3d"),
    (entered(FIRST, accusi=accusi((1, "Ad Ac As"), (2, "Ac 2c 3c"))), "deal 1, accusi: seat 1 announced Ad Ac As"),
    (entered(FIRST, accusi=accusi((1, "Ad Ac As"), (1, "Ad Ac As"))), "seat 1 cannot also have announced Ad Ac As"),
    (entered(FIRST, accusi=accusi((1, "Ac 2c 3c"), (1, "As 2s 3s"), (1, "Ab 2b 3b"))), "which is not listed"),
    (entered(FIRST, accusi=accusi((0, "Ad 2d 3d"))), "seat 0 cannot also have announced"),
    (
        entered(FIRST, OWN.replace("7d", "Ad"), accusi=[]),
        "deal 1, accusi: seat 0 was dealt Ad 2d 3d, which is not listed",
    ),
    (entered(FIRST, accusi=accusi((1, "Ad Ac 2s"))), 'deal 1, accusi: ["Ad", "Ac", "2s"] is not an accuso'),
    (entered(FIRST, accusi=accusi((1, "Ad Ad Ac As"))), "is not an accuso"),
    (entered(FIRST, accusi=accusi((4, "Ad Ac As"))), "deal 1, accusi: seat: expected one of the seats 0, 1, 2, 3"),
    (entered(FIRST, accusi="none"), "deal 1, accusi: expected"),
    (entered(FIRST, rules={"accusi": False}, accusi=accusi((1, "Ad Ac As"))), "these rules have no accusi"),
    (entered("3d declare", rules=OWN_TURN, accusi=[]), "play 2: seat 1 cannot say declare: no accuso is listed"),
    (
        entered(FIRST, rules=OWN_TURN, accusi=accusi((1, "Ad Ac As"))),
        "play 2: seat 1 cannot play 4d: an accuso is listed",
    ),
    (entered("3d declare", "3d 2d Ac 2c As 3s 2b 4c 5b 4b", OWN_TURN), "seat 1 cannot say declare"),
    (entered("declare", OWN.replace("7d", "Ad"), OWN_TURN, accusi=[]), "accusi: seat 0 has declared, but"),
    (entered("3d", OWN.replace("7d", "Ad"), OWN_TURN, accusi=accusi((0, "Ad 2d 3d"))), "which has not declared"),
    (entered("3d declare"), "under these rules accusi are announced without declaring"),
    (entered("redeal"), "these rules have no redeal"),
    (entered("keep keep keep", rules={"redeal": True}), "cannot say keep"),
    (entered("4c", POOR_CARDS, {"redeal": True}), "there is a decision to make first"),
    (entered("call:3c 3c", rules={"variant": "a-chiamare"}, dealer=0), "seat 1 cannot play 3c: seat 1 called 3c"),
    (entered("call:2c", rules={"variant": "a-chiamare"}, dealer=0), "seat 0 holds 3d"),
    (entered("6c", rules={"variant": "a-chiamare"}, dealer=0), "there is a decision to make first"),
    (entered("3d", rules={"variant": "col-morto"}), "deal 1, hands: the hand of seat 2 lies open"),
    (entered("6c 4d", rules=FOUR, four_of_coins_holder=1), "seat 1 showed 4d to lead first"),
    (entered("", rules=FOUR, four_of_coins_holder=0), "four_of_coins_holder: seat 0 cannot hold that card"),
    (entered("", four_of_coins_holder=1), "does not decide who opens"),
    (entered("3d 7d 5d 6d", rules=FOUR, hands=[None] * 4), "the plays do not show who led first"),
    (entered("", OWN.replace("7d", "3d")), "deal 1: wrong pack: 3d too many"),
    (entered("", OWN[3:]), "seat 0 should be dealt 10 cards, not 9"),
    (entered("", hands=[OWN.split(), None, None]), "expected 4 hands, found 3"),
    (entered("", rules={"variant": "two-player"}, dealer=1, hands=[OWN.split(), None]), "every hand must be given"),
    (entered("4c", rules={"variant": "traversone", "players": 3}, dealer=2, hands=[None] * 3), "left out of the pack"),
    (entered("") | {"version": 1}, "deal 1, hands: expected"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED)
def test_what_cannot_have_happened_is_refused_with_its_place_and_cause(data, cause):
    with pytest.raises(RefusalError) as refusal:
        read(data)
    assert cause in str(refusal.value)


def test_counts_that_cannot_be_met_together_are_refused():
    """Seats 1 and 2 have only batons left between them, and there are too few."""
    own = "3d 3c 3s 2b 4b 5b 6b 7b Fb Cb"
    with pytest.raises(IllegalError, match=r"play 10: .* could not be shared out .*showed out of coins in trick 1"):
        read(entered("3d 4s 5s 4d 3c 6s 4c 5c 3s Rb", own))


def test_the_known_hand_shows_who_held_the_four_of_coins():
    assert read(entered("6c 7c 4c Fc", rules=FOUR)).deal.opener.seat == 2


def test_forgotten_accusi_are_not_taken_for_none():
    forgotten, none = (read(entered(FIRST, **keys)).deal.view(0) for keys in ({}, {"accusi": []}))
    assert (forgotten.has_announced(1), none.has_announced(1)) == (False, True)


def test_anothers_redeal_throws_the_deal_in():
    match = prepared_match(rules_of("classic", redeal=True), ALL_BUT_POOR_CARDS)
    match.deal.apply(Say("redeal"))
    assert read(told(match, 1, {0})).deal.score.is_thrown_in


def test_no_unknown_card_is_made_up():
    deal = read(entered(FIRST, accusi=[])).deal
    assert {card for cards in deal.zones.values() for card in cards} == {None, *parse_cards(f"{OWN} {FIRST}")}


def test_the_stored_record_still_opens_as_a_study():
    path = Path(__file__).parents[1] / "data" / "stored" / "record-2" / "entered.tressette"
    match = load_match(path)
    assert (match.deal.unknown, len(match.deal.tricks), match.notes.is_study) == ({1, 2, 3}, 4, True)
    assert record_text(match.record) == path.read_text()
