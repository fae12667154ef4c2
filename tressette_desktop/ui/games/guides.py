"""Register the rules pages, advice and lessons. Only the help and the lessons import this, to keep start-up short."""

from collections.abc import Callable

from tressette_desktop.rules.games.a_chiamare import AChiamare
from tressette_desktop.rules.games.classic import Classic
from tressette_desktop.rules.games.col_morto import ColMorto
from tressette_desktop.rules.games.spizzichino import Spizzichino
from tressette_desktop.rules.games.terziglio import Terziglio
from tressette_desktop.rules.games.traversone import Traversone
from tressette_desktop.rules.games.two_player import TwoPlayer
from tressette_desktop.ui.games.a_chiamare import lesson as a_chiamare_lesson
from tressette_desktop.ui.games.a_chiamare import page as a_chiamare_page
from tressette_desktop.ui.games.classic import (
    lesson_accusi,
    lesson_aces_home,
    lesson_card_order,
    lesson_catching,
    lesson_counting,
    lesson_ending,
    lesson_following_suit,
    lesson_guarding,
    lesson_long_suit,
    lesson_opening,
    lesson_partner,
    lesson_reading,
    lesson_seats,
    lesson_signals,
    lesson_thirds,
    lesson_whole_deal,
)
from tressette_desktop.ui.games.classic import page as classic_page
from tressette_desktop.ui.games.col_morto import lesson as col_morto_lesson
from tressette_desktop.ui.games.col_morto import page as col_morto_page
from tressette_desktop.ui.games.lesson_script import Lesson
from tressette_desktop.ui.games.page_blocks import Block
from tressette_desktop.ui.games.spizzichino import lesson as spizzichino_lesson
from tressette_desktop.ui.games.spizzichino import page as spizzichino_page
from tressette_desktop.ui.games.terziglio import lesson as terziglio_lesson
from tressette_desktop.ui.games.terziglio import page as terziglio_page
from tressette_desktop.ui.games.traversone import (
    lesson_batons,
    lesson_ducking,
    lesson_exits,
    lesson_losing,
    lesson_score,
    lesson_sola,
    lesson_voids,
)
from tressette_desktop.ui.games.traversone import page as traversone_page
from tressette_desktop.ui.games.two_player import lesson as two_player_lesson
from tressette_desktop.ui.games.two_player import page as two_player_page

RULES_PAGES: dict[str, Callable[[], list[Block]]] = {
    Classic.name: classic_page.rules_blocks,
    Traversone.name: traversone_page.rules_blocks,
    TwoPlayer.name: two_player_page.rules_blocks,
    Terziglio.name: terziglio_page.rules_blocks,
    AChiamare.name: a_chiamare_page.rules_blocks,
    ColMorto.name: col_morto_page.rules_blocks,
    Spizzichino.name: spizzichino_page.rules_blocks,
}
"""The help adds the house rules to each page by itself."""
ADVICE = [classic_page.advice_blocks, traversone_page.advice_blocks]
LESSONS: dict[str, Callable[[], Lesson]] = {
    "cards": lesson_card_order.lesson,
    "following": lesson_following_suit.lesson,
    "thirds": lesson_thirds.lesson,
    "accusi": lesson_accusi.lesson,
    "signals": lesson_signals.lesson,
    "whole-deal": lesson_whole_deal.lesson,
    "guarding": lesson_guarding.lesson,
    "aces-home": lesson_aces_home.lesson,
    "seats": lesson_seats.lesson,
    "catching": lesson_catching.lesson,
    "opening": lesson_opening.lesson,
    "partner": lesson_partner.lesson,
    "long-suit": lesson_long_suit.lesson,
    "reading": lesson_reading.lesson,
    "counting": lesson_counting.lesson,
    "ending": lesson_ending.lesson,
    "traversone": lesson_losing.lesson,
    "sola": lesson_sola.lesson,
    "ducking": lesson_ducking.lesson,
    "voids": lesson_voids.lesson,
    "batons": lesson_batons.lesson,
    "exits": lesson_exits.lesson,
    "score": lesson_score.lesson,
    TwoPlayer.name: two_player_lesson.lesson,
    Terziglio.name: terziglio_lesson.lesson,
    AChiamare.name: a_chiamare_lesson.lesson,
    ColMorto.name: col_morto_lesson.lesson,
    Spizzichino.name: spizzichino_lesson.lesson,
}
"""The keys are those of the outline in course.py."""
