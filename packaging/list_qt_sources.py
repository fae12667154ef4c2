"""Print the address of each source archive that a release attaches: python packaging/list_qt_sources.py"""

import sys

from installers import pins, product, qt_sources  # type: ignore[import-not-found]

if __name__ == "__main__":
    print(*qt_sources.archives(pins.pinned(sys.platform)[product.QT]).values(), sep="\n")
