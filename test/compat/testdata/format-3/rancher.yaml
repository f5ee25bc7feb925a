apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLTJrd2w1ei5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-0f256
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-0f256
    uid: 75a0fc2d-4422-4837-b2a6-2480dac3c448
  uid: 8e698671-858c-41fc-9aeb-df2c1a1c2ad4
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtNGRnOGR3LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-7b288
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-7b288
    uid: 1d862383-691b-43f0-aecc-28b1ccc28d11
  uid: 8185601b-480c-4ba1-a2fd-2eabfb68b015
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLW1nZGoycS5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-daf76
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-daf76
    uid: 5591541a-4b30-488a-b31b-4fa897e78333
  uid: 4df35637-84a6-4096-94df-609717d6f1c4
type: Opaque
---
apiVersion: v1
data:
  googlecredentialConfig-authEncodedJson: e30=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-01332c9782bc","owner":{"kind":"CloudCredential","namespace":"gke-replacing","name":"gcp"},"fields":{"/data/googlecredentialConfig-authEncodedJson":{}},"source":"gcp"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential gke-replacing/gcp'
    field.cattle.io/name: gcp
    provisioning.cattle.io/driver: google
  name: cc-01332c9782bc
  namespace: cattle-global-data
  uid: 7c306af7-d9be-4d85-ae51-bca8e6e8935f
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-1af1a2cad542","owner":{"kind":"CloudCredential","namespace":"fleet-rolling","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential fleet-rolling/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-1af1a2cad542
  namespace: cattle-global-data
  uid: bbbeb635-95f8-4a08-b149-9503eb963772
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-1e8bdaf7f7e8","owner":{"kind":"CloudCredential","namespace":"fleet","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential fleet/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-1e8bdaf7f7e8
  namespace: cattle-global-data
  uid: 414348c2-8539-49a8-af1c-9f64e7f8ee94
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-2ae8375b89f0","owner":{"kind":"CloudCredential","namespace":"snapshotting","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential snapshotting/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-2ae8375b89f0
  namespace: cattle-global-data
  uid: a11fc445-7a5d-460f-936d-55346fdcf519
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-3f5a2e5c39d2","owner":{"kind":"CloudCredential","namespace":"snapshot-owed","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential snapshot-owed/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-3f5a2e5c39d2
  namespace: cattle-global-data
  uid: 69b406d1-3801-4a55-8b92-d30c487c6362
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-5dc30fd22031","owner":{"kind":"CloudCredential","namespace":"superseded","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential superseded/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-5dc30fd22031
  namespace: cattle-global-data
  uid: 28d92e1d-8aea-4f93-a3c8-936174a36b2a
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-60e2698917b1","owner":{"kind":"CloudCredential","namespace":"rolling","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rolling/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-60e2698917b1
  namespace: cattle-global-data
  uid: 89a795ca-54b1-4d65-ae6b-38108cde6e2d
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-66f74976ced0","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-66f74976ced0
  namespace: cattle-global-data
  uid: e0410106-d364-42b7-ab32-7c19d8a33860
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-7bf10215c26c","owner":{"kind":"CloudCredential","namespace":"rolled-back","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rolled-back/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-7bf10215c26c
  namespace: cattle-global-data
  uid: 1948f0ac-1d7e-4199-9664-903b7029face
type: Opaque
---
apiVersion: v1
data:
  googlecredentialConfig-authEncodedJson: e30=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-8010be51df72","owner":{"kind":"CloudCredential","namespace":"gke","name":"gcp"},"fields":{"/data/googlecredentialConfig-authEncodedJson":{}},"source":"gcp"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential gke/gcp'
    field.cattle.io/name: gcp
    provisioning.cattle.io/driver: google
  name: cc-8010be51df72
  namespace: cattle-global-data
  uid: 528c25ea-0096-4862-a1e8-cdef18786a40
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-888a5b0acf3f","owner":{"kind":"CloudCredential","namespace":"config-map","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential config-map/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-888a5b0acf3f
  namespace: cattle-global-data
  uid: 64670653-8de9-4f67-b435-702025c31a74
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-8e7315b984bf","owner":{"kind":"CloudCredential","namespace":"deleting","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential deleting/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-8e7315b984bf
  namespace: cattle-global-data
  uid: ccd05d3d-0fb7-44c7-b30d-a949596cf8a7
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-site: c291dGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-abcde","owner":{"kind":"CloudCredential","namespace":"fleet-default","name":"acme"},"fields":{"/data/acmecredentialConfig-token":{}},"source":"acme"}'
  name: cc-abcde
  namespace: cattle-global-data
  uid: 73e45901-2b36-48ce-bbc6-132366d50660
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-dd917edd5793","owner":{"kind":"CloudCredential","namespace":"rke2","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rke2/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-dd917edd5793
  namespace: cattle-global-data
  uid: 6fca2c72-8d07-4e97-82c3-2a7c8c7a5e89
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-eb9a2d84d00a","owner":{"kind":"CloudCredential","namespace":"former-secret","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential former-secret/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-eb9a2d84d00a
  namespace: cattle-global-data
  uid: 5f7ec9c5-f766-4edc-adad-dac11650ea98
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-password: ZXhhbXBsZS1wYXNzd29yZA==
  acmecredentialConfig-site: bm9ydGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-eccc7078327f","owner":{"kind":"CloudCredential","namespace":"relabelling","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential relabelling/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-eccc7078327f
  namespace: cattle-global-data
  uid: 3677d5d9-8cae-4a9f-b2a8-c6e2a2a6c1cc
type: Opaque
---
apiVersion: v1
data:
  s3credentialConfig-accessKey: ZXhhbXBsZS1pZA==
  s3credentialConfig-secretKey: ZXhhbXBsZS1rZXk=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-f275c7319c59","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"bucket"},"fields":{"/data/s3credentialConfig-accessKey":{},"/data/s3credentialConfig-secretKey":{}},"source":"bucket"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/bucket'
    field.cattle.io/name: bucket
    provisioning.cattle.io/driver: s3
  name: cc-f275c7319c59
  namespace: cattle-global-data
  uid: 71cb35db-fc6c-4fe3-aadf-cad5004f145f
type: Opaque
---
apiVersion: v1
data:
  s3credentialConfig-accessKey: ZXhhbXBsZS1pZA==
  s3credentialConfig-defaultFolder: cHJvZA==
  s3credentialConfig-secretKey: ZXhhbXBsZS1rZXk=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"cc-f275c7319c59-drover-2","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"bucket"},"fields":{"/data/s3credentialConfig-accessKey":{},"/data/s3credentialConfig-defaultFolder":{},"/data/s3credentialConfig-secretKey":{}},"source":"bucket"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/bucket'
    field.cattle.io/name: bucket-drover-2
    provisioning.cattle.io/driver: s3
  name: cc-f275c7319c59-drover-2
  namespace: cattle-global-data
  uid: 0b38c8a0-db6d-4182-afbb-ea73325f27a7
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798686252"
    drover.dev/record: '{"version":2,"object":"c-0f256","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-2kwl5z"},"fields":{"/clusterName":{"digest":"8cc9e7c22e42"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-2kwl5z-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-0f256
  uid: 38dc9052-0329-4039-a651-e0e70a6b0551
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-2kwl5z
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-2kwl5z
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-2kwl5z-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-2kwl5z-services
      useIpAliases: true
    kubernetesVersion: 1.33.4-gke.1000
    labels: {}
    locations:
    - europe-west1-b
    loggingService: logging.googleapis.com/kubernetes
    maintenanceWindow: ""
    masterAuthorizedNetworks: {}
    monitoringService: monitoring.googleapis.com/kubernetes
    network: default
    networkPolicyEnabled: false
    nodePools: null
    privateClusterConfig: {}
    projectID: acme
    region: ""
    subnetwork: default
    zone: europe-west1-b
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  apiEndpoint: https://analytics-2kwl5z.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-2kwl5z
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-2kwl5z-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-2kwl5z-services
        useIpAliases: true
      kubernetesVersion: 1.33.4-gke.1000
      labels: {}
      locations:
      - europe-west1-b
      loggingService: logging.googleapis.com/kubernetes
      maintenanceWindow: ""
      masterAuthorizedNetworks: {}
      monitoringService: monitoring.googleapis.com/kubernetes
      network: default
      networkPolicyEnabled: false
      nodePools: null
      privateClusterConfig: {}
      projectID: acme
      region: ""
      subnetwork: default
      zone: europe-west1-b
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:09Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-2kwl5z
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-2kwl5z-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-2kwl5z-services
        useIpAliases: true
      kubernetesVersion: 1.33.4-gke.1000
      labels: {}
      locations:
      - europe-west1-b
      loggingService: logging.googleapis.com/kubernetes
      maintenanceWindow: ""
      masterAuthorizedNetworks: {}
      monitoringService: monitoring.googleapis.com/kubernetes
      network: default
      networkPolicyEnabled: false
      nodePools:
      - config:
          diskSizeGb: 100
          diskType: pd-balanced
          imageType: COS_CONTAINERD
          labels:
            drover.dev/pool: default
          machineType: e2-standard-4
          serviceAccount: default
        initialNodeCount: 1
        management:
          autoRepair: true
          autoUpgrade: true
        maxPodsConstraint: 110
        name: default
        version: 1.33.4-gke.1000
      - config:
          diskSizeGb: 100
          diskType: pd-balanced
          imageType: COS_CONTAINERD
          labels:
            drover.dev/pool: default
          machineType: e2-standard-8
          serviceAccount: default
          tags:
          - b
          - a
        initialNodeCount: 1
        management:
          autoRepair: true
          autoUpgrade: true
        maxPodsConstraint: 110
        name: default-e09707
        version: 1.33.4-gke.1000
      privateClusterConfig: {}
      projectID: acme
      region: ""
      subnetwork: default
      zone: europe-west1-b
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798686268"
    drover.dev/record: '{"version":2,"object":"c-7b288","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-4dg8dw"},"fields":{"/clusterName":{"digest":"3d1d498ba2a6"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-7b288
  uid: 68e90314-568a-4974-ac71-5b9e43bf64dc
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-4dg8dw
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-4dg8dw
    description: ""
    enableKubernetesAlpha: null
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: true
    kubernetesVersion: null
    labels: null
    locations: null
    loggingService: null
    monitoringService: null
    nodePools: null
    projectID: acme
    region: ""
    zone: europe-west1-b
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  apiEndpoint: https://imported-4dg8dw.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-4dg8dw
      description: ""
      enableKubernetesAlpha: null
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      kubernetesVersion: null
      labels: null
      locations: null
      loggingService: null
      monitoringService: null
      nodePools: null
      projectID: acme
      region: ""
      zone: europe-west1-b
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-4dg8dw
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-4dg8dw-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-4dg8dw-services
        useIpAliases: true
      kubernetesVersion: 1.33.5-gke.1000
      labels: {}
      locations:
      - europe-west1-b
      loggingService: logging.googleapis.com/kubernetes
      maintenanceWindow: ""
      masterAuthorizedNetworks: {}
      monitoringService: monitoring.googleapis.com/kubernetes
      network: default
      networkPolicyEnabled: false
      nodePools:
      - config:
          diskSizeGb: 100
          diskType: pd-balanced
          imageType: COS_CONTAINERD
          machineType: e2-medium
          serviceAccount: default
        initialNodeCount: 1
        management:
          autoRepair: true
          autoUpgrade: true
        maxPodsConstraint: 110
        name: theirs
        version: 1.33.5-gke.1000
      privateClusterConfig: {}
      projectID: acme
      region: ""
      subnetwork: default
      zone: europe-west1-b
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798686265"
    drover.dev/record: '{"version":2,"object":"c-daf76","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-mgdj2q"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"c824de2c31c7"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-mgdj2q-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-mgdj2q-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-daf76
  uid: 1de24186-97a0-4617-857e-4d0a1643f7e1
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-mgdj2q
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-mgdj2q
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-mgdj2q-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-mgdj2q-services
      useIpAliases: true
    kubernetesVersion: 1.33.4-gke.1000
    labels:
      team: data
    locations:
    - europe-west1-b
    loggingService: logging.googleapis.com/kubernetes
    maintenanceWindow: "03:00"
    masterAuthorizedNetworks: {}
    monitoringService: monitoring.googleapis.com/kubernetes
    network: default
    networkPolicyEnabled: false
    nodePools: null
    privateClusterConfig: {}
    projectID: acme
    region: ""
    subnetwork: default
    zone: europe-west1-b
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  apiEndpoint: https://analytics-mgdj2q.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-mgdj2q
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-mgdj2q-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-mgdj2q-services
        useIpAliases: true
      kubernetesVersion: 1.33.4-gke.1000
      labels:
        team: data
      locations:
      - europe-west1-b
      loggingService: logging.googleapis.com/kubernetes
      maintenanceWindow: "03:00"
      masterAuthorizedNetworks: {}
      monitoringService: monitoring.googleapis.com/kubernetes
      network: default
      networkPolicyEnabled: false
      nodePools: null
      privateClusterConfig: {}
      projectID: acme
      region: ""
      subnetwork: default
      zone: europe-west1-b
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:45Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:24Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-mgdj2q
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-mgdj2q-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-mgdj2q-services
        useIpAliases: true
      kubernetesVersion: 1.33.4-gke.1000
      labels:
        team: data
      locations:
      - europe-west1-b
      loggingService: logging.googleapis.com/kubernetes
      maintenanceWindow: "03:00"
      masterAuthorizedNetworks: {}
      monitoringService: monitoring.googleapis.com/kubernetes
      network: default
      networkPolicyEnabled: false
      nodePools:
      - autoscaling:
          enabled: true
          maxNodeCount: 3
          minNodeCount: 1
        config:
          diskSizeGb: 100
          diskType: pd-balanced
          imageType: COS_CONTAINERD
          labels:
            drover.dev/pool: batch
            work: batch
          machineType: e2-standard-4
          serviceAccount: default
          tags:
          - b
          - a
          taints:
          - effect: NO_SCHEDULE
            key: batch
        initialNodeCount: 1
        management:
          autoRepair: true
          autoUpgrade: true
        maxPodsConstraint: 110
        name: batch
        version: 1.33.4-gke.1000
      - config:
          diskSizeGb: 100
          diskType: pd-balanced
          imageType: COS_CONTAINERD
          labels:
            drover.dev/pool: default
          machineType: e2-standard-8
          serviceAccount: default
        initialNodeCount: 1
        management:
          autoRepair: true
          autoUpgrade: true
        maxPodsConstraint: 110
        name: default-f8ee7a
        version: 1.33.4-gke.1000
      privateClusterConfig: {}
      projectID: acme
      region: ""
      subnetwork: default
      zone: europe-west1-b
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: pruned
  name: c-m-47k9x5qt
  uid: 4944cf2f-4f9a-4ef9-8d2c-ad66e23c7b4e
spec:
  displayName: legacy
  fleetWorkspaceName: pruned
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
  name: c-m-4xt7hwln
  uid: 05a68c7b-816b-418e-8246-d44d7db64307
spec:
  displayName: prod
  fleetWorkspaceName: snapshot-owed
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
  name: c-m-82grjntv
  uid: 59c23f7a-eda3-4dfd-87b6-aeb98732279a
spec:
  displayName: prod
  fleetWorkspaceName: fleet-rolling
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
  name: c-m-bhhzl8kt
  uid: bd212071-2b52-4645-804d-a0a844fd03b6
spec:
  displayName: legacy
  fleetWorkspaceName: unlisted
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
  name: c-m-bhklnffj
  uid: 3caaed5c-94ea-46c3-9a57-9d256beee819
spec:
  displayName: prod
  fleetWorkspaceName: fleet
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
  name: c-m-f2wbx7jp
  uid: a2222d61-d205-4801-96f0-3df320d2da42
spec:
  displayName: prod
  fleetWorkspaceName: fleet-default
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: config-map
  name: c-m-fx6nhb52
  uid: 43e8cb54-da43-4aa2-9d73-dcebb22cb7a7
spec:
  displayName: prod
  fleetWorkspaceName: config-map
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
  name: c-m-g7cxlplj
  uid: cd8c0708-d829-409a-89f6-4a9f92106ff0
spec:
  displayName: prod
  fleetWorkspaceName: rolled-back
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: relabelling
  name: c-m-lj4n579z
  uid: 5d3db501-3b5d-4d47-b1d1-2fc1da614b81
spec:
  displayName: prod
  fleetWorkspaceName: relabelling
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: former-secret
  name: c-m-pcrzx64p
  uid: efe34cec-822d-4efa-a2d1-b68190f67f7b
spec:
  displayName: prod
  fleetWorkspaceName: former-secret
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: ee99e677-7392-421c-bc46-a4d948561871
spec:
  displayName: prod
  fleetWorkspaceName: rke2
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: superseded
  name: c-m-qpqkxb4m
  uid: b88a9c95-11a2-4941-b160-960c661727f7
spec:
  displayName: prod
  fleetWorkspaceName: superseded
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
  name: c-m-qwrrhbm8
  uid: 3c6705df-bfa5-4fca-b0fb-6a03efec403f
spec:
  displayName: prod
  fleetWorkspaceName: deleting
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshotting
  name: c-m-rrjzv2kh
  uid: 855d8ba6-556f-4235-9094-a16cc6eb2cc6
spec:
  displayName: prod
  fleetWorkspaceName: snapshotting
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: s3-rotating
  name: c-m-tnv69ssg
  uid: e6487f49-a247-44b4-9044-c690ff421800
