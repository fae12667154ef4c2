# Run by build.py.
import sys

sys.path.insert(0, SPECPATH)
from installers import analysis, product, windows

found = analysis.analyse(Analysis)
modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=name == windows.CONSOLE_PROGRAM,
        icon=str(windows.ICON),
        version=str(windows.version_file(name)),
        upx=False,
    )
    for name in (product.PROGRAM, windows.CONSOLE_PROGRAM)
]
COLLECT(*programs, found.binaries, found.datas, name=product.PROGRAM, upx=False)
