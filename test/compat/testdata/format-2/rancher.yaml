apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXR6dGc5bC5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-acbf5
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-acbf5
    uid: 92dec213-1054-4907-8373-219c076d5853
  uid: b89a9797-cc26-4864-914a-87d1392ff784
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtbDV2cWc2LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-b83c9
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-b83c9
    uid: 2f42d1ec-dc4e-4b58-af9a-7bb732aef8f5
  uid: 02bad9f6-bcd9-4f6b-ada0-a3d9c5dffbe8
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLTJnbXRnOS5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-eb21d
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-eb21d
    uid: 838d26b0-a396-40ec-b48c-ec8ef66a59ab
  uid: 715e7639-1fe3-4051-80d5-e74168c3f466
type: Opaque
---
apiVersion: v1
data:
  googlecredentialConfig-authEncodedJson: e30=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":1,"object":"cc-01332c9782bc","owner":{"kind":"CloudCredential","namespace":"gke-replacing","name":"gcp"},"fields":{"/data/googlecredentialConfig-authEncodedJson":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential gke-replacing/gcp'
    field.cattle.io/name: gcp
    provisioning.cattle.io/driver: google
  name: cc-01332c9782bc
  namespace: cattle-global-data
  uid: f057ca0d-8dd1-429e-b634-4fbf701c4373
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
    drover.dev/record: '{"version":1,"object":"cc-2ae8375b89f0","owner":{"kind":"CloudCredential","namespace":"snapshotting","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential snapshotting/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-2ae8375b89f0
  namespace: cattle-global-data
  uid: bd1db983-20e2-4549-8884-c4292d986b14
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
    drover.dev/record: '{"version":1,"object":"cc-60e2698917b1","owner":{"kind":"CloudCredential","namespace":"rolling","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rolling/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-60e2698917b1
  namespace: cattle-global-data
  uid: bf5ae9be-9555-4ed0-bfa5-e048b4c75467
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
    drover.dev/record: '{"version":1,"object":"cc-66f74976ced0","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-66f74976ced0
  namespace: cattle-global-data
  uid: 6910a600-9385-42ab-99b7-3751e5b82eba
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
    drover.dev/record: '{"version":1,"object":"cc-7bf10215c26c","owner":{"kind":"CloudCredential","namespace":"rolled-back","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rolled-back/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-7bf10215c26c
  namespace: cattle-global-data
  uid: 237fb4e3-2604-4e32-b5f0-73a07e2892e1
type: Opaque
---
apiVersion: v1
data:
  googlecredentialConfig-authEncodedJson: e30=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":1,"object":"cc-8010be51df72","owner":{"kind":"CloudCredential","namespace":"gke","name":"gcp"},"fields":{"/data/googlecredentialConfig-authEncodedJson":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential gke/gcp'
    field.cattle.io/name: gcp
    provisioning.cattle.io/driver: google
  name: cc-8010be51df72
  namespace: cattle-global-data
  uid: ad39e19a-4789-4b48-98eb-f7475d785cc1
type: Opaque
---
apiVersion: v1
data:
  acmecredentialConfig-site: c291dGg=
  acmecredentialConfig-token: ZXhhbXBsZS10b2tlbg==
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":1,"object":"cc-abcde","owner":{"kind":"CloudCredential","namespace":"fleet-default","name":"acme"},"fields":{"/data/acmecredentialConfig-token":{}}}'
  name: cc-abcde
  namespace: cattle-global-data
  uid: 395c3558-59b5-4dc6-b17d-19d5663d82a5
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
    drover.dev/record: '{"version":1,"object":"cc-dd917edd5793","owner":{"kind":"CloudCredential","namespace":"rke2","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential rke2/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-dd917edd5793
  namespace: cattle-global-data
  uid: 36dc5213-a9c7-4c2a-9a87-531159471d52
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
    drover.dev/record: '{"version":1,"object":"cc-eb9a2d84d00a","owner":{"kind":"CloudCredential","namespace":"former-secret","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential former-secret/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-eb9a2d84d00a
  namespace: cattle-global-data
  uid: dd54816c-36bf-410a-9329-1e785e12df8e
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
    drover.dev/record: '{"version":1,"object":"cc-eccc7078327f","owner":{"kind":"CloudCredential","namespace":"relabelling","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential relabelling/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-eccc7078327f
  namespace: cattle-global-data
  uid: 12e330d3-7653-45e2-8476-d8934fbd0d29
type: Opaque
---
apiVersion: v1
data:
  s3credentialConfig-accessKey: ZXhhbXBsZS1pZA==
  s3credentialConfig-secretKey: ZXhhbXBsZS1rZXk=
kind: Secret
metadata:
  annotations:
    drover.dev/record: '{"version":1,"object":"cc-f275c7319c59","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"bucket"},"fields":{"/data/s3credentialConfig-accessKey":{},"/data/s3credentialConfig-secretKey":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/bucket'
    field.cattle.io/name: bucket
    provisioning.cattle.io/driver: s3
  name: cc-f275c7319c59
  namespace: cattle-global-data
  uid: 7ee7721f-709e-4fd1-a914-c05437ca79ee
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
    drover.dev/record: '{"version":1,"object":"cc-f275c7319c59-drover-2","owner":{"kind":"CloudCredential","namespace":"s3-rotating","name":"bucket"},"fields":{"/data/s3credentialConfig-accessKey":{},"/data/s3credentialConfig-defaultFolder":{},"/data/s3credentialConfig-secretKey":{}}}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential s3-rotating/bucket'
    field.cattle.io/name: bucket-drover-2
    provisioning.cattle.io/driver: s3
  name: cc-f275c7319c59-drover-2
  namespace: cattle-global-data
  uid: 12a1aba1-2331-4bfe-a7b4-70bc17a5417e
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"c-5llkt","restores":[{"name":"everything","kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-30T00:48:08Z","completedAt":"2026-12-30T00:48:09Z","spec":"f5ebd01ba73a","snapshot":"c-5llkt-drover-df126597cc72","notAfter":"2999-01-01T00:00:00Z"}]}'
    rke.cattle.io/restore: "false"
  name: c-5llkt
  uid: 5509e373-6ec4-40fc-99c3-0a4dc0959c3b
