name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      # The oldest Rust that Gemfall supports: `rust-version` in Cargo.toml.
      - run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: web/package-lock.json
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: crates/python/requirements/test.txt
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends valgrind mono-mcs mono-runtime libmono-system-core4.0-cil
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: browser-test-results
          path: web/test-results
          if-no-files-found: ignore
