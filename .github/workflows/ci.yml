name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu packages its browsers as snaps.
    container: node:22-bookworm
    steps:
      # The tests build the last release from history.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - run: apt-get update -qq && apt-get install -y -qq python3-venv
      - run: .ci/run
