"""Beliefs sample the hidden cards, each deal as often as it is likely given the play so far.

A Markov chain walks over the deals that obey every certain fact. Its shuffles are symmetric, so without evidence all
such deals are equally likely; Metropolis' rule then weights each by the chance that the policy, holding those cards,
would have played as each seat did.
"""

from collections.abc import Sequence

import tressette_desktop.bots.core.book as book
import tressette_desktop.bots.core.codes as codes
import tressette_desktop.bots.core.native as native
import tressette_desktop.bots.core.tables as tables
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.core.rng import RandomGenerator

# How likely each departure from the book is, against keeping to it. People break it, so none is impossible.
FALSE_SIGNAL = 0.05
LOOSE_KNOCK = 0.25  # A loose knock is one from three or more cards with an honour, where the book has none.
MISSED_KNOCK = 0.15
MATTER_OF_STYLE = 0.5  # Style covers an optional knock made or left out, and a volo or a striscio left unsaid.
SHARP_OFF_BOOK, LOOSE_OFF_BOOK = 0.03, 0.15
KNOCK_BY_CUSTOM = 0.4
"""This share of knocks is made with any card of the suit: people have their own habits about which to lead."""
SHARP_PLAYERS, LOOSE_PLAYERS, ERRATIC_PLAYERS = 0.5, 0.42, 0.08
"""A seat plays much as the policy does, or by rules of thumb, or tells nothing by its cards. Its moves show which."""
SHARP_RANDOM_SHARE, LOOSE_RANDOM_SHARE = 0.025, 0.08  # These shares of their cards are taken to be chosen at random.
MOST_SWAPS = 48
REPAIR_STEPS = 20000
FEW_CARDS = 12
FALLOFFS, SLOTS, MOST_TRICKS = 1024, 4096, 20


