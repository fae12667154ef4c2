"""What macOS asks of the running program, as far as Qt lets it be tried elsewhere."""

import subprocess
import sys

from installers import product

# In a process of its own, since the events go to the program's own QApplication.
SCRIPT = """
import sys
from pathlib import Path
from PySide6.QtGui import QAction, QFileOpenEvent
from tressette_desktop.controller.seating import new_match
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.app.application import Launch, create_application, run
from tressette_desktop.app.main_window import MainWindow

record = Path(sys.argv[1])
record.write_text(record_text(new_match(rules_of("two-player"), Preferences(), seed=1).record), encoding="utf-8")
application = create_application()
application.postEvent(application, QFileOpenEvent(str(record)))  # Finder sends it before there is a window.

def report():
    application.processEvents()
    [window] = [widget for widget in application.topLevelWidgets() if isinstance(widget, MainWindow)]
    game = window.navigator.controller
    print(game and game.match.rules.variant)
    print(*sorted({action.menuRole().name for action in window.findChildren(QAction)}))

application.exec = report
run(Launch())
"""


def test_a_file_open_event_opens_the_record_and_the_app_menu_has_its_roles(tmp_path):
    command = [sys.executable, "-c", SCRIPT, str(tmp_path / "più tardi.tressette")]
    done = subprocess.run(command, cwd=product.CHECKOUT, capture_output=True, text=True, errors="replace", timeout=60)
    assert done.returncode == 0, done.stderr
    variant, roles = done.stdout.splitlines()
    assert variant == "two-player"
    assert {"AboutRole", "PreferencesRole", "QuitRole"} <= set(roles.split())
