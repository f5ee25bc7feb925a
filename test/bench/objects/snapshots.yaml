{{- /* Ten for each etcd machine, with the stamps that the manager gives each once. */ -}}
{{- $pool := index .Pools 0}}
{{- $set := printf "%s-%s" $pool.FullName (digest 5 $pool.FullName)}}
{{- range $i := quantity}}
{{- $node := printf "%s-%s" $set (digest 5 $set $i)}}
{{- range $day := 10}}
{{- $file := printf "etcd-snapshot-%s-176722%d600" $node $day}}
{{- $name := printf "local-%s-%s" $file (digest 6 $file)}}
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  name: {{$.Name}}-{{slice $name 0 46}}-{{digest 5 $name}}
  namespace: fleet-default
  labels:
    rke.cattle.io/cluster-name: {{$.Name}}
    rke.cattle.io/node-name: {{$node}}
    drover.dev/kubernetes-version: v1.33.4_rke2r1
  annotations:
    etcdsnapshot.rke.io/storage: local
    etcdsnapshot.rke.io/snapshot-name: {{$name}}
    etcdsnapshot.rke.io/snapshot-file-name: {{$file}}
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    drover.dev/kubernetes-version: v1.33.4+rke2r1
  finalizers: [wrangler.cattle.io/snapshotbackpopulate]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: {{$node}}, uid: {{uid $node}}, controller: true, blockOwnerDeletion: true}
spec: {clusterName: {{$.Name}}}
snapshotFile:
  name: {{$file}}
  nodeName: {{$node}}
  location: file:///var/lib/rancher/rke2/server/db/snapshots/{{$file}}
  createdAt: "2026-01-1{{$day}}T00:00:0{{$i}}Z"
  size: 1843{{$day}}032
  status: successful
  metadata: {{if lt $day 5}}earlier-spec{{else}}later-spec{{end}}
{{- end}}
{{- end}}
