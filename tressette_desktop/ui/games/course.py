"""The course's outline names the lessons in order and says what each teaches. It loads none of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.col_morto import ColMorto
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.games.terziglio import Terziglio
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer

FIRST_LESSON = "cards"


@dataclass(frozen=True, slots=True)
class Topic:
    """A topic is one lesson's entry in the outline."""

    key: str
    """The preferences store this key, so it must not change."""
    title: str
    summary: str
    teaches: str = ""
    """These are the keys of the coach's techniques that the lesson teaches, separated by spaces."""
    leads_to: str = ""
    """The lesson ends by offering a match of this game."""


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    topics: tuple[Topic, ...]


def chapters() -> list[Chapter]:
    return [
        Chapter(tr("First steps"), _first_steps()),
        Chapter(tr("Playing Tressette well"), _strategy()),
        Chapter(tr("Traversone"), _traversone()),
        Chapter(tr("The other games"), _other_games()),
    ]


def _first_steps() -> tuple[Topic, ...]:
    return (
        Topic(FIRST_LESSON, tr("The cards"), tr("Four suits, and why a 3 beats a king.")),
        Topic("following", tr("Following suit"), tr("What you must play, and what you may.")),
        Topic("thirds", tr("Thirds and the last trick"), tr("What the cards are worth, and how a deal is counted.")),
        Topic("accusi", tr("Accusi"), tr("Combinations that score, and what they give away."), "declare"),
        Topic("signals", tr("Signals"), tr("Three words and your discards: talking to your partner.")),
        Topic(
            "whole-deal",
            tr("A whole deal"),
            tr("All ten tricks with a guide, and then your first match."),
            leads_to=Classic.name,
        ),
    )


def _strategy() -> tuple[Topic, ...]:
    return (
        Topic(
            "guarding",
            tr("Guarding an ace"),
            tr("Which small cards you cannot afford to throw."),
            "guard-ace guard-two keep-stopper keep-winner",
        ),
        Topic(
            "aces-home",
            tr("Bringing aces home"),
            tr("When an ace is safe to play, and when it is not."),
            "exposed-ace bring-ace-home load-ace give-nothing",
        ),
        Topic(
            "seats",
            tr("Second low, third high"),
            tr("Your place in the trick tells you how high to play."),
            "second-hand-low third-hand-high take-trick win-cheaply",
        ),
        Topic(
            "catching",
            tr("Catching their aces"),
            tr("What a 3 or a 2 is really for."),
            "keep-catcher hold-up drop-the-ace",
        ),
        Topic(
            "opening",
            tr("The opening lead"),
            tr("Which suit, which card, and what to say."),
            "open-long lead-from-honours knock false-signal",
        ),
        Topic(
            "partner",
            tr("Playing for your partner"),
            tr("Answer, return the suit, and get out of its way."),
            "answer-busso return-suit unblock lead-to-partner",
        ),
        Topic(
            "long-suit",
            tr("Setting up a long suit"),
            tr("Lose a trick now to win several later."),
            "establish keep-entry",
        ),
        Topic(
            "reading",
            tr("Reading the table"),
            tr("Discards and knocks tell you what to lead."),
            "read-discard signal-discard avoid-their-suit safe-lead",
        ),
        Topic("counting", tr("Counting a suit"), tr("Know when your small cards have become winners."), "cash-masters"),
        Topic(
            "ending",
            tr("Planning the last trick"),
            tr("Lose the loser first, and count before you choose."),
            "last-trick whole-point match-score",
            Classic.name,
        ),
    )


def _traversone() -> tuple[Topic, ...]:
    return (
        Topic(Traversone.name, tr("Traversone"), tr("The game upside down: take as little as you can.")),
        Topic(
            "sola",
            tr("The sola"),
            tr("Take every point in Traversone, then stop a rival who tries."),
            leads_to=Traversone.name,
        ),
        Topic(
            "ducking",
            tr("Ducking"),
            tr("Lose with your highest card, and win while it is cheap."),
            "duck duck-high spend-high-early",
        ),
        Topic(
            "voids",
            tr("Emptying a suit"),
            tr("Run out of a suit, then throw what would cost most."),
            "make-void shed-danger guard-danger",
        ),
        Topic(
            "batons",
            tr("The ace of batons"),
            tr("Hunt it with low batons, and never hold the cards that catch it."),
            "flush-ace shed-high-baton",
        ),
        Topic(
            "exits",
            tr("Keeping a way out"),
            tr("Never be left on lead with cards that nobody can beat."),
            "keep-exit lead-low",
        ),
        Topic(
            "score",
            tr("Watching the score"),
            tr("Stop a sola, make one, and choose who gets your points."),
            "stop-sola go-for-sola press-leader",
            Traversone.name,
        ),
    )


def _other_games() -> tuple[Topic, ...]:
    described = {
        TwoPlayer.name: (tr("Tressette for two"), tr("Draw from the stock, and remember what you see.")),
        Terziglio.name: (tr("Terziglio"), tr("Bid, call a card and play alone against two.")),
        AChiamare.name: (tr("A chiamare"), tr("Call a 3, and find out who your partner is.")),
        ColMorto.name: (tr("Col morto"), tr("Play your own hand and the dummy’s together.")),
        Spizzichino.name: (tr("Spizzichino"), tr("Pick two packets, and pluck from the others.")),
    }
    taught = {
        TwoPlayer.name: "keep-accuso",
        Terziglio.name: "judge-hand exchange play-for-contract",
        AChiamare.name: "call-card",
        Spizzichino.name: "pick-packets",
    }
    return tuple(Topic(game, *words, taught.get(game, ""), game) for game, words in described.items())


def topics() -> dict[str, Topic]:
    return {topic.key: topic for chapter in chapters() for topic in chapter.topics}


def chapter_of(key: str) -> Chapter:
    return next(chapter for chapter in chapters() if any(topic.key == key for topic in chapter.topics))


def lesson_title(key: str) -> str:
    return topics()[key].title


def lesson_of_game(variant: str) -> str:
    """Return the lesson that introduces a game."""
    return FIRST_LESSON if variant == Classic.name else variant


def lesson_teaching(technique: str) -> str | None:
    return next((topic.key for topic in topics().values() if technique in topic.teaches.split()), None)


def lesson_after(key: str) -> str | None:
    keys = list(topics())
    return next(iter(keys[keys.index(key) + 1 :]), None)


def next_lesson(done: Sequence[str]) -> str | None:
    """Return the first unfinished lesson after the one finished last, so that skipped ones come only at the end."""
    keys = list(topics())
    start = next((keys.index(key) for key in reversed(done) if key in keys), 0)
    return next((key for key in (*keys[start:], *keys[:start]) if key not in done), None)
