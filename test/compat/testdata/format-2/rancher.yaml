apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXJ4bTVnOC5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-061c9
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-061c9
    uid: 794f21b8-1cac-43f9-8564-3ef1ab4900e4
  uid: 2532bcd7-0f4e-4922-83bd-13c34a9f5e47
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtZ2hzZDh3LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-18e51
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-18e51
    uid: b560048a-9cde-41ff-aeba-927840fa6cef
  uid: 866d4cd5-4a44-4086-8a35-de1c6669dc51
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLTU5YnJweC5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-50c28
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-50c28
    uid: 4413b460-8af2-4ba9-9971-d792c3695ec4
  uid: fa4fd7eb-80a5-4e5a-80da-6e3afbcc635b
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
  uid: 7864ee6c-fa19-44f5-9165-19c8eab9e34f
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
  uid: 2f58b9bc-6d78-4c8a-b2db-7ba26ad4fbf4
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
  uid: 05051427-f5c5-4dd5-9aaa-54bbc6d8a6ce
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
  uid: f66b0905-6eff-4c0c-95c3-d44777cc046f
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
  uid: b1e02762-e8c6-4786-a6bc-348351d4d7b4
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
  uid: d7606259-5d65-4dd2-b150-7530ebc25756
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
  uid: 5b964b5e-e40d-4cf4-abca-897e1352ad83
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
  uid: b04eb2a5-2ada-43b7-af40-02f77f9a52ef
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
  uid: 01debb1c-cda5-43c4-9daa-ecdc5bf06478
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
  uid: 584d93d9-25c0-4e7f-8813-4ad89ad9990c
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
  uid: 70bd68a6-6b20-4031-9566-1f5a9f065a47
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
  uid: 561bf1dd-7276-4d47-8b6e-2a3ee3f17e67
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
  uid: 6036113e-736b-459e-858d-e0d11ec98152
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
  uid: 7ccb0c6c-ea14-4151-92d5-d04b28167c33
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
  uid: 504214ef-6460-4fb7-ba7d-999b325ae15d
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798606611"
    drover.dev/record: '{"version":2,"object":"c-061c9","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-rxm5g8"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"844e7fa33369"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-rxm5g8-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-rxm5g8-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-061c9
  uid: 81be9fd1-6d98-42c2-bd62-d144b72a7ef0
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-rxm5g8
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-rxm5g8
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-rxm5g8-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-rxm5g8-services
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
  apiEndpoint: https://analytics-rxm5g8.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-rxm5g8
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-rxm5g8-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-rxm5g8-services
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
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-rxm5g8
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-rxm5g8-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-rxm5g8-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798606612"
    drover.dev/record: '{"version":2,"object":"c-18e51","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-ghsd8w"},"fields":{"/clusterName":{"digest":"63bd8e316bcf"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-18e51
  uid: 11a47fdb-0f94-47a2-bc45-5b0a1a97d835
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-ghsd8w
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-ghsd8w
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
  apiEndpoint: https://imported-ghsd8w.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-ghsd8w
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
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-ghsd8w
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-ghsd8w-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-ghsd8w-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798606606"
    drover.dev/record: '{"version":2,"object":"c-50c28","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-59brpx"},"fields":{"/clusterName":{"digest":"53f75dff1c96"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-59brpx-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-50c28
  uid: 7a0b7107-9991-4db1-bbcf-6da1eb15ff54
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-59brpx
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-59brpx
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-59brpx-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-59brpx-services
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
  apiEndpoint: https://analytics-59brpx.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-59brpx
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-59brpx-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-59brpx-services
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
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:45Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-59brpx
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-59brpx-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-59brpx-services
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
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: former-secret
  name: c-m-25c6jc2n
  uid: 2a7792fc-6262-48ab-9e7e-bfd8e0e2315b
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
    objectset.rio.cattle.io/owner-namespace: rolled-back
  name: c-m-4bkdzblc
  uid: 74222ffc-f196-4462-9d7b-59770b9ad17f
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
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
  name: c-m-8dgbq555
  uid: 420c23ec-ad87-45c0-9bf4-d3dabb83cad9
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
    objectset.rio.cattle.io/owner-namespace: relabelling
  name: c-m-9pr7pmg6
  uid: 0c85068f-7a24-4886-8da7-fc6d2a378182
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: pruned
  name: c-m-9rf962f4
  uid: 1d897c9d-1d53-43d7-8cb3-317f8a45d718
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
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-9sxjx64f
  uid: d251a85b-dee9-406b-8d92-40796c1cdabc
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
    objectset.rio.cattle.io/owner-namespace: deleting
  name: c-m-gvc8b7jl
  uid: 9a27a21d-225c-4dfd-8db1-c50b6ef6ca61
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
  name: c-m-nrqm89pg
  uid: 3b4b2bdf-e5c0-48c0-ae80-c34ca190c548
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
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: f74272bc-5494-48cd-a5f1-7e4e099d0eeb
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
    objectset.rio.cattle.io/owner-namespace: s3-rotating
  name: c-m-q5gkbb6x
  uid: 170d9156-9cf8-486c-876c-557bee01694f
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
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: snapshotting
  name: c-m-slsztt2h
  uid: 8319e0f4-1436-441e-9636-99eab4dcf6f3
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
  name: c-m-tgq46zws
  uid: ac7710fe-5787-4328-855e-6e209de9fd66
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
    objectset.rio.cattle.io/owner-namespace: superseded
  name: c-m-xbsnspm5
  uid: 51b20ef4-b1d9-4e3a-a4b5-ba601a062826
spec:
  displayName: prod
  fleetWorkspaceName: superseded
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"c-v6wfx","restores":[{"name":"everything","generation":2,"kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-30T04:56:45Z","completedAt":"2026-12-30T04:56:46Z","spec":"894e1475dfb3","snapshot":"c-v6wfx-drover-df126597cc72","notAfter":"2026-12-30T05:56:45Z"}]}'
    rke.cattle.io/restore: "false"
  name: c-v6wfx
  uid: b60bf590-04d0-4eec-8c38-25fad00a8df8
