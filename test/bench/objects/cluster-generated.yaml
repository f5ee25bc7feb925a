apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  name: {{.Name}}
  namespace: fleet-default
  labels:
    cluster.x-k8s.io/cluster-name: {{.Name}}
    objectset.rio.cattle.io/hash: "{{digest 40 .Name}}"
    rke.cattle.io/init-node-machine-id: ""
  annotations: { {{- template "generated" .}}}
  finalizers: [wrangler.cattle.io/rke-control-plane-remove]
  ownerReferences: {{template "owner" .}}
status:
  observedGeneration: 1
  agentConnected: true
  initialization: {controlPlaneInitialized: true}
  conditions: [{{template "rancherConditions" "Ready Reconciled Stable Provisioned Bootstrapped SystemUpgradeControllerReady"}}]
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  name: {{.ID}}
  labels: {env: prod, site: {{.Name}}, provider.cattle.io: rke2, objectset.rio.cattle.io/hash: "{{digest 40 .ID}}"}
  annotations: { {{- template "generated" .}}, provisioning.cattle.io/administrated: "true"}
  finalizers: [wrangler.cattle.io/mgmt-cluster-remove, controller.cattle.io/cluster-agent-controller-cleanup,
    controller.cattle.io/cluster-scoped-gc, controller.cattle.io/cluster-provisioner-controller, controller.cattle.io/mgmt-cluster-rbac-remove]
spec:
  displayName: {{.Name}}
  description: ""
  fleetWorkspaceName: fleet-default
  internal: false
  dockerRootDir: /var/lib/docker
  importedConfig: {kubeConfig: ""}
  localClusterAuthEndpoint: {enabled: false}
status:
  driver: imported
  provider: rke2
  apiEndpoint: https://192.0.2.1:443
  caCert: "{{range $i := 12}}{{digest 64 $.Name $i}}{{end}}"
  serviceAccountTokenSecret: cluster-serviceaccounttoken-{{digest 5 .ID}}
  nodeCount: 9
  linuxWorkerCount: 6
  version: {gitVersion: v1.33.4+rke2r1, gitCommit: "{{digest 40 "commit"}}", major: "1", minor: "33", platform: linux/amd64}
  capacity: {cpu: "30", memory: 122880Mi, pods: "990"}
  allocatable: {cpu: "30", memory: 122880Mi, pods: "990"}
  requested: {cpu: 4500m, memory: 8192Mi, pods: "72"}
  conditions: [{{template "rancherConditions" "BackingNamespaceCreated DefaultProjectCreated SystemProjectCreated InitialRolesPopulated"}}
    {{- template "rancherConditions" "CreatorMadeOwner Pending Provisioned Waiting NoDiskPressure NoMemoryPressure SecretsMigrated"}}
    {{- template "rancherConditions" "ServiceAccountSecretsMigrated Connected GlobalAdminsSynced SystemAccountCreated AgentDeployed Updated Ready"}}]
