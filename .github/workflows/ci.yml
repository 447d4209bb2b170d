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
    # The browser tests use Debian's Chromium, and package.json accepts its Node.
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run