spec:
  displayName: c-v6wfx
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
    displayName: c-v6wfx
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
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"deleting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"d3e33e4cf7c6"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"spare":{"manifest":"prod-spare","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: deleting
  uid: 772ee175-a314-461d-a75a-f70a1c197997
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
  clusterName: c-m-gvc8b7jl
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:46Z"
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
  uid: 8aa08b1d-90cf-405d-93dd-213b1a840968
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
  clusterName: c-m-nrqm89pg
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: fleet-default
  observedGeneration: 3
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:44Z","completedAt":"2026-12-30T04:56:46Z","files":["on-demand-prod-nodes-9fvzd-pv7vp-1798606605"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:49Z","completedAt":"2026-12-30T04:56:50Z","spec":"3ceb147438ae","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295","notAfter":"2026-12-30T05:56:48Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"fd7e5c7d71fc"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"formerSecrets":["/rkeConfig/chartValues/acme/dsn"],"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"d5963f18a303","held":["/rkeConfig/chartValues"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: former-secret
  uid: 250c84d0-83aa-46de-9294-da6145bc9d25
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
      name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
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
  clusterName: c-m-25c6jc2n
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:50Z"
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
    drover.dev/record: '{"version":2,"object":"c-50c28","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-59brpx"},"fields":{"/clusterName":{"digest":"53f75dff1c96"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-59brpx-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-50c28
    provisioning.cattle.io/management-cluster-display-name: analytics-59brpx
  name: c-50c28
  namespace: gke-replacing
  uid: b4292494-9afa-4da9-9cac-82a19899d9bc
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-50c28
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:45Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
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
    drover.dev/record: '{"version":2,"object":"c-061c9","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-rxm5g8"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"844e7fa33369"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-rxm5g8-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-rxm5g8-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-061c9
    provisioning.cattle.io/management-cluster-display-name: analytics-rxm5g8
  labels:
    tier: gold
  name: c-061c9
  namespace: gke
  uid: 390362e8-0ac0-4443-bfd1-80f7f37aedae
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-061c9
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:42Z"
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
    drover.dev/record: '{"version":2,"object":"c-18e51","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-ghsd8w"},"fields":{"/clusterName":{"digest":"63bd8e316bcf"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-18e51
    provisioning.cattle.io/management-cluster-display-name: imported-ghsd8w
  name: c-18e51
  namespace: gke
  uid: 9a632eaa-2cdc-4be4-8674-3c81ff4c5bc2
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-18e51
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"deleted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:42Z","completedAt":"2026-12-30T04:56:43Z","files":["on-demand-custom-q47fgtnp8w8j-1798606603"],"fromMetadata":true,"discardAt":"2026-12-30T05:06:53Z"},{"name":"legacy-before-v1-34-0","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:44Z","completedAt":"2026-12-30T04:56:46Z","files":["on-demand-custom-q47fgtnp8w8j-1798606605"],"fromMetadata":true,"upgrade":"upgrade-0","discarded":true},{"name":"legacy-before-v1-34-1","generation":3,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:47Z","completedAt":"2026-12-30T04:56:48Z","files":["on-demand-custom-q47fgtnp8w8j-1798606608"],"fromMetadata":true,"upgrade":"upgrade-1"},{"name":"legacy-before-v1-34-2","generation":4,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:49Z","completedAt":"2026-12-30T04:56:50Z","files":["on-demand-custom-q47fgtnp8w8j-1798606610"],"fromMetadata":true,"upgrade":"upgrade-2"},{"name":"legacy-before-v1-34-3","generation":5,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:51Z","completedAt":"2026-12-30T04:56:51Z","files":["on-demand-custom-q47fgtnp8w8j-1798606611"],"fromMetadata":true,"upgrade":"upgrade-3"}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: pruned
  uid: 92ac11e7-3fc7-4707-bb24-ab2b17997a5e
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
  clusterName: c-m-9rf962f4
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    message: 'configuring etcd node(s) custom-q47fgtnp8w8j: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    message: 'configuring etcd node(s) custom-q47fgtnp8w8j: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    message: 'configuring etcd node(s) custom-q47fgtnp8w8j: waiting for probes: kubelet'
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
  uid: edfa8ec9-b1ca-4b59-bce0-0e15a4d93356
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
  clusterName: c-m-9pr7pmg6
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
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
    objectset.rio.cattle.io/owner-name: c-v6wfx
  name: c-v6wfx
  namespace: rke1
  uid: 9a1aa20c-5539-4a97-b412-65d10b638a4a
spec:
  localClusterAuthEndpoint: {}
status:
  agentDeployed: true
  clientSecretName: c-v6wfx-kubeconfig
  clusterName: c-v6wfx
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:45Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:48Z","completedAt":"2026-12-30T04:56:49Z","files":["on-demand-prod-control-b4789-g9pcs-1798606608"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:50Z","completedAt":"2026-12-30T04:56:51Z","spec":"13b0209bed12","snapshot":"prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3","notAfter":"2026-12-30T05:56:49Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"28ce0a8ff081","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"a6417034cf2f"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"839af44afa8f"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 327fc9bc-f25f-4274-999a-b1729e996226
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
      name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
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
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: rke2
  observedGeneration: 6
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:44Z","completedAt":"2026-12-30T04:56:45Z","files":["on-demand-prod-nodes-9fvzd-bctr9-1798606605"],"fromMetadata":true},{"name":"prod-before-v1-34-3-cb2afc","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:47Z","completedAt":"2026-12-30T04:56:48Z","files":["on-demand-prod-nodes-9fvzd-bctr9-1798606608"],"fromMetadata":true,"upgrade":"ec84681cb310"}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:50Z","completedAt":"2026-12-30T04:56:51Z","spec":"b33d52f74043","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea","notAfter":"2026-12-30T05:56:50Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"d93fd296ff87","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: 438618d4-a03d-49f5-81fd-b91c88b164d3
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
      name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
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
  clusterName: c-m-4bkdzblc
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:51Z"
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
  uid: abc7ceb7-26c6-495c-bcd4-125f2cb65ae1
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
  clusterName: c-m-9sxjx64f
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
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
  uid: 32646cfd-1693-47c8-982e-71cfd3e3273e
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
  clusterName: c-m-q5gkbb6x
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:44Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:44Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:44Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:44Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:44Z","completedAt":"2026-12-30T04:56:45Z","files":["on-demand-prod-nodes-9fvzd-2xgnq-1798606604"],"fromMetadata":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshot-owed","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"b025dc598fbd"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"b975971c3591"},"snapshotOwed":4}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshot-owed
  uid: 624b255e-af7f-41f9-aa40-a7657fb41951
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
  clusterName: c-m-8dgbq555
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-ltrjl: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-ltrjl: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-ltrjl: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-d0d83f","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:45Z","completedAt":"2026-12-30T04:56:47Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913 failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-kx5b2-1798606606"],"fromMetadata":true,"upgrade":"3f1e8b9a1c4a"},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:48Z","awaited":{"until":"2141-01-27T20:56:48Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-kx5b2-1798606606"],"byOrder":true}}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: 825dfac6-318a-4331-978f-bf9d7e5ca7b5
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
  clusterName: c-m-slsztt2h
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:49Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"shared","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:44Z","completedAt":"2026-12-30T04:56:47Z","files":["on-demand-prod-nodes-9fvzd-kqng2-1798606605"],"fromMetadata":true,"doubtful":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"superseded","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"4da8854d96a5"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: superseded
  uid: 46fc3a1c-f604-4073-9568-9f82add9c0ac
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
  clusterName: c-m-xbsnspm5
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:47Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:42Z","completedAt":"2026-12-30T04:56:44Z","files":["on-demand-custom-7gtbjmlqwvsn-1798606603"],"fromMetadata":true,"unlisted":{"nodes":["custom-7gtbjmlqwvsn"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T04:56:45Z","awaited":{"until":"2026-12-30T05:26:44Z","nodes":1,"s3":true,"byOrder":true,"blockedSince":"2026-12-30T04:56:46Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: b6c75385-cb44-42a3-89c6-0da1a51390c6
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
  clusterName: c-m-tgq46zws
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    message: 'configuring worker node(s) custom-lxr59mnsg6xd: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    message: 'configuring worker node(s) custom-lxr59mnsg6xd: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    message: 'configuring worker node(s) custom-lxr59mnsg6xd: waiting for probes:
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
  uid: 0eb04b16-2162-48a6-afac-917695f2f4a5
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-gvc8b7jl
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
    managementClusterName: c-m-gvc8b7jl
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
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:46Z"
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
  uid: f2bf6ff9-5c31-4b94-b973-fa2b4ed3a256
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-nrqm89pg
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
    managementClusterName: c-m-nrqm89pg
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
  - lastUpdateTime: "2026-12-30T04:56:45Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:45Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:45Z"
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
  uid: c8ea3256-4ee7-410d-9e26-d0654efd6c1e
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
    name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
    restoreRKEConfig: all
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-25c6jc2n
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
            clusterId: c-m-25c6jc2n
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
      restoreRKEConfig: all
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-25c6jc2n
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
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:50Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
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
  uid: 8eb59573-e2ab-4929-af47-b9a6b1e4f488
spec:
  chartValues: null
  clusterName: legacy
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 5
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-9rf962f4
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
    managementClusterName: c-m-9rf962f4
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
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    message: 'configuring etcd node(s) custom-q47fgtnp8w8j: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:52Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:52Z"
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
  uid: 1b16b588-03c0-41d3-b481-c8dbc56e877e
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-9pr7pmg6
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
    managementClusterName: c-m-9pr7pmg6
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
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-4lr89: creating server [relabelling/prod-nodes-9fvzd-4lr89]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:45Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:45Z"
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
  uid: 5e5de897-2380-4b30-9ab4-7d547411a7bb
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
    name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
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
      name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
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
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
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
  uid: 29bb40e3-e9b6-41da-9775-f5c0eeeabde7
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-4bkdzblc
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
      name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-4bkdzblc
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
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:51Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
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
  uid: 8b269664-35af-492f-b9e0-9452ec7d56d3
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-9sxjx64f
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
    managementClusterName: c-m-9sxjx64f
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
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-89tz8: creating server [rolling/prod-control-zf7w2-89tz8]
      of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:47Z"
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
  uid: dfd5a464-74f0-4429-9fdf-24fd14d70ed8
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
  managementClusterName: c-m-q5gkbb6x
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
    managementClusterName: c-m-q5gkbb6x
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
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:43Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:43Z"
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
  uid: d2a82368-1e4b-4eab-8656-ca6d811cb719
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-8dgbq555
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
    managementClusterName: c-m-8dgbq555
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
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-ltrjl: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:48Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:48Z"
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
  uid: d19f3805-5c6a-4b04-908b-235df8cd8068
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
  managementClusterName: c-m-slsztt2h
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
    managementClusterName: c-m-slsztt2h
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
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:49Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:49Z"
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
  uid: aaa9a632-fd7d-434f-84c9-d6be45704ca4
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-xbsnspm5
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
    managementClusterName: c-m-xbsnspm5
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
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:47Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:47Z"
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
  uid: 657224b5-9473-427f-9ba5-6d455524b635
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
  managementClusterName: c-m-tgq46zws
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
    managementClusterName: c-m-tgq46zws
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
  - lastUpdateTime: "2026-12-30T04:56:46Z"
    message: 'configuring worker node(s) custom-lxr59mnsg6xd: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T04:56:42Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T04:56:41Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T04:56:42Z"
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
    uid: 772ee175-a314-461d-a75a-f70a1c197997
  uid: dbb4fec7-64f1-420f-a0e5-46c40622bd77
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
    uid: 772ee175-a314-461d-a75a-f70a1c197997
  uid: d097c2bc-44be-4489-8919-c2609d9cb562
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
    uid: 8aa08b1d-90cf-405d-93dd-213b1a840968
  uid: 30bc42e4-8028-4978-bfee-3fafa65044bd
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
    uid: 8aa08b1d-90cf-405d-93dd-213b1a840968
  uid: 474ede1d-4965-4967-a297-6eb061b53915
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
    uid: 250c84d0-83aa-46de-9294-da6145bc9d25
  uid: 29e7a243-dbea-4813-9000-3a1f203f3d24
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
    uid: edfa8ec9-b1ca-4b59-bce0-0e15a4d93356
  uid: f71a54b6-f5a7-418e-a87b-467b95ad5f89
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
    uid: 327fc9bc-f25f-4274-999a-b1729e996226
  uid: bd67ffc2-e452-447e-b8c0-f4aeb1796e20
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
    uid: 327fc9bc-f25f-4274-999a-b1729e996226
  uid: 91c7fed2-2a1b-4877-85c6-74ba556dd1b9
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
    uid: 327fc9bc-f25f-4274-999a-b1729e996226
  uid: b1c661ea-6def-40a9-87fc-28980c82071b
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
    uid: 438618d4-a03d-49f5-81fd-b91c88b164d3
  uid: 2f87a46b-2c73-44b0-bac3-3976b40d0e16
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
    uid: abc7ceb7-26c6-495c-bcd4-125f2cb65ae1
  uid: 29d03980-52df-4558-9f71-8b73dcf69231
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
    uid: abc7ceb7-26c6-495c-bcd4-125f2cb65ae1
  uid: 37cf40ac-6e21-4c38-993d-5d0c342166e9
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
    uid: 32646cfd-1693-47c8-982e-71cfd3e3273e
  uid: f950b63e-6d55-4a6f-9adc-f2e1427b53d6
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
    uid: 624b255e-af7f-41f9-aa40-a7657fb41951
  uid: 40755b05-5021-4a63-9a41-d5494070f6d0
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
    uid: 825dfac6-318a-4331-978f-bf9d7e5ca7b5
  uid: 1cb1f5a3-2c03-4fcc-ac2a-b0d78223656a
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
    uid: 46fc3a1c-f604-4073-9568-9f82add9c0ac
  uid: 885d780b-092c-485c-861e-5a9fd5171101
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
  uid: 45f18384-8298-411d-a020-44b63e3918dc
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
  uid: 5d7f2b56-5218-4b96-9e36-278ae1cabd49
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
  uid: fa3ce514-7f67-45ea-942f-3e5c9569c230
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
  uid: 1e641d71-ecea-4935-b7b4-6bd93646df38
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
  uid: 76aedf0f-d0a2-4f1b-80d0-bfcda1a7520c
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
  uid: 2785f132-569a-4dcb-8432-cb0cb362cb4e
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
  uid: 533b57e1-2681-4248-a2ba-7d8aebaebde6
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
  uid: 29f5df2d-6696-450a-affc-b928fa047884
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
  uid: 7295bc26-608f-4dda-aeb2-0aef32d56961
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
  uid: d9d61162-99e1-42bc-87eb-86e4f1aac3c6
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
  uid: 89a3bbff-5724-40a7-a948-65cf67c7eece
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
  uid: 7a4d2275-589c-4b35-9077-cdaf37ef6173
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
  uid: 8c63dcb1-5431-4741-9ad3-a695828e150a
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
  uid: ce95e2f8-8867-45ef-afed-b8a1b9311a0b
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
  uid: 2a4d31cf-5a12-4480-b002-36565aa144db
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
  uid: ec227e06-c2e5-4921-9079-fca8ae725a93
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
  uid: 2cde113d-0d5f-4f29-b1fd-0b21b7b41e96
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
  uid: 10a625a2-35dd-4d1f-a471-b126d17e46b6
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
  uid: 81c49b56-be9c-4af2-ab73-b175629d19a9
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
    objectset.rio.cattle.io/owner-namespace: deleting
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: deleting
  uid: 2df5380a-b3bb-47db-a0e2-5fb147ad9b4d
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 8ef7bdc8-0138-4347-a5ad-196ac64e231d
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 31d1678c-f4da-4e63-b932-fc94aaaea974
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: bebc6a8d-bd8a-46c4-895a-f9a5b8c48555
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 21c5d530-6918-44f9-a171-2610bec9c9f4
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: f5d69bfd-d2af-4996-9e96-da43b8fd957f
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: a283c952-d70d-4a24-9d0a-4c03d9e42693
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-4lr89] of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 3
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
  uid: ea9b42fa-194e-4542-8283-da27caba643b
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: cb55a05e-4c26-4a0d-aa55-50dafc9449e8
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: db5b3b0c-42bb-4409-a094-828ae8af71e0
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 9fa5d9e9-b1a0-43ad-aae3-5ac61e74343d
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 81ef2c16-8165-4464-913d-0e444b1558a8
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-89tz8] of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: cdb84261-eeb9-4129-b05b-c34810569a1a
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: a93a84ae-971e-44ab-bf3f-f7e57b36bad1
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 613c6c87-5b39-4b58-9b11-b89f1d4bc796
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 02c2ea53-691c-4360-89ca-2e74304db579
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  uid: 5d6641c7-fe07-4061-819c-66e10c93e418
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
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
  name: prod-nodes-9fvzd-7blqt
  namespace: deleting
  uid: 05cdd20e-3029-4fe3-b746-dc7c58a24fbd
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-7blqt
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-7blqt
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-7blqt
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
  name: prod-spare-84298-9xrb9
  namespace: deleting
  uid: c8d82410-2f6d-4a55-bd9f-0c1a986180c5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-spare-84298-9xrb9
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-spare-84298-9xrb9
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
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
    name: prod-spare-84298-9xrb9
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
  name: prod-control-wcbcc-sbqfd
  namespace: fleet-default
  uid: 6dda6dea-43b6-49c4-8c0c-36255935076f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-sbqfd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-sbqfd
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-control-wcbcc-sbqfd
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
  name: prod-differs-cv99x-xt5gj
  namespace: fleet-default
  uid: 620adcc4-f0f2-4264-b327-3cda615c632d
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-xt5gj
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-xt5gj
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-differs-cv99x-xt5gj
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
  name: prod-same-cz686-xfnk4
  namespace: fleet-default
  uid: 944b7dd2-3f11-437a-80ad-ba6cd2a5321f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-xfnk4
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-xfnk4
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-same-cz686-xfnk4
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
  name: prod-nodes-9fvzd-pv7vp
  namespace: former-secret
  uid: 599faeae-db98-4ac2-be83-541b5d1d3f79
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-pv7vp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-pv7vp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-pv7vp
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
  name: custom-q47fgtnp8w8j
  namespace: pruned
  uid: 1423843d-6204-4172-b150-f68b3844d27c
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-q47fgtnp8w8j
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-q47fgtnp8w8j
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:40Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:40Z"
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
    name: custom-q47fgtnp8w8j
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
  name: prod-nodes-9fvzd-4lr89
  namespace: relabelling
  uid: 060e5025-35c1-43ee-bb52-c177bd126364
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-4lr89
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-4lr89
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: creating server [relabelling/prod-nodes-9fvzd-4lr89] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-4lr89 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:45Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-4lr89] of kind (AcmeMachine) for machine prod-nodes-9fvzd-4lr89 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:45Z"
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
  name: prod-nodes-9fvzd-tlv4s
  namespace: relabelling
  uid: e5ae1fcb-93cf-4320-9ba0-7a8786f020c3
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-tlv4s
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-tlv4s
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-tlv4s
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
  name: prod-control-b4789-g9pcs
  namespace: rke2
  uid: ea95eda7-ec53-4cd5-ba38-76d2e955fadf
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-g9pcs
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-g9pcs
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-control-b4789-g9pcs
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
  name: prod-orphan-56dw8-xwjgp
  namespace: rke2
  uid: dceeecb2-588a-404e-8e36-4176c203d5e1
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-xwjgp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-xwjgp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-orphan-56dw8-xwjgp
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
  name: prod-workers.a-dbxfd-xbmft
  namespace: rke2
  uid: 83cd49bd-d92a-429a-a6e7-957522239168
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-xbmft
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-xbmft
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-workers.a-dbxfd-xbmft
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
  name: prod-nodes-9fvzd-bctr9
  namespace: rolled-back
  uid: 66344120-352b-49fd-b470-6b649844c65e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-bctr9
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-bctr9
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-bctr9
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
  name: prod-control-b4789-6zzxj
  namespace: rolling
  uid: ef99e0e2-5bcc-4e4d-957f-0ebd85ec7d63
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-6zzxj
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-6zzxj
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-control-b4789-6zzxj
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
  name: prod-control-zf7w2-89tz8
  namespace: rolling
  uid: 675c1c01-fc0f-4cf1-8022-90b41f7d13df
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-89tz8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-89tz8
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: creating server [rolling/prod-control-zf7w2-89tz8] of kind (AcmeMachine)
      for machine prod-control-zf7w2-89tz8 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:47Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-89tz8] of kind (AcmeMachine) for machine prod-control-zf7w2-89tz8 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:47Z"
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
  name: prod-workers-z4v57-gzwkv
  namespace: rolling
  uid: fc6f1d61-6b40-4508-aee3-030367ac9fd2
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-gzwkv
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-gzwkv
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-workers-z4v57-gzwkv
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
  name: prod-nodes-9fvzd-xp2wr
  namespace: s3-rotating
  uid: c3123b74-a239-436e-8e62-b7cd53117f60
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-xp2wr
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-xp2wr
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:43Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:43Z"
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
    name: prod-nodes-9fvzd-xp2wr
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
  name: prod-nodes-9fvzd-2xgnq
  namespace: snapshot-owed
  uid: 2b8b0cfe-e5a1-4ad0-8bd6-0c0ad925ff4a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-2xgnq
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-2xgnq
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-2xgnq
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
  name: prod-nodes-w8dbw-ltrjl
  namespace: snapshot-owed
  uid: b3c66c44-e435-4fb0-9c80-882bee735a36
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-ltrjl
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-ltrjl
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-ltrjl in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:48Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine) for machine prod-nodes-w8dbw-ltrjl in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:48Z"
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
  name: prod-nodes-9fvzd-kx5b2
  namespace: snapshotting
  uid: 575aa640-2aad-490b-8d3e-617701f30bf5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-kx5b2
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-kx5b2
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-kx5b2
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
  name: prod-nodes-9fvzd-kqng2
  namespace: superseded
  uid: 3088b45a-ddca-4b6e-ae93-115510ae8f9a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-kqng2
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-kqng2
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T04:56:42Z"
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
    name: prod-nodes-9fvzd-kqng2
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
  name: custom-7gtbjmlqwvsn
  namespace: unlisted
  uid: 88dff340-f870-4822-8e21-2e2ebc77d8e6
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-7gtbjmlqwvsn
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-7gtbjmlqwvsn
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
    name: custom-7gtbjmlqwvsn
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
  name: custom-lxr59mnsg6xd
  namespace: unlisted
  uid: c62888c5-e9c8-41e7-9619-b15da0654145
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-lxr59mnsg6xd
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-lxr59mnsg6xd
status:
  conditions:
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T04:56:41Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T04:56:41Z"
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
    name: custom-lxr59mnsg6xd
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
  name: prod-nodes-9fvzd-7blqt
  namespace: deleting
  uid: 37483b85-a538-4020-b023-0b3a5c61c81f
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
  name: prod-spare-84298-9xrb9
  namespace: deleting
  uid: 8fde5d89-d988-4fdc-b313-d3dbb4a0a5a3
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
  name: prod-control-wcbcc-sbqfd
  namespace: fleet-default
  uid: 98d976d3-e69a-452a-895f-aa304d28c145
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
  name: prod-differs-cv99x-xt5gj
  namespace: fleet-default
  uid: 6d4334bf-9c4e-42af-a84b-8686dfe5733f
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
  name: prod-same-cz686-xfnk4
  namespace: fleet-default
  uid: 2ff61257-e885-45a2-90eb-d442e5470549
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
  name: prod-nodes-9fvzd-pv7vp
  namespace: former-secret
  uid: e67321f9-7d50-4117-a9ef-3485d2bd2354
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
  name: prod-nodes-9fvzd-4lr89
  namespace: relabelling
  uid: e80478e0-b1c2-4a29-84a0-71a2d0864c40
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
  - message: creating server [relabelling/prod-nodes-9fvzd-4lr89] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-4lr89 in infrastructure provider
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
  name: prod-nodes-9fvzd-tlv4s
  namespace: relabelling
  uid: 467ac038-9cc5-43a2-bf0d-8596eabbffe3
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
  name: prod-control-b4789-g9pcs
  namespace: rke2
  uid: b0eb855b-33e5-4b33-b562-fe790c32028e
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
  name: prod-orphan-56dw8-xwjgp
  namespace: rke2
  uid: ea4549a3-eedd-489e-8e7d-c9b4273960b9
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
  name: prod-workers.a-dbxfd-xbmft
  namespace: rke2
  uid: 33e5241a-a524-4c26-a04b-0496267bc32c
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
  name: prod-nodes-9fvzd-bctr9
  namespace: rolled-back
  uid: 39925406-c530-4e5e-bdab-7e53631d70ed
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
  name: prod-control-b4789-6zzxj
  namespace: rolling
  uid: 801ac942-e065-4ef9-971b-20fe49c7d13d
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
  name: prod-control-zf7w2-89tz8
  namespace: rolling
  uid: 22b21c47-751a-4d7b-b013-d8c2c308f338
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
  - message: creating server [rolling/prod-control-zf7w2-89tz8] of kind (AcmeMachine)
      for machine prod-control-zf7w2-89tz8 in infrastructure provider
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
  name: prod-workers-z4v57-gzwkv
  namespace: rolling
  uid: 6af154db-c8c2-471f-b022-b78d1b275c45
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
  name: prod-nodes-9fvzd-xp2wr
  namespace: s3-rotating
  uid: 3ff4d388-2c1b-46c3-a518-b246fc825096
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
  name: prod-nodes-9fvzd-2xgnq
  namespace: snapshot-owed
  uid: 7e1d23d6-7b76-467b-b876-45de22c4ff29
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
  name: prod-nodes-w8dbw-ltrjl
  namespace: snapshot-owed
  uid: 2282c2f3-d8e5-4a37-b826-d165e3654d78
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
  - message: creating server [snapshot-owed/prod-nodes-w8dbw-ltrjl] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-ltrjl in infrastructure provider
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
  name: prod-nodes-9fvzd-kx5b2
  namespace: snapshotting
  uid: f893a243-3889-498b-a7c2-6484e87e4722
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
  name: prod-nodes-9fvzd-kqng2
  namespace: superseded
  uid: 7d3cbbb9-73db-494f-900b-89d53274dc1d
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
  namespace: deleting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 772ee175-a314-461d-a75a-f70a1c197997
  uid: 5c0cc5d5-a5c8-4fdd-b202-7263fbb87e0e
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
    uid: 8aa08b1d-90cf-405d-93dd-213b1a840968
  uid: 6c463a2e-f9ca-4974-ab55-57a0599ac0ac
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
    uid: 250c84d0-83aa-46de-9294-da6145bc9d25
  uid: e005d6cc-ac77-4da4-aed0-a7cada282ecf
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
    uid: 92ac11e7-3fc7-4707-bb24-ab2b17997a5e
  uid: e8a7b5f1-aa8d-42f9-a5b4-420b72c9f10a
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
    uid: edfa8ec9-b1ca-4b59-bce0-0e15a4d93356
  uid: b3fe6e49-9111-4e95-9266-99012eb23712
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
    uid: 327fc9bc-f25f-4274-999a-b1729e996226
  uid: 17d0ce66-5764-46eb-b2ba-046be2c593fc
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
    uid: 438618d4-a03d-49f5-81fd-b91c88b164d3
  uid: bd9e82c7-424b-46d4-a17a-5c173315a0b1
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
    uid: abc7ceb7-26c6-495c-bcd4-125f2cb65ae1
  uid: 82837333-348b-48a6-8bcf-b4a0742f909c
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
    uid: 32646cfd-1693-47c8-982e-71cfd3e3273e
  uid: c5b2138d-893a-4cd5-92f5-cd2b8cdc7f0e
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
    uid: 624b255e-af7f-41f9-aa40-a7657fb41951
  uid: e6fe7692-b55c-443c-8e0b-b5bbad5dc7bc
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
    uid: 825dfac6-318a-4331-978f-bf9d7e5ca7b5
  uid: fe971008-3f48-4755-8642-27d86a628ed2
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
    uid: 46fc3a1c-f604-4073-9568-9f82add9c0ac
  uid: 9faddc59-a255-484f-ba36-af881e750e9f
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
    uid: b6c75385-cb44-42a3-89c6-0da1a51390c6
  uid: 9a028287-271a-439e-9f1f-59274405fb86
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-pv7vp-1798606605
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-pv7vp
  name: prod-local-on-demand-prod-nodes-9fvzd-pv7vp-1798606605-151295
  namespace: former-secret
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-pv7vp
    uid: 599faeae-db98-4ac2-be83-541b5d1d3f79
  uid: cc42f468-5a3d-47d1-8777-4a6758e4c7d4
