"""Holds what a technique's words state as a fact to the real deal, which the coach never saw."""

import re
from dataclasses import dataclass

from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.cards import ACE_OF_BATONS, PACK, Card, Rank, of_suit
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.tricks import winning_play

NAMES = ("Anna", "Bruno", "Carla", "Dino", "Elsa", "Fabio")


@dataclass
class Moment:
    deal: Deal
    verdict: Verdict

    def __post_init__(self):
        deal, self.argument = self.deal, self.verdict.teaching.argument
        self.best, self.other, self.trick = self.verdict.best, self.verdict.comparison.other, deal.trick
        self.hand = list(deal.within_reach(deal.turn))
        self.opponents = [seat for seat in deal.seats if deal.teams[seat] != deal.teams[deal.turn]]
        self.partners = set(deal.seats) - {deal.turn, *self.opponents}
        self.to_play = set(self.opponents) - {play.seat for play in self.trick}

    def held_by(self, seats, suit):
        return [card for seat in seats for card in of_suit(self.deal.within_reach(seat), suit)]

    def can_beat(self, seats, card):
        return any(each > card for each in self.held_by(seats, card.suit))

    def tops_the_trick(self, card):
        return not self.trick or (card.suit is (top := winning_play(self.trick).card).suit and card > top)

    def is_out(self, card):
        return card not in self.hand and all(play.card != card for play in self.deal.plays)

    def holds(self, suit, *ranks):
        return all(Card.of(rank, suit) in self.hand for rank in ranks)

    def can_duck(self, card):
        return any(self.is_out(each) for each in of_suit(PACK, card.suit) if each > card)

    def has_knocked(self, seats):
        knocks = (play for play in self.deal.plays if play.signal == "busso")
        return any(play.seat in seats and play.card.suit is self.argument.suit for play in knocks)

    def is_discard(self):
        return bool(self.trick) and self.best.suit is not self.trick[0].card.suit


