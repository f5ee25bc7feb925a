# A zonal GKE cluster with one node pool. Create the Secret from a service account's key, set the project, and apply:
#
#   kubectl create secret generic gcp-key -n fleet-default --from-file=authEncodedJson=key.json
#   kubectl label secret gcp-key -n fleet-default drover.dev/source=true
#   kubectl apply -f gke.yaml
#
# The sandbox already has that Secret, for its fake GKE.
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: fleet-default
spec:
  driver: google
  secretRef:
    name: gcp-key
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics
  namespace: fleet-default
spec:
  cloudCredentialRef:
    name: gcp
  projectID: acme-prod
  zone: europe-west1-b # or a region, for a pool's nodes in each of its zones
  kubernetesVersion: 1.33.4-gke.1000 # a minimum: GKE may upgrade beyond it
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: analytics-default
  namespace: fleet-default
spec:
  clusterRef:
    name: analytics
  poolName: default
  initialNodeCount: 2
  config:
    machineType: e2-standard-4 # a change replaces this pool, and nothing else
    labels:
      team: data
