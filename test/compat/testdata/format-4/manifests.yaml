apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: config-map
  uid: f0d944f9-663b-4c10-9da9-fade377ac874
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: a6430dbb-7325-4534-9a6b-984323599850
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: 41f60bc6-5304-4c38-ac7a-6f69995e17da
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: eb8f14c6-f197-48d0-ad0c-1207d230eabf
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 5ee45f1a-def6-42e9-a995-739c71627ffe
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: a8b3d887-cee9-429c-9eca-26e1ca3b1082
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 40df1b1e-f2f6-4c80-9784-f6df69eeaddd
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:27Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-hdltb6
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: b5e532fe-c67a-42e4-99cd-f6a9e6679313
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-8cn9tq
  - GKECluster/imported-4kh4j9
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: operating
  uid: a2bcfd99-3c53-4b79-bdfd-6b1ca062e8ff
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-eb2619bc29ec
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: 3f3383a1-237e-4695-97a8-ba919218762a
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 51fc14b7-cd21-4c82-92a2-d08adc508e9b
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 37cf4f02-b5e6-4886-849b-8d136e106e3f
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: 846f6515-8db4-48fb-a30f-100359587e10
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: d7a10612-1acf-407a-8faa-f777af96f743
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: ab54dd87-e120-426d-be92-a30b318a10cd
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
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
  namespace: shrunk
  uid: 6272d6cd-ad78-4d13-87e9-bf03188476f1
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-edccb9b4e9b7
  usedBy:
  - ClusterV2/prod
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: snapshot-owed
  uid: dbbbbf1f-86e1-473a-8bc0-5d29b1e80619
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 535dae40-fc5a-4cba-bf97-ea7e6835db95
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: ada89f84-9f01-4031-b332-34272ef7b0fb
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: 9e32d79f-3fd8-4bed-8fcf-2ad9021b9e88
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
  clusterID: c-m-qmr8krlf
  clusterUID: ba562195-199c-4344-9176-00b9f8936244
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:34Z"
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
  uid: f32b3cfa-c3be-4bd1-89b4-66267234ef09
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  clusterID: c-m-96jdml5h
  clusterUID: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:48Z"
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
  uid: fd59568b-aab0-46e4-83c0-ca3ea572e15a
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-6f7j2xh6
  clusterUID: 24a22329-92d9-4b59-ba0e-f5e16541aa01
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:42Z"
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
  uid: 5460e584-3c95-4f79-be0d-8d07f8eeaffd
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-5fjcjq5h
  clusterUID: 853ed5bc-696a-47e1-9756-ccaa55accfdd
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-jjgwz:
      creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-jjgwz in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) canary-nodes-f5cbf-jjgwz:
      creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-jjgwz in infrastructure provider'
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
    stepStartedAt: "2026-12-31T07:25:38Z"
    ticket: 4835585e0cfb
    turn: Running
    unhealthySince: "2026-12-31T07:25:40Z"
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
    conditions:
    - lastTransitionTime: "2026-12-31T07:25:36Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-jjgwz
      observedGeneration: 3
      reason: RollingOut
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T07:25:40Z"
      message: Rancher's objects match the manifest
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-31T07:25:40Z"
      message: 0/1 replaced; 1 old machine left; waiting for canary-nodes-f5cbf-jjgwz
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
  uid: 4a6e0a1c-5726-430a-a7a9-a1a5329e0bce
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  clusterID: c-m-5lw9wb2n
  clusterUID: a47ba0ce-ab9e-4e9d-9a59-cbf5af22b768
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
      RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
      edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
    observedGeneration: 1
    reason: AwaitingWave
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:37Z"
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
    - lastTransitionTime: "2026-12-31T07:25:37Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-31T07:25:37Z"
      message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits until
        RolloutPolicy edge opens wave rest for revision d0a4e2de915b of ClusterTemplate
        edge. To go ahead now: drover -n fleet-rolling approve --expedite prod 3356d48509c8'
      observedGeneration: 3
      reason: AwaitingWave
      status: "False"
      type: Synced
    - lastTransitionTime: "2026-12-31T07:25:37Z"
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
  uid: 49045ed8-cc38-4989-9863-2a14d243e7b8