spec:
  displayName: c-5llkt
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
    displayName: c-5llkt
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
    clusters.management.cattle.io/ke-last-refresh: "1798591691"
    drover.dev/record: '{"version":1,"object":"c-acbf5","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-tztg9l"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"1d0bee22db29"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-tztg9l-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-tztg9l-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-acbf5
  uid: 684a666c-d27d-4a0a-8427-d04a99060708
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-tztg9l
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-tztg9l
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-tztg9l-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-tztg9l-services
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
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  apiEndpoint: https://analytics-tztg9l.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-tztg9l
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-tztg9l-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-tztg9l-services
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
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-tztg9l
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-tztg9l-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-tztg9l-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798591691"
    drover.dev/record: '{"version":1,"object":"c-b83c9","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-l5vqg6"},"fields":{"/clusterName":{"digest":"6642416f0773"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-b83c9
  uid: cf89b52a-22e8-4e05-9024-0ab6b04021ff
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-l5vqg6
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-l5vqg6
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
  apiEndpoint: https://imported-l5vqg6.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-l5vqg6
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
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-l5vqg6
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-l5vqg6-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-l5vqg6-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798591688"
    drover.dev/record: '{"version":1,"object":"c-eb21d","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-2gmtg9"},"fields":{"/clusterName":{"digest":"dfc36e12d088"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-2gmtg9-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-eb21d
  uid: a5ac6956-5b58-476a-acc5-12baf9f55437
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-2gmtg9
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-2gmtg9
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-2gmtg9-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-2gmtg9-services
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
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  apiEndpoint: https://analytics-2gmtg9.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-2gmtg9
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-2gmtg9-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-2gmtg9-services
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
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-2gmtg9
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-2gmtg9-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-2gmtg9-services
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
  name: c-m-8spl6g8m
  uid: 25b7c288-b049-4c39-befb-2dabac9f4176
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
    objectset.rio.cattle.io/owner-namespace: former-secret
  name: c-m-cg4sl6pp
  uid: aebae495-9493-43f7-a3bd-b4ef47c9477b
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
    objectset.rio.cattle.io/owner-namespace: relabelling
  name: c-m-gpr2cdhb
  uid: c1c97bc8-71e3-41fb-ba23-46e84ab12ab7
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
    objectset.rio.cattle.io/owner-namespace: rolled-back
  name: c-m-hgrxjzhh
  uid: b00655d1-6ad1-42ff-b04a-02c8443263b1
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
  name: c-m-jq79qbt2
  uid: f1dc5711-6ab0-499b-986d-3027d128565b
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
  name: c-m-kjr8hcns
  uid: 129fd74e-8aef-4532-a049-7c9f3ba875c9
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
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: 63669a73-0f0f-42e2-b49c-d6bb6f2715af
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
  name: c-m-vb2kq4c2
  uid: 8c0e50b3-e38c-446a-807f-2e4850de8f7d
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
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-vf4gv58l
  uid: 7d7376c8-b015-465d-a2fc-57b4231b3543
