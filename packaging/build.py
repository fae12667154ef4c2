"""Build the installers of the system that this runs on, into dist/. First: pip install ".[packaging]"."""

import sys

# Python finds `installers` beside this script; mypy knows it as `packaging.installers`.
from installers.main import main  # type: ignore[import-not-found]

if __name__ == "__main__":
    sys.exit(main())
