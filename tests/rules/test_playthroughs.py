"""Whole matches, written out to be read. After a deliberate change: `python -m tests.rules.test_playthroughs`."""

from pathlib import Path

import pytest

from tests.random_play import TOP_CARDS, prepared_match
from tressette_desktop.bots.engine.sightings import place_name
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.events import Teamed, Transfer, TrickWon
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.zones import STOCK

FOLDER = Path(__file__).parents[1] / "data/playthroughs"


def fresh(variant, **house_rules):
    return lambda: Match(MatchRecord(rules_of(variant, **house_rules)))


def prepared(hand, start, variant, **house_rules):
    return lambda: prepared_match(rules_of(variant, **house_rules), hand, start=start)


MATCHES = {
    "classic": fresh("classic", target=11),
    "classic-going-out": fresh("classic", target=11, opening="four-of-coins", going_out=True, signals=False),
    "classic-cappotto": prepared(TOP_CARDS, (0, 20), "classic", target=51, cappotto_wins=True),
    "two-player": fresh("two-player", target=11, going_out=True),
    "traversone": fresh("traversone", target=21),
    "traversone-sola": prepared(TOP_CARDS, (30, 29, 5, 12), "traversone", target=31),
    "traversone-elimination": fresh("traversone", players=3, target=11, ending="elimination", last_trick="remainder"),
    "treseta": prepared("3d 2d Ad 3c 3s 4c 5s 6b 7b Rb", (), "treseta", deals=1, accusi_need_point=True),
    "classic-redeal": prepared("4d 5d 6d 7d 4c 5c 6c 4s 5s Rb", (), "classic", deals=1, redeal=True, signals=False),
    "traversone-pairs": fresh("traversone-pairs", deals=2),
    "terziglio": fresh("terziglio", deals=3),
    "a-chiamare": fresh("a-chiamare", deals=1),
    "col-morto": fresh("col-morto", deals=1),
    "spizzichino": fresh("spizzichino", deals=1),
}


def codes(cards):
    return " ".join(card.code for card in cards)


def offer_text(actions):
    """Each card with the initials of what may be said with it."""
    said = {}
    for code in actions:
        head, _, tail = code.partition(":")
        said.setdefault(head if len(head) == 2 else code, []).append(tail[:1] if len(head) == 2 else "")
    return " ".join(f"{head}({''.join(tails)})" if any(tails) else head for head, tails in said.items())


def event_lines(events):
    for event in events:
        if isinstance(event, TrickWon):
            yield f"    trick to {event.seat}"
        elif isinstance(event, Accuso):
            yield f"    {event.seat} announces {codes(event.cards)}"
        elif isinstance(event, Teamed):
            yield f"    teams {event.teams}" + (f", known to {event.witness}" if event.witness is not None else "")
        elif isinstance(event, Transfer) and event.source != STOCK:
            yield f"    {event.card.code} from {place_name(event.source)} to {place_name(event.target)}"
        elif isinstance(event, Transfer):
            yield f"    {event.seat} draws {event.card.code}"


def deal_lines(match):
    deal = match.deal
    yield f"\ndeal {len(match.deals)}, dealer {deal.dealt.dealer}"
    yield from (f"  {seat} is dealt {codes(hand)}" for seat, hand in enumerate(deal.dealt.hands) if hand)
    count = 0
    while not match.is_between_deals:
        seat, legal = deal.decider, deal.legal_actions()
        chosen = legal[derive_seed(len(match.deals), count) % len(legal)]
        yield f"  {seat}: {chosen.code:<13} of {offer_text(action.code for action in legal)}"
        yield from event_lines(deal.apply(chosen))
        count += 1
    score = match.scores[-1]
    yield f"  points {list(score.points)}, totals {list(score.totals)}, winners {list(score.winners)}"


def playthrough(name):
    match = MATCHES[name]()
    lines = [", ".join(f"{key} {value}" for key, value in match.rules.to_json().items()), f"start {list(match.start)}"]
    while not match.winners:
        if match.is_between_deals:
            match.deal_next(3)
        lines += deal_lines(match)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", MATCHES)
def test_a_match_goes_as_written(name):
    assert playthrough(name).splitlines() == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for each in MATCHES:
        (FOLDER / f"{each}.txt").write_text(playthrough(each), encoding="utf-8")
