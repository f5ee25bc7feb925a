apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLWZybTVzYy5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-0204e
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-0204e
    uid: 52d7c5ee-c6ac-4de4-93a3-15b28dcc291b
  uid: 6102850a-26df-4cf3-8eb3-1a18b0dd9503
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXhmN2Zrdy5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-23a54
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-23a54
    uid: 8538e18a-3614-442a-a5dd-f8b9626a6622
  uid: bbeb9cc4-cfe3-49a4-b992-fd761d44452d
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtODU1aHRzLmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-aeaa4
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-aeaa4
    uid: e9b7a1eb-1a95-4dbc-b2a8-9ab65405f929
  uid: c9750a5d-299a-419c-b65a-c5b8fa33287b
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
  uid: a8eb6259-68ee-47e3-9ae2-bc412871712b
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
  uid: a7462c47-6fa4-4bb5-90c1-1e3bc05dc46b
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
  uid: 4f1e435f-22aa-41c1-aa1c-57d153dbf516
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
  uid: 2ddc8053-fc36-40c1-8c77-e1962fbaafd9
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
  uid: fa4f4765-e1d1-43ca-a531-0e8756a4886e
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
  uid: 0fa085a6-caec-4596-8b31-4b2537de8899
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
  uid: bc02af82-8c29-4a4b-ae6f-0e0e6a885e73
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
  uid: f650b7e8-a079-4f79-8095-c76ea48f9ece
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
  uid: c1887851-9303-4e6e-9a94-00622ef74ef3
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
  uid: 01c972ae-08e3-4f49-8d65-0a463a1067c1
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
  uid: 032d0c16-7ad9-4f2a-947d-81f4095c5b9c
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
  uid: d58229ed-2793-40e6-9ae7-446086f92419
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
  uid: c5cc9360-c8db-4d86-a7a8-ce8d391dba77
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
  uid: d2113b6f-a7e4-446c-be10-e94790abd565
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798603540"
    drover.dev/record: '{"version":2,"object":"c-0204e","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-frm5sc"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"9d3a6a3cf93b"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-frm5sc-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-frm5sc-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-0204e
  uid: b35b3b8d-f8c6-4aae-9406-6a0bf78595cb
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-frm5sc
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-frm5sc
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-frm5sc-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-frm5sc-services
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
  apiEndpoint: https://analytics-frm5sc.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-frm5sc
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-frm5sc-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-frm5sc-services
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
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:39Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-frm5sc
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-frm5sc-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-frm5sc-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798603532"
    drover.dev/record: '{"version":2,"object":"c-23a54","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-xf7fkw"},"fields":{"/clusterName":{"digest":"5832cdab5c0f"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-xf7fkw-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-23a54
  uid: ce59acef-b45e-48f0-904d-9095b50bf8c3
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-xf7fkw
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-xf7fkw
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-xf7fkw-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-xf7fkw-services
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
  apiEndpoint: https://analytics-xf7fkw.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-xf7fkw
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-xf7fkw-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-xf7fkw-services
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
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:29Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-xf7fkw
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-xf7fkw-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-xf7fkw-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798603542"
    drover.dev/record: '{"version":2,"object":"c-aeaa4","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-855hts"},"fields":{"/clusterName":{"digest":"9e70dec1b18b"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-aeaa4
  uid: fc034708-adac-4ea4-ad64-5a8a444bd703
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-855hts
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-855hts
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
  apiEndpoint: https://imported-855hts.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-855hts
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
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-855hts
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-855hts-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-855hts-services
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
    drover.dev/receipts: '{"version":1,"object":"c-fdl4q","restores":[{"name":"everything","kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-30T04:05:20Z","completedAt":"2026-12-30T04:05:24Z","spec":"d5bea05e6091","snapshot":"c-fdl4q-drover-df126597cc72","notAfter":"2999-01-01T00:00:00Z"}]}'
    rke.cattle.io/restore: "false"
  name: c-fdl4q
  uid: 3d4b543a-da40-472b-b606-b89469ef53dc
spec:
  displayName: c-fdl4q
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
    displayName: c-fdl4q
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
  provider: rke
  version:
    gitVersion: v1.30.4
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
  name: c-m-56fdbpr6
  uid: 9d3e41bb-3034-4a2e-a169-680ee2fcc741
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
  name: c-m-5h6rnkrl
  uid: 61546f5c-40c3-42a9-8c28-ec9817901b33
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
  name: c-m-9lsg9jx9
  uid: 3cecada4-25e4-4336-af21-37433a318117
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
    objectset.rio.cattle.io/owner-namespace: relabelling
  name: c-m-hrh6g2zm
  uid: d703039f-3137-4f32-8a91-3df2a25c0f26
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
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
  name: c-m-mk5bf955
  uid: ff450f4f-09a6-446d-a61c-60a1bd9eca01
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
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: e6502732-b3c7-4bf4-9179-45e6878053d9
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
    objectset.rio.cattle.io/owner-namespace: deleting
  name: c-m-q5jp4jxt
  uid: 638dc613-2e41-4c94-b013-660ec5e71bd0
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
    objectset.rio.cattle.io/owner-namespace: former-secret
  name: c-m-rgwph7cq
  uid: a9a87129-3905-496f-9681-ca5648428078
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: pruned
  name: c-m-trjwbmtc
  uid: cc25c0b5-1522-4088-9db0-719a7ab7fd88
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
  name: c-m-x8k58hwf
  uid: ae6fd478-fe55-40ed-992e-796501a63dd0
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
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-xknfvl2s
  uid: 1a350a70-4e08-4ba6-afc4-cd812a02fe01
spec:
  displayName: prod
  fleetWorkspaceName: rolling
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: s3-rotating
  name: c-m-z4z2mk7b
  uid: a9506e07-0bf9-4abd-892f-a839921d8e2c
