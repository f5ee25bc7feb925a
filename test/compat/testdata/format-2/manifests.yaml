apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: fleet-default
  uid: 79f7eb4e-109e-416d-befa-f433d7881c8d
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-abcde
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke-replacing
  uid: 90a38dde-4070-4878-ad9d-3c985cbc6aec
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-r5xrf6
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: e5bc3c62-0f8f-4267-95a5-d1d8e59186b8
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-xct6f8
  - GKECluster/imported-mt2j7z
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: a225d198-94a8-426e-9035-395ab50f7622
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-eccc7078327f
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: rke2
  uid: fc16c95d-5785-4b87-b242-b690042b8990
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-dd917edd5793
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: rolled-back
  uid: 987f8b6b-4197-4908-9c5c-53644628efe0
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-7bf10215c26c
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: rolling
  uid: aa687f76-3b01-4790-ac09-a3e11b2d9318
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-60e2698917b1
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: s3-rotating
  uid: 93feb544-ec13-47b3-a45a-7caf10602c70
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-66f74976ced0
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: bucket
  namespace: s3-rotating
  uid: ed9e78c4-6fb3-4d18-8359-f1ed500531e5
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: the credential is in Rancher; its earlier content is still used by cluster
      s3-rotating/prod. A ClusterV2 with spec.s3CredentialRef moves through its own
      plan. For anything else set cloudCredentialName to cattle-global-data:cc-f275c7319c59-drover-2,
      which restarts a cluster's etcd machines
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 2
  outdated:
  - cluster s3-rotating/prod
  secretName: cattle-global-data:cc-f275c7319c59-drover-2
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: snapshotting
  uid: 6b5bbb3d-3f31-4e6c-9204-ce5e876d59c5
spec:
  deletionPolicy: Orphan
  driver: acme
  keys:
    token: TOKEN
  secretRef:
    name: acme
  values:
    site: north
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-2ae8375b89f0
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: fleet-default
  uid: b47b24c6-9b1e-46c9-8964-3f371eb30c17
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-sl6tbrn2
  clusterUID: 81c7c908-66a5-4a6b-a1cf-ad61e16700c7
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: Replace
      machines: 1
      new: large
      old: medium
      path: /machineConfig/values/size
      target: pool/differs
    id: a2654c5dacde
  pools:
  - machines: 1
    managed: true
    name: control
    readyMachines: 1
  - machines: 1
    managed: true
    name: same
    readyMachines: 1
  - machines: 1
    managed: true
    name: differs
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: relabelling
  uid: ad52640a-1d28-4e27-8af0-aa49c754cec0
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-m4ht4rc9
  clusterUID: a1d24ec6-6d40-49bc-90f8-6953a90d69f9
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  pools:
  - machines: 2
    managed: true
    name: nodes
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  finalizers:
  - drover.dev/delete
  name: prod
  namespace: rke2
  uid: 80a23a9d-705d-41f7-b48a-adcf77c1ce09
spec:
  agentEnvVars:
  - name: HTTP_PROXY
    value: http://proxy.example.com
  cloudCredentialRef:
    name: acme
  clusterAgentDeploymentCustomization:
    overrideResourceRequirements:
      limits:
        cpu: 500m
        memory: 1Gi
  clusterID: c-m-prod0001
  clusterMetadata:
    annotations:
      example.com/owner: R&D <platform>
    labels:
      tier: gold
  deletionPolicy: Delete
  enableNetworkPolicy: false
  extra:
    rkeConfig:
      additionalManifest: '# extra'
  ignore:
  - /rkeConfig/chartValues/rke2-coredns
  kubernetesVersion: v1.33.4+rke2r1
  rkeConfig:
    chartValues:
      rke2-cilium:
        weight: 0.5
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    machineGlobalConfig:
      cni: cilium
      kube-apiserver-arg: v=2
    upgradeStrategy:
      controlPlaneDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
      workerConcurrency: 10%
      workerDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
  rollout:
    approval: Disruptive
    windows:
    - duration: 4h0m0s
      schedule: 0 2 * * 6
      timeZone: Europe/Berlin
  valuesFrom:
  - path: /rkeConfig/chartValues/acme/password
    secretKeyRef:
      key: password
      name: acme
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  clusterID: c-m-prod0001
  clusterUID: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:04:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
    node: prod-control-b4789-b8d4l
    size: 12582912
    storage: s3
  observedGeneration: 1
  pools:
  - machines: 1
    managed: true
    name: control
    readyMachines: 1
  - machines: 1
    managed: false
    name: orphan
    readyMachines: 1
  - machines: 1
    managed: true
    name: workers.a
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: rolled-back
  uid: b2e14ec1-18bc-4d08-b433-71414d30bc34
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-6cm929gh
  clusterUID: 8fbf314f-445d-4bd5-ae16-bb11b26c0ba3
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=b394a034b45d'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=b394a034b45d'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=b394a034b45d'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:04:57Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589097-b4530d
    node: prod-nodes-9fvzd-rfj7m
    size: 12582912
    storage: local
  observedGeneration: 2
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: Restart
      machines: 1
      new: v1.34.3+rke2r1
      old: v1.33.4+rke2r1
      path: /kubernetesVersion
      target: cluster
    id: b394a034b45d
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  annotations:
    drover.dev/expedite: 46e1dd8b412c
  name: prod
  namespace: rolling
  uid: e062a78d-148a-45ca-8ece-01f4753aba96
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-8xfv5nz2
  clusterUID: 2327d9b6-9fd7-4660-8fbc-f15bc2e9127c
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingTurn
      impact: Replace
      machines: 1
      new: large
      old: small
      path: /machineConfig/values/size
      target: pool/workers
    id: 46e1dd8b412c
  pools:
  - machines: 1
    managed: true
    name: control
    readyMachines: 1
  - machines: 1
    managed: true
    name: workers
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: s3-rotating
  uid: d32cd642-7b78-40cd-ac59-ce963498afb6
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    machineGlobalConfig: null
    upgradeStrategy:
      controlPlaneDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
      workerDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
  rollout:
    approval: Disruptive
  s3CredentialRef:
    name: bucket
