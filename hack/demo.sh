#!/usr/bin/env bash
# A tour of Drover that fails if Drover does not do what it says. Run it with "make demo".
#
# Each chapter is a function that edits the manifests, applies them once, and checks the outcome.
# To add one, write the function and name it in the list at the end.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${DROVER_SANDBOX:-} != true ]]; then
  echo 'This script creates clusters, so it runs only in the sandbox: use "make demo".' >&2
  exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
manifests=$work/prod.yaml
chapters=0
old_version=v1.33.4+rke2r1
new_version=v1.34.1+rke2r1

bold='' dim='' green='' plain=''
if [[ -t 1 && -z ${NO_COLOR:-} ]]; then
  bold=$'\e[1m' dim=$'\e[2m' green=$'\e[32m' plain=$'\e[0m'
fi

# Narration

chapter() { printf '\n%s%d. %s%s\n' "$bold" $((++chapters)) "$1" "$plain"; }
say() { printf '   %s\n' "$@"; }
pass() { printf '   %s✓ %s%s\n' "$green" "$1" "$plain"; }
indent() { sed 's/^/     /'; }

fail() {
  printf '\nThe demo failed: %s\n\n' "$1" >&2
  kubectl get drover -o wide >&2
  printf "\nDrover's log is bin/manager.log.\n" >&2
  exit 1
}

show() {
  printf '\n   %s$ %s%s\n' "$dim" "${*//$work\//}" "$plain"
  "$@" | indent
}

# Steps

kubectl() { command kubectl --namespace=fleet-default --cache-dir="$work/cache" "$@"; }
drover() { command drover --namespace=fleet-default "$@"; }
await() { kubectl wait --timeout=2m "$@" >/dev/null; }

# edit OLD NEW changes the manifests, as a commit would.
edit() {
  local before
  before=$(<"$manifests")
  [[ $before == *"$1"* ]] || fail "the manifests have no line \"$1\""
  printf '%s\n' "${before/"$1"/$2}" >"$manifests"
  printf '\n     - %s\n     + %s\n' "$1" "${2//$'\n'  /$'\n'     + }"
}

# add FILE appends a file to the manifests.
add() { printf -- '---\n%s\n' "$(<"$1")" >>"$manifests"; }

# Prints each manifest that is not Ready. Ready counts only once the status describes the current generation.
unready() {
  kubectl get drover -o go-template='{{range $item := .items}}
    {{- if ne .metadata.generation .status.observedGeneration}}{{.metadata.name}}: not seen yet{{"\n"}}
    {{- else}}{{range .status.conditions}}{{if and (eq .type "Ready") (ne .status "True")}}
      {{- $item.metadata.name}}: {{.reason}}: {{.message}}{{"\n"}}
    {{- end}}{{end}}{{end}}{{end}}'
}

# apply [EXCEPTION] applies the manifests once, and relays their progress until all are Ready,
# but for those whose "name: reason" matches the pattern EXCEPTION.
apply() {
  local exception=${1:-^$} start=$SECONDS waiting news shown=''
  show kubectl apply -f "$manifests"
  echo
  while waiting=$(unready | sed -E "/$exception/d") || fail "the API server does not answer"; [[ -n $waiting ]]; do
    ((SECONDS - start < 120)) || fail "not Ready after two minutes"
    news=$(sed '/: not seen yet$/d' <<<"$waiting" | sed -n 1p)
    if [[ -n $news && $news != "$shown" ]]; then
      say "$dim$news$plain"
      shown=$news
    fi
    sleep 1
  done
  pass "${1:+The rest is }Ready after one apply, in $((SECONDS - start)) s"
}

# Checks

# expect WHAT WANT GOT
expect() {
  [[ $3 == "$2" ]] || fail "$1 should be $2, but is $3"
  pass "$1: $3"
}

# status KIND/NAME FIELD
status() { kubectl get "$1" -o jsonpath="{.status.$2}"; }

