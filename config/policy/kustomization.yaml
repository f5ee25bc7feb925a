apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- clusters.yaml
- credential-changes.yaml
- credential-takeover.yaml
- credentials.yaml
- gke-clusters.yaml
- gke-node-pools.yaml
- secrets.yaml
