import json
from pathlib import Path, PurePosixPath

import pytest

from tressette_desktop.features.decks.file_names.recognition import recognise
from tressette_desktop.rules.cards import PACK, Card

CASES = json.loads((Path(__file__).parents[1] / "data" / "deck-namings.json").read_text(encoding="utf-8"))
NUMBERS = "1 2 3 4 5 6 7 8 9 10"
LETTERS = "A 2 3 4 5 6 7 F C R"
ITALIAN = "asso due tre quattro cinque sei sette fante cavallo re"
CROATIAN = "as duja trica četvorka petica šestica sedmica fanat konj kralj"
NORWEGIAN = "ess to tre fire fem seks sju knekt rytter konge"
IN_ORDER = sorted(PACK, key=lambda card: (card.suit, card.rank.number))
SUITS = "denari coppe spade bastoni"


def naming(pattern, ranks=NUMBERS, suits=SUITS):
    """File name to card. {n} is a running number."""
    return {
        pattern.format(
            r=ranks.split()[card.rank.number - 1], s=suits.split()[card.suit], n=card.suit * 10 + card.rank.number
        ): card
        for card in PACK
    }


def layouts(*names):
    return recognise(sorted(PurePosixPath(name) for group in names for name in group))


def files(layout):
    return {str(path): card for card, path in layout.faces.items()}


@pytest.mark.parametrize("case", [case for case in CASES if "sheet" not in case], ids=lambda case: case["style"])
def test_namings_found_in_the_wild(case):
    expected = {name: Card.parse(code) for name, code in case["files"].items() if code not in (None, "back")}
    back = next((PurePosixPath(name) for name, code in case["files"].items() if code == "back"), None)
    found = layouts(case["files"])
    assert found[0].back == back
    if case["ambiguous"]:
        assert not any(layout.is_certain for layout in found)
        proposed = files(found[0])
        assert {name: card.rank for name, card in proposed.items()} == {n: card.rank for n, card in expected.items()}
        assert len({(proposed[name].suit, card.suit) for name, card in expected.items()}) == 4
    else:
        assert [(files(layout), layout.is_certain) for layout in found] == [(expected, True)]


@pytest.mark.parametrize(
    "names",
    [
        naming("{r}{s}.png", LETTERS, "d c s b"),
        naming("{s}{r}.PNG", LETTERS, "D C S B"),
        naming("{r}{s}.png", "A 2 3 4 5 6 7 S C R", "o c e b"),
        naming("{s}{r}.png", "a 2 3 4 5 6 7 s c r", "o c e b"),
        naming("{r}di{s}.jpg", ITALIAN),
        naming("{s}{r}", ITALIAN.upper(), SUITS.upper()),
        naming("{r}of{s}.png", "ace 2 3 4 5 6 7 jack horse king", "gold cups swords clubs"),
        naming("{r} de {s}.jpeg", "as dos tres cuatro cinco seis siete sota caballo rey", "oros copas espadas bastos"),
        naming("{s}-{r}.png", "01 02 03 04 05 06 07 10 11 12", "oros copas espadas bastos"),
        naming("{s}.{r}.png", "1 2 3 4 5 6 7 11 12 13", "dinari kope špade baštoni"),
        naming("{r} 'e {s}.png", "assu dui tri 4 5 6 7 donna cavaddu re", "ori cuppi spati mazze"),
        naming("{r}_{s}.png", "1 2 3 4 5 6 7 fante donna re", "denari cope spade bastoni"),
        naming("{r}_{s}.png", "A 2 3 4 5 6 7 J Q K"),
        naming("Mazzo 2/{s}/{r}.png"),
        naming("{s}/{s}_{r}.png", ITALIAN),
        naming("{r}/{s}.png", ITALIAN),
        naming("{s}/{r}.png", LETTERS, "d c s b"),
        naming("card_{n:02}_{r}{s}@2x.png", suits="d c s b"),
        naming("Re delle carte/retro_v2_{s}{r}_300x500.png"),
        naming("{r} {s}.png", CROATIAN, "dinara kupa špada baštona"),
        naming("{s}/{r}.png", CROATIAN, "Dinari Kupe Špade Baštoni"),
        naming("{r} i {s}.png", NORWEGIAN, "mynter begre sverd staver"),
        naming("{s}{r}.png", NORWEGIAN, "mynt beger sverd stav"),
        naming("200px-{n}_{r}_di_{s}.svg.png", ITALIAN),
    ],
    ids=lambda names: list(names)[15],
)
def test_other_namings(names):
    assert [(files(layout), layout.is_certain) for layout in layouts(names, ["logo.png"])] == [(names, True)]


