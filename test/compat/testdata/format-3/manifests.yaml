apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: config-map
  uid: d05b729a-6de1-4c53-aa1c-b966d1865a01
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
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 6fe58b03-c739-44dd-9953-150073903e2d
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 109be1f7-aa2f-45eb-a6ae-5a9e2eac5349
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 9fcd6f69-b656-4e87-9169-523df80a14ec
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 1b69069d-04b9-4ec1-9678-885299f46f1a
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: e387a7cf-10b7-450a-9f4a-dce3c789f757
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
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 61e0ecf6-a618-41ce-b18d-6984d52da172
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:28Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-5cznwq
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: 1994efde-6bc6-425e-a3a3-dd08f510205e
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:29Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-49xxh7
  - GKECluster/imported-krhqtp
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: e40e1a25-b2c4-4dfb-bf7f-8435bc49f27a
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
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: dd0e0420-4b6b-4b2b-92f3-91aaa668b0aa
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 8f648a98-7768-4a01-a66f-644a438b7166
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
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 7b9a1a2b-2cdf-448a-8097-f6bcc334b2fe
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
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 5bb15e9e-c066-4d14-98a6-c71458ce369b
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
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: 9e613712-e003-4e68-99f6-614b162aaa10
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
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
  uid: c93585eb-6c99-41ad-993f-24d469379387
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 63e9d2c0-655c-4414-ba18-31a975ea8967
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
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 3c983562-01ef-4430-a283-c1ead26ffd3a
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: f3d66426-fd7d-4931-a55c-d66ca80b56bc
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
  clusterID: c-m-7dqn6xxq
  clusterUID: 556d37e8-07db-49a6-86fb-f35fa7493b7a
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:34Z"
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
  uid: e6000fe4-88b5-47d4-966f-ea74dfefb759
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  clusterID: c-m-hdnnrc9k
  clusterUID: 77850adb-b7b3-41b9-bf66-a29e568c608d
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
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
  uid: 215742c1-03a3-4fe2-8f31-aef0853bd305
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-rdskpcjw
  clusterUID: 40116256-759c-4a38-a329-fda08106b221
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:37Z"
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
  uid: e584d2a2-188d-427e-ab6b-a7445afb4c4a
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-2ndmhgk7
  clusterUID: e5e32ef9-34af-4ec1-83f4-bcc707db55b8
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-rp29w:
      creating server [fleet-rolling/canary-nodes-f5cbf-rp29w] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-rp29w in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:36Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:36Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-rp29w:
      creating server [fleet-rolling/canary-nodes-f5cbf-rp29w] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-rp29w in infrastructure provider'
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
    stepStartedAt: "2026-12-31T03:33:34Z"
    ticket: 59e61e48f3d5
    turn: Running
    unhealthySince: "2026-12-31T03:33:36Z"
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
    conditions:
    - lastTransitionTime: "2026-12-31T03:33:33Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-rp29w
      observedGeneration: 3
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:33:36Z"
      message: Rancher's objects match the manifest
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-31T03:33:36Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-rp29w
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
  uid: 1eaa602c-3702-4c1f-a394-e0dfb0cfe2da
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-rfgjrmnr
  clusterUID: a7516b84-639c-4c78-a3d1-c2ac6fab7c5e
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:34Z"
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
    - lastTransitionTime: "2026-12-31T03:33:33Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:33:33Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Synced
    - lastTransitionTime: "2026-12-31T03:33:34Z"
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
  uid: db56ccd2-6e40-485f-bfd3-619180a6c251
