name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # Named, because the tests install its packages by name.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: "20.10" # The oldest that the README promises.
          cache: npm
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/ships-and-marbles
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
      - run: bash .ci/run
      - run: mkdir site && cp dist/index.html site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
