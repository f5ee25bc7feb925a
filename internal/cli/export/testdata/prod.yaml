apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: fleet-default
spec:
  adopt: true
  clusterID: c-m-abc
  kubernetesVersion: v1.33.4+rke2r1
  agentEnvVars:
    - name: TOKEN
  cloudCredentialSecretName: aws
  clusterMetadata:
    labels:
      team: a
  rkeConfig:
    machineGlobalConfig:
      kube-apiserver-arg:
        - v=2
    chartValues:
      ingress:
        apiKey: 1234
        limits: null
  valuesFrom:
    - path: /agentEnvVars/0/value
      secretKeyRef:
        name: prod-values
        key: agentEnvVars.0.value
    - path: /rkeConfig/additionalManifest
      secretKeyRef:
        name: prod-values
        key: additionalManifest
    - path: /rkeConfig/chartValues/cpi/auth/password
      secretKeyRef:
        name: prod-values
        key: chartValues.cpi.auth.password
  extra:
    future:
      mode: "on"
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-main
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: Main
  etcdRole: true
  controlPlaneRole: true
  quantity: 1
  machineConfig:
    driver: amazonec2
    values:
      region: ""
      userdata: |
        #cloud-config
        runcmd: []
    valuesFrom:
      - path: /pin
        secretKeyRef:
          name: prod-values
          key: Main.pin
  extra:
    future: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-main-5bfc6
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: main
  workerRole: true
  quantity: 0
  machineConfigRef:
    kind: Amazonec2Config
    name: gone
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-idle
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: idle
  workerRole: true
  quantity: 1
  machineConfigRef:
    kind: LinodeConfig
    name: idle
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-edge
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: edge
  workerRole: true
  quantity: 1
  machineConfigRef:
    apiVersion: elemental.cattle.io/v1beta1
    kind: Selector
    name: edge
# /rkeConfig/chartValues/ingress/apiKey may be a secret, but is a number, which valuesFrom cannot give; read it before you commit
# ClusterV2 prod: /rkeConfig/chartValues/ingress/limits is null, which client-side kubectl apply drops; use kubectl apply --server-side
# pool main keeps its machineConfigRef, because Amazonec2Config gone is missing. Rancher changes nothing in the cluster until it is back; restore it, or give the pool a machineConfig, which replaces its machines
# pool idle keeps its machineConfigRef, because node driver linode is not active; activate it and export again
