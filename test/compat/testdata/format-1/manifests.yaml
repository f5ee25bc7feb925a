apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: fleet-default
  uid: 0e8bee28-364f-49cd-bb60-39c8d13f3e39
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:08Z"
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
  uid: 3602a75d-2e32-4c88-a0d5-1c1bc24756f7
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-9ctrf9
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: 6c94a3cb-25b5-4c2a-bd0b-c30d7ac3fdfb
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-s895zv
  - GKECluster/imported-pk9phv
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: rke2
  uid: 4917b4d5-6649-4b3e-917e-539b8c287b3d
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
  - lastTransitionTime: "2026-12-25T16:37:07Z"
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
  uid: f666563c-3c9d-4f13-9f03-dd4aa41e3b8f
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
  - lastTransitionTime: "2026-12-25T16:37:08Z"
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
  uid: c3f71765-6bb5-4bb7-8e43-0514034896b6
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
  - lastTransitionTime: "2026-12-25T16:37:07Z"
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
  namespace: snapshotting
  uid: ba98d39d-ade2-4054-9679-6f290069ffac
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
  - lastTransitionTime: "2026-12-25T16:37:08Z"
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
  uid: 43dc5cde-d130-4435-9111-f8af5526d9e3
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-x65pszgr
  clusterUID: 879ef3ca-b7c8-4966-bd9a-e72e6118e248
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:24Z"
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
  finalizers:
  - drover.dev/delete
  name: prod
  namespace: rke2
  uid: 91799224-af6e-42dc-b13a-dac37a10958e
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
  clusterUID: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:36Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:10Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-25T16:37:30Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
    node: prod-control-b4789-hr9pw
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
  uid: 04b031cc-fddf-4c12-94b8-3b0a60b84a95
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-2vn92wqz
  clusterUID: 213ef74b-a015-4da4-99c9-c5c115a5caae
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:32Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=498116056ed7'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:33Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=498116056ed7'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:32Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=498116056ed7'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-25T16:37:27Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216647-c5f634
    node: prod-nodes-9fvzd-b2chw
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
    id: 498116056ed7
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
  uid: 9760a773-b3ed-4985-98d3-7c79045ea169
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-zqrh7jds
  clusterUID: bba5351e-6b90-4cbb-9615-4592f5ed337d
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:21Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:21Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:21Z"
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
  namespace: snapshotting
  uid: 5e43ff98-d466-43ec-a5eb-487ac5ed2309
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
  clusterID: c-m-d78nddqc
  clusterUID: fa91716e-0db6-4dea-934d-b15b88a0b19a
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:16Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-c1b441
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-c1b441. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:16Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-c1b441
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-c1b441. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-c1b441
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-c1b441. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-25T16:37:21Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-499229
    node: prod-nodes-9fvzd-l9qqd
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
  uid: 4564b612-a3b0-4367-9073-75f10878e5db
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
  - lastTransitionTime: "2026-12-25T16:37:22Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:10Z"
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
  uid: 9e3b4006-e021-4d4d-88c9-9d45d734d757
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
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-25T16:37:24Z"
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
  uid: fae33ea6-2cab-4b5b-af09-e6ebafd2c785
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
  - lastTransitionTime: "2026-12-25T16:37:22Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:10Z"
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
  name: prod-control
  namespace: rke2
  uid: 7aaf372a-6743-457f-bd21-67d9447babbb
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
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:10Z"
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
  uid: dedcaa62-6d3a-453a-9288-d095a8bdfa2c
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
  - lastTransitionTime: "2026-12-25T16:37:25Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:10Z"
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
  uid: a8da8582-06e4-4bc1-8e96-9bd2abad1b1b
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
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:09Z"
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
  uid: 3ce56e3e-f279-4adc-b4c8-1a9949939880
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
  - lastTransitionTime: "2026-12-25T16:37:21Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:21Z"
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
  uid: 5683fbcc-c703-4857-885b-51e669419a90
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
  - lastTransitionTime: "2026-12-25T16:37:21Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:21Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:21Z"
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
  namespace: snapshotting
  uid: c6decd4a-0465-4e4d-8b92-91b08aa738d0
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
  - lastTransitionTime: "2026-12-25T16:37:14Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:09Z"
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
  name: analytics-9ctrf9
  namespace: gke-replacing
  uid: 100d0490-0bdd-4638-a4db-e5dadc254339
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-e78d7
  clusterUID: 9d74f88c-2ef8-4c91-b726-721ef109688d
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:16Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:16Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:16Z"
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
    id: 5e376bf27371
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-s895zv
  namespace: gke
  uid: 6afcebf8-4a03-4a05-917f-9d332f29d365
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
  clusterID: c-5b573
  clusterUID: ce7dfe0a-ce00-49be-bc01-3372ebf7a2b0
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:34Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:32Z"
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
  name: imported-pk9phv
  namespace: gke
  uid: c7a2937e-6782-4adb-910a-bdd22804a6c4
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-be3de
  clusterUID: 48d5bbce-6b2a-4809-a0ba-66a77f496254
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:37Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:35Z"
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
  name: analytics-9ctrf9-default
  namespace: gke-replacing
  uid: 1ef04ad5-8fd7-4b6a-bd37-1f0cefbcc63e
