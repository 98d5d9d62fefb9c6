# Pushing a tag such as v1.2.0 builds and tests hbsite, and attaches the archive and the .deb to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # Its glibc is the oldest that the archive runs on.
    container: swift:6.3-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install --yes --no-install-recommends make
      - run: make release
      - name: Check that the tag names this version
        run: |
          version=$(.build/release/hbsite --version)
          if [ "v${version#hbsite }" != "$GITHUB_REF_NAME" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the program says $version."
            exit 1
          fi
      - run: make --jobs --output-sync=target test
      - name: Make the packages
        env:
          IS_PUBLIC: ${{ github.event.repository.visibility == 'public' }}
        # Other people's workflows cannot download a private repository's release.
        run: |
          if [ "$IS_PUBLIC" = true ]; then
            make dist RELEASE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          else
            make dist
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: packages
          path: dist/hbsite*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: packages
          path: dist
      - name: Build a site with the archive, on another system
        run: |
          (cd dist && sha256sum --check ./*.sha256)
          mkdir unpacked
          tar --extract --gzip --file dist/*.tar.gz --directory unpacked --strip-components 1
          unpacked/bin/hbsite init library
          unpacked/bin/hbsite build --site library --offline --strict
      - name: Attach the packages to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