spec:
  displayName: prod
  fleetWorkspaceName: s3-rotating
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
  uid: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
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
  clusterName: c-m-q5jp4jxt
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:34Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:34Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:34Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:34Z"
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
  uid: b59e6189-04d2-4491-afaa-8badc697d826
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
  clusterName: c-m-5h6rnkrl
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:32Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:32Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:32Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:33Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:23Z","completedAt":"2026-12-30T04:05:28Z","files":["on-demand-prod-nodes-9fvzd-w8b7q-1798603526"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:35Z","completedAt":"2026-12-30T04:05:37Z","spec":"c2cb41e46268","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"fd7e5c7d71fc"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"formerSecrets":["/rkeConfig/chartValues/acme/dsn"],"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"c9a9adfd887b","held":["/rkeConfig/chartValues"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: former-secret
  uid: b3e5e150-383e-4dc5-97c7-accd81af2226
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
      name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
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
  clusterName: c-m-rgwph7cq
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:14Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:14Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:17Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:37Z"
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
    drover.dev/record: '{"version":2,"object":"c-23a54","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-xf7fkw"},"fields":{"/clusterName":{"digest":"5832cdab5c0f"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-xf7fkw-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-23a54
    provisioning.cattle.io/management-cluster-display-name: analytics-xf7fkw
  name: c-23a54
  namespace: gke-replacing
  uid: 0753efbc-6882-4e66-b3cd-fe56871f71cc
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-23a54
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:29Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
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
    drover.dev/record: '{"version":2,"object":"c-0204e","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-frm5sc"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"9d3a6a3cf93b"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-frm5sc-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-frm5sc-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-0204e
    provisioning.cattle.io/management-cluster-display-name: analytics-frm5sc
  labels:
    tier: gold
  name: c-0204e
  namespace: gke
  uid: f7088c52-f1b8-481b-babb-cb442130d23f
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-0204e
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:39Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:20Z"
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
    drover.dev/record: '{"version":2,"object":"c-aeaa4","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-855hts"},"fields":{"/clusterName":{"digest":"9e70dec1b18b"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-aeaa4
    provisioning.cattle.io/management-cluster-display-name: imported-855hts
  name: c-aeaa4
  namespace: gke
  uid: 66204749-4af9-49e6-976b-a62935bec8ef
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-aeaa4
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:42Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"deleted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:19Z","completedAt":"2026-12-30T04:05:24Z","files":["on-demand-custom-mrhm675g44sk-1798603523"],"fromMetadata":true,"discardAt":"2026-12-30T04:15:43Z"},{"name":"legacy-before-v1-34-0","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:26Z","completedAt":"2026-12-30T04:05:32Z","files":["on-demand-custom-mrhm675g44sk-1798603529"],"fromMetadata":true,"beforeUpgrade":true,"discarded":true},{"name":"legacy-before-v1-34-1","generation":3,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:34Z","completedAt":"2026-12-30T04:05:36Z","files":["on-demand-custom-mrhm675g44sk-1798603536"],"fromMetadata":true,"beforeUpgrade":true},{"name":"legacy-before-v1-34-2","generation":4,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:37Z","completedAt":"2026-12-30T04:05:38Z","files":["on-demand-custom-mrhm675g44sk-1798603537"],"fromMetadata":true,"beforeUpgrade":true},{"name":"legacy-before-v1-34-3","generation":5,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:39Z","completedAt":"2026-12-30T04:05:41Z","files":["on-demand-custom-mrhm675g44sk-1798603540"],"fromMetadata":true,"beforeUpgrade":true}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: pruned
  uid: 701bc741-7d51-47e7-9d15-086054eb9f63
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
  clusterName: c-m-trjwbmtc
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:13Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:13Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    message: 'configuring etcd node(s) custom-mrhm675g44sk: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    message: 'configuring etcd node(s) custom-mrhm675g44sk: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:42Z"
    message: 'configuring etcd node(s) custom-mrhm675g44sk: waiting for probes: kubelet'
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
  uid: 075ee70d-bb04-411a-ac24-ad22a4bc2146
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
  clusterName: c-m-hrh6g2zm
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:30Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:31Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:31Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:31Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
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
    objectset.rio.cattle.io/owner-name: c-fdl4q
  name: c-fdl4q
  namespace: rke1
  uid: bcdbefc6-8914-4f01-b19f-250547194f05
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-fdl4q
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:14Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:14Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:23Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:34Z","completedAt":"2026-12-30T04:05:37Z","files":["on-demand-prod-control-b4789-ll927-1798603536"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:37Z","completedAt":"2026-12-30T04:05:41Z","spec":"a773dc839b5e","snapshot":"prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"28ce0a8ff081","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"a6417034cf2f"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"0981bcf05736"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: e7a241b6-d138-422f-a256-c4724ea811bb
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
      name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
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
  - lastUpdateTime: "2026-12-30T04:05:16Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:16Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:22Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: rke2
  observedGeneration: 4
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:23Z","completedAt":"2026-12-30T04:05:29Z","files":["on-demand-prod-nodes-9fvzd-vps89-1798603526"],"fromMetadata":true},{"name":"prod-before-v1-34-3-89d876","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:33Z","completedAt":"2026-12-30T04:05:36Z","files":["on-demand-prod-nodes-9fvzd-vps89-1798603535"],"fromMetadata":true,"beforeUpgrade":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:37Z","completedAt":"2026-12-30T04:05:40Z","spec":"f849558c393c","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"26232225465d","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: 60e5d3b8-4b9a-4d0e-97fd-a778a669cbb3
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
      name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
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
  clusterName: c-m-56fdbpr6
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:40Z"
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
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3c56d525bd94"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"control":{"manifest":"prod-control","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"}}},"workers":{"manifest":"prod-workers","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"46e1dd8b412c","steps":["b6bdf3660979"],"expedited":true}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolling
  uid: e2693494-891d-4697-99ca-3038de6b500c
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
  clusterName: c-m-xknfvl2s
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-5gpt4: creating server [rolling/prod-control-zf7w2-5gpt4]
      of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-5gpt4: creating server [rolling/prod-control-zf7w2-5gpt4]
      of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-5gpt4: creating server [rolling/prod-control-zf7w2-5gpt4]
      of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure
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
  uid: 3c9f0e8b-0fe1-473c-85de-1046a1b50410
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
  clusterName: c-m-z4z2mk7b
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:22Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:26Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:24Z","completedAt":"2026-12-30T04:05:30Z","files":["on-demand-prod-nodes-9fvzd-8pfgx-1798603527"],"fromMetadata":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshot-owed","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"b025dc598fbd"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"b975971c3591"},"snapshotOwed":4}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshot-owed
  uid: fb84530a-d2db-4241-8fcb-5197f680c780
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
  clusterName: c-m-mk5bf955
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-9f9c23","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:24Z","completedAt":"2026-12-30T04:05:32Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-vj7kp-1798603528"],"fromMetadata":true,"beforeUpgrade":true},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:34Z","awaited":{"until":"2141-01-27T20:05:34Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-vj7kp-1798603528"],"stragglers":true,"endedAt":"2026-12-30T04:05:36Z"}}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: f934a777-7f80-4309-bcb8-d651440db525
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
  clusterName: c-m-x8k58hwf
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:36Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:21Z","completedAt":"2026-12-30T04:05:26Z","files":["on-demand-custom-tmbdjzzp244c-1798603524"],"fromMetadata":true,"unlisted":{"nodes":["custom-tmbdjzzp244c"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:05:26Z","awaited":{"until":"2026-12-30T04:35:26Z","nodes":1,"s3":true,"blockedSince":"2026-12-30T04:05:32Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: 9f963ac5-a833-476d-83e5-1c8c9b68fd32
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
  clusterName: c-m-9lsg9jx9
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:13Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:13Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:05:23Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:05:33Z"
    message: 'configuring worker node(s) custom-6v7t2fkwszrt: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:05:33Z"
    message: 'configuring worker node(s) custom-6v7t2fkwszrt: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:33Z"
    message: 'configuring worker node(s) custom-6v7t2fkwszrt: waiting for probes:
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
    objectset.rio.cattle.io/owner-namespace: deleting
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xXwW7jNhD9FWOupRf2etukui3ibG9tsF5sD1EOY3JsE6JIdThK4Br694JUFNs51EDQIsnCN/E9knrvzWgA7UC70JorJkNeLLoFaSb5HWuCAjSKOBqvXViiGxsULLQeX9LFbPrz8tfLT8sVKKjaJbEnofidONrgoYD76YfZ7MOnn7iijzwFBVzRVfAru4ZiB22zZjS0EEah9TZBOnjh4G4cepozWv9HIzb4mDjyuHRkoFihi6RgFVjT08qQI6HrupHt3PIcBfeUjenk9b3VknU94mtGTTfENhgoJgrE1hRayc+xss2faOVL4Hm++VtPLkgHbyIUk07BQ+CK+K3r7BToDbJ8R9dShMK3zimoUW+sp99yTYea9FQq8NwyaQls04ld97T/JgQXobjdAYk2X4MjKIRbUkelO8T7kA6Rx6v6l36lVQqtst5AAZ91PTSIAt93X8PBjH0wFMfGmKW+uDDQPbGZAAV/tejFyhaKqQKz9VhbvdAbqnHRkIYCdiUwxdCypi+WnIklFLsyhV71T7JtqISihChs/boEVYKhFbZO+g09nmPM+z5O8h7rZcAmqoRlCG5Y9wUcTi6c1TRQKepOlaCZUBKQsymhbczR2lDUbHN35Zd+29AoaR6FjI3CapQiGBm298Qj1DWVkC6ug7epgMnJkb0kkNCf9vdK7vbCT3r0JKm94jOHyIzb217W3f/q8/bg6rusqHUufcR7iy+JYPB1MoAGY3wIbJ4FsIffaI0HgScNRvs3vfDzjDU690r+kuyT3iRU5N9b5bLof7fWddCp3X80+GODTGODM32pZ78cDP5MnAf/efCfB/87Gh/nwf+DD/67o1+FeW8k/0N0ClzQ6K5cG4X4cyuba2+aYL1k+h8AAAD//wEAAP//+AfXBIQOAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: deleting
  uid: 0167f291-b89d-46bd-862c-3f3d16b96181
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-q5jp4jxt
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
    managementClusterName: c-m-q5jp4jxt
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
  - lastUpdateTime: "2026-12-30T04:05:33Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:33Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:33Z"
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
  uid: 4e0f5c5e-4249-4d91-bd4f-e7dc0337d480
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-5h6rnkrl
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
    managementClusterName: c-m-5h6rnkrl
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
  - lastUpdateTime: "2026-12-30T04:05:27Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:27Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:27Z"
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
    objectset.rio.cattle.io/owner-namespace: former-secret
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVzU4bMRB+lWiudVD4kWj3hgj01iKC6IHlMLEnibVeezuehabRvntlL0sIh0ZCqqC39Tf27PczljegXWjNOZMhLxbdjDSTfMOaoACNIo7GSxfm6MYGBQutxzT/gkfm84mZTBAUVO2c2JNQvCWONngo4OHw4Pj44OQTV3TEh6CAKzoPfmGXUGygbZaMhmbCKLRcJ0gHLxzclUNPU0brvzdig4+pRh7njgwUC3SRFCwCa3peGXIkdFE3sp5anqLgtmRjOnnxYLVkXk/4klHTFbENBoqJArE1hVbyd6xs8wOtXAae5s43fXFGOngToZh0Ch4DV8QfnWenQK+Q5RZdS5kh6hTrBkxMIdEvrBtH4wZjfAxsIJ2oUa+sp6858iEy3zqnIOU/tUxaAtvccLv/KgQXobjbAIk218ERFMItqZ1kX+K9hy+Rp1b9T69pkZhW1hso4EzXw/wo8P1wNhzM2AdDcWyMmevTUwPdczUXQMHPFr1YWUNxqMCsPdZWz/SKapw1pKGATQlMMbSs6dKSM7GEYlOmTKr+S9YNlVCUEIWtX5agSjC0wNZJv6HHs8t539Ek77FeBmyiSpiH4IZ1n+9wcuaspqGUrO5UCZoJJQHZmxLaxuysDUXNNg9f/unNikaJ8yhkbBQWo2TByLB9IB6l5EtIjevgbQowKdmRlwgS+v363kndlvhejZ4kjVd8pRCZcX3X07r/pzrvXrS+z4xa59Id30p8iwWDrr0GDFf6lQFb+INmPBDcKzDa3/TG6xlrdO6d9CXae7VJqMj/b8ll0n+X1nXQ3e+8GNNeSH5KOgUuaHTnro1CfNbK6sKbJlgvufwHAAD//wEAAP//urimJKoIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: former-secret
  uid: ad17bed7-f9be-4ce8-982a-75e103960146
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
    name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
    restoreRKEConfig: all
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-rgwph7cq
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
            clusterId: c-m-rgwph7cq
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
      restoreRKEConfig: all
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-rgwph7cq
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
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:17Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:37Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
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
  uid: 9afeccba-2f81-4b0b-88f3-152b8d232bd3
spec:
  chartValues: null
  clusterName: legacy
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 5
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-trjwbmtc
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
    managementClusterName: c-m-trjwbmtc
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
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    message: 'configuring etcd node(s) custom-mrhm675g44sk: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:41Z"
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
  uid: 79c03731-7aa9-4a69-9cb3-93c32133196a
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-hrh6g2zm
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
    managementClusterName: c-m-hrh6g2zm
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
  - lastUpdateTime: "2026-12-30T04:05:31Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-zjd6n: creating server [relabelling/prod-nodes-9fvzd-zjd6n]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:26Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:26Z"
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
  uid: 0b049847-7c73-4194-9bd7-cfacb3fa5116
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
    name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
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
      name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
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
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:22Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:41Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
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
  uid: be17346a-b60e-46dc-b0b4-8d53e26b2233
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-56fdbpr6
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
      name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-56fdbpr6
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
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:40Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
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
  uid: c73bac54-1126-4631-8c6e-2abbc06f3b0f
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-xknfvl2s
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
    managementClusterName: c-m-xknfvl2s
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
  - lastUpdateTime: "2026-12-30T04:05:34Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-5gpt4: creating server [rolling/prod-control-zf7w2-5gpt4]
      of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:34Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:34Z"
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
  uid: 19f99562-1082-42e0-965d-44cd1dc854c6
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
  managementClusterName: c-m-z4z2mk7b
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
    managementClusterName: c-m-z4z2mk7b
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
  - lastUpdateTime: "2026-12-30T04:05:24Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:24Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:22Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:24Z"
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
  uid: aeb22d6c-2219-421b-87a7-f9e13175555b
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-mk5bf955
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
    managementClusterName: c-m-mk5bf955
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
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-dv9wj: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:35Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:19Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:35Z"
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
  uid: ed903769-a6e0-4d97-a59d-c2357c6d242f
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
  managementClusterName: c-m-x8k58hwf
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
    managementClusterName: c-m-x8k58hwf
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
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:36Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:36Z"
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
  uid: 01c1092f-75c9-4352-b1ee-03cb0b990d18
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
  managementClusterName: c-m-9lsg9jx9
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
    managementClusterName: c-m-9lsg9jx9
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
  - lastUpdateTime: "2026-12-30T04:05:32Z"
    message: 'configuring worker node(s) custom-6v7t2fkwszrt: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:05:20Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:05:15Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:05:20Z"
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
    uid: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
  uid: 8a21d2d2-e7d6-4e33-8124-939face3c0b9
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
    uid: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
  uid: 50444aba-3ff8-42ba-9720-c99cd088f90c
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
    uid: b59e6189-04d2-4491-afaa-8badc697d826
  uid: 21b384a9-44d3-4961-8487-595e58b51337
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
    uid: b59e6189-04d2-4491-afaa-8badc697d826
  uid: 1c41cafa-45c0-496e-9a16-2cc8c29e35bf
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
    uid: b3e5e150-383e-4dc5-97c7-accd81af2226
  uid: f676aeec-7e8b-4157-b763-14ce23307965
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
    uid: 075ee70d-bb04-411a-ac24-ad22a4bc2146
  uid: d6af3697-5997-4f25-a82c-4de97dfd0a99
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
    uid: e7a241b6-d138-422f-a256-c4724ea811bb
  uid: d313e94d-f882-41ac-bfa0-3569be9ac54b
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
    uid: e7a241b6-d138-422f-a256-c4724ea811bb
  uid: 0c753bcb-9dbc-4ee7-8e10-9f6bbca696f1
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
    uid: e7a241b6-d138-422f-a256-c4724ea811bb
  uid: 4e3b3fac-4c74-4315-8bdf-698655c47b7c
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
    uid: 60e5d3b8-4b9a-4d0e-97fd-a778a669cbb3
  uid: 29ac8add-60d5-4db0-8689-f3787c8f6df8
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
    uid: e2693494-891d-4697-99ca-3038de6b500c
  uid: e5742956-f698-4c5b-b0b7-b7b434595b83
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
    uid: e2693494-891d-4697-99ca-3038de6b500c
  uid: 196f53dd-aa9b-4695-9cca-8bcece69a2ee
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
    uid: 3c9f0e8b-0fe1-473c-85de-1046a1b50410
  uid: fcb27650-4564-45fc-b8ed-73f58d8ca17c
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
    uid: fb84530a-d2db-4241-8fcb-5197f680c780
  uid: caaa1382-0ceb-4656-9554-f61a2ab25797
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
    uid: f934a777-7f80-4309-bcb8-d651440db525
  uid: c2b3060f-48ea-4d6e-a1b5-80fd35031462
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
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: deleting
  uid: 8a586ccb-fa1d-441f-bc93-8a276eef17f1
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
  uid: d737ac48-7137-42fd-a463-8cba83a0d2ee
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
  uid: 5ac7288e-9de0-4a83-983f-3fec8c0140dd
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
  uid: 6a1654f7-d27f-4811-80b4-8b15e43bcbd7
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
  uid: 8738cadb-f42c-4c4d-a6aa-e917655a2629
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
    objectset.rio.cattle.io/owner-namespace: former-secret
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: former-secret
  uid: 73387add-dea0-4298-b5f7-0dd27ec3c825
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
  uid: 3b1d5257-8540-49ae-8bbb-6648ba0576c4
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
  uid: 3d0078c3-b384-4946-b119-60c626d1c74c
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
  uid: 7c9fa57b-c660-434d-af08-bed7299795fb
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
  uid: 397331ac-3604-462f-8424-a6113e2fcb2b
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
  uid: 8631d96f-7168-4f6b-b333-ffe2e8b7728e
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
  uid: 84d0e59b-623b-4886-8e16-990db7928053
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
  uid: 3a6a0389-0339-4349-96a6-b1f452da2907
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
  uid: d4df6ac9-3ad4-408d-82ef-d960eb3b927e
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
  uid: 8d47fdec-87aa-41ee-90c9-24cb5c29c26e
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
  uid: 31e5b4cf-5afe-424a-8170-25872187b372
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
  uid: 0d77ee20-b797-4f4b-937a-902eb36e3804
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
  uid: bfccb872-9433-4ffe-a091-fae85db3d542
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
  uid: 1456da37-00e0-4b49-94ce-1108eba86e18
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: c407c7a3-0647-4a26-95f5-0a86e9e6d401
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: e09ff5b1-f5e7-4699-beb1-046374f2e937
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
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:12Z"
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
  uid: dd4ae561-3fbc-4d10-8f48-42e22eb11536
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
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:12Z"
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
  uid: 3567659b-87cc-4be8-b8a8-fe40a1861a42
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
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:12Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:12Z"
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
    objectset.rio.cattle.io/owner-namespace: former-secret
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: former-secret
  uid: 0fc628de-54c4-4994-bbdb-c7f9d70482d1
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: be1f230f-de2f-49ea-a6d5-025858a526c5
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-zjd6n] of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 16594c93-32a2-4114-aff7-aa5223ad4d72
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
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: c0ace206-8641-40a4-a3e6-b602cf868061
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
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: a46dc7f4-49dd-415e-b839-3fb4aa2882c6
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
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:14Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:14Z"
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
  uid: b80592b0-8953-48cd-b72a-9ccb5e288a35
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 9f77d72b-3a4d-4212-a01e-92a7fe36ee83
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-5gpt4] of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 1df1f357-d500-44cb-99af-cfb041843756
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: 62c5d9a3-68fd-491a-a114-fa17069a4d3b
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
  - lastTransitionTime: "2026-12-30T04:05:15Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:15Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:15Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:15Z"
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
  uid: e1c72cac-b8bc-4f65-b61b-e3c8fe4085ea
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj] of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  uid: f6cf7b12-b02a-4893-b7da-12c1e0785cdd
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
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:05:13Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:05:13Z"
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
  name: prod-nodes-9fvzd-m9j7g
  namespace: deleting
  uid: 234d4510-0205-4aa4-8988-55708c5d1297
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-m9j7g
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-m9j7g
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:19Z"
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
    name: prod-nodes-9fvzd-m9j7g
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
  name: prod-spare-84298-sg8pd
  namespace: deleting
  uid: 3a1ee375-6801-40af-b238-afb58ca12d0a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-spare-84298-sg8pd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-spare-84298-sg8pd
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:30Z"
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
    name: prod-spare-84298-sg8pd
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
  name: prod-control-wcbcc-nxfzz
  namespace: fleet-default
  uid: f58c1bab-56b8-42be-8fa7-1ea303acdef4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-nxfzz
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-nxfzz
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:20Z"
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
    name: prod-control-wcbcc-nxfzz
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
  name: prod-differs-cv99x-ztzmh
  namespace: fleet-default
  uid: c9ccc7ff-a136-4446-9a0a-9a5ee3514e69
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-ztzmh
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-ztzmh
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:20Z"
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
    name: prod-differs-cv99x-ztzmh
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
  name: prod-same-cz686-fx7zb
  namespace: fleet-default
  uid: edd82b80-34eb-46a1-b8f5-0831a194c5ad
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-fx7zb
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-fx7zb
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:20Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:20Z"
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
    name: prod-same-cz686-fx7zb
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
  name: prod-nodes-9fvzd-w8b7q
  namespace: former-secret
  uid: 1b4a6257-40ce-4b74-8586-d7c73ec91a06
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-w8b7q
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-w8b7q
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:17Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:17Z"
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
    name: prod-nodes-9fvzd-w8b7q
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
  name: custom-mrhm675g44sk
  namespace: pruned
  uid: 3fd21a5a-869a-47fd-85ce-670692505583
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-mrhm675g44sk
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-mrhm675g44sk
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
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
    name: custom-mrhm675g44sk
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
  name: prod-nodes-9fvzd-gdb5n
  namespace: relabelling
  uid: 6468c596-cfb0-42b3-b8f7-112483a07758
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-gdb5n
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-gdb5n
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:18Z"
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
    name: prod-nodes-9fvzd-gdb5n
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
  name: prod-nodes-9fvzd-zjd6n
  namespace: relabelling
  uid: 51fb0930-9277-4635-b39f-8a4358e97759
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-zjd6n
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-zjd6n
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: creating server [relabelling/prod-nodes-9fvzd-zjd6n] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-zjd6n in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:26Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-zjd6n] of kind (AcmeMachine) for machine prod-nodes-9fvzd-zjd6n in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:26Z"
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
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-ll927
  namespace: rke2
  uid: 6c3a4833-56a7-4348-a86d-7cf1ffdfb814
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-ll927
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-ll927
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:22Z"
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
    name: prod-control-b4789-ll927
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
  name: prod-orphan-56dw8-lxszh
  namespace: rke2
  uid: 033b5a28-d723-4605-9259-4ced98473be9
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-lxszh
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-lxszh
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:22Z"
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
    name: prod-orphan-56dw8-lxszh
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
  name: prod-workers.a-dbxfd-lgrbp
  namespace: rke2
  uid: 70330d92-3c62-4231-8516-4f641e126c3b
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-lgrbp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-lgrbp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:22Z"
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
    name: prod-workers.a-dbxfd-lgrbp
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
  name: prod-nodes-9fvzd-vps89
  namespace: rolled-back
  uid: 1f0b6b6c-1ff1-4e56-870c-9bdcac1bb137
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-vps89
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-vps89
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:18Z"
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
    name: prod-nodes-9fvzd-vps89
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
  name: prod-control-b4789-t2xq8
  namespace: rolling
  uid: 469ef2eb-d12c-45aa-acd6-108d95d988db
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-t2xq8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-t2xq8
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:19Z"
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
    name: prod-control-b4789-t2xq8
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
  name: prod-control-zf7w2-5gpt4
  namespace: rolling
  uid: 31a9b5e6-935c-449a-9046-49974f9fdf02
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-5gpt4
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-5gpt4
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: creating server [rolling/prod-control-zf7w2-5gpt4] of kind (AcmeMachine)
      for machine prod-control-zf7w2-5gpt4 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:34Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-5gpt4] of kind (AcmeMachine) for machine prod-control-zf7w2-5gpt4 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:34Z"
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
  name: prod-workers-z4v57-gjh48
  namespace: rolling
  uid: 49be7301-62dc-4c10-8654-70bee0d234cc
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-gjh48
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-gjh48
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:19Z"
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
    name: prod-workers-z4v57-gjh48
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
  name: prod-nodes-9fvzd-jppqz
  namespace: s3-rotating
  uid: fcda03a2-d7a6-4857-bdbc-604a460eab56
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-jppqz
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-jppqz
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:22Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:22Z"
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
    name: prod-nodes-9fvzd-jppqz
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
  name: prod-nodes-9fvzd-8pfgx
  namespace: snapshot-owed
  uid: c39c1738-05ed-47ed-a113-b802f48e5b3a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-8pfgx
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-8pfgx
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:19Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:19Z"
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
    name: prod-nodes-9fvzd-8pfgx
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
  name: prod-nodes-w8dbw-dv9wj
  namespace: snapshot-owed
  uid: b0d17750-0088-48d8-8642-8bc70bee9d41
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-dv9wj
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-dv9wj
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-dv9wj in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:35Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj] of kind (AcmeMachine) for machine prod-nodes-w8dbw-dv9wj in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:35Z"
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
  name: prod-nodes-9fvzd-vj7kp
  namespace: snapshotting
  uid: 239146b2-9fb3-4fa6-8ea0-a868dc765f99
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-vj7kp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-vj7kp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:18Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:05:18Z"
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
    name: prod-nodes-9fvzd-vj7kp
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
  name: custom-6v7t2fkwszrt
  namespace: unlisted
  uid: 6d430f57-770a-44d8-9cef-6c46d3a284c6
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-6v7t2fkwszrt
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-6v7t2fkwszrt
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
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
    name: custom-6v7t2fkwszrt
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
  name: custom-tmbdjzzp244c
  namespace: unlisted
  uid: 2676a6b0-f83b-4e8d-9ed3-08dcac0a3596
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-tmbdjzzp244c
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-tmbdjzzp244c
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:05:16Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:05:16Z"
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
    name: custom-tmbdjzzp244c
  observedGeneration: 1
  phase: Running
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
  name: prod-nodes-9fvzd-m9j7g
  namespace: deleting
  uid: d9552b0c-4255-4516-80d8-eb8a0b3fc204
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
  name: prod-spare-84298-sg8pd
  namespace: deleting
  uid: a9893871-a2e7-4a57-8c50-3c92cf16c5a3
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
  name: prod-control-wcbcc-nxfzz
  namespace: fleet-default
  uid: 59a543f8-82e9-4efe-a089-1ad2330e0a62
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
  name: prod-differs-cv99x-ztzmh
  namespace: fleet-default
  uid: 2780e07a-6df5-453f-b307-772d17c0bb33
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
  name: prod-same-cz686-fx7zb
  namespace: fleet-default
  uid: d5de5242-ef80-4f1c-87b8-8f473f295d30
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
  name: prod-nodes-9fvzd-w8b7q
  namespace: former-secret
  uid: aa0293a7-4de0-4374-9a1b-7950d3a654d0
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
  name: prod-nodes-9fvzd-gdb5n
  namespace: relabelling
  uid: 5b203bd6-de79-42de-b463-8bcc8ee18857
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
  name: prod-nodes-9fvzd-zjd6n
  namespace: relabelling
  uid: 435580f5-a7ca-40b8-870f-2441f78a1e64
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
  - message: creating server [relabelling/prod-nodes-9fvzd-zjd6n] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-zjd6n in infrastructure provider
    status: "False"
    type: Ready
  initialization:
    provisioned: false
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
  name: prod-control-b4789-ll927
  namespace: rke2
  uid: ed83c602-454b-4474-91de-c480fb8448ae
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
  name: prod-orphan-56dw8-lxszh
  namespace: rke2
  uid: c99ec2f3-a270-4cdf-8ba4-788f6de33eb0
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
  name: prod-workers.a-dbxfd-lgrbp
  namespace: rke2
  uid: f9e29b72-0450-4abd-8407-9640794f0b5f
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
  name: prod-nodes-9fvzd-vps89
  namespace: rolled-back
  uid: 4a7bf73f-8afb-40f6-a905-3da297cdc73b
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
  name: prod-control-b4789-t2xq8
  namespace: rolling
  uid: b7747614-6005-4b31-80f6-90d3cc1cd203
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
  name: prod-control-zf7w2-5gpt4
  namespace: rolling
  uid: b8234cdf-d4b2-4242-8dfa-7ef742a77cbb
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
  - message: creating server [rolling/prod-control-zf7w2-5gpt4] of kind (AcmeMachine)
      for machine prod-control-zf7w2-5gpt4 in infrastructure provider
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
  name: prod-workers-z4v57-gjh48
  namespace: rolling
  uid: f9518f93-e258-4b71-856f-6ef52a954490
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
  name: prod-nodes-9fvzd-jppqz
  namespace: s3-rotating
  uid: 50577b54-528a-47e8-8388-64decbf3ab5d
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
  name: prod-nodes-9fvzd-8pfgx
  namespace: snapshot-owed
  uid: b40d424f-c197-45a1-9c18-f89b76917124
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
  name: prod-nodes-w8dbw-dv9wj
  namespace: snapshot-owed
  uid: 40baccec-e45c-4692-9eed-8970d854e365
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
  - message: creating server [snapshot-owed/prod-nodes-w8dbw-dv9wj] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-dv9wj in infrastructure provider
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
  name: prod-nodes-9fvzd-vj7kp
  namespace: snapshotting
  uid: 7b37b4f4-b8b8-4797-9b0e-0735638fcd46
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
    uid: 1ce1e0bc-a949-4897-8dc3-0e9d2e97e75f
  uid: 47f24c25-866e-42ba-8a18-40bf8f5ec0c3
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
    uid: b59e6189-04d2-4491-afaa-8badc697d826
  uid: 6fa01f31-cfa2-4b4c-bd11-ca9e7001c26b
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
    uid: b3e5e150-383e-4dc5-97c7-accd81af2226
  uid: 18cfc660-6260-4af3-af2b-a3ca88d438ce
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
    uid: 701bc741-7d51-47e7-9d15-086054eb9f63
  uid: 51123309-f27b-47f0-9041-98b1149c9a8e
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
    uid: 075ee70d-bb04-411a-ac24-ad22a4bc2146
  uid: 2a0a2d4d-2975-4893-9847-4a2f75d219e5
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
    uid: e7a241b6-d138-422f-a256-c4724ea811bb
  uid: ad4f7b07-e004-484b-8f4a-437a1f7ddd13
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
    uid: 60e5d3b8-4b9a-4d0e-97fd-a778a669cbb3
  uid: 492f7d36-cbf7-4bd7-92ca-5ae829b0f1f7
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
    uid: e2693494-891d-4697-99ca-3038de6b500c
  uid: f42a80eb-7d92-4e0c-a5be-26dde2489051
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
    uid: 3c9f0e8b-0fe1-473c-85de-1046a1b50410
  uid: c9c1aeea-a6e9-4dec-b7a7-7b3e2181eef0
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
    uid: fb84530a-d2db-4241-8fcb-5197f680c780
  uid: f4f2b416-7ff0-4fa0-9985-95a649787c97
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
    uid: f934a777-7f80-4309-bcb8-d651440db525
  uid: ec32213a-ce1a-4621-a3fb-1eb59b6b0027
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
    uid: 9f963ac5-a833-476d-83e5-1c8c9b68fd32
  uid: 8ca948c2-a01c-42c4-a8b2-aa1425a8a9c1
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-w8b7q-1798603526
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-w8b7q
  name: prod-local-on-demand-prod-nodes-9fvzd-w8b7q-1798603526-0ccf16
  namespace: former-secret
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-w8b7q
    uid: 1b4a6257-40ce-4b74-8586-d7c73ec91a06
  uid: 83c19fdd-d9ef-4f98-a003-3b6d11bde8c0