machines() { kubectl get machines.cluster.x-k8s.io -o jsonpath='{range .items[*]}{.metadata.name}/{.metadata.uid}{"\n"}{end}' | sort; }
count_machines() { machines | grep -c .; }
remember_machines() { machines >"$work/machines"; }

expect_no_machine_replaced() {
  local gone
  gone=$(machines | comm -23 "$work/machines" -)
  [[ -z $gone ]] || fail "these machines were replaced: $gone"
  pass "No machine was replaced"
}

# in_gke FIELD prints what Rancher last read from GKE.
in_gke() { status "clusters.management.cattle.io/$(status dgke/analytics clusterID)" "gkeStatus.upstreamSpec.$1"; }
gke_identity() { echo "$(status dgke/analytics clusterUID)/$(in_gke 'nodePools[*].name')"; }

# Chapters

provision() {
  chapter "Provision a cluster"
  say "config/samples/ec2.yaml holds a credential, a cluster and two pools." \
    "Like many clusters, this one also gets chart values, snapshots in S3, and a third pool with a taint."
  cp config/samples/ec2.yaml "$manifests"
  add hack/demo-extras.yaml
  edit "rkeConfig:" "s3CredentialRef: {name: snapshots}"$'\n'"  rkeConfig:"$'\n'"    chartValues: {rke2-calico: {}}"
  edit "snapshotRetention: 12" "snapshotRetention: 12"$'\n'"      s3: {bucket: snapshots, endpoint: s3.example.com}"
  apply
  expect "Machines" 7 "$(count_machines)"
  show kubectl get clusterv2s
}

add_worker() {
  chapter "Add a worker"
  remember_machines
  edit "quantity: 2" "quantity: 3"
  apply
  expect "Machines" 8 "$(count_machines)"
  expect_no_machine_replaced
  show kubectl get machinepools.drover.dev
}

back_up() {
  chapter "Back up etcd"
  say "config/samples/etcd-backup.yaml joins the manifests."
  add config/samples/etcd-backup.yaml
  apply
  expect "Version stamped on the backup" "$old_version" "$(status dbackup/before-upgrade kubernetesVersion)"
  show kubectl get etcdsnapshots.rke.cattle.io --selector="drover.dev/kubernetes-version=${old_version/+/_}"
}

upgrade() {
  chapter "Upgrade Kubernetes by one minor version"
  remember_machines
  edit "kubernetesVersion: $old_version" "kubernetesVersion: $new_version"
  apply
  expect "Version rolled out" "$new_version" "$(status cv2/prod kubernetesVersion)"
  expect_no_machine_replaced
}

scale_down_beside_a_dead_host() {
  local youngest
  chapter "Scale a pool down while one of its hosts is off"
  say "By itself, Cluster API would remove the oldest machine, which works."
  remember_machines
  youngest=$(kubectl get machines.cluster.x-k8s.io --selector=rke.cattle.io/rke-machine-pool-name=batch \
    -o jsonpath='{range .items[*]}{.metadata.creationTimestamp} {.metadata.name}{"\n"}{end}' | LC_ALL=C sort | tail -n 1 | cut -d' ' -f2)
  show sandbox host off prod "$youngest"
  await dmp/prod-batch --for='jsonpath={.status.readyMachines}=1' || fail "the pool does not notice its dead host"
  edit "quantity: 2 # batch" "quantity: 1 # batch"
  apply
  expect "The machine that went" "$youngest" "$(machines | comm -23 "$work/machines" - | cut -d/ -f1)"
}