spec:
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
  rollout:
    snapshotBeforeUpgrade: false
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-sjr8ngg9
  clusterUID: 8c7dc31b-dad3-4752-b8cc-b1e733b64831
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:56Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:55Z"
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
      changedAt: "2026-12-31T07:25:51Z"
      reached: d4c20749c615
    ticket: 189920f5e2d0
    version:
      changedAt: "2026-12-31T07:25:56Z"
      reached: v1.34.3+rke2r1
    wave: canary
  templatePools:
  - cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
    conditions:
    - lastTransitionTime: "2026-12-31T07:25:55Z"
      message: Rancher has rolled out the pool
      observedGeneration: 3
      reason: Succeeded
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 836211e3-b043-4f6c-817d-7a6f7a7e3651
spec:
  deletionPolicy: Orphan
  templateRef:
    name: edge
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  clusterID: c-m-5s5h4pkj
  clusterUID: d0549cf3-9b80-4875-82eb-69cdf85d7465
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:52Z"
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
      changedAt: "2026-12-31T07:25:52Z"
      reached: d4c20749c615
    ticket: 329f9a2e2866
    wave: rest
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: former-secret
  uid: 593d63e1-e6e4-4e5b-a196-5e742a456752
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-bq9pjm7g
  clusterUID: 886e3a2b-37df-4492-8513-8aa29873043d
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 369bea5b3189'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 369bea5b3189'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:51Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 369bea5b3189'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:39Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
    node: prod-nodes-9fvzd-pkz2h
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
    id: 369bea5b3189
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
  namespace: operating
  uid: 67e802a9-06f6-4489-977b-e3e23827f97f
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
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
  clusterID: c-m-h446jv9v
  clusterUID: 56a89377-013f-4d3a-b2d0-1bcded760a06
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: ClusterOperation second is replacing machine prod-nodes-9fvzd-vj5xk
    observedGeneration: 1
    reason: Operating
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: ClusterOperation second is replacing machine prod-nodes-9fvzd-vj5xk
    observedGeneration: 1
    reason: Operating
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-nodes-9fvzd-xhgb4-1798701956-cd1241
    node: prod-nodes-9fvzd-xhgb4
    size: 12582912
    storage: s3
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
  name: prod
  namespace: relabelling
  uid: 6cf3d9b1-4b2e-42d8-82ea-87708c95611c
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-9th95z4l
  clusterUID: c03518e3-4733-4c97-a437-1dd7e606c397
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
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
  uid: 0d36ceb6-659d-4c28-8c13-93ec1d8b79c0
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
  clusterUID: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:53Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
    node: prod-control-b4789-vr4xz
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
  uid: 945e0ad3-2911-479b-9888-5c447e054902
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-mzq54vph
  clusterUID: d1ca7743-51eb-45d0-950c-d4d3282562f0
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      7befe00ea01a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      7befe00ea01a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:53Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      7befe00ea01a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701945-db3b82
    node: prod-nodes-9fvzd-2zk9n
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
    id: 7befe00ea01a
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
  uid: 4418a106-13a4-40d9-83ff-96b94d6a9d6e
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-wglx647s
  clusterUID: ec3c29b6-9f6d-4216-b7c1-a18ac83eaf18
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
      provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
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
  uid: d2e1d851-9576-44b7-b405-0f98405c4068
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
  clusterID: c-m-fklrhp27
  clusterUID: b8be29bb-6aec-42ab-8f48-0aa7c5830bb5
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:37Z"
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
  name: prod
  namespace: shrunk
  uid: 08900c20-c880-4203-b20d-34503df6ec93
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
  clusterID: c-m-62v97spn
  clusterUID: d338fe3d-ac84-44f0-bc0b-76a12a544235
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:51Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:49Z"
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
  - machines: 1
    managed: true
    name: workers
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  annotations:
    drover.dev/approve: b975971c3591
  name: prod
  namespace: snapshot-owed
  uid: 3bb09bad-25e8-41e0-8f41-81bb4b666c76
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  clusterID: c-m-g2rgccr5
  clusterUID: bc5d888f-5903-4128-af34-c70eac2807ed
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:46Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-kr5z6:
      creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-kr5z6:
      creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:43Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-r7r7m-1798701943-31164e
    node: prod-nodes-9fvzd-r7r7m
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
  uid: e3c8a27c-537e-4963-b155-b961a396d60b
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
  clusterID: c-m-dmcs7mtj
  clusterUID: 7c4293c7-ecce-4cf3-ada8-27638cc0c3dc
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-38aeb4
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-38aeb4. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-38aeb4
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-38aeb4. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-38aeb4
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-38aeb4. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:38Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-2a1c27
    node: prod-nodes-9fvzd-8dcsx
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
  uid: 7cf66948-e57d-4940-86c3-707721fb2204
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  clusterID: c-m-7gpfsll6
  clusterUID: f0535f65-1232-4bd8-a208-a464914b63fe
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:47Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-31T07:25:47Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vg7ct-1798701947-c841ea
    node: prod-nodes-9fvzd-vg7ct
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
  uid: 6367b15e-fee4-4dbf-82f0-e5adbeaf7869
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
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: 'pool/nodes /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it replaces machines for a changed ConfigMap. To approve status.plan:
      drover -n config-map approve prod 862b6365c498'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:34Z"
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
  uid: 4c18817b-1c28-4613-ad49-2a16abfb8fdb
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
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: ebbe2d85-9c4c-42b1-8f62-c78f16d224aa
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
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
  uid: 24d91a80-491b-4431-9e3c-1b8f62e7f09d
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
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T07:25:42Z"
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
  uid: 730b46c7-a69c-40e0-988f-8625fa68fa3a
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
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
  uid: 1ce26be0-9f86-4287-b6c6-d08910bfd4b2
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
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:39Z"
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
  uid: 64381740-7e3f-47b7-b420-d66b15828f2c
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
  - lastTransitionTime: "2026-12-31T07:25:50Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  namespace: operating
  uid: 448156e7-5297-4f2b-8004-2aeeb63db23c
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
  cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-28v96
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-28v96
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  machineConfigName: prod-nodes-dddbc77d
  machines: 2
  observedGeneration: 1
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: relabelling
  uid: b9a21f6e-ecc6-4a48-be58-a00559e81fe1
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
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-f8bfq
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-f8bfq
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
  uid: 3290e683-8cdb-4d00-9a9c-8b0ee680de90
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
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: d1d49e38-834a-4a80-b7ca-95d3476dcbda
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
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 77738124-eea0-4b49-a930-33af2db9238c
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
  - lastTransitionTime: "2026-12-31T07:25:53Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 1dd7dd2b-db4d-4d2e-ba23-ce0ffb73ea3b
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
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-ksqd2
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:39Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:39Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-ksqd2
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
  uid: 78c04241-df77-479e-9f3f-83be95184db3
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
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:39Z"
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
  uid: 78edb713-f7a5-402b-84a2-6657d6f6de2c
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
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  namespace: shrunk
  uid: 7f449e89-1c82-434f-846c-6b18fbaaff26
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
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  name: prod-workers
  namespace: shrunk
  uid: acdf183f-439c-464a-ba95-b95f19da4dc3
