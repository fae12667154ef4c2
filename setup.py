"""Compiles the bots' hot loops. Without a C compiler the install still succeeds and they run interpreted."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# These two .pxd files replace their modules in compiled code instead of typing them.
TWINS = {"native", "codes"}
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


class OptimisingBuild(build_ext):
    def build_extension(self, extension):
        if self.compiler.compiler_type != "msvc":
            # Some Pythons are built with -O2, which leaves the policy's sums unvectorised.
            extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(extension)


typed = sorted(path for path in Path("tressette_desktop/bots/search").rglob("*.pxd") if path.stem not in TWINS)
extensions = cythonize(
    [Extension(".".join(path.with_suffix("").parts), [path.with_suffix(".py").as_posix()]) for path in typed],
    build_dir="build/cython",
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True  # cythonize drops this flag if it is given earlier.

setup(ext_modules=extensions, cmdclass={"build_ext": OptimisingBuild})