snapshotFile:
  createdAt: "2026-12-30T04:56:45Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-pv7vp-1798606605
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnpVNGJNUkIrbFdpdWRWRDRrV2ozaGdqMDFpS0M2SUhsTUxFbmliVmVlenVlaGFiUnZudGxMMHNJaDBaQ3FxQzM5VGYyN1BjemxqZWdYV2pOT1pNaEx4YmRqRFNUZk1PYW9BQ05JbzdHU3hmbTZNWUdCUXV0eHpUL2drZm04NG1aVEJBVVZPMmMySk5RdkNXT05uZ280T0h3NFBqNDRPUVRWM1RFaDZDQUt6b1BmbUdYVUd5Z2JaYU1obWJDS0xSY0owZ0hMeHpjbFVOUFUwYnJ2emRpZzQrcFJoN25qZ3dVQzNTUkZDd0NhM3BlR1hJa2RGRTNzcDVhbnFMZ3RtUmpPbm54WUxWa1hrLzRrbEhURmJFTkJvcUpBckUxaFZieWQ2eHM4d090WEFhZTVzNDNmWEZHT25nVG9aaDBDaDREVjhRZm5XZW5RSytRNVJaZFM1a2g2aFRyQmt4TUlkRXZyQnRINHdaamZBeHNJSjJvVWErc3A2ODU4aUV5M3pxbklPVS90VXhhQXR2Y2NMdi9LZ1FYb2JqYkFJazIxOEVSRk1JdHFaMWtYK0s5aHkrUnAxYjlUNjlwa1poVzFoc280RXpYdy93bzhQMXdOaHpNMkFkRGNXeU1tZXZUVXdQZGN6VVhRTUhQRnIxWVdVTnhxTUNzUGRaV3ovU0thcHcxcEtHQVRRbE1NYlNzNmRLU003R0VZbE9tVEtyK1M5WU5sVkNVRUlXdFg1YWdTakMwd05aSnY2SEhzOHQ1MzlFazc3RmVCbXlpU3BpSDRJWjFuKzl3Y3Vhc3BxR1VyTzVVQ1pvSkpRSFpteExheHV5c0RVWE5OZzlmL3VuTmlrYUo4eWhrYkJRV28yVEJ5TEI5SUI2bDVFdElqZXZnYlFvd0tkbVJsd2dTK3YzNjNrbmRsdmhlalo0a2pWZDhwUkNaY1gzWDA3ci9wenJ2WHJTK3o0eGE1OUlkMzBwOGl3V0RycjBHREZmNmxRRmIrSU5tUEJEY0t6RGEzL1RHNnhscmRPNmQ5Q1hhZTdWSnFNai9iOGxsMG4rWDFuWFEzZSs4R05OZVNINUtPZ1V1YUhUbnJvMUNmTmJLNnNLYkpsZ3Z1ZndIQUFELy93RUFBUC8vdXJpbUpLb0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-pv7vp-1798606605
  nodeName: prod-nodes-9fvzd-pv7vp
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-q47fgtnp8w8j-1798606603
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-q47fgtnp8w8j-1798606603-4da91c
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-q47fgtnp8w8j
  name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606603-4da91c
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-q47fgtnp8w8j
    uid: 1423843d-6204-4172-b150-f68b3844d27c
  uid: 5e8fac69-2264-448e-bc11-fe581f18245f