spec:
  clusterRef:
    name: prod
  deletionPolicy: Orphan
  machineConfig:
    driver: acme
    values:
      disk: 80
  poolName: workers
  quantity: 1
  removeFirst:
  - prod-workers-z4v57-z7mhw
  workerRole: true
status:
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:51Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  machineConfigName: prod-workers-809eef04
  machines: 1
  observedGeneration: 2
  readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-nodes
  namespace: snapshot-owed
  uid: bd83def1-8939-4f96-ab6b-b125209c159d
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
  - lastTransitionTime: "2026-12-31T07:25:46Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-kr5z6
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-kr5z6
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
  uid: 6d846334-a0b7-48b4-b334-1a8c6b32e327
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
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-38aeb4
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-38aeb4. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-38aeb4
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-38aeb4. To go ahead now: drover -n snapshotting approve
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
  uid: 865d3106-a4df-44cd-86aa-e30729de9121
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
  - lastTransitionTime: "2026-12-31T07:25:39Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  name: analytics-hdltb6
  namespace: gke-replacing
  uid: d9286dc4-667a-4e85-90ad-a98cc851f8de
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-8670a
  clusterUID: b6238760-cf73-49cc-8fc2-00326b35c55d
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:33Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:33Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:36Z"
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
    id: 96d199179fac
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-8cn9tq
  namespace: gke
  uid: 0702c0b8-fa25-44f2-b9ba-528068121a3c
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
  clusterID: c-81135
  clusterUID: a909cc6e-c4ef-4579-8dfd-76daad5ac8eb
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:55Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:52Z"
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
  name: imported-4kh4j9
  namespace: gke
  uid: 3c6142ed-cc03-4aaa-8bca-dedd9b5dcb65
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-101c4
  clusterUID: 020824c1-41ca-45fc-9f0e-c4bced229435
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:57Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:56Z"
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
  name: analytics-hdltb6-default
  namespace: gke-replacing
  uid: e2f38eee-4b78-49fc-b8fe-6d8f0da5bd1e