snapshotFile:
  createdAt: "2026-12-30T04:05:26Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-w8b7q-1798603526
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnpVNGJNUkIrbFdpdWRWRDRrV2ozaGdqMDFpS0M2SUhsTUxFbmliVmVlenVlaGFiUnZudGxMMHNJaDBaQ3FxQzM5VGYyN1BjemxqZWdYV2pOT1pNaEx4YmRqRFNUZk1PYW9BQ05JbzdHU3hmbTZNWUdCUXV0eHpUL2drZm04NG1aVEJBVVZPMmMySk5RdkNXT05uZ280T0h3NFBqNDRPUVRWM1RFaDZDQUt6b1BmbUdYVUd5Z2JaYU1obWJDS0xSY0owZ0hMeHpjbFVOUFUwYnJ2emRpZzQrcFJoN25qZ3dVQzNTUkZDd0NhM3BlR1hJa2RGRTNzcDVhbnFMZ3RtUmpPbm54WUxWa1hrLzRrbEhURmJFTkJvcUpBckUxaFZieWQ2eHM4d090WEFhZTVzNDNmWEZHT25nVG9aaDBDaDREVjhRZm5XZW5RSytRNVJaZFM1a2g2aFRyQmt4TUlkRXZyQnRINHdaamZBeHNJSjJvVWErc3A2ODU4aUV5M3pxbklPVS90VXhhQXR2Y2NMdi9LZ1FYb2JqYkFJazIxOEVSRk1JdHFaMWtYK0s5aHkrUnAxYjlUNjlwa1poVzFoc280RXpYdy93bzhQMXdOaHpNMkFkRGNXeU1tZXZUVXdQZGN6VVhRTUhQRnIxWVdVTnhxTUNzUGRaV3ovU0thcHcxcEtHQVRRbE1NYlNzNmRLU003R0VZbE9tVEtyK1M5WU5sVkNVRUlXdFg1YWdTakMwd05aSnY2SEhzOHQ1MzlFazc3RmVCbXlpU3BpSDRJWjFuKzl3Y3Vhc3BxR1VyTzVVQ1pvSkpRSFpteExheHV5c0RVWE5OZzlmL3VuTmlrYUo4eWhrYkJRV28yVEJ5TEI5SUI2bDVFdElqZXZnYlFvd0tkbVJsd2dTK3YzNjNrbmRsdmhlalo0a2pWZDhwUkNaY1gzWDA3ci9wenJ2WHJTK3o0eGE1OUlkMzBwOGl3V0RycjBHREZmNmxRRmIrSU5tUEJEY0t6RGEzL1RHNnhscmRPNmQ5Q1hhZTdWSnFNai9iOGxsMG4rWDFuWFEzZSs4R05OZVNINUtPZ1V1YUhUbnJvMUNmTmJLNnNLYkpsZ3Z1ZndIQUFELy93RUFBUC8vdXJpbUpLb0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-w8b7q-1798603526
  nodeName: prod-nodes-9fvzd-w8b7q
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-mrhm675g44sk-1798603523
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-mrhm675g44sk-1798603523-0def66
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-mrhm675g44sk
  name: legacy-local-on-demand-custom-mrhm675g44sk-1798603523-0def66
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-mrhm675g44sk
    uid: 3fd21a5a-869a-47fd-85ce-670692505583
  uid: f4cf0be8-abe0-4782-9e93-afc250e06b78
