"""The installed package is what gets frozen, since only it has the compiled core."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

from . import product
from .tools import BuildError

_INSTALL = 'run: pip install ".[packaging]"'
_ASSET_SUFFIXES = (".svg", ".wav", ".qm", ".weights", ".jsonl", ".txt")
_DRAWING_KIT = "decks/kit/"


def find_package() -> Path:
    spec = find_spec(product.PACKAGE)
    if not spec or not spec.origin or not find_spec("PyInstaller"):
        raise BuildError(f"the game and PyInstaller must be installed; {_INSTALL}")
    folder = Path(spec.origin).resolve().parent
    if folder == product.CHECKOUT / product.PACKAGE:
        raise BuildError(f"the game is installed as editable, or PYTHONPATH names the checkout; {_INSTALL}")
    return folder


def check_up_to_date(package: Path, checkout: Path) -> None:
    for source, target in ((checkout / product.PACKAGE, package), (checkout / "resources", package / "resources")):
        for path in _shipped(source, (".py", *_ASSET_SUFFIXES)):
            if not (target / path).is_file() or (target / path).read_bytes() != (source / path).read_bytes():
                raise BuildError(f"{source / path} is not installed as it is in the checkout; {_INSTALL}")


def module_names(package: Path) -> list[str]:
    """List every module, since subcommands and several windows are imported by name, which PyInstaller cannot see."""
    paths = (package.name / path.with_suffix("") for path in _shipped(package, (".py", ".pyi")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def data_files(package: Path) -> list[Path]:
    """List the data files, relative to the package."""
    code = (".py", ".pyc", ".pyi", ".pyx", ".pxd", ".c", ".h", *EXTENSION_SUFFIXES)
    return [path for path in _shipped(package, ("",)) if not path.name.endswith(code)]


def _shipped(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """List the shipped files, leaving out the programs that make the art and train the bots."""
    files = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return [
        path
        for path in files
        if path.name.endswith(endings)
        and _DRAWING_KIT not in path.as_posix()
        and not any(part.startswith("make_") for part in path.parts)
    ]
