"""This script names the core's modules for Cython. packaging/compiling chooses the C compiler and runs it."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

sys.path.append(str(Path(__file__).resolve().parent / "packaging"))
from compiling.command import BuildCore

CORE = Path("tressette_desktop/bots/core")
TRAINING = Path("resources/weights/make_weights")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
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


# The training is compiled only to be run from a checkout, so it reaches no wheel.
is_in_place = not {"--inplace", "editable_wheel"}.isdisjoint(sys.argv)
folders = [CORE, TRAINING] if is_in_place else [CORE]
extensions = [extension_for(types) for folder in folders for types in sorted(folder.glob("*.pxd"))]
setup(
    packages=[*find_packages(include=["tressette_desktop*"]), "tressette_desktop.resources"],
    ext_modules=cythonize(extensions, build_dir="build/cython", compiler_directives=DIRECTIVES),
    cmdclass={"build_ext": BuildCore},
)
