apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- bases/drover.dev_cloudcredentials.yaml
- bases/drover.dev_clusteraccesses.yaml
- bases/drover.dev_clusteroperations.yaml
- bases/drover.dev_clustertemplates.yaml
- bases/drover.dev_clusterv2s.yaml
- bases/drover.dev_deletions.yaml
- bases/drover.dev_etcdbackups.yaml
- bases/drover.dev_etcdrestores.yaml
- bases/drover.dev_gkeclusters.yaml
- bases/drover.dev_gkenodepools.yaml
- bases/drover.dev_importedclusters.yaml
- bases/drover.dev_machinepools.yaml
- bases/drover.dev_projects.yaml
- bases/drover.dev_rolloutpolicies.yaml