spec:
  displayName: prod
  fleetWorkspaceName: s3-rotating
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet
  name: c-m-v4f75mnb
  uid: f3e1d708-bfde-4e58-bf58-1d11efc20f76
spec:
  displayName: canary
  fleetWorkspaceName: fleet
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
  name: c-m-vjzpx9lp
  uid: 2e62b0a3-bfb4-4c59-9dc9-20c5a0ca3d19
spec:
  displayName: canary
  fleetWorkspaceName: fleet-rolling
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-wch9bljz
  uid: 6a8106cb-7d7f-4dea-8199-9f91d1ed72fd
spec:
  displayName: prod
  fleetWorkspaceName: rolling
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"c-wl8jl","restores":[{"name":"everything","generation":2,"kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-31T03:04:03Z","completedAt":"2026-12-31T03:04:09Z","spec":"84250df8dac0","snapshot":"c-wl8jl-drover-df126597cc72","notAfter":"2026-12-31T04:04:00Z"}]}'
    rke.cattle.io/restore: "false"
  name: c-wl8jl
  uid: 04a1412d-4da1-4357-a1a6-cb0da6b63d5b
spec:
  displayName: c-wl8jl
  fleetWorkspaceName: rke1
  rancherKubernetesEngineConfig:
    kubernetesVersion: v1.30.4-rancher1-1
    restore: {}
    services:
      etcd:
        backupConfig:
          enabled: true
          intervalHours: 12
          retention: 6