spec:
  clusterRef:
    name: analytics-9ctrf9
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
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-25T16:37:15Z"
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
  name: analytics-s895zv-batch
  namespace: gke
  uid: 359e0b2c-1038-4814-9d44-ece92157b734
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-s895zv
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
  - lastTransitionTime: "2026-12-25T16:37:34Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:32Z"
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
  name: analytics-s895zv-default
  namespace: gke
  uid: 989fa3b0-238c-41f5-8bea-3426a0103764
spec:
  clusterRef:
    name: analytics-s895zv
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:31Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:28Z"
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
  uid: 27525a9b-dae1-4c67-a692-cec847403d50
spec:
  clusterRef:
    name: c-bsdlv
  timeout: 30m
status:
  completedAt: "2026-12-25T16:37:13Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:13Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:11Z"
  snapshots:
  - createdAt: "2026-12-25T16:37:11Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-bsdlv-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: df4d7d07-0f0a-4f82-885f-0466f41bbf21
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-25T16:37:32Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:32Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:28Z"
  snapshots:
  - createdAt: "2026-12-25T16:37:30Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-hr9pw-1798216650-9137f9
    node: prod-control-b4789-hr9pw
    size: 12582912
    storage: local
  - createdAt: "2026-12-25T16:37:30Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
    node: prod-control-b4789-hr9pw
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 07f7b441-18c5-432c-b6e8-5edc6f4d3140
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-25T16:37:22Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:22Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:16Z"
  snapshots:
  - createdAt: "2026-12-25T16:37:19Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
    node: prod-nodes-9fvzd-b2chw
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 1768011f8d24
  name: prod-before-v1-34-3-1c7162
  namespace: rolled-back
  uid: 93b92bcc-bb8d-48a1-8e84-d56802c2229e
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-25T16:37:28Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:29Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:24Z"
  snapshots:
  - createdAt: "2026-12-25T16:37:27Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216647-c5f634
    node: prod-nodes-9fvzd-b2chw
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: 70179f0c-315a-45a4-9ed3-d696138381bd
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:25Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 3e1aa82c613d
  name: prod-before-v1-34-3-c1b441
  namespace: snapshotting
  uid: 6ccb8a8f-75a7-49b6-b80e-c88623b6c654
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-25T16:37:24Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:17Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:24Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-25T16:37:17Z"
  snapshots:
  - createdAt: "2026-12-25T16:37:21Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-499229
    node: prod-nodes-9fvzd-l9qqd
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: d311d274-36f8-4014-bd7c-73398ed0d77f
spec:
  clusterRef:
    name: c-bsdlv
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
  snapshotName: c-bsdlv-drover-df126597cc72
status:
  completedAt: "2026-12-25T16:37:16Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:16Z"
    message: cluster c-bsdlv was restored from c-bsdlv-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-25T16:37:16Z"
  requestedAt: "2026-12-25T16:37:14Z"
  snapshotName: c-bsdlv-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: e3a040d4-ef81-4f6f-b7b5-37424f3b7402
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-25T16:37:36Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:36Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-25T16:37:36Z"
  requestedAt: "2026-12-25T16:37:33Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: 73dab539-0898-4c3d-a281-c7584639a36b
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-25T16:37:35Z"
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:35Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-25T16:37:35Z"
  requestedAt: "2026-12-25T16:37:32Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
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
  uid: e6b16f90-0cfd-4461-9a78-7007b3b6dbe3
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
  uid: 29d3ab99-0e9c-4754-8434-384c973069d9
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
  uid: 3c24afe7-e32c-482b-921a-f0129d23f0a2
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
  uid: c8e09b1f-b5b7-4da6-9e14-f1cf0687b61b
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
  uid: 1a8a577c-971c-4d62-8645-990843781d94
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
  uid: d3f743cc-43c3-4f96-b3f0-bfa636434db1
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
  uid: 0ad58e1e-839f-49ff-a3e9-bd4b2a0a2fed
type: Opaque