snapshotFile:
  createdAt: "2026-12-30T04:56:43Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-q47fgtnp8w8j-1798606603
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-q47fgtnp8w8j-1798606603
  nodeName: custom-q47fgtnp8w8j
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-q47fgtnp8w8j-1798606608
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-q47fgtnp8w8j-1798606608-630386
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-q47fgtnp8w8j
  name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606608-630386
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-q47fgtnp8w8j
    uid: 1423843d-6204-4172-b150-f68b3844d27c
  uid: 7c725d8b-df64-4be5-90a8-4b65beb90145
snapshotFile:
  createdAt: "2026-12-30T04:56:48Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-q47fgtnp8w8j-1798606608
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-q47fgtnp8w8j-1798606608
  nodeName: custom-q47fgtnp8w8j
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-q47fgtnp8w8j-1798606610
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-q47fgtnp8w8j-1798606610-86ad73
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-q47fgtnp8w8j
  name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606610-86ad73
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-q47fgtnp8w8j
    uid: 1423843d-6204-4172-b150-f68b3844d27c
  uid: a02ec04e-6b31-4b1b-aedf-6e76fdb1bebf
snapshotFile:
  createdAt: "2026-12-30T04:56:50Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-q47fgtnp8w8j-1798606610
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-q47fgtnp8w8j-1798606610
  nodeName: custom-q47fgtnp8w8j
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-q47fgtnp8w8j-1798606611
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-q47fgtnp8w8j-1798606611-700c46
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-q47fgtnp8w8j
  name: legacy-local-on-demand-custom-q47fgtnp8w8j-1798606611-700c46
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-q47fgtnp8w8j
    uid: 1423843d-6204-4172-b150-f68b3844d27c
  uid: 4dc34eec-383b-4583-8245-f61c8b55c4f3
