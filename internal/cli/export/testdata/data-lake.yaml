apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: data-lake
  namespace: fleet-default
spec:
  adopt: true
  clusterID: c-abc12
  clusterName: lake
  projectID: acme
  zone: europe-west1-b
  kubernetesVersion: 1.33.1-gke.1
  googleCredentialSecret: cattle-global-data:cc-g
  ipAllocationPolicy:
    useIpAliases: true
  maintenanceWindow: "03:00"
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: data-lake-batch
  namespace: fleet-default
spec:
  clusterRef:
    name: data-lake
  poolName: batch
  version: 1.33.1-gke.1
  autoscaling:
    enabled: true
    minNodeCount: 1
    maxNodeCount: 9
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: data-lake-web
  namespace: fleet-default
spec:
  clusterRef:
    name: data-lake
  poolName: web
  initialNodeCount: 0
  maxPodsConstraint: 110
  config:
    machineType: e2-medium
    oauthScopes:
      - scope