CLAIMS = {
    r"(?i)\blead \{best\}|Open your|while you have the lead": lambda m: not m.trick,
    r"(?i)\bthrow \{best\}(?! under)": lambda m: m.is_discard() or not m.tops_the_trick(m.best),
    r"You play last": lambda m: len(m.trick) == len(m.deal.seats) - 1,
    r"Second hand": lambda m: len(m.trick) == 1 and len(m.deal.seats) > 2,
    r"Third hand": lambda m: len(m.trick) == len(m.deal.seats) - 2 and m.trick[0].seat not in m.opponents,
    r"Go up with|Spend \{best\}|Take this trick": lambda m: m.tops_the_trick(m.best),
    r"(No opponent|Nothing) can beat \{best\}|sure (of the trick|trick|to win)|is enough to win|It is good now": (
        lambda m: m.tops_the_trick(m.best) and not m.can_beat(m.to_play, m.best)
    ),
    r"(?i)no opponent has any": lambda m: not m.held_by(m.opponents, m.argument.suit),
    r"Your \{suit\} are all good": lambda m: not m.can_beat(m.opponents, min(of_suit(m.hand, m.argument.suit))),
    r"\{card\} is still out": lambda m: m.is_out(m.argument.card),
    r"and can capture \{other\}": lambda m: m.argument.card > m.other,
    r"\{card\} is on the table": lambda m: any(play.card == m.argument.card for play in m.trick),
    r"The ace of batons is still out|flush out the ace|may capture the ace": lambda m: m.is_out(ACE_OF_BATONS),
    r"catch(ing)? the ace|over the ace": lambda m: (
        m.other.rank > Rank.ACE and m.is_out(Card.of(Rank.ACE, m.other.suit))
    ),
    r"your ace is bare": lambda m: set(of_suit(m.hand, m.other.suit)) == {m.other, m.argument.noted[0]},
    r"With the 3 and the ace": lambda m: m.holds(m.argument.suit, Rank.THREE, Rank.ACE),
    r"With the 2 and the ace": lambda m: m.holds(m.argument.suit, Rank.TWO, Rank.ACE),
    r"your last in the suit": lambda m: of_suit(m.hand, m.best.suit) == [m.best],
    r"on the first round": lambda m: all(trick[0].card.suit is not m.best.suit for trick in m.deal.tricks),
    r"Partner knocked,": lambda m: m.trick[0].signal == "busso" and m.trick[0].seat not in m.opponents,
    r"This trick is partner’s|the trick is safe already|\{best\} on partner’s trick": (
        lambda m: (top := winning_play(m.trick)).seat not in m.opponents and not m.can_beat(m.to_play, top.card)
    ),
    r"This trick is lost": lambda m: winning_play(m.trick).seat in m.opponents,
    r"Either card wins": lambda m: m.tops_the_trick(m.other) and not m.can_beat(m.to_play, m.other),
    r"Partner has \{card\}": lambda m: m.argument.card in m.held_by(m.partners, m.argument.card.suit),
    r"Partner has no": lambda m: not m.held_by(m.partners, m.argument.suit),
    r"wait for the ace|catch an opponent’s ace": (
        lambda m: m.argument.card in m.hand and m.is_out(Card.of(Rank.ACE, m.argument.suit))
    ),
    r"\{other\} as cover(?! for your ace of)": (
        lambda m: any(m.is_out(card) for card in PACK if m.other < card < m.argument.noted[-1])
    ),
    r"cover for your ace": lambda m: ACE_OF_BATONS in m.hand and m.other.suit is ACE_OF_BATONS.suit,
    r"has \{card\} as cover": lambda m: (
        m.argument.card in m.hand and m.argument.card < m.other and m.can_duck(m.argument.card)
    ),
    r"which is bare|to empty that suit": lambda m: of_suit(m.hand, m.best.suit) == [m.best],
    r"Only higher \{suit\}": lambda m: all(card > m.other for card in m.held_by(m.opponents, m.other.suit)),
    r"win just the same": lambda m: len(of_suit(m.hand, m.other.suit)) > 1,
    r"(?i)no opponent can beat \{other\}|No card that is out beats": lambda m: not m.can_beat(m.opponents, m.other),
    r"only \{card\} can beat it": lambda m: (
        {card for card in m.held_by(m.opponents, m.other.suit) if card > m.other} <= {m.argument.card}
    ),
    r"Nobody else has": lambda m: not m.held_by([*m.opponents, *m.partners], m.argument.suit),
    r"[Aa]n opponent has \{card\}": lambda m: m.argument.card in m.held_by(m.opponents, m.argument.suit),
    r"An opponent knocked in": lambda m: m.has_knocked(m.opponents),
    r"Partner knocked in": lambda m: m.has_knocked(m.partners),
    r"Overtake partner": lambda m: winning_play(m.trick).seat in m.partners and m.tops_the_trick(m.best),
    r"Better this ace|ace and all": lambda m: any(play.card.rank is Rank.ACE for play in m.trick),
    r"Stay under": lambda m: not m.tops_the_trick(m.best),
    r"the only baton still out": lambda m: m.held_by([*m.opponents, *m.partners], m.best.suit) == [ACE_OF_BATONS],
    r"to duck|surer|to lose (one|a costlier trick) later|(it|\}) to get off lead": lambda m: m.can_duck(m.other),
    r"the trick is cheap|this cheap trick": lambda m: all(play.card.rank is not Rank.ACE for play in m.trick),
    r"Partner has the ace": lambda m: m.argument.card in m.held_by(m.partners, m.argument.suit),
    r"throw the ace of batons on it(?! later)|ace of batons may fall on it": lambda m: m.is_out(ACE_OF_BATONS),
    r"throw the ace of batons on it later": lambda m: ACE_OF_BATONS in m.hand,
    r"\{best\} is bare|to empty that short suit": lambda m: of_suit(m.hand, m.best.suit) == [m.best],
    r"partner, who has no": lambda m: not m.held_by(m.partners, m.argument.suit),
    r"Only the ace is still out": lambda m: (
        [card.rank for card in of_suit(PACK, m.best.suit) if m.is_out(card)] == [Rank.ACE]
    ),
    r"Only partner can beat": lambda m: not m.can_beat(m.opponents, m.best),
    r"are equals now": lambda m: not any(m.is_out(card) for card in PACK if m.other < card < m.best),
    r"you can throw \{card\}": lambda m: m.argument.card in m.hand and m.argument.card.suit is not m.best.suit,
    r"[Pp]artner": lambda m: len(m.opponents) < len(m.deal.seats) - 1,
    r"Keep \{other\}|keep \{other\}": lambda m: m.other in m.hand and m.other != m.best,
}


def check_teaching(deal, verdict):
    """Fails on words that are untrue. Returns the claims that were made."""
    if not (verdict.teaching and verdict.comparison and isinstance(verdict.best, Card)):
        return set()
    moment, text = Moment(deal, verdict), verdict.teaching.argument.words.text
    made = {pattern for pattern in CLAIMS if re.search(pattern, text)}
    assert [pattern for pattern in made if not CLAIMS[pattern](moment)] == [], text
    return made