snapshotFile:
  createdAt: "2026-12-30T04:56:51Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-q47fgtnp8w8j-1798606611
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-q47fgtnp8w8j-1798606611
  nodeName: custom-q47fgtnp8w8j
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-g9pcs-1798606608
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-g9pcs-1798606608-5c915c
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-g9pcs
  name: prod-local-on-demand-prod-control-b4789-g9pcs-1798606608-5c915c
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-g9pcs
    uid: ea95eda7-ec53-4cd5-ba38-76d2e955fadf
  uid: 4093cb1c-bd8f-46f8-bf6c-86489d10a271
snapshotFile:
  createdAt: "2026-12-30T04:56:48Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-g9pcs-1798606608
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-g9pcs-1798606608
  nodeName: prod-control-b4789-g9pcs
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-g9pcs-1798606608
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-g9pcs-1798606608-c6fec3
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 327fc9bc-f25f-4274-999a-b1729e996226
  uid: 592f662b-c590-4a17-bad6-d153d1da8a21
snapshotFile:
  createdAt: "2026-12-30T04:56:48Z"
  location: s3://snapshots/on-demand-prod-control-b4789-g9pcs-1798606608
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-g9pcs-1798606608
  nodeName: prod-control-b4789-g9pcs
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-bctr9-1798606605
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-bctr9
  name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606605-c43cea
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-bctr9
    uid: 66344120-352b-49fd-b470-6b649844c65e
  uid: 498dcfa9-41b9-43cd-9676-b65a80a019ad
