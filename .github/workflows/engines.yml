# Builds the packages for C, Unity and Godot, and keeps them as artifacts. It publishes nothing.
name: Engine packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the libraries need no new glibc.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04 }
          - { target: x86_64-pc-windows-msvc, runner: windows-latest }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-apple-darwin, runner: macos-latest }
          - { target: aarch64-apple-ios, runner: macos-latest }
          - { target: aarch64-linux-android, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: |
          rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
          rustup default 1.95
      - if: matrix.target == 'aarch64-linux-android'
        run: |
          tools="$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin"
          echo "CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$tools/aarch64-linux-android24-clang" >> "$GITHUB_ENV"
      - run: cargo xtask dist --engines --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: for-${{ matrix.target }}
          path: target/dist/engines/*.tar.gz

  merge:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: for-*
          merge-multiple: true
      - run: |
          mkdir all
          for archive in *.tar.gz; do tar -xzf "$archive" -C all; done
      - uses: actions/upload-artifact@v6
        with:
          name: for-all-platforms
          path: all
