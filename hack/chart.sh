#!/usr/bin/env bash
# Copies what the chart shares with config/ into its files/ directory, where its templates read it as data.
set -euo pipefail
cd "$(dirname "$0")/../config"

files=../charts/drover/files
rm -rf "$files"
mkdir -p "$files"/{crd,rbac,policy,monitoring}
cp crd/bases/*.yaml "$files/crd"
cp rbac/{service-account,role,user-roles}.yaml "$files/rbac"
cp policy/*.yaml "$files/policy"
rm "$files/policy/kustomization.yaml"
cp monitoring/{alerts.yaml,dashboard.json} "$files/monitoring"