snapshotFile:
  createdAt: "2026-12-30T04:56:45Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-bctr9-1798606605
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-bctr9-1798606605
  nodeName: prod-nodes-9fvzd-bctr9
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-cb2afc
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-bctr9-1798606608
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-bctr9-1798606608-6b4454
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-bctr9
  name: prod-local-on-demand-prod-nodes-9fvzd-bctr9-1798606608-6b4454
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-bctr9
    uid: 66344120-352b-49fd-b470-6b649844c65e
  uid: f93953d2-12a5-4fd7-85d5-c37281852ca9
snapshotFile:
  createdAt: "2026-12-30T04:56:48Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-bctr9-1798606608
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-bctr9-1798606608
  nodeName: prod-nodes-9fvzd-bctr9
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-2xgnq-1798606604
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-2xgnq-1798606604-754cb4
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-2xgnq
  name: prod-local-on-demand-prod-nodes-9fvzd-2xgnq-1798606604-754cb4
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-2xgnq
    uid: 2b8b0cfe-e5a1-4ad0-8bd6-0c0ad925ff4a
  uid: ea86fd88-79a9-42db-b82e-0258e5ee1d6e
snapshotFile:
  createdAt: "2026-12-30T04:56:44Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-2xgnq-1798606604
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPQlQrVjZwMzNSU1ZkaEZhM3hDRnZlMGlpcGdENGZCcXY3WldIRHZ6L0FMcVZQbmZSM1lJcFJ5bUV0SUk1aFovbisxOFAxNlVIV2dYV25QSlpNaUxSYmNnelNUL1lVMmdRS09Jby9IYWhTVzZzVUZCcGZWNHRqckRLWjNwMlQ5bUNnVlU3WkxZazFDOEo0NDJlRkR3ZEhveW01MzgvUmRYTk9WVEtJQXJ1Z3grWmRlZ2R0QTJhMFpEQzJFVVdtOFRwSU1YRHU3R29hYzVvL1gvTjJLRGo0a2pqMHRIQnRRS1hhUUNWb0UxdmE0TU9SSzZxaHZaemkzUFVYQlAyWmhPWGoxWkxWblhDNzVtMUhSRGJJTUJOU2xBYkUyaGxmd2NLOXQ4UXl2WGdlZjU1cnVlWEpBTzNrUlFrNjZBNThBVjhWZlgyUldnTjhoeWo2NmxDTXEzemhWUW85NVlULy9tVG9kT2Vpb1ZQTGRNV2dMYmRHTFh2ZTYvQ2NGRlVBODdJTkhtTmpnQ0pkeFNjVkRkVzd3UDZTM3ljbFgvMGx0YXBkQXE2dzBvdU5EMU1DQUYrSDc2R2c1bTdJT2hPRGJHTFBYNXVZSHVsYzBFRlBDOVJTOVd0cUJPQ3pCYmo3WFZDNzJoR2hjTmFWQ3dLNEVwaHBZMVhWdHlKcGFnZG1VS3ZlcWZaTnRRQ2FxRUtHejl1b1NpQkVNcmJKMzBHM284eDVqM1RTZDVqL1V5WUpPaWhHVUlibGozQlE0bkY4NXFHcWdVZFZlVW9KbFFFcEN6S2FGdHpNSGFVTlJzODNUbGw5NXRhSlEwajBMR1JtRTFTaEdNRE5zbjRoSHFta3BJRjlmQjIxUmdjbkpnTHdrazlNZjlmWks3dmZDakhqMUpHcS80emlFeTQvYWhsL1g0VzMwK3ZMbjZNU3RxblVzZjhkN2lSeUlZZkIwTm9NRVlud09iZHdIczRTL2E4U0R3cU1Gb2Y5QUhQODlZbzNPZjVDL0pQdXBOUWtYK1Qyc3VpLzYxdGE2RDd2SGdqekh2amVSZlNWZUFDeHJkcFd1akVGKzBzcm55cGduV1M2Wi9BZ0FBLy84QkFBRC8vMyt5NXNxTENBQUEifQ==
  name: on-demand-prod-nodes-9fvzd-2xgnq-1798606604
  nodeName: prod-nodes-9fvzd-2xgnq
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kx5b2-1798606606
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-f8807f
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-kx5b2
  name: prod-local-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-f8807f
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-kx5b2
    uid: 575aa640-2aad-490b-8d3e-617701f30bf5
  uid: cf397fb6-ea62-441d-a181-c855b068f349
