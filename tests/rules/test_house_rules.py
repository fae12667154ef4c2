"""The corners of the house rules that the worked records do not reach."""

import pytest
from random_play import ALL_BUT_POOR_CARDS, POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match

from tressette_desktop.base.refusals import RefusalError, UnreadableError
from tressette_desktop.rules.cards import FOUR_OF_COINS, PACK, Rank, Suit, parse_cards
from tressette_desktop.rules.catalogue import mode_of, rules_of, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.events import Said, Secrecy
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.games.classic import KEEP, REDEAL
from tressette_desktop.rules.games.traversone import ADD
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.options import DIRECTION
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.record_format import record_from_json, record_to_json

FIRST_RELEASES_KEYS = {
    "classic": ["variant", "target", "opening", "accusi", "signals", "cappotto_wins", "going_out"],
    "traversone": ["variant", "players", "target", "sola", "ending", "ace_of_batons", "last_trick"],
    "two-player": ["variant", "target", "accusi", "going_out"],
}
OWN_TURN, WITH_REDEAL = rules_of("classic", declaring="own-turn"), rules_of("classic", redeal=True)


def read(match, *plays, **deal_keys):
    data = record_to_json(match.record)
    data["deals"][-1]["plays"] += plays
    data["deals"][-1] |= deal_keys
    return Match(record_from_json(data))


@pytest.mark.parametrize("variant", FIRST_RELEASES_KEYS)
def test_rules_that_use_nothing_new_are_written_as_the_first_release_wrote_them(variant):
    stated_anyway = {option.key: option.default for option in GAMES[variant].options}
    assert list(rules_of(variant, **stated_anyway).to_json()) == FIRST_RELEASES_KEYS[variant]


def test_the_presets_are_their_games_under_other_house_rules():
    assert rules_of("treseta") == rules_of(
        "classic", direction="clockwise", target=41, declaring="own-turn", volo=False
    )
    assert rules_of("traversone-pairs") == rules_of(
        "traversone", partners=True, ace_of_batons=1, last_trick="remainder", sola="add", target=21
    )
    assert [mode_of(rules_of("treseta", **house)) for house in ({"target": 31}, {"volo": True})] == [
        "treseta",
        "classic",
    ]


def test_a_game_ignores_the_house_rules_of_the_others():
    assert rules_of("two-player", redeal=True, declaring="own-turn", partners=True, volo=False) == rules_of(
        "two-player"
    )


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [
        ({"deals": 100}, "deals must be a whole number from 0 to 99, not 100"),
        ({"deals": True}, "deals must be a whole number from 0 to 99, not true"),
        ({"direction": "left"}, 'direction must be one of "anticlockwise", "clockwise"'),
        ({"redeal": 1}, "redeal must be one of true, false, not 1"),
    ],
)
def test_a_bad_value_is_refused_with_the_good_ones(house_rules, cause):
    with pytest.raises(UnreadableError, match=cause):
        rules_of("classic", **house_rules)


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "cause"),
    [
        (WITH_REDEAL, POOR_CARDS, "4d", "play 1: seat 0 cannot play 4d: there is a decision to make first"),
        (WITH_REDEAL, ALL_BUT_POOR_CARDS, "3d", "play 1: seat 1 cannot play 3d: there is a decision to make first"),
        (WITH_REDEAL, POOR_CARDS, "keep keep", "play 2: seat 0 cannot say keep: that hand has already been kept"),
        (WITH_REDEAL, POOR_CARDS, "keep 4d redeal", "play 3: .* settled before the first lead"),
        (WITH_REDEAL, POOR_CARDS, "redeal 4d", "play 2: 4d comes after the end of the deal"),
        (WITH_REDEAL, POOR_CARDS, "keep:4d", "that word stands alone"),
        (WITH_REDEAL, POOR_CARDS, "keep:", '"keep:" is not a decision'),
        (WITH_REDEAL, TOP_CARDS, "redeal", "only a hand of less than one point"),
        (OWN_TURN, POOR_CARDS, "declare", "that hand has no accuso to declare"),
        (OWN_TURN, TOP_CARDS, "3d 4d 5d 6d declare", "just before one’s first card"),
        (rules_of("classic"), TOP_CARDS, "declare", "announced without declaring"),
        (rules_of("classic", declaring="own-turn", accusi=False), TOP_CARDS, "declare", "have no accusi"),
        (rules_of("traversone"), POOR_CARDS, "redeal", "this game has no such decision"),
        (rules_of("traversone"), POOR_CARDS, "sola:add", "is not a signal"),
    ],
)
def test_a_word_out_of_place_is_refused_with_the_cause(rules, hand, plays, cause):
    with pytest.raises(RefusalError, match=cause):
        read(prepared_match(rules, hand), *plays.split())


