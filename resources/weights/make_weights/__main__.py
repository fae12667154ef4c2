"""Train one set of weights and write them to a file. One process uses one core."""

import argparse
from dataclasses import replace
from pathlib import Path

from resources.weights.make_weights.self_play import SCHEDULES, TRAININGS, Networks, random_networks, train
from tressette_desktop.bots.search.networks import pack_weights, unpack_weights


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=TRAININGS)
    parser.add_argument("output", type=Path)
    parser.add_argument("--deals", type=int, help="learn from so many deals (default: as many as these weights need)")
    parser.add_argument("--rate", type=float, help="the length of the longest steps")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--resume", type=Path, help="start from these weights, and not from nothing")
    parser.add_argument("--critic", type=Path, help="keep the critic in this file, and start from it if it exists")
    arguments = parser.parse_args(words)
    chosen = {key: value for key in ("deals", "rate", "seed") if (value := getattr(arguments, key)) is not None}
    schedule = replace(SCHEDULES[arguments.weights], **chosen)
    policy, critic = random_networks(schedule.seed)
    if arguments.resume:
        policy = unpack_weights(arguments.resume.read_bytes())
    if arguments.critic and arguments.critic.exists():
        critic = arguments.critic.read_bytes()
    elif arguments.resume:  # A critic that knows nothing would spoil a trained policy.
        schedule = replace(schedule, critic_deals=schedule.deals)
    trained = train(*TRAININGS[arguments.weights], Networks(policy, critic), schedule)
    arguments.output.write_bytes(pack_weights(trained.policy))
    if arguments.critic:
        arguments.critic.write_bytes(trained.critic)


if __name__ == "__main__":
    main()
