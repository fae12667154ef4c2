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
        Chapter(tr("Traversone"), _traversone()),
        Chapter(tr("The other games"), _other_games()),
    ]


def _first_steps() -> tuple[Topic, ...]:
    return (
        Topic(FIRST_LESSON, tr("The cards"), tr("Four suits, and why a 3 beats a king.")),
        Topic("following", tr("Following suit"), tr("What you must play, and what you may.")),
        Topic("thirds", tr("Thirds and the last trick"), tr("What the cards are worth, and how a deal is counted.")),
        Topic("accusi", tr("Accusi"), tr("Combinations that score, and what they give away.")),
        Topic("signals", tr("Signals"), tr("Busso, volo, striscio and discards: talking to your partner.")),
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
    )


def _other_games() -> tuple[Topic, ...]:
    described = {
        Terziglio.name: (tr("Terziglio"), tr("Bid, call a card and play alone against two.")),
        AChiamare.name: (tr("A chiamare"), tr("Call a 3, and find out who your partner is.")),
        ColMorto.name: (tr("Col morto"), tr("Play your own hand and the dummy’s together.")),
        Spizzichino.name: (tr("Spizzichino"), tr("Pick two packets, and pluck from the others.")),
    }
    return tuple(Topic(game, title, summary, leads_to=game) for game, (title, summary) in described.items())


def topics() -> dict[str, Topic]:
    return {topic.key: topic for chapter in chapters() for topic in chapter.topics}


def lesson_title(key: str) -> str:
    return topics()[key].title


def lesson_summary(key: str) -> str:
    return topics()[key].summary


def lesson_of_game(variant: str) -> str:
    """Return the lesson that introduces a game."""
    return FIRST_LESSON if variant in (Classic.name, TwoPlayer.name) else variant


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