@pytest.mark.parametrize(
    "names",
    [
        naming("{s}{r}.png", "0 1 2 3 4 5 6 7 8 9"),
        naming("{s}_{n}.png"),
        naming("{r}{s}.png", "A 2 3 4 5 6 7 J Q K", "D H S C"),
        naming("{r}_of_{s}.png", "ace 2 3 4 5 6 7 jack queen king", "diamonds hearts spades clubs"),
        naming("{s}_{r}.png", suits="1 2 3 4"),
        naming("{s}{r:0>2}.png", suits="1 2 3 4"),
        naming("{s}{r}.png", suits="1 2 3 4"),
        naming("{s}/{r}.png", ITALIAN, "eichel herz laub schellen"),
        naming("{s}{r}.png", suits="denari coppe spade zzz"),
        naming("IMG_20{n:02}.jpg"),
    ],
    ids=lambda names: list(names)[15],
)
def test_unclear_namings_are_proposed_but_not_trusted(names):
    layout = layouts(names)[0]
    proposed = files(layout)
    assert not layout.is_certain
    assert {name: card.rank for name, card in proposed.items()} == {name: card.rank for name, card in names.items()}
    assert len({(proposed[name].suit, card.suit) for name, card in names.items()}) == 4


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (naming("deck_a/{r}{s}.png", suits="d c s b"), naming("deck_b/{r}{s}.png", suits="d c s b")),
        (naming("napoli_{r}_{s}.png"), naming("trieste_{r}_{s}.png", "1 2 3 4 5 6 7 11 12 13")),
        (naming("set1_{s}{r}.png"), naming("set2_{s}{r}.png")),
        (naming("{s}{r}.jpg"), naming("{s}{r}.png")),
        (naming("{r}{s}.png", suits="d c s b"), naming("{r}_di_{s}.png", ITALIAN)),
        (naming("{r}_{s}.png"), naming("{n}.png")),
        (naming("x/{n}.png"), naming("y/{n}.png")),
    ],
)
def test_two_decks_are_not_mixed(first, second):
    found = [files(layout) for layout in layouts(first, second)]
    assert first in found
    assert second in found


@pytest.mark.parametrize(
    "names",
    [
        naming("{s}/{r}{s}.png", "As 2 3 4 5 6 7 Fanat Konj Kralj", "Dinari Kupe Spadi Bati"),
        naming("{r}di{s}.png", "asso 2 3 4 5 6 7 fante cavallo re", "denari coppe spade aste"),
        naming("{r}_{s}.png", suits="denari tazze spade bastoni"),
        naming("{s} vecchie {r}.png", ITALIAN, "zecchini coppe spade bastoni"),
        naming("{s}{r}.png", suits="d c s x"),
        naming("{r}_{s}.png", suits="gettoni tazze spade bastoni"),
        naming("{s}_{r}.png", "aa bb cc dd ee ff gg hh ii jj", "denari coppe spade aste"),
    ],
    ids=lambda names: list(names)[35],
)
def test_known_suits_stay_put_beside_an_unknown_word(names):
    layout = layouts(names)[0]
    assert (files(layout), layout.is_certain) == (names, False)


def test_a_missing_suit_is_not_made_of_strays():
    names = {name: card for name, card in naming("{r}_{s}.png").items() if "bastoni" not in name}
    assert files(layouts(names, ["avatar_1.png", "avatar_2.png", "logo.png"])[0]) == names


@pytest.mark.parametrize(
    ("firsts", "pattern", "start"),
    [
        (["Scan.jpg"], "Scan {}.jpg", 1),
        (["Scan.jpeg"], "Scan {}.jpeg", 2),
        (["Immagine.jpg"], "Immagine ({}).jpg", 2),
        (["image.png"], "image({}).png", 1),
        (["IMG.jpg"], "IMG_{:04}.jpg", 1),
        (["Skann 2024-05-01.jpg"], "Skann 2024-05-01-{}.jpg", 1),
        (["Scan_20240501.png"], "Scan_20240501 ({}).png", 2),
        (["Carta.png", "Carta copia.png"], "Carta copia {}.png", 2),
        (["Card.png", "Card - Copy.png"], "Card - Copy ({}).png", 2),
    ],
)
def test_a_series_starts_with_the_file_that_has_no_number(firsts, pattern, start):
    names = [*firsts, *(pattern.format(start + step) for step in range(40 - len(firsts)))]
    assert files(layouts(names)[0]) == {name: card for card, name in zip(IN_ORDER, names, strict=True)}


@pytest.mark.parametrize("name", ["poleđina.png", "bakside.png"])
def test_croatian_and_norwegian_backs(name):
    assert layouts(naming("{r}_{s}.png"), [name])[0].back == PurePosixPath(name)


def test_each_deck_gets_its_own_back():
    found = layouts(naming("a/{r}_{s}.png"), naming("b/{r}_{s}.png"), ["a/dorso.png"])
    assert [layout.back for layout in found] == [PurePosixPath("a/dorso.png"), None]


@pytest.mark.parametrize(
    ("names", "extras", "lost"),
    [
        (naming("{s}{r}.png", "1 2 3 4 5 6 7 11 12 13"), naming("{s}{r}.png"), "spade13.png"),
        (naming("{r:0>2}_{s}.png"), ["01_cope.png"], "01_coppe.png"),
        (naming("{n}.png"), [], "17.png"),
        (naming("{n}.png"), [], "1.png"),
    ],
)
def test_no_other_file_stands_in_for_a_missing_card(names, extras, lost):
    layout = layouts({*names, *extras} - {lost})[0]
    assert set(PACK) - set(layout.faces) == {names[lost]}


def test_two_equally_good_files_for_a_card_ask():
    assert not layouts(naming("{r}_{s}.png"), ["asso_denari.png"])[0].is_certain


def test_a_copy_loses_to_the_original():
    names = naming("{r}_{s}.png")
    (layout,) = layouts(names, ["3_coppe (1).png", "3_coppe copy.png"])
    assert (files(layout), layout.is_certain) == (names, True)


def test_a_run_is_also_offered_rank_by_rank_and_with_its_back_last():
    names = {f"{(card.rank.number - 1) * 4 + card.suit + 1}.png": card for card in PACK}
    assert (names, PurePosixPath("41.png")) in [(files(each), each.back) for each in layouts(names, ["41.png"])]


def test_holiday_photographs_are_no_deck():
    assert layouts(["beach.jpg", "red.png", "IMG_1.jpg", "IMG_2.jpg"]) == []
