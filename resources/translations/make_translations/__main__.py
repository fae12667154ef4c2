"""Updates the .ts files from the source and compiles them. Exits with 1 while anything is untranslated."""

import shutil
import subprocess
import sys
import sysconfig

from .catalogue import FOLDER, PLURAL_FORMS, catalogue_path, read, updated, write
from .collecting import NotLiteralError, collect

_LRELEASE = "pyside6-lrelease"


def main() -> int:
    try:
        messages = collect()
    except NotLiteralError as error:
        sys.exit(str(error))
    unfinished: list[str] = []
    for language in PLURAL_FORMS:
        path = catalogue_path(language)
        catalogue = updated(read(path) if path.exists() else {}, messages, language)
        write(path, catalogue, language)
        unfinished += (
            f"{path.name}: unfinished: {message.source!r}"
            for message, translation in catalogue.items()
            if not translation.is_finished
        )
    _compile()
    print("\n".join(unfinished) or f"All {len(messages)} texts are translated.")
    return 1 if unfinished else 0


def _compile() -> None:
    # Look beside this interpreter first: its environment need not be activated.
    lrelease = shutil.which(_LRELEASE, path=sysconfig.get_path("scripts")) or _LRELEASE
    for path in sorted(FOLDER.glob("*.ts")):
        subprocess.run([lrelease, "-silent", "-nounfinished", path, "-qm", path.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    sys.exit(main())