spec:
  clusterRef:
    name: analytics-hdltb6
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
  - lastTransitionTime: "2026-12-31T07:25:33Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:33Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-31T07:25:36Z"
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
  name: analytics-8cn9tq-batch
  namespace: gke
  uid: fb532e7e-24a5-4f14-8c2c-eece7d670e78
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-8cn9tq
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
  - lastTransitionTime: "2026-12-31T07:25:55Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:52Z"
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
  name: analytics-8cn9tq-default
  namespace: gke
  uid: d357ea53-dfc2-40cb-b8ab-a9247b17f91c
spec:
  clusterRef:
    name: analytics-8cn9tq
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:50Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:47Z"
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
  uid: 9ad36263-96c5-4257-9cd2-010b36d5ceb7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:40Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:36Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:39Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
    node: prod-nodes-9fvzd-pkz2h
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: prod-before-key-rotation-186135
  namespace: operating
  uid: 16a77404-1087-4366-b37a-f5f9b2ab10d7
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:56Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:57Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:55Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-nodes-9fvzd-xhgb4-1798701956-cd1241
    node: prod-nodes-9fvzd-xhgb4
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade-1
  name: legacy-before-v1-34-1
  namespace: pruned
  uid: 55951e9b-aa45-4bd4-8986-0573e5e1b0ee
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:51Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:51Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:48Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:50Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701950-1898f4
    node: custom-92tkbqwlxtjl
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
  uid: 234e277b-1ad6-4b71-8367-6809e98b1be3
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:53Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:54Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:52Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:53Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701953-b67f98
    node: custom-92tkbqwlxtjl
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
  uid: 966bdf84-ec7e-46a6-9bfd-b5dcd3f13590
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:56Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:57Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:55Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:56Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701956-3069f8
    node: custom-92tkbqwlxtjl
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 06557720-9663-4487-836b-ac771abf8771
spec:
  clusterRef:
    name: c-fm7vf
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:37Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:35Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:35Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-fm7vf-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: 5d9e3b36-3e12-4d69-9c56-bab99a002ea0
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:46Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:47Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:42Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-vr4xz-1798701945-0d9a9e
    node: prod-control-b4789-vr4xz
    size: 12582912
    storage: local
  - createdAt: "2026-12-31T07:25:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
    node: prod-control-b4789-vr4xz
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: c8907d96-56e6-44a3-bd77-632f0a364103
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:39Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:35Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:37Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
    node: prod-nodes-9fvzd-2zk9n
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 5c5b5c0bc521
  name: prod-before-v1-34-3-ceb184
  namespace: rolled-back
  uid: 24ecaf45-d100-4803-b2c6-98a1408afef6
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:47Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:43Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701945-db3b82
    node: prod-nodes-9fvzd-2zk9n
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: snapshot-owed
  uid: c4296768-1add-4310-82b2-734cb795497f
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:45Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:46Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:40Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:43Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-r7r7m-1798701943-31164e
    node: prod-nodes-9fvzd-r7r7m
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: d11cb888-a7dd-46bc-96f9-019c672655d4
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:44Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:44Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: d1aa62f47c5f
  name: prod-before-v1-34-3-38aeb4
  namespace: snapshotting
  uid: 194f268b-a088-4932-ab32-7a74f850953f
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:40Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:35Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:38Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-2a1c27
    node: prod-nodes-9fvzd-8dcsx
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: shared
  namespace: superseded
  uid: b17398b9-3d28-4587-9f75-142d5eb454d4
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:48Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:41Z"
  snapshots:
  - createdAt: "2026-12-31T07:25:44Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vg7ct-1798701944-5ea6a2
    node: prod-nodes-9fvzd-vg7ct
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: d56dc6aa-60b1-4bda-b33b-811b87d27e55
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-s7wx52vj82n2: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-s7wx52vj82n2: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:40Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: 34f46da6-7e66-44f4-82c5-af483bd7c782
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-31T07:25:37Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:38Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-fk9vp6sss6z4-1798701935:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-s7wx52vj82n2:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:31Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: 76b7a141-74bb-446d-9749-85d1153335f2
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:46Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-31T07:25:51Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:52Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T07:25:51Z"
  requestedAt: "2026-12-31T07:25:47Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: c7c19460-b075-4b03-b583-0e3b816d77cc