restore() {
  local in_an_hour advice
  chapter "Restore the backup, with its Kubernetes version"
  say "config/samples/etcd-restore.yaml joins the manifests, with an hour in which it may start."
  remember_machines
  add config/samples/etcd-restore.yaml
  in_an_hour=$(date -u -d '1 hour' +%FT%TZ 2>/dev/null || date -u -v+1H +%FT%TZ) # GNU, else BSD
  edit 'notAfter: "2020-01-01T12:00:00Z"' "notAfter: \"$in_an_hour\""
  apply '^prod[^:]*: AwaitingApproval'
  show kubectl get etcdrestores.drover.dev
  echo
  say "Git still says $new_version. Drover does not upgrade again, and says what to change:"
  await cv2/prod --for='jsonpath={.status.conditions[?(@.type=="Ready")].reason}=AwaitingApproval' ||
    fail "the cluster does not hold the restored version"
  advice=$(status cv2/prod 'conditions[?(@.type=="Ready")].message')
  [[ $advice == *kubernetesVersion*"$old_version"* ]] || fail "the status does not name the restored version: $advice"
  fold -s -w 110 <<<"$advice" | indent
  expect "Rancher's version" "$old_version" "$(kubectl get clusters.provisioning.cattle.io prod -o jsonpath='{.spec.kubernetesVersion}')"
}

revert() {
  chapter "Make Git agree"
  edit "kubernetesVersion: $new_version" "kubernetesVersion: $old_version"
  apply
  expect "Back on the stamped version" "$(status dbackup/before-upgrade kubernetesVersion)" "$(status cv2/prod kubernetesVersion)"
  expect_no_machine_replaced
  show kubectl get clusterv2s
}

preview_and_approve() {
  local id
  chapter "Preview a change, and approve it"
  remember_machines
  edit "kubernetesVersion: $old_version" "kubernetesVersion: $old_version"$'\n'"  rollout: {approval: Disruptive}"
  apply
  edit "instanceType: m6i.xlarge" "instanceType: m7i.xlarge"
  show drover plan -f "$manifests" | tee "$work/plan"
  grep -q "3 machines replaced" "$work/plan" || fail "the plan does not count three replaced machines"
  apply '^prod[^:]*: AwaitingApproval'
  await cv2/prod --for='jsonpath={.status.plan.changes[0].heldBy}=AwaitingApproval' || fail "the change is not held"
  expect_no_machine_replaced
  id=$(status cv2/prod plan.id)
  grep -q "$id" "$work/plan" || fail "the preview does not have the ID of the held plan, $id"
  pass "The held plan is the one previewed: $id"
  show drover approve prod "$id" --wait
  expect "Machines replaced" 3 "$(machines | comm -23 "$work/machines" - | grep -c .)"
}

provision_gke() {
  chapter "Provision a GKE cluster"
  say "config/samples/gke.yaml holds a credential, a cluster and one node pool."
  manifests=$work/analytics.yaml
  cp config/samples/gke.yaml "$manifests"
  apply
  expect "Nodes in GKE" 2 "$(in_gke 'nodePools[0].initialNodeCount')"
  show kubectl get gkeclusters
}

edit_gke_pool() {
  local before
  chapter "Resize and relabel its node pool, in place"
  before=$(gke_identity)
  edit "initialNodeCount: 2" "initialNodeCount: 3"
  edit "team: data" "team: research"
  apply
  expect "Nodes in GKE" 3 "$(in_gke 'nodePools[0].initialNodeCount')"
  expect "Their team label" research "$(in_gke 'nodePools[0].config.labels.team')"
  expect "The same cluster and pool" "$before" "$(gke_identity)"
  show kubectl get gkenodepools
}

provision_fleet() {
  chapter "Provision a fleet from one template"
  say "config/samples/fleet.yaml holds a template, a policy of three waves, and a cluster for each." \
    "For the tour, a cluster has one machine and a wave soaks for seconds."
  manifests=$work/fleet.yaml
  cp config/samples/fleet.yaml "$manifests"
  edit "quantity: 3" "quantity: 1"
  edit "soak: 24h" "soak: 2s"
  edit "soak: 4h" "soak: 1s"
  apply
  show kubectl get clustertemplates,rolloutpolicies
}

# await_policy REASON
await_policy() {
  await dpolicy/edge --for="jsonpath={.status.conditions[?(@.type==\"Ready\")].reason}=$1" ||
    fail "the policy does not reach $1"
}

# replaced_clusters names the clusters that have lost a machine.
replaced_clusters() { machines | comm -23 "$work/machines" - | cut -d- -f1,2 | paste -sd' ' -; }

