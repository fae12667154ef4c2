"""Write the sound effects: `python -m resources.sounds.make_sounds`."""

from pathlib import Path

import numpy as np

from .cards import collect, deal, play, shuffle
from .knock import knock
from .mandolin import flourish
from .mastering import master, write_wav

SOUNDS_FOLDER = Path(__file__).resolve().parent.parent
SEED = 37
EFFECTS = {"shuffle": shuffle, "deal": deal, "play": play, "collect": collect, "knock": knock, "win": flourish}


def main() -> None:
    for name, synthesise in EFFECTS.items():
        write_wav(SOUNDS_FOLDER / f"{name}.wav", master(synthesise(np.random.default_rng(SEED))))


if __name__ == "__main__":
    main()
