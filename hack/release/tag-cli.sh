#!/usr/bin/env bash
# Makes "go install github.com/drover-dev/drover/cmd/drover@VERSION" work for HEAD, and prints the two tags to push.
#
# "go install" refuses a module whose go.mod has an exclude, and ours needs one for Rancher's types. So a commit beside
# the branch makes cmd/drover a module of its own. That requires the main module from the same commit, as at VERSION
# itself both would provide cmd/drover.
set -euo pipefail
cd "$(dirname "$0")/../.."

version=${1:-}
if [[ ! $version =~ ^v[01]\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]]; then
  echo "usage: $0 VERSION, such as v0.1.0" >&2
  exit 2
fi
module=$(go list -m)

# It requires all that the main module does. Go then never reads those modules' own requirements, which the exclude is for.
go_mod=$(go mod edit -print -module="$module/cmd/drover" -require="$module@$version-cli" \
  -dropexclude=k8s.io/client-go@v12.0.0+incompatible | git hash-object -w --stdin)

# An index of its own leaves the checkout as it is.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export GIT_INDEX_FILE=$work/index
git read-tree HEAD
git update-index --add --cacheinfo "100644,$go_mod,cmd/drover/go.mod"
# With HEAD's committer and time, a second run makes the same commit.
for role in AUTHOR COMMITTER; do
  export "GIT_${role}_NAME=$(git log -1 --format=%cn)" "GIT_${role}_EMAIL=$(git log -1 --format=%ce)" \
    "GIT_${role}_DATE=$(git log -1 --format=%cI)"
done
commit=$(git commit-tree --no-gpg-sign -p HEAD -m "Make the command line of $version a module" "$(git write-tree)")

for tag in "$version-cli" "cmd/drover/$version"; do
  git tag --no-sign "$tag" "$commit"
  echo "$tag"
done
