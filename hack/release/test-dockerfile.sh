#!/usr/bin/env bash
# Builds the Dockerfile with buildah, and runs the manager in the result. It needs root, but no container engine and no
# registry: the builder image is this machine's Go and shell, and the modules come from Go's download cache.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v buildah >/dev/null; then
  echo 'buildah is not on PATH: install it, as with "apt-get install buildah"' >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BUILDAH_ISOLATION=chroot
buildah() { command buildah --root="$work/storage" --runroot="$work/run" --storage-driver=vfs "$@"; }

# Go and its build cache are mounted, not copied.
builder=$(buildah from scratch)
for file in /bin/sh $(ldd /bin/sh | grep -o '/[^ ]*'); do
  buildah copy --quiet "$builder" "$(realpath "$file")" "$file"
done
mkdir "$work/tmp"
buildah copy --quiet "$builder" "$work/tmp" /tmp
buildah config --env=PATH=/usr/local/go/bin --env=GOPATH=/go --env=GOCACHE=/cache "$builder"
buildah commit --quiet "$builder" localhost/go >/dev/null

go mod download
buildah build --pull-never --tag=localhost/drover \
  --build-arg=GO_IMAGE=localhost/go --build-arg=GOPROXY=file:///modules --build-arg=VERSION=v0.0.0-test \
  --volume="$(go env GOROOT):/usr/local/go:ro" --volume="$(go env GOCACHE):/cache" \
  --volume="$(go env GOMODCACHE)/cache/download:/modules:ro" .

expect() {
  [[ $2 == "$3" ]] || { echo "the image's $1 is '$2', not '$3'" >&2; exit 1; }
}
config() { buildah inspect --type=image --format="{{.OCIv1.Config.$1}}" localhost/drover; }
expect user "$(config User)" 65532:65532
expect entrypoint "$(config Entrypoint)" '[/manager]'
expect version "$(buildah run "$(buildah from --pull-never localhost/drover)" /manager --version)" v0.0.0-test
echo "The Dockerfile builds, and its manager runs."
