name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      scripts:
        description: The scripts of .ci to run, as a JSON list. Each gets a job of its own.
        type: string
        required: true

permissions:
  contents: read

jobs:
  check:
    strategy:
      matrix:
        script: ${{ fromJSON(inputs.scripts || '["run"]') }}
    runs-on: ubuntu-latest
    # The scripts install Debian's packages, as root. A fixed Rust keeps new lints from failing old code.
    container:
      image: rust:1.95-bookworm
      # Wine needs `setarch`, which a container forbids by default. The browsers need the shared memory.
      options: --init --security-opt seccomp=unconfined --shm-size 2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The API is compared with the latest release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --system --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: apt-get update && apt-get install -y python3-venv
      # Firefox will not run as root in another user's home.
      - run: HOME=/root bash .ci/${{ matrix.script }}

  processes:
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked --package alloff-cli --test cli processes
