{{^tool}}
# Builds this library with hbsite and publishes it on GitLab Pages, stored books included.
{{/tool}}
{{#tool}}
# Builds this library with hbsite and sends it where "deploy" in hbsite.yaml says.
# Under Settings, CI/CD, Variables, set the protected variables that {{tool}} needs:
#   {{secrets}}
{{/tool}}
#
{{#archive}}
# To pick up changes to remote catalogs, add a daily schedule under Build, Pipeline schedules.
#
# This downloads one version of hbsite. To move to another, remove this file and run
# "hbsite init --ci gitlab" with that version.
{{/archive}}
{{^archive}}
# In the project:
{{#repository}}
#   1. To compile hbsite from another git URL than the one below, set HBSITE_REPOSITORY under Settings,
#      CI/CD, Variables. Mask it if the URL holds a token.
{{/repository}}
{{^repository}}
#   1. Under Settings, CI/CD, Variables, set HBSITE_REPOSITORY to the git URL of hbsite's source.
#      Mask it if the URL holds a token.
{{/repository}}
#   2. To stay on one version of hbsite, set HBSITE_REF to a tag or a branch.
#   3. To pick up changes to remote catalogs, add a daily schedule under Build, Pipeline schedules.
{{/archive}}
{{#tool}}publish{{/tool}}{{^tool}}pages{{/tool}}:
  image: {{#archive}}debian:13-slim{{/archive}}{{^archive}}swift:6.3-bookworm{{/archive}}
  rules:
    # Pushes and schedules alike.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  resource_group: pages
  variables:
    DEBIAN_FRONTEND: noninteractive
    # The runner then fetches Git LFS files along with the repository.
    GIT_LFS_SKIP_SMUDGE: "0"
{{^tool}}
    # Pages serves parts of a file, which players and the PDF viewer ask for, only from an uncompressed archive.
    FF_USE_FASTZIP: "true"
    ARTIFACT_COMPRESSION_LEVEL: fastest
{{/tool}}
{{#archive}}
    HBSITE_ARCHIVE: "{{archive}}"
    HBSITE_DIGEST: "{{digest}}"
{{/archive}}
{{#repository}}
    HBSITE_REPOSITORY: "{{repository}}"
{{/repository}}
  cache:
{{^archive}}
    - key: hbsite-package-bookworm
      paths: [.hbsite-package]
      when: always
{{/archive}}
    - key: hbsite-cache
      paths: [.hbsite]
      when: always
  before_script:
    - |
      {{>visibility}}
    - apt-get update
    - apt-get install --yes --no-install-recommends ca-certificates curl djvulibre-bin libmobi-tools poppler-data poppler-utils{{#tool}} openssh-client {{tool}}{{/tool}}
{{#archive}}
    - |
      {{>download}}
{{/archive}}
{{^archive}}
    - |
      if [ -z "$HBSITE_REPOSITORY" ]; then
        echo "Set the CI/CD variable HBSITE_REPOSITORY to the git URL of hbsite's source." >&2
        exit 1
      fi
    - git init --quiet /tmp/hbsite
    - git -C /tmp/hbsite fetch --quiet --depth 1 "$HBSITE_REPOSITORY" "${HBSITE_REF:-HEAD}"
    - git -C /tmp/hbsite checkout --quiet FETCH_HEAD
    - package=".hbsite-package/$(git -C /tmp/hbsite rev-parse HEAD)"
    - |
      if [ ! -d "$package" ]; then
        apt-get install --yes --no-install-recommends make
        make -C /tmp/hbsite dist
        rm -rf .hbsite-package
        mkdir .hbsite-package
        mv /tmp/hbsite/dist "$package"
      fi
    - apt-get install --yes "./$package"/*.deb libjs-katex libjs-pdf node-qrcode-generator
{{/archive}}
  script:
{{#tool}}
    - |
      {{>deploy}}
{{/tool}}
{{^tool}}
    - hbsite build --prune --output public --base-url "$CI_PAGES_URL"
  artifacts:
    paths: [public]
{{/tool}}
