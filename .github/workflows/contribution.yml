name: Check a contribution

on:
  pull_request:
    paths:
      - features/**
      # A proposal may land anywhere, and `check` looks for it.
      - "**.feature"
      - "**.feature.txt"
      - docs/**
      - engine/destiny_engine/cards/**
      - engine/destiny_engine/data/**

permissions:
  contents: read

concurrency:
  group: contribution-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements.txt .
      - name: Show faults on their lines in the pull request
        run: echo "::add-matcher::.github/faults-matcher.json"
      - name: Find mistakes in the files
        run: destiny-rules check
      # A proposal that the engine disputes or awaits is reported, and fails none of these.
      - name: Run the scenarios
        run: destiny-rules test
      - name: Make sure that they can fail
        run: destiny-rules audit
      - name: Build the site
        run: destiny-rules build --out site