spec:
  clusterRef:
    name: c-fm7vf
  notAfter: "2026-12-31T08:25:38Z"
  restoreRKEConfig: all
  snapshotName: c-fm7vf-drover-df126597cc72
status:
  completedAt: "2026-12-31T07:25:42Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:43Z"
    message: cluster c-fm7vf was restored from c-fm7vf-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T07:25:42Z"
  requestedAt: "2026-12-31T07:25:39Z"
  snapshotName: c-fm7vf-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: 1cf11602-4af2-4e88-8f1f-dab25000379e
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:48Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-31T07:25:53Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:54Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T07:25:53Z"
  requestedAt: "2026-12-31T07:25:48Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: 43dcedbf-d1e6-4cd6-abe3-b46fea148ba9
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:50Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-31T07:25:54Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:54Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-31T07:25:54Z"
  requestedAt: "2026-12-31T07:25:51Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
---
apiVersion: drover.dev/v1alpha1
kind: Deletion
metadata:
  name: prod-spare-20db84
  namespace: deleting
  uid: e0f96b16-0351-4ba0-a316-8426a352bb14
spec:
  cluster:
    kind: ClusterV2
    name: prod
    rancherName: prod
    rancherUID: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
  manifest:
    deletedAt: "2026-12-31T07:25:47Z"
    kind: MachinePool
    name: prod-spare
    uid: 8c75139a-e607-4382-8fd3-02f0b4cba1be
  poolName: spare
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:48Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T07:25:48Z"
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
  uid: f43d411f-9a77-40ea-9459-b862eb2b645d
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 7b753580-9c4c-4da7-858c-6f781d945a7c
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
  - lastTransitionTime: "2026-12-31T07:25:27Z"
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
  uid: d741c655-2b59-4304-b9c3-e6bd1f0311f5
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
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: revision d0a4e2de915b of ClusterTemplate edge is in wave canary, 0/1
      done, and waits for ClusterV2/canary
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:36Z"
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
    ticket: 4835585e0cfb
---
apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: edge
  namespace: fleet
  uid: 703865c0-4811-4965-89e7-3d640f21be0f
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
  - lastTransitionTime: "2026-12-31T07:25:56Z"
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
apiVersion: drover.dev/v1alpha1
kind: ImportedCluster
metadata:
  name: store-jvk5pn
  namespace: imported-behind
  uid: 84d50232-8bf9-4fad-82e0-919baa6d8121
spec:
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  clusterID: c-38baa
  clusterUID: 4081dadf-5973-470b-9838-e509e9d6f08d
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: |-
      cluster /kubernetesVersion (Restart, 2 machines) waits for approval because the cluster is behind its first spec.kubernetesVersion, and importing starts no upgrade by itself. To approve status.plan: drover -n imported-behind approve store-jvk5pn 75d2afbafd8c
      Warning: Rancher takes no etcd snapshot before it upgrades an imported cluster, so take one there first. It cordons each node, and disables every other Plan of system-upgrade-controller in the cluster for good, such as one for the operating system
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: |-
      cluster /kubernetesVersion (Restart, 2 machines) waits for approval because the cluster is behind its first spec.kubernetesVersion, and importing starts no upgrade by itself. To approve status.plan: drover -n imported-behind approve store-jvk5pn 75d2afbafd8c
      Warning: Rancher takes no etcd snapshot before it upgrades an imported cluster, so take one there first. It cordons each node, and disables every other Plan of system-upgrade-controller in the cluster for good, such as one for the operating system
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: 'cluster /kubernetesVersion (Restart, 2 machines) waits for approval
      because the cluster is behind its first spec.kubernetesVersion, and importing
      starts no upgrade by itself. To approve status.plan: drover -n imported-behind
      approve store-jvk5pn 75d2afbafd8c'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  kubeconfigSecretName: c-38baa-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: Restart
      machines: 2
      new: v1.34.3+rke2r1
      old: v1.33.4+rke2r1
      path: /kubernetesVersion
      target: cluster
    - heldBy: AwaitingApproval
      impact: Restart
      machines: 2
      new: "true"
      old: "false"
      path: /versionManagement
      target: cluster
    id: 75d2afbafd8c
    unapprovedMachines: 2