status:
  cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
  clusterID: c-m-plbpb2mk
  clusterUID: eae5d9ae-e717-4484-b359-9a55f17d3eb4
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: Restart
      machines: 1
      new: cattle-global-data:cc-f275c7319c59-drover-2
      old: cattle-global-data:cc-f275c7319c59
      path: /rkeConfig/etcd/s3/cloudCredentialName
      target: cluster
    id: e98aa0107542
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: snapshotting
  uid: 90f6c8c5-2ca4-49ec-9dff-ab248640e264
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    machineGlobalConfig: null
    upgradeStrategy:
      controlPlaneDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
      workerDrainOptions:
        deleteEmptyDirData: false
        disableEviction: false
        enabled: false
        force: false
        gracePeriod: 0
        skipWaitForDeleteTimeoutSeconds: 0
        timeout: 0
status:
  cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
  clusterID: c-m-tj9snz6z
  clusterUID: 4024bbf1-3fdb-4d9c-af1f-d0f665ba6b5a
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-034728
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-034728. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-034728
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-034728. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-034728
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-034728. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:04:55Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-faa2cf
    node: prod-nodes-9fvzd-wkn2l
    size: 12582912
    storage: local
  observedGeneration: 2
  plan:
    changes:
    - heldBy: SnapshotFailed
      impact: Restart
      machines: 1
      new: v1.34.3+rke2r1
      old: v1.33.4+rke2r1
      path: /kubernetesVersion
      target: cluster
    id: 58153dd8bfac
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-control
  namespace: fleet-default
  uid: 25e6b5be-8c9b-4071-adc5-742a8458e335
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfigRef:
    kind: AcmeConfig
    name: theirs
  poolName: control
  quantity: 1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: theirs
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-differs
  namespace: fleet-default
  uid: 6f3b0159-e194-462e-b9c6-5c0a6dde3cef
spec:
  clusterRef:
    name: prod
  deletionPolicy: Orphan
  machineConfig:
    driver: acme
    values:
      disk: 80
      size: large
  poolName: differs
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  machineConfigName: theirs
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-same
  namespace: fleet-default
  uid: 15e03090-5215-44af-8b14-32cb7200f4f0
spec:
  clusterRef:
    name: prod
  deletionPolicy: Orphan
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: same
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: theirs
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: relabelling
  uid: 15e6f90b-ff56-4d23-87f2-afdb86066dee
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  labels:
    tier: web
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: nodes
  quantity: 2
  taints:
  - effect: NoSchedule
    key: web
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: of 2 machines, 2 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: of 2 machines, 2 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: Reconciling
  machineConfigName: prod-nodes-dddbc77d
  machines: 2
  observedGeneration: 2
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-control
  namespace: rke2
  uid: 446d7054-d026-4fe0-bba8-69ea99f41cc0
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: control
  quantity: 1
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-control-39666ff0
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  finalizers:
  - drover.dev/delete
  name: prod-workers-a
  namespace: rke2
  uid: 57189d7a-7753-4619-abe8-8075c1faaade
