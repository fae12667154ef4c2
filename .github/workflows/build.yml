name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  MACOSX_DEPLOYMENT_TARGET: "15.0"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # What releases are built with, on each system; then the oldest and newest Python, with the newest packages.
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: [""]
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: ubuntu-latest, python: "3.15" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          python-version-file: ${{ !matrix.python && 'packaging/python-version' || '' }}
      - run: |
          python packaging/run.py test
          python packaging/run.py test -m long -n auto
        env:
          PIP_CONSTRAINT: ${{ !matrix.python && format('{0}/packaging/constraints.txt', github.workspace) || '' }}
          # pip 26 does not apply the first to the isolated environment in which it compiles the game.
          PIP_BUILD_CONSTRAINT: ${{ !matrix.python && format('{0}/packaging/constraints.txt', github.workspace) || '' }}

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs its builder's glibc or a newer one, so the builder is old.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Install the compiler, Python's and Qt's libraries and the validators
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git lsb-release build-essential \
            libsqlite3-0 libffi8 libexpat1 libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 fonts-dejavu-core \
            libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 \
            xvfb xauth appstream desktop-file-utils
          # The runner lends the container its own Pythons, which need a newer glibc. This folder starts empty.
          echo AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache >> "$GITHUB_ENV"
          echo LANG=C.UTF-8 >> "$GITHUB_ENV"

      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: packaging/python-version

      - name: Match the tag to the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import tressette_desktop as game; print(game.__version__)')"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Install a signing tool for Windows, if there is a command for it
        if: runner.os == 'Windows' && github.ref_type == 'tag'
        env:
          IS_SIGNED: ${{ secrets.WINDOWS_SIGN_COMMAND != '' }}
        run: |
          if [ "$IS_SIGNED" = true ]; then
            dotnet tool install --global AzureSignTool
          fi

      - name: Unlock Apple's credentials, if there are any
        if: runner.os == 'macOS' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          NOTARY_KEY: ${{ secrets.MACOS_NOTARY_KEY }}
          NOTARY_KEY_ID: ${{ secrets.MACOS_NOTARY_KEY_ID }}
          NOTARY_ISSUER: ${{ secrets.MACOS_NOTARY_ISSUER }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            keychain="$RUNNER_TEMP/signing.keychain-db"
            password="$(uuidgen)"
            base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
            security create-keychain -p "$password" "$keychain"
            security set-keychain-settings -t 7200 "$keychain"
            security unlock-keychain -p "$password" "$keychain"
            security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
            security list-keychains -d user -s "$keychain"
            echo "MACOS_SIGNING_IDENTITY=${IDENTITY:?the certificate needs MACOS_SIGNING_IDENTITY}" >> "$GITHUB_ENV"
          fi
          if [ -n "$NOTARY_KEY" ]; then
            printf '%s\n' "$NOTARY_KEY" > "$RUNNER_TEMP/notary.p8"
            {
              echo "MACOS_NOTARY_KEY=$RUNNER_TEMP/notary.p8"
              echo "MACOS_NOTARY_KEY_ID=$NOTARY_KEY_ID"
              echo "MACOS_NOTARY_ISSUER=$NOTARY_ISSUER"
            } >> "$GITHUB_ENV"
          fi

      - name: Install the pinned packages, and the game with nothing else
        run: |
          python -m pip install --no-deps --requirement packaging/constraints.txt
          python -m pip install --no-deps --no-build-isolation .

      - name: Build and smoke-test
        env:
          WINDOWS_SIGN_COMMAND: ${{ runner.os == 'Windows' && github.ref_type == 'tag' && secrets.WINDOWS_SIGN_COMMAND || '' }}
        run: python packaging/build.py --release

      - name: Install the .deb and play
        if: runner.os == 'Linux'
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -y ./dist/*.deb
          desktop-file-validate /usr/share/applications/tressette.desktop
          appstreamcli validate --no-net /usr/share/metainfo/*.tressette.metainfo.xml
          xvfb-run --auto-servernum /usr/bin/tressette --autoplay

      - name: Run the installer, play and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Program($program, $flag) {
            $process = Start-Process $program -ArgumentList $flag -Wait -PassThru
            if ($process.ExitCode) { throw "$program ended with status $($process.ExitCode)" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\Tressette"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName /S
          Invoke-Program "$folder\tressette-cli.exe" --autoplay
          Invoke-Program "$folder\uninstall.exe" /S
          if (Test-Path "$folder\tressette.exe") { throw "the uninstaller left the program" }

      - name: Open the .dmg and play
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          plutil -lint "$RUNNER_TEMP/image/Tressette.app/Contents/Info.plist"
          "$RUNNER_TEMP/image/Tressette.app/Contents/MacOS/tressette" --autoplay

      - uses: actions/upload-artifact@v7
        with:
          name: release-installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.dmg

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.os }}
          path: build/installers/screenshots

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: packaging/python-version
      - name: Build the wheels, and play with each
        run: |
          python -m pip install cibuildwheel==4.3.5
          python -m cibuildwheel --config-file packaging/cibuildwheel.toml --output-dir dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-wheels-${{ matrix.os }}
          if-no-files-found: error
          path: dist/*.whl

  # The LGPL asks whoever ships Qt to offer its source. A link to Qt's own site is not enough.
  qt-sources:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Fetch the sources of the pinned Qt and PySide6
        run: |
          python3 packaging/list_qt_sources.py | xargs curl --fail-early --fail --location --retry 5 \
            --create-dirs --output-dir dist --remote-name-all
          xz --test dist/*.tar.xz
      - uses: actions/upload-artifact@v7
        with:
          name: release-qt-sources
          if-no-files-found: error
          path: dist/*.tar.xz

  release:
    if: github.ref_type == 'tag'
    needs: [test, build, wheels, qt-sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Attach the installers, the wheels, Qt's sources and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum "${files[@]}" > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber "${files[@]}" SHA256SUMS