spec:
  displayName: prod
  fleetWorkspaceName: rolling
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet-default","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"73110fc471f6"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"c6b4a7f10c03"},"/quantity":{"digest":"acc07b62f23f"}}},"differs":{"manifest":"prod-differs","adopting":true,"fields":{"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"same":{"manifest":"prod-same","fields":{"/machineConfig":{"digest":"44d442dcca7e"},"/machineConfig/undeclared":{"digest":"e302b4600cc0"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: fleet-default
  uid: 17f0007f-3c0d-4955-b4a4-14dbf26cffc9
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
        name: theirs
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
  clusterName: c-m-8spl6g8m
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: fleet-default
  observedGeneration: 2
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:07Z","completedAt":"2026-12-30T00:48:08Z","files":["on-demand-prod-nodes-9fvzd-9zb22-1798591687"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:09Z","completedAt":"2026-12-30T00:48:10Z","spec":"c2cb41e46268","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"fd7e5c7d71fc"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"formerSecrets":["/rkeConfig/chartValues/acme/dsn"],"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"bff83654f7b0","held":["/rkeConfig/chartValues"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: former-secret
  uid: a3a42094-3919-400d-a18b-1f0deace7761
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
      name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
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
  clusterName: c-m-cg4sl6pp
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:10Z"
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
    drover.dev/record: '{"version":1,"object":"c-eb21d","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-2gmtg9"},"fields":{"/clusterName":{"digest":"dfc36e12d088"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-2gmtg9-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-eb21d
    provisioning.cattle.io/management-cluster-display-name: analytics-2gmtg9
  name: c-eb21d
  namespace: gke-replacing
  uid: 2cfd545d-ae98-4f3d-91fa-0c2534c9c1e0
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-eb21d
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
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
    drover.dev/record: '{"version":1,"object":"c-acbf5","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-tztg9l"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"1d0bee22db29"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-tztg9l-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-tztg9l-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-acbf5
    provisioning.cattle.io/management-cluster-display-name: analytics-tztg9l
  labels:
    tier: gold
  name: c-acbf5
  namespace: gke
  uid: dae3a343-32d1-434b-97cd-2567f0535699
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-acbf5
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:06Z"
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
    drover.dev/record: '{"version":1,"object":"c-b83c9","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-l5vqg6"},"fields":{"/clusterName":{"digest":"6642416f0773"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-b83c9
    provisioning.cattle.io/management-cluster-display-name: imported-l5vqg6
  name: c-b83c9
  namespace: gke
  uid: a05780de-9f8b-47ce-a7a3-ef19b74fa98b
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-b83c9
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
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
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"relabelling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"6d802a798048"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"844e4038ed59"},"/taints":{"digest":"392839dcac61"},"/workerRole":{"digest":"3f0d1cd20974"}},"nodes":{"labels":["tier"],"taints":["web:NoSchedule"],"generation":3}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: relabelling
  uid: 211bda01-dceb-4c46-9cec-a9b160a2443d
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
  clusterName: c-m-gpr2cdhb
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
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
    objectset.rio.cattle.io/owner-name: c-5llkt
  name: c-5llkt
  namespace: rke1
  uid: b4891449-2484-4257-b07e-4f9f419cf968
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-5llkt
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:09Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:09Z","completedAt":"2026-12-30T00:48:09Z","files":["on-demand-prod-control-b4789-q7wmg-1798591689"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:10Z","completedAt":"2026-12-30T00:48:10Z","spec":"a773dc839b5e","snapshot":"prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"c7d2fc612b9d","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"25ed10119ff2"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"4ca1bcc9895a"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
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
      name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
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
        name: prod-workers-a-f2c49c02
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
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:11Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:07Z","completedAt":"2026-12-30T00:48:08Z","files":["on-demand-prod-nodes-9fvzd-kh9st-1798591687"],"fromMetadata":true},{"name":"prod-before-v1-34-3-d72c6a","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:09Z","completedAt":"2026-12-30T00:48:09Z","files":["on-demand-prod-nodes-9fvzd-kh9st-1798591689"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:10Z","completedAt":"2026-12-30T00:48:11Z","spec":"f849558c393c","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"2a565b04d4b5","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: a4392685-295f-40d0-b16f-8fe34266388b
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
      name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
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
  clusterName: c-m-hgrxjzhh
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:11Z"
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
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3c56d525bd94"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"control":{"manifest":"prod-control","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"}}},"workers":{"manifest":"prod-workers","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"46e1dd8b412c","steps":["b6bdf3660979"],"expedited":true}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolling
  uid: 1debf083-dfc0-4719-affd-a83cdcb15572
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
  clusterName: c-m-vf4gv58l
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-xgkrg: creating server [rolling/prod-control-zf7w2-xgkrg]
      of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-xgkrg: creating server [rolling/prod-control-zf7w2-xgkrg]
      of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-xgkrg: creating server [rolling/prod-control-zf7w2-xgkrg]
      of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure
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
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"s3-rotating","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3c33f6051408"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"0b5426d10360"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: s3-rotating
  uid: 5b95cda9-7ca2-4085-98ff-9ecdb147255e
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
  clusterName: c-m-vb2kq4c2
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:07Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-9c7952","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:07Z","completedAt":"2026-12-30T00:48:08Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21 failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-qjnbd-1798591688"],"fromMetadata":true},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:10Z","awaited":{"until":"2141-01-27T16:48:09Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-qjnbd-1798591688"],"stragglers":true,"endedAt":"2026-12-30T00:48:10Z"}}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: a933dbec-f76e-4c07-97fe-d70e7d98ad14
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
  clusterName: c-m-jq79qbt2
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:10Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:06Z","completedAt":"2026-12-30T00:48:07Z","files":["on-demand-custom-jjpxdqh268rk-1798591686"],"fromMetadata":true,"unlisted":{"nodes":["custom-jjpxdqh268rk"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:48:08Z","awaited":{"until":"2026-12-30T01:18:07Z","nodes":1,"s3":true,"blockedSince":"2026-12-30T00:48:08Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: f0f66d17-460c-41ba-b246-1754e8cceb37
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
  clusterName: c-m-kjr8hcns
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:05Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:05Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:48:05Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring worker node(s) custom-ss7fl8xdtcgn: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring worker node(s) custom-ss7fl8xdtcgn: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring worker node(s) custom-ss7fl8xdtcgn: waiting for probes:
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYQU/jPBD9K9VcP4MKfKfcEIXv9i2iiD0QDlN70lpx7Ox4AupW+e8rJw2lHLZatCtglVPjN7bz3jz7VcoGtAuNuWAy5MWim5Nmkv+xIshAo4ijo6ULC3RHBgUzrY9woQ2BgrJZEHsSinfE0QYPGTyeHJ+dHf/7D5d0yieggEu6CL6wS8g20NRLRkNzYRRarhOkgxcO7tqhpxmj9V9qscHHVCOPC0cGsgJdJAVFYE3PI0OOhC6rWtYzyzMU3JVsTCsvH62WjtcWXzJquia2wUA2VSC2otBI9xxLW39FK1eBZ93Ot31xTjp4EyGbtgqeApfEH51nq0CvkOUOXUMRMt84p6BCvbKe/uvMHDzpS8nZmWXSEtimFZv2ef51CC5Cdr8BEm1ugiPIhBtSe9a9xLcL+1fcUJFaVFpvIINzXQ3HQYHvD5msyHKE9hnY7gsKvjXoxcoashMFZu2xsnquV1ThvCYNGWxyYIqhYU1XlpyJOWSbPPW17J9kXVMOWQ5R2PplDioHQwU2TvoJPd51qpt3Ou3mWC8DNlU5LEJww7j3aFg5d1bTUErdbFUOmgklAV1Dcmhqszc2FDXb7gB1L71d0SRxnoQOm4Ri4oOhiWH7SDxBXVEOaeMqeJs8Skr25CWChP6wvndStyN+UKMnSdcsvlKIzLi+72k9/FGd9y+2fugYNc6le7qT+JYWDLoONqDGGJ8Cm1cN2MEf1OOB4EGB0X6nN17PWKFz76Qv0T6oTUJJ/rM515H+ubS2hVZttn+AvzPtY/oZo36M+jHqP09gjFE/Rv2vR72xRUEcx7Qf035M+0+UGWPa/+Vp/7D3tWfWC+k+A7UKXNDoLlwThfi8kdWlN3WwXrryDwAAAP//AQAA//+TnjAlQBQAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-default
  uid: 641bf084-cd3b-47d9-bdac-7514a0a31cd3
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-8spl6g8m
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
    managementClusterName: c-m-8spl6g8m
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
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:07Z"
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
  uid: 5182a950-0ccd-4cf0-b2b6-20613f53b847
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
    name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
    restoreRKEConfig: all
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-cg4sl6pp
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
            clusterId: c-m-cg4sl6pp
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
      restoreRKEConfig: all
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-cg4sl6pp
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
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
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
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: relabelling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQJFLqCCt8ByekuNKEgPXh9G5KxELJfcDmdtqML+e0GuNpJzqAADhd0b+d6Qem/eaHkE42Nvb5ksBXHoN2SY5Au2BBoMinia73zcop9bFNTGzMkYs1qsfrtZrmpQ0PRb4kBC6TtxcjGAhqePH25uPvz6Cze05I+ggBu6jaF2O9BH6Lsdo6WNMArtDhkyMQhHf+8x0JrRhT86cTGkzFHArScLukafSEEd2dCPnSVPQndtJ4e14zUKnimX8sm7J2ek6DrhO0ZD98QuWtALBeJair2UdWpc9yc6+Rx5XW7+NpIbMjHYBHoxKHiO3BC/d52DArNHlu/oe0qgQ++9ghbN3gX6vWQ6ZTJSOeC1YzIS2eUTx+FH/X2MPoF+OILHLfliWBwxaHimLQwKBF2QsaShwwlXQHVNRkDDl7gxe7K9JxgeFZAY+zV6Ai3ck3oxAZf42OtL5KRo1P6V6iylccGChk+mneZMQRiHuONo5yFaSnNr7dasVjbLPbGFAAV/9RjEyQH0UoE9BGydyXpb3HRkQMOxAqYUezb02ZG3qQJ9rHJ2zbiSQ0cV6AqSsAu7ClQFlmrsvYwFI17SKHXLRalxQSZsoSrYxuin/TgH08mNd4YmKic2qAoME0oGSm8q6Dv7Ym8pGXZlSMuPftvTLGuexYLNYj3LLZhZdk/EMzQtVZAvbmNweQ6ykxf2skDCcN3fG7k7C7/qMZDk8Uo/OURmPDyMsh7/U58PF1c/FkW99/lbcLb4mhZMvq42oMOUniPbnxpwht9pxpPAqwaT+5te+fdMLXr/Rv6y7KveJDYU/m/JFdH/bm0YygNx8fCsRyPlRRoU+GjQ3/o+CfGnXvZ3wXbRBSn0PwAAAP//AQAA//9Ig6fc0ggAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: relabelling
  uid: 1bab905e-9441-46a7-a3ff-30d1f4f2d68c
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-gpr2cdhb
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
    managementClusterName: c-m-gpr2cdhb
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
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-pr2x8: creating server [relabelling/prod-nodes-9fvzd-pr2x8]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:07Z"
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
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYUW/bNhD+K8YNexqVOk6TLgL20MVp97LUiNNuQxwMZ/JkE6ZI9Ug5UQ3994GUXCfFsAAthqaF36Q78vh9x+N9IDcgjavVGZMiGzSaKUmmcIElQQ4SQzCULYybo8kUBsylzJQ6PXxBSh2/OD0CAat6TmwpkH9H7LWzkMP68ODo6OD5T7yiER+CAF7RmbOFXkC+gbpaMCqaBsZAiyaapLOBnZkYtDRm1PZNFbSzPvrI4tyQgrxA40lA4VjSxz9FhgKdl1VoxprHGHDn0j7OPF9rGRKu3r5glDQh1k5BPhQQdEmuDunbr3T1B+rwyvE4Rb7qnFOSzioP+bAVcOt4RXzmrKyZycoGcjgc/ghbz1Nn0AqQS+TwDk1NCSHKuOEbqND7W8cKcqA7LCtD2UdTm7ZxlEltdF3G0bekF8u46sFxjFmiXGpLr1O57LZbWh1rqZvV1UuGlfbEa+IMeQH5Nax/GcFNKwCV0pEqmt/R6oJ8gBx+GNBdYAQBFKSKMf1Rl1dVOW3jEH900AM+kC4uM6/lipLHYuWXLniIGGMRjzWTDI514r4DPnHOeMivN2mZS2cI8sA1iQfled/eT+y4XlIRQa20jel7KcttyQuw3Xmq2Kmsj5UdnZ6cnBTFMOa19/cuEPC+Rht0aCA/FKAai6WWU7mkEqcVSchhMwMm72qW9EqTUX4G+WYWC2bVfYWmohnkM/CBtV3MQMxAUYG1Cd2Azp5KII0bDdMYbcPWNhQzmDtntv9d8W1nTo2WtHXZ2phWzEAyYYiGlJ8Z1JV68K/IS9bpZKRFr5Y0iJgHLtkGrhhYp2igWK+JB7EsZxADl87quGWRyQN6ESChfZzfV2K3A/4oR0sh9g//CUNkxua6g3Xzv/K8vhf6JiGqjYkNaEfxc1Kw5fVoArat5pME7MxPdI+3AB8l6PUH+szj6Us05ivxi7Af5Rbciuy3tnMJ9H9Ta1toxaZX9i9t/o6rJdrs9OdTPCmOX9zr/Z1n3/r3rX/f+r+hBrJv/d9/6zc4J5OuSUETQw63NI+dO6C2obswrKjp7QKoKEjGm8eFi31b1YagvRH/oiAq3hN/pcIxdVe1L5GWLrzPMCtG8vmpHI7uqUvvPMBPBYadMdou3qaExWVKvHtrcY06nf50oyzxblrzgiAftQJquyQ0YdlcOLW9W0IOx+XQw16w9oK1F6wn3fb2gvWdC9bNg/escUckPXS1AoyTaM5M7QPxyzoszz++oG1aAbggG87t+h1yJ2u9evx2dTX5e3L55s+/QMA6UoEcliFU+bNnFbu75sHbW0Qg+yViwDFVxjUl2XBW++BK/QG7x8wNuDUxa0WXvTxc0vtaM8WxSW+NLnX3Jas6isxwWIKAkkrH6dH1tY6kRf/CetEd3okzWjb9PrT/AAAA//8BAAD//xQ+FgTjFgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rke2
  uid: 1931a590-2d48-45de-9d81-5aefd2296808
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
    name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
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
      name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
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
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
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
  uid: a95841dd-7585-46e5-a372-4ed4d051e925
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-hgrxjzhh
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
      name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-hgrxjzhh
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
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:11Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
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
  uid: df6b3bac-0552-490f-bb14-530c608e529f
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-vf4gv58l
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
    managementClusterName: c-m-vf4gv58l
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
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-xgkrg: creating server [rolling/prod-control-zf7w2-xgkrg]
      of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:09Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:09Z"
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
  uid: 91f0d6f1-227f-4416-8705-4fd715dc5c58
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
  managementClusterName: c-m-vb2kq4c2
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
    managementClusterName: c-m-vb2kq4c2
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
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:07Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:07Z"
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQTZauGUt8ByemuNKEgPXh9G5Egilktuh7NOVWH/vSA3K1k+VICBws5t+R7JeW/eSDyA8bGzt0yWgjj0KzJM8js2BBoMiniabn1co59aFNTGTK+RPixufll/+HUzBwV1tyYOJJS+EicXA2h4upotFrOff+KarvkKFHBNtzFs3Bb0Abp2y2hpJYxC232GTAzC0d97DLRkdOGPVlwMKXMUcO3Jgt6gT6RgE9nQcWXJk9Bd08p+6XiJgifKpXzy7skZKbq+41tGQ/fELlrQcwXiGoqdlO9Uu/ZPdPIp8rLc/GUgV2RisAn0vFfwLXJN/N519grMDlm+ou8ogQ6d9woaNDsX6LeS6ZjJQJEYm42kxWDHttEFAQ1pMaO/sWk9zUxsQMG6MzUVJmCbdlES5HJ5QpaOyUhkl0se+mPB+xh9Av1wKGU+R0+ghTtSZ9k/x4cuP0e+XzWo/kybLLN2wYKGj6YZJ0xBGMa35WinIVpKU2vt2tzcWOiPbCFAwV8dBnGyB32lwO4DNs6szI4aXLVkQMOhAqYUOzb0yZG3qQJ9qHJq9fAl+5Yq0BUkYRe2FagKLG2w8zJsGPCSQ9l3PS97XJARm6sK1jH6cT1MwHhy5Z2hkcpZ9aoCw4SSgdKbCrrWnq0tJcOujGcp+mVHk6x5Egs2iZtJbsHEsnsinqBpqIJ8cRODywFmJ2f2skDCcNnfG7k7Cb/oMZDk8UovHCIz7h8GWY//q8+HZ1c/FkWd9/lf4GTxNS0YfV1sQIspfYtsXzTgBL/TjEeBFw0m9w+98ueZGvT+jfxl2Re9Sawp/GjJFdH/ba3voX88ezGWg5HylPQKfDTob32XhPhjJ7u74xt16Pt/AQAA//8BAAD//9ABFZjMCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: snapshotting
  uid: 47f6289c-60d6-470d-8b9d-032bf85e22b8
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
  managementClusterName: c-m-jq79qbt2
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
    managementClusterName: c-m-jq79qbt2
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
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:10Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:10Z"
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
  uid: 0debc155-501e-4377-9266-0dc1b1f260be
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
  managementClusterName: c-m-kjr8hcns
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
    managementClusterName: c-m-kjr8hcns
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
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    message: 'configuring worker node(s) custom-ss7fl8xdtcgn: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:48:06Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:48:05Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:48:06Z"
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
    field.cattle.io/creatorId: admin
  name: theirs
  namespace: fleet-default
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 17f0007f-3c0d-4955-b4a4-14dbf26cffc9
  uid: a1e183fd-2312-46de-951d-38c6b787cf3f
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
    drover.dev/record: '{"version":1,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: former-secret
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: a3a42094-3919-400d-a18b-1f0deace7761
  uid: ad47dd86-c76e-4e16-9fe0-875a14d5570d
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
    drover.dev/record: '{"version":1,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"relabelling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: relabelling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 211bda01-dceb-4c46-9cec-a9b160a2443d
  uid: e4dc70dc-7324-4149-b17d-c30fd95ad349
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
    drover.dev/record: '{"version":1,"object":"prod-control-39666ff0","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-control-39666ff0
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
  uid: 3af8ea94-a457-4baf-bd5a-3738c736f9a1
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
    drover.dev/record: '{"version":1,"object":"prod-orphan-989a6f57","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-orphan-989a6f57
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
  uid: 3efb1099-188c-44ad-b126-31855b377f71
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
    drover.dev/record: '{"version":1,"object":"prod-workers-a-f2c49c02","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-workers-a-f2c49c02
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
  uid: 4c74dc29-ecc8-44a6-bc44-5ccabfe46d4b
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
    drover.dev/record: '{"version":1,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: rolled-back
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: a4392685-295f-40d0-b16f-8fe34266388b
  uid: 346e9af3-25cb-45dc-a800-a686d8b8a026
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
    drover.dev/record: '{"version":1,"object":"prod-control-9b144165","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-control-9b144165
  namespace: rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 1debf083-dfc0-4719-affd-a83cdcb15572
  uid: 4f0063d3-cb67-4af4-817b-0fce689688f9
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
    drover.dev/record: '{"version":1,"object":"prod-workers-809eef04","owner":{"kind":"ClusterV2","namespace":"rolling","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-workers-809eef04
  namespace: rolling
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 1debf083-dfc0-4719-affd-a83cdcb15572
  uid: 28b785ba-1939-4b56-a45a-73f154c8cf04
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
    drover.dev/record: '{"version":1,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"s3-rotating","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: s3-rotating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 5b95cda9-7ca2-4085-98ff-9ecdb147255e
  uid: f01c7b4d-1412-4e6c-9bd0-32f5baae7233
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
    drover.dev/record: '{"version":1,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: a933dbec-f76e-4c07-97fe-d70e7d98ad14
  uid: 5f8e2fdc-c011-4663-aff4-c0bb28a3f2d7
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
    rke.cattle.io/cloned-from-name: theirs
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: df6b9974
  name: prod-control-df6b9974
  namespace: fleet-default
  uid: 6018df4e-e7bc-4ef9-adf4-4ab3af4f3f63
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
  uid: 35318f6d-9f23-4b18-b390-4a799b8cb6c2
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
  uid: 6299e293-6428-430d-8ba7-dbf5a74837d6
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
  uid: 514dce66-90d1-4040-a7aa-ba78b4def1fa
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
  uid: b4c83c74-5e79-4d79-a9e3-00cb9a2f9fca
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
  uid: b5b51fdf-60a0-4550-9da1-4579f75628b6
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
  uid: a383f0f0-1cbd-4786-a077-044fd97db6c9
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
    rke.cattle.io/cloned-from-name: prod-workers-a-f2c49c02
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: b102b2bc
  name: prod-workers.a-b102b2bc
  namespace: rke2
  uid: 5b157e48-725f-4551-bee2-b7e9d2df6da3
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
  uid: bdf5e766-0c35-40ac-bc75-a8338a75e5dc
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
  uid: f492e95b-5984-4369-89f3-116b30bd32e1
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
  uid: 2a70e4fd-a38a-4584-9440-0bec2f511a34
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
  uid: 4d779eea-5aa8-4710-b4ff-23e35f488dfd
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
  uid: 741204a5-fc57-4344-8fe9-f4e436e8de17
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: snapshotting
  uid: d018d1cf-e179-4135-84dd-4fea22c8d84d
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-control
  namespace: fleet-default
  uid: 3ef52404-5968-451c-993f-4fd7bcff52de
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 4a90dbe2-f084-4d7d-b7f3-354e42b48b64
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 076e89c9-08e1-4c32-a99f-5b246a74f9e8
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: e76b83db-0d1a-4237-990d-0cd95345b542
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 795a59a8-a158-411c-9bc6-935affa9adbb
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-pr2x8] of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 7cbac7fc-6e51-436f-8daf-0d4b99b72a48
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: 265b85ec-3f57-4b10-9df0-ee23088a3348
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: 8bef3c69-c51f-45bc-82a0-d926411a779c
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
  uid: cfb58d19-e436-432d-9147-796875bd4f19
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 7cc7ef20-0ee9-4e14-a8d9-afe185ca472e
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-xgkrg] of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 1ccbb054-86b4-4324-9b3f-d13d897c0456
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
  uid: 620239c8-f7b8-4920-ab7c-9c02b26af175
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
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: snapshotting
  uid: 6221f33b-aec6-43a5-b404-6c6b5d8770b6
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
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:48:05Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:48:05Z"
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
    cluster.x-k8s.io/deployment-name: prod-control
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-wcbcc-5v6rn
  namespace: fleet-default
  uid: 48da0675-5714-4bbc-bf26-5db6cde475c0
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-5v6rn
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-5v6rn
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-control-wcbcc-5v6rn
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
  name: prod-differs-cv99x-9htbm
  namespace: fleet-default
  uid: fb0eca6f-b811-4430-adae-3cbd25f69ca7
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-9htbm
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-9htbm
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-differs-cv99x-9htbm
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
  name: prod-same-cz686-s4zjg
  namespace: fleet-default
  uid: 6a25e307-a90d-4435-8b57-d8b46342104e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-s4zjg
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-s4zjg
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-same-cz686-s4zjg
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
  name: prod-nodes-9fvzd-9zb22
  namespace: former-secret
  uid: 0cefdaac-be01-4f3a-bd54-8b41462dee6d
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-9zb22
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-9zb22
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-nodes-9fvzd-9zb22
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
  name: prod-nodes-9fvzd-pr2x8
  namespace: relabelling
  uid: 2028b374-f337-4d47-a680-39ec8c7582af
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-pr2x8
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-pr2x8
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: creating server [relabelling/prod-nodes-9fvzd-pr2x8] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-pr2x8] of kind (AcmeMachine) for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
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
  name: prod-nodes-9fvzd-rtk6r
  namespace: relabelling
  uid: edb7d785-55c3-4118-8fcd-764be88424a4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-rtk6r
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-rtk6r
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-nodes-9fvzd-rtk6r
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
  name: prod-control-b4789-q7wmg
  namespace: rke2
  uid: 4443fa83-8bce-4cfa-97e4-9f9a35d2b0bc
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-q7wmg
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-q7wmg
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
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
    name: prod-control-b4789-q7wmg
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
  name: prod-orphan-56dw8-84xhh
  namespace: rke2
  uid: 2cf882af-934c-40c2-bc3a-990e8e230522
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-84xhh
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-84xhh
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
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
    name: prod-orphan-56dw8-84xhh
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
  name: prod-workers.a-dbxfd-wfv7x
  namespace: rke2
  uid: 56dda73f-6aca-41f1-9c69-b2b72919662c
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-wfv7x
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-wfv7x
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:07Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:07Z"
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
    name: prod-workers.a-dbxfd-wfv7x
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
  name: prod-nodes-9fvzd-kh9st
  namespace: rolled-back
  uid: 9122b982-93ea-4fc5-bd0d-7072b415b014
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-kh9st
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-kh9st
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-nodes-9fvzd-kh9st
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
  name: prod-control-b4789-6w2lc
  namespace: rolling
  uid: 4b6f9342-7920-4862-805c-58354b9f7cdd
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-6w2lc
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-6w2lc
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-control-b4789-6w2lc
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
  name: prod-control-zf7w2-xgkrg
  namespace: rolling
  uid: 1ceb1b69-7d79-4772-ad0d-faa8c258be6f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-xgkrg
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-xgkrg
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: creating server [rolling/prod-control-zf7w2-xgkrg] of kind (AcmeMachine)
      for machine prod-control-zf7w2-xgkrg in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:09Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-xgkrg] of kind (AcmeMachine) for machine prod-control-zf7w2-xgkrg in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:09Z"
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
  name: prod-workers-z4v57-2lhrm
  namespace: rolling
  uid: 3eba801a-02d3-43a2-8a94-8ae04883945c
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-2lhrm
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-2lhrm
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-workers-z4v57-2lhrm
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
  name: prod-nodes-9fvzd-vv6ml
  namespace: s3-rotating
  uid: d0e5950b-ef73-4822-a4d2-dda67753f2ec
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-vv6ml
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-vv6ml
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-nodes-9fvzd-vv6ml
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
  name: prod-nodes-9fvzd-qjnbd
  namespace: snapshotting
  uid: dc83d2fa-d69c-4302-8131-799c637ea255
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-qjnbd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-qjnbd
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: prod-nodes-9fvzd-qjnbd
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
  name: custom-jjpxdqh268rk
  namespace: unlisted
  uid: 774e22fa-8b9a-4e74-8237-58e2915ee0ed
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-jjpxdqh268rk
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-jjpxdqh268rk
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: custom-jjpxdqh268rk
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
  name: custom-ss7fl8xdtcgn
  namespace: unlisted
  uid: ebf901a0-bc3e-4d5d-b686-0282519ce7f8
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-ss7fl8xdtcgn
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-ss7fl8xdtcgn
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:48:06Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:48:06Z"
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
    name: custom-ss7fl8xdtcgn
  observedGeneration: 1
  phase: Running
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
  name: prod-control-wcbcc-5v6rn
  namespace: fleet-default
  uid: 3bd36da6-c8c7-48e1-ac21-0774d4d1d920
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
  name: prod-differs-cv99x-9htbm
  namespace: fleet-default
  uid: d0213cfe-20bc-4f09-a824-6563a914c106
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
  name: prod-same-cz686-s4zjg
  namespace: fleet-default
  uid: c19a7ba6-aaa9-4539-a2f8-54bff5c7987a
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
  name: prod-nodes-9fvzd-9zb22
  namespace: former-secret
  uid: a8c820b8-6a8b-4768-acb1-8b8cc4f6abf6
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
  name: prod-nodes-9fvzd-pr2x8
  namespace: relabelling
  uid: 71b980af-419d-4f98-be13-3fe179f242c2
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
  - message: creating server [relabelling/prod-nodes-9fvzd-pr2x8] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-pr2x8 in infrastructure provider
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
  name: prod-nodes-9fvzd-rtk6r
  namespace: relabelling
  uid: 94bd2d97-4070-4c49-a2fc-6420828cc79e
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
  name: prod-control-b4789-q7wmg
  namespace: rke2
  uid: b8320354-0054-49b6-90aa-5df959d5837a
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
  name: prod-orphan-56dw8-84xhh
  namespace: rke2
  uid: 940c0f40-c464-485e-9e8e-2a3324babe1d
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
  name: prod-workers.a-dbxfd-wfv7x
  namespace: rke2
  uid: 4f139872-5d34-4923-8a37-e430667cd850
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
  name: prod-nodes-9fvzd-kh9st
  namespace: rolled-back
  uid: 44eb38bf-225a-4cd1-b2f2-f2fb7856da63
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
  name: prod-control-b4789-6w2lc
  namespace: rolling
  uid: 58e8a48c-64fc-481b-a4fb-310d198e63ee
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
  name: prod-control-zf7w2-xgkrg
  namespace: rolling
  uid: 965afdb9-1bb1-41d4-abee-09b6b91fecd3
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
  - message: creating server [rolling/prod-control-zf7w2-xgkrg] of kind (AcmeMachine)
      for machine prod-control-zf7w2-xgkrg in infrastructure provider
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
  name: prod-workers-z4v57-2lhrm
  namespace: rolling
  uid: dc8efd09-2f85-4b64-9c0b-bb2c563d37bb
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
  name: prod-nodes-9fvzd-vv6ml
  namespace: s3-rotating
  uid: 376f143b-9c56-44e9-9a99-2e4217b7cd70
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
  name: prod-nodes-9fvzd-qjnbd
  namespace: snapshotting
  uid: 24a7b9c7-ae9c-4714-ad12-f680fd0174d0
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
  namespace: fleet-default
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 17f0007f-3c0d-4955-b4a4-14dbf26cffc9
  uid: f0520e5f-a697-47db-b4a3-fd242cc6fa5c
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
    uid: a3a42094-3919-400d-a18b-1f0deace7761
  uid: ad4b9156-bfea-4ec1-98fa-2de105570161
