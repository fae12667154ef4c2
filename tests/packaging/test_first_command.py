"""What packaging/run.py says about a Linux system before it installs anything."""

import pytest
import run


@pytest.mark.parametrize(("processor", "version"), [("x86_64", "2.28"), ("x86_64", "2.36"), ("aarch64", "2.39")])
def test_a_linux_that_has_pyside_is_let_through(processor, version):
    assert run.linux_limit(processor, "glibc", version) is None


@pytest.mark.parametrize(
    ("system", "words"),
    [
        (("aarch64", "glibc", "2.36"), "needs glibc 2.39 or later, and this system has glibc 2.36"),
        (("x86_64", "glibc", "2.9"), "needs glibc 2.28 or later"),
        (("x86_64", "", ""), "another C library"),
        (("armv7l", "glibc", "2.41"), "this one is armv7l"),
    ],
)
def test_any_other_is_told_the_limit_and_nothing_is_installed(monkeypatch, capsys, system, words):
    monkeypatch.setattr(run.sys, "platform", "linux")
    monkeypatch.setattr(run.platform, "machine", lambda: system[0])
    monkeypatch.setattr(run.platform, "libc_ver", lambda: system[1:])
    monkeypatch.delattr(run, "prepare_linux")
    assert run.main([]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("absent", "needed_by"), [("libxcb-icccm.so.4", None), ("libxcb-image.so.0", "libxcb-cursor.so.0")]
)
def test_only_the_library_that_is_absent_is_named(monkeypatch, absent, needed_by):
    def load(library):
        if library in (absent, needed_by):
            raise OSError(f"{absent}: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(run.ctypes, "CDLL", load)
    assert run.missing_from_system(is_test=False).keys() & run.LIBRARIES.keys() == {absent}


@pytest.mark.parametrize(("lack", "goes_on"), [(run.HEADERS, False), (run.VENV_MODULE, False), ("a font", True)])
def test_without_the_right_to_install_it_prints_the_command(monkeypatch, capsys, lack, goes_on):
    packages = run.PYTHON_PARTS.get(lack, run.FONT)
    monkeypatch.setattr(run, "missing_from_system", lambda is_test: {lack: packages})
    monkeypatch.setattr(run.shutil, "which", lambda program: program == "dnf")
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000, raising=False)
    assert run.prepare_linux(is_test=False) is goes_on
    assert capsys.readouterr().err == f"This system lacks: {lack}\nInstall with:\n  sudo dnf install -y {packages[1]}\n"
