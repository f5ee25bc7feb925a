{{- range $pool := .Pools}}
{{- $set := printf "%s-%s" .FullName (digest 5 .FullName)}}
{{- range $i := quantity}}
{{- $name := printf "%s-%s" $set (digest 5 $set $i)}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: {{$name}}
  namespace: fleet-default
  labels: { {{- template "machineLabels" $pool}}, cluster.x-k8s.io/set-name: {{$set}}, machine-template-hash: h{{digest 15 $set}}}
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/rke-bootstrap-cleanup: rke-bootstrap-controller
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: {{$set}}, uid: {{uid $set}}, controller: true, blockOwnerDeletion: true}
spec:
  clusterName: {{$pool.Cluster.Name}}
  providerID: rke2://{{$name}}
  bootstrap:
    configRef: {apiGroup: rke.cattle.io, kind: RKEBootstrap, name: {{$name}}}
    dataSecretName: {{$name}}-machine-bootstrap
  infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: Amazonec2Machine, name: {{$name}}}
  deletion: {nodeDeletionTimeoutSeconds: 10}
status:
  phase: Running
  observedGeneration: 1
  lastUpdated: {{template "now"}}
  initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
  addresses: [{type: InternalIP, address: 192.0.2.1{{$i}}}, {type: Hostname, address: {{$name}}}]
  nodeRef: {name: {{$name}}}
  nodeInfo:
    kubeletVersion: v1.33.4+rke2r1
    kubeProxyVersion: ""
    containerRuntimeVersion: containerd://2.1.4
    operatingSystem: linux
    architecture: amd64
    osImage: Ubuntu 24.04.3 LTS
    kernelVersion: 6.8.0-1031-aws
    machineID: "{{digest 32 $name}}"
    systemUUID: {{uid $name "system"}}
    bootID: {{uid $name "boot"}}
  conditions: [{{template "true" "Available Ready UpToDate BootstrapConfigReady InfrastructureReady NodeHealthy NodeReady"}}
    {{- template "false" "Updating Paused Deleting"}}]
  deprecated:
    v1beta1:
      conditions: [{{template "deprecated" "Ready BootstrapReady InfrastructureReady NodeHealthy"}}]
{{- end}}
{{- end}}