status:
  active: false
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
    uid: 211bda01-dceb-4c46-9cec-a9b160a2443d
  uid: 828841bf-ff58-4208-ba46-e20a351151d2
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
    uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
  uid: 856d180a-8615-46d8-b984-390bf98997f1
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
    uid: a4392685-295f-40d0-b16f-8fe34266388b
  uid: fd9fd19b-3140-4990-8936-cc29ddfd0b17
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
    uid: 1debf083-dfc0-4719-affd-a83cdcb15572
  uid: e9927300-1939-4c22-9f6d-2faf9f55b91f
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
    uid: 5b95cda9-7ca2-4085-98ff-9ecdb147255e
  uid: 1ed3aee2-187b-4b5b-a458-3f91e867b8d4
status:
  active: false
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
    uid: a933dbec-f76e-4c07-97fe-d70e7d98ad14
  uid: 919c0f61-8800-421a-9901-e3e2ea532b2b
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
    uid: f0f66d17-460c-41ba-b246-1754e8cceb37
  uid: fff31f11-10ee-4d77-915c-7a511204f1fe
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-9zb22-1798591687
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-9zb22
  name: prod-local-on-demand-prod-nodes-9fvzd-9zb22-1798591687-93cd18
  namespace: former-secret
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-9zb22
    uid: 0cefdaac-be01-4f3a-bd54-8b41462dee6d
  uid: 22465b74-0a4a-4f73-9e14-e7792866ae33
