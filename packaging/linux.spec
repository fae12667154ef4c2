# Run by build.py.
import sys

sys.path.insert(0, SPECPATH)
from installers import analysis, product

found = analysis.analyse(Analysis)
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=product.PROGRAM, upx=False)
COLLECT(program, found.binaries, found.datas, name=product.PROGRAM, upx=False)