class Beliefs:
    """The chain deals cards to holders: each seat and, after the last, all that lies face down."""

    falloff: list[float]
    """`falloff` maps half a move's distance below the best score to its weight for a loose player."""
    sharpness: list[float]
    """`sharpness` goes by tricks left. A sharp player minds a distance so many times as much as a loose one."""
    remembered_hands: list[int]
    remembered_sights: list[int]
    remembered: list[float]
    """Late in a deal the chain meets the same hands again and again, so these three tables keep their likelihoods."""

    def __init__(self, opening: Position, viewer: int, policy: Policy, rng: RandomGenerator) -> None:
        """`opening` is the deal before its first card, with only the cards whose place is certain."""
        self.opening = opening
        self.viewer = viewer
        self.policy = policy
        self.rng = rng
        self.replay = Position()
        self.size = self.quotas = self.plies = 0
        self.cards = [0 for _ in range(codes.PACK_SIZE)]
        self.holders = [0 for _ in range(codes.PACK_SIZE)]
        self.kept_cards = [0 for _ in range(codes.PACK_SIZE)]
        self.guess = [0 for _ in range(codes.MOST_HOLDERS)]
        self.kept_guess = [0 for _ in range(codes.MOST_HOLDERS)]
        self.allowed = [0 for _ in range(codes.MOST_HOLDERS)]
        self.quota_holders = [0 for _ in range(codes.MOST_QUOTAS)]
        self.quota_cards = [0 for _ in range(codes.MOST_QUOTAS)]
        self.quota_least = [0 for _ in range(codes.MOST_QUOTAS)]
        self.quota_most = [0 for _ in range(codes.MOST_QUOTAS)]
        self.history = [0 for _ in range(codes.PACK_SIZE)]
        self.likelihoods = [1.0 for _ in range(codes.MOST_HOLDERS)]
        self.proposed = [1.0 for _ in range(codes.MOST_HOLDERS)]
        self.if_sharp = [0.0 for _ in range(codes.MOST_SEATS)]
        self.if_loose = [0.0 for _ in range(codes.MOST_SEATS)]
        self.if_erratic = [0.0 for _ in range(codes.MOST_SEATS)]
        self.sharp_chance = self.loose_chance = 0.0
        self.swaps = 4
        self.patience = 1.0
        """`patience` is 0 where there are so few hands that each is worth reading to the end and remembering."""
        self.priors = [1.0 for _ in range(codes.MOST_HOLDERS * codes.PACK_SIZE)]
        """The priors are indexed by holder, then by card."""
        self.has_priors = False
        self.prior = 1.0

    def scale_prior(self, holder: int, card: int, factor: float) -> None:
        """Make the holder so many times as likely to have the card, on evidence from before the play."""
        if not (0 <= holder < codes.MOST_HOLDERS and 0 <= card < codes.PACK_SIZE):
            raise ValueError("no such holder or card")
        self.priors[holder * codes.PACK_SIZE + card] *= factor
        self.has_priors = True

    def hide(self, cards: Sequence[int], sizes: Sequence[int], allowed: Sequence[int]) -> None:
        """Say which cards are to be guessed, and for each holder how many it takes and which it may."""
        holders = [holder for holder, size in enumerate(sizes) for _ in range(size)]
        if len(cards) > codes.PACK_SIZE or len(allowed) > codes.MOST_HOLDERS:
            raise ValueError("more cards or holders than a deal can have")
        self.size = len(cards)
        self.patience = 0.0 if self.size <= FEW_CARDS else 1.0
        for place in range(self.size):
            self.cards[place], self.holders[place] = cards[place], holders[place]
            self.guess[self.holders[place]] |= native.bit(self.cards[place])
        for holder in range(len(allowed)):
            self.allowed[holder] = allowed[holder]

    def require(self, holder: int, cards: int, least: int, most: int) -> None:
        if self.quotas == codes.MOST_QUOTAS:
            raise ValueError("too many quotas")
        self.quota_holders[self.quotas] = holder
        self.quota_cards[self.quotas] = cards
        self.quota_least[self.quotas] = least
        self.quota_most[self.quotas] = most
        self.quotas += 1

    def observe(self, moves: Sequence[int], temperature: float, sharp_temperatures: Sequence[float]) -> None:
        """Take the moves so far as evidence. A loose player has `temperature`, and a sharp one goes by tricks left."""
        if len(moves) > codes.PACK_SIZE or len(sharp_temperatures) > MOST_TRICKS + 1:
            raise ValueError("more moves than a deal can have")
        self.plies = len(moves)
        for ply in range(self.plies):
            self.history[ply] = moves[ply]
        for tricks in range(len(sharp_temperatures)):
            self.sharpness[tricks] = temperature / sharp_temperatures[tricks]
        self.falloff[0], ratio = 1.0, native.exp(-2 / temperature)
        for distance in range(1, FALLOFFS):
            self.falloff[distance] = self.falloff[distance - 1] * ratio

    def settle(self, steps: int) -> None:
        """Find a first deal, then walk away from it, sizing the shuffles so that about a third are accepted."""
        if self.size < 2:
            return
        self._repair()
        for _ in range(4 * self.size):
            self._keep()
            self._shuffle(4)
            if self._broken_quotas():
                self._restore()
        self._weigh((1 << codes.MOST_HOLDERS) - 1, 0.0)
        for holder in range(codes.MOST_HOLDERS):
            self.likelihoods[holder] = self.proposed[holder]
        self.prior = self._prior()
        step_size = 4.0
        for _ in range(steps):
            step_size = min(max(step_size * (1.2 if self.step() else 0.9), 2.0), MOST_SWAPS)
            self.swaps = int(step_size)

    def step(self) -> bool:
        """Propose one shuffle, and say whether it was accepted."""
        if self.size < 2:
            return False
        self._keep()
        self._shuffle(1 + self.rng.below(self.swaps))
        changed = self._concerned()
        prior = self._prior()
        needed = self.rng.fraction() * (self.prior / prior)
        for seat in range(self.opening.seats):
            if changed >> seat & 1:
                needed *= self.likelihoods[seat]
        if self._broken_quotas() or not self._weigh(changed, needed):
            self._restore()
            return False
        for seat in range(self.opening.seats):
            if changed >> seat & 1:
                self.likelihoods[seat] = self.proposed[seat]
        self.prior = prior
        return True

    def deal_into(self, position: Position) -> None:
        """Add the current guess to a position that has only the certain cards."""
        for seat in range(position.seats):
            position.hands[seat] |= self.guess[seat]
        if position.has_monte:
            position.aside |= self.guess[position.seats]
        position.is_stock_sampled = True
        for stacked in range(position.stock_size):
            depth = self.rng.below(stacked + 1)
            position.stock[stacked] = position.stock[depth]
            position.stock[depth] = self.cards[self.size - 1 - stacked]

    def _concerned(self) -> int:
        """Return a bit for each seat whose choices may have been made on cards that the shuffle has moved."""
        seats = 0
        for seat in range(self.opening.seats):
            seats |= (self.guess[seat] != self.kept_guess[seat]) << seat
        if self.opening.discarder != codes.NOBODY:
            seats |= (self.guess[self.opening.seats] != self.kept_guess[self.opening.seats]) << self.opening.discarder
        if self.opening.dummy != codes.NOBODY:
            seats |= (seats >> (self.opening.dummy ^ 2) & 1) << self.opening.dummy
        return seats & ~(1 << self.viewer)

    def _prior(self) -> float:
        product = 1.0
        for place in range(self.size * self.has_priors):
            product *= self.priors[self.holders[place] * codes.PACK_SIZE + self.cards[place]]
        return product

    def _repair(self) -> None:
        faults = self._faults()
        for _ in range(REPAIR_STEPS):
            if faults == 0:
                return
            first = self.rng.below(self.size)
            second = self.rng.below(self.size)
            self._swap(first, second)
            after = self._faults()
            if after <= faults or self.rng.below(200) == 0:
                faults = after
            else:
                self._swap(first, second)
        self.quotas = 0  # The facts contradict each other, which only a request from outside can bring about.

    def _faults(self) -> int:
        faults = self._broken_quotas()
        for holder in range(self.opening.seats + 1):
            faults += tables.count(self.guess[holder] & ~self.allowed[holder])
        return faults

    def _broken_quotas(self) -> int:
        broken = 0
        for quota in range(self.quotas):
            held = tables.count(self.guess[self.quota_holders[quota]] & self.quota_cards[quota])
            if held < self.quota_least[quota] or held > self.quota_most[quota]:
                broken += 1
        return broken

    def _shuffle(self, swaps: int) -> None:
        for _ in range(swaps):
            first = self.rng.below(self.size)
            second = self.rng.below(self.size)
            if not self._may_move(first, second):
                continue
            if self._may_move(second, first):
                self._swap(first, second)
                continue
            # Voids can block every plain swap. Three cards then go round; the reverse is found equally often.
            third = self.rng.below(self.size)
            if self._goes_round(first, second, third):
                self._swap(first, second)
                self._swap(first, third)

    def _goes_round(self, first: int, second: int, third: int) -> bool:
        """Tell whether three cards may each move on one place, though no two of them may change places."""
        if not (self._may_move(second, third) and self._may_move(third, first)):
            return False
        return not (self._may_move(third, second) or self._may_move(first, third))

    def _may_move(self, source: int, target: int) -> bool:
        return self.allowed[self.holders[target]] & native.bit(self.cards[source]) != 0

    def _swap(self, first: int, second: int) -> None:
        card = self.cards[first]
        both = native.bit(card) ^ native.bit(self.cards[second])
        self.cards[first] = self.cards[second]
        self.cards[second] = card
        self.guess[self.holders[first]] ^= both
        self.guess[self.holders[second]] ^= both

    def _keep(self) -> None:
        for place in range(codes.PACK_SIZE):
            self.kept_cards[place] = self.cards[place]
        for holder in range(codes.MOST_HOLDERS):
            self.kept_guess[holder] = self.guess[holder]

    def _restore(self) -> None:
        for place in range(codes.PACK_SIZE):
            self.cards[place] = self.kept_cards[place]
        for holder in range(codes.MOST_HOLDERS):
            self.guess[holder] = self.kept_guess[holder]

    def _weigh(self, seats: int, needed: float) -> bool:
        """Put the likelihood of these seats' moves in `proposed`. Give up once their product falls below `needed`."""
        unread = 0
        product = 1.0
        for seat in range(self.opening.seats):
            self.proposed[seat] = 1.0
            if seats >> seat & 1 and seat != self.viewer:
                slot = self._slot(seat)
                if self._is_remembered(seat, slot):
                    self.proposed[seat] = self.remembered[slot]
                    product *= self.proposed[seat]
                else:
                    unread |= 1 << seat
        if unread == 0 or product < needed:
            return product >= needed
        if not self._replay(unread, needed / product):
            return False
        for seat in range(self.opening.seats):
            if unread >> seat & 1:
                slot = self._slot(seat)
                self.remembered_hands[slot] = self.guess[seat] * 16 + seat + 1
                self.remembered_sights[slot] = self._sight(seat)
                self.remembered[slot] = self.proposed[seat]
                product *= self.proposed[seat]
        return product >= needed

    def _sight(self, seat: int) -> int:
        """Return the guessed cards outside its hand that whoever plays for this seat has seen."""
        if seat == self.opening.discarder:
            return self.guess[self.opening.seats]
        return self.guess[seat ^ 2] if seat == self.opening.dummy else 0

    def _slot(self, seat: int) -> int:
        return native.scramble((self.guess[seat] + 3 * self._sight(seat)) * 8 + seat) & SLOTS - 1

    def _is_remembered(self, seat: int, slot: int) -> bool:
        is_same_hand = self.remembered_hands[slot] == self.guess[seat] * 16 + seat + 1
        return is_same_hand and self.remembered_sights[slot] == self._sight(seat)

    def _replay(self, seats: int, needed: float) -> bool:
        """Read these seats' moves, and say whether that was finished before their product fell below `needed`."""
        self.replay.copy_from(self.opening)
        if self.opening.has_monte:
            self.replay.aside |= self.guess[self.opening.seats]
        for seat in range(self.opening.seats):
            self.replay.hands[seat] = self.opening.hands[seat] | self.guess[seat]
            self.if_sharp[seat] = SHARP_PLAYERS
            self.if_loose[seat] = LOOSE_PLAYERS
            self.if_erratic[seat] = ERRATIC_PLAYERS
        product = 1.0
        for ply in range(self.plies):
            seat = self.replay.turn
            if seats >> seat & 1:
                self._read(self.history[ply])
                likelihood = self.if_sharp[seat] + self.if_loose[seat] + self.if_erratic[seat]
                product *= likelihood / self.proposed[seat]
                self.proposed[seat] = likelihood
                if product < needed * self.patience:
                    return False
            self.replay.play(self.history[ply])
        return True

    def _read(self, move: int) -> None:
        """Multiply in the chance of this move from each kind of player."""
        legal = book.legal_cards(self.replay)
        choices = tables.count(legal)
        if choices == 1:
            return
        card = codes.card_of(move)
        signal = codes.signal_of(move)
        signal_chance = self._signal_likelihood(signal, tables.SUIT[card]) if self.replay.played == 0 else 1.0
        self._ask_policy(card, legal)
        share = SHARP_RANDOM_SHARE
        self.if_sharp[self.replay.turn] *= signal_chance * ((1 - share) * self.sharp_chance + share / choices)
        share = KNOCK_BY_CUSTOM if signal == codes.BUSSO else LOOSE_RANDOM_SHARE
        self.if_loose[self.replay.turn] *= signal_chance * ((1 - share) * self.loose_chance + share / choices)
        self.if_erratic[self.replay.turn] *= signal_chance / choices

    def _signal_likelihood(self, signal: int, suit: int) -> float:
        """Return how well the signal given with a lead, or the silence, fits the hand."""
        if signal == book.signal_for(self.replay, suit) or signal == codes.VOLO:
            return 1.0
        mine = native.holding(self.replay.hands[self.replay.turn], suit)
        if signal == codes.SILENT:
            return MISSED_KNOCK if book.must_knock(self.replay, suit) else MATTER_OF_STYLE
        if signal == codes.STRISCIO:
            return 1.0 if mine < codes.ACE_BIT else FALSE_SIGNAL
        if book.may_knock(self.replay, suit):
            return MATTER_OF_STYLE
        return LOOSE_KNOCK if mine >= codes.ACE_BIT and tables.COUNT[mine] >= 3 else FALSE_SIGNAL

    def _ask_policy(self, card: int, legal: int) -> None:
        """Set the chances that a sharp and a loose player would choose this card."""
        count = self.policy.score_cards(self.replay, legal)
        faithful = book.faithful_cards(self.replay)
        top = self.policy.scores[0]
        for index in range(count):
            top = max(top, self.policy.scores[index])
        sharpness = self.sharpness[self.replay.tricks_left]
        sharp_total = 0.0
        loose_total = 0.0
        # A listed move stands for a run of equal cards, from itself up to the next one listed.
        rest = legal
        for index in range(count - 1, -1, -1):
            run = rest & -native.bit(codes.card_of(self.policy.features.moves[index]))
            rest -= run
            distance = top - self.policy.scores[index] >> 1
            sharp = self.falloff[min(native.truncated(distance * sharpness), FALLOFFS - 1)]
            sharp *= 1.0 if run & faithful else SHARP_OFF_BOOK
            loose = self.falloff[min(distance, FALLOFFS - 1)] * (1.0 if run & faithful else LOOSE_OFF_BOOK)
            sharp_total += sharp
            loose_total += loose
            if run & native.bit(card):
                self.sharp_chance = sharp * _share_of_run(card, run, faithful, SHARP_OFF_BOOK)
                self.loose_chance = loose * _share_of_run(card, run, faithful, LOOSE_OFF_BOOK)
        self.sharp_chance /= sharp_total
        self.loose_chance /= loose_total


def _share_of_run(card: int, run: int, faithful: int, off_book: float) -> float:
    """Return the chance of this card among its equals, of which those that keep to the book are likelier."""
    shares = tables.count(run & faithful) + off_book * tables.count(run & ~faithful)
    return (1.0 if faithful & native.bit(card) else off_book) / shares
