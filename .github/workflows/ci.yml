name: Check the software

on:
  push:
    branches: [main]
  pull_request:
    # A contribution to the book has a quicker workflow of its own.
    paths-ignore:
      - features/**

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    # The browser tests use Debian's Chromium and Firefox, which .ci/run installs.
    # package.json accepts Debian's Node.
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/run

  # The README's commands as a newcomer types them, and the tests that need nothing of POSIX.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv run destiny-rules test
      - run: uv run destiny-rules check
      - run: uv run destiny-rules test --part 2 --engine "destiny-rules engine" --html report.html
      - run: uv run destiny-rules build --playground --out site
      - run: uv run --extra dev pytest -ra tests/portable