status:
  appliedSpec:
    displayName: c-wl8jl
    fleetWorkspaceName: rke1
    rancherKubernetesEngineConfig:
      kubernetesVersion: v1.30.4-rancher1-1
      restore: {}
      services:
        etcd:
          backupConfig:
            enabled: true
            intervalHours: 12
            retention: 6
  conditions:
  - status: "True"
    type: Ready
  - status: "True"
    type: Provisioned
  - status: "True"
    type: Updated
  driver: rancherKubernetesEngine
  nodeVersion: 2
  provider: rke
  version:
    gitVersion: v1.30.4
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"config-map","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"21956fc74cca"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/chartValues":{"digest":"8863b3cd9b20","owns":["/rkeConfig/chartValues/acme/vpc"],"origin":"54f39a1cb4a3"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14","origin":"197c684f4745"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: config-map
  uid: 14264bcc-94f9-4d79-93be-b4d2b6de54b2
spec:
  cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues:
      acme:
        vpc: a
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-80990614
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-fx6nhb52
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:48Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:48Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:03:58Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:03:58Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:58Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:58Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: config-map
  observedGeneration: 2
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"deleting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"d3e33e4cf7c6"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"spare":{"manifest":"prod-spare","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: deleting
  uid: 2eace7b9-4a45-4416-a545-3376689f4a23
spec:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
    - dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      machineConfigRef:
        kind: AcmeConfig
        name: prod-spare-da3c8c36
      name: spare
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-qwrrhbm8
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:53Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:13Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:13Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:13Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:13Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: deleting
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet-default","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"73110fc471f6"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"c6b4a7f10c03"},"/quantity":{"digest":"acc07b62f23f"}}},"differs":{"manifest":"prod-differs","adopting":true,"fields":{"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"same":{"manifest":"prod-same","fields":{"/machineConfig":{"digest":"44d442dcca7e"},"/machineConfig/undeclared":{"digest":"e302b4600cc0"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: fleet-default
  uid: 63d132fc-fca3-476b-9162-18260d2d66ba
spec:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-control-236484b9
      name: control
      quantity: 1
    - dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      machineConfigRef:
        kind: AcmeConfig
        name: theirs
      name: same
      quantity: 1
      workerRole: true
    - dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      machineConfigRef:
        kind: AcmeConfig
        name: theirs
      name: differs
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-f2wbx7jp
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:04:06Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:06Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:06Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:07Z"
    status: "True"
    type: RKECluster
  fleetWorkspaceName: fleet-default
  observedGeneration: 3
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"canary","owner":{"kind":"ClusterV2","namespace":"fleet-rolling","name":"canary"},"fields":{"/cloudCredentialSecretName":{"digest":"35c73691e4fa"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"template:nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"fc348b7c3429"},"/machineConfig/undeclared":{"digest":"d7ece2b06390"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d0a4e2de915b"},"step":{"startedAt":"2026-12-31T03:03:59Z","revision":"d0a4e2de915b","disruptive":true}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: canary
  name: canary
  namespace: fleet-rolling
  uid: 96625422-271b-4528-a4c7-f870e1bd38b9
spec:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: canary-nodes-b5238d3b
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: canary-kubeconfig
  clusterName: c-m-vjzpx9lp
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:08Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:08Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-6tkfv: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:08Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-6tkfv: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:08Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-6tkfv: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: fleet-rolling
  observedGeneration: 3
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet-rolling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"35c73691e4fa"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"template:nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"3a5c0c1e4194"},"/machineConfig/undeclared":{"digest":"d7ece2b06390"},"/machineConfig/values/size":{"digest":"894036d4c80b"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: fleet-rolling
  uid: 34e5c34c-81c4-4a9d-9fca-e8886fb5b934
spec:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-2fb86cdf
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-82grjntv
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: fleet-rolling
  observedGeneration: 2
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"canary","owner":{"kind":"ClusterV2","namespace":"fleet","name":"canary"},"fields":{"/cloudCredentialSecretName":{"digest":"6193bd613849"},"/kubernetesVersion":{"digest":"407deb9afbfa"},"/rkeConfig/chartValues":{"digest":"d93dcb3dc11b"}},"pools":{"nodes":{"manifest":"template:nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"3a5c0c1e4194"},"/machineConfig/undeclared":{"digest":"d7ece2b06390"},"/machineConfig/values/size":{"digest":"894036d4c80b"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d4c20749c615","doneAt":"2026-12-31T03:04:23Z"},"version":{"target":"v1.34.3+rke2r1","doneAt":"2026-12-31T03:04:28Z"}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: canary
  name: canary
  namespace: fleet
  uid: 0593f971-c454-4d27-bf02-53d5b4b2505f
spec:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  kubernetesVersion: v1.34.3+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues:
      acme:
        level: debug
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: canary-nodes-161e5f23
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: canary-kubeconfig
  clusterName: c-m-v4f75mnb
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: fleet
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"6193bd613849"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/chartValues":{"digest":"d93dcb3dc11b"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"894036d4c80b"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d4c20749c615","doneAt":"2026-12-31T03:04:25Z"}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: fleet
  uid: 17add3d3-b245-4f62-b661-f59666f32bbf
spec:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues:
      acme:
        level: debug
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-bhklnffj
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:19Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:19Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:19Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:19Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: fleet
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:03:57Z","completedAt":"2026-12-31T03:04:05Z","files":["on-demand-prod-nodes-9fvzd-b9cjj-1798686241"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:15Z","completedAt":"2026-12-31T03:04:22Z","spec":"508512053349","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa","notAfter":"2026-12-31T04:04:14Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"fd7e5c7d71fc"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"formerSecrets":["/rkeConfig/chartValues/acme/dsn"],"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"487bc2828bf6","held":["/rkeConfig/chartValues"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: former-secret
  uid: 1723121d-670f-47b6-ab00-f34e64a50a55
spec:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues:
      acme:
        dsn: example-password
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
      restoreRKEConfig: all
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-pcrzx64p
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:22Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:22Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:22Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:22Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: former-secret
  observedGeneration: 7
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-0f256","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-2kwl5z"},"fields":{"/clusterName":{"digest":"8cc9e7c22e42"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-2kwl5z-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-0f256
    provisioning.cattle.io/management-cluster-display-name: analytics-2kwl5z
  name: c-0f256
  namespace: gke-replacing
  uid: 534f1628-b05d-4f5a-81e4-62100dc81921
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-0f256
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:09Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: gke-replacing
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-7b288","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-4dg8dw"},"fields":{"/clusterName":{"digest":"3d1d498ba2a6"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-7b288
    provisioning.cattle.io/management-cluster-display-name: imported-4dg8dw
  name: c-7b288
  namespace: gke
  uid: 862f5e23-b07c-431e-92dc-252944e04687
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-7b288
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: gke
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-daf76","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-mgdj2q"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"c824de2c31c7"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-mgdj2q-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-mgdj2q-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-daf76
    provisioning.cattle.io/management-cluster-display-name: analytics-mgdj2q
  labels:
    tier: gold
  name: c-daf76
  namespace: gke
  uid: ab2a56f4-9b09-47f6-8886-6cf85051d09a
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-daf76
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:45Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T03:04:24Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: gke
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"deleted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:03:58Z","completedAt":"2026-12-31T03:04:07Z","files":["on-demand-custom-lm8jwf9jgjlh-1798686243"],"fromMetadata":true,"discardAt":"2026-12-31T03:14:31Z"},{"name":"legacy-before-v1-34-0","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:12Z","completedAt":"2026-12-31T03:04:17Z","files":["on-demand-custom-lm8jwf9jgjlh-1798686255"],"fromMetadata":true,"upgrade":"upgrade-0","discarded":true},{"name":"legacy-before-v1-34-1","generation":3,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:20Z","completedAt":"2026-12-31T03:04:23Z","files":["on-demand-custom-lm8jwf9jgjlh-1798686262"],"fromMetadata":true,"upgrade":"upgrade-1"},{"name":"legacy-before-v1-34-2","generation":4,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:25Z","completedAt":"2026-12-31T03:04:26Z","files":["on-demand-custom-lm8jwf9jgjlh-1798686266"],"fromMetadata":true,"upgrade":"upgrade-2"},{"name":"legacy-before-v1-34-3","generation":5,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:28Z","completedAt":"2026-12-31T03:04:28Z","files":["on-demand-custom-lm8jwf9jgjlh-1798686268"],"fromMetadata":true,"upgrade":"upgrade-3"}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: pruned
  uid: f245ed54-f850-4c02-be1e-cd65ab7316f0
spec:
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 5
    machineGlobalConfig: null
    machinePoolDefaults: {}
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
  agentDeployed: true
  clientSecretName: legacy-kubeconfig
  clusterName: c-m-47k9x5qt
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:45Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:45Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    message: 'configuring etcd node(s) custom-lm8jwf9jgjlh: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    message: 'configuring etcd node(s) custom-lm8jwf9jgjlh: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    message: 'configuring etcd node(s) custom-lm8jwf9jgjlh: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: pruned
  observedGeneration: 6
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"relabelling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"6d802a798048"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"844e4038ed59"},"/taints":{"digest":"392839dcac61"},"/workerRole":{"digest":"3f0d1cd20974"}},"nodes":{"labels":["tier"],"taints":["web:NoSchedule"],"generation":3}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: relabelling
  uid: f55c6a7b-579a-4f35-a99b-93e6fa71c5dc
spec:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      labels:
        tier: web
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 2
      taints:
      - effect: NoSchedule
        key: web
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-lj4n579z
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:48Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:48Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: relabelling
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-wl8jl
  name: c-wl8jl
  namespace: rke1
  uid: 60d34fe0-91b7-4b4f-9b6f-13c33baa1e04
spec:
  localClusterAuthEndpoint: {}
status:
  agentDeployed: true
  clientSecretName: c-wl8jl-kubeconfig
  clusterName: c-wl8jl
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:07Z"
    status: "True"
    type: Updated
  fleetWorkspaceName: rke1
  observedGeneration: 1
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:17Z","completedAt":"2026-12-31T03:04:21Z","files":["on-demand-prod-control-b4789-q7zt8-1798686259"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:24Z","completedAt":"2026-12-31T03:04:28Z","spec":"b2331260209b","snapshot":"prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a","notAfter":"2026-12-31T04:04:23Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"28ce0a8ff081","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"a6417034cf2f"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"071754207c49"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 25647975-c173-4d39-8040-370ea6e11a46
spec:
  agentEnvVars:
  - name: HTTP_PROXY
    value: http://proxy.example.com
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  clusterAgentDeploymentCustomization:
    overrideResourceRequirements:
      limits:
        cpu: 500m
        memory: 1Gi
  enableNetworkPolicy: false
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    additionalManifest: '# extra'
    chartValues:
      acme:
        password: example-password
      rke2-cilium:
        weight: 0.5
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
      restoreRKEConfig: none
    machineGlobalConfig:
      cni: cilium
      kube-apiserver-arg:
      - v=2
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-control-39666ff0
      name: control
      quantity: 1
    - dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      machineConfigRef:
        kind: AcmeConfig
        name: prod-orphan-989a6f57
      name: orphan
      quantity: 1
      workerRole: true
    - drainBeforeDelete: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      labels:
        tier: web
      machineConfigRef:
        kind: AcmeConfig
        name: prod-workers-a-3d8002dc
      name: workers.a
      quantity: 1
      rollingUpdate:
        maxSurge: 2
        maxUnavailable: 0
      taints:
      - effect: NoSchedule
        key: web
      unhealthyNodeTimeout: 5m0s
      workerRole: true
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
status:
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-prod0001
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: rke2
  observedGeneration: 5
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:03:57Z","completedAt":"2026-12-31T03:04:07Z","files":["on-demand-prod-nodes-9fvzd-v98r8-1798686242"],"fromMetadata":true},{"name":"prod-before-v1-34-3-56eb5e","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:12Z","completedAt":"2026-12-31T03:04:16Z","files":["on-demand-prod-nodes-9fvzd-v98r8-1798686255"],"fromMetadata":true,"upgrade":"a7566ee9217f"}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:22Z","completedAt":"2026-12-31T03:04:26Z","spec":"41622353b425","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520","notAfter":"2026-12-31T04:04:21Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"002f604c0c73","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: 329fc592-6dce-4fd4-b45d-1854c119c9c8
spec:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 2
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
      restoreRKEConfig: kubernetesVersion
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-g7cxlplj
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: rolled-back
  observedGeneration: 7
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3c56d525bd94"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"control":{"manifest":"prod-control","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"}}},"workers":{"manifest":"prod-workers","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"46e1dd8b412c","steps":["b6bdf3660979"],"machines":{"b6bdf3660979":1},"declared":"c9c4daf424cf","expedited":true}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolling
  uid: ba98740c-b009-4ab4-a74e-b078b7b99ba3
spec:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-control-9b144165
      name: control
      quantity: 1
    - dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      machineConfigRef:
        kind: AcmeConfig
        name: prod-workers-809eef04
      name: workers
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-wch9bljz
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:14Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:14Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:14Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:14Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: rolling
  observedGeneration: 3
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"s3-rotating","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3c33f6051408"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"0b5426d10360"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: s3-rotating
  uid: c9a4ebd1-15e6-431a-83cb-7dbcbd1fdd40
spec:
  cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        cloudCredentialName: cattle-global-data:cc-f275c7319c59
        endpoint: s3.example.com
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-tnv69ssg
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:53Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: s3-rotating
  observedGeneration: 2
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:00Z","completedAt":"2026-12-31T03:04:09Z","files":["on-demand-prod-nodes-9fvzd-zv6h8-1798686247"],"fromMetadata":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshot-owed","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"b025dc598fbd"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"b975971c3591"},"snapshotOwed":4}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshot-owed
  uid: eb6fb075-0bff-46a5-be05-e9803e1f641e
spec:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-80990614
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-4xt7hwln
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-df5w4: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-df5w4: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-df5w4: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: snapshot-owed
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-6eddf1","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:00Z","completedAt":"2026-12-31T03:04:09Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27 failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-nrzq4-1798686245"],"fromMetadata":true,"upgrade":"e3938affe78a"},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:13Z","awaited":{"until":"2141-01-28T19:04:12Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-nrzq4-1798686245"],"byOrder":true}}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: 47cd1b72-f6b0-4eb0-a821-a4c9c89648d1
spec:
  cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    etcdSnapshotCreate:
      generation: 2
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-rrjzv2kh
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:49Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: snapshotting
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"shared","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:00Z","completedAt":"2026-12-31T03:04:13Z","files":["on-demand-prod-nodes-9fvzd-sh7vg-1798686245"],"fromMetadata":true,"doubtful":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"superseded","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"4da8854d96a5"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: superseded
  uid: 92b22c67-b7a4-4e96-92d3-e8d2c672ae78
spec:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 2
    machineGlobalConfig: null
    machinePoolDefaults: {}
    machinePools:
    - controlPlaneRole: true
      dynamicSchemaSpec: '{"resourceFields":{"disk":{"type":"string","default":{"stringValue":"20","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        disk option of node driver acme"},"monitoring":{"type":"boolean","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        monitoring option of node driver acme"},"networks":{"type":"array[string]","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":["default"]},"nullable":true,"create":true,"update":true,"description":"The
        networks option of node driver acme"},"password":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        password option of node driver acme"},"size":{"type":"string","default":{"stringValue":"small","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        size option of node driver acme"},"token":{"type":"password","default":{"stringValue":"","intValue":0,"boolValue":false,"stringSliceValue":null},"create":true,"update":true,"description":"The
        token option of node driver acme"}}}'
      etcdRole: true
      machineConfigRef:
        kind: AcmeConfig
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 1
      workerRole: true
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
  agentDeployed: true
  clientSecretName: prod-kubeconfig
  clusterName: c-m-qpqkxb4m
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:46Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:49Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:04:12Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:12Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:12Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:12Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: superseded
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:03:50Z","completedAt":"2026-12-31T03:04:00Z","files":["on-demand-custom-qpbdjzf928k5-1798686237"],"fromMetadata":true,"unlisted":{"nodes":["custom-qpbdjzf928k5"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T03:04:07Z","awaited":{"until":"2026-12-31T03:34:03Z","nodes":1,"s3":true,"byOrder":true,"blockedSince":"2026-12-31T03:04:11Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: 3e942b2b-b35a-45ff-aa2f-33e7b78c472e
spec:
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  rkeConfig:
    chartValues: null
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
    etcdSnapshotCreate:
      generation: 2
    machineGlobalConfig: null
    machinePoolDefaults: {}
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
  agentDeployed: true
  clientSecretName: legacy-kubeconfig
  clusterName: c-m-bhhzl8kt
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:43Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:43Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T03:03:44Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T03:03:56Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    message: 'configuring worker node(s) custom-dvdrlmvdw6dc: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    message: 'configuring worker node(s) custom-dvdrlmvdw6dc: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    message: 'configuring worker node(s) custom-dvdrlmvdw6dc: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: unlisted
  observedGeneration: 3
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: config-map
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVT0/jOhD/KtVcX4pa4D2V3BCFd3sPUcQeCIepPWmtOHZ2PCnqVvnuKzuEUg5bCWkFe4t/M5n8/kzkHSjrW33FpMmJQbsgxST/YU2Qg0IRS+OV9Uu0Y42CuVLj2WyGfy8nqMqzEjKo2iWxI6HwQByMd5DDZnpydnZy/hdXdMpTyIAruvKuNCvId9A2K0ZNC2EUWm0jpLwT9vbWoqM5o3H/N2K8C7FGDpeWNOQl2kAZlJ4VvZ40WRK6rhvZzg3PUXBfMiG+eb0xShKvF3zFqOiW2HgN+SQDMTX5VtJzqEzzDY3ceJ6nyfd9cUHKOx0gn3QZPHuuiL86zy4DtUaWB7QtJYaoYqw72DQKckCILTWqtXH0b8p4yMi11mYQA58bJiWeTZqw77/13gbIH3dAovSdtwS5cEvZQZRv8d60t8jLqP6jd1RGapVxGnK4VPWwMBm4fhsb9nrsvKYwnk0uLib/TM+he62mAmTwvUUnRraQTzPQW4e1UQu1phoXDUXZuwKYgm9Z0Y0hq0MB+a6IIVT9k2wbKiAvIAgbtyogK0BTia2VvqHHk62p73SSeoyTAZtkBSy9t8O5D3R4c2GNoqEUre6yAhQTSgSSNwW0jT44awqKTdq29NH7NY0i55FP2MiXo2jBSLPZEI9i1AXEwbV3JgYYlRzIiwQJ3XF9n6RuT/yoRkcS1yu8U4jMuH3saT39Vp2Pb0Y/JUattfGn3kv8iAWDrqMGNBjCs2f9zoA9/EUzHggeFRjMD/rg7xlqtPaT9EXaR7WJr8j9ackl0r+W1nXQPR3cGPNeSLpKugysV2ivbBuE+LKV9bXTjTdOUvknAAAA//8BAAD//67x7R+bCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: config-map
  uid: 8da31367-ba7d-4585-b5e4-17b45c51aee4
spec:
  chartValues:
    acme:
      vpc: a
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-fx6nhb52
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
  agentConnected: true
  appliedSpec:
    chartValues:
      acme:
        global:
          cattle:
            clusterId: c-m-fx6nhb52
        vpc: a
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-fx6nhb52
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xXwW7jNhD9FWOupRf2etukui3ibG9tsF5sD1EOY3JsE6JIdThK4Br694JUFNs51EDQIsnCN/E9knrvzWgA7UC70JorJkNeLLoFaSb5HWuCAjSKOBqvXViiGxsULLQeX9LFbPrz8tfLT8sVKKjaJbEnofidONrgoYD76YfZ7MOnn7iijzwFBVzRVfAru4ZiB22zZjS0EEah9TZBOnjh4G4cepozWv9HIzb4mDjyuHRkoFihi6RgFVjT08qQI6HrupHt3PIcBfeUjenk9b3VknU94mtGTTfENhgoJgrE1hRayc+xss2faOVL4Hm++VtPLkgHbyIUk07BQ+CK+K3r7BToDbJ8R9dShMK3zimoUW+sp99yTYea9FQq8NwyaQls04ld97T/JgQXobjdAYk2X4MjKIRbUkelO8T7kA6Rx6v6l36lVQqtst5AAZ91PTSIAt93X8PBjH0wFMfGmKW+uDDQPbGZAAV/tejFyhaKqQKz9VhbvdAbqnHRkIYCdiUwxdCypi+WnIklFLsyhV71T7JtqISihChs/boEVYKhFbZO+g09nmPM+z5O8h7rZcAmqoRlCG5Y9wUcTi6c1TRQKepOlaCZUBKQsymhbczR2lDUbHN35Zd+29AoaR6FjI3CapQiGBm298Qj1DWVkC6ug7epgMnJkb0kkNCf9vdK7vbCT3r0JKm94jOHyIzb217W3f/q8/bg6rusqHUufcR7iy+JYPB1MoAGY3wIbJ4FsIffaI0HgScNRvs3vfDzjDU690r+kuyT3iRU5N9b5bLof7fWddCp3X80+GODTGODM32pZ78cDP5MnAf/efCfB/87Gh/nwf+DD/67o1+FeW8k/0N0ClzQ6K5cG4X4cyuba2+aYL1k+h8AAAD//wEAAP//+AfXBIQOAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: deleting
  uid: 988638ad-0a8d-44bc-91e3-12576af0dd2d
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-qwrrhbm8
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-qwrrhbm8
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYT0/DNhT/KtW7zkXlj6YtN0Rhtw1RxA6Ew6v90lpx7Oz5BdRV+e6Tk4ZSDqvGNAFTTo3fs53fH/tXKVvQLjTmismQF4tuQZpJfsWKIAONIo6mKxeW6KYGBTOtp7jUhkBB2SyJPQnFB+Jog4cMnk9Pzs9PLn7gks74FBRwSVfBF3YF2RaaesVoaCGMQqtNKunghYO7dehpzmj9b7XY4GPqkcelIwNZgS6SgiKwpteRIUdC11Utm7nlOQruWzamldfPVkuHa1dfMWq6JbbBQDZTILai0Ej3HEtb/45WbgLPu53v++aCdPAmQjZrFbwELom/Os5WgV4jywO6hiJkvnFOQYV6bT390pk5eNK3krNzy6QlsE0rtu3r/NsQXITscQsk2twFR5AJN6QOrHtb3y3sX3FHRZKotN5ABpe6Go6DAt8fspqDme72mp6d/3jx08XyZ2hf+7sWKPijQS9WNpCdKjAbj5XVC72mChc1achgmwNTDA1rurHkTMwh2+ZJ5rJ/kk1NOWQ5RGHrVzmoHAwV2DjpJ/T1Trhu3tmsm2O9DLWZymEZghvGvWXDyoWzmoZWErdVOWgmlFTo9Mmhqc3B2FDUbLvz1L30fk2ThHkSutokFBMfDE0M22fiCeqKckgbV8HbZFlickAvAST0x/l9Ers98KMcPUm6dfEdQ2TGzWMP6+k/5fn4ZuunDlHjXLq2e4ofkWDgdVSAGmN8CWzeCbAvf1GPB4BHCUb7J33wesYKnfskfgn2UW4SSvLfzbkO9N9Ta1to1Xb3f/gvwl/WZDm+SfuYfsaoH6N+jPrvExhj1I9R/8+j3tiiII5j2o9pP6b9N8qMMe3/52n/dPDxZ94T6b4KtQpc0OiuXBOF+LKR9bU3dbBeuvZfAAAA//8BAAD//5U5gNlPFAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-default
  uid: 489f4685-e9a0-411c-bb7e-4af6520c0c35
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-f2wbx7jp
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-f2wbx7jp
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVTU/rOBT9K9XdTor6AdLIO0RhdjOIImZBWNzat60Vx85c34A6Vf77kx1CKYtXCekJ3i4+x3bOx42yB+1Ca66YDHmx6JakmeRvrAkUaBRxNN64sEI3NiiotB5PcT3FmUZzcT6DAqp2RexJKD4QRxs8KHiens3nZ+d/cEUznkIBXNFV8Gu7AbWHttkwGloKo9BmlyAdvHBwtw49LRit/6cRG3xMHHlcOTKg1ugiFbAOrOltZciR0HXdyG5heYGCB8rGdPL62WrJul7xDaOmW2IbDKhJAWJrCq3k51jZ5l+0chN4kW++78kl6eBNBDXpCngJXBF/d51dAXqLLA/oWoqgfOtcATXqrfX0V+506KSnUsELy6QlsE0n9t3b/tsQXAT1uAcSbe6CI1DCLRVH1b3H+5DeI69X9S+9o3UKrbLegIJLXQ8DUoAfps8j78Y+GIrj1cVs/qeZr6B74zMBBfzXohcrO1DTAszOY231Um+pxmVDGhTsS2CKoWVNN5aciSWofZlir/on2TVUgiohClu/KaEowdAaWyf9hh7PQeZ9s0neY70M2KQoYRWCG9Z9hcPJpbOaBiqF3RUlaCaUBOR0Smgbc7Q2FDXbPF/5pfdbGiXNo5CxUViPUgQjw/aZeIS6phLSxXXwNlWYnBzZSwIJ/Wl/X+TuIPykR0+SBix+cIjMuHvsZT39Up+P765+yopa59JnfLD4mQgGXycDaDDGl8DmQwAH+Jt2PAg8aTDa/+mTn2es0bkv8pdkn/QmoSL/uzWXRf/cWtdB93T0z1j0RvLPpCvABY3uyrVRiC9b2V570wTrJdM/AAAA//8BAAD///h8K8CNCAAA
  labels:
    cluster.x-k8s.io/cluster-name: canary
  name: canary
  namespace: fleet-rolling
  uid: 35a0654a-63dd-4135-881f-4d8377f7eadc
spec:
  chartValues: null
  clusterName: canary
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-vjzpx9lp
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: canary
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-vjzpx9lp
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:04Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-6tkfv: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:04Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:04Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVT0/7OBD9KtVcN0VtYVcr3xCFve0iitgD4TC1J60Vx86OJ6Bule++skMo5bCVkH6C3y1+z3ben4myB+1CZ66YDHmx6FakmeRPbAgUaBRxNN24sEY3NSiotJ7OsZrjQqP59WIBBdTdmtiTUHwgjjZ4UPA8Pzs/P7v4hWta8BwK4Jqugq/sBtQeunbDaGgljEKbXYJ08MLB3Tr0tGS0/q9WbPAxceRx7ciAqtBFKqAKrOltZciR0HXTym5peYmCB8rGdPL62WrJul7xDaOmW2IbDKhZAWIbCp3k51jb9m+0chN4mW++H8gV6eBNBDXrC3gJXBN/d519AXqLLA/oOoqgfOdcAQ3qrfX0R+507GSgUsFLy6QlsE0n9v3b/tsQXAT1uAcSbe6CI1DCHRVH1b3Hh5DeI69XDS+9oyqFVltvQMGlbsYBKcAP09dyMFMfDMXpolr//ps2FfRvbCaggH869GJlB2pegNl5bKxe6S01uGpJg4J9CUwxdKzpxpIzsQS1L1Po9fAku5ZKUCVEYes3JRQlGKqwczJsGPAcY963mOU91suIzYoS1iG4cT0UOJ5cOatppFLUfVGCZkJJQM6mhK41R2tDUbPN05Vfer+lSdI8CRmbhGqSIpgYts/EE9QNlZAuboK3qcDk5MheEkjoT/v7IncH4Sc9epI0XvGDQ2TG3eMg6+mH+nx8d/VTVtQ5lz7ig8XPRDD6OhlAizG+BDYfAjjA37TjUeBJg9H+S5/8PGODzn2RvyT7pDcJNfmfrbks+v+t9T30T0d/jOVgJP9K+gJc0OiuXBeF+LKT7bU3bbBeMv0fAAAA//8BAAD///Xx2a6LCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-rolling
  uid: d9705d52-3a70-4de5-aae2-af815f38e4e9
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-82grjntv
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-82grjntv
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:52Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVzU7bQBB+lWiudVACbUG+IQK9tYggesAcJrvjZOX1rjs7Dkojv3u1a0wIh0ZCqqA37zfj8fcz1m5BWd/qCyZNTgzaOSkm+Y41QQ4KRSyNl9Yv0I41CuZKjad0ttBYnpandAYZVO2C2JFQuCMOxjvIYT09Ovl8dPKJKzrmKWTAFV14V5ol5FtomyWjprkwCi03EVLeCXt7bdHRjNG4H40Y70KskcOFJQ15iTZQBqVnRc8nTZaELutGNjPDMxTclUyIb16ujZLE6wlfMiq6JjZeQz7JQExNvpX0HCrT/EQjV55nafJtX5yT8k4HyCddBo+eK+KPzrPLQK2Q5Q5tS4khqhjrFiytyUIOmhbtEmJjjWplHH1LSQ9JudbaDGLsM8OkxLNJc3b9197bAPn9FkiUvvGWIBduKdsL9CXeW/cSeRrVf/SGykiwMk5DDueqHtYmAzfspEPejJ3XFMbTr1P6Uh6fQPdcTwXI4FeLToxsIJ9moDcOa6PmakU1zhtSkMO2AKbgW1Z0ZcjqUEC+LWIYVf8km4YKyAsIwsYtC8gK0FRia6Vv6PFkb+o7nqQe42TAJlkBC+/tcO6DHd6cW6NoKEWzu6wAxYQSgeROAW2j986agmKTti599HZFo8h55BM28uUoWjDSbNbEoxh5AXFw7Z2JEUYle/IiQUJ3WN87qdsRP6jRkcQFC68UIjNu7ntaD/9U5/2L0Q+JUWtt/Ll3Et9iwaDroAENhvDoWb8yYAd/0IwHggcFBvOb3vh7hhqtfSd9kfZBbeIrcv9bcon036V1HXQPe3fGrBeSLpMuA+sV2gvbBiE+b2V16XTjjZNU/gMAAP//AQAA//8E3ZtTowgAAA==
  labels:
    cluster.x-k8s.io/cluster-name: canary
  name: canary
  namespace: fleet
  uid: ce61015b-d854-4a73-a53c-215d792b05ff
spec:
  chartValues:
    acme:
      level: debug
  clusterName: canary
  dataDirectories: {}
  kubernetesVersion: v1.34.3+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-v4f75mnb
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
  agentConnected: true
  appliedSpec:
    chartValues:
      acme:
        global:
          cattle:
            clusterId: c-m-v4f75mnb
        level: debug
    clusterName: canary
    dataDirectories: {}
    kubernetesVersion: v1.34.3+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-v4f75mnb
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:27Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:27Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:27Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 3
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVzU7bQBB+lWiudVAClYJ8QwR6axFB9IA5THbHycrrXXd2HJRGfvdq15gQDo2EVEFv3m/G4+9nrN2Bsr7Vl0yanBi0C1JM8h1rghwUilgar6xfoh1rFMyVGk/pfKmxnJUzOocMqnZJ7Ego3BMH4x3ksJmenJ2dfP3CFZ3yFDLgii69K80K8h20zYpR00IYhVbbCCnvhL29sehozmjcj0aMdyHWyOHSkoa8RBsog9KzopeTJktCV3Uj27nhOQruSybEN682Rkni9YyvGBXdEBuvIZ9kIKYm30p6DpVpfqKRa8/zNPmuLy5IeacD5JMugyfPFfFn59lloNbIco+2pcQQVYx1B5Y2ZCEHTct2BbGxRrU2jr6lpIekXGttBjH2uWFS4tmkOfv+G+9tgPxhByRK33pLkAu3lB0E+hrvrXuNPI/qP3pLZSRYGachhwtVD2uTget3smGvx85rCmOt9VLNZhq6l2oqQAa/WnRiZAv5NAO9dVgbtVBrqnHRkIIcdgUwBd+yomtDVocC8l0Ro6j6J9k2VEBeQBA2blVAVoCmElsrfUOPJ3NT3+kk9RgnAzbJClh6b4dzH+vw5sIaRUMpWt1lBSgmlAgkbwpoG31w1hQUm7Rz6aN3axpFziOfsJEvR9GCkWazIR7FwAuIg2vvTAwwKjmQFwkSuuP6PkjdnvhRjY4krld4oxCZcfvQ03r8pzofXo1+TIxaa+OvvZf4HgsGXUcNaDCEJ8/6jQF7+JNmPBA8KjCY3/TO3zPUaO0H6Yu0j2oTX5H735JLpP8ureugezy4Mea9kHSVdBlYr9Be2jYI8UUr6yunG2+cpPIfAAAA//8BAAD//wrC/AChCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet
  uid: 5ca07b07-86c1-4e38-afae-926a12a3f79e
spec:
  chartValues:
    acme:
      level: debug
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-bhklnffj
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
  agentConnected: true
  appliedSpec:
    chartValues:
      acme:
        global:
          cattle:
            clusterId: c-m-bhklnffj
        level: debug
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-bhklnffj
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:18Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 2
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: former-secret
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVzU4bMRB+lWiudVD4kWj3hgj01iKC6IHlMLEnibVeezuehabRvntlL0sIh0ZCqqC39Tf27PczljegXWjNOZMhLxbdjDSTfMOaoACNIo7GSxfm6MYGBQutxzT/gkfm84mZTBAUVO2c2JNQvCWONngo4OHw4Pj44OQTV3TEh6CAKzoPfmGXUGygbZaMhmbCKLRcJ0gHLxzclUNPU0brvzdig4+pRh7njgwUC3SRFCwCa3peGXIkdFE3sp5anqLgtmRjOnnxYLVkXk/4klHTFbENBoqJArE1hVbyd6xs8wOtXAae5s43fXFGOngToZh0Ch4DV8QfnWenQK+Q5RZdS5kh6hTrBkxMIdEvrBtH4wZjfAxsIJ2oUa+sp6858iEy3zqnIOU/tUxaAtvccLv/KgQXobjbAIk218ERFMItqZ1kX+K9hy+Rp1b9T69pkZhW1hso4EzXw/wo8P1wNhzM2AdDcWyMmevTUwPdczUXQMHPFr1YWUNxqMCsPdZWz/SKapw1pKGATQlMMbSs6dKSM7GEYlOmTKr+S9YNlVCUEIWtX5agSjC0wNZJv6HHs8t539Ek77FeBmyiSpiH4IZ1n+9wcuaspqGUrO5UCZoJJQHZmxLaxuysDUXNNg9f/unNikaJ8yhkbBQWo2TByLB9IB6l5EtIjevgbQowKdmRlwgS+v363kndlvhejZ4kjVd8pRCZcX3X07r/pzrvXrS+z4xa59Id30p8iwWDrr0GDFf6lQFb+INmPBDcKzDa3/TG6xlrdO6d9CXae7VJqMj/b8ll0n+X1nXQ3e+8GNNeSH5KOgUuaHTnro1CfNbK6sKbJlgvufwHAAD//wEAAP//urimJKoIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: former-secret
  uid: 56ca0a90-2fcc-4157-8bfd-cdab62d069e5
spec:
  chartValues:
    acme:
      dsn: example-password
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    restoreRKEConfig: all
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-pcrzx64p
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
  agentConnected: true
  appliedSpec:
    chartValues:
      acme:
        dsn: example-password
        global:
          cattle:
            clusterId: c-m-pcrzx64p
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
      restoreRKEConfig: all
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-pcrzx64p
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:21Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:21Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:21Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    restoreRKEConfig: all
  etcdSnapshotRestorePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 4
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: pruned
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/8yRwW7yQAyE38XXP0Lw01NuFaE9FomKns2uE6yYdeT1UiGUd68SWvoKvdnzeayR5gZ9OZIlcsoHssyaoIbLarFeL57+WU//bQUVWE8bTS13UN+gDJ1hpL0bOnXXSQqa3FR2gokaQ05vg7OmPDFKeBSKULcomSpo1QI9tkhCTtvz4NeGrUHHX8R5cm4vHHzO9a13hoF2ZKwR6mUFzmfS4vOcex4+kP1FrZk/v9/hnoKmmKFejhV8qvVkfz3nWEE4ofkBpVCGOhWRCs4YTpzoVfSI8tPJHUV0bNgouBpPjtv4uN+pSkMtFvEZjBWIBpSNlOxkz8VP2xQH5eQz/gIAAP//AQAA///1CGkSGAIAAA==
  labels:
    cluster.x-k8s.io/cluster-name: legacy
  name: legacy
  namespace: pruned
  uid: 8726ab95-e9be-446d-8f56-47f5ddddf867
spec:
  chartValues: null
  clusterName: legacy
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 5
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-47k9x5qt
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
  appliedSpec:
    chartValues: null
    clusterName: legacy
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 5
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-47k9x5qt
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    message: 'configuring etcd node(s) custom-lm8jwf9jgjlh: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:29Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  etcdSnapshotCreate:
    generation: 5
  etcdSnapshotCreatePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 6
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: relabelling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQJFLqCCt8ByekuNKEgPXh9G5KxELJfcDmdtqML+e0GuNpJzqAADhd0b+d6Qem/eaHkE42Nvb5ksBXHoN2SY5Au2BBoMinia73zcop9bFNTGzMkYs1qsfrtZrmpQ0PRb4kBC6TtxcjGAhqePH25uPvz6Cze05I+ggBu6jaF2O9BH6Lsdo6WNMArtDhkyMQhHf+8x0JrRhT86cTGkzFHArScLukafSEEd2dCPnSVPQndtJ4e14zUKnimX8sm7J2ek6DrhO0ZD98QuWtALBeJair2UdWpc9yc6+Rx5XW7+NpIbMjHYBHoxKHiO3BC/d52DArNHlu/oe0qgQ++9ghbN3gX6vWQ6ZTJSOeC1YzIS2eUTx+FH/X2MPoF+OILHLfliWBwxaHimLQwKBF2QsaShwwlXQHVNRkDDl7gxe7K9JxgeFZAY+zV6Ai3ck3oxAZf42OtL5KRo1P6V6iylccGChk+mneZMQRiHuONo5yFaSnNr7dasVjbLPbGFAAV/9RjEyQH0UoE9BGydyXpb3HRkQMOxAqYUezb02ZG3qQJ9rHJ2zbiSQ0cV6AqSsAu7ClQFlmrsvYwFI17SKHXLRalxQSZsoSrYxuin/TgH08mNd4YmKic2qAoME0oGSm8q6Dv7Ym8pGXZlSMuPftvTLGuexYLNYj3LLZhZdk/EMzQtVZAvbmNweQ6ykxf2skDCcN3fG7k7C7/qMZDk8Uo/OURmPDyMsh7/U58PF1c/FkW99/lbcLb4mhZMvq42oMOUniPbnxpwht9pxpPAqwaT+5te+fdMLXr/Rv6y7KveJDYU/m/JFdH/bm0YygNx8fCsRyPlRRoU+GjQ3/o+CfGnXvZ3wXbRBSn0PwAAAP//AQAA//9Ig6fc0ggAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: relabelling
  uid: 03be89fc-caf2-4ec9-bfcc-7fe646705901
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-lj4n579z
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-lj4n579z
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-476ts: creating server [relabelling/prod-nodes-9fvzd-476ts]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:07Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:07Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYUW/bNhD+K8YNexqVOvGSNgL20MVp97LUiNNuQxwMZ/JkE6ZI9Ug5UQ3994GUXCfFsAAthqaF36Q78vh9x+N9IDcgjavVGZMiGzSaKUmmcIElQQ4SQzCULYybo8kUBsylzJQ6PXxOSh0/Px2BgFU9J7YUyL8j9tpZyGF9eDAaHfz8E6/oiA9BAK/ozNlCLyDfQF0tGBVNA2OgRRNN0tnAzkwMWhozavumCtpZH31kcW5IQV6g8SSgcCzp458iQ4HOyyo0Y81jDLhzaR9nnq+1DAlXb18wSpoQa6cgHwoIuiRXh/TtV7r6A3V45XicIl91zilJZ5WHfNgKuHW8Ij5zVtbMZGUDORwOf4St56kzaAXIJXJ4h6amhBBl3PANVOj9rWMFOdAdlpWh7KOpTdt4lEltdF3G0bekF8u46sFxjFmiXGpLr1O57LZbWh1rqZvV1UuGlfbEa+IMeQH5Nax/OYKbVgAqpSNVNL+j1QX5ADn8MKC7wAgCKEgVY/pRl1dVOW3jED866AEfSBeXmddyRcljsfJLFzxEjLGIx5pJBsc6cd8BnzhnPOTXm7TMpTMEeeCaxIPyvG/vJ3ZcL6mIoFbaxvS9lOW25AXY7jxV7FTWx8pGpycnJ0UxjHnt/b0LBLyv0QYdGsgPBajGYqnlVC6pxGlFEnLYzIDJu5olvdJklJ9BvpnFgll1X6GpaAb5DHxgbRczEDNQVGBtQjegs6cSSOOOhmmMtmFrG4oZzJ0z2/+u+LYzp0ZL2rpsbUwrZiCZMERDys8M6ko9+FfkJet0MtKiV0saRMwDl2wDVwysUzRQrNfEg1iWM4iBS2d13LLI5AG9CJDQPs7vK7HbAX+Uo6UQ+4f/hCEyY3Pdwbr5X3le3wt9kxDVxsQGtKP4OSnY8no0AdtW80kCduYnusdbgI8S9PoDfebx9CUa85X4RdiPcgtuRfZb27kE+r+ptS20YtMr+5c2f8fVEm12+uIUT4rj5/d6f+fZt/5969+3/m+ogexb//ff+g3OyaRrUtDEkMMtzWPnDqht6C4MK2p6uwAqCpLx5nHhYt9WtSFob8S/KIiK98RfqXBM3VXtS6SlC+8zzEbqxXB4pOQ9demdB/ipwLAzRtvF25SwuEyJd28trlGn059ulCXeTWteEORHrYDaLglNWDYXTm3vlpDDcTn0sBesvWDtBetJt729YH3ngnXz4D1r3BFJD12tAOMkmjNT+0D8sg7L848vaJtWAC7IhnO7fofcyVqvHr9dXU3+nly++fMvELCOVCCHZQhV/uxZxe6uefD2FhHIfokYcEyVcU1JNpzVPrhSf8DuMXMDbk3MWtFlLw+X9L7WTHFs0lujS919yaqOIjMcliCgpNJxenR9rSNp0b+wXnSHd+KMlk2/D+0/AAAA//8BAAD//xSUFWTjFgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rke2
  uid: 7ec17f40-336b-4d95-a766-96f83660a589
spec:
  additionalManifest: '# extra'
  agentEnvVars:
  - name: HTTP_PROXY
    value: http://proxy.example.com
  chartValues:
    acme:
      password: example-password
    rke2-cilium:
      weight: 0.5
  clusterName: prod
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
      endpoint: s3.example.com
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    restoreRKEConfig: none
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig:
    cni: cilium
    kube-apiserver-arg:
    - v=2
  managementClusterName: c-m-prod0001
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
status:
  agentConnected: true
  appliedSpec:
    additionalManifest: '# extra'
    agentEnvVars:
    - name: HTTP_PROXY
      value: http://proxy.example.com
    chartValues:
      acme:
        global:
          cattle:
            clusterId: c-m-prod0001
        password: example-password
      rke2-cilium:
        global:
          cattle:
            clusterId: c-m-prod0001
        weight: 0.5
    clusterName: prod
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
      restoreRKEConfig: none
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig:
      cni: cilium
      kube-apiserver-arg:
      - v=2
    managementClusterName: c-m-prod0001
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:04:00Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:28Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    restoreRKEConfig: none
  etcdSnapshotRestorePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 3
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVz0/jOhD+V6q5vhS15b2H5BuisLddRBF7IBym9rS14tjZ8QTUrfK/r+wQSjlsJaQV7C3+Ptv5fkyUHWgXWnPBZMiLRbcgzSRfsSZQoFHE0XjtwhLd2KCg0np8tlxNJ7Ppf3r2v4YCqnZJ7Eko3hFHGzwoeJyenJ6e/PsPVzTjKRTAFV0Ev7JrUDtomzWjoYUwCq23CdLBCwd37dDTnNH6b43Y4GPiyOPSkQG1QhepgFVgTS8rQ46ELutGtnPLcxTcUzamk5ePVkvW9YyvGTVdE9tgQE0KEFtTaCU/x8o239HKVeB5vvm2JxekgzcR1KQr4ClwRfzZdXYF6A2y3KFrKYLyrXMF1Kg31tOX3OnQSU+lgueWSUtgm07supf91yG4COp+ByTa3ARHoIRbKg6qe433Ib1Gnq/qX3pDqxRaZb0BBee6HgakAN9PX8PBjH0wFMfGmKU+OzPQvbCZgAJ+tOjFyhbUtACz9VhbvdAbqnHRkAYFuxKYYmhZ05UlZ2IJalem0Kv+SbYNlaBKiMLWr0soSjC0wtZJv6HHc4x532yS91gvAzYpSliG4IZ1X+BwcuGspoFKUXdFCZoJJQE5mxLaxhysDUXNNk9XfunthkZJ8yhkbBRWoxTByLB9JB6hrqmEdHEdvE0FJicH9pJAQn/c3we52ws/6tGTpPGKbxwiM27ve1kPf9Tn/aurH7Ki1rn0Ee8tvieCwdfRABqM8SmweRPAHv6kHQ8CjxqM9ie98/OMNTr3Qf6S7KPeJFTk/7bmsujfW+s66B4O/hjz3kj+lXQFuKDRXbg2CvF5K5tLb5pgvWT6FwAAAP//AQAA//9G71/miwgAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rolled-back
  uid: 66e7710d-9985-4699-a374-32304414d265
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-g7cxlplj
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 2
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-g7cxlplj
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:26Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
    restoreRKEConfig: kubernetesVersion
  etcdSnapshotRestorePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 5
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xXQU/jOhD+K9VcX4pa6OPR3BCFd9tFFLEHwmFqT1srjp0dT0DdKv995aShlMNWYrUCVr3F840n3zdjf1HWoKyv9AWTJicG7ZQUk3zBgiAFhSKW+gvrZ2j7GgVTpfqnAzo+HZ+Nh//NhpBAXs2IHQmFO+JgvIMUHodHJydHo384p2OOSZzThXdzs4B0DVW5YNQ0FUahxSqGlHfC3l5bdDRhNO5rKca7EDFyOLOkIZ2jDZTA3LOi55UmS0KXRSmrieEJCm4hE+LOy0ejpOG1iS8YFV0TG68hHSQgpiBfSfMcclN+QyNXnidN5dsWnJLyTgdIB3UCT55z4o/Os05ALZHlDm1FAVJXWZtAgWppHP3fzLSbSQvFAU8MkxLPJu5Y18/5197bAOn9GkiUvvGWIBWuKNkZ3cv4ZmP7ihuaxxblxmlI4VwV3XFIwLVnrWSv+5ta/fFsOBoNT/+F+hnfQJDA9wqdGFlBOkxArxwWRk3VkgqclqQghXUGTMFXrOjKkNUhg3SdxTbn7ZOsSsogzSAIG7fIIMlA0xwrK21CG28a1+QdD5oc46SLDZIMZt7bbt2OrNs5tUZRB8Xm1kkGigklBpr+ZFCVemetKSg2zXlqXnq7pF7k3PNNrOfnPec19TSbR+IeqoIyiIUL70wcWVSyIy8SJHT79b2Tui3xvRodSbx14ZVCZMbVfUvr4Y/qvH9R+qFhVFkbr+1W4lta0Ona24ASQ3jyrF81YBv+oDPuCO4VGMwPeuP1DAVa+076Iu292sTn5D7b5BrSv5ZW11An68338HfNv60S+meDMdF8MHph/hvoYP4H8z+Y/yeykIP5/+Xm/7DzgzBphTR/DnUC1iu0F7YKQnxeyfLS6dIbJw38EwAA//8BAAD//7YpK8J6DgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rolling
  uid: 621801ac-3128-439b-a625-2560807a063a
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-wch9bljz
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-wch9bljz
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-8225v: creating server [rolling/prod-control-zf7w2-8225v]
      of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:11Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: s3-rotating
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9SVT2/bOBDFv4ox16UDJ25jhLciTve2G9RF9xDlMCZHNiGK1A5H6XoNffcFqSr/DjVQYNH0Js6j6PebNxaPYHzs7TWTpSAO/YYMk/yBLYEGgyKe5jsft+jnFgW1MfPLy3r17mp1acguQEHTb4kDCaUvxMnFABoezs+Wy7N3v3FDF3wOCrih6xhqtwN9hL7bMVraCKPQ7pBLJgbh6G89BlozuvBnJy6GlDUKuPVkQdfoEymoIxt6XFnyJHTTdnJYO16j4JPkUn7z5sEZKb6+1XeMhm6JXbSgFwrEtRR7Kc+pcd1f6ORj5HU5+fMobsjEYBPoxaDga+SG+K37HBSYPbJ8Qd9TAh167xW0aPYu0O8l0ymTUSIxNoOk5Yhju+iCgIa0PKN/sO08nZnYgoJtbxoqSsAu7aMkUK8n6bszVF+s3pvV8vzKvL+C7DQLa8dkJLLLbo/Do9fbGH0CfXcsDj9FT6CFe1IvxuZ5fQzoeeXbUSPwJ6ozYeOCBQ0fTDsNp4Iwuu442nmIltLcWrs1q5WF4VEtAij4u8cgTg6gzxXYQ8DWmY3ZU4ubjgxoOFbAlGLPhj468jZVoI9VDrwZn+TQUQW6giTswq4CVYGlGnsv44axXiIs+y4WZY8LMtUWqoJtjH5aj8MzvbnxztAk5ZgHVYFhQsmF0psK+s6+WFtKhl2Z7PKjn/c0y55nsdRmsZ7lFswsuwfiGZqWKsgHtzG4HGAmeYGXDRKG03w/ie7J+EnGQJLHK70iRGY83I227v9XzrtnR98XR733+QPyhPgjLZi4Tjagw5S+RravGvBUfqMZTwZPAib3L/3g3zO16P1P4su2T7JJbCj8askV099HGwYY7l/cGOsRpFwlgwIfDfpr3ych/tDL/ubxejsOw38AAAD//wEAAP//dKyyKAcJAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: s3-rotating
  uid: c0d786a5-c6f8-4ecc-944c-c2a13143322f
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
      cloudCredentialName: cattle-global-data:cc-f275c7319c59
      endpoint: s3.example.com
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-tnv69ssg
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        cloudCredentialName: cattle-global-data:cc-f275c7319c59
        endpoint: s3.example.com
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-tnv69ssg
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:57Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:03:57Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:57Z"
    status: "True"
    type: Reconciled
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 1
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVTU/zOBD+K9VcN33VD1gtviEKe9tFFLEHwmFqT1srjp0dT0DdKv99ZYdQymErIa3gvcXPYzvPx0TZg3ahNVdMhrxYdEvSTPIH1gQKNIo4Gm9cWKEbGxRUWo/n63Oc0bmeX5gZFFC1K2JPQvGBONrgQcHz9Md8/uPsF65oxlMogCu6Cn5tN6D20DYbRkNLYRTa7BKkgxcO7tahpwWj9X82YoOPiSOPK0cG1BpdpALWgTW9rQw5ErquG9ktLC9Q8EDZmE5eP1stWdcrvmHUdEtsgwE1KUBsTaGV/Bwr2/yFVm4CL/LN9z25JB28iaAmXQEvgSvi766zK0BvkeUBXUsRlG+dK6BGvbWefs+dDp30VCp4YZm0BLbpxL57238bgougHvdAos1dcARKuKXiqLr3eB/Se+T1qv6ld7ROoVXWG1BwqethQArw/fQ1HMzYB0Nx/Nvk4mLy6/QMujc2E1DA3y16sbIDNS3A7DzWVi/1lmpcNqRBwb4Ephha1nRjyZlYgtqXKfSqf5JdQyWoEqKw9ZsSihIMrbF10m/o8Rxj3jeb5D3Wy4BNihJWIbhh3Rc4nFw6q2mgUtRdUYJmQklAzqaEtjFHa0NRs83TlV96v6VR0jwKGRuF9ShFMDJsn4lHqGsqIV1cB29TgcnJkb0kkNCf9vdF7g7CT3r0JGm84geHyIy7x17W0//q8/Hd1U9ZUetc+ogPFj8TweDrZAANxvgS2HwI4AB/044HgScNRvsPffLzjDU690X+kuyT3iRU5H+25rLo/7bWddA9Hf0xFr2R/CvpCnBBo7tybRTiy1a21940wXrJ9L8AAAD//wEAAP//c73rfYsIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: snapshot-owed
  uid: 7574d248-0707-4984-9afa-4acd0d7487ae
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-4xt7hwln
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-4xt7hwln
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-df5w4: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 2
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQTZauGUt8ByemuNKEgPXh9G5Egilktuh7NOVWH/vSA3K1k+VICBws5t+R7JeW/eSDyA8bGzt0yWgjj0KzJM8js2BBoMiniabn1co59aFNTGTK+RPixufll/+HUzBwV1tyYOJJS+EicXA2h4upotFrOff+KarvkKFHBNtzFs3Bb0Abp2y2hpJYxC232GTAzC0d97DLRkdOGPVlwMKXMUcO3Jgt6gT6RgE9nQcWXJk9Bd08p+6XiJgifKpXzy7skZKbq+41tGQ/fELlrQcwXiGoqdlO9Uu/ZPdPIp8rLc/GUgV2RisAn0vFfwLXJN/N519grMDlm+ou8ogQ6d9woaNDsX6LeS6ZjJQJEYm42kxWDHttEFAQ1pMaO/sWk9zUxsQMG6MzUVJmCbdlES5HJ5QpaOyUhkl0se+mPB+xh9Av1wKGU+R0+ghTtSZ9k/x4cuP0e+XzWo/kybLLN2wYKGj6YZJ0xBGMa35WinIVpKU2vt2tzcWOiPbCFAwV8dBnGyB32lwO4DNs6szI4aXLVkQMOhAqYUOzb0yZG3qQJ9qHJq9fAl+5Yq0BUkYRe2FagKLG2w8zJsGPCSQ9l3PS97XJARm6sK1jH6cT1MwHhy5Z2hkcpZ9aoCw4SSgdKbCrrWnq0tJcOujGcp+mVHk6x5Egs2iZtJbsHEsnsinqBpqIJ8cRODywFmJ2f2skDCcNnfG7k7Cb/oMZDk8UovHCIz7h8GWY//q8+HZ1c/FkWd9/lf4GTxNS0YfV1sQIspfYtsXzTgBL/TjEeBFw0m9w+98ueZGvT+jfxl2Re9Sawp/GjJFdH/ba3voX88ezGWg5HylPQKfDTob32XhPhjJ7u74xt16Pt/AQAA//8BAAD//9ABFZjMCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: snapshotting
  uid: eebc784b-f274-41e9-9712-fdd9840843b8
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
      endpoint: s3.example.com
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-rrjzv2kh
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
        endpoint: s3.example.com
    etcdSnapshotCreate:
      generation: 2
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-rrjzv2kh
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:49Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:17Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 3
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: superseded
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVT0/jPhD9KtVcfykq7W+F5BuisLddRBF7IBym9rS14tjZ8QTUrfLdV3YIpRy2EtIK9ha/N3beH0fZgXahNRdMhrxYdAvSTPINawIFGkUcjdcuLNGNDQoqrcdfjJ5NVmY6ncxOoYCqXRJ7Eop3xNEGDwoeT09ms5P//+OKppyGuKKL4Fd2DWoHbbNmNLQQRqH1NkE6eOHgrh16mjNa/70RG3xMHHlcOjKgVugiFbAKrOllZciR0GXdyHZueY6Ce8rGtPPy0WrJup7xNaOma2IbDKhJAWJrCq3k51jZ5gdauQo8zyff9uSCdPAmgpp0BTwFrog/u86uAL1Bljt0LUVQvnWugBr1xnr6mjsdOumpVPDcMmkJbNOOXfcyfx2Ci6Dud0CizU1wBEq4peKgutd4H9Jr5Pmo/qU3tEqhVdYbUHCu6+GCFOD729dwMGMfDMWxMWapz84MdC9sJqCAny16sbIFdVqA2XqsrV7oDdW4aEiDgl0JTDG0rOnKkjOxBLUrU+hV/yTbhkpQJURh69clFCUYWmHrpB/o8RxjnptO8oz1MmCTooRlCG5Y9wUOOxfOahqoFHVXlKCZUBKQsymhbczB2lDUbPPtyi+93dAoaR6FjI3CapQiGBm2j8Qj1DWVkA6ug7epwOTkwF4SSOiP+/sgd3vhRz16knS94huHyIzb+17Ww1/1ef/q6IesqHUufcR7i++JYPB1NIAGY3wKbN4EsIc/aceDwKMGo/1F7/w8Y43OfZC/JPuoNwkV+X+tuSz6z9a6DrqHgz/GvDeSfyVdAS5odBeujUJ83srm0psmWC+Z/g0AAP//AQAA//9qX6gOiwgAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: superseded
  uid: eec0bbb6-4d65-4fa7-923c-fa675cdf5b4d
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-qpqkxb4m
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
  agentConnected: true
  appliedSpec:
    chartValues: null
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 2
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-qpqkxb4m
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:49Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 3
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/8yRwYrbQAyG30XXmpA0PflW4rTHBlLSszwj28LKyGg0KSH43Rc7u9lX2Msw83/Mxy/0gLG0ZImc8oUssyao4bbb7PebH99spO+2gwpspIOmjnuoH1Cm3jDS2Q2d+vsSBU1uKifBRI0hpz+Ts6a8MErYCkWoO5RMFXRqgV6vSEJOx+vk94atQcdPxHn5ebxx8LXXe94bBjqRsUaotxU4X0mLr/c88vQP2X+pNav57xOeKWiKGertXMF/tZHsq/ecKwgDml9QCmWoUxGp4Iph4ES/RVuUj508EXmIyyB5v5xtCSM51JATTnlQz7AoIzo2bBRcjRftY35JT6rSUIdFfAVzBaIB5SAlO9nP4sMxxUk5+YrfAAAA//8BAAD//wOmk2k9AgAA
  labels:
    cluster.x-k8s.io/cluster-name: legacy
  name: legacy
  namespace: unlisted
  uid: 8e86be69-e73e-4fd7-9ab3-d60761227004
spec:
  chartValues: null
  clusterName: legacy
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-bhhzl8kt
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
  appliedSpec:
    chartValues: null
    clusterName: legacy
    dataDirectories: {}
    etcd:
      s3:
        bucket: snapshots
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-bhhzl8kt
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
  conditions:
  - lastUpdateTime: "2026-12-31T03:04:10Z"
    message: 'configuring worker node(s) custom-dvdrlmvdw6dc: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T03:03:44Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T03:03:55Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  initialization:
    controlPlaneInitialized: true
  initialized: true
  observedGeneration: 3
  ready: true
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-80990614","owner":{"kind":"ClusterV2","namespace":"config-map","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-80990614
  namespace: config-map
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 14264bcc-94f9-4d79-93be-b4d2b6de54b2
  uid: 950e5044-4254-4da9-b0f2-e3f76a045a70
monitoring: false
networks:
- default
password: ""
size: large
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"deleting","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: deleting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 2eace7b9-4a45-4416-a545-3376689f4a23
  uid: 984406bb-2c54-4be8-afda-32af6ed2b9a2
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-spare-da3c8c36","owner":{"kind":"ClusterV2","namespace":"deleting","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-spare-da3c8c36
  namespace: deleting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 2eace7b9-4a45-4416-a545-3376689f4a23
  uid: d7a89e75-d42e-42db-8f88-a05eb783d8ba
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-control-236484b9","owner":{"kind":"ClusterV2","namespace":"fleet-default","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-control-236484b9
  namespace: fleet-default
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 63d132fc-fca3-476b-9162-18260d2d66ba
  uid: bd6c90ae-28e9-46fe-83b0-fefaaec11062
monitoring: false
networks:
- default
password: ""
size: medium
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    field.cattle.io/creatorId: admin
  name: theirs
  namespace: fleet-default
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 63d132fc-fca3-476b-9162-18260d2d66ba
  uid: 6f0d82c3-04ab-4450-a207-5b788e1a21fe
monitoring: false
networks:
- default
password: ""
size: medium
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "20"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"canary-nodes-b5238d3b","owner":{"kind":"ClusterV2","namespace":"fleet-rolling","name":"canary"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: canary-nodes-b5238d3b
  namespace: fleet-rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: canary
    uid: 96625422-271b-4528-a4c7-f870e1bd38b9
  uid: 6d01069d-8928-45b2-b2b0-fe692cdb47ae
monitoring: false
networks:
- default
password: ""
size: large
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "20"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-2fb86cdf","owner":{"kind":"ClusterV2","namespace":"fleet-rolling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-2fb86cdf
  namespace: fleet-rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 34e5c34c-81c4-4a9d-9fca-e8886fb5b934
  uid: 78337446-8260-4187-9ba6-f1b6491a5c83
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "20"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"canary-nodes-161e5f23","owner":{"kind":"ClusterV2","namespace":"fleet","name":"canary"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: canary-nodes-161e5f23
  namespace: fleet
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: canary
    uid: 0593f971-c454-4d27-bf02-53d5b4b2505f
  uid: e993fa5c-f6f7-4395-89a9-df64b0902fdf
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"fleet","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: fleet
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 17add3d3-b245-4f62-b661-f59666f32bbf
  uid: 9efe9272-f635-480b-8375-7f2cb8927fe8
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: former-secret
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 1723121d-670f-47b6-ab00-f34e64a50a55
  uid: 9c1b36b4-c39c-4f26-9ab7-682d31d4341e
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"relabelling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: relabelling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: f55c6a7b-579a-4f35-a99b-93e6fa71c5dc
  uid: 7e178e43-dcbf-4f1a-98c6-828ffc0f8773
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-control-39666ff0","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-control-39666ff0
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 25647975-c173-4d39-8040-370ea6e11a46
  uid: 569f775c-cc43-4bd6-92b2-603e1d11dafd
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-orphan-989a6f57","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-orphan-989a6f57
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 25647975-c173-4d39-8040-370ea6e11a46
  uid: 648f38de-24ff-426b-9978-87dccc8cbb97
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-workers-a-3d8002dc","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-workers-a-3d8002dc
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 25647975-c173-4d39-8040-370ea6e11a46
  uid: e9647583-7a3e-471f-bd6d-cbf528da0097
monitoring: true
networks:
- a
- b
password: example-password
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: rolled-back
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 329fc592-6dce-4fd4-b45d-1854c119c9c8
  uid: 665b3f54-2e68-4b7e-87ac-ed3ae07f4904
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-control-9b144165","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-control-9b144165
  namespace: rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: ba98740c-b009-4ab4-a74e-b078b7b99ba3
  uid: ba50ab76-2c2f-4476-9064-ccbd440f9ffd
monitoring: false
networks:
- default
password: ""
size: large
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-workers-809eef04","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-workers-809eef04
  namespace: rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: ba98740c-b009-4ab4-a74e-b078b7b99ba3
  uid: ee58f810-a3bd-4609-b9a4-e288481ba5a7
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"s3-rotating","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: s3-rotating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: c9a4ebd1-15e6-431a-83cb-7dbcbd1fdd40
  uid: 919706d3-5655-4a1e-b23a-d20cbf04e671
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-80990614","owner":{"kind":"ClusterV2","namespace":"snapshot-owed","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-80990614
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: eb6fb075-0bff-46a5-be05-e9803e1f641e
  uid: 96f59d2b-7bc7-458f-9b38-ca8effdce6bd
monitoring: false
networks:
- default
password: ""
size: large
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 47cd1b72-f6b0-4eb0-a821-a4c9c89648d1
  uid: 0be55928-bb01-4c3b-abef-6f31216cbe51
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine-config.cattle.io/v1
disk: "80"
kind: AcmeConfig
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"superseded","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: superseded
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 92b22c67-b7a4-4e96-92d3-e8d2c672ae78
  uid: b4ded52c-058e-41f8-ac5a-841e264d4453
monitoring: false
networks:
- default
password: ""
size: small
token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: config-map
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-80990614
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: fb85202f
  name: prod-nodes-fb85202f
  namespace: config-map
  uid: 578414f8-d854-4b79-936e-f37472588c19
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: large
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: deleting
  uid: c2d67d06-a84f-4425-9a14-8a93a4f2eb58
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-spare-da3c8c36
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: c1c4939b
  name: prod-spare-c1c4939b
  namespace: deleting
  uid: 92591ffe-fd8e-450b-a75c-b8e821699962
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-control-236484b9
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: df6b9974
  name: prod-control-df6b9974
  namespace: fleet-default
  uid: eeae0631-db6f-47ed-b2b6-5a5024893982
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-abcde
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: medium
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: theirs
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 8846ba80
  name: prod-differs-8846ba80
  namespace: fleet-default
  uid: 7b689171-a946-4244-82ff-467d78d6717c
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-abcde
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: medium
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: theirs
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 25a77b4d
  name: prod-same-25a77b4d
  namespace: fleet-default
  uid: 8ec00918-ff33-4127-b328-40f01341052f
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-abcde
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: medium
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: canary-nodes-b5238d3b
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 29b14c7e
  name: canary-nodes-29b14c7e
  namespace: fleet-rolling
  uid: c7742537-1c1c-40c8-92cf-d1a631a33205
spec:
  clusterName: canary
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
      disk: "20"
      monitoring: false
      networks:
      - default
      password: ""
      size: large
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: canary-nodes-161e5f23
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: f9221fc6
  name: canary-nodes-f9221fc6
  namespace: fleet-rolling
  uid: c4169d2f-1226-4815-ab5c-97b75bacd1cd
spec:
  clusterName: canary
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
      disk: "20"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-2fb86cdf
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 763d4041
  name: prod-nodes-763d4041
  namespace: fleet-rolling
  uid: c0c506fb-1c9a-45f2-b0d0-f32797b2fa5a
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
      disk: "20"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: canary-nodes-161e5f23
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: f9221fc6
  name: canary-nodes-f9221fc6
  namespace: fleet
  uid: aa103ca8-1ec9-4944-84a1-5635d4b61d8d
spec:
  clusterName: canary
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
      disk: "20"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: fleet
  uid: b175fb74-d0b5-436f-9159-c4352e556fbe
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-2fb86cdf
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 763d4041
  name: prod-nodes-763d4041
  namespace: fleet
  uid: e77c05f9-595d-4a56-b828-e86c84ccf72b
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
      disk: "20"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: former-secret
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: former-secret
  uid: 6bd23799-3ff9-4f74-ba14-52b069408694
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: relabelling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: relabelling
  uid: 29b8a7d5-d0fb-4744-aad8-d12b222ef46d
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
        labels:
          tier: web
        taints:
        - effect: NoSchedule
          key: web
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-control-39666ff0
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 3527f9e3
  name: prod-control-3527f9e3
  namespace: rke2
  uid: 58bc9bcf-9d21-4340-b5b9-fd7fa87efb9a
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-orphan-989a6f57
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 84412f2a
  name: prod-orphan-84412f2a
  namespace: rke2
  uid: 4dfd66b4-be79-4f8a-acab-358a7cef2f7a
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-workers-a-3d8002dc
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: b102b2bc
  name: prod-workers.a-b102b2bc
  namespace: rke2
  uid: 37f6dc51-35d3-4a59-94a9-0e649226cff7
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
        labels:
          tier: web
        taints:
        - effect: NoSchedule
          key: web
      disk: "80"
      monitoring: true
      networks:
      - a
      - b
      password: example-password
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: rolled-back
  uid: 4ddf082c-c999-4082-8bba-5ff0d6d03e2b
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-control-39666ff0
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 3527f9e3
  name: prod-control-3527f9e3
  namespace: rolling
  uid: 6e5ee027-4814-4c2e-863e-a3342c9be77d
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-control-9b144165
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: aa845051
  name: prod-control-aa845051
  namespace: rolling
  uid: da2ca60f-90d3-41af-af77-9d801e527544
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: large
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-workers-809eef04
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b17ff3c
  name: prod-workers-5b17ff3c
  namespace: rolling
  uid: 573bff11-2927-4ffc-8953-4f50ce083a10
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: s3-rotating
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: s3-rotating
  uid: a69f8eb2-24c2-4f56-bc56-062fc6e47f5d
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: snapshot-owed
  uid: 146fd0b5-d247-4260-87c5-d251e6a2171c
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-80990614
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: fb85202f
  name: prod-nodes-fb85202f
  namespace: snapshot-owed
  uid: 8dc5240e-e215-48aa-b49f-8c0e83e05d62
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: large
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: snapshotting
  uid: 8f3d82e4-970a-48d1-a925-1ab7c8e88de7
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachineTemplate
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: superseded
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: superseded
  uid: 2cfa1879-95f9-4f0e-953d-ae38a9025811
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
      disk: "80"
      monitoring: false
      networks:
      - default
      password: ""
      size: small
      token: ""
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: config-map
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: config-map
  uid: f0cd234b-6770-4e34-8c7f-0506b5cddd9f
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-fb85202f
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: deleting
  uid: cec227e2-6db8-4ed0-8751-afbcda43b889
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: deleting
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-spare
  namespace: deleting
  uid: 9c36075d-83ba-4a0b-9199-611cc60f6c2c
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-spare
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-spare
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: spare
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-spare-c1c4939b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-control
  namespace: fleet-default
  uid: 138899be-174a-4211-bf54-c13e519f7a47
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-control
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-control
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: control
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-control-df6b9974
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-differs
  namespace: fleet-default
  uid: 415898ef-887e-4535-a744-9bbdbd9336cf
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-differs
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-differs
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: differs
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-differs-8846ba80
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-same
  namespace: fleet-default
  uid: 17062626-cd65-4809-b4c1-b6f9a038dc69
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-same
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-same
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: same
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-same-25a77b4d
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
  name: canary-nodes
  namespace: fleet-rolling
  uid: 6a2bc8df-7f1d-48b3-aa54-9888c4e1dbad
spec:
  clusterName: canary
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: canary
      cluster.x-k8s.io/deployment-name: canary-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: canary
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: canary-nodes
        rke.cattle.io/cluster-name: canary
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: canary-bootstrap-template
      clusterName: canary
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: canary-nodes-29b14c7e
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: |-
      creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: RollingOut
    status: "True"
    type: RollingOut
  observedGeneration: 2
  phase: ScalingDown
  readyReplicas: 1
  replicas: 2
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: fleet-rolling
  uid: 7fd6ef74-6872-4b2f-aab8-7446037852f2
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-763d4041
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
  name: canary-nodes
  namespace: fleet
  uid: b382b4c1-836f-43e7-80d4-2789a1c67931
spec:
  clusterName: canary
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: canary
      cluster.x-k8s.io/deployment-name: canary-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: canary
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: canary-nodes
        rke.cattle.io/cluster-name: canary
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: canary-bootstrap-template
      clusterName: canary
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: canary-nodes-f9221fc6
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: fleet
  uid: 37092297-2184-41c4-9f62-71193f72b647
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 2
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: former-secret
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: former-secret
  uid: 646c7de1-007d-4dfb-8199-feb5ccc3797b
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: relabelling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    tier: web
  name: prod-nodes
  namespace: relabelling
  uid: d6313e16-7d0a-4682-ab9c-19322d3565cf
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 2
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
        rke.cattle.io/labels: '{"tier":"web"}'
        rke.cattle.io/taints: '[{"key":"web","effect":"NoSchedule"}]'
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
        tier: web
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-476ts] of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 2
  phase: Running
  readyReplicas: 1
  replicas: 2
  upToDateReplicas: 2
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-control
  namespace: rke2
  uid: 13eae012-aa9e-4dec-9173-1691c573c133
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-control
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-control
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: control
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-control-3527f9e3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-orphan
  namespace: rke2
  uid: 0bc18d2f-e6d9-4b58-81e5-d95ad077555d
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-orphan
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-orphan
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: orphan
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-orphan-84412f2a
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    tier: web
  name: prod-workers.a
  namespace: rke2
  uid: f8ee090b-2d99-4955-a0f4-e4c2c63312ee
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 2
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-workers.a
  template:
    metadata:
      annotations:
        rke.cattle.io/labels: '{"tier":"web"}'
        rke.cattle.io/taints: '[{"key":"web","effect":"NoSchedule"}]'
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-workers.a
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: workers.a
        rke.cattle.io/worker-role: "true"
        tier: web
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-workers.a-b102b2bc
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:46Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: rolled-back
  uid: 45a9a996-6827-4707-a85f-dd0def1ed22b
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-control
  namespace: rolling
  uid: fd651ebf-6ecc-4b41-af8a-b734c7a601d1
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-control
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-control
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: control
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-control-aa845051
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-8225v] of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: RollingOut
    status: "True"
    type: RollingOut
  observedGeneration: 2
  phase: ScalingDown
  readyReplicas: 1
  replicas: 2
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-workers
  namespace: rolling
  uid: bff8ad6f-3274-46c5-a049-bee342b81435
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-workers
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/deployment-name: prod-workers
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/rke-machine-pool-name: workers
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-workers-5b17ff3c
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:44Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: s3-rotating
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: s3-rotating
  uid: 00eeeb40-9e4b-46dd-8034-4361aee37feb
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: snapshot-owed
  uid: 7fbbb059-9174-42cc-9016-f292e1f36737
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-fb85202f
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: RollingOut
    status: "True"
    type: RollingOut
  observedGeneration: 2
  phase: ScalingDown
  readyReplicas: 1
  replicas: 2
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshotting
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: snapshotting
  uid: 3fcbb9f9-ba8f-4ede-a6da-ba589418845c
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    objectset.rio.cattle.io/id: rke-cluster
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: superseded
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: superseded
  uid: 0f5c62e2-a646-4d54-ae9c-3a6b58e1b1ae
spec:
  clusterName: prod
  deletion:
    order: Oldest
  paused: false
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: prod
      cluster.x-k8s.io/deployment-name: prod-nodes
  template:
    metadata:
      annotations:
        machine.cluster.x-k8s.io/exclude-node-draining: "true"
      labels:
        cattle.io/os: linux
        cluster.x-k8s.io/cluster-name: prod
        cluster.x-k8s.io/control-plane: "true"
        cluster.x-k8s.io/deployment-name: prod-nodes
        rke.cattle.io/cluster-name: prod
        rke.cattle.io/control-plane-role: "true"
        rke.cattle.io/etcd-role: "true"
        rke.cattle.io/rke-machine-pool-name: nodes
        rke.cattle.io/worker-role: "true"
    spec:
      bootstrap:
        configRef:
          apiGroup: rke.cattle.io
          kind: RKEBootstrapTemplate
          name: prod-bootstrap-template
      clusterName: prod
      infrastructureRef:
        apiGroup: rke-machine.cattle.io
        kind: AcmeMachineTemplate
        name: prod-nodes-5b9c728b
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T03:03:43Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  upToDateReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-7nwmb
  namespace: config-map
  uid: 6234c025-a224-4399-942f-506828554c19
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-7nwmb
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-7nwmb
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-w8dbw-7nwmb
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-p5jrf
  namespace: deleting
  uid: e25249d4-a9ea-4d46-bd65-ab945d85c74e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-p5jrf
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-p5jrf
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-p5jrf
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-spare
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: spare
    rke.cattle.io/worker-role: "true"
  name: prod-spare-84298-n6n62
  namespace: deleting
  uid: c4c7b1e0-5480-4bba-b675-4a998663e8e3
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-spare-84298-n6n62
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-spare-84298-n6n62
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:08Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-spare-84298-n6n62
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-wcbcc-b6d27
  namespace: fleet-default
  uid: afb80ffd-7008-4fe6-a0e2-5cdc84e29748
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-b6d27
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-b6d27
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-control-wcbcc-b6d27
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-differs
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: differs
    rke.cattle.io/worker-role: "true"
  name: prod-differs-cv99x-xwx4l
  namespace: fleet-default
  uid: 2106037f-e76e-400b-adf5-5ea15595596b
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-xwx4l
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-xwx4l
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-differs-cv99x-xwx4l
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-same
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: same
    rke.cattle.io/worker-role: "true"
  name: prod-same-cz686-f9mf9
  namespace: fleet-default
  uid: 64b4096d-9faa-4111-abd7-a086f3dd4fb8
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-f9mf9
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-f9mf9
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-same-cz686-f9mf9
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-fdf4h
  namespace: fleet-rolling
  uid: 4e2310b8-50bd-4cd8-831c-9f2fadf3bada
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-86z44-fdf4h
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-86z44-fdf4h
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: canary-nodes-86z44-fdf4h
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-f5cbf-6tkfv
  namespace: fleet-rolling
  uid: 5ee93d72-988a-4987-858d-5cbe718dddf5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-f5cbf-6tkfv
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-f5cbf-6tkfv
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-6tkfv in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: |-
      creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine) for machine canary-nodes-f5cbf-6tkfv in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:04Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: false
  observedGeneration: 1
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-v8xcf-6dhcz
  namespace: fleet-rolling
  uid: cd930b53-5f07-4beb-a158-5ecd6f603311
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-v8xcf-6dhcz
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-v8xcf-6dhcz
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-v8xcf-6dhcz
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-n9w4k
  namespace: fleet
  uid: 2756dee2-665e-41ea-8546-93782532162e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-86z44-n9w4k
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-86z44-n9w4k
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: canary-nodes-86z44-n9w4k
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-z4zw8
  namespace: fleet
  uid: b1977ada-1956-4d1a-89b1-ada9375e3644
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-z4zw8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-z4zw8
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:09Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-z4zw8
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-b9cjj
  namespace: former-secret
  uid: 5b32efac-798a-43b9-813a-4757b9d022d1
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-b9cjj
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-b9cjj
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-b9cjj
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  labels:
    cluster.x-k8s.io/cluster-name: legacy
    cluster.x-k8s.io/control-plane: "true"
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/worker-role: "true"
  name: custom-lm8jwf9jgjlh
  namespace: pruned
  uid: eeb1bd79-3ed4-4cf7-9fb5-86108fbc8e81
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-lm8jwf9jgjlh
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-lm8jwf9jgjlh
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:48Z"
    message: The connection to the cluster is down
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: custom-lm8jwf9jgjlh
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
    rke.cattle.io/labels: '{"tier":"web"}'
    rke.cattle.io/taints: '[{"key":"web","effect":"NoSchedule"}]'
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-476ts
  namespace: relabelling
  uid: 9f65c984-e733-4abf-9dec-5f1a3662c4e1
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-476ts
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-476ts
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: creating server [relabelling/prod-nodes-9fvzd-476ts] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-476ts in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-476ts] of kind (AcmeMachine) for machine prod-nodes-9fvzd-476ts in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:07Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: false
  observedGeneration: 1
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
    rke.cattle.io/labels: '{"tier":"web"}'
    rke.cattle.io/taints: '[{"key":"web","effect":"NoSchedule"}]'
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-gm2qx
  namespace: relabelling
  uid: 5fda5ccc-73b6-43d9-ab35-b22c38b7b0fd
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-gm2qx
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-gm2qx
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-gm2qx
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-q7zt8
  namespace: rke2
  uid: 5cbc6376-56a6-4186-8f1b-7ec90ee79ce0
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-q7zt8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-q7zt8
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-control-b4789-q7zt8
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-orphan
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: orphan
    rke.cattle.io/worker-role: "true"
  name: prod-orphan-56dw8-8bcts
  namespace: rke2
  uid: f21594f8-9639-460b-bb80-93a3e9e6fb98
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-8bcts
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-8bcts
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-orphan-56dw8-8bcts
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    rke.cattle.io/labels: '{"tier":"web"}'
    rke.cattle.io/taints: '[{"key":"web","effect":"NoSchedule"}]'
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-workers.a
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers.a
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-workers.a-dbxfd-tcr8m
  namespace: rke2
  uid: ce26f03d-f906-4b3d-9ebf-22ebe1f7353e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-tcr8m
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-tcr8m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:00Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-workers.a-dbxfd-tcr8m
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-v98r8
  namespace: rolled-back
  uid: 0796a418-6b1f-4858-8b06-f57a4ee49a55
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-v98r8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-v98r8
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:50Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-v98r8
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-gqgrc
  namespace: rolling
  uid: 0825f8fe-06ed-489b-bf2a-990ceff5bf13
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-gqgrc
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-gqgrc
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-control-b4789-gqgrc
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-zf7w2-8225v
  namespace: rolling
  uid: b95807c7-9d9a-4dee-b072-22357e1d50ba
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-8225v
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-8225v
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: creating server [rolling/prod-control-zf7w2-8225v] of kind (AcmeMachine)
      for machine prod-control-zf7w2-8225v in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-8225v] of kind (AcmeMachine) for machine prod-control-zf7w2-8225v in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:11Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: false
  observedGeneration: 1
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-workers
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers
    rke.cattle.io/worker-role: "true"
  name: prod-workers-z4v57-krzcr
  namespace: rolling
  uid: 8cdb385e-3e20-4139-8e9f-25fe7ecaae53
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-krzcr
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-krzcr
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-workers-z4v57-krzcr
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-7vfww
  namespace: s3-rotating
  uid: ba5d6cea-8d26-40e8-a32e-18f7701216c7
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-7vfww
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-7vfww
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:53Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-7vfww
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-zv6h8
  namespace: snapshot-owed
  uid: 73f01ab1-7097-4869-87e3-92b52949b610
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-zv6h8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-zv6h8
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:51Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-zv6h8
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-df5w4
  namespace: snapshot-owed
  uid: f555bbcc-28c1-47d2-b528-972888e223d4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-df5w4
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-df5w4
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-df5w4 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine) for machine prod-nodes-w8dbw-df5w4 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:04:17Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: false
  observedGeneration: 1
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-nrzq4
  namespace: snapshotting
  uid: 4468f35e-60f3-4ae3-9f5b-2df85cc8e354
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-nrzq4
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-nrzq4
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-nrzq4
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    machine.cluster.x-k8s.io/exclude-node-draining: "true"
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-sh7vg
  namespace: superseded
  uid: 6b831915-4f2a-4ec8-af6f-18671729311d
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-sh7vg
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-sh7vg
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T03:03:49Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: UpToDate
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: prod-nodes-9fvzd-sh7vg
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  labels:
    cluster.x-k8s.io/cluster-name: legacy
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/worker-role: "true"
  name: custom-dvdrlmvdw6dc
  namespace: unlisted
  uid: 1d19319e-4e0b-4258-ae05-56196689f6f5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-dvdrlmvdw6dc
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-dvdrlmvdw6dc
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: custom-dvdrlmvdw6dc
  observedGeneration: 1
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  labels:
    cluster.x-k8s.io/cluster-name: legacy
    cluster.x-k8s.io/control-plane: "true"
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/worker-role: "true"
  name: custom-qpbdjzf928k5
  namespace: unlisted
  uid: 3384597f-7f04-4541-bdf1-d3d115cad781
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-qpbdjzf928k5
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-qpbdjzf928k5
status:
  conditions:
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T03:03:45Z"
    message: The connection to the cluster is down
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  nodeInfo:
    architecture: amd64
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4+rke2r1
    machineID: ""
    operatingSystem: linux
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: custom-qpbdjzf928k5
  observedGeneration: 1
  phase: Running
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-fb85202f
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-7nwmb
  namespace: config-map
  uid: f0d13bfe-424a-4418-b963-3975876c9cab
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: large
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-888a5b0acf3f
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-p5jrf
  namespace: deleting
  uid: 3b3ba0ae-ab4c-411d-b163-4f97fe61c180
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-spare-c1c4939b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-spare
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: spare
    rke.cattle.io/worker-role: "true"
  name: prod-spare-84298-n6n62
  namespace: deleting
  uid: 2e60b7ac-bcf9-4828-b35f-11ee55549f8a
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-8e7315b984bf
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-control-df6b9974
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-wcbcc-b6d27
  namespace: fleet-default
  uid: bd0110e9-fc9d-4977-9499-1690b9fb2131
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-abcde
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: medium
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-differs-8846ba80
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-differs
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: differs
    rke.cattle.io/worker-role: "true"
  name: prod-differs-cv99x-xwx4l
  namespace: fleet-default
  uid: ffa06d6b-6c78-4a4f-892d-ab99ac7c008f
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-abcde
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: medium
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-same-25a77b4d
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-same
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: same
    rke.cattle.io/worker-role: "true"
  name: prod-same-cz686-f9mf9
  namespace: fleet-default
  uid: 42041939-b802-4a6e-8532-3dc79f8f3045
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-abcde
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: medium
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-abcde
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: canary-nodes-f9221fc6
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-fdf4h
  namespace: fleet-rolling
  uid: ecf0ecb7-b28b-4419-ae72-081f831996c7
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  disk: "20"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: canary-nodes-29b14c7e
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-f5cbf-6tkfv
  namespace: fleet-rolling
  uid: 7bdcd4db-54be-4c9c-a5e6-e825b0e3d8af
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  disk: "20"
  monitoring: false
  networks:
  - default
  password: ""
  size: large
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  conditions:
  - message: creating server [fleet-rolling/canary-nodes-f5cbf-6tkfv] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-6tkfv in infrastructure provider
    status: "False"
    type: Ready
  initialization:
    provisioned: false
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-763d4041
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-v8xcf-6dhcz
  namespace: fleet-rolling
  uid: a31af9e4-46b7-4552-b113-00ee6b844a13
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  disk: "20"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-1af1a2cad542
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: canary-nodes-f9221fc6
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: canary
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: canary-nodes
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-n9w4k
  namespace: fleet
  uid: f8689a2c-569c-4fd6-b848-3901523b3aea
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  disk: "20"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-z4zw8
  namespace: fleet
  uid: 2c9e5c9c-bb8f-4736-9748-dce289fb4820
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-1e8bdaf7f7e8
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-b9cjj
  namespace: former-secret
  uid: ed445534-7c2d-458d-b205-b13c224718b4
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb9a2d84d00a
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-476ts
  namespace: relabelling
  uid: 5710af3c-d6c7-405b-a9ac-a65d772fa337
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
    labels:
      tier: web
    taints:
    - effect: NoSchedule
      key: web
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  conditions:
  - message: creating server [relabelling/prod-nodes-9fvzd-476ts] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-476ts in infrastructure provider
    status: "False"
    type: Ready
  initialization:
    provisioned: false
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-gm2qx
  namespace: relabelling
  uid: f32962c7-c453-4b3f-b522-9423c51c38fc
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-eccc7078327f
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-control-3527f9e3
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-q7zt8
  namespace: rke2
  uid: fd59dad2-f292-4f1e-b991-f198f35c908d
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-orphan-84412f2a
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-orphan
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: orphan
    rke.cattle.io/worker-role: "true"
  name: prod-orphan-56dw8-8bcts
  namespace: rke2
  uid: 96fde86f-d59f-4550-8a68-c577e0f9e10d
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-workers.a-b102b2bc
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-workers.a
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers.a
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-workers.a-dbxfd-tcr8m
  namespace: rke2
  uid: 3e00a412-57f2-4ce3-8e7a-ce039da86135
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
    labels:
      tier: web
    taints:
    - effect: NoSchedule
      key: web
  disk: "80"
  monitoring: true
  networks:
  - a
  - b
  password: example-password
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-dd917edd5793
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-v98r8
  namespace: rolled-back
  uid: 484e80c8-bcc0-4dc1-b925-d0afb85dcd79
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-7bf10215c26c
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-control-3527f9e3
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-gqgrc
  namespace: rolling
  uid: 58bebffd-9091-47f9-b15f-f54605d799c5
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-control-aa845051
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-zf7w2-8225v
  namespace: rolling
  uid: cccf1a19-d400-4ecd-bbe9-be058ec15ae1
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: large
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  conditions:
  - message: creating server [rolling/prod-control-zf7w2-8225v] of kind (AcmeMachine)
      for machine prod-control-zf7w2-8225v in infrastructure provider
    status: "False"
    type: Ready
  initialization:
    provisioned: false
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-workers-5b17ff3c
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-workers
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers
    rke.cattle.io/worker-role: "true"
  name: prod-workers-z4v57-krzcr
  namespace: rolling
  uid: 1f6e06ed-1ceb-415d-be19-44cffc15710e
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-60e2698917b1
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-7vfww
  namespace: s3-rotating
  uid: fecce0ba-f126-43af-bce0-e6307ae0d43e
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-66f74976ced0
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-zv6h8
  namespace: snapshot-owed
  uid: 70b36278-f81a-4154-9721-e0c67972afb9
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-fb85202f
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-df5w4
  namespace: snapshot-owed
  uid: a200d10f-82b6-47cb-b2bb-165dd4755697
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: large
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-3f5a2e5c39d2
  conditions:
  - message: creating server [snapshot-owed/prod-nodes-w8dbw-df5w4] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-df5w4 in infrastructure provider
    status: "False"
    type: Ready
  initialization:
    provisioned: false
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-nrzq4
  namespace: snapshotting
  uid: fed3886f-c107-4ea2-85a4-1649a22b6aaa
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-2ae8375b89f0
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: rke-machine.cattle.io/v1
kind: AcmeMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-name: prod-nodes-5b9c728b
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/control-plane: "true"
    cluster.x-k8s.io/deployment-name: prod-nodes
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-sh7vg
  namespace: superseded
  uid: 52963881-d6ee-4518-8205-6f069730b1e8
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-5dc30fd22031
  conditions:
  - status: "True"
    type: Ready
  initialization:
    provisioned: true
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: config-map
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 14264bcc-94f9-4d79-93be-b4d2b6de54b2
  uid: f03246c8-9ef8-4848-ac8c-d5793edcdbcb
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: deleting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 2eace7b9-4a45-4416-a545-3376689f4a23
  uid: d296ce05-b893-4f3e-87c9-82188b799aaf
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: fleet-default
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 63d132fc-fca3-476b-9162-18260d2d66ba
  uid: 1b75e6b3-3165-43cf-b899-e4e0507a2813
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: canary
  namespace: fleet-rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: canary
    uid: 96625422-271b-4528-a4c7-f870e1bd38b9
  uid: 532fc894-3828-459a-ad03-8c2cdbf3b312
