# Run by build.py.
import os
import sys

sys.path.insert(0, SPECPATH)
from installers import analysis, macos, product

found = analysis.analyse(Analysis)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=product.PROGRAM,
    console=False,
    argv_emulation=False,  # It would swallow the file-open event that the window waits for.
    codesign_identity=macos.Credentials.of(os.environ).identity,
    entitlements_file=str(macos.ENTITLEMENTS),
    upx=False,
)
BUNDLE(
    COLLECT(program, found.binaries, found.datas, name=product.PROGRAM, upx=False),
    name=macos.APP.name,
    icon=str(macos.ICON),
    bundle_identifier=product.IDENTIFIER,
    version=product.VERSION,
    info_plist=macos.info_plist(),
)
