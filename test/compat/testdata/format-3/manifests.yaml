apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: config-map
  uid: 89f187d4-09e7-42df-916e-675d83eb0364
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
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-888a5b0acf3f
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: deleting
  uid: 4954c275-bc4c-4132-91da-619f31e3ab74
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
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8e7315b984bf
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: fleet-default
  uid: b2f428c6-e01f-46f7-9fe2-e73a36db5356
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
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
  name: acme
  namespace: fleet-rolling
  uid: ae54fffe-e81c-47aa-9a7b-188e5f6934f5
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
  - lastTransitionTime: "2026-12-31T03:03:42Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-1af1a2cad542
  usedBy:
  - ClusterTemplate/edge
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: fleet
  uid: 40f40cb4-b56a-4b6b-a818-db624208486d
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
  - lastTransitionTime: "2026-12-31T03:03:42Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-1e8bdaf7f7e8
  usedBy:
  - ClusterTemplate/edge
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: former-secret
  uid: f7c58e80-b8b5-4f04-a002-4dae1e85f884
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
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-eb9a2d84d00a
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke-replacing
  uid: 273ff771-f1e5-42bd-baab-de5ae5c9e3e3
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-2kwl5z
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: a4d4762b-3a11-43ef-8e47-7f026fb4f766
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:42Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-mgdj2q
  - GKECluster/imported-4dg8dw
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: 9c6a9937-0d39-42a2-a90b-dd2a63420594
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
  - lastTransitionTime: "2026-12-31T03:03:44Z"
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
  uid: 87d9c680-7d91-4401-a955-50c9e0787ec1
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
  - lastTransitionTime: "2026-12-31T03:03:45Z"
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
  uid: de5e0669-2a72-483a-b442-72ab2e2252c6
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
  - lastTransitionTime: "2026-12-31T03:03:43Z"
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
  uid: 23727cc9-1e03-488f-b9de-93d2e0bb2bde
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
  - lastTransitionTime: "2026-12-31T03:03:43Z"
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
  uid: 53bc60b9-5860-4cd2-86c5-61140d1f9f1c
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
  - lastTransitionTime: "2026-12-31T03:03:44Z"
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
  uid: a8dc7f31-ec89-4c8c-bf10-c9267440be6e
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:03Z"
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
  namespace: snapshot-owed
  uid: 19b9c709-a804-4e04-9a09-1109b1d524f2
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
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-3f5a2e5c39d2
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: snapshotting
  uid: a85f1aea-05e0-48f4-8629-a13468a77f59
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
  - lastTransitionTime: "2026-12-31T03:03:42Z"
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
kind: CloudCredential
metadata:
  name: acme
  namespace: superseded
  uid: b3ec9c5d-f3e5-417e-bea8-e90d3a8fddd3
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
  - lastTransitionTime: "2026-12-31T03:03:42Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-5dc30fd22031
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: config-map
  uid: 2b49addf-ed9c-4168-82bb-ba750ab521b2
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  valuesFrom:
  - configMapKeyRef:
      key: vpc
      name: outputs
    path: /rkeConfig/chartValues/acme/vpc
