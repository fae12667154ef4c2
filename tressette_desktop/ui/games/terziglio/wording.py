"""Word Terziglio, its bids and its exchange."""

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.events import DealEvent, Laid, Said, Transfer
from tressette_desktop.rules.games.terziglio import (
    BIDS,
    CALL,
    DISCARD,
    FACTORS,
    GIVE,
    MONTE,
    PASS,
    POINTS_NEEDED,
    Bid,
    Terziglio,
    contract_in,
    is_auction_over,
)
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import HAND, Faces, Zone
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import capitalised, card_name, listed, signed, the_card
from tressette_desktop.ui.texts.players import Names


def bid_name(bid: Bid) -> str:
    return {Bid.CHIAMO: tr("Chiamo"), Bid.SOLO: tr("Solo"), Bid.SOLISSIMO: tr("Solissimo")}[bid]


def _bid_meaning(bid: Bid) -> str:
    return {
        Bid.CHIAMO: tr("Call a card and take the monte"),
        Bid.SOLO: tr("Take the monte, but call no card"),
        Bid.SOLISSIMO: tr("Play the hand as it was dealt, and lead"),
    }[bid]


def _stake(bid: Bid) -> str:
    return trn("{n} from each", "{n} from each", int(bid))


class TerziglioWording(GameWording):
    def listings(self) -> dict[str, Listing]:
        return {
            Terziglio.name: Listing(
                tr("Terziglio"),
                tr("For three: bid to play alone against two."),
                "3b 2b",
                about=tr(
                    "Also known as Calabresella. Three players bid for the right to play alone against the "
                    "other two, with or without the four cards of the monte. Six points of the eleven win the "
                    "deal."
                ),
            )
        }

    def rule_meanings(self) -> dict[str, str]:
        return super().rule_meanings() | {
            "deals": tr(
                "The highest total wins. If the leaders are level, another deal is played. A deal that is thrown in "
                "does not count."
            )
        }

    def say_words(self, say: Say, rules: Rules) -> SayWords:
        if say == PASS:
            word = tr("Pass", "a bid")
            return SayWords(word, tr("Make no bid"), aloud=word, stake=tr("no bid"), deal_part=tr("Auction"))
        if bid := BIDS.get(say):
            name = bid_name(bid)
            return SayWords(name, _bid_meaning(bid), aloud=f"{name}!", stake=_stake(bid), deal_part=tr("Auction"))
        if not say.about:
            return SayWords(say.word)
        card, deal_part = Card.parse(say.about), tr("Exchange")
        if say.word == CALL:
            aloud = f"{capitalised(card_name(card))}!"
            return SayWords(tr("Call {card}", card=the_card(card)), aloud=aloud, card=card, deal_part=deal_part)
        verb = tr("Give {card}", card=the_card(card)) if say.word == GIVE else tr("Discard {card}", card=the_card(card))
        return SayWords(verb, deal_part=deal_part)

    def said_text(self, said: Said, names: Names) -> str:
        say, name, is_human = said.say, names.seat(said.seat), said.seat == HUMAN
        if say == PASS:
            return tr("You pass.") if is_human else tr("{name} passes.", name=name)
        if bid := BIDS.get(say):
            if is_human:
                return trn(
                    "You bid “{bid}”, for {n} point from each.",
                    "You bid “{bid}”, for {n} points from each.",
                    int(bid),
                    bid=bid_name(bid),
                )
            return trn(
                "{name} bids “{bid}”, for {n} point from each.",
                "{name} bids “{bid}”, for {n} points from each.",
                int(bid),
                name=name,
                bid=bid_name(bid),
            )
        if say.word == CALL:
            card = the_card(Card.parse(say.about))
            return tr("You call {card}.", card=card) if is_human else tr("{name} calls {card}.", name=name, card=card)
        if say.word == DISCARD and is_human:
            return tr("You discard {card}.", card=the_card(Card.parse(say.about)))
        return tr("{name} discards a card.", name=name) if say.word == DISCARD else ""

    def event_text(self, event: DealEvent, names: Names) -> str | None:
        match event:
            case Laid(zone, cards, Faces.UP) if zone == MONTE:
                return tr("The monte holds {cards}.", cards=listed([the_card(card) for card in cards if card]))
            case Transfer(_, card, source, target) if card and source.name == target.name == HAND:
                assert source.owner is not None and target.owner is not None
                words = {"card": the_card(card), "giver": names.seat(source.owner), "taker": names.seat(target.owner)}
                if source.owner == HUMAN:
                    return tr("You hand {card} to {taker}.", **words)
                if target.owner == HUMAN:
                    return tr("{giver} hands you {card}.", **words)
                return tr("{giver} hands {card} to {taker}.", **words)
            case Transfer():
                return ""
        return None

    def prompt_for(self, view: SeatView, names: Names) -> str:
        word = view.says[0].word
        if word == CALL:
            return tr("Call a card: whoever holds it must hand it over")
        if word == GIVE:
            return tr("Choose a card to give {name} in return", name=names.seat(view.passages[0].source.owner or 0))
        if word == DISCARD:
            return tr("Choose four cards for the monte. It goes with the last trick")
        meanings = (f"{bid_name(BIDS[say])}: {_bid_meaning(BIDS[say])}" for say in view.says if say in BIDS)
        return "\n".join([tr("Bid if you can take 6 of the 11 points alone."), *meanings])

    def seat_marks(self, snapshot: Snapshot, seat: int) -> list[str]:
        own, contract = (
            next((said.say for said in snapshot.said if said.seat == seat), None),
            contract_in(snapshot.said),
        )
        if own is None or (contract and is_auction_over(snapshot.said) and contract.declarer != seat):
            return []
        return [f"{bid_name(BIDS[own])} ×{int(BIDS[own])}" if own in BIDS else tr("Pass", "a bid")]

    def goal(self, snapshot: Snapshot, seat: int) -> int:
        contract = contract_in(snapshot.said) if is_auction_over(snapshot.said) else None
        return POINTS_NEEDED if contract and contract.declarer == seat else 0

    def pile_name(self, zone: Zone) -> str:
        return tr("Monte")

    def goal_text(self, rules: Rules) -> str:
        return tr(
            "The highest bidder plays alone, and needs 6 of the 11 points to win the stake from the other two. The "
            "highest total after the last deal wins."
        )

    def reminder(self, snapshot: Snapshot, names: Names) -> str:
        if (contract := contract_in(snapshot.said)) and is_auction_over(snapshot.said):
            return f"{bid_name(contract.bid)}\n{_stake(contract.bid)}"
        return ""

    def stake_rows(self, score: DealScore) -> list[tuple[str, list[str]]]:
        contract = contract_in(score.said)
        assert contract
        factor = FACTORS[score.achieved.feat] if score.achieved else 1
        title = f"{bid_name(contract.bid)}, {_stake(contract.bid)}"
        rows = [(title, [signed(points // factor) for points in score.points])]
        if score.achieved:
            times = tr("Doubled for the cappotto") if factor == 2 else tr("Tripled for the stramazzo")
            rows.append((times, [f"×{factor}"] * len(score.points)))
        return rows

    def deal_note(self, score: DealScore, names: Names) -> str:
        if not (contract := contract_in(score.said)):
            return ""
        words = {"bid": bid_name(contract.bid), "name": names.seat(contract.declarer)}
        is_made = score.points[contract.declarer] > 0
        if contract.declarer == HUMAN:
            return tr("You made your “{bid}”.", **words) if is_made else tr("You lost your “{bid}”.", **words)
        return tr("{name} made a “{bid}”.", **words) if is_made else tr("{name} lost a “{bid}”.", **words)

    def score_remarks(self, score: DealScore, names: Names) -> list[str]:
        if score.is_thrown_in:
            return [tr("Everybody passed. The next player deals.")]
        monte = listed([the_card(card) for card in score.bonus_cards])
        return [f"{self.deal_note(score, names)} {tr('The monte held {cards}.', cards=monte)}"]
