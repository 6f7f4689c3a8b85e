name: Tests and bundles

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" dev.py libraries
      - name: Install NSIS, which makes the installer
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python dev.py test
      - run: python dev.py bundle
      - run: python dev.py smoke
      - uses: actions/upload-artifact@v6
        with:
          name: rustbelt-${{ runner.os }}
          path: |
            dist/rustbelt-*
            dist/Rustbelt-Desktop-*
          if-no-files-found: error
