apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: fleet-default
  uid: c59c2a01-17bc-4b19-ba15-c70cc72d4e8b
spec:
  adopt: true
  deletionPolicy: Orphan
  driver: acme
  secretName: cc-abcde
  secretRef:
    name: acme
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: ee2e0a65-d299-494b-aec4-4a9bafbd0efa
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 9fcdf09c-51df-41bf-8765-eaf7d80a12b4
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-01332c9782bc
  usedBy:
  - GKECluster/analytics-2gmtg9
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: gcp
  namespace: gke
  uid: ff035f7c-750d-40a8-9587-2b31287e1fe9
spec:
  deletionPolicy: Orphan
  driver: google
  secretRef:
    name: gcp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: the credential is in Rancher
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
  secretName: cattle-global-data:cc-8010be51df72
  usedBy:
  - GKECluster/analytics-tztg9l
  - GKECluster/imported-l5vqg6
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: acme
  namespace: relabelling
  uid: 816ff6db-b17c-431e-bab2-f35f6ee0aca5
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 164fc28d-8a26-448f-bf67-40af985d17b9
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: d056b194-f3a2-49da-a50b-612e6beb47fa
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 108c9f77-d697-4ca2-bbad-512ae8d30070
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 0486275c-abf8-4f64-93b3-797d635cf02c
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 6430a33e-fc6a-47d4-8671-904c7c696711
spec:
  deletionPolicy: Orphan
  driver: s3
  secretRef:
    name: bucket
  values:
    defaultFolder: prod
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: 99677c6a-e0b7-4338-8a37-908d8716c7c0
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: d2ae7574-ca4b-48b0-98db-0b9030fa374e
spec:
  adopt: true
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  clusterID: c-m-8spl6g8m
  clusterUID: 17f0007f-3c0d-4955-b4a4-14dbf26cffc9
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool differs: pool/differs /machineConfig/values/size (Replace, 1 machine)
      waits for approval because it is the first change to something adopted. To approve
      status.plan: kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: 587c03bf-293d-4f5f-a320-4d527225d7fe
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  clusterID: c-m-cg4sl6pp
  clusterUID: a3a42094-3919-400d-a18b-1f0deace7761
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=1be4186a21ab'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=1be4186a21ab'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 'cluster /rkeConfig/chartValues/acme/dsn (InPlace) waits for approval
      because it undoes an etcd restore. To keep the restore, in Git give spec.rkeConfig.chartValues.acme.dsn
      the value that Rancher has, with valuesFrom for what is secret. To approve status.plan:
      kubectl -n former-secret annotate --overwrite clusterv2 prod drover.dev/approve=1be4186a21ab'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:48:07Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
    node: prod-nodes-9fvzd-9zb22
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
    id: 1be4186a21ab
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
  uid: 3c291731-46bb-4627-b2f2-9677c610793b
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  clusterID: c-m-gpr2cdhb
  clusterUID: 211bda01-dceb-4c46-9cec-a9b160a2443d
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
    observedGeneration: 1
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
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
  uid: 4293f1b7-16ff-434a-b40c-f9c5b40347b6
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
  clusterUID: 687698f0-18aa-4755-b1ff-f081c3a001d0
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: orphan'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: Rancher's objects match the manifest
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Synced
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:48:09Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
    node: prod-control-b4789-q7wmg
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
  uid: bdbd6fbe-2bb1-4a3b-9d0a-23db113b98de
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.34.3+rke2r1
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  clusterID: c-m-hgrxjzhh
  clusterUID: a4392685-295f-40d0-b16f-8fe34266388b
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=9279447a0955'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=9279447a0955'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: 'cluster /kubernetesVersion (Restart, 1 machine) waits for approval because
      it undoes an etcd restore. To keep the restore, in Git set spec.kubernetesVersion
      to v1.33.4+rke2r1. To approve status.plan: kubectl -n rolled-back annotate --overwrite
      clusterv2 prod drover.dev/approve=9279447a0955'
    observedGeneration: 2
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:48:09Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591689-04566a
    node: prod-nodes-9fvzd-kh9st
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
    id: 9279447a0955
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
  uid: 36de4557-880a-4a1e-a241-cb81a4f139c5
