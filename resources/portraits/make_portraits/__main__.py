"""Write the portraits: `python -m resources.portraits.make_portraits`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from resources.decks.kit.press import Drawing, run_press

from . import ante, carmela, ciro, ettore, gennaro, lucia, marta, peppe, rosa, toto, you
from .guests.cast import GUESTS
from .medallion import medallion_svg
from .mood import Mood

_FOLDER = Path(__file__).resolve().parent.parent
_SITTERS: dict[str, Callable[..., None]] = {
    "gennaro": gennaro.draw,
    "lucia": lucia.draw,
    "toto": toto.draw,
    "carmela": carmela.draw,
    "ciro": ciro.draw,
    "rosa": rosa.draw,
    "peppe": peppe.draw,
    "ante": ante.draw,
    "marta": marta.draw,
    "ettore": ettore.draw,
    **GUESTS,
}
_DRAWINGS: dict[str, Drawing] = {
    name + mood.value: partial(draw, mood=mood) for name, draw in _SITTERS.items() for mood in Mood
} | {"you": you.draw}

if __name__ == "__main__":
    run_press(list(_DRAWINGS), lambda name: medallion_svg(_DRAWINGS[name]), _FOLDER)
