name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  KEYMAZE_WERROR: "ON"

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test --output-junit tests.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: junit-tests
          path: build/release/tests.xml

  check:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      # The shards share a seed, so together they make one run; each run has a new one.
      - run: >-
          scripts/run check --seed ${{ github.run_number }} --cases 400000
          --shard ${{ matrix.shard }}/4 --junit results/check.xml --html results/failure.html
          --out results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: junit-check-${{ matrix.shard }}
          path: results