snapshotFile:
  createdAt: "2026-12-30T04:05:23Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-mrhm675g44sk-1798603523
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-mrhm675g44sk-1798603523
  nodeName: custom-mrhm675g44sk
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-mrhm675g44sk-1798603536
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-mrhm675g44sk-1798603536-75c97d
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-mrhm675g44sk
  name: legacy-local-on-demand-custom-mrhm675g44sk-1798603536-75c97d
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-mrhm675g44sk
    uid: 3fd21a5a-869a-47fd-85ce-670692505583
  uid: 7c754442-9dcb-4112-8575-c09e2a5fc01a
snapshotFile:
  createdAt: "2026-12-30T04:05:36Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-mrhm675g44sk-1798603536
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-mrhm675g44sk-1798603536
  nodeName: custom-mrhm675g44sk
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-mrhm675g44sk-1798603537
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-mrhm675g44sk-1798603537-b946f6
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-mrhm675g44sk
  name: legacy-local-on-demand-custom-mrhm675g44sk-1798603537-b946f6
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-mrhm675g44sk
    uid: 3fd21a5a-869a-47fd-85ce-670692505583
  uid: f9e141b1-4c56-4e9e-a817-65130df035c6
snapshotFile:
  createdAt: "2026-12-30T04:05:37Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-mrhm675g44sk-1798603537
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-mrhm675g44sk-1798603537
  nodeName: custom-mrhm675g44sk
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-mrhm675g44sk-1798603540
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-mrhm675g44sk-1798603540-4b4058
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-mrhm675g44sk
  name: legacy-local-on-demand-custom-mrhm675g44sk-1798603540-4b4058
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-mrhm675g44sk
    uid: 3fd21a5a-869a-47fd-85ce-670692505583
  uid: e0500907-1df1-49f4-a93e-7cb0fcf7ccb3