spec:
  cloudCredentialRef:
    name: acme
  deletionPolicy: Orphan
  kubernetesVersion: v1.33.4+rke2r1
  rollout:
    approval: Disruptive
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  clusterID: c-m-vf4gv58l
  clusterUID: 1debf083-dfc0-4719-affd-a83cdcb15572
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool workers: pool/workers /machineConfig/values/size (Replace, 1 machine)
      waits until pool control has been replaced and is ready; if that fails, revert
      or mend its change, which passes at once'
    observedGeneration: 1
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: 4c891ada-aa0b-431f-a1ec-e9c816b69e19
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
  clusterID: c-m-vb2kq4c2
  clusterUID: 5b95cda9-7ca2-4085-98ff-9ecdb147255e
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'cluster /rkeConfig/etcd/s3/cloudCredentialName (Restart, 1 machine)
      waits for approval because rollout.approval is Disruptive. To approve status.plan:
      kubectl -n s3-rotating annotate --overwrite clusterv2 prod drover.dev/approve=e98aa0107542'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: 65c58ddd-f610-4aea-b1f4-9505e8b61301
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
  clusterID: c-m-jq79qbt2
  clusterUID: a933dbec-f76e-4c07-97fe-d70e7d98ad14
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9c7952
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9c7952. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9c7952
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9c7952. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 'the upgrade has no snapshot, as EtcdBackup prod-before-v1-34-3-9c7952
      failed: the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
      failed: access denied. To try again: kubectl -n snapshotting delete etcdbackups.drover.dev
      prod-before-v1-34-3-9c7952. To go ahead now: kubectl -n snapshotting annotate
      --overwrite clusterv2 prod drover.dev/expedite=58153dd8bfac'
    observedGeneration: 2
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubeconfigSecretName: prod-kubeconfig
  kubernetesVersion: v1.33.4+rke2r1
  lastSnapshot:
    createdAt: "2026-12-30T00:48:08Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-df8c35
    node: prod-nodes-9fvzd-qjnbd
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
  uid: 6c25d117-3a4c-4ddc-88ed-82880c436522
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
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: c6926d3b-9e09-4083-9c93-15b0e51a10bc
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
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 'pool/differs /machineConfig/values/size (Replace, 1 machine) waits for
      approval because it is the first change to something adopted. To approve status.plan:
      kubectl -n fleet-default annotate --overwrite clusterv2 prod drover.dev/approve=a2654c5dacde'
    observedGeneration: 1
    reason: AwaitingApproval
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: 44014fd7-f924-43f7-80cc-f6c0eda5fbf4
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
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: 1d376b20-665f-4e22-8e7d-e8f6f1834d22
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
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 5217f073-6bd1-4e70-84da-645e0c8732d1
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
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: of 2 machines, 2 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:07Z"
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
  uid: 79769b9b-5e3f-49d9-91b5-1668f1e21b59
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
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: 07086640-d261-4393-b3d6-2e239a39d7eb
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
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: 82170d1b-31ce-4469-8e96-17c42988391e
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
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: de8d6e46-365b-42d5-9368-a17501c62141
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
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: of 1 machine, 1 are up to date and 1 ready, and 2 exist
    observedGeneration: 2
    reason: RollingOut
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Rancher's objects match the manifest
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: a6ba3364-8038-4985-a1ff-4cba2e7a7c89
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
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: pool/workers /machineConfig/values/size (Replace, 1 machine) waits until
      pool control has been replaced and is ready; if that fails, revert or mend its
      change, which passes at once
    observedGeneration: 2
    reason: AwaitingTurn
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:08Z"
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
  uid: d93853a8-5c2d-43e2-9313-ddda2129beca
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
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: ccf73147-578d-448d-8d68-235b75a5508f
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  name: analytics-2gmtg9
  namespace: gke-replacing
  uid: 0bdec10f-3c8c-4806-9b2b-31d4486b849d
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  kubernetesVersion: 1.33.4-gke.1000
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-01332c9782bc
  clusterID: c-eb21d
  clusterUID: a5ac6956-5b58-476a-acc5-12baf9f55437
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: 'pool default: default keeps running until its successor default-e09707
      is up, with 0 of 1 node ready so far; revert the change to give up'
    observedGeneration: 1
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    id: 2f7b14726308
  pools:
  - machines: 1
    managed: true
    name: default
    readyMachines: 1
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata:
  name: analytics-tztg9l
  namespace: gke
  uid: d0c60f7b-d9bc-4c9f-9f74-4256a12d07cc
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
  clusterID: c-acbf5
  clusterUID: 684a666c-d27d-4a0a-8427-d04a99060708
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: Rancher has rolled out the cluster
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:10Z"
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
  name: imported-l5vqg6
  namespace: gke
  uid: 3fef87fa-3b66-47a7-a32d-42155eddfc7a
