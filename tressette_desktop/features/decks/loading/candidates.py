"""A source may hold several candidate decks. Finding them is slow, so it runs off the interface thread."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from threading import Event

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.file_names.assignment import Assignment
from tressette_desktop.features.decks.file_names.recognition import find_back, folder_of, recognise
from tressette_desktop.features.decks.file_names.words import back_words, stem_of
from tressette_desktop.features.decks.images.decoding import is_card_shape
from tressette_desktop.features.decks.images.likeness import Likeness
from tressette_desktop.features.decks.images.padding import decode_card
from tressette_desktop.features.decks.images.sources import ImageFile, find_image_files
from tressette_desktop.features.decks.montage.cells import open_montage
from tressette_desktop.features.decks.montage.search import find_grid
from tressette_desktop.rules.cards import Card
from tressette_desktop.storage.imported_decks import DeckError, tidy_name
from tressette_desktop.ui.texts.cards import capitalised

_MAX_MONTAGES = 5
_SAMPLE_HEIGHT = 160
_CLEARLY_ODDER = 1.2


@dataclass(frozen=True, slots=True)
class Candidate:
    """A candidate deck has either a file for each of its `faces`, or one `montage`."""

    title: str
    name: str
    faces: dict[Card, ImageFile]
    montage: ImageFile | None
    back: ImageFile | None
    is_certain: bool


def find_candidates(source: Path, stop: Event) -> list[Candidate]:
    """Return one or more decks, ranked by their file names, but with a usable one moved to the front."""
    candidates = _by_names(source)
    if len(candidates) == 1:
        return candidates
    first = next((each for each in candidates if stop.is_set() or _is_usable(each, stop)), candidates[0])
    first = _with_likelier_back(first, candidates)
    return [first, *(each for each in candidates if each is not first)]


def _by_names(source: Path) -> list[Candidate]:
    files = {file.name: file for file in find_image_files(source)}
    if not files:
        raise DeckError(
            tr("No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.")
        )
    source_name = source.resolve().name if source.is_dir() else source.stem
    if assignments := recognise(list(files)):
        return [_from_assignment(assignment, files, source_name) for assignment in assignments]
    montages = [file for file in files.values() if len(files) == 1 or not back_words(stem_of(file.name))]
    if not 1 <= len(montages) <= _MAX_MONTAGES:
        raise DeckError(
            tr("These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.")
        )
    return [_from_montage(montage, files) for montage in sorted(montages, key=lambda montage: -montage.size)]


def _is_usable(candidate: Candidate, stop: Event) -> bool:
    try:
        if candidate.montage:
            return find_grid(open_montage(candidate.montage), stop) is not None
        images = (decode_card(face, _SAMPLE_HEIGHT).image for face in _some_faces(candidate, 3))
        return sum(is_card_shape(image.width(), image.height()) for image in images) >= 2
    except DeckError:
        return False


def _with_likelier_back(candidate: Candidate, others: list[Candidate]) -> Candidate:
    """Decide whether the first or the last of 41 numbered files is the back: the one less like the faces."""
    faces = list(candidate.faces.values())
    rival = next((each for each in others if each.back in faces and candidate.back in each.faces.values()), None)
    if not (rival and rival.back and candidate.back):
        return candidate
    sample = [candidate.back, rival.back, *_some_faces(candidate, 10)]
    images = {file.name: decode_card(file, _SAMPLE_HEIGHT).image for file in sample}
    likeness = Likeness({name: image for name, image in images.items() if not image.isNull()})
    is_odder = likeness.oddness([rival.back.name]) > _CLEARLY_ODDER * likeness.oddness([candidate.back.name])
    return rival if is_odder else candidate


def _some_faces(candidate: Candidate, count: int) -> list[ImageFile]:
    faces = list(candidate.faces.values())
    return faces[:: max(1, len(faces) // count)][:count]


def _from_assignment(assignment: Assignment, files: dict[PurePosixPath, ImageFile], source_name: str) -> Candidate:
    paths = list(assignment.faces.values())
    title = f"{min(paths)}, …" + (f" ({assignment.remark})" if assignment.remark else "")
    faces = {card: files[path] for card, path in assignment.faces.items()}
    back = files[assignment.back] if assignment.back else None
    return Candidate(title, _deck_name(folder_of(paths).name or source_name), faces, None, back, assignment.is_certain)


def _from_montage(montage: ImageFile, files: dict[PurePosixPath, ImageFile]) -> Candidate:
    back_name = find_back([montage.name], [name for name in files if name != montage.name])
    back = files[back_name] if back_name else None
    return Candidate(str(montage.name), _deck_name(stem_of(montage.name)), {}, montage, back, False)


def _deck_name(file_name: str) -> str:
    return capitalised(tidy_name(file_name.replace("_", " "))) or tr("My deck")
