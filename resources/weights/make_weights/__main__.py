"""Train one set of weights and write them to a file. One process uses one core."""

import argparse
from pathlib import Path

from resources.weights.make_weights.self_play import TRAININGS, random_weights, train
from tressette_desktop.bots.search.networks import pack_weights, unpack_weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=TRAININGS)
    parser.add_argument("output", type=Path)
    parser.add_argument("--deals", type=int, default=4_000_000)
    parser.add_argument("--rate", type=float, default=0.8, help="the length of the first steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="start from these weights")
    arguments = parser.parse_args()
    start = unpack_weights(arguments.resume.read_bytes()) if arguments.resume else random_weights(arguments.seed)
    weights = train(*TRAININGS[arguments.weights], start, arguments.deals, arguments.rate, arguments.seed << 40)
    arguments.output.write_bytes(pack_weights(weights))


if __name__ == "__main__":
    main()
