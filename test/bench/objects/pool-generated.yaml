{{- $template := printf "%s-%s" .FullName (digest 8 .Config) -}}
apiVersion: rke-machine.cattle.io/v1
kind: Amazonec2MachineTemplate
metadata:
  name: {{$template}}
  namespace: fleet-default
  labels:
    objectset.rio.cattle.io/hash: "{{digest 40 .Cluster.Name}}"
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: "{{digest 8 .Config}}"
  annotations: { {{- template "generated" .Cluster}}, rke.cattle.io/cloned-from-name: {{.Config}},
    rke.cattle.io/cloned-from-kind: Amazonec2Config, rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1}
  ownerReferences: {{template "owner" .Cluster}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: {{.FullName}}
  namespace: fleet-default
  labels: {cattle.io/os: linux, cluster.x-k8s.io/cluster-name: {{.Cluster.Name}}, objectset.rio.cattle.io/hash: "{{digest 40 .Cluster.Name}}"}
  annotations: { {{- template "generated" .Cluster}}, machinedeployment.clusters.x-k8s.io/revision: "1"}
  finalizers: [cluster.x-k8s.io/machinedeployment]
  ownerReferences: {{template "owner" .Cluster}}
spec:
  clusterName: {{.Cluster.Name}}
  replicas: {{quantity}}
  paused: false
  deletion: {order: Oldest}
  rollout:
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector:
    matchLabels: {cluster.x-k8s.io/cluster-name: {{.Cluster.Name}}, cluster.x-k8s.io/deployment-name: {{.FullName}}}
  template:
    metadata:
      labels: { {{- template "machineLabels" .}}}
      annotations: {machine.cluster.x-k8s.io/exclude-node-draining: "true"}
    spec:
      clusterName: {{.Cluster.Name}}
      bootstrap:
        configRef: {apiGroup: rke.cattle.io, kind: RKEBootstrapTemplate, name: {{.Cluster.Name}}-bootstrap-template}
      infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: Amazonec2MachineTemplate, name: {{$template}}}
status:
  phase: Running
  observedGeneration: 1
  replicas: {{quantity}}
  readyReplicas: {{quantity}}
  availableReplicas: {{quantity}}
  upToDateReplicas: {{quantity}}
  selector: cluster.x-k8s.io/cluster-name={{.Cluster.Name}},cluster.x-k8s.io/deployment-name={{.FullName}}
  conditions: [{{template "true" "Available MachinesReady MachinesUpToDate"}}
    {{- template "false" "RollingOut Remediating ScalingDown ScalingUp Paused Deleting"}}]
  deprecated:
    v1beta1:
      readyReplicas: {{quantity}}
      availableReplicas: {{quantity}}
      updatedReplicas: {{quantity}}
      unavailableReplicas: 0
      conditions: [{{template "deprecated" "Ready Available MachineSetReady"}}]
