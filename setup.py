"""Compiles the bots' hot loops. Without a C compiler the install still succeeds and they run interpreted.

With TRESSETTE_MUST_COMPILE set, as it is for tests and releases, it fails instead.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# These .pxd files replace their modules in compiled code instead of typing them.
TWINS = {"native", "codes", "vectors"}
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


class WholeBuild(build_ext):
    """The modules call each other in C, so either all are compiled or none is."""

    def build_extensions(self):
        if self.compiler.compiler_type != "msvc":  # That one sets itself up on first use, with no lock.
            self.parallel = self.parallel or True
        try:
            super().build_extensions()
        except (BaseError, CCompilerError) as error:
            if os.environ.get("TRESSETTE_MUST_COMPILE"):
                raise
            self.warn(f"the search will run interpreted: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def build_extension(self, extension):
        if self.compiler.compiler_type != "msvc":
            # Some Pythons are built with -O2, which leaves the policy's sums unvectorised.
            extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(extension)


typed = sorted(path for path in CORE.parent.rglob("*.pxd") if path.stem not in TWINS)
extensions = cythonize(
    [
        Extension(
            ".".join(path.with_suffix("").parts),
            [path.with_suffix(".py").as_posix()],
            include_dirs=[CORE.as_posix()],
            depends=[header.as_posix() for header in CORE.glob("*.h")],
        )
        for path in typed
    ],
    build_dir="build/cython",
    compiler_directives=DIRECTIVES,
)
setup(ext_modules=extensions, cmdclass={"build_ext": WholeBuild})
