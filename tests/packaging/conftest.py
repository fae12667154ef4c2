import sys
from pathlib import Path

# Running packaging/build.py is what makes `installers` importable; the name `packaging` belongs to a PyPI library.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
