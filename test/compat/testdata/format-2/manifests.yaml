apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: deleting
  uid: 01321b9c-8713-411c-bc01-9c13c4ed4701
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
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
  uid: 112e08d7-3074-4bb8-a707-47568098c09e
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  namespace: former-secret
  uid: e660ae5e-cb3c-4dd0-bfe7-01062118722b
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: a0afd9b4-5ea0-4a7c-9493-57eac0b5a665
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-59brpx
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: 8c00f077-4dd9-4fea-bbcd-c132c378a7c6
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-rxm5g8
  - GKECluster/imported-ghsd8w
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: 38d4d8eb-80c9-49e0-a715-8a25c7248392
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
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
  uid: b23d7afd-1602-4774-b903-4d9ca5862bf3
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 7d202689-b9e0-4bdf-bdfd-3e3b45132471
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: a629bc38-3d54-4772-b633-bea88b21514f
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: fa0b6887-9089-4d90-b426-75d143076366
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 27cad702-d89e-40ff-8a0b-a17ee31bd119
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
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
  uid: 61f7c36e-22ba-489b-b230-7f3d0dfecf55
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
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
  uid: ba9dab00-7ac4-4f32-a70a-e9ddb2006004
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
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
  uid: 79e9b9e4-61bc-48bb-a45a-c473303c3dc8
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
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
  namespace: deleting
  uid: f514c3b5-afe7-4e9f-8a14-ccd3c55da777
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  clusterID: c-m-gvc8b7jl
  clusterUID: 772ee175-a314-461d-a75a-f70a1c197997
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  uid: 80e34a82-1db4-4d07-aeff-393c21c04c25
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-nrqm89pg
  clusterUID: 8aa08b1d-90cf-405d-93dd-213b1a840968
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  name: prod
  namespace: former-secret
  uid: 87b40c03-f91c-4d92-85a5-65e3f284e73e
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-25c6jc2n
  clusterUID: 250c84d0-83aa-46de-9294-da6145bc9d25
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5c69556a2c84'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5c69556a2c84'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:50Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (redeploys chart acme) waits
      for approval because it undoes an etcd restore. To keep the restore, in Git
      give spec.rkeConfig.chartValues.acme.dsn the value that Rancher has, with valuesFrom
      for what is secret. To approve status.plan: drover -n former-secret approve
      prod 5c69556a2c84'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
    node: prod-nodes-9fvzd-pv7vp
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
    id: 5c69556a2c84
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
  uid: 3d99ea25-5179-4fee-a05e-c9116350ffce
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-9pr7pmg6
  clusterUID: edfa8ec9-b1ca-4b59-bce0-0e15a4d93356
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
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
  uid: 21aa8936-5860-41e6-bb5c-0d8973f856eb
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
  clusterUID: 327fc9bc-f25f-4274-999a-b1729e996226
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:52Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
    node: prod-control-b4789-g9pcs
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
  uid: 7334e64a-4932-4ad4-9bf7-30f49cb52316
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-4bkdzblc
  clusterUID: 438618d4-a03d-49f5-81fd-b91c88b164d3
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:50Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      63a81020ded4'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:50Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      63a81020ded4'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: drover -n rolled-back approve prod
      63a81020ded4'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606608-6b4454
    node: prod-nodes-9fvzd-bctr9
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
    id: 63a81020ded4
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
  uid: 9b2f5ceb-0293-48f3-a8dc-d8a9f567757a
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-9sxjx64f
  clusterUID: abc7ceb7-26c6-495c-bcd4-125f2cb65ae1
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
      provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'replacing control (0/1); workers follows. Now: configuring etcd node(s)
      prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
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
  uid: a5c5a241-16b2-4ba1-b11e-f3731b37fa0f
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
  clusterID: c-m-q5gkbb6x
  clusterUID: 32646cfd-1693-47c8-982e-71cfd3e3273e
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      drover -n s3-rotating approve prod e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:45Z"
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
  uid: 4e3a0225-ccf1-48d6-8711-db7dd0728cfb
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  clusterID: c-m-8dgbq555
  clusterUID: 624b255e-af7f-41f9-aa40-a7657fb41951
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-ltrjl:
      creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: 'replacing nodes (0/1). Now: configuring etcd node(s) prod-nodes-w8dbw-ltrjl:
      creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:44Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-2xgnq-1798606604-754cb4
    node: prod-nodes-9fvzd-2xgnq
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
  uid: eff1ed06-eaef-47a2-a7d3-2fe9e08dd730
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
  clusterID: c-m-slsztt2h
  clusterUID: 825dfac6-318a-4331-978f-bf9d7e5ca7b5
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-d0d83f
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-d0d83f. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-d0d83f
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-d0d83f. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-d0d83f
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-d0d83f. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:46Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-f8807f
    node: prod-nodes-9fvzd-kx5b2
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
  uid: 1efc465d-9352-46ca-9895-c30ea2192d66
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  clusterID: c-m-xbsnspm5
  clusterUID: 46fc3a1c-f604-4073-9568-9f82add9c0ac
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:56:47Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kqng2-1798606607-358300
    node: prod-nodes-9fvzd-kqng2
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
  namespace: deleting
  uid: a364322b-fc6a-48b0-834f-24ac0cb6f895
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
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: dede0e4d-a1ed-4383-875c-9050c9c5e6fa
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
  - lastTransitionTime: "2026-12-30T04:56:46Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
  uid: 0f5521e7-6bfe-46a3-9e20-fffe512a3d5e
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
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      drover -n fleet-default approve prod a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  uid: 75924358-bf07-484c-8fe8-f22b6e740363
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
  - lastTransitionTime: "2026-12-30T04:56:46Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
  namespace: former-secret
  uid: 839648b0-3a09-469d-8672-3899e91aac8a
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
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: a036b2ac-ac68-417e-bfb2-c5b6319609d3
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
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-4lr89
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 1/2 ready; waiting for prod-nodes-9fvzd-4lr89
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
  uid: 9524ab02-1bcc-42d6-9c49-4028aee89b8c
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
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
  uid: af316e98-e5dd-4952-a4df-43107728631a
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
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
  uid: 2f90d878-a762-4649-adb0-496bafec4904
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
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 20d2c7ac-7e17-4c1c-9d2f-25f75c097abf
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
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-89tz8
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-control-zf7w2-89tz8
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
  uid: 1b15dfbc-f997-481c-9be4-a1fd82a2c426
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
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  uid: a1edf6a2-2648-4610-95e9-962996369b52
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
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: fc5c14bb-4fca-469e-81e0-8674bbdadbd9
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
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-ltrjl
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: 0/1 replaced; 1 old machine left; waiting for prod-nodes-w8dbw-ltrjl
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
  uid: 374bfb0c-5d84-4b41-b4e0-e56d1c7a7f1a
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
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-d0d83f
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-d0d83f. To go ahead now: drover -n snapshotting approve
      --expedite prod 58153dd8bfac'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'cluster prod: the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-d0d83f
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-d0d83f. To go ahead now: drover -n snapshotting approve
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
  uid: cacf3a6c-7a5d-4ca2-915a-3b597670775b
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
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  name: analytics-59brpx
  namespace: gke-replacing
  uid: ab550aa9-94d1-4500-a31f-7c1716f71492
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-50c28
  clusterUID: 7a0b7107-9991-4db1-bbcf-6da1eb15ff54
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: 'pool default: replacing default with default-e09707 (0/1 ready); the
      old one still runs, and reverting the change keeps it'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:44Z"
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
    id: ea25e7eea572
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-rxm5g8
  namespace: gke
  uid: 8cb64e32-5179-420d-b9f6-328301f33b30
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
  clusterID: c-061c9
  clusterUID: 81be9fd1-6d98-42c2-bd62-d144b72a7ef0
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:49Z"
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
  name: imported-ghsd8w
  namespace: gke
  uid: 7490faf5-bede-4dd3-bb75-e92c6ad6aa78
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-18e51
  clusterUID: 11a47fdb-0f94-47a2-bc45-5b0a1a97d835
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:52Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:51Z"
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
  name: analytics-59brpx-default
  namespace: gke-replacing
  uid: e49969b0-dfed-4c7f-afe5-09c6a903fd08
