"""A frozen build runs this first, to set up what the program needs only there."""

import io
import multiprocessing
import os
import sys


def main() -> int:
    multiprocessing.freeze_support()  # An arena's workers are this same program, started again.
    from tressette_desktop.cli import main as command_line

    is_subcommand = len(sys.argv) > 1 and sys.argv[1] in command_line.SUBCOMMANDS
    if sys.platform == "linux":
        _keep_bundled_libraries_from_children()
    if sys.platform == "win32":
        if not is_subcommand:
            _allow_for_wine()
        if sys.stdout is None or sys.stderr is None:
            return _run_without_console(is_subcommand)
    return command_line.main()


def _keep_bundled_libraries_from_children() -> None:
    """Restore the library path, so that an engine which the arena starts loads the system's libraries."""
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So a child that is this program sets the path anew.


if sys.platform == "win32":
    import ctypes

    _ERROR_ICON = 0x10

    def _allow_for_wine() -> None:
        """Under Wine, Qt crashes when it asks for the desktop's colours, and DirectWrite may find no font at all."""
        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            from PySide6.QtGui import QGuiApplication

            QGuiApplication.setDesktopSettingsAware(False)
            os.environ.setdefault("QT_QPA_PLATFORM", "windows:nodirectwrite")

    def _run_without_console(is_subcommand: bool) -> int:
        """Run the windowed .exe, which has nowhere to print, and show the reason for any failure in a box."""
        from tressette_desktop.cli import main as command_line

        sys.stdout, sys.stderr = sys.stdout or io.StringIO(), (complaints := io.StringIO())
        if is_subcommand:
            print(f"Run subcommands in a terminal, as: tressette-cli {sys.argv[1]}", file=complaints)
        status = 2 if is_subcommand else command_line.main()
        if status:
            ctypes.windll.user32.MessageBoxW(None, complaints.getvalue()[-2000:], "Tressette", _ERROR_ICON)
        return status


if __name__ == "__main__":
    sys.exit(main())