snapshotFile:
  createdAt: "2026-12-30T04:56:46Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-kx5b2-1798606606
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-kx5b2-1798606606
  nodeName: prod-nodes-9fvzd-kx5b2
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kx5b2-1798606606
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-kx5b2-1798606606-d85913
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 825dfac6-318a-4331-978f-bf9d7e5ca7b5
  uid: 95c0848e-c441-497a-a3b9-fe503879a185
snapshotFile:
  createdAt: "2026-12-30T04:56:46Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-kx5b2-1798606606
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-kx5b2-1798606606
  nodeName: prod-nodes-9fvzd-kx5b2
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kqng2-1798606605
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-kqng2-1798606605-a7bb09
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-kqng2
  name: prod-local-on-demand-prod-nodes-9fvzd-kqng2-1798606605-a7bb09
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-kqng2
    uid: 3088b45a-ddca-4b6e-ae93-115510ae8f9a
  uid: 7aa4d555-966f-4a50-9a9e-02a0882557f5
snapshotFile:
  createdAt: "2026-12-30T04:56:45Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-kqng2-1798606605
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-kqng2-1798606605
  nodeName: prod-nodes-9fvzd-kqng2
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kqng2-1798606607
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-kqng2-1798606607-358300
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-kqng2
  name: prod-local-on-demand-prod-nodes-9fvzd-kqng2-1798606607-358300
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-kqng2
    uid: 3088b45a-ddca-4b6e-ae93-115510ae8f9a
  uid: 15622396-d24b-4d91-b9d4-afaab023be02
snapshotFile:
  createdAt: "2026-12-30T04:56:47Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-kqng2-1798606607
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-kqng2-1798606607
  nodeName: prod-nodes-9fvzd-kqng2
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-92580779
  namespace: c-061c9
  uid: 333b6ae3-010b-492f-9fed-29c2ab8c6e68
spec:
  requestedHostname: gke-analytics-rxm5g8-batch-europe-west1-b-0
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
  nodeName: gke-analytics-rxm5g8-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-d0977661
  namespace: c-061c9
  uid: d052d048-535d-4edd-a179-9189ec7c033a
spec:
  requestedHostname: gke-analytics-rxm5g8-default-f8ee7a-europe-west1-b-0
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
  nodeName: gke-analytics-rxm5g8-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-ef4dc1d4
  namespace: c-18e51
  uid: 2a377e34-9b28-4f2f-84a4-9ce484e38b15
spec:
  requestedHostname: gke-imported-ghsd8w-theirs-europe-west1-b-0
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
  nodeName: gke-imported-ghsd8w-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-7d216561
  namespace: c-50c28
  uid: 3072fdd8-83fa-49b4-89db-7d29f156d01e
spec:
  requestedHostname: gke-analytics-59brpx-default-europe-west1-b-0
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
  nodeName: gke-analytics-59brpx-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-c3dea6fe
  namespace: c-50c28
  uid: 761bd320-beae-4eaf-aa0f-c8baddfe99b7
