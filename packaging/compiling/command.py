"""This step of the build turns Cython's C into extension modules."""

import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from setuptools import Extension  # type: ignore[import-untyped]
from setuptools.command.build_ext import build_ext  # type: ignore[import-untyped]
from setuptools.errors import CompileError  # type: ignore[import-untyped]

from . import system, zig

# A fused multiply-add rounds once instead of twice, and compilers for ARM use it unless they are told not to.
FLAGS = ("-O3", "-g0", "-fwrapv", "-fno-fast-math", "-ffp-contract=off")


def for_any_processor(command: list[str]) -> list[str]:
    """Drop the processor flags that a Python built with -march=native would hand on to its extensions."""
    return [word for word in command if not word.endswith("=native")]


class BuildCore(build_ext):  # type: ignore[misc]
    def build_extensions(self) -> None:
        system.require_headers()
        self.uses_zig = not system.has_compiler()
        if not self.uses_zig:
            self.compiler.compiler_so = for_any_processor(self.compiler.compiler_so)
            self.compiler.linker_so = for_any_processor(self.compiler.linker_so)
        elif find_spec("ziglang") is None:
            sys.exit(zig.NOT_INSTALLED)
        self.parallel: int = self.parallel or True
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        extension.extra_compile_args = list(FLAGS)
        if self.uses_zig:
            self._build_with_zig(extension)
        else:
            super().build_extension(extension)

    def _build_with_zig(self, extension: Extension) -> None:
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        includes = [f"-I{folder}" for folder in extension.include_dirs]
        command = [*zig.compiler(), *FLAGS, *includes, *extension.sources, *zig.extension_flags()]
        # On Windows, Zig leaves an import library beside its output, which must stay out of the wheel.
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, module.name)
            if subprocess.run([*command, "-o", str(output)], check=False).returncode:
                raise CompileError(f"Zig could not compile {extension.name}")
            module.unlink(missing_ok=True)
            shutil.move(output, module)
