# dist copies these steps into release.yml, ahead of each build.
- run: rustup toolchain install 1.95 --profile minimal
- run: rustup default 1.95
- uses: taiki-e/install-action@v2
  with:
    tool: cargo-about
- run: .ci/notices/write
  shell: bash
