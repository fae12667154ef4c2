"""Sign one file with WINDOWS_SIGN_COMMAND. NSIS runs this on the installer, and on the uninstaller inside it."""

import sys
from pathlib import Path

from installers import authenticode  # type: ignore[import-not-found]
from installers.tools import BuildError  # type: ignore[import-not-found]

if __name__ == "__main__":
    try:
        authenticode.sign(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))
