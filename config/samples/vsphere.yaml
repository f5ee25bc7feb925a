# An RKE2 cluster on vSphere, with vSphere's cloud provider and storage driver.
# Their charts need vCenter's password. It reaches them in a file, because Rancher copies a cluster's
# spec, chart values included, into the metadata of every etcd snapshot.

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
# A placeholder too. Rancher writes it to the control-plane machines, and RKE2 applies the two Secrets in it.
apiVersion: v1
kind: Secret
metadata:
  name: datacenter-vsphere
  namespace: fleet-default
  annotations:
    rke.cattle.io/object-authorized-for-clusters: datacenter
stringData:
  content: |
    apiVersion: v1
    kind: Secret
    metadata: {name: vcenter-cpi, namespace: kube-system}
    stringData:
      vcenter.example.com.username: rancher@vsphere.local
      vcenter.example.com.password: replace-with-vcenter-password
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: vcenter-csi, namespace: kube-system}
    stringData:
      # A running cluster must keep its cluster-id, which the chart sets to Rancher's ID for the cluster.
      csi-vsphere.conf: |
        [Global]
        cluster-id = "datacenter"

        [VirtualCenter "vcenter.example.com"]
        user = "rancher@vsphere.local"
        password = "replace-with-vcenter-password"
        port = "443"
        insecure-flag = "1"
        datacenters = "dc1"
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
    machineSelectorFiles:
      - machineLabelSelector:
          matchLabels:
            rke.cattle.io/control-plane-role: "true"
        fileSources:
          - secret:
              name: datacenter-vsphere
              items:
                - key: content
                  path: /var/lib/rancher/rke2/server/manifests/vsphere-login.yaml
                  permissions: "0600"
                  dynamic: true # a new password restarts nothing
    chartValues:
      rancher-vsphere-cpi:
        vCenter:
          host: vcenter.example.com
          datacenters: dc1
          credentialsSecret: {name: vcenter-cpi, generate: false}
      rancher-vsphere-csi:
        vCenter:
          configSecret: {name: vcenter-csi, generate: false}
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