spec:
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
  rollout:
    snapshotBeforeUpgrade: false
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-fqgtfpfc
  clusterUID: 6cbbae6d-b001-44a3-9bc7-88266a4772b7
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:45Z"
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
      changedAt: "2026-12-31T03:33:42Z"
      reached: d4c20749c615
    ticket: d996bf0865af
    version:
      changedAt: "2026-12-31T03:33:45Z"
      reached: v1.34.3+rke2r1
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
    conditions:
    - lastTransitionTime: "2026-12-31T03:33:45Z"
      message: Rancher has rolled out the pool
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: 4e0309af-68de-4a7a-ace1-21f844f80dd1
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-fbgs7gwf
  clusterUID: f3b22e7c-8cd6-4d0d-b3f1-1dc502d84cdc
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:43Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:43Z"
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
      changedAt: "2026-12-31T03:33:43Z"
      reached: d4c20749c615
    ticket: f548341fb720
    wave: rest
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: former-secret
  uid: ebc994fb-0074-4c59-9ef2-652ac58f9a07
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-8zkjjwng
  clusterUID: bf7da7c5-232c-4cfa-bfd7-cc126ab543f4
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:41Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod ae77c44ec214'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:42Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod ae77c44ec214'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod ae77c44ec214'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:37Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-7k6w8-1798688017-3b2283
    node: prod-nodes-9fvzd-7k6w8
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
    id: ae77c44ec214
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
  uid: 0e958332-8633-411a-bacc-93d6a612cbbc
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-zfh6t7kz
  clusterUID: 3a8adf8d-f21a-4da6-9afb-15731cfd2961
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-cgwqp: creating server [relabelling/prod-nodes-9fvzd-cgwqp]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-cgwqp in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-cgwqp: creating server [relabelling/prod-nodes-9fvzd-cgwqp]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-cgwqp in infrastructure provider'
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
  uid: b6627ae8-ea37-4ab7-b37b-ab3e76e06897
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
  clusterUID: e7f9994f-07b4-410b-8023-d1b9c638eae5
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:31Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:39Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-vdj58-1798688019-4a9771
    node: prod-control-b4789-vdj58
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
  uid: 55715607-e474-4fd6-ab04-10a5f78b159b
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-ldbwmjm4
  clusterUID: 3c40a034-8328-4893-9295-989ad8770eb6
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      4fa4ee467e56'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      4fa4ee467e56'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      4fa4ee467e56'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:40Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-lprxz-1798688020-a957df
    node: prod-nodes-9fvzd-lprxz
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
    id: 4fa4ee467e56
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
  uid: f42355f4-e2f6-457f-9969-1d197e014cc5
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-scz4dpbz
  clusterUID: 868a6373-2e92-4cf4-a24a-338543c7dca4
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:35Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-ngnjb: creating server [rolling/prod-control-zf7w2-ngnjb]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ngnjb in infrastructure
      provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:35Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-ngnjb: creating server [rolling/prod-control-zf7w2-ngnjb]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ngnjb in infrastructure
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
  uid: 48f2629f-5d9e-459c-b47e-3e413e843192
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
  clusterID: c-m-vx6z87fp
  clusterUID: 0ca26ded-4994-40b7-bab1-8cbc8ae8fbc6
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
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
  uid: 025545e6-659a-4c6a-80b5-306cb4e2ef6a
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  clusterID: c-m-2n8rkzzf
  clusterUID: edf6d44b-9dfd-435c-be7d-1fdb36d1bea0
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-s4q5x:
      creating server [snapshot-owed/prod-nodes-w8dbw-s4q5x] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-s4q5x in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-s4q5x:
      creating server [snapshot-owed/prod-nodes-w8dbw-s4q5x] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-s4q5x in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:35Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-rj7dn-1798688015-89de47
    node: prod-nodes-9fvzd-rj7dn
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
  uid: 2bdc02fe-653b-4905-9cb6-ea73b02b9d6a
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
  clusterID: c-m-h8d6mqb9
  clusterUID: d66369f3-8c40-4fa2-a6c6-8b3a4e39ce91
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-4d87e2
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-4d87e2. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-4d87e2
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-4d87e2. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-4d87e2
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-4d87e2. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-ch28k-1798688016-bca825
    node: prod-nodes-9fvzd-ch28k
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
  uid: 04b727d1-12e7-42f0-a500-f99bc2394c8b
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  clusterID: c-m-cpgx8n7s
  clusterUID: 948e1f28-e478-4d08-8be6-02cfd521fe72
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:29Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T03:33:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vcmmw-1798688016-c20133
    node: prod-nodes-9fvzd-vcmmw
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
  uid: 97ea172f-07ec-4cea-8ae4-bb068b559742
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
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:34Z"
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
  uid: 986c518d-b3ff-41f3-a48b-475fab3a73a6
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
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  uid: 927e9e8b-45c7-4eb6-be32-4a80eb96f97f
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
  - lastTransitionTime: "2026-12-31T03:33:36Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: 2a4d1ea5-de8e-4e60-a4e8-e835f83a8e55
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
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T03:33:37Z"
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
  uid: 41ba7e77-d400-41f9-845a-f907223a9a36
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
  - lastTransitionTime: "2026-12-31T03:33:36Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: 84f8411f-eb33-4b11-8d8d-fa274b6ef79d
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
  - lastTransitionTime: "2026-12-31T03:33:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:36Z"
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
  uid: 75a4e0f4-7e47-4dbd-aec2-0efd0d44381d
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
  - lastTransitionTime: "2026-12-31T03:33:43Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: f15c376b-880f-4953-9574-f7efafabb705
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
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-cgwqp
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-cgwqp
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
  uid: e36b8d67-4df6-463b-8958-c92d8647d941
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
  - lastTransitionTime: "2026-12-31T03:33:43Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:31Z"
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
  uid: ad4defb8-a567-42ac-9e3d-1bfbf6504969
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
  - lastTransitionTime: "2026-12-31T03:33:43Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:31Z"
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
  uid: f5a3f0c8-56b7-4f40-82f5-2c61ce49d0fb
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
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:30Z"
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
  uid: 7b1a07bd-c1fa-41a3-90b7-e2aeeee1ebaf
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
  - lastTransitionTime: "2026-12-31T03:33:35Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-ngnjb
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-ngnjb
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
  uid: e11deeb1-9834-4c7f-bd70-e3d6d5c58094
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
  - lastTransitionTime: "2026-12-31T03:33:35Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:35Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:37Z"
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
  uid: 974e7f37-bea0-4650-a5bc-e55685052495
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
  - lastTransitionTime: "2026-12-31T03:33:36Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:31Z"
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
  uid: c3fdff4a-5177-44ed-88e6-aa36fe6bbce4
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
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-s4q5x
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-s4q5x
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
  uid: 0add5462-0e47-4fe0-8c5e-83cc4e267c1d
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
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-4d87e2
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-4d87e2. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:29Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-4d87e2
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-4d87e2. To go ahead now: drover -n snapshotting approve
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
  uid: 559824e6-b94b-4f85-a566-b55182d3f9b4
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
  - lastTransitionTime: "2026-12-31T03:33:32Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:29Z"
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
  name: analytics-5cznwq
  namespace: gke-replacing
  uid: 4e2ab57d-896b-4043-aef2-90bab9ec94b3
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-78ac4
  clusterUID: 0fbedf2a-f1f0-4a8e-a9a6-30490e32f555
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:34Z"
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
    id: 3d8192f612b1
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-49xxh7
  namespace: gke
  uid: c995db47-9799-4caa-a901-2094526ea4d7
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
  clusterID: c-fd4c1
  clusterUID: 16726195-91ba-45f1-9a10-96ba6a965016
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:44Z"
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
  name: imported-krhqtp
  namespace: gke
  uid: 6ed76430-f537-4797-95c1-25cb0029be68
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-e705f
  clusterUID: f39d1af1-4380-4472-8e3b-c0bbbadaaedd
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:45Z"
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
  name: analytics-5cznwq-default
  namespace: gke-replacing
  uid: 7a6755f0-4813-4627-a4f2-97ec80560cc8
