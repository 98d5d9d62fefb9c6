{{=<% %>=}}
# Builds this library with hbsite and publishes it on GitHub Pages.
#
<%#archive%>
# In the repository's settings, under Pages, choose "GitHub Actions" as the source.
#
# This downloads one version of hbsite. To move to another, remove this file and run
# "hbsite init --ci github" with that version.
<%/archive%>
<%^archive%>
# In the repository's settings:
#   1. Under Pages, choose "GitHub Actions" as the source.
<%#repository%>
#   2. To compile hbsite from another git URL than the one below, set HBSITE_REPOSITORY under Secrets
#      and variables, Actions: as a variable, or as a secret if the URL holds a token.
<%/repository%>
<%^repository%>
#   2. Under Secrets and variables, Actions, set HBSITE_REPOSITORY to the git URL of hbsite's
#      source: as a variable, or as a secret if the URL holds a token.
<%/repository%>
#   3. To stay on one version of hbsite, set the variable HBSITE_REF to a tag or a branch.
<%/archive%>
name: Publish

on:
  push:
    branches: [main, master]
  # Picks up changes to remote catalogs, and keeps the caches from expiring.
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: <%#archive%>debian:13-slim<%/archive%><%^archive%>swift:6.3-bookworm<%/archive%>
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      DEBIAN_FRONTEND: noninteractive
<%#archive%>
      HBSITE_ARCHIVE: "<%archive%>"
      HBSITE_DIGEST: "<%digest%>"
<%/archive%>
<%^archive%>
      HBSITE_REPOSITORY: ${{ secrets.HBSITE_REPOSITORY || vars.HBSITE_REPOSITORY<%#repository%> || '<%repository%>'<%/repository%> }}
      HBSITE_REF: ${{ vars.HBSITE_REF || 'HEAD' }}
<%/archive%>
    steps:
      # Before the checkout, which needs Git LFS.
      - name: Install Git LFS and poppler
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git git-lfs poppler-data poppler-utils

      - uses: actions/checkout@v5
        with:
          lfs: true

<%#archive%>
      - name: Download and verify hbsite
        run: |
          <%>download%>
<%/archive%>
<%^archive%>
      - name: Fetch hbsite's source
        id: source
        run: |
          if [ -z "$HBSITE_REPOSITORY" ]; then
            echo "::error::Set the Actions variable HBSITE_REPOSITORY to the git URL of hbsite's source."
            exit 1
          fi
          git init --quiet /tmp/hbsite
          git -C /tmp/hbsite fetch --quiet --depth 1 "$HBSITE_REPOSITORY" "$HBSITE_REF"
          git -C /tmp/hbsite checkout --quiet FETCH_HEAD
          echo "commit=$(git -C /tmp/hbsite rev-parse HEAD)" >> "$GITHUB_OUTPUT"

      - name: Keep the compiled hbsite
        uses: actions/cache@v5
        with:
          path: .hbsite-package
          key: hbsite-package-bookworm-${{ runner.arch }}-${{ steps.source.outputs.commit }}

      - name: Install hbsite
        run: |
          if [ ! -d .hbsite-package ]; then
            apt-get install --yes --no-install-recommends make
            make -C /tmp/hbsite dist
            mv /tmp/hbsite/dist .hbsite-package
          fi
          apt-get install --yes ./.hbsite-package/*.deb libjs-katex libjs-pdf node-qrcode-generator
<%/archive%>

      # A cache entry cannot be changed, so each run saves a new one and starts from the newest.
      - name: Keep downloads and covers
        uses: actions/cache@v5
        with:
          path: .hbsite
          key: hbsite-cache-${{ github.run_id }}
          restore-keys: hbsite-cache-

      - uses: actions/configure-pages@v6
        id: pages

      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: hbsite build --prune --output Public --base-url "$BASE_URL"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: Public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