---
apiVersion: drover.dev/v1alpha1
kind: ImportedCluster
metadata:
  name: other-5x2qcj
  namespace: imported
  uid: 7f4e188b-b8a7-42a8-b75c-c231bd880960
spec:
  deletionPolicy: Orphan
status:
  clusterID: c-288b6
  clusterUID: 1e7bd72c-ec61-4c73-99bc-d79e6e0a493f
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:47Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: c-288b6-kubeconfig
  kubernetesVersion: v1.33.5-eks-113cf36
  observedGeneration: 1
---
apiVersion: drover.dev/v1alpha1
kind: ImportedCluster
metadata:
  name: store-x7c9sw
  namespace: imported
  uid: 557d5d95-f0a0-4367-97a0-d352a065410c
spec:
  agentEnvVars:
  - name: NO_PROXY
    value: .example
  clusterMetadata:
    labels:
      region: north
  deletionPolicy: Orphan
  description: tills
  kubernetesVersion: v1.34.3+rke2r1
  upgradeStrategy:
    workerConcurrency: 2
status:
  clusterID: c-62396
  clusterUID: 7a78760a-9997-4770-887a-9188986c7c54
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:43Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: c-62396-kubeconfig
  kubernetesVersion: v1.34.3+rke2r1
  observedGeneration: 2
---
apiVersion: drover.dev/v1alpha1
kind: ClusterOperation
metadata:
  name: certificates
  namespace: operating
  uid: 1ece6bd1-96be-4732-abcf-b50097f6e0f6
spec:
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:37Z"
  rotateCertificates:
    services:
    - etcd
  timeout: 2h
status:
  action: rotateCertificates
  completedAt: "2026-12-31T07:25:44Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: rotated the certificates of cluster prod
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:38Z"
---
apiVersion: drover.dev/v1alpha1
kind: ClusterOperation
metadata:
  name: first
  namespace: operating
  uid: 01299ea8-e7e0-479a-babf-a80c39a6715a
spec:
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:59Z"
  replaceMachine:
    pool: nodes
  timeout: 2h
status:
  action: replaceMachine
  completedAt: "2026-12-31T07:26:01Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: replaced 1 machine of pool nodes
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  replaced: 1
  requestedAt: "2026-12-31T07:25:59Z"
---
apiVersion: drover.dev/v1alpha1
kind: ClusterOperation
metadata:
  name: keys
  namespace: operating
  uid: 09a35b50-d429-4093-b552-c35df09cbffd
spec:
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:25:45Z"
  rotateEncryptionKeys: {}
  timeout: 2h
status:
  action: rotateEncryptionKeys
  backup: prod-before-key-rotation-186135
  completedAt: "2026-12-31T07:25:59Z"
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:59Z"
    message: rotated the encryption keys of cluster prod
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  requestedAt: "2026-12-31T07:25:46Z"
---
apiVersion: drover.dev/v1alpha1
kind: ClusterOperation
metadata:
  name: second
  namespace: operating
  uid: 133f69bb-1662-4651-83e2-f2702f03cf8e
spec:
  clusterRef:
    name: prod
  notAfter: "2026-12-31T08:26:01Z"
  replaceMachine:
    pool: nodes
  timeout: 2h
status:
  action: replaceMachine
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: 'replacing machine prod-nodes-9fvzd-vj5xk: waiting for its successor,
      machine prod-nodes-9fvzd-28v96, to be ready'
    observedGeneration: 1
    reason: Operating
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:26:01Z"
    message: 'replacing machine prod-nodes-9fvzd-vj5xk: waiting for its successor,
      machine prod-nodes-9fvzd-28v96, to be ready'
    observedGeneration: 1
    reason: Operating
    status: "True"
    type: Reconciling
  machine: prod-nodes-9fvzd-vj5xk
  observedGeneration: 1
  requestedAt: "2026-12-31T07:26:01Z"
