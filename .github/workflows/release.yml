name: release

on:
  release:
    types: [published]

jobs:
  package:
    strategy:
      matrix:
        system: [linux, windows]
    # The oldest image gives the lowest floor for glibc.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
      pages: read
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - name: Make codes copy as links to the site, if there is one
        run: |
          if site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "CARNIVAL_SITE=$site" >>"$GITHUB_ENV"
          fi
      - run: scripts/package ${{ matrix.system }}
      - run: gh release upload "$GITHUB_REF_NAME" target/packages/* --clobber
