"""Random rule sets and random legal play, for property tests."""

from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import PACK, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord

# Seat 0 leads and cannot help taking every trick.
TOP_CARDS = "3d 2d Ad 3c 2c Ac 3s 2s 3b 2b"
POOR_CARDS = "4d 5d 6d 7d 4c 5c 6c 4s 5s Rb"
# As `prepared_match` deals the rest, seat 1 gets less than a point.
ALL_BUT_POOR_CARDS = "3d 3c Fs Rs As 3s Fb Cb Ab 2b"


def random_rules(chance, variant=None, **fixed):
    """Any house rules that go together."""
    game = GAMES[variant or chance.choice(list(GAMES))]
    house = {
        option.key: chance.choice(option.choices)
        if option.is_always_stated or chance.random() < 0.7
        else option.default
        for option in game.options
    } | fixed
    return rules_of(
        game.name, **{key: value for key, value in house.items() if key not in game.inactive_options(house)}
    )


def random_action(chance, deal):
    return chance.choice(deal.legal_actions())


def random_actions(chance, match):
    """Play the match to its end, yielding each action's events, and none for each deal."""
    seed = chance.getrandbits(32)
    if not match.is_between_deals:
        yield []
    while not match.winners:
        if match.is_between_deals:
            match.deal_next(seed)
            yield []
        else:
            yield match.deal.apply(random_action(chance, match.deal))


def prepared_match(rules, own_hand, *, start=(), dealer=3):
    """Four seats: the human holds these cards, and the rest go round in the pack's order."""
    own = parse_cards(own_hand)
    rest = [card for card in PACK if card not in own]
    match = Match(MatchRecord(rules, start))
    match.begin_deal(Dealt(dealer, (own, tuple(rest[0::3]), tuple(rest[1::3]), tuple(rest[2::3]))))
    return match


def play_first_legal(match, count=40):
    """Play on, at most to the last card of the deal."""
    while count and match.deal.has_cards_to_play:
        match.deal.apply(Move(match.deal.view(match.deal.turn).legal_cards()[0]))
        count -= 1
    return match
