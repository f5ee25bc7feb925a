#!/usr/bin/env bash
# Writes a release into dist/, whole or not at all. Run it with "make dist", which sets its variables.
set -euo pipefail
cd "$(dirname "$0")/.."

# A chart needs a semantic version, which a commit without a tag lacks.
chart_version=0.0.0-g$VERSION
[[ $VERSION =~ ^v?[0-9]+\.[0-9]+\.[0-9]+([-+].+)?$ ]] && chart_version=${VERSION#v}

helm=$(hack/helm.sh)
kubectl=$(hack/envtest-assets.sh)/kubectl
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
out=$work/dist
mkdir "$out"

"$helm" package charts/drover --version "$chart_version" --app-version "$VERSION" --destination "$out" >/dev/null
"$kubectl" kustomize config/default | sed "s|image: drover:devel\$|image: $IMAGE|" >"$out/install.yaml"

for platform in $PLATFORMS; do
  os=${platform%/*} arch=${platform#*/}
  content=$work/$os-$arch
  mkdir "$content"
  cp LICENSE "$content"
  # shellcheck disable=SC2086 # DIST_BUILD is a command with its arguments.
  GOOS=$os GOARCH=$arch env $DIST_BUILD -ldflags "-s -w $LDFLAGS" -o "$content/" ./cmd/drover
  (cd "$content" && tar -czf "$out/drover_${VERSION}_${os}_$arch.tar.gz" -- *)
done

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }
(cd "$out" && sha256 -- *) >"$work/checksums.txt"
mv "$work/checksums.txt" "$out"

rm -rf dist
mv "$out" dist
ls dist
