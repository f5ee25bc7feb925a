# Apply this once, after the health check in argocd-cm.patch.yaml: kubectl apply -f application.yaml
# It has no resources finalizer, so deleting it with kubectl deletes no manifest.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: clusters
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform/clusters.git
    targetRevision: main
    path: clusters
  destination:
    name: in-cluster # Rancher's management cluster
    namespace: fleet-default
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
