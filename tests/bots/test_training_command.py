"""The command that makes a file of weights."""

from resources.weights.make_weights.__main__ import main
from resources.weights.make_weights.self_play import random_weights
from tressette_desktop.bots.search.networks import unpack_weights


def test_it_trains_from_nothing_repeatably_and_goes_on_with_the_kept_critic(tmp_path):
    def train(name, *options):
        main(["classic", str(tmp_path / name), "--deals", "40", *map(str, options)])
        return unpack_weights((tmp_path / name).read_bytes())

    critic, resume = ("--critic", tmp_path / "critic"), ("--resume", tmp_path / "first")
    first = train("first", *critic)
    assert first == train("again") != random_weights(1)
    assert len({first, train("kept", *resume, *critic), train("fresh", *resume)}) == 3
