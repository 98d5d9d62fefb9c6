{{=<% %>=}}
<%^tool%>
# Builds this library with hbsite and publishes it on GitHub Pages, stored books included.
# In the repository's settings, under Pages, choose "GitHub Actions" as the source.
<%/tool%>
<%#tool%>
# Builds this library with hbsite and sends it where "deploy" in hbsite.yaml says.
# In the repository's settings, under Secrets and variables, Actions, set the secrets that <%tool%> needs:
#   <%secrets%>
<%/tool%>
#
<%#archive%>
# This downloads one version of hbsite. To move to another, remove this file and run
# "hbsite init --ci github" with that version.
<%/archive%>
<%^archive%>
# Under Secrets and variables, Actions:
<%#repository%>
#   1. To compile hbsite from another git URL than the one below, set HBSITE_REPOSITORY: as a
#      variable, or as a secret if the URL holds a token.
<%/repository%>
<%^repository%>
#   1. Set HBSITE_REPOSITORY to the git URL of hbsite's source: as a variable, or as a secret if
#      the URL holds a token.
<%/repository%>
#   2. To stay on one version of hbsite, set the variable HBSITE_REF to a tag or a branch.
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
<%^tool%>
      pages: read
<%/tool%>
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
      - name: Install Git LFS and the programs that read books
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git git-lfs djvulibre-bin libmobi-tools poppler-data poppler-utils<%#tool%> openssh-client <%tool%><%/tool%>

      - uses: actions/checkout@v5
        with:
          lfs: true

      - name: Keep a private site out of a public repository
        env:
          CI_PROJECT_VISIBILITY: ${{ github.event.repository.visibility }}
        run: |
          <%>visibility%>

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
      - name: Keep downloads, covers and a private site's keys
        uses: actions/cache@v5
        with:
          path: .hbsite
          key: hbsite-cache-${{ github.run_id }}
          restore-keys: hbsite-cache-

<%#tool%>
      - name: Build and deploy the site
        env:
          DEPLOY_SSH_KEY: ${{ secrets.DEPLOY_SSH_KEY }}
          DEPLOY_KNOWN_HOSTS: ${{ secrets.DEPLOY_KNOWN_HOSTS }}
          DEPLOY_RCLONE_CONFIG: ${{ secrets.DEPLOY_RCLONE_CONFIG }}
        run: |
          <%>deploy%>
<%/tool%>
<%^tool%>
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
<%/tool%>
