# A tag such as v0.1.0 makes a draft release, for a maintainer to try and publish.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-latest
    # The program needs a C library no older than the one that it was built with.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-deb --version '^3'
      - run: cargo build --locked --release
      - run: packaging/package.py linux target/release/lorestone
      - run: packaging/package.py debian target/release/lorestone
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: target/packages/

  windows:
    runs-on: windows-latest
    env:
      # Players need not install the Visual C++ runtime.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release
      - run: python packaging/package.py windows target/release/lorestone.exe
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: target/packages/

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: lipo -create -output target/lorestone target/*-apple-darwin/release/lorestone
      - run: packaging/package.py macos target/lorestone
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: target/packages/

  release:
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: |
          sha256sum lorestone* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes lorestone* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
