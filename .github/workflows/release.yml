name: release

on:
  release:
    types: [published]

jobs:
  package:
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-latest
    # Building on an old system keeps the floor for glibc low.
    container: debian:12
    permissions:
      contents: write
      pages: read
    env:
      GH_TOKEN: ${{ github.token }}
      # Without it gh asks git, which distrusts a folder that the container's user does not own.
      GH_REPO: ${{ github.repository }}
      DEBEMAIL: ${{ vars.DEBEMAIL }}
    steps:
      - name: Install what the actions and the upload need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl gh git
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
      - name: Make codes copy as links to the site, if there is one
        run: |
          if site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "CARNIVAL_SITE=$site" >>"$GITHUB_ENV"
          fi
      - run: scripts/package ${{ matrix.system }}
      - run: gh release upload "$GITHUB_REF_NAME" target/packages/* --clobber