status:
  active: false
  owner: planner
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: fleet-rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 34e5c34c-81c4-4a9d-9fca-e8886fb5b934
  uid: c70c1be8-6470-4f84-9cff-56105001c997
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: canary
  namespace: fleet
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: canary
    uid: 0593f971-c454-4d27-bf02-53d5b4b2505f
  uid: af4578ae-e2cb-44e0-9142-be25da6076cf
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: fleet
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 17add3d3-b245-4f62-b661-f59666f32bbf
  uid: 08e20f96-fc81-4d44-b5d9-b9e05aaab257
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: former-secret
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 1723121d-670f-47b6-ab00-f34e64a50a55
  uid: 0df36758-c13d-47d1-9afa-cd2121f605e7
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: legacy
  namespace: pruned
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: legacy
    uid: f245ed54-f850-4c02-be1e-cd65ab7316f0
  uid: a2a8157e-c253-4263-a6cf-b04842fb438a
status:
  active: false
  owner: planner
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: relabelling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: f55c6a7b-579a-4f35-a99b-93e6fa71c5dc
  uid: 4afc0092-a7df-4cb5-a210-20e09e8f0269
status:
  active: false
  owner: planner
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 25647975-c173-4d39-8040-370ea6e11a46
  uid: 08128b58-8091-4dc2-b3b3-33ee13d57ff3
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: rolled-back
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 329fc592-6dce-4fd4-b45d-1854c119c9c8
  uid: 9bb394ea-47cd-4e2d-96e9-578f1a79c22f
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: ba98740c-b009-4ab4-a74e-b078b7b99ba3
  uid: abbea71b-27fa-460a-9e58-9ff363ba4a40
