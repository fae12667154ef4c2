"""The table of techniques: a clear position for each main idea, and what holds of all its words."""

import ast
from pathlib import Path

import pytest

import tressette_desktop.coach.techniques as techniques
from tests.bots.bot_tables import view_of
from tests.bots.test_coach import CLASSIC, RUN, SWEEP, TRAVERSONE, voice_of
from tests.long_cases import long_except
from tressette_desktop.base.wording import Phrase
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.techniques import says, table
from tressette_desktop.coach.techniques.keys import Technique, technique_title
from tressette_desktop.coach.techniques.teaching import Argument, Teaching
from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card, Suit, parse_cards
from tressette_desktop.storage.preferences import LANGUAGES
from tressette_desktop.ui.kit.language import install_language
from tressette_desktop.ui.stage.coach.explanation import headline, teaching_text, verdict_text

DEAD_COINS = "3d 4d 5d 6d / 2d 7d 4s 5s / "
THIN_COINS = "7b Fb 4b 6b / 4d 6d Cd Rd / 3c Ac Cc Fc / 5b Cb 2b 3d / 4c 6c Ad Rc"
LAST_EXIT = "7b Cb 4b 5b / 6b Ab 2b Rb / 4d Cd Fd 7d / 6d 5d Ad Rd / Fb 3b As Ac / Fs 4s 6s 7s"


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "card", "technique", "words"),
    [
        (CLASSIC, "6b Fb Ab 4c 7c 5s Fs 4d 6d Cd", "4b 5b 3b", "Ab", "give-nothing", "the ace would hand over a whole"),
        (CLASSIC, "6d 2d 4c 7c 5s Fs 6b Cb Rb 4b", "4d 5d Ad", "6d", "take-trick", "The ace is on the table"),
        (CLASSIC, "6d Rd Ad 4c 7c 5s Fs 6b Cb Rb", "4d 5d Fd", "6d", "bring-ace-home", "You play last, so the ace"),
        (CLASSIC, "Ab Cb 7b 4b 4c 7c 5s Fs 4d 6d", "5b", "Ab", "exposed-ace", "are still out"),
        (CLASSIC, "Ad 4d 4c 7c 5s Fs 6b Cb Rb 4b", "3d 5d", "4d", "load-ace", "partner’s, so load it with the ace"),
        (CLASSIC, "7d 4c 5c 6c 7c Fs 5s 6s 4b", "4d:busso 5d Rd 6d", "5s", "return-suit", "Partner asked for coins"),
        (CLASSIC, "Ad Rd Cd Fd 4c 5c 4b 5b", DEAD_COINS, "4c", "cash-masters", "all good. Run them"),
        (CLASSIC, "4b 3b", RUN, "3b", "last-trick", "Lose the 4 of batons now, and keep the 3 for the last trick"),
        (CLASSIC, "2d Fd 7d 3c 6c 5c 5s 7b 6b 5b", "2c:busso 6d Cc", "3c", "keep-catcher", "Keep the 3"),
        (CLASSIC, "Fd 6d 5d 2s As Rs Cs 7s 3b 5b", "4s:busso", "7s", "take-trick", "forces out a higher card"),
        (TRAVERSONE, "3d 2d 7d 3c 3s Ab Rb 5b 4b", "Cb Fb 7b 3b / 6b Rs", "5b", "shed-danger", "have to beat it"),
        (TRAVERSONE, "2d Fd 7d Cs Rb", THIN_COINS, "7d", "lead-low", "can throw the ace of batons on it"),
        (TRAVERSONE, "3d 2d 3c Rs", LAST_EXIT, "Rs", "keep-exit", "likely to win a trick anyway"),
        (TRAVERSONE, "Ab 4b Ac 3c 4c 5c 5s 6s 2s 7s", "Rd", "4c", "shed-danger", "to be rid of the ace of batons"),
        (TRAVERSONE, "4b 3b 4c 7c 5s 6s Fs 4d 6d Cd", "5b", "3b", "shed-high-baton", "can be dropped under the 3"),
        (TRAVERSONE, "7b 2b 4c 7c 5s 6s Fs 4d 6d Cd", "Cb Rb Fb", "7b", "shed-high-baton", "You play last"),
        (TRAVERSONE, "Rc 4c 2d 3d Ad 3s 2s Rs 2b Cb", "Ac 5c 6c", "4c", "duck-high", "highest card that still loses"),
        (TRAVERSONE, "3c 4c 2d 7d 6d 2s Fs 7s 7b 6b", "Fc 5c 6c", "4c", "spend-high-early", "the trick is cheap"),
        (TRAVERSONE, "4c Rc Fb Fd", SWEEP + "Cc 5c 6c", "4c", "stop-sola", "Go up with the king"),
    ],
)
def test_a_clear_fault_is_explained_by_its_technique(rules, hand, plays, card, technique, words):
    view = view_of(rules, hand, plays)
    verdict = verdict_on(view, Card.parse(card))
    assert (verdict.is_fault, verdict.technique) == (True, technique)
    assert words in headline(verdict, voice_of(view))