snapshotFile:
  createdAt: "2026-12-30T00:48:07Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-9zb22-1798591687
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnpVNGJNUkIrbFdpdWRWRDRrV2ozaGdqMDFpS0M2SUhsTUxFbmliVmVlenVlaGFiUnZudGxMMHNJaDBaQ3FxQzM5VGYyN1BjemxqZWdYV2pOT1pNaEx4YmRqRFNUZk1PYW9BQ05JbzdHU3hmbTZNWUdCUXV0eHpUL2drZm04NG1aVEJBVVZPMmMySk5RdkNXT05uZ280T0h3NFBqNDRPUVRWM1RFaDZDQUt6b1BmbUdYVUd5Z2JaYU1obWJDS0xSY0owZ0hMeHpjbFVOUFUwYnJ2emRpZzQrcFJoN25qZ3dVQzNTUkZDd0NhM3BlR1hJa2RGRTNzcDVhbnFMZ3RtUmpPbm54WUxWa1hrLzRrbEhURmJFTkJvcUpBckUxaFZieWQ2eHM4d090WEFhZTVzNDNmWEZHT25nVG9aaDBDaDREVjhRZm5XZW5RSytRNVJaZFM1a2g2aFRyQmt4TUlkRXZyQnRINHdaamZBeHNJSjJvVWErc3A2ODU4aUV5M3pxbklPVS90VXhhQXR2Y2NMdi9LZ1FYb2JqYkFJazIxOEVSRk1JdHFaMWtYK0s5aHkrUnAxYjlUNjlwa1poVzFoc280RXpYdy93bzhQMXdOaHpNMkFkRGNXeU1tZXZUVXdQZGN6VVhRTUhQRnIxWVdVTnhxTUNzUGRaV3ovU0thcHcxcEtHQVRRbE1NYlNzNmRLU003R0VZbE9tVEtyK1M5WU5sVkNVRUlXdFg1YWdTakMwd05aSnY2SEhzOHQ1MzlFazc3RmVCbXlpU3BpSDRJWjFuKzl3Y3Vhc3BxR1VyTzVVQ1pvSkpRSFpteExheHV5c0RVWE5OZzlmL3VuTmlrYUo4eWhrYkJRV28yVEJ5TEI5SUI2bDVFdElqZXZnYlFvd0tkbVJsd2dTK3YzNjNrbmRsdmhlalo0a2pWZDhwUkNaY1gzWDA3ci9wenJ2WHJTK3o0eGE1OUlkMzBwOGl3V0RycjBHREZmNmxRRmIrSU5tUEJEY0t6RGEzL1RHNnhscmRPNmQ5Q1hhZTdWSnFNai9iOGxsMG4rWDFuWFEzZSs4R05OZVNINUtPZ1V1YUhUbnJvMUNmTmJLNnNLYkpsZ3Z1ZndIQUFELy93RUFBUC8vdXJpbUpLb0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-9zb22-1798591687
  nodeName: prod-nodes-9fvzd-9zb22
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-q7wmg-1798591689
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-q7wmg-1798591689-ccd248
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-q7wmg
  name: prod-local-on-demand-prod-control-b4789-q7wmg-1798591689-ccd248
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-q7wmg
    uid: 4443fa83-8bce-4cfa-97e4-9f9a35d2b0bc
  uid: 8362cacf-53d0-41c3-bc97-dfced2a6457f
