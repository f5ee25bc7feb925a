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
        go-version-file: go.mod
        cache: false

    - name: Sign in to the registry
      env:
        REGISTRY_USER: ${{ vars.REGISTRY_USER }}
        REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
      run: docker login --username "$REGISTRY_USER" --password-stdin "${REGISTRY%%/*}" <<<"$REGISTRY_PASSWORD"

    - name: Make dist, and push its image and chart
      run: make publish DOWNLOAD_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$VERSION"

    - name: Tag the command line for "go install"
      shell: bash
      run: |
        git config user.name "$GITHUB_ACTOR"
        git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
        hack/release/tag-cli.sh "$VERSION" | xargs git push --atomic origin

    - name: Attach the files
      env:
        GH_TOKEN: ${{ github.token }}
        PRERELEASE: ${{ contains(github.ref_name, '-') }}
      run: gh release create "$VERSION" dist/* --verify-tag --prerelease="$PRERELEASE" --notes-file CHANGELOG.md
