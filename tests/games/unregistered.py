"""Rules for four games that the program does not offer. They hold the engine to being able to express them."""

from dataclasses import replace

from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import MASK, LeadSignal, Say
from tressette_desktop.rules.cards import PACK, Card, Rank, Suit
from tressette_desktop.rules.dealing import DealPlan, Pile
from tressette_desktop.rules.events import Laid, Opens, Secrecy, Teamed, ThrownIn, Transfer
from tressette_desktop.rules.game import Game, take_into_hand
from tressette_desktop.rules.options import ACCUSI, DEALS, DIRECTION, SIGNALS, TARGET, Option
from tressette_desktop.rules.scoring import Award
from tressette_desktop.rules.zones import Faces, Zone, hand_of, won_by


class AChiamare(Game):
    """Eldest calls a card, and its holder is a secret partner."""

    name = "a-chiamare"
    options = (TARGET, DEALS, DIRECTION)
    words = ("call",)

    def rules(self, common, house):
        return replace(common, sides=4)

    def question(self, deal, seat):
        if deal.said or seat != deal.eldest:
            return ()
        lacking = (
            [Card.of(rank, suit) for suit in Suit if Card.of(rank, suit) not in deal.hand(seat)]
            for rank in (Rank.THREE, Rank.TWO, Rank.ACE)
        )
        return [Say("call", card.code) for card in next(filter(None, lacking))]

    def after_say(self, deal, seat, say):
        for holder in (each for each in deal.seats if Card.parse(say.about) in deal.hand(each)):
            yield Teamed(teams_of(deal.seats, {seat, holder}), witness=holder)

    def after_card(self, deal, play):
        if play.card.code == deal.said[0].say.about:
            yield Teamed(teams_of(deal.seats, {deal.eldest, play.seat}))

    def awards(self, haul):
        return (Award(haul.points_by_side),)


def teams_of(seats, together):
    return tuple(min(other for other in seats if (other in together) == (seat in together)) for seat in seats)


class ColMorto(Game):
    """One seat is a dummy, whose open hand its partner plays."""

    name = "col-morto"
    dummy = Option("dummy", 2, (2, 1, 3))
    options = (TARGET, DEALS, DIRECTION, ACCUSI, SIGNALS, dummy)

    def rules(self, common, house):
        return replace(common, accusi=house["accusi"], signals=tuple(LeadSignal) * house["signals"])

    def player_of(self, deal, seat):
        return (seat + 2) % 4 if seat == deal.rules.value_of(self.dummy) else seat

    def signals(self, deal, seat):
        return () if seat % 2 == deal.rules.value_of(self.dummy) % 2 else deal.rules.signals

    def begin(self, deal):
        if deal.eldest == deal.rules.value_of(self.dummy):
            yield self._laid_open(deal)

    def after_card(self, deal, play):
        if len(deal.history) == 1:
            yield self._laid_open(deal)
        yield from super().after_card(deal, play)

    def _laid_open(self, deal):
        dummy = deal.rules.value_of(self.dummy)
        return Laid(hand_of(dummy), tuple(sorted(deal.hand(dummy))), Faces.UP)