status:
  active: false
  owner: planner
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: s3-rotating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: c9a4ebd1-15e6-431a-83cb-7dbcbd1fdd40
  uid: 00c4ff3e-59fa-4429-b01d-dda9a16216ba
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: eb6fb075-0bff-46a5-be05-e9803e1f641e
  uid: b9791dad-6dd6-46fc-8b80-f6231548c9e1
status:
  active: false
  owner: planner
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 47cd1b72-f6b0-4eb0-a821-a4c9c89648d1
  uid: 7f3d0fe7-7f3b-455e-862c-385a4232f571
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: superseded
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 92b22c67-b7a4-4e96-92d3-e8d2c672ae78
  uid: 64bf2d59-30b6-45dd-8012-b82b803deeb2
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: legacy
  namespace: unlisted
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: legacy
    uid: 3e942b2b-b35a-45ff-aa2f-33e7b78c472e
  uid: 9429d13d-c016-44bf-b328-a38aeac4ef95
status:
  active: false
  owner: planner
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: before
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-b9cjj-1798686241
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-b9cjj
  name: prod-local-on-demand-prod-nodes-9fvzd-b9cjj-1798686241-15fafa
  namespace: former-secret
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-b9cjj
    uid: 5b32efac-798a-43b9-813a-4757b9d022d1
  uid: f7654044-e88e-490f-be32-f9b4b9b97058
