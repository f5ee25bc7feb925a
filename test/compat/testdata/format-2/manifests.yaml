apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: deleting
  uid: dca51cdd-bbfb-40ce-847e-44389ed91fd3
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
  - lastTransitionTime: "2026-12-30T04:05:10Z"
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
  uid: 45b862b3-4206-43a0-a3b9-e09254bbb911
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 3f58dcee-956b-4d7d-bfad-aa52497ac6b5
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
  - lastTransitionTime: "2026-12-30T04:05:11Z"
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
  uid: 1e5624a5-be8d-43e5-8a37-847aad71b41b
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-xf7fkw
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: 2cf9307b-e4d6-4812-8b8b-7b751bae6b19
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-frm5sc
  - GKECluster/imported-855hts
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: da7ff401-faf9-452b-948d-fb45eb91b967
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
  - lastTransitionTime: "2026-12-30T04:05:11Z"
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
  uid: 5f39de71-0657-4a14-8c6d-d71060c14d40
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
  - lastTransitionTime: "2026-12-30T04:05:12Z"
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
  uid: 5104418e-cb9a-40c7-8fd0-080191d2c73b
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
  - lastTransitionTime: "2026-12-30T04:05:11Z"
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
  uid: 45aaeaef-4ab3-4297-aae8-37f923800035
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
  - lastTransitionTime: "2026-12-30T04:05:10Z"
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
  uid: 6205b2fe-81cc-4a2c-a9ae-7388afb64268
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 07d7911e-221f-4929-8613-016208758509
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:28Z"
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
  uid: f4b8d964-0c24-420f-b467-25119aaefad1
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
  - lastTransitionTime: "2026-12-30T04:05:11Z"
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
  uid: 846ac988-2c82-4b15-a213-2bc45b9d2c98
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
  - lastTransitionTime: "2026-12-30T04:05:11Z"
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
  namespace: deleting
  uid: 446c1105-8051-471a-ac35-aa8ac500b90f
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  clusterID: c-m-q5jp4jxt
  clusterUID: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: 'pool spare: pool/spare (Destroy, 1 machine) waits for approval because
      rollout.approval is Disruptive. To approve status.plan: kubectl -n deleting
      annotate --overwrite clusterv2 prod drover.dev/approve=70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: 'pool spare: pool/spare (Destroy, 1 machine) waits for approval because
      rollout.approval is Disruptive. To approve status.plan: kubectl -n deleting
      annotate --overwrite clusterv2 prod drover.dev/approve=70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: 'pool spare: pool/spare (Destroy, 1 machine) waits for approval because
      rollout.approval is Disruptive. To approve status.plan: kubectl -n deleting
      annotate --overwrite clusterv2 prod drover.dev/approve=70c00a371f14'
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
  uid: 5b11c31c-64dc-4d21-9f52-faec6059c817
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-5h6rnkrl
  clusterUID: b59e6189-04d2-4491-afaa-8badc697d826
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:35Z"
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
  namespace: former-secret
  uid: 0f6f2ed8-6571-4600-ba5a-20ed4f84209d
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-rgwph7cq
  clusterUID: b3e5e150-383e-4dc5-97c7-accd81af2226
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=97d501eeb843'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:36Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=97d501eeb843'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=97d501eeb843'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:05:26Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
    node: prod-nodes-9fvzd-w8b7q
    size: 12582912
    storage: local
  observedGeneration: 2
  plan:
    changes:
    - heldBy: AwaitingApproval
      impact: InPlace
      old: (redacted)
      path: /rkeConfig/chartValues/acme/dsn
      target: cluster
    id: 97d501eeb843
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
  uid: c6dc85a4-960c-48e2-a97b-b909d85323a4
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-hrh6g2zm
  clusterUID: 075ee70d-bb04-411a-ac24-ad22a4bc2146
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:25Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:25Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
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
  uid: 03135de2-6168-49a6-8045-4f0f2f793f17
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
  clusterUID: e7a241b6-d138-422f-a256-c4724ea811bb
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:41Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:05:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
    node: prod-control-b4789-ll927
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
  uid: f43a2ea3-773b-4474-8995-5a5a199807fc
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-56fdbpr6
  clusterUID: 60e5d3b8-4b9a-4d0e-97fd-a778a669cbb3
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:38Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=849fdabdd56a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:38Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=849fdabdd56a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:38Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=849fdabdd56a'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:05:35Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603535-522a58
    node: prod-nodes-9fvzd-vps89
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
    id: 849fdabdd56a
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
  uid: e42f2ce1-ec73-432e-94ed-93a95000e53a
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-xknfvl2s
  clusterUID: e2693494-891d-4697-99ca-3038de6b500c
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:28Z"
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
  uid: 4bd29a4b-0792-46e6-82ea-39db90e4c63f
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
  clusterID: c-m-z4z2mk7b
  clusterUID: 3c9f0e8b-0fe1-473c-85de-1046a1b50410
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:28Z"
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
  annotations:
    drover.dev/approve: b975971c3591
  name: prod
  namespace: snapshot-owed
  uid: ba1039e0-d045-40df-a8a1-1c7664f865d5
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  clusterID: c-m-mk5bf955
  clusterUID: fb84530a-d2db-4241-8fcb-5197f680c780
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:05:27Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-8pfgx-1798603527-5565da
    node: prod-nodes-9fvzd-8pfgx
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
  uid: a4f3cc8f-a4a3-4e04-ae67-bfbb97b4792f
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
  clusterID: c-m-x8k58hwf
  clusterUID: f934a777-7f80-4309-bcb8-d651440db525
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:24Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9f9c23
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9f9c23. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:24Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9f9c23
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9f9c23. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9f9c23
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9f9c23. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T04:05:28Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-4fdca9
    node: prod-nodes-9fvzd-vj7kp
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
  name: prod-nodes
  namespace: deleting
  uid: c967d438-1192-4267-a0fd-45d10274ae09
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
  - lastTransitionTime: "2026-12-30T04:05:23Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: 81bbde0f-526f-43e3-b196-d1b62aa3664c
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
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:17Z"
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
  uid: 8d069003-ca30-4f2f-8774-917ceffa2949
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
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T04:05:35Z"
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
  uid: 3e865893-77c4-4e59-92db-e55886cadef0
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
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:16Z"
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
  uid: 52986c31-dbbb-4269-b5e1-47c348fe11cd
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
  - lastTransitionTime: "2026-12-30T04:05:37Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: 64e518fb-3416-44f8-a98b-d2169a9718eb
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
  - lastTransitionTime: "2026-12-30T04:05:25Z"
    message: of 2 machines, 2 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:25Z"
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
  uid: 531050b1-41ad-49d1-97dd-14101ccd02f9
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
  - lastTransitionTime: "2026-12-30T04:05:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:15Z"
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
  uid: 1f1dfb23-3252-4751-9e9f-bdc0ac54bab2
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
  - lastTransitionTime: "2026-12-30T04:05:40Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: 800350cf-86c3-4777-9146-bab73ccae58a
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
  - lastTransitionTime: "2026-12-30T04:05:39Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: f65ed82e-7341-4b6c-9752-4f45c854ada8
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
  - lastTransitionTime: "2026-12-30T04:05:27Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:27Z"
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
  uid: 723c3a00-d792-4ebc-aa40-c56db28d2702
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
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:28Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:28Z"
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
  uid: 88d43af2-92e4-4950-8c91-6b2e1936e47f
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
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:15Z"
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
  uid: 47e0210a-3757-4a7b-b1d1-c4b9defa26ed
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
  - lastTransitionTime: "2026-12-30T04:05:32Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:32Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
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
  uid: 5f24e73b-3e86-4877-a70d-be1648c116f8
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
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  name: analytics-xf7fkw
  namespace: gke-replacing
  uid: 98191fc5-f36c-485a-bd7f-11baf697f27e
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-23a54
  clusterUID: ce59acef-b45e-48f0-904d-9095b50bf8c3
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:23Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:23Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:23Z"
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
    id: 2c9953f62419
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-frm5sc
  namespace: gke
  uid: 969f63f1-92ad-4980-9d69-d77838a329cb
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
  clusterID: c-0204e
  clusterUID: b35b3b8d-f8c6-4aae-9406-6a0bf78595cb
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:41Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:38Z"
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
  name: imported-855hts
  namespace: gke
  uid: 0f74bf85-1c45-4d43-bc9f-56de306ae7cc
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-aeaa4
  clusterUID: fc034708-adac-4ea4-ad64-5a8a444bd703
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:42Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:41Z"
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
  name: analytics-xf7fkw-default
  namespace: gke-replacing
  uid: cef970b3-7a40-41a7-b9d2-c5ef6f46933e
