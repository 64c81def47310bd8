# The suite on Pharo's official builds, which `stlive init` downloads as it does for a user.
name: Official Pharo builds

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1" # The builds change without us.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  suite:
    name: Pharo ${{ matrix.pharo }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 180
    continue-on-error: ${{ matrix.pharo == 14 }} # the server has only been read against it
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        pharo: [12, 13, 14]
        include:
          - { os: ubuntu-24.04-arm, pharo: 13 }
          - { os: macos-latest, pharo: 13 }
          - { os: windows-latest, pharo: 13 }
    env:
      PYTHONUTF8: "1" # for the tests' own files on Windows; the product is run without it
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m venv .venv
      - name: Use the virtual environment
        shell: python
        run: |
          import os
          with open(os.environ["GITHUB_PATH"], "a") as path:
              print(os.path.abspath(".venv/Scripts" if os.name == "nt" else ".venv/bin"), file=path)
      - run: python -m pip install --editable '.[dev]'
      - name: Download Pharo
        run: |
          stlive init --pharo ${{ matrix.pharo }} > "$RUNNER_TEMP/pharo.json"
          jq -r '"STLIVE_VM=\(.result.vm)", "STLIVE_IMAGE=\(.result.image)"' "$RUNNER_TEMP/pharo.json" >> "$GITHUB_ENV"
      - run: stlive doctor --text --project examples/shop
      - run: python -m pytest -q -n auto --dist loadfile -rs
