"""The build backend is that of setuptools, but also asks pip for a C compiler if the system has none."""

from collections.abc import Mapping

from setuptools.build_meta import (  # type: ignore[import-untyped]
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

from . import system, zig

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: Mapping[str, object] | None = None) -> list[str]:
    system.require_headers()
    return [] if system.has_compiler() else [zig.REQUIREMENT]


get_requires_for_build_editable = get_requires_for_build_wheel