status:
  cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
  clusterID: c-m-fx6nhb52
  clusterUID: 14264bcc-94f9-4d79-93be-b4d2b6de54b2
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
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
      new: huge
      old: large
      path: /machineConfig/values/size
      target: pool/nodes
    id: 862b6365c498
    unapprovedMachines: 1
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
  namespace: deleting
  uid: d9c2ece2-bdd8-4a1e-ae62-0a39af88beec
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  clusterID: c-m-qwrrhbm8
  clusterUID: 2eace7b9-4a45-4416-a545-3376689f4a23
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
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
      impact: Destroy
      machines: 1
      old: spare
      target: pool/spare
    id: 70c00a371f14
    unapprovedMachines: 1
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
  - machines: 1
    managed: true
    name: spare
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: fleet-default
  uid: 0ff26fc3-ba9f-4b46-8158-98b934662fdb
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-f2wbx7jp
  clusterUID: 63d132fc-fca3-476b-9162-18260d2d66ba
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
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
    unapprovedMachines: 1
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
  labels:
    ring: canary
  name: canary
  namespace: fleet-rolling
  uid: 401fb5f5-b56f-4071-801e-512cbdbd714d
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-vjzpx9lp
  clusterUID: 96625422-271b-4528-a4c7-f870e1bd38b9
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-6tkfv:
      creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-6tkfv in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:02Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:02Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-6tkfv:
      creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-6tkfv in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: canary-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
  rollout:
    health: Unhealthy
    policy: edge
    revision:
      wanted: d0a4e2de915b
    stepRevision: d0a4e2de915b
    stepStartedAt: "2026-12-31T03:03:59Z"
    ticket: 0f97660250ad
    turn: Running
    unhealthySince: "2026-12-31T03:04:02Z"
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
    conditions:
    - lastTransitionTime: "2026-12-31T03:03:56Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-6tkfv
      observedGeneration: 3
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:04:02Z"
      message: Rancher's objects match the manifest
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-31T03:04:02Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-6tkfv
      observedGeneration: 3
      reason: RollingOut
      status: "True"
      type: Reconciling
    machineConfigName: canary-nodes-b5238d3b
    machines: 1
    name: nodes
    observedGeneration: 3
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  labels:
    ring: prod
  name: prod
  namespace: fleet-rolling
  uid: de6e75f9-6835-42d7-a149-4b53bc14c419
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-82grjntv
  clusterUID: 34e5c34c-81c4-4a9d-9fca-e8886fb5b934
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingWave
      impact: Replace
      machines: 1
      new: large
      old: small
      path: /machineConfig/values/size
      target: pool/nodes
    id: 3356d48509c8
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
  rollout:
    health: Healthy
    policy: edge
    revision:
      wanted: d0a4e2de915b
    wave: rest
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
    conditions:
    - lastTransitionTime: "2026-12-31T03:03:56Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:03:56Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Synced
    - lastTransitionTime: "2026-12-31T03:03:56Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "True"
      type: Reconciling
    machineConfigName: prod-nodes-2fb86cdf
    machines: 1
    name: nodes
    observedGeneration: 3
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  labels:
    ring: canary
  name: canary
  namespace: fleet
  uid: 55d411a6-3c4e-429b-89cb-b68185f56e5a