spec:
  clusterRef:
    name: analytics-59brpx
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
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: replacing default with default-e09707 (0/1 ready); the old one still
      runs, and reverting the change keeps it
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:56:44Z"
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
  name: analytics-rxm5g8-batch
  namespace: gke
  uid: d190dd10-081f-487b-ad97-c2011a42f7fa
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-rxm5g8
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
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:49Z"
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
  name: analytics-rxm5g8-default
  namespace: gke
  uid: 7812040e-021c-4765-b7c3-f931da14542b
spec:
  clusterRef:
    name: analytics-rxm5g8
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  uid: 5f7d15fd-e344-4e8f-8ec5-e34faeae8531
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:46Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:44Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
    node: prod-nodes-9fvzd-pv7vp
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
  uid: 50873711-c102-42c5-af3b-4e59e8bca819
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:48Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:47Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606608-630386
    node: custom-q47fgtnp8w8j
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
  uid: 81b8cc4c-c4c3-4076-90cf-ec322e670693
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:50Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:50Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:49Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:50Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606610-86ad73
    node: custom-q47fgtnp8w8j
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
  uid: d06fb8dc-4f49-4a8f-a428-783651471eeb
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:51Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:52Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:51Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:51Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606611-700c46
    node: custom-q47fgtnp8w8j
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 56ad1783-b5c1-483f-be15-252bd0936a34
spec:
  clusterRef:
    name: c-v6wfx
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:44Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:44Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:44Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-v6wfx-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: 4f152c03-c5bb-404e-8782-c58a51cba8ab
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:49Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:48Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-g9pcs-1798606608-5c915c
    node: prod-control-b4789-g9pcs
    size: 12582912
    storage: local
  - createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
    node: prod-control-b4789-g9pcs
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 2770fd03-19a9-4230-8588-8849c9c5c6a3
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:45Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:46Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:44Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
    node: prod-nodes-9fvzd-bctr9
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: ec84681cb310
  name: prod-before-v1-34-3-cb2afc
  namespace: rolled-back
  uid: 8553ec44-1371-4ae1-bfa6-e73301fd4f06
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:48Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:49Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:47Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:48Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606608-6b4454
    node: prod-nodes-9fvzd-bctr9
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: snapshot-owed
  uid: 8aa63393-accf-42c3-8348-0df611597748
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:45Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:46Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:44Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:44Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-2xgnq-1798606604-754cb4
    node: prod-nodes-9fvzd-2xgnq
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: af4970f1-ee7b-46d4-a70f-a8448d951369
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:48Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 3f1e8b9a1c4a
  name: prod-before-v1-34-3-d0d83f
  namespace: snapshotting
  uid: c14ed942-989d-469c-96c3-95d7d3d1c1b3
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:47Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:45Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:46Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-f8807f
    node: prod-nodes-9fvzd-kx5b2
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: shared
  namespace: superseded
  uid: d6e745bd-4e91-40a3-9f4d-299f14c7f427
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:47Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:44Z"
  snapshots:
  - createdAt: "2026-12-30T04:56:45Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kqng2-1798606605-a7bb09
    node: prod-nodes-9fvzd-kqng2
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: bffe733d-3f95-4faf-b628-c082469279b6
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-lxr59mnsg6xd: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-lxr59mnsg6xd: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:45Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: 3d680c3e-ec91-4b2e-bf44-d849b7955d6a
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:56:44Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:44Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-7gtbjmlqwvsn-1798606603:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-lxr59mnsg6xd:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:56:42Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: f3630b25-aa52-4d39-ae1e-ae53c335f61e
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-30T05:56:48Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-30T04:56:50Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:50Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:56:50Z"
  requestedAt: "2026-12-30T04:56:49Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: e4a5dbbe-a135-4a5a-a3d2-541a92456491
