#!/usr/bin/env bash
# Prints the path of helm: the one beside the API server, or else one built into bin/.
set -euo pipefail

version=v4.2.4
root=$(cd "$(dirname "$0")/.." && pwd)

helm=$("$root/hack/envtest-assets.sh")/helm
if [[ ! -x $helm ]]; then
  helm=$root/bin/helm-$version/helm
  [[ -x $helm ]] || GOBIN=${helm%/*} go install "helm.sh/helm/v4/cmd/helm@$version" >&2
fi
echo "$helm"
