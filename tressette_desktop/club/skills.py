"""A skill is how often the player gets one technique right, in matches and puzzles together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tressette_desktop.coach.techniques.keys import Technique

_SOUND_SHARE = 0.75
"""A technique that is right less often than this is one to study."""
_FEWEST_FOR_PRAISE = 3


@dataclass(frozen=True, slots=True)
class Skill:
    technique: Technique
    right: int
    wrong: int

    @property
    def met(self) -> int:
        return self.right + self.wrong

    @property
    def is_sound(self) -> bool:
        return self.right >= _SOUND_SHARE * self.met


def skills_from(tries: Iterable[tuple[str, int, int]]) -> list[Skill]:
    """Add up (key, right, wrong) for each technique. Keys that this release does not know are left out."""
    rights, wrongs = Counter[str](), Counter[str]()
    for key, right, wrong in tries:
        rights[key] += right
        wrongs[key] += wrong
    return [Skill(each, rights[each], wrongs[each]) for each in Technique if rights[each] or wrongs[each]]


def to_study(skills: Iterable[Skill]) -> list[Skill]:
    """Return the weak techniques, the most often missed first."""
    return sorted((skill for skill in skills if not skill.is_sound), key=lambda skill: (-skill.wrong, skill.right))


def mastered(skills: Iterable[Skill]) -> list[Skill]:
    sound = (skill for skill in skills if skill.is_sound and skill.right >= _FEWEST_FOR_PRAISE)
    return sorted(sound, key=lambda skill: -skill.right)