snapshotFile:
  createdAt: "2026-12-30T04:05:40Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-mrhm675g44sk-1798603540
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-mrhm675g44sk-1798603540
  nodeName: custom-mrhm675g44sk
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-ll927-1798603536
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-ll927-1798603536-b6e2bf
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-ll927
  name: prod-local-on-demand-prod-control-b4789-ll927-1798603536-b6e2bf
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-ll927
    uid: 6c3a4833-56a7-4348-a86d-7cf1ffdfb814
  uid: f1bcfd6e-6fbc-452e-9cd0-7b68f4d48543
snapshotFile:
  createdAt: "2026-12-30T04:05:36Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-ll927-1798603536
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-ll927-1798603536
  nodeName: prod-control-b4789-ll927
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-ll927-1798603536
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-ll927-1798603536-a0f65e
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: e7a241b6-d138-422f-a256-c4724ea811bb
  uid: c0586647-dd44-4985-bd6b-88b379434374
snapshotFile:
  createdAt: "2026-12-30T04:05:36Z"
  location: s3://snapshots/on-demand-prod-control-b4789-ll927-1798603536
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-ll927-1798603536
  nodeName: prod-control-b4789-ll927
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vps89-1798603526
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-vps89
  name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603526-acbb9d
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-vps89
    uid: 1f0b6b6c-1ff1-4e56-870c-9bdcac1bb137
  uid: d0f43a2d-a8cc-4e26-b50a-af23e66033bf
