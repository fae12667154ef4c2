"""Names the modules of the bots' core for Cython. packaging/compiling chooses the C compiler and runs it."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

sys.path.append(str(Path(__file__).resolve().parent / "packaging"))
from compiling.command import BuildCore

CORE = Path("tressette_desktop/bots/search/core")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def extension_for(types: Path) -> Extension:
    source = types.with_suffix(".pyx" if types.with_suffix(".pyx").exists() else ".py")
    return Extension(
        ".".join(types.with_suffix("").parts),
        [source.as_posix()],
        include_dirs=[CORE.as_posix()],
        depends=[header.as_posix() for header in CORE.glob("*.h")],
    )


extensions = [extension_for(types) for types in sorted(CORE.parent.rglob("*.pxd"))]
setup(
    packages=[*find_packages(include=["tressette_desktop*"]), "tressette_desktop.resources"],
    ext_modules=cythonize(extensions, build_dir="build/cython", compiler_directives=DIRECTIVES),
    cmdclass={"build_ext": BuildCore},
)
