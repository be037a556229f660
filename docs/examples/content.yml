# For a game's own repository, as .github/workflows/content.yml.
# Set the repository variables BISTRO_REPOSITORY (owner/name) and BISTRO_VERSION (a release's tag).
name: Content

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  content:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - name: Install Bistro
        env:
          GH_TOKEN: ${{ github.token }}
          REPOSITORY: ${{ vars.BISTRO_REPOSITORY }}
          VERSION: ${{ vars.BISTRO_VERSION }}
        run: |
          gh release download "$VERSION" --repo "$REPOSITORY" --pattern '*linux-gnu.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/bistro" >> "$GITHUB_PATH"
      - name: Check
        run: bistro check --format github --deny-warnings
      - name: Say what the pull request changes
        if: github.event_name == 'pull_request'
        run: bistro diff HEAD~1 --balance --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Build
        run: bistro build
      - uses: actions/upload-artifact@v4
        with:
          name: bundle
          path: build