snapshotFile:
  createdAt: "2026-12-30T04:05:26Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-vps89-1798603526
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-vps89-1798603526
  nodeName: prod-nodes-9fvzd-vps89
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-89d876
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vps89-1798603535
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-vps89-1798603535-522a58
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-vps89
  name: prod-local-on-demand-prod-nodes-9fvzd-vps89-1798603535-522a58
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-vps89
    uid: 1f0b6b6c-1ff1-4e56-870c-9bdcac1bb137
  uid: 5f81a3c5-1b5e-4ee9-bdb2-43477dc6e402
snapshotFile:
  createdAt: "2026-12-30T04:05:35Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-vps89-1798603535
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-vps89-1798603535
  nodeName: prod-nodes-9fvzd-vps89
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-8pfgx-1798603527
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-8pfgx-1798603527-5565da
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-8pfgx
  name: prod-local-on-demand-prod-nodes-9fvzd-8pfgx-1798603527-5565da
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-8pfgx
    uid: c39c1738-05ed-47ed-a113-b802f48e5b3a
  uid: ece185c1-d036-46f0-a5af-7ed3426eb60a
snapshotFile:
  createdAt: "2026-12-30T04:05:27Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-8pfgx-1798603527
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPQlQrVjZwMzNSU1ZkaEZhM3hDRnZlMGlpcGdENGZCcXY3WldIRHZ6L0FMcVZQbmZSM1lJcFJ5bUV0SUk1aFovbisxOFAxNlVIV2dYV25QSlpNaUxSYmNnelNUL1lVMmdRS09Jby9IYWhTVzZzVUZCcGZWNHRqckRLWjNwMlQ5bUNnVlU3WkxZazFDOEo0NDJlRkR3ZEhveW01MzgvUmRYTk9WVEtJQXJ1Z3grWmRlZ2R0QTJhMFpEQzJFVVdtOFRwSU1YRHU3R29hYzVvL1gvTjJLRGo0a2pqMHRIQnRRS1hhUUNWb0UxdmE0TU9SSzZxaHZaemkzUFVYQlAyWmhPWGoxWkxWblhDNzVtMUhSRGJJTUJOU2xBYkUyaGxmd2NLOXQ4UXl2WGdlZjU1cnVlWEpBTzNrUlFrNjZBNThBVjhWZlgyUldnTjhoeWo2NmxDTXEzemhWUW85NVlULy9tVG9kT2Vpb1ZQTGRNV2dMYmRHTFh2ZTYvQ2NGRlVBODdJTkhtTmpnQ0pkeFNjVkRkVzd3UDZTM3ljbFgvMGx0YXBkQXE2dzBvdU5EMU1DQUYrSDc2R2c1bTdJT2hPRGJHTFBYNXVZSHVsYzBFRlBDOVJTOVd0cUJPQ3pCYmo3WFZDNzJoR2hjTmFWQ3dLNEVwaHBZMVhWdHlKcGFnZG1VS3ZlcWZaTnRRQ2FxRUtHejl1b1NpQkVNcmJKMzBHM284eDVqM1RTZDVqL1V5WUpPaWhHVUlibGozQlE0bkY4NXFHcWdVZFZlVW9KbFFFcEN6S2FGdHpNSGFVTlJzODNUbGw5NXRhSlEwajBMR1JtRTFTaEdNRE5zbjRoSHFta3BJRjlmQjIxUmdjbkpnTHdrazlNZjlmWks3dmZDakhqMUpHcS80emlFeTQvYWhsL1g0VzMwK3ZMbjZNU3RxblVzZjhkN2lSeUlZZkIwTm9NRVlud09iZHdIczRTL2E4U0R3cU1Gb2Y5QUhQODlZbzNPZjVDL0pQdXBOUWtYK1Qyc3VpLzYxdGE2RDd2SGdqekh2amVSZlNWZUFDeHJkcFd1akVGKzBzcm55cGduV1M2Wi9BZ0FBLy84QkFBRC8vMyt5NXNxTENBQUEifQ==
  name: on-demand-prod-nodes-9fvzd-8pfgx-1798603527
  nodeName: prod-nodes-9fvzd-8pfgx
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vj7kp-1798603528
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-4fdca9
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-vj7kp
  name: prod-local-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-4fdca9
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-vj7kp
    uid: 239146b2-9fb3-4fa6-8ea0-a868dc765f99
  uid: 6eb15fee-4629-4535-a988-bfaba2155fcb
