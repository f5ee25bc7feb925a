#!/usr/bin/env bash
# Prints a directory under bin/ with Rancher's and Cluster API's CRDs, building it from their Go modules if need be.
set -euo pipefail

rancher=github.com/rancher/rancher/pkg/apis
cluster_api=sigs.k8s.io/cluster-api
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$root/test"

inputs=$({ go list -m "$rancher" "$cluster_api" && cat "$root/hack/rancher-crds.sh"; } | cksum | cut -d' ' -f1)
out=$root/bin/rancher-crds/$inputs
mkdir -p "$root/bin/rancher-crds"
# Test packages start in parallel, and only one of them should generate.
if command -v flock >/dev/null; then
  exec 9>"$root/bin/.rancher-crds.lock"
  flock 9
fi

if [[ ! -d $out ]]; then
  work=$(mktemp -d "$out.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  mkdir "$work/crds"

  [[ -x $root/bin/controller-gen ]] ||
    go -C "$root/hack/tools" build -o "$root/bin/controller-gen" sigs.k8s.io/controller-tools/cmd/controller-gen
  "$root/bin/controller-gen" crd:generateEmbeddedObjectMeta=true \
    paths="$rancher/provisioning.cattle.io/v1" paths="$rancher/rke.cattle.io/v1" output:crd:dir="$work" >&2
  cp "$work"/provisioning.cattle.io_clusters.yaml "$work/crds"
  cp "$work"/rke.cattle.io_{rke{controlplanes,clusters,bootstraps,bootstraptemplates},custommachines,etcdsnapshots}.yaml "$work/crds"

  go mod download "$cluster_api"
  bases=$(go list -m -f '{{.Dir}}' "$cluster_api")/config/crd/bases
  install -m 644 "$bases"/cluster.x-k8s.io_{clusters,machines,machine{sets,deployments,healthchecks,drainrules}}.yaml "$work/crds"

  mv "$work/crds" "$out"
fi
echo "$out"
