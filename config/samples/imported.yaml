# A K3s cluster that was installed by other means. Once this is applied, run there what "drover join store-12" prints.
apiVersion: drover.dev/v1alpha1
kind: ImportedCluster
metadata:
  name: store-12
  namespace: fleet-default
spec:
  description: The tills of store 12
  # The least version. Leave it out if the cluster is upgraded by other means, or is neither RKE2 nor K3s.
  kubernetesVersion: v1.33.4+k3s1
  upgradeStrategy:
    workerConcurrency: 2
    drainWorkerNodes: true
  clusterMetadata:
    labels:
      region: north
  rollout:
    windows:
    - {schedule: "0 2 * * 0", duration: 3h, timeZone: Europe/Berlin}
