name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # While there are changesets, this keeps a pull request that sets the versions. Merging that one publishes.
  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # For provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # This also installs the workspace, where the action looks for Changesets.
      - run: npm run build -- --filter=@tiletrio/engine
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish -- --provenance
          commit: Set the versions for a release
          title: Set the versions for a release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
