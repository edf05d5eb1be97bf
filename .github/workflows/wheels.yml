# PyPI does not accept a reusable workflow as a trusted publisher, so this runs by itself, beside release.yml.
name: Wheels

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # A static binary suits both kinds of Linux, so its wheel carries both tags.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, args: --compatibility manylinux2014 musllinux_1_1 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, args: --compatibility manylinux2014 musllinux_1_1 }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: rustup default 1.95
      - name: Check that the tag is the version
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
        shell: bash
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-about
      - run: .ci/notices/write
        shell: bash
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y musl-tools
          echo "CC=musl-gcc" >> "$GITHUB_ENV"
      - run: pipx run maturin build --target ${{ matrix.target }} --out wheels ${{ matrix.args }}
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: wheels

  publish:
    needs: build
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: wheel-*
          merge-multiple: true
          path: wheels
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
