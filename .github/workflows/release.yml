name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-latest
    # A package needs a C library as new as the one that built it. This is that of Raspberry Pi OS 12.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the cross compilers
        run: |
          apt-get update
          apt-get install -y crossbuild-essential-arm64 crossbuild-essential-armhf gh
          rustup target add aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf
      - run: make dist
      - name: Check that the tag names this version
        run: test -f "target/dist/parlor_${GITHUB_REF_NAME#v}_arm64.deb"
      - name: Publish the packages
        run: gh release create "$GITHUB_REF_NAME" target/dist/* --notes-file CHANGELOG.md
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
