# Builds every download for a tag, and drafts a release with their checksums.
# This has never run on GitHub. It is only checked by actionlint.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          - name: linux-and-windows
            runner: ubuntu-24.04
            build: cargo downloads
            files: target/downloads/*
          - name: macos
            runner: macos-15
            build: cargo downloads aarch64-macos x86_64-macos
            files: target/downloads/*
          - name: debian
            runner: ubuntu-24.04
            # The package needs a C library at least as new as the one that built it.
            container: rust:1.95-bookworm
            build: |
              git config --global --add safe.directory "$PWD"
              cargo install --locked 'cargo-deb@^3'
              host/debian/make
            files: target/debian/*.deb
          - name: page-and-firmware
            runner: ubuntu-24.04
            build: |
              rustup target add thumbv6m-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabihf wasm32-unknown-unknown
              cargo images
            files: target/images/wordhoard*
    env:
      # The firmware's flash budgets were measured with this compiler.
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: ${{ matrix.build }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum wordhoard* >SHA256SUMS
      - run: |
          gh release create "$GITHUB_REF_NAME" wordhoard* SHA256SUMS --draft --verify-tag \
            --notes 'The licences of the code and of the word lists are in each archive, in the Debian package and in the page. Those of the firmware are in wordhoard-firmware-licences.txt.'
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
