# Publishes a release for each tag such as v0.1.0. It needs the variables REGISTRY and REGISTRY_USER, and the secret
# REGISTRY_PASSWORD.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*", "!*-cli"]

permissions: {}

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
      REGISTRY: ${{ vars.REGISTRY }}
    steps:
    - uses: actions/checkout@v5
    - uses: actions/setup-go@v6
      with:
        go-version: 1.26.x
        check-latest: true
        cache: false

    # This goes first, as it refuses a version that Go could not install.
    - name: Tag the command line for "go install"
      run: hack/release/tag-cli.sh "$VERSION" >"$RUNNER_TEMP/tags"

    - name: Sign in to the registry
      env:
        REGISTRY_USER: ${{ vars.REGISTRY_USER }}
        REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
      run: docker login --username "$REGISTRY_USER" --password-stdin "${REGISTRY%%/*}" <<<"$REGISTRY_PASSWORD"

    - name: Make dist, and push its image and chart
      run: make publish DOWNLOAD_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$VERSION"

    - name: Push the command line's tags
      run: xargs git push --atomic origin <"$RUNNER_TEMP/tags"

    - name: Attach the files
      env:
        GH_TOKEN: ${{ github.token }}
        PRERELEASE: ${{ contains(github.ref_name, '-') }}
      run: gh release create "$VERSION" dist/* --verify-tag --prerelease="$PRERELEASE" --notes-file CHANGELOG.md