spec:
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
  rollout:
    snapshotBeforeUpgrade: false
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-v4f75mnb
  clusterUID: 0593f971-c454-4d27-bf02-53d5b4b2505f
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:28Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:27Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: canary-kubeconfig
  kubernetesVersion: v1.34.3+rke2r1
  observedGeneration: 2
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
  rollout:
    health: Healthy
    policy: edge
    revision:
      changedAt: "2026-12-31T03:04:23Z"
      reached: d4c20749c615
    ticket: 1840dfeb6260
    version:
      changedAt: "2026-12-31T03:04:28Z"
      reached: v1.34.3+rke2r1
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
    conditions:
    - lastTransitionTime: "2026-12-31T03:04:28Z"
      message: Rancher has rolled out the pool
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:03:45Z"
      message: Rancher's objects match the manifest
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Synced
    machineConfigName: canary-nodes-161e5f23
    machines: 1
    name: nodes
    observedGeneration: 3
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  labels:
    ring: prod
  name: prod
  namespace: fleet
  uid: f1e63b31-ac1a-4074-aaee-20b0e8f1e441
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-bhklnffj
  clusterUID: 17add3d3-b245-4f62-b661-f59666f32bbf
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:25Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:24Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
  rollout:
    health: Healthy
    policy: edge
    revision:
      changedAt: "2026-12-31T03:04:25Z"
      reached: d4c20749c615
    ticket: 8ad175a6fbb1
    wave: rest
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: former-secret
  uid: 5fac2d8f-1db0-4429-90fa-294f988d5424
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-pcrzx64p
  clusterUID: 1723121d-670f-47b6-ab00-f34e64a50a55
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:18Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5e68c567d35c'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:18Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5e68c567d35c'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:22Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5e68c567d35c'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:01Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    node: prod-nodes-9fvzd-b9cjj
    size: 12582912
    storage: local
  observedGeneration: 2
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: InPlace
      old: (redacted)
      path: /rkeConfig/chartValues/acme/dsn
      redeploys: acme
      target: cluster
    id: 5e68c567d35c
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
  namespace: relabelling
  uid: 60b895b7-faff-473c-98e7-e1f806c3295e
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-lj4n579z
  clusterUID: f55c6a7b-579a-4f35-a99b-93e6fa71c5dc
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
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
  uid: c4558162-b5f1-47fc-be00-3588222506c8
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
  clusterUID: 25647975-c173-4d39-8040-370ea6e11a46
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:28Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:19Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    node: prod-control-b4789-q7zt8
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
  uid: ce63df8a-59f3-4d4d-8c72-526167deb62a
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-g7cxlplj
  clusterUID: 329fc592-6dce-4fd4-b45d-1854c119c9c8
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:23Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      5af46defabfa'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:24Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      5af46defabfa'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:26Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      5af46defabfa'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:15Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686255-a77fe7
    node: prod-nodes-9fvzd-v98r8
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
    id: 5af46defabfa
    unapprovedMachines: 1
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
  uid: 1083a759-17b4-4735-8ec5-590f7bc466cf
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-wch9bljz
  clusterUID: ba98740c-b009-4ab4-a74e-b078b7b99ba3
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    approval:
      expedited: true
      id: 46e1dd8b412c
      machines: 1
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
  uid: 372e6843-388c-40a7-9851-03f03b8cf088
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
  clusterID: c-m-tnv69ssg
  clusterUID: c9a4ebd1-15e6-431a-83cb-7dbcbd1fdd40
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:03Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:03Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:03Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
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
    unapprovedMachines: 1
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
    drover.dev/approve: b975971c3591
  name: prod
  namespace: snapshot-owed
  uid: 34af3ae8-c4e5-4c26-ada4-29aae43f66f0
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  clusterID: c-m-4xt7hwln
  clusterUID: eb6fb075-0bff-46a5-be05-e9803e1f641e
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:12Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-df5w4:
      creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-df5w4:
      creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:07Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-zv6h8-1798686247-38747e
    node: prod-nodes-9fvzd-zv6h8
    size: 12582912
    storage: local
  observedGeneration: 1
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
  uid: 4e155d1c-a996-4050-bb0e-66c1804d5605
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
  clusterID: c-m-rrjzv2kh
  clusterUID: 47cd1b72-f6b0-4eb0-a821-a4c9c89648d1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-6eddf1
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-6eddf1. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-6eddf1
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-6eddf1. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-6eddf1
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-6eddf1. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:05Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-8d940e
    node: prod-nodes-9fvzd-nrzq4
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
kind: ClusterV2
metadata:
  name: prod
  namespace: superseded
  uid: fe5a9929-4c49-44e7-9334-ecb200829abe
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  clusterID: c-m-qpqkxb4m
  clusterUID: 92b22c67-b7a4-4e96-92d3-e8d2c672ae78
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:04:10Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-sh7vg-1798686250-a1daa0
    node: prod-nodes-9fvzd-sh7vg
    size: 12582912
    storage: local
  observedGeneration: 1
  pools:
  - machines: 1
    managed: true
    name: nodes
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: config-map
  uid: b487814e-84fc-4421-a293-3f0bd2cd7cdb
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
    valuesFrom:
    - configMapKeyRef:
        key: size
        name: outputs
      path: /size
  poolName: nodes
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  machineConfigName: prod-nodes-80990614
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: deleting
  uid: d7829bf2-3dd1-4b3e-a73f-f6acabff9fb1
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
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:59Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:46Z"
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
  namespace: fleet-default
  uid: e940a644-c989-454f-acf9-1c77a2a4d905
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
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-control-236484b9
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-differs
  namespace: fleet-default
  uid: cb648732-b8a7-42bc-acef-ae81bd879a74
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
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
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
  uid: d31cc2a1-6a4b-4952-876e-3e81c67a56e9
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
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:47Z"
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
  namespace: fleet
  uid: 44622bac-2593-4091-aad6-27fa0a162ce8