snapshotFile:
  createdAt: "2026-12-30T00:48:09Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-q7wmg-1798591689
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-q7wmg-1798591689
  nodeName: prod-control-b4789-q7wmg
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-q7wmg-1798591689
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-q7wmg-1798591689-c2ffa5
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 687698f0-18aa-4755-b1ff-f081c3a001d0
  uid: e0573447-e673-4f01-af5e-b1aa20cf4ef5
snapshotFile:
  createdAt: "2026-12-30T00:48:09Z"
  location: s3://snapshots/on-demand-prod-control-b4789-q7wmg-1798591689
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-q7wmg-1798591689
  nodeName: prod-control-b4789-q7wmg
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kh9st-1798591687
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-kh9st
  name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591687-a806cb
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-kh9st
    uid: 9122b982-93ea-4fc5-bd0d-7072b415b014
  uid: 0aec4fea-2cd4-470c-89c1-067e54eed517
snapshotFile:
  createdAt: "2026-12-30T00:48:07Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-kh9st-1798591687
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-kh9st-1798591687
  nodeName: prod-nodes-9fvzd-kh9st
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-d72c6a
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-kh9st-1798591689
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-kh9st-1798591689-04566a
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-kh9st
  name: prod-local-on-demand-prod-nodes-9fvzd-kh9st-1798591689-04566a
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-kh9st
    uid: 9122b982-93ea-4fc5-bd0d-7072b415b014
  uid: 992ff811-f081-44e3-8c04-16329de09ed8
