name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml
    with:
      scripts: '["run", "release"]'

  build:
    strategy:
      matrix:
        include:
          # This job also builds the files that serve every platform.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, whole: true }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      # The Rust that CI tests with.
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }},wasm32-unknown-unknown --no-self-update
      - if: matrix.whole
        run: cargo +1.95 xtask dist --tag "$GITHUB_REF_NAME"
      - if: ${{ !matrix.whole }}
        run: cargo +1.95 xtask dist --tag "$GITHUB_REF_NAME" --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist/alloff-*
      - if: matrix.whole
        uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist/site

  release:
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: cargo xtask sums
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