spec:
  clusterRef:
    name: analytics-xf7fkw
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
  - lastTransitionTime: "2026-12-30T04:05:23Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:23Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T04:05:23Z"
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
  name: analytics-frm5sc-batch
  namespace: gke
  uid: 509a3764-a872-4a4a-83a2-77aa56b27a03
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-frm5sc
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
  - lastTransitionTime: "2026-12-30T04:05:41Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:38Z"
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
  name: analytics-frm5sc-default
  namespace: gke
  uid: 4b7fb4b9-fd94-4c5e-b2ff-50e37ff8a66a
spec:
  clusterRef:
    name: analytics-frm5sc
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:37Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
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
  uid: 3fe5b524-a977-4e6c-b5d2-90aa7d64d002
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:28Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:29Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:23Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:26Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
    node: prod-nodes-9fvzd-w8b7q
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade
  name: legacy-before-v1-34-1
  namespace: pruned
  uid: 73715baf-8e5d-4eec-bf17-e73c99d5f342
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:36Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:36Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:34Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-mrhm675g44sk-1798603536-75c97d
    node: custom-mrhm675g44sk
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade
  name: legacy-before-v1-34-2
  namespace: pruned
  uid: bd4b2b09-8582-4779-b80f-45e6a6f6c7e3
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:38Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:38Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:37Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:37Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-mrhm675g44sk-1798603537-b946f6
    node: custom-mrhm675g44sk
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: upgrade
  name: legacy-before-v1-34-3
  namespace: pruned
  uid: 2a5b763f-a9c8-4b6a-8d21-0f78f07dbb24
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:41Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:41Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:39Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:40Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: legacy-local-on-demand-custom-mrhm675g44sk-1798603540-4b4058
    node: custom-mrhm675g44sk
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 9cd80b80-d821-4b13-b375-d9ca38c70002
spec:
  clusterRef:
    name: c-fdl4q
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:18Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:15Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:15Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-fdl4q-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: b79661b0-23ef-4172-9cee-bdfaec2cc2fd
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:37Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:37Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:34Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-ll927-1798603536-b6e2bf
    node: prod-control-b4789-ll927
    size: 12582912
    storage: local
  - createdAt: "2026-12-30T04:05:36Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
    node: prod-control-b4789-ll927
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 68738061-2604-49c9-82f2-a30dbd26647a
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:29Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:31Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:23Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:26Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
    node: prod-nodes-9fvzd-vps89
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 58a31bb70103
  name: prod-before-v1-34-3-89d876
  namespace: rolled-back
  uid: 55a954e6-115f-4b07-b1f2-41ac59fac90b
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:36Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:36Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:33Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:35Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603535-522a58
    node: prod-nodes-9fvzd-vps89
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: snapshot-owed
  uid: 68faf8bf-6e4f-4ef4-81e4-0cab70736d5a
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:30Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:32Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:24Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:27Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-8pfgx-1798603527-5565da
    node: prod-nodes-9fvzd-8pfgx
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: 1577b07d-43d7-4501-89fa-0fe4e0628dc0
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:34Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 4d7b96f15c52
  name: prod-before-v1-34-3-9f9c23
  namespace: snapshotting
  uid: 8b305931-b6b9-4716-9445-5b55d0907f81
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:32Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:25Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:33Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:24Z"
  snapshots:
  - createdAt: "2026-12-30T04:05:28Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-4fdca9
    node: prod-nodes-9fvzd-vj7kp
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: 557dc8cf-91a6-45ec-a435-996af00a31c4
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:27Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-6v7t2fkwszrt: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:27Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-6v7t2fkwszrt: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:26Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: 855f2286-fae1-4b1d-ab61-26f217e60abd
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T04:05:26Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-tmbdjzzp244c-1798603524:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-6v7t2fkwszrt:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T04:05:21Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: b7848fef-8dce-430a-92f0-55675dec5471
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-30T04:05:37Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:37Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:05:37Z"
  requestedAt: "2026-12-30T04:05:35Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: 236ab9df-cd7d-4ef1-a0f0-bf8dffddc7cc
