name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: debian:12
      # Something must reap the servers that tests start, and the leak checker uses ptrace.
      options: --init --cap-add=SYS_PTRACE
    env:
      CCACHE_DIR: /var/cache/ci/ccache
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      - name: Install what a checkout needs
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/ci
          key: debian-12-${{ github.sha }}
          restore-keys: debian-12-
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/release/packages/kiln*