spec:
  cloudCredentialRef:
    name: gcp
  deletionPolicy: Orphan
  imported: true
  projectID: acme
  zone: europe-west1-b
status:
  cloudCredentialSecretName: cattle-global-data:cc-8010be51df72
  clusterID: c-b83c9
  clusterUID: cf89b52a-22e8-4e05-9024-0ab6b04021ff
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: 'Rancher has rolled out the cluster; pools that no manifest declares
      are left alone: theirs'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:11Z"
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
  name: analytics-2gmtg9-default
  namespace: gke-replacing
  uid: 566ce810-241d-4f8f-ba6d-348b039b64b4
spec:
  clusterRef:
    name: analytics-2gmtg9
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: default keeps running until its successor default-e09707 is up, with
      0 of 1 node ready so far; revert the change to give up
    observedGeneration: 2
    reason: AwaitingMachines
    status: "False"
    type: Synced
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  name: analytics-tztg9l-batch
  namespace: gke
  uid: 0469c99c-42b6-4e3f-b6a0-f8bac798ad54
spec:
  autoscaling:
    enabled: true
    maxNodeCount: 3
    minNodeCount: 1
  clusterRef:
    name: analytics-tztg9l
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
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: Rancher has rolled out the pool
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:10Z"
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
  name: analytics-tztg9l-default
  namespace: gke
  uid: 35e2253b-96d7-45ad-92b0-d92f3f7e85ed
spec:
  clusterRef:
    name: analytics-tztg9l
  config:
    machineType: e2-standard-8
  deletionPolicy: Orphan
  initialNodeCount: 1
  poolName: default
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: Rancher has rolled out the pool
    observedGeneration: 2
    reason: Succeeded
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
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
  uid: cb39f55e-999e-4f2e-94a8-0858119c5599
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:08Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:07Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:07Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
    node: prod-nodes-9fvzd-9zb22
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke1
  uid: 21438028-c4c1-41a2-ad68-9b0e26c0f0b7
spec:
  clusterRef:
    name: c-5llkt
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:08Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 1 snapshot of Kubernetes v1.30.4-rancher1-1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:07Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:07Z"
    kubernetesVersion: v1.30.4-rancher1-1
    name: c-5llkt-drover-df126597cc72
    storage: local
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: nightly
  namespace: rke2
  uid: b48333bf-46b7-4af4-93ae-b4f998770b52
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:09Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 2 snapshots of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:09Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:09Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-control-b4789-q7wmg-1798591689-ccd248
    node: prod-control-b4789-q7wmg
    size: 12582912
    storage: local
  - createdAt: "2026-12-30T00:48:09Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
    node: prod-control-b4789-q7wmg
    size: 12582912
    storage: s3
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before
  namespace: rolled-back
  uid: 3a3a5085-7833-4363-bc00-c11153ad4a0e
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:08Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:08Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:07Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:07Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
    node: prod-nodes-9fvzd-kh9st
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 33349d74bba6
  name: prod-before-v1-34-3-d72c6a
  namespace: rolled-back
  uid: 74a3c193-9425-43fc-9ac9-bfa2527574d4
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:09Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 1 snapshot of Kubernetes v1.33.4+rke2r1
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:09Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:09Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591689-04566a
    node: prod-nodes-9fvzd-kh9st
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: patient
  namespace: snapshotting
  uid: f0f5fc10-64fa-47c0-9805-115ff4111baa
spec:
  clusterRef:
    name: prod
  timeout: 1000000h0m0s
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Rancher lists 0 of 1 local snapshot
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:10Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  labels:
    drover.dev/before-upgrade: 0cba57e46d7a
  name: prod-before-v1-34-3-9c7952
  namespace: snapshotting
  uid: fcb42a32-bd3b-44bb-b951-42895caf365d
