"""Random rule sets and random legal play, for property tests."""

from tressette_desktop.rules.cards import PACK, parse_cards
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.house_rules import OPTIONS, Rules, Variant
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Move

# Seat 0 leads and cannot help taking every trick.
TOP_CARDS = "3d 2d Ad 3c 2c Ac 3s 2s 3b 2b"


def random_rules(chance, variant=None, **fixed):
    variant = variant or chance.choice(list(Variant))
    return Rules.of(variant, **{key: chance.choice(option.choices) for key, option in OPTIONS[variant].items()} | fixed)


def random_move(chance, deal):
    view = deal.view(deal.turn)
    card = chance.choice(view.legal_cards())
    return Move(card, chance.choice([None, *view.legal_signals(card)]))


def random_actions(chance, match):
    """Play the match to its end, yielding after every action."""
    seed = chance.getrandbits(32)
    while not match.winners:
        if match.is_between_deals:
            match.deal_next(seed)
        elif sola := match.pending_sola:
            match.choose_sola(chance.choice(sola.choices))
        else:
            match.play(random_move(chance, match.deal))
        yield


def prepared_match(rules, own_hand, *, start=(), dealer=3):
    """Four seats: the human holds these cards, and the rest go round in the pack's order."""
    own = parse_cards(own_hand)
    rest = [card for card in PACK if card not in own]
    match = Match(MatchRecord(rules, start))
    match.begin_deal(Dealt(dealer, (own, tuple(rest[0::3]), tuple(rest[1::3]), tuple(rest[2::3]))))
    return match


def play_first_legal(match, count=40):
    """Play on, at most to the end of the deal."""
    while count and not match.deal.is_over:
        match.play(Move(match.deal.view(match.deal.turn).legal_cards()[0]))
        count -= 1
    return match