# Each reason is named, and stands with the hand, the plays, the fault and the words that give it.
REASONS = {
    "an unblock under partner's 3": (
        "classic",
        "Cd 2d 4c 7c Fc",
        "3b:busso 4b 6b 7b / 2b Cb Ad 5s / 5b Ab 6s Cc / 7s Rs 2s Fs / Cs:volo As 4s 3s / 4d:striscio 3d 6c",
        "Cd",
        "Unblock! Throw the 2 under the 3",
    ),
    "an ace that can wait": (
        "traversone",
        "Rd Fs Ab 2b",
        "4b Rb Fb Cb / 2s 3s As Rs / 3c 6c 2c Rc / 6s 4s 5s 3b / 6b 5b 2d 7b / 7d Fd 4d 6d / Ac",
        "Ab",
        "Nobody else can lead batons, so the ace can wait",
    ),
    "an ace that is lost anyway": (
        "classic",
        "Fd 2d Ac 3c",
        "7b:busso 6b Rb Cb / 4d:busso 5d Ad 3d / 3s 7s 4s Fs / As 4b 6d Cs / 2s 7d Ab Rs / 5s 5b Cd 4c / 6s",
        "Fd",
        "would probably be lost anyway",
    ),
    "a winner that cannot be cashed": (
        "classic",
        "2d 3s Rb 2b",
        "4s:striscio Rs 6s 2s / 6d:busso 5d 3d 7s / Cd:striscio 5c Ad Fd / "
        "4b 5b 7b Ab / Fc:busso 6c Ac 4c / Rc:volo Cc 2c 7c / 3c",
        "Rb",
        "you may never get to cash it",
    ),
    "partner's card is not safe": (
        "classic",
        "2d 4c 5c 6c Cc Ac Rb 3b",
        "2s:busso 4s Fs 4b / 6b:striscio 2b 5b Ab / 2c Fc",
        "Ac",
        "Partner’s card can still be beaten",
    ),
    "the only exit": (
        "traversone",
        "Rd Ad 3d 5c Ac Rb",
        "6s Rs 3s Cs / Cd 5d Fd 6d / 7d 4d 2d 2b / 4b 7b 3b Ab / 6c",
        "5c",
        "Keep the 5 to get off lead",
    ),
    "a bare card draws the ace": (
        "traversone",
        "6s 6b 2b",
        "Rs Cs 7s Fs / 7d Rd 2d 3d / 4c Cc Fc 5c / Ac Rc 5d 7c / 6c 2c 2s 3c / 4b Fb 3b 7b / Fd Cb As 4d / Cd Rb",
        "2b",
        "the ace of batons may fall on it",
    ),
    "a late first round": (
        "traversone",
        "Cd 6c 2c 5b",
        "Cb Fb 7b 3b / 3d Ad 2d Rd / 4b Ac 6b 2b / 4d 2s 5d 6d / 6s As Fs Rs / 4s 3s Cs 7s / Fc Rc",
        "6c",
        "throw the ace of batons on it",
    ),
    "no block while a smaller card reaches partner": (
        "classic",
        "3d Fd 7d 3c 2c Cc 5c Rs 6s 5b",
        "4c 7c",
        "Cc",
        "Third hand plays high",
    ),
    "a 2 guards the ace": (
        "classic",
        "Ac 2c 3s",
        "7b:busso Rb 3b 5b / 4c:busso 7c Cc Rc / 4d:busso 5d 3d 6d / Rd 6s Fd Cd / 4s Cs Fs As / 5c 5s 4b Fc / "
        "2d 7s Ad Fb / 7d",
        "2c",
        "without it your ace is bare",
    ),
    "a master needs no saving": (
        "classic",
        "6c 7c 2s Ab 2b",
        "5b:striscio 4b 3b Rb / 4s 5s 7s Cs / 4d:busso 6d 3d Ad / Rd:volo Fs 5d Fd / 4c:striscio Fc Rc 5c / 2d Cd",
        "Ab",
        "No opponent can beat the ace of batons, so it needs no saving",
    ),
    "overtaking": (
        "classic",
        "Cc 2c As",
        "2d:busso 3d 4d Cb / 3c 5c 4c Fc / Rb:busso 5b 7b 6b / 4s:striscio 5s 2s Cs / 3s 7d Fs 7s / "
        "4b:volo 3b 2b Fb / Ad 5d 6d 6s / Ac:volo Rc",
        "Cc",
        "Overtake partner with the 2",
    ),
    "the last of its suit": (
        "classic",
        "Rd Cb",
        "Rs 6s Fs 5s / 6c:busso Fc Cc 2c / 3d:busso 6d Cd 7d / 4d Fb 5c Ad / 2s 7s 4s 7b / 3s 4b As Rc / "
        "Cs 5d 5b 4c / Fd 2d 7c Rb",
        "Cb",
        "Nobody else has coins",
    ),
    "partner's knock": (
        "classic",
        "Rd Cc Ac 4s 6s Cs 6b",
        "Rb 5b Fb 3b / 2d:busso Fd 3d 4d / Cd:striscio 7d 5d 4b",
        "4s",
        "Partner knocked in coins",
    ),
    "a lower card that is not under": (
        "traversone",
        "Fd 2d 3d 5c Cc Rc 2c 7b 2b",
        "4c 6c Ac Fc / 4d",
        "2d",
        "the knave, which a later player can still beat",
    ),
    "lower masters are no cover": (
        "traversone",
        "Fd 2d 3d 5c Rs As 2s 3s",
        "6s 5s 4s Cs / Fb Rb 7b 6b / Cb 2b",
        "As",
        "cures little",
    ),
    "a bare card before a covered one": (
        "traversone",
        "6d 2d 2s 5b 7b 2b",
        "Rb Fb 6b Cb / Cd 7d 5d Fd / Fc 6c 5c 3d / Fs 7s As 6s / 4c",
        "2b",
        "The 2 of batons has the 5 as cover",
    ),
    "a trick with an ace is not cheap": (
        "traversone",
        "3d Rc 2c 3c 7s 3s",
        "Cc 6c Fc 4c / 7b 5b Rb 2b / 5d 2d Rd 6d / Fb 3b Cb Ac / 2s As",
        "7s",
        "Better this ace than the ace of batons later",
    ),
    "the bare ace of batons": (
        "traversone",
        "2d 6c Rb 3b",
        "Cd 6d Fd 3d / Cb Fb 7b 2b / Cs 7s Fs 6s / 5s 4s 2s As / Rs 3s 3c 6b / 5b 2c Ac 4b",
        "6c",
        "The ace is the only baton still out",
    ),
    "holding the ace of batons": (
        "traversone",
        "6s Fs 3s Ab 2b",
        "3c Ac Fc 2c / 4c Ad 6c 5c / Cb As 7b Fb / 5b Rs 4b Rb / 4s Rc 5s 2s",
        "2b",
        "Keep off batons",
    ),
}