snapshotFile:
  createdAt: "2026-12-31T03:04:01Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-b9cjj-1798686241
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnpVNGJNUkIrbFdpdWRWRDRrV2ozaGdqMDFpS0M2SUhsTUxFbmliVmVlenVlaGFiUnZudGxMMHNJaDBaQ3FxQzM5VGYyN1BjemxqZWdYV2pOT1pNaEx4YmRqRFNUZk1PYW9BQ05JbzdHU3hmbTZNWUdCUXV0eHpUL2drZm04NG1aVEJBVVZPMmMySk5RdkNXT05uZ280T0h3NFBqNDRPUVRWM1RFaDZDQUt6b1BmbUdYVUd5Z2JaYU1obWJDS0xSY0owZ0hMeHpjbFVOUFUwYnJ2emRpZzQrcFJoN25qZ3dVQzNTUkZDd0NhM3BlR1hJa2RGRTNzcDVhbnFMZ3RtUmpPbm54WUxWa1hrLzRrbEhURmJFTkJvcUpBckUxaFZieWQ2eHM4d090WEFhZTVzNDNmWEZHT25nVG9aaDBDaDREVjhRZm5XZW5RSytRNVJaZFM1a2g2aFRyQmt4TUlkRXZyQnRINHdaamZBeHNJSjJvVWErc3A2ODU4aUV5M3pxbklPVS90VXhhQXR2Y2NMdi9LZ1FYb2JqYkFJazIxOEVSRk1JdHFaMWtYK0s5aHkrUnAxYjlUNjlwa1poVzFoc280RXpYdy93bzhQMXdOaHpNMkFkRGNXeU1tZXZUVXdQZGN6VVhRTUhQRnIxWVdVTnhxTUNzUGRaV3ovU0thcHcxcEtHQVRRbE1NYlNzNmRLU003R0VZbE9tVEtyK1M5WU5sVkNVRUlXdFg1YWdTakMwd05aSnY2SEhzOHQ1MzlFazc3RmVCbXlpU3BpSDRJWjFuKzl3Y3Vhc3BxR1VyTzVVQ1pvSkpRSFpteExheHV5c0RVWE5OZzlmL3VuTmlrYUo4eWhrYkJRV28yVEJ5TEI5SUI2bDVFdElqZXZnYlFvd0tkbVJsd2dTK3YzNjNrbmRsdmhlalo0a2pWZDhwUkNaY1gzWDA3ci9wenJ2WHJTK3o0eGE1OUlkMzBwOGl3V0RycjBHREZmNmxRRmIrSU5tUEJEY0t6RGEzL1RHNnhscmRPNmQ5Q1hhZTdWSnFNai9iOGxsMG4rWDFuWFEzZSs4R05OZVNINUtPZ1V1YUhUbnJvMUNmTmJLNnNLYkpsZ3Z1ZndIQUFELy93RUFBUC8vdXJpbUpLb0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-b9cjj-1798686241
  nodeName: prod-nodes-9fvzd-b9cjj
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: deleted
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-lm8jwf9jgjlh-1798686243
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-lm8jwf9jgjlh-1798686243-b5c57c
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-lm8jwf9jgjlh
  name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686243-b5c57c
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-lm8jwf9jgjlh
    uid: eeb1bd79-3ed4-4cf7-9fb5-86108fbc8e81
  uid: 636edc49-50cb-4524-b65c-96a5b40d4d13
