"""A played deal as a row of pictures to step through."""

from dataclasses import replace

from tressette_desktop.controller.picture import Picture, picture_of_deal
from tressette_desktop.frozen import frozen
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.deal import Deal


@frozen
class Frame:
    picture: Picture
    plays: int
    """How many cards have been played."""

    @property
    def is_own_decision(self) -> bool:
        return self.picture.turn == HUMAN


def frames_of(deal: Deal, deal_count: int, *, all_open: bool) -> list[Frame]:
    """One before each card, and one for each trick as it lies complete."""
    replay, frames = deal.restarted(), []
    for count, play in enumerate(deal.plays):
        before = picture_of_deal(replay, deal_count, all_open=all_open)
        frames.append(Frame(before, count))
        replay.play(play.move)
        if not replay.trick:
            frames.append(Frame(replace(before.after(play), turn=None), count + 1))
    return frames