halt_fleet() {
  chapter "Change the fleet's image, and halt on a failing cluster"
  say "The new image works in the first wave, but the second wave's cluster cannot boot it."
  remember_machines
  show sandbox pool refuse shop-002 ami ami-0bad0bad0bad0bad0
  edit "ami: ami-0123456789abcdef0" "ami: ami-0bad0bad0bad0bad0"
  show drover plan -f "$manifests" | tee "$work/plan"
  grep -q "3 machines replaced in 3 of 3 clusters" "$work/plan" || fail "the plan does not count the fleet's machines"
  show kubectl apply -f "$manifests"
  await_policy AwaitingApproval
  expect "Replaced before the second wave is approved" shop-001 "$(replaced_clusters)"
  show drover rollout approve edge "$(status dtemplate/edge revision)/early"
  await_policy Halted
  show drover rollout status edge
  expect "The failed cluster" ClusterV2/shop-002 "$(status dpolicy/edge 'failed[*].cluster')"
  expect "The last wave" AwaitingWave "$(status cv2/shop-003 'conditions[?(@.type=="Ready")].reason')"
}

mend_fleet() {
  chapter "Mend the template, and finish the rollout"
  say "The failed cluster takes the fix at once. For the others it starts again from the first wave."
  edit "ami: ami-0bad0bad0bad0bad0" "ami: ami-0fedcba9876543210"
  apply
  show drover rollout status edge
  expect "Clusters with new machines" "shop-001 shop-002 shop-003" "$(replaced_clusters)"
  expect "Clusters on the newest revision" 3 "$(status dtemplate/edge updatedClusters)"
}

# bound ROLE counts the project bindings to a role that are in force.
bound() {
  kubectl get projectroletemplatebindings -A -o go-template='{{range .items}}
    {{- if not .metadata.deletionTimestamp}}{{.roleTemplateName}}{{"\n"}}{{end}}{{end}}' | grep -cx "$1" || true
}

declare_project() {
  chapter "Declare one project for the three clusters"
  say "config/samples/access.yaml holds a project with two members, and the clusters' owners."
  add config/samples/access.yaml
  apply
  expect "Clusters with the project" 3 "$(status dproject/payments clusters)"
  expect "Bindings of its owner" 3 "$(bound project-owner)"
  show drover status project/payments
}

add_fourth_cluster() {
  chapter "Add a fourth cluster"
  say "Its manifest only names the template. The project and the members follow by themselves."
  add hack/demo-fourth-cluster.yaml
  apply
  expect "Clusters with the project" 4 "$(status dproject/payments clusters)"
  expect "Bindings of its owner" 4 "$(bound project-owner)"
}

remove_member() {
  chapter "Remove a member"
  edit "- {userPrincipalName: \"okta_user://ada@example.com\", roleTemplateNames: [project-owner]}" "# Ada has left."
  show drover plan -f "$manifests" | tee "$work/plan"
  grep -q "ada@example.com loses project-owner in" "$work/plan" || fail "the plan does not show the revocation"
  apply
  expect "Bindings of its owner" 0 "$(bound project-owner)"
  expect "Bindings of the other member" 4 "$(bound project-member)"
}

consult_the_doctor() {
  chapter "Check Drover against Rancher"
  say "This only reads, so you can run it on your own Rancher before you install Drover."
  show drover doctor || fail "drover doctor finds something wrong"
  pass "No disagreement"
}

printf '\n%sDrover runs Rancher clusters from Git.%s\n' "$bold" "$plain"
echo "Drover, Cluster API, gke-operator and the API servers here are real. Rancher, GKE and the hosts are simulated: no cloud is involved."

provision
add_worker
back_up
upgrade
scale_down_beside_a_dead_host
restore
revert
preview_and_approve
provision_gke
edit_gke_pool
provision_fleet
halt_fleet
mend_fleet
declare_project
add_fourth_cluster
remove_member
consult_the_doctor

printf '\nThat is the tour. To try things yourself, run "make sandbox".\n'