snapshotFile:
  createdAt: "2026-12-30T04:05:28Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-vj7kp-1798603528
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-vj7kp-1798603528
  nodeName: prod-nodes-9fvzd-vj7kp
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vj7kp-1798603528
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-vj7kp-1798603528-01caba
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: f934a777-7f80-4309-bcb8-d651440db525
  uid: 5158d853-e64f-40f9-8a8f-4e7479b38092
snapshotFile:
  createdAt: "2026-12-30T04:05:28Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-vj7kp-1798603528
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-vj7kp-1798603528
  nodeName: prod-nodes-9fvzd-vj7kp
  s3:
    bucket: snapshots
    endpoint: s3.example.com
  status: failed
spec:
  clusterName: prod
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-5279d849
  namespace: c-0204e
  uid: f3999a21-83b8-4959-8ae8-2137683fdbde
spec:
  requestedHostname: gke-analytics-frm5sc-default-f8ee7a-europe-west1-b-0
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
  nodeName: gke-analytics-frm5sc-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-d8f893fd
  namespace: c-0204e
  uid: 64fa0de4-fccf-4a0d-afa2-eee7ac2b67ac
spec:
  requestedHostname: gke-analytics-frm5sc-batch-europe-west1-b-0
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
  nodeName: gke-analytics-frm5sc-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-783276ca
  namespace: c-23a54
  uid: 3ce8a2a5-4338-4bac-a70d-51befb9d2689
spec:
  requestedHostname: gke-analytics-xf7fkw-default-e09707-europe-west1-b-0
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
  nodeName: gke-analytics-xf7fkw-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-bb8f4ad4
  namespace: c-23a54
  uid: 336742eb-9722-4218-8709-08134f83416f
spec:
  requestedHostname: gke-analytics-xf7fkw-default-europe-west1-b-0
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
  nodeName: gke-analytics-xf7fkw-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-28271fc7
  namespace: c-aeaa4
  uid: 22ad9320-4b48-4e1b-9cc7-a2a02e86efce