def test_words_are_read_in_any_letter_case():
    assert read(prepared_match(OWN_TURN, TOP_CARDS), " DeClare ").deal.accusi_points(0) == 14
    assert read(prepared_match(WITH_REDEAL, POOR_CARDS), "REDEAL").scores[0].is_thrown_in


def test_poor_hands_are_asked_in_turn_from_eldest_and_learn_nothing_of_each_other():
    hands = (
        "4d 5d 6d 7d 4c 5c 6c 7c Fd Fc",
        "4s 5s 6s 7s 4b 5b 6b 7b Fs Fb",
        "Cd Rd Ad 2d 3d Cc Rc Ac 2c 3c",
        "Cs Rs As 2s 3s Cb Rb Ab 2b 3b",
    )
    deal = Deal(terms_for(WITH_REDEAL, 0, (0, 0)), Dealt(0, tuple(map(parse_cards, hands))))
    assert deal.decider == 1
    deal.apply(KEEP)
    assert (deal.decider, deal.view(0).history, deal.view(1).history) == (0, (), (Said(1, KEEP, Secrecy.SECRET),))


def test_a_thrown_in_deal_neither_counts_nor_uses_up_the_four_of_coins():
    match = prepared_match(rules_of("classic", redeal=True, deals=1, opening="four-of-coins"), POOR_CARDS, dealer=1)
    match.deal.apply(REDEAL)
    assert (match.winners, match.deals_played) == ((), 0)
    match.deal_next(1)
    assert match.deal.terms.dealer == 1
    assert FOUR_OF_COINS in match.deal.hand(match.deal.turn)
    assert match.deal.opener.card == FOUR_OF_COINS


def test_accusi_without_a_point_do_not_help_a_side_to_go_out():
    def went_out(**house_rules):
        rules = rules_of("classic", going_out=True, **house_rules)
        match = prepared_match(rules, "3d 2d Ad 3c 2c Ac 3s 2s 3b 2b", start=(10, 0))
        return read(match, "2d", "4d", "5d", "6d").winners

    assert (went_out(), went_out(accusi_need_point=True)) == ((0,), ())


def test_a_side_that_has_no_point_when_the_other_goes_out_loses_its_accusi():
    hands = (
        "3d 2d Ad Rd Cd Fd 4c 5c 6c 7c",
        "4d 3c 2c Ac Rc Cc Fc 4s 5s 6s",
        "5d 7d 7s Fs Cs Rs 4b 5b 6b 7b",
        "6d As 2s 3s Fb Cb Rb Ab 2b 3b",
    )
    match = Match(MatchRecord(rules_of("classic", going_out=True, accusi_need_point=True), (18, 20)))
    match.begin_deal(Dealt(3, tuple(map(parse_cards, hands))))
    assert read(match, "Ad", "4d", "5d", "6d").scores[0].points == (4, 0)


@pytest.mark.parametrize("variant", ["classic", "traversone"])
def test_with_a_fixed_number_of_deals_the_target_plays_no_part(variant):
    rules = rules_of(variant, deals=2, target=11, going_out=True, ending="elimination", sola="off")
    match = play_first_legal(prepared_match(rules, TOP_CARDS, start=(500, *[11] * (rules.sides - 1))))
    assert (len(match.deal.tricks), match.winners, match.seats) == (10, (), (0, 1, 2, 3))
    match.deal_next(1)
    assert play_first_legal(match).winners


def test_a_cappotto_still_ends_a_match_of_fixed_length_early():
    assert play_first_legal(prepared_match(rules_of("classic", deals=8, cappotto_wins=True), TOP_CARDS)).winners == (0,)


def test_equal_lowest_totals_share_a_match_of_fixed_length():
    match = prepared_match(rules_of("traversone", deals=1, sola="off"), TOP_CARDS, start=(0, 3, 3, 4))
    assert play_first_legal(match).winners == (1, 2)


def test_a_pairs_sola_is_chosen_by_its_first_seat_and_nobody_is_eliminated():
    match = Match(MatchRecord(rules_of("traversone", partners=True, ending="elimination", target=31), (30, 10)))
    hands = prepared_match(match.rules, TOP_CARDS).deal.dealt.hands
    match.begin_deal(Dealt(1, hands[2:] + hands[:2]))
    assert (play_first_legal(match).deal.turn, match.deal.decider) == (2, 0)
    match.deal.apply(ADD)
    assert (match.totals, match.winners, match.seats) == ((30, 31), (0,), (0, 1, 2, 3))


def test_the_direction_changes_no_deal():
    one, other = (Match(MatchRecord(rules_of("traversone", players=5, direction=way))) for way in DIRECTION.choices)
    for match in (one, other):
        match.deal_next(4)
        play_first_legal(match)
    assert (one.deal.events, one.totals) == (other.deal.events, other.totals)


def test_no_card_suit_or_rank_is_false():
    assert all([*PACK, *Suit, *Rank])
