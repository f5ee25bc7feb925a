# An RKE2 cluster on vSphere, with vSphere's cloud provider and storage driver.
# Their charts need vCenter's password; valuesFrom keeps it out of Git.

# A placeholder. Keep the real one out of Git, with External Secrets, Sealed Secrets or SOPS.
apiVersion: v1
kind: Secret
metadata:
  name: vcenter-login
  namespace: fleet-default
  labels:
    drover.dev/source: "true"
stringData:
  username: rancher@vsphere.local
  password: replace-with-vcenter-password
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: vcenter
  namespace: fleet-default
spec:
  driver: vmwarevsphere
  secretRef:
    name: vcenter-login
  values:
    vcenter: vcenter.example.com
    vcenterPort: "443"
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: datacenter
  namespace: fleet-default
spec:
  kubernetesVersion: v1.33.4+rke2r1
  cloudCredentialRef:
    name: vcenter
  rkeConfig:
    machineSelectorConfig:
      - config:
          cloud-provider-name: rancher-vsphere
    chartValues:
      rancher-vsphere-cpi:
        vCenter:
          host: vcenter.example.com
          datacenters: dc1
          username: rancher@vsphere.local
      rancher-vsphere-csi:
        vCenter:
          host: vcenter.example.com
          datacenters: dc1
          username: rancher@vsphere.local
          clusterId: datacenter
  valuesFrom:
    - path: /rkeConfig/chartValues/rancher-vsphere-cpi/vCenter/password
      secretKeyRef: {name: vcenter-login, key: password}
    - path: /rkeConfig/chartValues/rancher-vsphere-csi/vCenter/password
      secretKeyRef: {name: vcenter-login, key: password}
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: datacenter-nodes
  namespace: fleet-default
spec:
  clusterRef:
    name: datacenter
  poolName: nodes
  etcdRole: true
  controlPlaneRole: true
  workerRole: true
  quantity: 3
  machineConfig:
    driver: vmwarevsphere
    values: # kubectl explain vmwarevsphereconfigs
      creationType: template
      cloneFrom: /dc1/vm/templates/ubuntu-24.04
      datacenter: /dc1
      datastore: /dc1/datastore/ssd
      network: [/dc1/network/kubernetes]
      cpuCount: 4
      memorySize: 16384 # MB
      diskSize: 80000 # MB
      cfgparam: [disk.enableUUID=TRUE] # the storage driver needs it