@pytest.mark.parametrize(
    "reason", long_except(REASONS, "an unblock under partner's 3", "overtaking", "lower masters are no cover")
)
def test_a_headline_names_the_fact_that_decides(reason):
    game, hand, plays, card, words = REASONS[reason]
    view = view_of(CLASSIC if game == "classic" else TRAVERSONE, hand, plays)
    verdict = verdict_on(view, Card.parse(card))
    assert verdict.is_fault and words in headline(verdict, voice_of(view))


@pytest.mark.parametrize(
    ("hand", "move", "due", "technique", "words"),
    [
        ("2d Ad Cd 7d 6d 5c 7c Rc Rb 3b", "2d", "busso", "knock", "Knock! Your coins are long and headed by the 2"),
        ("2d Ad Cd 7d 6d 5c 7c Rc Rb 3b", "2d:striscio", "busso", "false-signal", "Knock instead!"),
        ("Rd Fd Cd 7d 6d 5c 7c Rc Rb 4b", "6d:busso", "striscio", "false-signal", "Do not knock without an honour"),
        ("2d Ad Cd 7d 6d 5c 7c Rc Fc 4b", "4b:busso", "volo", "false-signal", "Do not knock without an honour"),
        ("Ad Cd 7d 5c 7c Rc Fc 4b 5b 6b", "7d:busso", None, "false-signal", "too short for a knock"),
        ("Ad Cd 7d 5c 7c Rc Fc 4b 5b 6b", "7d:striscio", None, "false-signal", "Say nothing here"),
    ],
)
def test_a_word_or_a_silence_against_the_book_is_a_fault(hand, move, due, technique, words):
    view = view_of(CLASSIC, hand)
    verdict = verdict_on(view, Move.parse(move))
    assert (verdict.signal.due, verdict.signal.teaching.technique) == (due, technique)
    assert verdict.is_fault and words in verdict_text(verdict, voice_of(view))
    assert verdict.cost == verdict_on(view, Move.parse(move).card).cost