spec:
  clusterRef:
    name: prod
  deletionPolicy: Orphan
  machineConfig:
    values:
      disk: 80
  poolName: nodes
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:21Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:07Z"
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
  namespace: former-secret
  uid: bce47e69-e03a-46c1-9674-1341ac396fae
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
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:20Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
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
  namespace: relabelling
  uid: 6623804b-a8b7-4738-beb8-df1037dd83ef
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
  - lastTransitionTime: "2026-12-31T03:04:06Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-476ts
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:06Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-476ts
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
  uid: 6a62c729-81b1-40cb-befe-409f05445dd5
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
  - lastTransitionTime: "2026-12-31T03:04:27Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:49Z"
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
  uid: 20ad35ed-5bb5-4549-8215-3182cd2ac45b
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
  - lastTransitionTime: "2026-12-31T03:04:26Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-workers-a-3d8002dc
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: rolled-back
  uid: 2a296d5c-8527-4529-a103-d47ab748e33e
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
  - lastTransitionTime: "2026-12-31T03:04:25Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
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
  uid: 7ab94af6-fe39-47ac-8842-68c981602d0b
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
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-8225v
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-8225v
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
  uid: 993ff1d8-f462-4d2b-8179-ce8c109d01f0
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
  - lastTransitionTime: "2026-12-31T03:04:05Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:05Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:09Z"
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
  uid: 70f23fb7-15f5-4628-befb-7dc670bd666d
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
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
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
  namespace: snapshot-owed
  uid: a25b77cc-3a61-4e17-813e-ced3889afcfc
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
  poolName: nodes
  quantity: 1
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:12Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-df5w4
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-df5w4
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: Reconciling
  machineConfigName: prod-nodes-80990614
  machines: 1
  observedGeneration: 2
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: snapshotting
  uid: 9d320384-c36a-4472-b872-08df4c2c24dd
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
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-6eddf1
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-6eddf1. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-6eddf1
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-6eddf1. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  machineConfigName: prod-nodes-dddbc77d
  machines: 1
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: superseded
  uid: c5f2eede-e37d-4339-b543-683aecc23fa3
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
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:55Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:45Z"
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
  name: analytics-2kwl5z
  namespace: gke-replacing
  uid: d8fcb50e-b23f-443b-ad7e-a03da6d7c351
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-0f256
  clusterUID: 38dc9052-0329-4039-a651-e0e70a6b0551
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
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
    id: bde0e2651579
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-mgdj2q
  namespace: gke
  uid: cef2f017-3834-4315-8559-43f09e4d1fde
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
  clusterID: c-daf76
  clusterUID: 1de24186-97a0-4617-857e-4d0a1643f7e1
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:25Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:22Z"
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
  name: imported-4dg8dw
  namespace: gke
  uid: 8cb8f490-28eb-49bd-92b1-b289ce84cc52
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-7b288
  clusterUID: 68e90314-568a-4974-ac71-5b9e43bf64dc
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:28Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:26Z"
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
  name: analytics-2kwl5z-default
  namespace: gke-replacing
  uid: 0f975b6c-f9e4-43f6-84f0-d11aac55cb91
spec:
  clusterRef:
    name: analytics-2kwl5z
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
  - lastTransitionTime: "2026-12-31T03:04:03Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:03Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:04:06Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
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
  name: analytics-mgdj2q-batch
  namespace: gke
  uid: bba67029-9809-46e6-ac90-20957c15f225
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-mgdj2q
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
  - lastTransitionTime: "2026-12-31T03:04:25Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:21Z"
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
  name: analytics-mgdj2q-default
  namespace: gke
  uid: 2e39de62-520d-4543-a469-b9e2947f2bf5
spec:
  clusterRef:
    name: analytics-mgdj2q
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:09Z"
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
  name: before
  namespace: former-secret
  uid: ad2e5ca2-0e4c-4467-8dea-7a101cfa18a3
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:05Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:03:57Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:01Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    node: prod-nodes-9fvzd-b9cjj
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade-1
  name: legacy-before-v1-34-1
  namespace: pruned
  uid: 7011a726-3c94-490b-889a-a1c8425e1163
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:23Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:24Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:20Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:22Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686262-462027
    node: custom-lm8jwf9jgjlh
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade-2
  name: legacy-before-v1-34-2
  namespace: pruned
  uid: 3381c31e-e830-4bd1-9929-b3e51cf127c2
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:26Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:27Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:25Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:26Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686266-914db6
    node: custom-lm8jwf9jgjlh
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade-3
  name: legacy-before-v1-34-3
  namespace: pruned
  uid: c8939048-ab9c-4997-8122-b25b7e5c10d4
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:28Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:29Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:28Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:28Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686268-e116ff
    node: custom-lm8jwf9jgjlh
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 8e54fb79-9e91-4100-9c24-b7958abc708b
spec:
  clusterRef:
    name: c-wl8jl
  timeout: 30m
