# A K3s cluster of virtual machines on a Harvester cluster that Rancher has imported.

# A placeholder. Keep the real one out of Git, with External Secrets, Sealed Secrets or SOPS.
apiVersion: v1
kind: Secret
metadata:
  name: harvester-kubeconfig
  namespace: fleet-default
  labels:
    drover.dev/source: "true"
stringData:
  kubeconfig: replace-with-a-kubeconfig-for-harvester
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: harvester
  namespace: fleet-default
spec:
  driver: harvester
  secretRef:
    name: harvester-kubeconfig
  keys:
    kubeconfigContent: kubeconfig # Rancher's field, and the Secret's key for it
  values:
    clusterType: imported
    clusterId: c-abc12 # Rancher's ID for the Harvester cluster
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: lab
  namespace: fleet-default
spec:
  kubernetesVersion: v1.33.4+k3s1
  cloudCredentialRef:
    name: harvester # on the cluster, not the pool: Rancher cleans up volumes with this one
  deletionPolicy: Delete # deleting this manifest destroys the cluster; the default leaves it running
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: lab-nodes
  namespace: fleet-default
spec:
  clusterRef:
    name: lab
  poolName: nodes
  etcdRole: true
  controlPlaneRole: true
  workerRole: true
  quantity: 1
  machineConfig:
    driver: harvester
    values: # kubectl explain harvesterconfigs
      vmNamespace: lab
      cpuCount: 4
      memorySize: 8 # GiB
      sshUser: ubuntu
      # The driver takes these two as JSON in a string.
      diskInfo: '{"disks":[{"imageName":"harvester-public/ubuntu-24-04","size":40,"bootOrder":1}]}'
      networkInfo: '{"interfaces":[{"networkName":"harvester-public/vlan100"}]}'
