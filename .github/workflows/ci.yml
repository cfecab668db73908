name: Test and publish

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  test:
    # This image comes with rustup, conda, Chrome, ChromeDriver and Firefox.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Pinned, so that a new lint cannot fail an old commit.
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/parlour
      - name: Install WebKit
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends \
            webkit2gtk-driver dbus-x11 gstreamer1.0-plugins-base gstreamer1.0-plugins-good xvfb xauth
      - name: Install ntfy and actionlint
        run: |
          conda create --yes --quiet --override-channels --channel conda-forge --prefix "$RUNNER_TEMP/tools" ntfy=2.21 actionlint=1.7
          echo "PARLOUR_NTFY=$RUNNER_TEMP/tools/bin/ntfy" >> "$GITHUB_ENV"
          echo "PARLOUR_ACTIONLINT=$RUNNER_TEMP/tools/bin/actionlint" >> "$GITHUB_ENV"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failed-journeys
          path: target/journeys
          if-no-files-found: ignore

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      # The tests have shown that the committed bundle is current, so only xtask is compiled.
      - run: cargo xtask dist --address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist/parlour
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: cargo xtask release-notes "$GITHUB_REF_NAME" > "$RUNNER_TEMP/notes.md"
      - run: cargo xtask dist
      - run: >
          gh release create "$GITHUB_REF_NAME" target/dist/parlour.zip
          --verify-tag --title "Parlour ${GITHUB_REF_NAME#v}" --notes-file "$RUNNER_TEMP/notes.md"
        env:
          GH_TOKEN: ${{ github.token }}