status:
  completedAt: "2026-12-31T03:03:59Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:03:56Z"
  snapshots:
  - createdAt: "2026-12-31T03:03:56Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-wl8jl-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: be6bb9b4-210d-4a93-a9b5-4a28d5fd61d1
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:21Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:22Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:17Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:19Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-q7zt8-1798686259-1f582d
    node: prod-control-b4789-q7zt8
    size: 12582912
    storage: local
  - createdAt: "2026-12-31T03:04:19Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    node: prod-control-b4789-q7zt8
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: ceb6631f-c1e1-4ecf-8758-fb56e2f79ad7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:07Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:03:57Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:02Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
    node: prod-nodes-9fvzd-v98r8
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: a7566ee9217f
  name: prod-before-v1-34-3-56eb5e
  namespace: rolled-back
  uid: 857d686d-cd61-45a7-8917-1296830b5065
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:16Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:18Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:12Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:15Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686255-a77fe7
    node: prod-nodes-9fvzd-v98r8
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: snapshot-owed
  uid: 2577118c-3462-4ded-bbee-7aad3ddace11
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:09Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:00Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:07Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-zv6h8-1798686247-38747e
    node: prod-nodes-9fvzd-zv6h8
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: 551e10ee-ec4d-4113-aabf-c54b8f9eeedb
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:13Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:14Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:13Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: e3938affe78a
  name: prod-before-v1-34-3-6eddf1
  namespace: snapshotting
  uid: cfcf4408-fc3c-4294-af74-e6c735f19f0c
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:09Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:58Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:00Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:05Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-8d940e
    node: prod-nodes-9fvzd-nrzq4
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: shared
  namespace: superseded
  uid: 0a8c9f2d-7f7c-4832-9c0b-d29526734f41
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:13Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:14Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:00Z"
  snapshots:
  - createdAt: "2026-12-31T03:04:05Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-sh7vg-1798686245-e940d4
    node: prod-nodes-9fvzd-sh7vg
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: aedfc8a3-aec9-4679-8e84-3d9ec9fa37d3
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:05Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-dvdrlmvdw6dc: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-dvdrlmvdw6dc: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:04:07Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: fca6cf5b-6f18-49d1-bd0b-2c0542e01b9d
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:04:00Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:01Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-qpbdjzf928k5-1798686237:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-dvdrlmvdw6dc:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:03:50Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: 1f5a6979-0cd8-40a9-a97d-03910806a027
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:04:14Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-31T03:04:22Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:23Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:04:22Z"
  requestedAt: "2026-12-31T03:04:15Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: 7bbd9d11-9ed0-49db-995f-4ccb40685ccd
spec:
  clusterRef:
    name: c-wl8jl
  notAfter: "2026-12-31T04:04:00Z"
  restoreRKEConfig: all
  snapshotName: c-wl8jl-drover-df126597cc72
status:
  completedAt: "2026-12-31T03:04:09Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:10Z"
    message: cluster c-wl8jl was restored from c-wl8jl-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:04:09Z"
  requestedAt: "2026-12-31T03:04:03Z"
  snapshotName: c-wl8jl-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: 450a312d-3cdf-4f2b-9192-5bdf211a8ae6
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:04:23Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-31T03:04:28Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:28Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:04:28Z"
  requestedAt: "2026-12-31T03:04:24Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: f3916429-1687-427c-a251-c796960390d4
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:04:21Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-31T03:04:26Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:26Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:04:26Z"
  requestedAt: "2026-12-31T03:04:22Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
---
apiVersion: drover.dev/v1alpha1
kind: Deletion
metadata:
  name: prod-spare-549a3e
  namespace: deleting
  uid: 665e0bca-868b-4de8-8e19-351ebcb41a42
spec:
  cluster:
    kind: ClusterV2
    name: prod
    rancherName: prod
    rancherUID: 2eace7b9-4a45-4416-a545-3376689f4a23
  manifest:
    deletedAt: "2026-12-31T03:04:13Z"
    kind: MachinePool
    name: prod-spare
    uid: 9454c2ca-d83b-499a-a16c-6bab5591245b
  poolName: spare
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T03:04:15Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  observedGeneration: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterTemplate
metadata:
  name: edge
  namespace: fleet-rolling
  uid: 6a127c69-bfdb-4a63-99f2-a27b4149e7b1
spec:
  cluster:
    cloudCredentialRef:
      name: acme
    kubernetesVersion: v1.33.4+rke2r1
    rollout:
      policyRef:
        name: edge
  pools:
  - controlPlaneRole: true
    etcdRole: true
    machineConfig:
      driver: acme
      values:
        size: large
    poolName: nodes
    quantity: 1
    workerRole: true
status:
  clusters: 2
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:41Z"
    message: clusters can use revision d0a4e2de915b
    observedGeneration: 3
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 3
  revision: d0a4e2de915b
  updatedClusters: 0