@pytest.mark.parametrize("move", ["7d:busso", "7d", "5c:striscio", "5c", "4b:volo", "4b"])
def test_what_the_book_allows_is_not_faulted(move):
    assert verdict_on(view_of(CLASSIC, "2d Cd 7d 5c 7c Rc Fc 4b 5s 6s"), Move.parse(move)).signal is None


def test_a_card_that_neither_simple_level_finds_is_praised_and_an_easy_one_is_not():
    hard = view_of(TRAVERSONE, "3c 4c 2d 7d 6d 2s Fs 7s 7b 6b", "Fc 5c 6c")
    easy = view_of(CLASSIC, "6d 2d 4c 7c 5s Fs 6b Cb Rb 4b", "4d 5d Ad")
    verdicts = [verdict_on(view, None) for view in (hard, easy)]
    assert [(each.grade, each.is_hard, each.shows_technique) for each in verdicts] == [
        (Grade.BEST, True, True),
        (Grade.BEST, False, True),
    ]
    assert verdict_text(verdicts[0], voice_of(hard)).startswith("Well found! ")


def test_every_technique_has_a_title_of_its_own_and_a_condition():
    rows = (*table.FOR_THE_MATCH, *table.FOR_A_SOLA, *table.TAKING_POINTS, *table.SHUNNING_POINTS)
    listed = {technique for technique, _ in (*rows, *says.BEFORE_PLAY.values())}
    assert set(Technique) - listed == {Technique.KNOCK, Technique.FALSE_SIGNAL}
    assert len(set(map(technique_title, Technique))) == len(Technique)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_fits_thirty_words_with_the_longest_names(qapp, language):
    trees = (ast.parse(path.read_bytes()) for path in Path(techniques.__file__).parent.glob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    phrases = [Phrase(call.args[0].value) for call in calls if getattr(call.func, "id", "") == "phrase"]
    voice, (best, other, card) = voice_of(view_of(CLASSIC, "Ad Cd 7d 5c 7c Rc Fc 4b 5b 6b")), parse_cards("Cd Rc Fs")
    teachings = [Teaching(Technique.DUCK, Argument(0, each, card=card, suit=Suit.BATONS)) for each in phrases]
    install_language(language)
    try:
        texts = [teaching_text(each, voice, best, other) for each in teachings]
    finally:
        install_language("en")
    assert len(texts) > len(Technique)
    assert [text for text in texts if len(text.split()) > 30] == []
