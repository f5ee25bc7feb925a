# Apply this once, to Rancher's management cluster: kubectl apply -f gitrepo.yaml
apiVersion: fleet.cattle.io/v1alpha1
kind: GitRepo
metadata:
  name: clusters
  namespace: fleet-local # deploys to the management cluster itself, where Drover runs
spec:
  repo: https://git.example.com/platform/clusters.git
  branch: main
  paths:
    - clusters
  keepResources: true # deleting this GitRepo, or a path, deletes no manifest