class Terziglio(Game):
    """An auction, a monte and one against two."""

    name = "terziglio"
    options = (replace(DEALS, default=9, choices=(3, 6), span=range(1, 100)), DIRECTION, SIGNALS)
    bids = ("chiamo", "solo", "solissimo")
    words = ("pass", *bids, "call", "give", "discard")
    monte = Zone("monte")

    def rules(self, common, house):
        return replace(
            common, players=3, sides=3, has_negative_totals=True, signals=tuple(LeadSignal) * house["signals"]
        )

    def plan(self, seats):
        return DealPlan(hand_size=12, tricks=12, piles=(Pile(self.monte, 4),), at_a_time=4)

    def secrecy(self, say):
        return Secrecy.MASKED if say.word == "discard" else Secrecy.PUBLIC

    def question(self, deal, seat):
        words, (declarer, level) = [said.say.word for said in deal.said], self._contract(deal.said)
        if len(words) < 3 and level < 2:
            return [Say(word) for word in ("pass", *self.bids[level + 1 :]) if seat == deal.from_eldest[len(words)]]
        if seat != declarer or level == 2 or words.count("discard") == 4:
            return ()
        hand = sorted(deal.hand(seat))
        if level == 0 and "call" not in words:
            return [Say("call", card.code) for card in PACK if card not in hand]
        word = "give" if len(deal.zones[hand_of(seat)]) == 17 else "discard"
        return [Say(word, card.code) for card in hand] or [Say(word, MASK)]

    def after_say(self, deal, seat, say):
        declarer, level = self._contract(deal.said)
        if say.word == "discard":
            yield Transfer(seat, Card.parse(say.about), hand_of(seat), self.monte, is_secret=True)
        elif say.word == "give":
            giver = next(each for each in deal.seats if len(deal.zones[hand_of(each)]) == 11)
            yield Transfer(seat, Card.parse(say.about), hand_of(seat), hand_of(giver))
        elif say.word == "call":
            card = Card.parse(say.about)
            yield from (
                Transfer(seat, card, hand_of(each), hand_of(seat))
                for each in deal.seats
                if each != seat and card in deal.hand(each)
            )
            yield from self._taking_the_monte(deal, seat)
        elif level == 2:
            yield from (Teamed(teams_of(deal.seats, {seat})), Opens(seat))
        elif len(deal.said) == 3:
            yield ThrownIn() if declarer is None else Teamed(teams_of(deal.seats, {declarer}))
            if level == 1:
                yield from self._taking_the_monte(deal, declarer)

    def after_card(self, deal, play):
        if not deal.has_cards_to_play:
            yield from (Transfer(deal.turn, card, self.monte, won_by(deal.turn)) for card in deal.cards_in(self.monte))

    def awards(self, haul):
        declarer, level = self._contract(haul.said)
        points = haul.points[declarer]
        factor = 2 if haul.sweeper is not None else 3 if points in (0, 11) else 1
        stake = 2**level * factor * (1 if points >= 6 else -1)
        return (Award(tuple(2 * stake if seat == declarer else -stake for seat in range(3))),)

    def _contract(self, said):
        bids = [(each.seat, self.bids.index(each.say.word)) for each in said if each.say.word in self.bids]
        return bids[-1] if bids else (None, -1)

    def _taking_the_monte(self, deal, seat):
        return [Transfer(seat, card, self.monte, hand_of(seat)) for card in deal.cards_in(self.monte)]


class Spizzichino(Game):
    """Each picks two of four packets as a hand, and plays from the tops of the others too."""

    name = "spizzichino"
    options = (replace(TARGET, default=31), DEALS, DIRECTION, ACCUSI)
    words = ("pick",)

    def rules(self, common, house):
        return replace(common, players=2, accusi=house["accusi"])

    def plan(self, seats):
        piles = tuple(Pile(zone, 5, Faces.TOP_TO_OWNER) for seat in range(2) for zone in self._packets(seat))
        return DealPlan(hand_size=0, tricks=20, piles=piles)

    def question(self, deal, seat):
        if len(deal.said) == 4 or seat != deal.from_eldest[len(deal.said) // 2]:
            return ()
        picked = [said.say.about for said in deal.said if said.seat == seat]
        return [Say("pick", place) for place in "0123" if place not in picked]

    def cards_within_reach(self, deal, seat):
        return deal.hand(seat) + [card for zone in self._packets(seat) for card in deal.zones[zone][:1]]

    def after_say(self, deal, seat, say):
        if len(deal.said) % 2 == 0:
            for zone in (self._packets(seat)[int(said.say.about)] for said in deal.said[-2:]):
                yield from (Transfer(seat, card, zone, hand_of(seat), is_secret=True) for card in deal.cards_in(zone))
            yield from self._tops_turned(deal, seat)
        if len(deal.said) == 4:
            yield from self._start_of_turn(deal)

    def after_card(self, deal, play):
        yield from self._tops_turned(deal, play.seat)
        yield from self._start_of_turn(deal)

    def _start_of_turn(self, deal):
        seat = deal.turn
        if deal.rules.accusi and not deal.tricks:
            yield from find_accusi(seat, deal.hand(seat))
        for zone in self._packets(seat):
            while deal.zones[zone] and deal.zones[zone][0].rank >= Rank.ACE:
                yield from take_into_hand(deal, seat, zone)
                yield from self._tops_turned(deal, seat)

    def _tops_turned(self, deal, seat):
        return [Laid(zone, tuple(deal.zones[zone]), Faces.TOP_UP) for zone in self._packets(seat)]

    def _packets(self, seat):
        return [Zone("packets", seat, place) for place in range(4)]


UNREGISTERED = {game.name: game for game in (AChiamare(), ColMorto(), Terziglio(), Spizzichino())}
