# Tests and packages Patchbay on Linux, macOS and Windows.
#
# THIS WORKFLOW HAS NEVER RUN. It has only been checked with actionlint (`npm run check:workflow`), and nothing of
# Patchbay has run on a real macOS or Windows. Take a first failure there as a finding.
#
# The unit and host tests are written for Linux. On every system, `test:system` checks the installed command, and
# `story.spec` the app's main job.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  system:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    defaults:
      run:
        # PowerShell would take the "--" of an npm command for itself.
        shell: bash
    steps:
      - name: Let git use long paths
        if: runner.os == 'Windows'
        run: git config --global core.longpaths true

      - uses: actions/checkout@v6
        with:
          # The install from a git URL clones this clone.
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
          # It would look for pnpm, which the first npm command installs.
          package-manager-cache: false

      - name: Install what the sandbox and the tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends bubblewrap socat xvfb xauth espeak-ng dbus gnome-keyring
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - id: build
        run: npm run build

      - name: The installed command
        run: npm run test:system

      - name: The app's main job
        if: ${{ !cancelled() && steps.build.outcome == 'success' && runner.os != 'Linux' }}
        run: npm run test:e2e -- story.spec

      - name: Unit and host tests
        if: ${{ !cancelled() && steps.build.outcome == 'success' && runner.os == 'Linux' }}
        run: npm test

      - name: The sandbox, the engines and the app
        if: ${{ !cancelled() && steps.build.outcome == 'success' && runner.os == 'Linux' }}
        run: npm run test:e2e

      - name: The tarball and the git URL
        if: ${{ !cancelled() && steps.build.outcome == 'success' && runner.os == 'Linux' }}
        run: npm run test:install

      - name: The deb
        if: ${{ !cancelled() && steps.build.outcome == 'success' && runner.os == 'Linux' }}
        run: npm run test:deb

      - id: package
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: npm run package
        env:
          # There is no certificate to look for.
          CSC_IDENTITY_AUTO_DISCOVERY: "false"

      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: patchbay-${{ matrix.os }}
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error

      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore
