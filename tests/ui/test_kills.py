"""Kills the running game at random moments. KILLS sets a longer run, for each game."""

import os
import random
import subprocess
import sys
import time

import pytest

from tests.long_cases import long_except
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.storage.history.store import History
from tressette_desktop.storage.profile import Profile

KILLS = int(os.environ.get("KILLS", "2"))
# The real window plays on and on, and prints where it stands before each save.
PLAYER = """
import faulthandler, sys
from PySide6.QtCore import QTimer
from tressette_desktop.controller.settings import Settings
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.app.application import Launch, begin, create_application, new_window

def tell_and_save(session, save=Session._save):
    match = session.match
    counts = len(match.deals), len(match.deal.actions), len(match.scores), len(match.winners)
    print(" ".join(map(str, (match.notes.match_id, *counts))), flush=True)
    save(session)

def act():
    assert not window.notice_bar.notices, window.notice_bar.notices
    if offer := window.stage.hand.offer:
        window.stage.hand.attempt(offer.view.actions[-1 if offer.says else 0])
    elif sheet := window.stage.awaited.sheet:
        sheet.first_focus.click()

faulthandler.dump_traceback_later(120, exit=True)  # A game that stands still must fail the test, not hang it.
Session._save = tell_and_save
application, profile = create_application(), Profile.for_user()
profile.open()
Settings(profile).update(
    speed="instant", hold_ms=0, muted=True, deck="clear", partner_level="casual", opponent_level="casual",
    variant=sys.argv[1], house_rules={sys.argv[1]: {"deals": 1}},
)
window = new_window(profile, Launch(size=(900, 600)))
begin(window, Launch(variant=None if window.session.match else sys.argv[1]))
timer = QTimer(timeout=act)
timer.start()
application.exec()
"""


def position(match):
    return (
        f"{match.notes.match_id} {len(match.deals)} {len(match.deal.actions)} {len(match.scores)} {len(match.winners)}"
    )


@pytest.mark.parametrize(
    "variant", long_except(["classic", "terziglio", "a-chiamare", "col-morto", "spizzichino"], "classic", "terziglio")
)
def test_every_kill_resumes_at_the_last_or_last_but_one_action(profile_folder, variant):
    chance, saved, finished = random.Random(1), None, set()
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, variant], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as game:
            told = [game.stdout.readline().strip() for _ in range(2)]
            time.sleep(chance.uniform(0, 0.4))
            game.kill()
            told += [line.strip() for line in game.stdout if line.endswith("\n")]
            assert "Traceback" not in game.stderr.read()
        assert saved in (None, told[0])
        saved = position(load_match(profile_folder / "autosave.tressette"))
        assert saved in told[-2:]
        finished |= {line.split()[0] for line in told[:-1] if line.endswith(" 1")}
    profile = Profile.in_folder(profile_folder)
    recorded = [entry.match_id for entry in History(profile).entries()]
    assert len(recorded) == len(set(recorded))
    assert finished <= set(recorded) <= finished | {saved.split()[0]}
    assert not list(profile_folder.glob("*.kept-*"))