spec:
  requestedHostname: gke-imported-855hts-theirs-europe-west1-b-0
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
  nodeName: gke-imported-855hts-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-vps89
  name: machine-1a197
  namespace: c-m-56fdbpr6
  uid: c4707026-0460-4b0d-87a0-abe6d3a0ceb0
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-vps89
  requestedHostname: prod-nodes-9fvzd-vps89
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
    - lastHeartbeatTime: "2026-12-30T04:05:39Z"
      lastTransitionTime: "2026-12-30T04:05:20Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-vps89
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-vps89
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-fx7zb
  name: machine-6b27c
  namespace: c-m-5h6rnkrl
  uid: 15e1b93c-3709-46a6-a429-81809e9f71b1
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-fx7zb
  requestedHostname: prod-same-cz686-fx7zb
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
    - lastHeartbeatTime: "2026-12-30T04:05:27Z"
      lastTransitionTime: "2026-12-30T04:05:27Z"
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
    kubernetes.io/hostname: prod-same-cz686-fx7zb
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-fx7zb
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-ztzmh
  name: machine-e2ded
  namespace: c-m-5h6rnkrl
  uid: c8376fb2-b2a0-425c-bf65-b473f0b57da6
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-ztzmh
  requestedHostname: prod-differs-cv99x-ztzmh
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
    - lastHeartbeatTime: "2026-12-30T04:05:27Z"
      lastTransitionTime: "2026-12-30T04:05:27Z"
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
    kubernetes.io/hostname: prod-differs-cv99x-ztzmh
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-ztzmh
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-nxfzz
  name: machine-e9323
  namespace: c-m-5h6rnkrl
  uid: fd051796-138d-4210-b920-52ee7471b440
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-nxfzz
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-nxfzz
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
    - lastHeartbeatTime: "2026-12-30T04:05:27Z"
      lastTransitionTime: "2026-12-30T04:05:27Z"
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
    kubernetes.io/hostname: prod-control-wcbcc-nxfzz
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-nxfzz
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-6v7t2fkwszrt
  name: machine-7d9e1
  namespace: c-m-9lsg9jx9
  uid: eebd418e-3000-4847-baa6-4512a45bb517
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-6v7t2fkwszrt
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-6v7t2fkwszrt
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
    - lastHeartbeatTime: "2026-12-30T04:05:20Z"
      lastTransitionTime: "2026-12-30T04:05:20Z"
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
    kubernetes.io/hostname: custom-6v7t2fkwszrt
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-6v7t2fkwszrt
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-tmbdjzzp244c
  name: machine-ae85c
  namespace: c-m-9lsg9jx9
  uid: 1201310c-c854-43ba-ae87-3b60c5471f2f
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-tmbdjzzp244c
  requestedHostname: custom-tmbdjzzp244c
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
    - lastHeartbeatTime: "2026-12-30T04:05:18Z"
      lastTransitionTime: "2026-12-30T04:05:18Z"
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
    kubernetes.io/hostname: custom-tmbdjzzp244c
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-tmbdjzzp244c
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-gdb5n
  name: machine-f0f16
  namespace: c-m-hrh6g2zm
  uid: c0f7424d-a5e5-4c02-8d47-cf3a7b4c7568
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-gdb5n
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-gdb5n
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
    - lastHeartbeatTime: "2026-12-30T04:05:31Z"
      lastTransitionTime: "2026-12-30T04:05:21Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-gdb5n
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-gdb5n
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-8pfgx
  name: machine-c7801
  namespace: c-m-mk5bf955
  uid: d0cb36b9-b30b-451a-b26d-b2f659ff1893
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-8pfgx
  requestedHostname: prod-nodes-9fvzd-8pfgx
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
    - lastHeartbeatTime: "2026-12-30T04:05:21Z"
      lastTransitionTime: "2026-12-30T04:05:21Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-8pfgx
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-8pfgx
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-lgrbp
  name: machine-0881b
  namespace: c-m-prod0001
  uid: cd0508c1-2768-49db-a1ed-3f048b23e701
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-lgrbp
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-lgrbp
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
    - lastHeartbeatTime: "2026-12-30T04:05:28Z"
      lastTransitionTime: "2026-12-30T04:05:28Z"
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
    kubernetes.io/hostname: prod-workers.a-dbxfd-lgrbp
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-lgrbp
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-lxszh
  name: machine-2a3e5
  namespace: c-m-prod0001
  uid: 421fe557-fe35-4d69-9215-fb40db196f53
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-lxszh
  requestedHostname: prod-orphan-56dw8-lxszh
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
    - lastHeartbeatTime: "2026-12-30T04:05:28Z"
      lastTransitionTime: "2026-12-30T04:05:28Z"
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
    kubernetes.io/hostname: prod-orphan-56dw8-lxszh
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-lxszh
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-ll927
  name: machine-fcba0
  namespace: c-m-prod0001
  uid: a4e190f4-00e7-4d18-88c1-24d45e06b101
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-ll927
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-ll927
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
    - lastHeartbeatTime: "2026-12-30T04:05:28Z"
      lastTransitionTime: "2026-12-30T04:05:28Z"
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
    kubernetes.io/hostname: prod-control-b4789-ll927
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-ll927
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-spare-84298-sg8pd
  name: machine-3c7a7
  namespace: c-m-q5jp4jxt
  uid: 2a9b7433-2f7a-4aae-912a-9475b0a73920
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-spare-84298-sg8pd
  requestedHostname: prod-spare-84298-sg8pd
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
    - lastHeartbeatTime: "2026-12-30T04:05:33Z"
      lastTransitionTime: "2026-12-30T04:05:33Z"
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
    kubernetes.io/hostname: prod-spare-84298-sg8pd
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-spare-84298-sg8pd
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-m9j7g
  name: machine-fc61d
  namespace: c-m-q5jp4jxt
  uid: 9b32ae00-0125-48e3-960d-c9a90ac30dba
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-m9j7g
  requestedHostname: prod-nodes-9fvzd-m9j7g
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
    - lastHeartbeatTime: "2026-12-30T04:05:22Z"
      lastTransitionTime: "2026-12-30T04:05:22Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-m9j7g
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-m9j7g
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-w8b7q
  name: machine-fab52
  namespace: c-m-rgwph7cq
  uid: 80c7e409-a5ac-454a-9393-0c48305e83b1
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-w8b7q
  requestedHostname: prod-nodes-9fvzd-w8b7q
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
    - lastHeartbeatTime: "2026-12-30T04:05:20Z"
      lastTransitionTime: "2026-12-30T04:05:20Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-w8b7q
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-w8b7q
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-mrhm675g44sk
  name: machine-ee9eb
  namespace: c-m-trjwbmtc
  uid: c0f283d5-f598-4333-a13e-d884dc4c46a0
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-mrhm675g44sk
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-mrhm675g44sk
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
    - lastHeartbeatTime: "2026-12-30T04:05:18Z"
      lastTransitionTime: "2026-12-30T04:05:18Z"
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
    kubernetes.io/hostname: custom-mrhm675g44sk
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-mrhm675g44sk
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-vj7kp
  name: machine-28378
  namespace: c-m-x8k58hwf
  uid: f491c720-6855-4734-89cc-ef39400071d3
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-vj7kp
  requestedHostname: prod-nodes-9fvzd-vj7kp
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
    - lastHeartbeatTime: "2026-12-30T04:05:21Z"
      lastTransitionTime: "2026-12-30T04:05:21Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-vj7kp
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-vj7kp
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-t2xq8
  name: machine-65ac8
  namespace: c-m-xknfvl2s
  uid: c8c1816a-84d3-4be8-930e-656b8f0bf4ba
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-t2xq8
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-t2xq8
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
    - lastHeartbeatTime: "2026-12-30T04:05:24Z"
      lastTransitionTime: "2026-12-30T04:05:24Z"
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
    kubernetes.io/hostname: prod-control-b4789-t2xq8
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-t2xq8
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-gjh48
  name: machine-7bf52
  namespace: c-m-xknfvl2s
  uid: cf4956a2-87c8-4e69-9aa8-8115fc844e6b
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-gjh48
  requestedHostname: prod-workers-z4v57-gjh48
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
    - lastHeartbeatTime: "2026-12-30T04:05:24Z"
      lastTransitionTime: "2026-12-30T04:05:24Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-gjh48
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-gjh48
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-jppqz
  name: machine-31463
  namespace: c-m-z4z2mk7b
  uid: 24a8904d-c134-40f1-aad3-5af9b15fd26f
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-jppqz
  requestedHostname: prod-nodes-9fvzd-jppqz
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
    - lastHeartbeatTime: "2026-12-30T04:05:24Z"
      lastTransitionTime: "2026-12-30T04:05:24Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-jppqz
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-jppqz
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-fdl4q-drover-df126597cc72
  namespace: c-fdl4q
  uid: 58332027-0054-47b9-a809-07babc6973e5
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-fdl4q
  filename: c-fdl4q-drover-df126597cc72_2026-12-30T04:05:17Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+SQ34rbPBDF3+Vcy/ns2PG3q9ulUCiU0qYttPRiLE1SYVtWpbEhGL970Wa7gf57gfrGMHN05pzfCgruA8fkJg+NkTydeWQvO0MiA+/c9N9SQ6F33kLjYZiTcITCyEKWhKBXmMgkbvJHN3ISGgM09uW+Lap9UZfHstHlQVf1Jyic2XN8FENXCp5GhoYpTnZovkEhcprmaPiWqW3uoDC7fL62TXdoaiosNWXR/L/viq4t26K7u2/aez4damuwKaTAJgezLoWBLq9/vnIamOXjFPsUyPDTOvZc5QTkzVeOr+aOo2fh9MKfneeHyZ/cOZv2z5tbyKXa1eWuKZ4eV0V17SJTZOg1R+K4OMMpO7AYm/8dmX4ON2f21A1soSXOrOC8cFxoeDnNMUFX+2wp7K/02i1/CklI5kdbCmFwbN/9Q+XN5K3LowT9eX1mgWOcGQpyCbncWyZ7wab+KHgTp8XlNmz/JnsfLEmWfFGw0S0cM7nfI4NCyK72KurzYPmBbMXZyS8AsW3bdwAAAP//AQAA///jF6obkQMAAA==
  conditions:
  - lastUpdateTime: "2026-12-30T04:05:17Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:05:18Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