spec:
  clusterRef:
    name: analytics-5cznwq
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
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T03:33:34Z"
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
  name: analytics-49xxh7-batch
  namespace: gke
  uid: 85b22df1-872f-4edc-b86d-0a5997f4047b
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-49xxh7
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
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:43Z"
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
  name: analytics-49xxh7-default
  namespace: gke
  uid: 80f483dd-f6d3-43df-980d-1a00512fd7b8
spec:
  clusterRef:
    name: analytics-49xxh7
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:42Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:40Z"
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
  uid: d5683114-16ec-45cf-99a8-2cc6589d57ff
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:38Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:36Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:37Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-7k6w8-1798688017-3b2283
    node: prod-nodes-9fvzd-7k6w8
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
  uid: ff744fee-4bc1-408e-bd04-2cabc067b2ea
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:41Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:41Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:40Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:40Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-792zkhxkn548-1798688020-897501
    node: custom-792zkhxkn548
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
  uid: a4f829cf-b680-4e3d-a3b9-0effefd89f39
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:44Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:43Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:43Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-792zkhxkn548-1798688023-74c9e8
    node: custom-792zkhxkn548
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
  uid: 9ccd87c9-47cf-4a8b-9f42-9ce38f2cf7b7
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:45Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:44Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:44Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-792zkhxkn548-1798688024-3a2a5a
    node: custom-792zkhxkn548
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 140d59e8-b141-40f9-8fda-e9ae0b4e4ce8
spec:
  clusterRef:
    name: c-mjsqw
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:34Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:33Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:33Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-mjsqw-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: 18a68856-9be9-42fa-88a0-82ad42cd8dfd
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:40Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:40Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:38Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:39Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-vdj58-1798688019-f40993
    node: prod-control-b4789-vdj58
    size: 12582912
    storage: local
  - createdAt: "2026-12-31T03:33:39Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-vdj58-1798688019-4a9771
    node: prod-control-b4789-vdj58
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 7344b58a-4adb-4bd1-937a-0ad425313957
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:37Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:34Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-lprxz-1798688016-89b6a5
    node: prod-nodes-9fvzd-lprxz
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: c4d26f12954f
  name: prod-before-v1-34-3-956457
  namespace: rolled-back
  uid: 27bb6009-b23d-470c-99f7-962f369200e1
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:41Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:41Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:39Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:40Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-lprxz-1798688020-a957df
    node: prod-nodes-9fvzd-lprxz
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: snapshot-owed
  uid: ff89ab89-72da-4987-a59c-d6ce439c83c1
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:36Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:34Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:35Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-rj7dn-1798688015-89de47
    node: prod-nodes-9fvzd-rj7dn
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: 31a83817-bec2-4a27-86a1-7dd6fa391436
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:39Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 977c1ceabb0c
  name: prod-before-v1-34-3-4d87e2
  namespace: snapshotting
  uid: b3c33281-178b-4e50-950d-e1fbc46610d7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:37Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:34Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-ch28k-1798688016-a31723
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:34Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-ch28k-1798688016-bca825
    node: prod-nodes-9fvzd-ch28k
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: shared
  namespace: superseded
  uid: b089d611-212f-417b-b14a-4f78566444d7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:38Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:33Z"
  snapshots:
  - createdAt: "2026-12-31T03:33:34Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vcmmw-1798688014-711a19
    node: prod-nodes-9fvzd-vcmmw
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: 32009c05-4e79-4601-ad7e-72d793dffe66
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-h2gxzvnh5bv6: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:38Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-h2gxzvnh5bv6: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:38Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: 11394469-dcce-4bb4-8d68-58d43edfcb93
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T03:33:36Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-fklx7zgsm9ts-1798688015:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-h2gxzvnh5bv6:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T03:33:34Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: 9b7a5241-e8b2-43c3-9d11-79786f6064d8
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:33:41Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-31T03:33:44Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-7k6w8-1798688017-3b2283
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:33:44Z"
  requestedAt: "2026-12-31T03:33:41Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-7k6w8-1798688017-3b2283
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: edb50bae-79c7-46c8-b1a8-ed096996b5cd
spec:
  clusterRef:
    name: c-mjsqw
  notAfter: "2026-12-31T04:33:34Z"
  restoreRKEConfig: all
  snapshotName: c-mjsqw-drover-df126597cc72