spec:
  clusterRef:
    name: c-fdl4q
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
  snapshotName: c-fdl4q-drover-df126597cc72
status:
  completedAt: "2026-12-30T04:05:24Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:24Z"
    message: cluster c-fdl4q was restored from c-fdl4q-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:05:24Z"
  requestedAt: "2026-12-30T04:05:20Z"
  snapshotName: c-fdl4q-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: ac9d726b-70c8-4a38-847e-45fccdf1255e
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-30T04:05:41Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:41Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:05:41Z"
  requestedAt: "2026-12-30T04:05:37Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: f2482f3b-993c-4aab-a5f3-711677b31556
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-30T04:05:40Z"
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:40Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T04:05:40Z"
  requestedAt: "2026-12-30T04:05:37Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
---
apiVersion: drover.dev/v1alpha1
kind: Deletion
metadata:
  name: prod-spare-c86cf9
  namespace: deleting
  uid: ddb1c5a4-556e-43fb-927b-7cb36e75480a
spec:
  cluster:
    kind: ClusterV2
    name: prod
    rancherName: prod
    rancherUID: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
  manifest:
    deletedAt: "2026-12-30T04:05:34Z"
    kind: MachinePool
    name: prod-spare
    uid: 7708c207-e370-41e7-8e3a-bd14068ebd60
  poolName: spare
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: kubectl -n deleting annotate --overwrite
      clusterv2 prod drover.dev/approve=70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: kubectl -n deleting annotate --overwrite
      clusterv2 prod drover.dev/approve=70c00a371f14'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: 'pool/spare (Destroy, 1 machine) waits for approval because rollout.approval
      is Disruptive. To approve status.plan: kubectl -n deleting annotate --overwrite
      clusterv2 prod drover.dev/approve=70c00a371f14'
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
  uid: 863f993d-2a44-42c5-b0c4-2433bbc012fc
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
  uid: 9b1f8274-2bf5-43a4-8cfa-7a925e5d7420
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
  uid: e8ef4ae7-f475-48d3-8b0d-8df3b8e73347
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
  uid: d49c0008-dbb2-4307-888e-c0117e41a300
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
  uid: d48423da-14b3-48c3-8f3d-50f8c9604109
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
  uid: 093d2cf4-0683-4bb9-b642-58ed14f973da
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
  uid: 9203761e-ad38-4b54-94d9-c476aa433bb8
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
  uid: fabbd1b5-4f53-4caa-a373-86c1889e197f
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
  uid: 1c9e2236-712a-468a-a0e8-6a3c94114538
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
  uid: 03f2f027-9ef2-4ea6-8b55-f75f9819d2ff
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
  uid: bc5d2628-510e-4f5d-a0b6-b63a51419b10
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
  uid: 74a30682-99ff-46eb-8c45-80d4e658a3a9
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
  uid: 087da44f-b253-440c-bba1-7f7634ca582b
type: Opaque
