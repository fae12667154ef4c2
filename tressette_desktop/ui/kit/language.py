"""This module chooses the language, and plugs Qt's translation into `wording`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tressette_desktop.base import wording
from tressette_desktop.storage.preferences import LANGUAGES
from tressette_desktop.ui.kit.assets import asset

NATIVE_NAMES = {"it": "Italiano", "en": "English", "hr": "Hrvatski", "nb": "Norsk bokmål"}
_ALIASES = {"no": "nb", "nn": "nb"}
_installed: list[QTranslator] = []


def language_for(ui_languages: list[str]) -> str:
    """Return the first of the system's languages that the game speaks."""
    codes = (tag.replace("_", "-").split("-")[0].lower() for tag in ui_languages)
    return next((code for found in codes if (code := _ALIASES.get(found, found)) in LANGUAGES), "en")


def install_language(choice: str) -> None:
    """`choice` is a language code or "system"."""
    system = QLocale.system()
    code = language_for(system.uiLanguages()) if choice == "system" else choice
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # Qt ships no Norwegian for its own buttons and dialogs, and its Italian has gaps, so we bring ours.
    folders = (str(asset("translations")), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for name in (f"qtbase_{code}.qm", f"qtbase_gaps_{code}.qm", f"tressette_{code}.qm"):
        translator = QTranslator()
        if any(translator.load(name, folder) for folder in folders) and QCoreApplication.installTranslator(translator):
            _installed.append(translator)
    QLocale.setDefault(system if system.language() == QLocale(code).language() else QLocale(code))
    wording.set_translation(lambda text, sense, count: QCoreApplication.translate(wording.CONTEXT, text, sense, count))