---
apiVersion: drover.dev/v1alpha1
kind: ClusterAccess
metadata:
  name: sre
  namespace: access
  uid: 4d1902cc-86d1-4bda-aefe-1b3db65402fb
spec:
  actAs: u-jwk4kgvd
  clusterRef:
    name: eu
  keepMembers: true
  members:
  - groupPrincipalName: okta_group://sre
    roleTemplateNames:
    - cluster-owner
  - roleTemplateNames:
    - cluster-member
    userName: u-rl8k84bh
status:
  clusters: 1
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:50Z"
    message: 2 roles granted in 1 cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  unmanaged:
  - cluster: eu
    name: c-m-nbhcbvlj/crtb-grb-5xkhzp4xun
    role: cluster-owner
    subject: local://u-jwk4kgvd
  - cluster: eu
    name: c-m-nbhcbvlj/ui-jmkhqq
    role: cluster-owner
    subject: okta_group://founders
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  finalizers:
  - drover.dev/delete
  name: default
  namespace: access
  uid: 9e7adaad-1596-45b4-8c9f-244e6983cc9c
spec:
  actAs: u-jwk4kgvd
  builtin: Default
  clusterSelector:
    matchLabels:
      env: prod
  deletionPolicy: Orphan
  members:
  - groupPrincipalName: okta_group://all
    roleTemplateNames:
    - read-only
status:
  clusters: 1
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:47Z"
    message: 1 role granted in 1 cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  projects:
  - cluster: eu
    projectID: c-m-nbhcbvlj:p-krkzk
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  finalizers:
  - drover.dev/delete
  name: payments
  namespace: access
  uid: 18fcccba-051f-4cf5-93e1-b4cde94c6560
spec:
  actAs: u-jwk4kgvd
  clusterSelector:
    matchLabels:
      env: prod
  containerDefaultResourceLimit:
    requestsCpu: 100m
  deletionPolicy: Delete
  description: Cards
  displayName: Payments
  members:
  - roleTemplateNames:
    - project-owner
    userPrincipalName: okta_user://ada
  - roleTemplateNames:
    - project-member
    serviceAccount: ci:deployer
  namespaceDefaultResourceQuota:
    limit:
      pods: "10"
  resourceQuota:
    limit:
      pods: "20"
status:
  clusters: 1
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:51Z"
    message: 2 roles granted in 1 cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  knownUsers:
  - okta_user://ada
  observedGeneration: 1
  projects:
  - cluster: eu
    projectID: c-m-nbhcbvlj:payments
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
  uid: 0b4bef43-7072-4bfa-b91b-69567836b839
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
  uid: 65fa853b-2e2a-4759-a409-5e4af6f4f3be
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
  uid: 482de34a-2e1a-48da-831b-db7f801948f2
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
  uid: a2563048-5c0d-4091-9701-7813c57bfab0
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
  uid: 2ea9df87-c869-4f4c-9307-304f0403e5b6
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
  uid: 73e14971-4313-4220-9a54-0c86e8c35bd6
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
  uid: 792b8b1d-34f7-46ff-9259-02138831119d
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
  uid: fb3545da-71dc-45cf-a1a9-17c82caf0698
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
  namespace: operating
  uid: 7c0c01b3-2502-4111-b3bc-7d94dfb1cdc6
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
  uid: bef79fc9-d210-4f25-b5cf-d57d914f4af9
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
  uid: 0d7f59b1-7a55-46c9-aa62-babbf9ff00db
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
  uid: 6633c526-a173-4e41-be2d-db7cd5b7cf1b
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
  uid: 49c6f54e-382b-4cdd-9057-1ac79382ec0e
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
  uid: 54591a17-5728-4b85-91e9-00661d4cf6a5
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
  uid: 8ab25091-0c26-4e72-b9f2-41237e39f0e0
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
  namespace: shrunk
  uid: 6d00d8d1-4eba-4d9a-a74e-aa12cf0f6488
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
  uid: ac07b405-6fc0-4eb2-bfe3-cf548ea9056f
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
  uid: 25205d24-1edf-43b9-a0c1-13bdc2b74325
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
  uid: 0167eaad-4999-43e8-b48d-fbfcf6150c6b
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
  uid: 7ab68cf1-f911-468a-83dd-b2c4a6d03c73
