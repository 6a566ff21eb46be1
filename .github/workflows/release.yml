# Runs every check on a tag such as v0.3.0, then publishes the site as a zip, and cloister.html, as its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    # Later images have renamed webkit2gtk-driver, which scripts/test installs.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # It leaves the site that it has tested in dist/.
      - run: scripts/test
      - run: zip -qr ../cloister-site.zip .
        working-directory: dist
      # A tag that was made on the releases page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag \
              --notes "What has changed: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md"
          gh release upload "$GITHUB_REF_NAME" cloister-site.zip dist/cloister.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