spec:
  clusterRef:
    name: prod
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:08Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: 'the s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
      failed: access denied'
    observedGeneration: 1
    reason: SnapshotFailed
    status: "True"
    type: Stalled
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:07Z"
  snapshots:
  - createdAt: "2026-12-30T00:48:08Z"
    kubernetesVersion: v1.33.4+rke2r1
    name: prod-local-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-df8c35
    node: prod-nodes-9fvzd-qjnbd
    size: 12582912
    storage: local
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: stopped
  namespace: unlisted
  uid: b1052b95-3684-4ab2-ba2f-d35136825009
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-ss7fl8xdtcgn: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: 'Rancher has carried out the request, but it lists no snapshot while
      its planner waits (configuring worker node(s) custom-ss7fl8xdtcgn: waiting for
      probes: kubelet). The cluster''s own list cannot be read, as cluster legacy
      answered 503 Service Unavailable. Mend either, and the backup completes; spec.timeout
      does not run meanwhile'
    observedGeneration: 1
    reason: Snapshotting
    status: "True"
    type: Reconciling
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:08Z"
  versionSource: Request
---
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: unlisted
  namespace: unlisted
  uid: b30b3154-a63e-4226-8edb-f3c2bbf64b44
spec:
  clusterRef:
    name: legacy
  timeout: 30m
status:
  completedAt: "2026-12-30T00:48:07Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: '2 snapshots of Kubernetes v1.33.4+rke2r1. Rancher has yet to list on-demand-custom-jjpxdqh268rk-1798591686:
      it lists no snapshot while its planner waits (configuring worker node(s) custom-ss7fl8xdtcgn:
      waiting for probes: kubelet)'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  requestedAt: "2026-12-30T00:48:06Z"
  unlisted: 2
  versionSource: Metadata
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: former-secret
  uid: fc8284b8-e595-411f-814a-bb3c99db0744
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
status:
  completedAt: "2026-12-30T00:48:10Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:10Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:48:10Z"
  requestedAt: "2026-12-30T00:48:09Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: everything
  namespace: rke1
  uid: 9e53da1f-2e70-4200-a2cb-174e65f4e247
spec:
  clusterRef:
    name: c-5llkt
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: all
  snapshotName: c-5llkt-drover-df126597cc72
status:
  completedAt: "2026-12-30T00:48:09Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: cluster c-5llkt was restored from c-5llkt-drover-df126597cc72
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.30.4-rancher1-1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:48:09Z"
  requestedAt: "2026-12-30T00:48:08Z"
  snapshotName: c-5llkt-drover-df126597cc72
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: data-only
  namespace: rke2
  uid: adfac065-f8c5-4707-87e7-f3f3dc10bfe9
spec:
  backupRef:
    name: nightly
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: none
status:
  completedAt: "2026-12-30T00:48:10Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: cluster prod was restored from prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:48:10Z"
  requestedAt: "2026-12-30T00:48:10Z"
  snapshotName: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
---
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback
  namespace: rolled-back
  uid: 6f350968-e57a-4991-af3f-9a34988991ac
spec:
  backupRef:
    name: before
  clusterRef:
    name: prod
  notAfter: "2999-01-01T00:00:00Z"
  restoreRKEConfig: kubernetesVersion
status:
  completedAt: "2026-12-30T00:48:11Z"
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:11Z"
    message: cluster prod was restored from prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  kubernetesVersion: v1.33.4+rke2r1
  observedGeneration: 1
  rancherPhase: Finished
  rancherPhaseSince: "2026-12-30T00:48:11Z"
  requestedAt: "2026-12-30T00:48:10Z"
  snapshotName: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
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
  uid: e68b0958-bce6-491f-82ec-fd376c703254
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
  uid: 83516216-78ea-49ad-8928-0f72f2f189c1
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
  uid: f5b006c8-479e-4174-8890-6dd4f8977cd0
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
  uid: 0860277b-6ba3-4fb2-aa90-24be93976b68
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
  uid: afa4eb9b-501a-4e0b-ac72-ada0cf3ba155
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
  uid: 12df8592-945e-4bdd-b60a-935e51125d1a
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
  uid: 3fadc123-be43-4c78-a555-bb2412302bbb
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
  uid: 7bc80cb0-3a2f-4445-836e-694eba35e503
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
  uid: 009b7b2a-120a-43f7-8f01-7d6bd6ac47c8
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
  uid: 046662af-ea72-492f-a84f-cd72be213fde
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
  uid: 778bea23-6724-4693-a85e-815e50ebca57
type: Opaque
