# dist copies these steps into release.yml, ahead of each build. It needs a name for each.
- name: Install Rust
  run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
- name: Install cargo-about
  uses: taiki-e/install-action@v2
  with:
    tool: cargo-about
- name: Write the notices
  run: .ci/notices/write
  shell: bash
