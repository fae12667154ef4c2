"""Reads the coach's English sentences back, and holds each to the real deal or to the verdict's figures."""

import re
from dataclasses import dataclass

from tressette_desktop.coach.verdict import Verdict
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.ui.stage.coach.advice import choice_name
from tressette_desktop.ui.texts.cards import suit_name, the_card, the_rank

NAMES = ("Anna", "Bruno", "Carla", "Dino", "Elsa")
_FIELDS = {
    "CARD": r"(the (?:\d|ace|king|knight|knave)(?: of \w+)?)",
    "NAME": f"({'|'.join(NAMES)})",
    "ODDS": r"(never|hardly ever|almost always|every time|(?:once|twice|\d+ times) in \d+)",
    "POINTS": r"(\d+\.\d)",
}
_ROUND_ODDS = {"never": 0, "hardly ever": 0.025, "almost always": 0.975, "every time": 1}
CLAIMS = {}


def claim(wording):
    pattern = re.compile(re.sub("|".join(_FIELDS), lambda field: _FIELDS[field[0]], wording) + r"\.", re.IGNORECASE)
    return lambda check: CLAIMS.setdefault(pattern, check)


def check_text(text, deal, verdict):
    """Fails on a sentence that is untrue. Returns the names of the claims that were made."""
    moment, made = Moment(deal, verdict), set()
    for sentence in re.split(r"(?<=[.?]) ", text):
        for pattern, check in CLAIMS.items():
            if found := pattern.fullmatch(sentence):
                assert check(moment, *found.groups()), f"“{sentence}” is untrue in “{text}”"
                made.add(check.__name__)
    return made


@dataclass
class Moment:
    deal: Deal
    verdict: Verdict

    def __post_init__(self):
        self.best, self.trick, self.turn = self.verdict.best, self.deal.trick, self.deal.turn
        self.opponents = [seat for seat in self.deal.seats if self.deal.teams[seat] != self.deal.teams[self.turn]]

    def can_beat(self, seats, card):
        return any(each.suit is card.suit and each > card for seat in seats for each in self.deal.within_reach(seat))

    def tops_the_trick(self, card):
        return card.suit is (top := winning_play(self.trick).card).suit and card > top

    def figures(self):
        return [cause.figures for cause in self.verdict.comparison.causes if cause.points > 0]


def names(words, card):
    return words.lower() in (the_card(card), the_rank(card.rank))


def tells(words, chance):
    if words in _ROUND_ODDS:
        return chance == _ROUND_ODDS[words] if _ROUND_ODDS[words] in (0, 1) else abs(chance - _ROUND_ODDS[words]) < 0.03
    count, *_, whole = words.replace("once", "1").replace("twice", "2").split()
    return abs(int(count) - chance * int(whole)) <= 0.501


@claim("Play CARD(?:, and say “\\w+”)?")
def the_card_to_play(moment, card):
    return names(card, moment.best) and moment.best in moment.verdict.view.legal_cards()


@claim("It is the only card you can play")
def no_choice(moment):
    return len(moment.verdict.view.legal_cards()) == 1


@claim("CARD is (?:a shade )?better than CARD(?:, by about POINTS points)?")
def the_better_card(moment, better, worse, points):
    verdict = moment.verdict
    return names(better, verdict.best) and names(worse, verdict.played) and float(points or 0) == round(verdict.cost, 1)


@claim(r"(.+) was better \(\+POINTS\)")
def the_better_word(moment, better, points):
    verdict = moment.verdict
    is_named = choice_name(verdict.best, verdict.view.rules).lower() in better.lower()
    return is_named and float(points) == round(verdict.loss_of(verdict.played), 1) > 0


@claim("CARD and CARD are equal here: either will do")
def equal_cards(moment, played, best):
    low, high = sorted((moment.verdict.played, moment.best))
    gone = {play.card for trick in moment.deal.tricks for play in trick}
    in_other_hands = {card for seat in moment.deal.seats if seat != moment.turn for card in moment.deal.hand(seat)}
    is_named = names(played, moment.verdict.played) and names(best, moment.best)
    between = {card for card in PACK if low < card < high} - gone
    return is_named and (low.suit, low.thirds) == (high.suit, high.thirds) and not between & in_other_hands


@claim("No opponent can beat it")
def a_sure_winner(moment):
    return not moment.can_beat(moment.opponents, moment.best)


@claim("It wins the trick for certain")
def a_sure_trick(moment):
    to_play = set(moment.opponents) - {play.seat for play in moment.trick}
    return moment.tops_the_trick(moment.best) and not moment.can_beat(to_play, moment.best)


@claim("It beats the cards so far, and may hold")
def on_top_so_far(moment):
    return moment.tops_the_trick(moment.best)


@claim("Throw a card that is worth nothing")
def a_blank(moment):
    return moment.best.thirds == 0


@claim("Partner is winning the trick: put points on it")
def points_for_partner(moment):
    return winning_play(moment.trick).seat not in moment.opponents and moment.best.thirds > 0


@claim("The (\\w+) can be run from the top")
def a_running_suit(moment, suit):
    return suit == suit_name(moment.best.suit) and not moment.can_beat(moment.opponents, moment.best)


@claim("CARD is on the table")
def on_the_table(moment, card):
    return any(names(card, play.card) for play in moment.trick)


@claim("CARD would go straight to NAME")
def a_gift(moment, card, name):
    worse = moment.verdict.comparison.other
    return names(card, worse) and not moment.tops_the_trick(worse) and NAMES[winning_play(moment.trick).seat] == name


@claim("(?:Only )?NAME (?:has|can have|announced) CARD")
def a_known_holder(moment, name, card):
    return any(names(card, held) for held in moment.deal.within_reach(NAMES.index(name)))


@claim("(?:.+, so )?NAME probably has CARD")
def a_likely_holder(moment, name, card):
    places = moment.verdict.whereabouts.items()
    return any(names(card, each) and found.chances[NAMES.index(name)] > 0.5 for each, found in places)


@claim("With CARD,? (?:.+ takes? .+?|the deal is won) ODDS(?:; with|, and with) CARD,? ODDS")
def the_odds_after_each_card(moment, better, high, worse, low):
    is_named = names(better, moment.best) and names(worse, moment.verdict.comparison.other)
    return is_named and any(tells(high, more) and tells(low, less) and more > less for less, more in moment.figures())


@claim("You then win the deal ODDS(?:, and as you chose ODDS)?")
def the_odds_of_a_contract(moment, best, played):
    values = moment.verdict.analysis.values
    return tells(best, values[moment.best].gaining) and (
        not played or tells(played, values[moment.verdict.played].gaining)
    )