---
apiVersion: drover.dev/v1alpha1
kind: ClusterTemplate
metadata:
  name: edge
  namespace: fleet
  uid: 176743b0-dde8-4d2b-b6d7-aaf18e804f1d
spec:
  cluster:
    cloudCredentialRef:
      name: acme
    kubernetesVersion: v1.33.4+rke2r1
    rkeConfig:
      chartValues:
        acme:
          level: debug
    rollout:
      policyRef:
        name: edge
  pools:
  - controlPlaneRole: true
    etcdRole: true
    machineConfig:
      driver: acme
      values:
        size: small
    poolName: nodes
    quantity: 1
    workerRole: true
status:
  clusters: 2
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:42Z"
    message: clusters can use revision d4c20749c615
    observedGeneration: 3
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 3
  revision: d4c20749c615
  updatedClusters: 2
---
apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: edge
  namespace: fleet-rolling
  uid: 7e3e8921-0150-4d3c-916d-1ef1d3b89cf4
spec:
  progressDeadline: 1000000h0m0s
  waves:
  - name: canary
    selector:
      matchLabels:
        ring: canary
status:
  budget: 1
  clusters: 2
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: revision d0a4e2de915b of ClusterTemplate edge is in wave canary, 0/1
      done, and waits for ClusterV2/canary
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:56Z"
    message: revision d0a4e2de915b of ClusterTemplate edge is in wave canary, 0/1
      done, and waits for ClusterV2/canary
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  observedGeneration: 1
  rollouts:
  - openWaves: 1
    target: d0a4e2de915b
    template: edge
    waves:
    - name: canary
      total: 1
    - name: rest
      total: 1
  running:
  - cluster: ClusterV2/canary
    ticket: 0f97660250ad
---
apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: edge
  namespace: fleet
  uid: b0ccb5e8-0900-4ecd-9085-445cb2038964
spec:
  progressDeadline: 1000000h0m0s
  waves:
  - name: canary
    selector:
      matchLabels:
        ring: canary
status:
  budget: 1
  clusters: 2
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:28Z"
    message: nothing is left to roll out to its 2 clusters
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  rollouts:
  - finished: true
    openWaves: 2
    target: d4c20749c615
    template: edge
    waves:
    - changed: 1
      done: 1
      name: canary
      total: 1
    - changed: 1
      done: 1
      name: rest
      total: 1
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
  namespace: config-map
  uid: 956f6484-23db-4508-8a74-e438cfba328e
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
  namespace: deleting
  uid: f812d568-c6de-433a-b208-a6850619b4c1
type: Opaque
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
  uid: abefd21b-c422-4675-8838-b806d58cbe93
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
  namespace: fleet-rolling
  uid: 9423ef6e-17b7-4b1e-8dc6-0cb496f48d21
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
  namespace: fleet
  uid: 2bd7566f-d78f-4cba-899c-fd05700a5a47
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
  namespace: former-secret
  uid: 196eed70-2b4e-4b49-ab25-251bbd1b604a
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
  uid: 422d6c08-e6d6-42fd-b408-d7a855fab321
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
  uid: c5ba9f23-da9e-40df-957b-b3d8b297a190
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
  uid: d7362003-46df-4b88-b5a4-57421d88af0b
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
  uid: ec8b1c14-3773-45f4-ad89-87ca59aebbce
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
  uid: 2bd2bd8e-3451-4eeb-a016-af3852dc4f05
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
  uid: 6a15a992-a35c-4904-8373-b58ca3f78867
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
  uid: c647a8a7-fa01-4a49-aadb-8c8c78819c38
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
  uid: 9e018243-31dc-4f17-8b70-1efd37423447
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
  namespace: snapshot-owed
  uid: 9beb87a5-5bec-40cc-afd2-cfe215326fde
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
  uid: 0d0f6c3f-76de-4e4f-8dd0-855dd4ff46d1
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
  namespace: superseded
  uid: f84f6d56-99db-4073-9390-496b81c2e875
type: Opaque
---
apiVersion: v1
data:
  size: huge
  vpc: a
kind: ConfigMap
metadata:
  labels:
    drover.dev/source: "true"
  name: outputs
  namespace: config-map
  uid: 807478e2-aae1-4041-82fb-03cd26e81649
