# Roles for people and GitOps tools. Bind them in a workspace namespace. None can write a status, and none
# is aggregated into Kubernetes' own view or edit, so installing Drover gives nobody a new right.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: drover-viewer
rules:
- apiGroups: [drover.dev]
  resources: [cloudcredentials, clusterv2s, deletions, etcdbackups, etcdrestores, gkeclusters, gkenodepools, machinepools]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: drover-editor
rules:
- apiGroups: [drover.dev]
  resources: [cloudcredentials, clusterv2s, etcdbackups, gkeclusters, gkenodepools, machinepools]
  verbs: [get, list, watch, create, update, patch, delete]
- apiGroups: [drover.dev]
  resources: [etcdrestores]
  verbs: [get, list, watch]
- apiGroups: [drover.dev]
  resources: [deletions]
  verbs: [get, list, watch, update, patch, delete]
---
# A restore discards all that etcd has stored since the snapshot, so it is granted on its own.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: drover-restorer
rules:
- apiGroups: [drover.dev]
  resources: [etcdrestores]
  verbs: [get, list, watch, create, update, patch, delete]
