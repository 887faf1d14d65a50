# Builds the packages of three systems for a tag, and attaches them to a draft release.
# This workflow has never run. Of what it calls, only the Linux build has been tried.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, formats: archive deb rpm plugins }
          - { os: windows-2022, formats: msi }
          - { os: macos-14, formats: archive dmg }
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y rpm
      - run: installers/build ${{ matrix.formats }}
      - if: runner.os == 'Linux'
        run: installers/test --built
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: installers/packages/*

  release:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes 'See CHANGELOG.md.' -- *
        env:
          GH_TOKEN: ${{ github.token }}