snapshotFile:
  createdAt: "2026-12-30T00:48:09Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-kh9st-1798591689
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-kh9st-1798591689
  nodeName: prod-nodes-9fvzd-kh9st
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-qjnbd-1798591688
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-df8c35
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-qjnbd
  name: prod-local-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-df8c35
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-qjnbd
    uid: dc83d2fa-d69c-4302-8131-799c637ea255
  uid: 51183332-839d-4cd2-a150-94e42b737402
snapshotFile:
  createdAt: "2026-12-30T00:48:08Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-qjnbd-1798591688
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-qjnbd-1798591688
  nodeName: prod-nodes-9fvzd-qjnbd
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-qjnbd-1798591688
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-qjnbd-1798591688-3d2e21
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: a933dbec-f76e-4c07-97fe-d70e7d98ad14
  uid: d3b7a038-e313-457b-b020-1cfc67cd3df6
snapshotFile:
  createdAt: "2026-12-30T00:48:08Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-qjnbd-1798591688
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-qjnbd-1798591688
  nodeName: prod-nodes-9fvzd-qjnbd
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
  name: machine-24e74629
  namespace: c-acbf5
  uid: 17a94c68-2b40-41bf-a9dd-9ff8c0fae0c9
spec:
  requestedHostname: gke-analytics-tztg9l-default-f8ee7a-europe-west1-b-0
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
  nodeName: gke-analytics-tztg9l-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-5fbdb95f
  namespace: c-acbf5
  uid: 6de10ca0-f9e0-49b3-a8b8-90ef828dc0ad
spec:
  requestedHostname: gke-analytics-tztg9l-batch-europe-west1-b-0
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
  nodeName: gke-analytics-tztg9l-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-a9147d57
  namespace: c-b83c9
  uid: 90feecf2-b89f-45d2-9387-5a1a3745574a
spec:
  requestedHostname: gke-imported-l5vqg6-theirs-europe-west1-b-0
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
  nodeName: gke-imported-l5vqg6-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-10f9352c
  namespace: c-eb21d
  uid: 79db35cc-4942-4709-836d-4b646d28926f
spec:
  requestedHostname: gke-analytics-2gmtg9-default-europe-west1-b-0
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
  nodeName: gke-analytics-2gmtg9-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-b884daef
  namespace: c-eb21d
  uid: 21015c26-def1-4c99-931c-3097e1841d45