spec:
  clusterRef:
    name: c-v6wfx
  notAfter: "2026-12-30T05:56:45Z"
  restoreRKEConfig: all
  snapshotName: c-v6wfx-drover-df126597cc72
status:
  completedAt: "2026-12-30T04:56:46Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: cluster c-v6wfx was restored from c-v6wfx-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:56:46Z"
  requestedAt: "2026-12-30T04:56:45Z"
  snapshotName: c-v6wfx-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: 6f23232f-7c33-4c38-9f19-24d9adc9c4cd
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2026-12-30T05:56:49Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-30T04:56:51Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:52Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:56:51Z"
  requestedAt: "2026-12-30T04:56:50Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: d2a81b34-40e8-4a54-b6d6-c07f5171bab7
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2026-12-30T05:56:50Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-30T04:56:51Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:51Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:56:51Z"
  requestedAt: "2026-12-30T04:56:50Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
---
apiVersion: drover.dev/v1alpha1
kind: Deletion
metadata:
  name: prod-spare-d7aeaa
  namespace: deleting
  uid: 969c6c2a-3a9d-4e7f-a499-d796df0bc952
spec:
  cluster:
    kind: ClusterV2
    name: prod
    rancherName: prod
    rancherUID: 772ee175-a314-461d-a75a-f70a1c197997
  manifest:
    deletedAt: "2026-12-30T04:56:47Z"
    kind: MachinePool
    name: prod-spare
    uid: 9a561b35-0728-4c1c-abcb-d92248c3f82d
  poolName: spare
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: drover -n deleting approve prod 70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  observedGeneration: 1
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
  uid: 5e625dc5-4024-4461-8d7e-6aab1e8cc876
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
  uid: ecf13f7c-4eec-40a8-83b3-b768f874bd7f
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
  uid: 6a91351d-8cfb-496d-9de9-6890e6e6c622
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
  uid: 87adabcd-a33c-4006-b4d6-dd78fa60351b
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
  uid: c4fe1ba4-e83d-427f-b461-61a06e8bfa59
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
  uid: 12216500-dfbc-468a-8d56-4fe7b9d7d26b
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
  uid: 3937c995-60e2-460f-812f-1346dcf4099f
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
  uid: fb40e640-99d8-4bc7-81fc-f53b369c7c8c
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
  uid: b99c0fe1-0090-41af-a20f-4cf378eb0105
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
  uid: 89414fe0-f72d-4060-b3ce-6a690c927556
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
  uid: 04ba5ef5-9e8f-4da8-b0ee-a7465c9afbca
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
  uid: 29157034-13f2-49f8-a99c-cd3412815719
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
  uid: f1152eaa-6ed4-4133-8490-ff173c893e8b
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
  uid: d1452858-04be-4b0a-87e8-2b1268b787c3
type: Opaque