spec:
  clusterRef:
    name: prod
  deletionPolicy: Delete
  extra:
    drainBeforeDelete: true
  labels:
    tier: web
  machineConfig:
    driver: acme
    values:
      disk: 80
      monitoring: true
      networks:
      - a
      - b
    valuesFrom:
    - path: /password
      secretKeyRef:
        key: password
        name: acme
  poolName: workers.a
  quantity: 1
  rollingUpdate:
    maxSurge: 2
    maxUnavailable: 0
  taints:
  - effect: NoSchedule
    key: web
  unhealthyNodeTimeout: 5m0s
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-workers-a-f2c49c02
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: rolled-back
  uid: 0e125fbe-d2f3-48f7-81f8-8bd226a35bbf
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: nodes
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-nodes-dddbc77d
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-control
  namespace: rolling
  uid: ad822050-9c73-492b-bc39-27e267c06ddd
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfig:
    driver: acme
    values:
      disk: 80
      size: large
  poolName: control
  quantity: 1
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: Reconciling
  machineConfigName: prod-control-9b144165
  machines: 1
  observedGeneration: 2
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-workers
  namespace: rolling
  uid: 5f4ba2ce-accd-4991-8688-8c37d6900bce
spec:
  clusterRef:
    name: prod
  deletionPolicy: Orphan
  machineConfig:
    driver: acme
    values:
      disk: 80
      size: large
  poolName: workers
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "True"
    type: Reconciling
  machineConfigName: prod-workers-809eef04
  machines: 1
  observedGeneration: 2
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: s3-rotating
  uid: 1d27693c-79fc-4ff4-b562-cf91c3178b4a
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: nodes
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-nodes-dddbc77d
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: snapshotting
  uid: f20c2847-3031-41a2-81ce-507b262656f7
spec:
  clusterRef:
    name: prod
  controlPlaneRole: true
  deletionPolicy: Orphan
  etcdRole: true
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: nodes
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-nodes-dddbc77d
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-r5xrf6
  namespace: gke-replacing
  uid: c536f921-21e7-4b11-aaf4-ba4da2cb3aad
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-21aec
  clusterUID: 0255164c-9b54-4445-9d0d-7dd6c9d580c2
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "True"
    type: Reconciling
  kubernetesVersion: 1.33.4-gke.1000
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingMachines
      impact: Replace
      machines: 1
      new: e2-standard-8
      old: e2-standard-4
      path: /config/machineType
      target: pool/default
    - heldBy: AwaitingMachines
      impact: Replace
      machines: 1
      new: '["b","a"]'
      path: /config/tags
      target: pool/default
    id: 68153d587a15
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-xct6f8
  namespace: gke
  uid: c38dc545-c77f-44ca-ad69-a9785a838d39
spec:
  cloudCredentialRef:
    name: gcp
  clusterMetadata:
    labels:
      tier: gold
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  labels:
    team: data
  maintenanceWindow: "03:00"
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-682c2
  clusterUID: 8992cd08-7b20-4748-ab53-a6ed912395ee
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubernetesVersion: 1.33.4-gke.1000
  observedGeneration: 1
  pools:
  - machines: 1
    managed: true
    name: batch
    readyMachines: 1
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: imported-mt2j7z
  namespace: gke
  uid: ef42ed4d-5214-45bb-a7ac-af72d9878d2d
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-e4445
  clusterUID: 22e69dac-378d-4e95-b440-627f7077c212
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubernetesVersion: 1.33.5-gke.1000
  observedGeneration: 1
  pools:
  - machines: 1
    managed: false
    name: theirs
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: analytics-r5xrf6-default
  namespace: gke-replacing
  uid: 95ab624e-b82f-475f-a359-24f0ea5255d8
spec:
  clusterRef:
    name: analytics-r5xrf6
  config:
    machineType: e2-standard-8
    tags:
    - b
    - a
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "True"
    type: Reconciling
  machines: 1
  nodePoolName: default
  observedGeneration: 2
  readyMachines: 1
  version: 1.33.4-gke.1000
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: analytics-xct6f8-batch
  namespace: gke
  uid: 617f68b4-19eb-4451-9a5f-f93b8fcb1ddd
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-xct6f8
  config:
    labels:
      work: batch
    machineType: e2-standard-4
    preemptible: false
    tags:
    - b
    - a
    taints:
    - effect: NoSchedule
      key: batch
  deletionPolicy: Orphan
  poolName: batch
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:58Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machines: 1
  nodePoolName: batch
  observedGeneration: 1
  readyMachines: 1
  version: 1.33.4-gke.1000
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata:
  name: analytics-xct6f8-default
  namespace: gke
  uid: 830192d8-d7ec-4c81-8b72-31c8aa1037b0
