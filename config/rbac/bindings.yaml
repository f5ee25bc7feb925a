apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: drover-manager
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: drover-manager}
subjects:
- {kind: ServiceAccount, name: drover, namespace: drover-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: drover-workspace
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: drover-workspace}
subjects:
- {kind: ServiceAccount, name: drover, namespace: drover-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: drover-credentials
  namespace: cattle-global-data
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: drover-credentials}
subjects:
- {kind: ServiceAccount, name: drover, namespace: drover-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: drover-leader-election
  namespace: drover-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: drover-leader-election}
subjects:
- {kind: ServiceAccount, name: drover, namespace: drover-system}