spec:
  requestedHostname: gke-analytics-2gmtg9-default-e09707-europe-west1-b-0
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
  nodeName: gke-analytics-2gmtg9-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-5v6rn
  name: machine-4aacf
  namespace: c-m-8spl6g8m
  uid: 67a8cf40-412d-4de6-ba5f-235f7875a02b
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-5v6rn
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-5v6rn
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-control-wcbcc-5v6rn
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-5v6rn
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-s4zjg
  name: machine-6e176
  namespace: c-m-8spl6g8m
  uid: bccee556-5323-4d19-b51f-9e7af64abc7e
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-s4zjg
  requestedHostname: prod-same-cz686-s4zjg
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-same-cz686-s4zjg
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-s4zjg
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-9htbm
  name: machine-e7eb1
  namespace: c-m-8spl6g8m
  uid: 83597013-af41-4e41-9519-6a4e198779da
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-9htbm
  requestedHostname: prod-differs-cv99x-9htbm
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-differs-cv99x-9htbm
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-9htbm
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-9zb22
  name: machine-88ef0
  namespace: c-m-cg4sl6pp
  uid: 54d50e07-fca5-4342-86b9-04517964f624
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-9zb22
  requestedHostname: prod-nodes-9fvzd-9zb22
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
    - lastHeartbeatTime: "2026-12-30T00:48:06Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-9zb22
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-9zb22
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-rtk6r
  name: machine-73693
  namespace: c-m-gpr2cdhb
  uid: e32dfd4a-22aa-49c9-a8ed-9655f6078bcd
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-rtk6r
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-rtk6r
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
    - lastHeartbeatTime: "2026-12-30T00:48:08Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-rtk6r
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-rtk6r
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-kh9st
  name: machine-2fa95
  namespace: c-m-hgrxjzhh
  uid: b19e0f00-5a29-47f7-a221-3afd56c73894
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-kh9st
  requestedHostname: prod-nodes-9fvzd-kh9st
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
    - lastHeartbeatTime: "2026-12-30T00:48:10Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-kh9st
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-kh9st
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-qjnbd
  name: machine-cca01
  namespace: c-m-jq79qbt2
  uid: 231abdb5-0b83-4c5d-a310-b981b55183c9
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-qjnbd
  requestedHostname: prod-nodes-9fvzd-qjnbd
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
    - lastHeartbeatTime: "2026-12-30T00:48:06Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-qjnbd
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-qjnbd
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-jjpxdqh268rk
  name: machine-62433
  namespace: c-m-kjr8hcns
  uid: ebd4850e-cac2-4798-afc1-72b65a573a99
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-jjpxdqh268rk
  requestedHostname: custom-jjpxdqh268rk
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
    - lastHeartbeatTime: "2026-12-30T00:48:06Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: custom-jjpxdqh268rk
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-jjpxdqh268rk
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-ss7fl8xdtcgn
  name: machine-b59e4
  namespace: c-m-kjr8hcns
  uid: e161a265-2784-45da-9074-9e90ed4dfcd4
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-ss7fl8xdtcgn
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-ss7fl8xdtcgn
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
    - lastHeartbeatTime: "2026-12-30T00:48:06Z"
      lastTransitionTime: "2026-12-30T00:48:06Z"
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
    kubernetes.io/hostname: custom-ss7fl8xdtcgn
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-ss7fl8xdtcgn
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-q7wmg
  name: machine-10777
  namespace: c-m-prod0001
  uid: df38daa5-e73d-4297-badd-42bac63560e0
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-q7wmg
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-q7wmg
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
    - lastHeartbeatTime: "2026-12-30T00:48:08Z"
      lastTransitionTime: "2026-12-30T00:48:08Z"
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
    kubernetes.io/hostname: prod-control-b4789-q7wmg
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-q7wmg
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-wfv7x
  name: machine-18a86
  namespace: c-m-prod0001
  uid: b7194c62-70dd-4cd1-8a02-f64064f74ed0
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-wfv7x
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-wfv7x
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
    - lastHeartbeatTime: "2026-12-30T00:48:08Z"
      lastTransitionTime: "2026-12-30T00:48:08Z"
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
    kubernetes.io/hostname: prod-workers.a-dbxfd-wfv7x
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-wfv7x
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-84xhh
  name: machine-b101a
  namespace: c-m-prod0001
  uid: 6cf292d4-9946-44bf-a84b-c814491f169c
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-84xhh
  requestedHostname: prod-orphan-56dw8-84xhh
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
    - lastHeartbeatTime: "2026-12-30T00:48:08Z"
      lastTransitionTime: "2026-12-30T00:48:08Z"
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
    kubernetes.io/hostname: prod-orphan-56dw8-84xhh
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-84xhh
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-vv6ml
  name: machine-250b7
  namespace: c-m-vb2kq4c2
  uid: 1197087c-c383-4d8c-a1fd-f8dbf1841003
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-vv6ml
  requestedHostname: prod-nodes-9fvzd-vv6ml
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-vv6ml
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-vv6ml
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-6w2lc
  name: machine-22b62
  namespace: c-m-vf4gv58l
  uid: 97b4076d-2823-4c40-a724-f8ad66cfabe7
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-6w2lc
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-6w2lc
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-control-b4789-6w2lc
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-6w2lc
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-2lhrm
  name: machine-b5ae8
  namespace: c-m-vf4gv58l
  uid: 05289370-92a6-404d-9dac-7b017bb771a6
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-2lhrm
  requestedHostname: prod-workers-z4v57-2lhrm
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
    - lastHeartbeatTime: "2026-12-30T00:48:07Z"
      lastTransitionTime: "2026-12-30T00:48:07Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-2lhrm
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-2lhrm
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-5llkt-drover-df126597cc72
  namespace: c-5llkt
  uid: 98312a57-4555-462b-b91a-b9278009a192
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-5llkt
  filename: c-5llkt-drover-df126597cc72_2026-12-30T00:48:08Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+SQX4vbMBDEv8s8y6kdJ3e1Xo9CoVBKm7bQ0oeNtEmFbUlIa0Mw/u5Fl+sF+u8L1C+G3dHszG8BRfeJU3bBQ2MkT2ce2cvGkMjAGxdezC0UeuctNB6GKQsnKIwsZEkIeoFJTOKCP7iRs9AYobGtt3dVs63a+lDXevdS1/dfoHBmz+lRDN0oeBoZGqbaD0MvUEicw5QM3zI1TdtBYXLl/n5fd9zet9Udm121q0+m6jrTVjXtrKm7fWfaI1aFHNmUZNblONDl7a9nTgOzfA6pz5EMP61Tz02JQN585/RmOnLyLJxf+bPz/BD8yZ2Laf+8uaWcm01bb3bV0+Omaq5lJCSGXkokTrMznIsDi7HlfyTTT/HmzJ6OA1toSRMrOC+cZhpehyll6GZbLIX9Fd/dWj6FLCTToy3FODi2H/6j8iZ468ooQ39dnlngkCaGglxiKfeeyV6wqr8K3qUwu9KG7b9kH6MlKZJvCja5mVMh92dkUIjF1V5FfRnMP5EtODv5DSDWdf0BAAD//wEAAP//Fh79cJIDAAA=
  conditions:
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:48:08Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