snapshotFile:
  createdAt: "2026-12-31T03:04:03Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-lm8jwf9jgjlh-1798686243
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-lm8jwf9jgjlh-1798686243
  nodeName: custom-lm8jwf9jgjlh
  size: 12582912
  status: successful
spec:
  clusterName: legacy
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: legacy-before-v1-34-1
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-lm8jwf9jgjlh-1798686262
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-lm8jwf9jgjlh-1798686262-462027
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-lm8jwf9jgjlh
  name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686262-462027
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-lm8jwf9jgjlh
    uid: eeb1bd79-3ed4-4cf7-9fb5-86108fbc8e81
  uid: 9f5e01bb-961e-41cb-80c7-aea1bb00042c
snapshotFile:
  createdAt: "2026-12-31T03:04:22Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-lm8jwf9jgjlh-1798686262
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-lm8jwf9jgjlh-1798686262
  nodeName: custom-lm8jwf9jgjlh
  size: 12582912
  status: successful
spec:
  clusterName: legacy
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: legacy-before-v1-34-2
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-lm8jwf9jgjlh-1798686266
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-lm8jwf9jgjlh-1798686266-914db6
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-lm8jwf9jgjlh
  name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686266-914db6
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-lm8jwf9jgjlh
    uid: eeb1bd79-3ed4-4cf7-9fb5-86108fbc8e81
  uid: 0e7685dc-6d5a-4c54-994e-0ceeaf844018
snapshotFile:
  createdAt: "2026-12-31T03:04:26Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-lm8jwf9jgjlh-1798686266
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-lm8jwf9jgjlh-1798686266
  nodeName: custom-lm8jwf9jgjlh
  size: 12582912
  status: successful
spec:
  clusterName: legacy
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: legacy-before-v1-34-3
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-lm8jwf9jgjlh-1798686268
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-lm8jwf9jgjlh-1798686268-e116ff
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-lm8jwf9jgjlh
  name: legacy-local-on-demand-custom-lm8jwf9jgjlh-1798686268-e116ff
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-lm8jwf9jgjlh
    uid: eeb1bd79-3ed4-4cf7-9fb5-86108fbc8e81
  uid: 067fe341-ee61-4bd3-bd9d-e0666a3fcf76
snapshotFile:
  createdAt: "2026-12-31T03:04:28Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-lm8jwf9jgjlh-1798686268
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-lm8jwf9jgjlh-1798686268
  nodeName: custom-lm8jwf9jgjlh
  size: 12582912
  status: successful
spec:
  clusterName: legacy
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: nightly
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-q7zt8-1798686259
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-q7zt8-1798686259-1f582d
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-q7zt8
  name: prod-local-on-demand-prod-control-b4789-q7zt8-1798686259-1f582d
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-q7zt8
    uid: 5cbc6376-56a6-4186-8f1b-7ec90ee79ce0
  uid: 5d50bf98-8229-4796-ab29-02b6f1867269
snapshotFile:
  createdAt: "2026-12-31T03:04:19Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-q7zt8-1798686259
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-q7zt8-1798686259
  nodeName: prod-control-b4789-q7zt8
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: nightly
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-q7zt8-1798686259
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-q7zt8-1798686259-ebee1a
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 25647975-c173-4d39-8040-370ea6e11a46
  uid: 528780a5-34ec-4ab7-b421-58e90da5ffee
snapshotFile:
  createdAt: "2026-12-31T03:04:19Z"
  location: s3://snapshots/on-demand-prod-control-b4789-q7zt8-1798686259
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-q7zt8-1798686259
  nodeName: prod-control-b4789-q7zt8
  s3:
    bucket: snapshots
    endpoint: s3.example.com
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: before
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-v98r8-1798686242
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-v98r8
  name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686242-0ac520
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-v98r8
    uid: 0796a418-6b1f-4858-8b06-f57a4ee49a55
  uid: 710eb0f5-ba15-4403-bd06-d52c63674789
snapshotFile:
  createdAt: "2026-12-31T03:04:02Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-v98r8-1798686242
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-v98r8-1798686242
  nodeName: prod-nodes-9fvzd-v98r8
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-56eb5e
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-v98r8-1798686255
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-v98r8-1798686255-a77fe7
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-v98r8
  name: prod-local-on-demand-prod-nodes-9fvzd-v98r8-1798686255-a77fe7
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-v98r8
    uid: 0796a418-6b1f-4858-8b06-f57a4ee49a55
  uid: 42941b2f-c09b-46d1-bbf7-34ef1821c660
snapshotFile:
  createdAt: "2026-12-31T03:04:15Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-v98r8-1798686255
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-v98r8-1798686255
  nodeName: prod-nodes-9fvzd-v98r8
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: nightly
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-zv6h8-1798686247
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-zv6h8-1798686247-38747e
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-zv6h8
  name: prod-local-on-demand-prod-nodes-9fvzd-zv6h8-1798686247-38747e
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-zv6h8
    uid: 73f01ab1-7097-4869-87e3-92b52949b610
  uid: 5a52af36-1222-4976-8c6c-742f01cde74f
