# Apply this once, to Rancher's management cluster: kubectl apply -f sync.yaml
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: clusters
  namespace: flux-system
spec:
  url: https://git.example.com/platform/clusters.git
  ref:
    branch: main
  interval: 1m
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: clusters
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: clusters
  path: ./clusters
  interval: 10m
  prune: true
  deletionPolicy: Orphan # deleting this Kustomization deletes no manifest
  wait: true
  timeout: 5m # Flux may hold the next commit for this long; a longer rollout goes on, and is checked again
  retryInterval: 1m