status:
  completedAt: "2026-12-31T03:33:37Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:37Z"
    message: cluster c-mjsqw was restored from c-mjsqw-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:33:37Z"
  requestedAt: "2026-12-31T03:33:35Z"
  snapshotName: c-mjsqw-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: 6bbe470a-60c3-468e-84fc-a827d7991c18
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:33:41Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-31T03:33:44Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:44Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-vdj58-1798688019-4a9771
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:33:44Z"
  requestedAt: "2026-12-31T03:33:41Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-vdj58-1798688019-4a9771
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: 04931236-542d-4267-a283-17e99744dd30
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T04:33:43Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-31T03:33:45Z"
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:45Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-lprxz-1798688016-89b6a5
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T03:33:45Z"
  requestedAt: "2026-12-31T03:33:43Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-lprxz-1798688016-89b6a5
---
apiVersion: drover.dev/v1alpha1
kind: Deletion
metadata:
  name: prod-spare-2c0dc4
  namespace: deleting
  uid: 610ee99c-7330-4d4d-8213-563ef8448d6a
spec:
  cluster:
    kind: ClusterV2
    name: prod
    rancherName: prod
    rancherUID: 77850adb-b7b3-41b9-bf66-a29e568c608d
  manifest:
    deletedAt: "2026-12-31T03:33:38Z"
    kind: MachinePool
    name: prod-spare
    uid: fdf10971-a02f-4789-bba9-08318ce760a3
  poolName: spare
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:39Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T03:33:39Z"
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
  uid: 855a1b6b-7e88-4457-ab53-0fb5af413691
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 82b75793-4b59-4fb7-bcb8-97947f1ff954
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
  - lastTransitionTime: "2026-12-31T03:33:28Z"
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
  uid: 941f6c4b-f54e-4724-9eda-71ef98d97861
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
  - lastTransitionTime: "2026-12-31T03:33:33Z"
    message: revision d0a4e2de915b of ClusterTemplate edge is in wave canary, 0/1
      done, and waits for ClusterV2/canary
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:33:33Z"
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
    ticket: 59e61e48f3d5