spec:
  requestedHostname: gke-analytics-59brpx-default-e09707-europe-west1-b-0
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
  nodeName: gke-analytics-59brpx-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-pv7vp
  name: machine-506a5
  namespace: c-m-25c6jc2n
  uid: db69c2ea-e900-4bc8-a969-65e491715707
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-pv7vp
  requestedHostname: prod-nodes-9fvzd-pv7vp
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-pv7vp
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-pv7vp
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-bctr9
  name: machine-2f897
  namespace: c-m-4bkdzblc
  uid: 388754b3-e8bd-42f4-a9a4-d446feedf286
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-bctr9
  requestedHostname: prod-nodes-9fvzd-bctr9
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
    - lastHeartbeatTime: "2026-12-30T04:56:51Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-bctr9
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-bctr9
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-2xgnq
  name: machine-1b45e
  namespace: c-m-8dgbq555
  uid: 63af0c25-26e4-48fc-aa42-d1b20e0794fc
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-2xgnq
  requestedHostname: prod-nodes-9fvzd-2xgnq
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-2xgnq
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-2xgnq
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-tlv4s
  name: machine-f0df8
  namespace: c-m-9pr7pmg6
  uid: b918adc3-a7e4-4066-8804-685854221b32
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-tlv4s
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-tlv4s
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
    - lastHeartbeatTime: "2026-12-30T04:56:47Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-tlv4s
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-tlv4s
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-q47fgtnp8w8j
  name: machine-c5437
  namespace: c-m-9rf962f4
  uid: 121efb94-6b42-49f6-b824-062ff0f262fd
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-q47fgtnp8w8j
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-q47fgtnp8w8j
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
    - lastHeartbeatTime: "2026-12-30T04:56:41Z"
      lastTransitionTime: "2026-12-30T04:56:41Z"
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
    kubernetes.io/hostname: custom-q47fgtnp8w8j
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-q47fgtnp8w8j
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-gzwkv
  name: machine-2c5a6
  namespace: c-m-9sxjx64f
  uid: afafd80a-b96f-4b5a-a474-0098b58f9c22
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-gzwkv
  requestedHostname: prod-workers-z4v57-gzwkv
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
    - lastHeartbeatTime: "2026-12-30T04:56:44Z"
      lastTransitionTime: "2026-12-30T04:56:44Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-gzwkv
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-gzwkv
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-6zzxj
  name: machine-e5182
  namespace: c-m-9sxjx64f
  uid: aaad687e-3da8-44b2-ae9e-b5a415ded5f6
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-6zzxj
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-6zzxj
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
    - lastHeartbeatTime: "2026-12-30T04:56:44Z"
      lastTransitionTime: "2026-12-30T04:56:44Z"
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
    kubernetes.io/hostname: prod-control-b4789-6zzxj
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-6zzxj
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-spare-84298-9xrb9
  name: machine-8d681
  namespace: c-m-gvc8b7jl
  uid: f856ef74-6fe3-46ed-804c-5e81d8ca32d2
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-spare-84298-9xrb9
  requestedHostname: prod-spare-84298-9xrb9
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
    - lastHeartbeatTime: "2026-12-30T04:56:46Z"
      lastTransitionTime: "2026-12-30T04:56:46Z"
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
    kubernetes.io/hostname: prod-spare-84298-9xrb9
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-spare-84298-9xrb9
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-7blqt
  name: machine-99390
  namespace: c-m-gvc8b7jl
  uid: e289edf2-14d2-4b46-8426-994b39355a60
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-7blqt
  requestedHostname: prod-nodes-9fvzd-7blqt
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-7blqt
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-7blqt
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-xfnk4
  name: machine-92d12
  namespace: c-m-nrqm89pg
  uid: 00405fe9-6378-48ba-b176-dfc1d84d36be
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-xfnk4
  requestedHostname: prod-same-cz686-xfnk4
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-same-cz686-xfnk4
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-xfnk4
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-sbqfd
  name: machine-b06cd
  namespace: c-m-nrqm89pg
  uid: 580d616d-9af5-48bc-a6a2-4d49601ac003
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-sbqfd
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-sbqfd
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-control-wcbcc-sbqfd
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-sbqfd
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-xt5gj
  name: machine-e898a
  namespace: c-m-nrqm89pg
  uid: 4c9e80a1-b4fb-463f-813a-9f78f3de3344
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-xt5gj
  requestedHostname: prod-differs-cv99x-xt5gj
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-differs-cv99x-xt5gj
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-xt5gj
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-xbmft
  name: machine-05b16
  namespace: c-m-prod0001
  uid: 9085097a-94b9-413b-a104-eb01560ef4e2
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-xbmft
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-xbmft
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-workers.a-dbxfd-xbmft
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-xbmft
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-xwjgp
  name: machine-d2773
  namespace: c-m-prod0001
  uid: ea29f719-3624-4a13-8042-141062dae423
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-xwjgp
  requestedHostname: prod-orphan-56dw8-xwjgp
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-orphan-56dw8-xwjgp
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-xwjgp
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-g9pcs
  name: machine-fbde4
  namespace: c-m-prod0001
  uid: d8d688f5-d434-4e8a-86ad-d9cb07fe4402
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-g9pcs
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-g9pcs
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
    - lastHeartbeatTime: "2026-12-30T04:56:45Z"
      lastTransitionTime: "2026-12-30T04:56:45Z"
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
    kubernetes.io/hostname: prod-control-b4789-g9pcs
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-g9pcs
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-xp2wr
  name: machine-45c93
  namespace: c-m-q5gkbb6x
  uid: 05c51270-0b76-4a67-9f0e-705d946ee160
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-xp2wr
  requestedHostname: prod-nodes-9fvzd-xp2wr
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-xp2wr
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-xp2wr
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-kx5b2
  name: machine-613a2
  namespace: c-m-slsztt2h
  uid: a82331c8-a234-4ad4-82da-74404487197b
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-kx5b2
  requestedHostname: prod-nodes-9fvzd-kx5b2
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-kx5b2
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-kx5b2
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-7gtbjmlqwvsn
  name: machine-28784
  namespace: c-m-tgq46zws
  uid: 636e293d-b097-4592-a294-e4ab92381c64
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-7gtbjmlqwvsn
  requestedHostname: custom-7gtbjmlqwvsn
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
    - lastHeartbeatTime: "2026-12-30T04:56:42Z"
      lastTransitionTime: "2026-12-30T04:56:42Z"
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
    kubernetes.io/hostname: custom-7gtbjmlqwvsn
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-7gtbjmlqwvsn
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-lxr59mnsg6xd
  name: machine-e4de7
  namespace: c-m-tgq46zws
  uid: 0d1aa707-7c7a-4111-aed5-8856bbb2e43a
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-lxr59mnsg6xd
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-lxr59mnsg6xd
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
    - lastHeartbeatTime: "2026-12-30T04:56:42Z"
      lastTransitionTime: "2026-12-30T04:56:42Z"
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
    kubernetes.io/hostname: custom-lxr59mnsg6xd
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-lxr59mnsg6xd
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-kqng2
  name: machine-7ac4c
  namespace: c-m-xbsnspm5
  uid: ecb4585a-95e1-4baf-bdb8-432e7469c5e4
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-kqng2
  requestedHostname: prod-nodes-9fvzd-kqng2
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
    - lastHeartbeatTime: "2026-12-30T04:56:43Z"
      lastTransitionTime: "2026-12-30T04:56:43Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-kqng2
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-kqng2
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-v6wfx-drover-df126597cc72
  namespace: c-v6wfx
  uid: 9dcab2da-3099-4716-9a6d-b288f8a2b191
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-v6wfx
  filename: c-v6wfx-drover-df126597cc72_2026-12-30T04:56:44Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+RS3YrUMBR+l+86HdN2dhhzuwiCIKKjguLFmeS0hrZJSNLqUPrukp11B/x7AXMTyPnO90dWULAfOCbrHRQmctTzxC7vNOU88s76Z0sLgcE6A4X7cU6ZIwQmzmQoE9QKHZmy9e5kJ06ZpgCFRjaHqm6qVp7kXt0d1L79BIGeHccHMFQt4GhiKOhqOXzrvkMgcvJz1HzzVMu2gcBsi/75IM/d3XNZyb2R1Z5ZV0fdHqvmriMjJR1Nd8QmkALr4szYFEa6vP5VphuZ80cfhxRI8+M4DlwXC+T0V46v5jNHx5nTC9dbx/fedbYvpMPT5OZyqXet3O2rx+W6qq9hso8MtRZLHBerORUGztqU+0x6mMONmR2dRzZQOc4sYF3muND40s8xQdVNoczsrvUdtnIEUqY8P9BSCKNl8+4/Cq+9M7Y8JajP61MXOMWZIZAvoYR7y2Qu2MRfAW+iX2xJw+ZfsPfBUC6QLwIm2oVjae7PlUHAeXP7yLVAKCrmujQUwPJzuKK3+bdCsW3bDwAAAP//AQAA//+DsGuSogMAAA==
  conditions:
  - lastUpdateTime: "2026-12-30T04:56:44Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T04:56:44Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
