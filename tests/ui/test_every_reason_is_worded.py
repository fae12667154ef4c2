"""A new cause or tell fails here until it has its words."""

import pytest

from tests.bots.search_tables import fresh_deal
from tressette_desktop.bots.api import Tell
from tressette_desktop.coach.cause_kinds import CauseKind
from tressette_desktop.coach.whereabouts import Evidence
from tressette_desktop.rules.cards import ACE_OF_BATONS
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.tricks import Play
from tressette_desktop.ui.stage.coach.clue_texts import clue_text
from tressette_desktop.ui.stage.coach.play_texts import tell_text
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.causes import cause_title


@pytest.mark.parametrize("kind", CauseKind)
def test_a_cause_has_a_title(kind):
    assert cause_title(kind) != cause_title("unknown")


@pytest.mark.parametrize("tell", Tell)
def test_a_tell_is_worded_as_evidence_or_as_a_cards_meaning(tell):
    voice = Voice(fresh_deal(rules_of("classic"), 1).view(0), str, 0)
    assert any([clue_text(Evidence(tell, 1), ACE_OF_BATONS, voice), tell_text(tell, Play(1, ACE_OF_BATONS, None))])