---
apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: edge
  namespace: fleet
  uid: f4977ec8-34cd-4223-b84d-acb099f9eb47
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
  - lastTransitionTime: "2026-12-31T03:33:45Z"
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
  uid: f5840d5f-7acf-42c9-b5bd-9b013f118342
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
  uid: a923d15a-d5fd-48da-8fe1-664e9d03cbd5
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
  uid: b14b60e3-bd67-4da1-a1fb-b9f301befd36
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
  uid: ddd926ff-eac0-4fd5-925d-5a61ba884449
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
  uid: 40294701-0e80-4bed-9467-99526603c563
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
  uid: ea1cc459-9471-4b6d-845f-123357096f5e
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
  uid: 8c3ddf3e-cc2e-4a62-af9a-628c613b7c31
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
  uid: e16b4c32-db4b-4b58-a8cb-161246c65eec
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
  uid: 3eb4eff2-6119-4878-ba45-5083d46f6ed9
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
  uid: 610eda41-614f-41aa-8a09-f32d4b1e8a35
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
  uid: c1d76e7c-fda0-4297-8685-42a77939e852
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
  uid: dba26609-410a-4e00-97ba-c90b05e258f8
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
  uid: 1a2cc414-9da4-4332-b13a-693e1764546d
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
  uid: 7850c4e0-8aec-4b5e-b5b4-db0b55a86e7d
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
  uid: 45928b61-8604-4773-92a6-f033091ff84e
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
  uid: 5ef61aca-2043-4e83-86a0-b0370192e48b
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
  uid: 575566a1-4af6-496e-ac9d-6fb58238b69f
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
  uid: 009759f9-e778-4300-900b-98e7a420413a