snapshotFile:
  createdAt: "2026-12-31T03:04:07Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-zv6h8-1798686247
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPQlQrVjZwMzNSU1ZkaEZhM3hDRnZlMGlpcGdENGZCcXY3WldIRHZ6L0FMcVZQbmZSM1lJcFJ5bUV0SUk1aFovbisxOFAxNlVIV2dYV25QSlpNaUxSYmNnelNUL1lVMmdRS09Jby9IYWhTVzZzVUZCcGZWNHRqckRLWjNwMlQ5bUNnVlU3WkxZazFDOEo0NDJlRkR3ZEhveW01MzgvUmRYTk9WVEtJQXJ1Z3grWmRlZ2R0QTJhMFpEQzJFVVdtOFRwSU1YRHU3R29hYzVvL1gvTjJLRGo0a2pqMHRIQnRRS1hhUUNWb0UxdmE0TU9SSzZxaHZaemkzUFVYQlAyWmhPWGoxWkxWblhDNzVtMUhSRGJJTUJOU2xBYkUyaGxmd2NLOXQ4UXl2WGdlZjU1cnVlWEpBTzNrUlFrNjZBNThBVjhWZlgyUldnTjhoeWo2NmxDTXEzemhWUW85NVlULy9tVG9kT2Vpb1ZQTGRNV2dMYmRHTFh2ZTYvQ2NGRlVBODdJTkhtTmpnQ0pkeFNjVkRkVzd3UDZTM3ljbFgvMGx0YXBkQXE2dzBvdU5EMU1DQUYrSDc2R2c1bTdJT2hPRGJHTFBYNXVZSHVsYzBFRlBDOVJTOVd0cUJPQ3pCYmo3WFZDNzJoR2hjTmFWQ3dLNEVwaHBZMVhWdHlKcGFnZG1VS3ZlcWZaTnRRQ2FxRUtHejl1b1NpQkVNcmJKMzBHM284eDVqM1RTZDVqL1V5WUpPaWhHVUlibGozQlE0bkY4NXFHcWdVZFZlVW9KbFFFcEN6S2FGdHpNSGFVTlJzODNUbGw5NXRhSlEwajBMR1JtRTFTaEdNRE5zbjRoSHFta3BJRjlmQjIxUmdjbkpnTHdrazlNZjlmWks3dmZDakhqMUpHcS80emlFeTQvYWhsL1g0VzMwK3ZMbjZNU3RxblVzZjhkN2lSeUlZZkIwTm9NRVlud09iZHdIczRTL2E4U0R3cU1Gb2Y5QUhQODlZbzNPZjVDL0pQdXBOUWtYK1Qyc3VpLzYxdGE2RDd2SGdqekh2amVSZlNWZUFDeHJkcFd1akVGKzBzcm55cGduV1M2Wi9BZ0FBLy84QkFBRC8vMyt5NXNxTENBQUEifQ==
  name: on-demand-prod-nodes-9fvzd-zv6h8-1798686247
  nodeName: prod-nodes-9fvzd-zv6h8
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-nrzq4-1798686245
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-8d940e
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-nrzq4
  name: prod-local-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-8d940e
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-nrzq4
    uid: 4468f35e-60f3-4ae3-9f5b-2df85cc8e354
  uid: b1d1e6a9-cd18-4520-83c8-0e2c9cbb5635
snapshotFile:
  createdAt: "2026-12-31T03:04:05Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-nrzq4-1798686245
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-nrzq4-1798686245
  nodeName: prod-nodes-9fvzd-nrzq4
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-nrzq4-1798686245
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-nrzq4-1798686245-91ed27
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 47cd1b72-f6b0-4eb0-a821-a4c9c89648d1
  uid: 2675b6f0-8db8-4902-aa46-9dd05c99f7c8
snapshotFile:
  createdAt: "2026-12-31T03:04:05Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-nrzq4-1798686245
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-nrzq4-1798686245
  nodeName: prod-nodes-9fvzd-nrzq4
  s3:
    bucket: snapshots
    endpoint: s3.example.com
  status: failed
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: shared
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-sh7vg-1798686245
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-sh7vg-1798686245-e940d4
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-sh7vg
  name: prod-local-on-demand-prod-nodes-9fvzd-sh7vg-1798686245-e940d4
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-sh7vg
    uid: 6b831915-4f2a-4ec8-af6f-18671729311d
  uid: 13199aa1-1b29-4acc-a4f9-1c28b5003de4
snapshotFile:
  createdAt: "2026-12-31T03:04:05Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-sh7vg-1798686245
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-sh7vg-1798686245
  nodeName: prod-nodes-9fvzd-sh7vg
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-sh7vg-1798686250
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-sh7vg-1798686250-a1daa0
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-sh7vg
  name: prod-local-on-demand-prod-nodes-9fvzd-sh7vg-1798686250-a1daa0
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-sh7vg
    uid: 6b831915-4f2a-4ec8-af6f-18671729311d
  uid: 37613b01-9035-4304-8ac4-5737998ebbe6
snapshotFile:
  createdAt: "2026-12-31T03:04:10Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-sh7vg-1798686250
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-sh7vg-1798686250
  nodeName: prod-nodes-9fvzd-sh7vg
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-69757808
  namespace: c-0f256
  uid: 72cf6968-d95c-437c-bfd1-4f311e1ab0c0
spec:
  requestedHostname: gke-analytics-2kwl5z-default-europe-west1-b-0
  worker: true
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
  nodeLabels:
    cloud.google.com/gke-nodepool: default
    cloud.google.com/gke-provisioning: standard
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-4
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-2kwl5z-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-75ba1004
  namespace: c-0f256
  uid: d6c9a4d3-3866-4f3a-ae2e-8252cc8aaff4
spec:
  requestedHostname: gke-analytics-2kwl5z-default-e09707-europe-west1-b-0
  worker: true
status:
  conditions:
  - status: "False"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "False"
      type: Ready
  nodeLabels:
    cloud.google.com/gke-nodepool: default-e09707
    cloud.google.com/gke-provisioning: standard
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-8
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-2kwl5z-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-2d862448
  namespace: c-7b288
  uid: 9aab6226-8c42-4677-bd56-d822ebc6c2b2
spec:
  requestedHostname: gke-imported-4dg8dw-theirs-europe-west1-b-0
  worker: true
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
  nodeLabels:
    cloud.google.com/gke-nodepool: theirs
    cloud.google.com/gke-provisioning: standard
    node.kubernetes.io/instance-type: e2-medium
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-imported-4dg8dw-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-26039325
  namespace: c-daf76
  uid: 963386ce-9f8a-48ab-9be3-aa0da8bfac02
spec:
  requestedHostname: gke-analytics-mgdj2q-default-f8ee7a-europe-west1-b-0
  worker: true
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
  nodeLabels:
    cloud.google.com/gke-nodepool: default-f8ee7a
    cloud.google.com/gke-provisioning: standard
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-8
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-mgdj2q-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-acf5679f
  namespace: c-daf76
  uid: 2161a72a-d1a9-4ea0-862a-801438b5be9f
spec:
  requestedHostname: gke-analytics-mgdj2q-batch-europe-west1-b-0
  worker: true
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
  nodeLabels:
    cloud.google.com/gke-nodepool: batch
    cloud.google.com/gke-provisioning: standard
    drover.dev/pool: batch
    node.kubernetes.io/instance-type: e2-standard-4
    topology.kubernetes.io/zone: europe-west1-b
    work: batch
  nodeName: gke-analytics-mgdj2q-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-lm8jwf9jgjlh
  name: machine-52a3a
  namespace: c-m-47k9x5qt
  uid: 5d74df7f-e28e-4577-959a-5153d7bef420
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-lm8jwf9jgjlh
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-lm8jwf9jgjlh
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:52Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: custom-lm8jwf9jgjlh
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-lm8jwf9jgjlh
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-zv6h8
  name: machine-44bf4
  namespace: c-m-4xt7hwln
  uid: c8499184-7906-4db4-93a0-94612152ebaa
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-zv6h8
  requestedHostname: prod-nodes-9fvzd-zv6h8
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:55Z"
      lastTransitionTime: "2026-12-31T03:03:55Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-zv6h8
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-zv6h8
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-v8xcf-6dhcz
  name: machine-0de36
  namespace: c-m-82grjntv
  uid: 37aa8a6a-75f5-4674-983a-b56b94224c10
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-v8xcf-6dhcz
  requestedHostname: prod-nodes-v8xcf-6dhcz
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:52Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-v8xcf-6dhcz
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-v8xcf-6dhcz
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-dvdrlmvdw6dc
  name: machine-04c12
  namespace: c-m-bhhzl8kt
  uid: df855710-cd59-48f2-b800-3dba4e1b5945
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-dvdrlmvdw6dc
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-dvdrlmvdw6dc
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - message: Kubelet stopped posting node status.
    reason: NodeStatusUnknown
    status: Unknown
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:54Z"
      lastTransitionTime: "2026-12-31T03:03:54Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: custom-dvdrlmvdw6dc
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-dvdrlmvdw6dc
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-qpbdjzf928k5
  name: machine-cc025
  namespace: c-m-bhhzl8kt
  uid: b8cbc26a-0c8a-4fc4-ba09-890240c9a244
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-qpbdjzf928k5
  requestedHostname: custom-qpbdjzf928k5
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:47Z"
      lastTransitionTime: "2026-12-31T03:03:47Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: custom-qpbdjzf928k5
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-qpbdjzf928k5
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-z4zw8
  name: machine-b633b
  namespace: c-m-bhklnffj
  uid: 392a7be2-fd2d-4bc2-b3cb-12732f6d4cc3
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-z4zw8
  requestedHostname: prod-nodes-9fvzd-z4zw8
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:12Z"
      lastTransitionTime: "2026-12-31T03:04:12Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-z4zw8
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-z4zw8
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-b6d27
  name: machine-0579c
  namespace: c-m-f2wbx7jp
  uid: 82807859-fc2f-436c-a2c1-0fe2ac16f987
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-b6d27
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-b6d27
  worker: false
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:00Z"
      lastTransitionTime: "2026-12-31T03:04:00Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-control-wcbcc-b6d27
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-b6d27
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-f9mf9
  name: machine-2e4b7
  namespace: c-m-f2wbx7jp
  uid: b25f80c4-b7d7-46e2-9473-146cff3f01ae
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-f9mf9
  requestedHostname: prod-same-cz686-f9mf9
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:00Z"
      lastTransitionTime: "2026-12-31T03:04:00Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-same-cz686-f9mf9
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-f9mf9
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-xwx4l
  name: machine-4dbe7
  namespace: c-m-f2wbx7jp
  uid: ca565700-be6a-4118-8820-e34e7bc0c599
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-xwx4l
  requestedHostname: prod-differs-cv99x-xwx4l
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:00Z"
      lastTransitionTime: "2026-12-31T03:04:00Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-differs-cv99x-xwx4l
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-xwx4l
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-w8dbw-7nwmb
  name: machine-4be8a
  namespace: c-m-fx6nhb52
  uid: 1042f420-3c7d-4368-9815-347091f19eb4
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-w8dbw-7nwmb
  requestedHostname: prod-nodes-w8dbw-7nwmb
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:55Z"
      lastTransitionTime: "2026-12-31T03:03:55Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-w8dbw-7nwmb
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-w8dbw-7nwmb
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-v98r8
  name: machine-0b76c
  namespace: c-m-g7cxlplj
  uid: f0838af1-e1c4-44a3-8659-49ac7eb11170
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-v98r8
  requestedHostname: prod-nodes-9fvzd-v98r8
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:25Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-v98r8
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-v98r8
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-gm2qx
  name: machine-28b08
  namespace: c-m-lj4n579z
  uid: 1cbe697c-8176-403b-bc2b-40736be79124
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-gm2qx
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-gm2qx
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:10Z"
      lastTransitionTime: "2026-12-31T03:03:55Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-gm2qx
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-gm2qx
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-b9cjj
  name: machine-bd02c
  namespace: c-m-pcrzx64p
  uid: dbb9dbd4-6aa3-451a-9758-3f21d6155c6c
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-b9cjj
  requestedHostname: prod-nodes-9fvzd-b9cjj
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:52Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-b9cjj
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-b9cjj
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-tcr8m
  name: machine-034c9
  namespace: c-m-prod0001
  uid: 39a6e342-2218-4925-935a-17031c7b5230
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-tcr8m
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-tcr8m
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:10Z"
      lastTransitionTime: "2026-12-31T03:04:10Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-workers.a-dbxfd-tcr8m
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-tcr8m
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-q7zt8
  name: machine-515b6
  namespace: c-m-prod0001
  uid: 9c4e013e-22e8-4d41-a3e6-a646f01eab3f
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-q7zt8
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-q7zt8
  worker: false
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:10Z"
      lastTransitionTime: "2026-12-31T03:04:10Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-control-b4789-q7zt8
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-q7zt8
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-8bcts
  name: machine-95182
  namespace: c-m-prod0001
  uid: 6be9cb86-8870-44ea-921f-5c82ff80479f
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-8bcts
  requestedHostname: prod-orphan-56dw8-8bcts
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:10Z"
      lastTransitionTime: "2026-12-31T03:04:10Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-orphan-56dw8-8bcts
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-8bcts
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-sh7vg
  name: machine-90f4b
  namespace: c-m-qpqkxb4m
  uid: 9a36604e-706b-4f5b-9368-7e0c643c0926
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-sh7vg
  requestedHostname: prod-nodes-9fvzd-sh7vg
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:53Z"
      lastTransitionTime: "2026-12-31T03:03:53Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-sh7vg
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-sh7vg
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-spare-84298-n6n62
  name: machine-074cf
  namespace: c-m-qwrrhbm8
  uid: 73c6ef58-428f-4d07-b2df-e8dee6493776
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-spare-84298-n6n62
  requestedHostname: prod-spare-84298-n6n62
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:11Z"
      lastTransitionTime: "2026-12-31T03:04:11Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-spare-84298-n6n62
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-spare-84298-n6n62
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-p5jrf
  name: machine-4239c
  namespace: c-m-qwrrhbm8
  uid: ab2df1c5-1fcf-4a10-9a0d-477d5cbf3caf
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-p5jrf
  requestedHostname: prod-nodes-9fvzd-p5jrf
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:57Z"
      lastTransitionTime: "2026-12-31T03:03:57Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-p5jrf
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-p5jrf
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-nrzq4
  name: machine-8beb3
  namespace: c-m-rrjzv2kh
  uid: fa047b34-c844-46b3-9f7b-2d03beeefa15
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-nrzq4
  requestedHostname: prod-nodes-9fvzd-nrzq4
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:52Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-nrzq4
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-nrzq4
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-7vfww
  name: machine-1b500
  namespace: c-m-tnv69ssg
  uid: e76bc3ca-493a-45f1-b27f-388b99744af7
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-7vfww
  requestedHostname: prod-nodes-9fvzd-7vfww
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:57Z"
      lastTransitionTime: "2026-12-31T03:03:57Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-nodes-9fvzd-7vfww
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-7vfww
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: canary-nodes-86z44-n9w4k
  name: machine-abd5b
  namespace: c-m-v4f75mnb
  uid: ded59bec-386d-433a-97dd-56691ad597d7
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://canary-nodes-86z44-n9w4k
  requestedHostname: canary-nodes-86z44-n9w4k
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:04:28Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: canary-nodes-86z44-n9w4k
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: canary-nodes-86z44-n9w4k
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: canary-nodes-86z44-fdf4h
  name: machine-43820
  namespace: c-m-vjzpx9lp
  uid: 09050d7b-acf0-4819-a069-a4626f7f2151
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://canary-nodes-86z44-fdf4h
  requestedHostname: canary-nodes-86z44-fdf4h
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:52Z"
      lastTransitionTime: "2026-12-31T03:03:52Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: canary-nodes-86z44-fdf4h
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: canary-nodes-86z44-fdf4h
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-krzcr
  name: machine-c0569
  namespace: c-m-wch9bljz
  uid: cccc4cb3-5d0e-4c0c-b0da-d4f7f46989fb
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-krzcr
  requestedHostname: prod-workers-z4v57-krzcr
  worker: true
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:57Z"
      lastTransitionTime: "2026-12-31T03:03:57Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-workers-z4v57-krzcr
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-krzcr
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-gqgrc
  name: machine-caf99
  namespace: c-m-wch9bljz
  uid: 6aa79074-f19e-4882-a8c4-26316ac51859
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-gqgrc
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-gqgrc
  worker: false
status:
  conditions:
  - message: registered with kubernetes
    status: "True"
    type: Registered
  - reason: KubeletReady
    status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - lastHeartbeatTime: "2026-12-31T03:03:57Z"
      lastTransitionTime: "2026-12-31T03:03:57Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: amd64
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.33.4+rke2r1
      machineID: ""
      operatingSystem: linux
      osImage: ""
      systemUUID: ""
  nodeAnnotations: {}
  nodeLabels:
    kubernetes.io/hostname: prod-control-b4789-gqgrc
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-gqgrc
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-wl8jl-drover-df126597cc72
  namespace: c-wl8jl
  uid: 8dfd6604-aed4-448e-9ad3-849097930743
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-wl8jl
  filename: c-wl8jl-drover-df126597cc72_2026-12-31T03:03:58Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+RSXYvUPBT+L891Om8z7fZ1c7sIgiCio4LixWlytsa2SUjSylD63yU76w749QfMTSDnOc8X2UDBvueYrHdQmMnRwDO7fNCU88QH6/9bGwiM1hko3E1LyhwhMHMmQ5mgNujIlK13JztzyjQHKBzrY1fJY9XIU92oulHt7UcIDOw4PoChpICjmaGgq2/Ts68TBCInv0TNV09S3koILLbo1y3JVh5N1RqSVdvc/F+RpK7SfW2o67vG3PTYBVJgXZwZm8JE51c/y9xPzPmDj2MKpPlxHEcuSpGc/sLx5dJzdJw5PXeDdXzn3b0dCun4NLm6XOWhqQ9t9bgsK3kJk31kqK1Y4rhazakwcNam3D3pcQlXZnbUT2ygclxYwLrMcaXphV9igpLHQpnZXerr9nIEUqa8PNBSCJNl8/YfCq+9M7Y8JahP21MXOMWFIZDPoYR7w2TO2MUfAa+jX21Jw+ZvsHfBUC6QzwIm2pVjae73lUHAeXP9yFIgFBVzWRoLYP0x3DDY/Euh2Pf9OwAAAP//AQAA//+M8Dj6ogMAAA==
  conditions:
  - lastUpdateTime: "2026-12-31T03:03:58Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T03:03:59Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
