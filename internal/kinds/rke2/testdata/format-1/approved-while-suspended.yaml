cluster:
  apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    annotations:
      drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet-default","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"44176eb50993"},"/kubernetesVersion":{"digest":"8d3d528b23ac"},"/rkeConfig/machineGlobalConfig":{"digest":"33ff5bfdccbe","owns":["/rkeConfig/machineGlobalConfig/datastore-endpoint"],"secrets":["/rkeConfig/machineGlobalConfig/datastore-endpoint"]}},"pools":{"main":{"manifest":"main","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"ad6237f01d3b"},"/quantity":{"digest":"b130d086e945"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers":{"manifest":"workers","fields":{"/machineConfig":{"digest":"15eb30bd94c7"},"/machineConfig/undeclared":{"digest":"0d351933ceae"},"/machineConfig/values/instanceType":{"digest":"070138c041d2","secrets":["/machineConfig/values/instanceType"]},"/quantity":{"digest":"844e4038ed59"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"d246e7c28ccc"}}'
      field.cattle.io/no-creator-rbac: "true"
    name: prod
    namespace: fleet-default
  spec:
    cloudCredentialSecretName: aws
    kubernetesVersion: v1.33.4+rke2r2
    rkeConfig:
      machineGlobalConfig:
        datastore-endpoint: hunter2!
      machinePools:
      - controlPlaneRole: true
        etcdRole: true
        machineConfigRef:
          kind: Amazonec2Config
          name: small
        name: main
        quantity: 3
        workerRole: true
      - machineConfigRef:
          kind: Amazonec2Config
          name: prod-workers-134ed425
        name: workers
        quantity: 2
        workerRole: true
configs:
- apiVersion: rke-machine-config.cattle.io/v1
  instanceType: large
  kind: Amazonec2Config
  metadata:
    annotations:
      field.cattle.io/no-creator-rbac: "true"
    name: large
    namespace: fleet-default
- apiVersion: rke-machine-config.cattle.io/v1
  instanceType: hunter2!
  kind: Amazonec2Config
  metadata:
    annotations:
      drover.dev/record: '{"version":1,"object":"prod-workers-134ed425","owner":{"kind":"ClusterV2","namespace":"fleet-default","name":"prod"}}'
      field.cattle.io/no-creator-rbac: "true"
    name: prod-workers-134ed425
    namespace: fleet-default
  region: us-east-1
- apiVersion: rke-machine-config.cattle.io/v1
  instanceType: small
  kind: Amazonec2Config
  metadata:
    annotations:
      field.cattle.io/no-creator-rbac: "true"
    name: small
    namespace: fleet-default
manifest:
  kind: ClusterV2
  metadata:
    annotations:
      drover.dev/approve: 3b32fecc6b78
    name: prod
    namespace: fleet-default
  spec:
    cloudCredentialSecretName: aws
    kubernetesVersion: v1.33.4+rke2r2
    rollout:
      approval: Disruptive
      windows:
      - duration: 1h0m0s
        schedule: 0 2 * * 6
    suspend: true
    valuesFrom:
    - path: /rkeConfig/machineGlobalConfig/datastore-endpoint
      secretKeyRef:
        key: password
        name: vault
password: rotated
pools:
- kind: MachinePool
  metadata:
    name: workers
    namespace: fleet-default
    uid: workers
  spec:
    clusterRef:
      name: ""
    machineConfig:
      driver: amazonec2
      valuesFrom:
      - path: /instanceType
        secretKeyRef:
          key: password
          name: vault
    quantity: 2
    workerRole: true
- kind: MachinePool
  metadata:
    name: main
    namespace: fleet-default
    uid: main
  spec:
    clusterRef:
      name: ""
    controlPlaneRole: true
    etcdRole: true
    machineConfigRef:
      kind: Amazonec2Config
      name: large
    quantity: 3
    workerRole: true
