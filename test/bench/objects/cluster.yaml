apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: {{.Name}}
  namespace: fleet-default
  labels:
    ring: {{.Ring}}
spec:
{{- if .Templated}}
  templateRef:
    name: sites
{{- end}}
  kubernetesVersion: v1.33.4+rke2r1
  cloudCredentialRef:
    name: aws
  clusterMetadata:
    labels:
      env: prod
      site: {{.Name}}
{{- with .Edit}}
    annotations:
      example.com/ticket: {{.}}
{{- end}}
  rkeConfig:
    machineGlobalConfig:
      cni: calico
    etcd:
      snapshotScheduleCron: "0 */6 * * *"
      snapshotRetention: 12
    upgradeStrategy:
      controlPlaneConcurrency: "1"
      workerConcurrency: "10%"
{{- range .Pools}}
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: {{.FullName}}
  namespace: fleet-default
spec:
  clusterRef:
    name: {{.Cluster.Name}}
  poolName: {{.Name}}
  quantity: {{quantity}}
{{- if .ControlPlane}}
  etcdRole: true
  controlPlaneRole: true
{{- else}}
  workerRole: true
  drainBeforeDelete: true
  unhealthyNodeTimeout: 10m
{{- end}}
  machineConfig:
    driver: amazonec2
    values:
      region: eu-west-1
      zone: {{.Zone}}
      instanceType: {{.InstanceType}}
      rootSize: 80
      vpcId: vpc-0a1b2c3{{.Cluster.Name}}
      subnetId: subnet-0a1b2c{{.Zone}}{{.Cluster.Name}}
      securityGroup: [rancher-nodes]
{{- end}}