spec:
  clusterRef:
    name: analytics-xct6f8
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:57Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  machines: 1
  nodePoolName: default-f8ee7a
  observedGeneration: 2
  readyMachines: 1
  version: 1.33.4-gke.1000
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 2f3682e8-38f3-4095-b54b-b7882fe52085
spec:
  clusterRef:
    name: c-j2rq8
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:54Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:53Z"
  snapshots:
  - createdAt: "2026-12-30T00:04:53Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-j2rq8-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: 18ffb05f-044f-4e48-ad7b-9a9e6dbc1e77
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:57Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:57Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:56Z"
  snapshots:
  - createdAt: "2026-12-30T00:04:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-b8d4l-1798589096-f20286
    node: prod-control-b4789-b8d4l
    size: 12582912
    storage: local
  - createdAt: "2026-12-30T00:04:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
    node: prod-control-b4789-b8d4l
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 3af0ca23-6b72-4cea-a5c3-ca7fa29a56e7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:55Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:54Z"
  snapshots:
  - createdAt: "2026-12-30T00:04:54Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
    node: prod-nodes-9fvzd-rfj7m
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: e3ceb3962cfb
  name: prod-before-v1-34-3-bc7a55
  namespace: rolled-back
  uid: 15284816-d79d-4632-b04c-45e4c9ff4004
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:57Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:57Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:56Z"
  snapshots:
  - createdAt: "2026-12-30T00:04:57Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589097-b4530d
    node: prod-nodes-9fvzd-rfj7m
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: 46cc08cc-9545-4f90-a4d3-66eead84a793
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:57Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 05dc42e295f2
  name: prod-before-v1-34-3-034728
  namespace: snapshotting
  uid: 17bc7755-b80e-444a-a27d-a767cb0916db
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:55Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:54Z"
  snapshots:
  - createdAt: "2026-12-30T00:04:55Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-faa2cf
    node: prod-nodes-9fvzd-wkn2l
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: 9f3c52f4-c380-4801-8f9a-3b8c557f4abb
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-gpczlnpqccvr: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-gpczlnpqccvr: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:54Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: c355b792-ba2b-446d-b54f-5055506f9ef5
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T00:04:53Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-rvhv8zth2gzx-1798589093:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-gpczlnpqccvr:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:04:52Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: 17646d56-545d-47f6-b1f4-ecd79339c35a
spec:
  clusterRef:
    name: c-j2rq8
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
  snapshotName: c-j2rq8-drover-df126597cc72
status:
  completedAt: "2026-12-30T00:04:55Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:55Z"
    message: cluster c-j2rq8 was restored from c-j2rq8-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:04:55Z"
  requestedAt: "2026-12-30T00:04:54Z"
  snapshotName: c-j2rq8-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: f6b34ddb-5801-492f-a88e-c7afc370d401
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-30T00:04:59Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:04:59Z"
  requestedAt: "2026-12-30T00:04:58Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: 052dce81-2476-4167-8cf4-a41e2249d099
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-30T00:04:59Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:59Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:04:59Z"
  requestedAt: "2026-12-30T00:04:58Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
---
apiVersion: v1
data:
  token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: fleet-default
  uid: fdbf7dca-e3af-48f5-85eb-1bdd292fa221
type: Opaque
---
apiVersion: v1
data:
  authEncodedJson: e30=
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: gcp
  namespace: gke-replacing
  uid: 475cfa92-91a5-4ff3-9f42-f2e1b126f88b
type: Opaque
---
apiVersion: v1
data:
  authEncodedJson: e30=
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: gcp
  namespace: gke
  uid: 83eebef1-522f-433b-a8f0-3fc45bee9a9f
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: relabelling
  uid: 2b00ad1d-df77-473b-afc5-72b7414dc9fb
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: rke2
  uid: 324f84bf-9c77-4d28-9ef2-466668224db6
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: rolled-back
  uid: 625ace70-a880-4b17-8bb4-f5b65cb11b33
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: rolling
  uid: eeaf285c-2cad-4ca4-ae6b-8e42dfba4cd6
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: s3-rotating
  uid: 945f9ebf-41ad-4c92-bd40-fa3ce3b60bc3
type: Opaque
---
apiVersion: v1
data:
  accessKey: ZXhhbXBsZS1pZA==
  secretKey: ZXhhbXBsZS1rZXk=
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: bucket
  namespace: s3-rotating
  uid: 31680628-7eb1-4902-aeb9-917a899cafd9
type: Opaque
---
apiVersion: v1
data:
  TOKEN: ZXhhbXBsZS10b2tlbg==
  password: ZXhhbXBsZS1wYXNzd29yZA==
kind: Secret
metadata:
  labels:
    drover.dev/source: "true"
  name: acme
  namespace: snapshotting
  uid: 9bbac9ab-6a1b-47ac-aa6b-34d9cf851220
type: Opaque
