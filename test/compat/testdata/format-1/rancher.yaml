apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXM4OTV6di5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-5b573
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-5b573
    uid: a268adea-d7ef-4167-968e-02fcdd466df3
  uid: 5624bfff-b29a-4b48-aeac-33af7dcaf2d3
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtcGs5cGh2LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-be3de
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-be3de
    uid: c5a7c6d1-7518-4962-a2cd-1c30d687e1a4
  uid: 77fd76ac-ffc3-4b84-af67-05f155b6cbad
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLTljdHJmOS5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-e78d7
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-e78d7
    uid: f42c8f9f-63cf-4aed-b979-5a28c29f5547
  uid: 1447baa9-2cf7-40fa-87ce-ce7f551d6414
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
  uid: 764406bf-5f25-4140-8a30-8e0d08f8bb35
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
  uid: 47536443-3175-4526-8988-7a4e645fb0ad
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
  uid: 85495d12-9ff0-4e64-823a-21276c0c167b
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
  uid: bcbf13b0-b38b-4314-abe6-8f42ec008d1b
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
  uid: 27025171-eba1-4658-b891-6311dc5dbe25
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
  uid: 7cb07b49-8d7a-4e87-992b-90d53d74264c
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
  uid: 04348612-4270-4a51-bce5-3136faa7ddeb
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798216654"
    drover.dev/record: '{"version":1,"object":"c-5b573","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-s895zv"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"0d6c1b264637"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-s895zv-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-s895zv-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-5b573
  uid: ce7dfe0a-ce00-49be-bc01-3372ebf7a2b0
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-s895zv
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-s895zv
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-s895zv-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-s895zv-services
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
  apiEndpoint: https://analytics-s895zv.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-s895zv
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-s895zv-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-s895zv-services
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
  - lastUpdateTime: "2026-12-25T16:37:09Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:33Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-s895zv
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-s895zv-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-s895zv-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798216657"
    drover.dev/record: '{"version":1,"object":"c-be3de","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-pk9phv"},"fields":{"/clusterName":{"digest":"b4ef4c6877a4"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-be3de
  uid: 48d5bbce-6b2a-4809-a0ba-66a77f496254
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-pk9phv
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-pk9phv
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
  apiEndpoint: https://imported-pk9phv.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-pk9phv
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
  - lastUpdateTime: "2026-12-25T16:37:35Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-pk9phv
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-pk9phv-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-pk9phv-services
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
    drover.dev/receipts: '{"version":1,"object":"c-bsdlv","restores":[{"name":"everything","kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-25T16:37:14Z","completedAt":"2026-12-25T16:37:16Z","spec":"c77f282789ce","snapshot":"c-bsdlv-drover-df126597cc72","notAfter":"2999-01-01T00:00:00Z"}]}'
    rke.cattle.io/restore: "true"
  name: c-bsdlv
  uid: a8dce1ca-852e-4522-9440-97d8a74ece0f
spec:
  displayName: c-bsdlv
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
    displayName: c-bsdlv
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
    clusters.management.cattle.io/ke-last-refresh: "1798216646"
    drover.dev/record: '{"version":1,"object":"c-e78d7","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-9ctrf9"},"fields":{"/clusterName":{"digest":"d7f2455bc11e"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-9ctrf9-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-e78d7
  uid: 9d74f88c-2ef8-4c91-b726-721ef109688d
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-9ctrf9
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-9ctrf9
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-9ctrf9-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-9ctrf9-services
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
  apiEndpoint: https://analytics-9ctrf9.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-9ctrf9
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-9ctrf9-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-9ctrf9-services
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
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:24Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-9ctrf9
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-9ctrf9-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-9ctrf9-services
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
    objectset.rio.cattle.io/owner-namespace: rolled-back
  name: c-m-2vn92wqz
  uid: 3982bcd5-dda9-4695-ac54-43a8996ef7c5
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
  name: c-m-d78nddqc
  uid: 15fd4c59-377f-43bc-8fe7-e690c0c181dd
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
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: f9729e71-74de-4d1c-8870-e5b7e5787081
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
  name: c-m-x65pszgr
  uid: 64bf4704-fca3-4b8c-bc96-d222f88b6029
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
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-zqrh7jds
  uid: 2f4307b1-7fb8-4072-91dd-af80f0bd3973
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
  uid: 879ef3ca-b7c8-4966-bd9a-e72e6118e248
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
  clusterName: c-m-x65pszgr
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-25T16:37:12Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-25T16:37:23Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-25T16:37:23Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:23Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:23Z"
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
    drover.dev/record: '{"version":1,"object":"c-e78d7","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-9ctrf9"},"fields":{"/clusterName":{"digest":"d7f2455bc11e"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-9ctrf9-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-e78d7
    provisioning.cattle.io/management-cluster-display-name: analytics-9ctrf9
  name: c-e78d7
  namespace: gke-replacing
  uid: f3b643b5-ad1a-4cbd-95e7-74cc778fbc3e
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-e78d7
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:24Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:13Z"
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
    drover.dev/record: '{"version":1,"object":"c-5b573","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-s895zv"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"0d6c1b264637"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-s895zv-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-s895zv-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-5b573
    provisioning.cattle.io/management-cluster-display-name: analytics-s895zv
  labels:
    tier: gold
  name: c-5b573
  namespace: gke
  uid: e8846c71-21c4-4f7f-9d7f-b07b9c095bf0
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-5b573
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:09Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:33Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:11Z"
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
    drover.dev/record: '{"version":1,"object":"c-be3de","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-pk9phv"},"fields":{"/clusterName":{"digest":"b4ef4c6877a4"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-be3de
    provisioning.cattle.io/management-cluster-display-name: imported-pk9phv
  name: c-be3de
  namespace: gke
  uid: e813558e-d4f0-48de-b183-a0d444f584f8
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-be3de
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:35Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:36Z"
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
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-bsdlv
  name: c-bsdlv
  namespace: rke1
  uid: 59414b78-21a6-4d07-a324-7ab2cb03153b
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-bsdlv
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:16Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:28Z","completedAt":"2026-12-25T16:37:32Z","files":["on-demand-prod-control-b4789-hr9pw-1798216650"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:33Z","completedAt":"2026-12-25T16:37:36Z","spec":"a773dc839b5e","snapshot":"prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"c7d2fc612b9d","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"25ed10119ff2"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"b677617117fb"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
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
      name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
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
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-25T16:37:15Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:36Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:16Z","completedAt":"2026-12-25T16:37:22Z","files":["on-demand-prod-nodes-9fvzd-b2chw-1798216639"],"fromMetadata":true},{"name":"prod-before-v1-34-3-1c7162","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:24Z","completedAt":"2026-12-25T16:37:28Z","files":["on-demand-prod-nodes-9fvzd-b2chw-1798216647"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:32Z","completedAt":"2026-12-25T16:37:35Z","spec":"f849558c393c","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"ab3494398604","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: 213ef74b-a015-4da4-99c9-c5c115a5caae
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
      name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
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
  clusterName: c-m-2vn92wqz
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:34Z"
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
  uid: bba5351e-6b90-4cbb-9615-4592f5ed337d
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
  clusterName: c-m-zqrh7jds
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-25T16:37:12Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-rfc54: creating server [rolling/prod-control-zf7w2-rfc54]
      of kind (AcmeMachine) for machine prod-control-zf7w2-rfc54 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-rfc54: creating server [rolling/prod-control-zf7w2-rfc54]
      of kind (AcmeMachine) for machine prod-control-zf7w2-rfc54 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-rfc54: creating server [rolling/prod-control-zf7w2-rfc54]
      of kind (AcmeMachine) for machine prod-control-zf7w2-rfc54 in infrastructure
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-c1b441","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:17Z","completedAt":"2026-12-25T16:37:24Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-l9qqd-1798216641"],"fromMetadata":true},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-25T16:37:25Z","awaited":{"until":"2141-01-23T08:37:25Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-l9qqd-1798216641"],"stragglers":true,"endedAt":"2026-12-25T16:37:28Z"}}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: fa91716e-0db6-4dea-934d-b15b88a0b19a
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
  clusterName: c-m-d78nddqc
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:10Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-25T16:37:29Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-25T16:37:29Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-25T16:37:29Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:29Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: snapshotting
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYQU/jPBD9K9VcP4MKfKfcEIXv9i2iiD0QDlN70lpx7Ox4AupW+e8rJw2lHLZatCtglVPjN7bz3jz7VcoGtAuNuWAy5MWim5Nmkv+xIshAo4ijo6ULC3RHBgUzrY9woQ2BgrJZEHsSinfE0QYPGTyeHJ+dHf/7D5d0yieggEu6CL6wS8g20NRLRkNzYRRarhOkgxcO7tqhpxmj9V9qscHHVCOPC0cGsgJdJAVFYE3PI0OOhC6rWtYzyzMU3JVsTCsvH62WjtcWXzJquia2wUA2VSC2otBI9xxLW39FK1eBZ93Ot31xTjp4EyGbtgqeApfEH51nq0CvkOUOXUMRMt84p6BCvbKe/uvMHDzpS8nZmWXSEtimFZv2ef51CC5Cdr8BEm1ugiPIhBtSe9a9xLcL+1fcUJFaVFpvIINzXQ3HQYHvD5msyHKE9hnY7gsKvjXoxcoashMFZu2xsnquV1ThvCYNGWxyYIqhYU1XlpyJOWSbPPW17J9kXVMOWQ5R2PplDioHQwU2TvoJPd51qpt3Ou3mWC8DNlU5LEJww7j3aFg5d1bTUErdbFUOmgklAV1Dcmhqszc2FDXb7gB1L71d0SRxnoQOm4Ri4oOhiWH7SDxBXVEOaeMqeJs8Skr25CWChP6wvndStyN+UKMnSdcsvlKIzLi+72k9/FGd9y+2fugYNc6le7qT+JYWDLoONqDGGJ8Cm1cN2MEf1OOB4EGB0X6nN17PWKFz76Qv0T6oTUJJ/rM515H+ubS2hVZttn+AvzPtY/oZo36M+jHqP09gjFE/Rv2vR72xRUEcx7Qf035M+0+UGWPa/+Vp/7D3tWfWC+k+A7UKXNDoLlwThfi8kdWlN3WwXrryDwAAAP//AQAA//+TnjAlQBQAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-default
  uid: e80c0b3c-69f6-4ece-9811-314ac17144a0
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-x65pszgr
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
    managementClusterName: c-m-x65pszgr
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
  - lastUpdateTime: "2026-12-25T16:37:17Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:17Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-25T16:37:12Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:17Z"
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
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYUW/bNhD+K8YNexqVOk6TLgL20MVp97LUiNNuQxwMZ/JkE6ZI9Ug5UQ3994GUXCfFsAAthqaF36Q78vh9x+N9IDcgjavVGZMiGzSaKUmmcIElQQ4SQzCULYybo8kUBsylzJQ6PXxBSh2/OD0CAat6TmwpkH9H7LWzkMP68ODo6OD5T7yiER+CAF7RmbOFXkC+gbpaMCqaBsZAiyaapLOBnZkYtDRm1PZNFbSzPvrI4tyQgrxA40lA4VjSxz9FhgKdl1VoxprHGHDn0j7OPF9rGRKu3r5glDQh1k5BPhQQdEmuDunbr3T1B+rwyvE4Rb7qnFOSzioP+bAVcOt4RXzmrKyZycoGcjgc/ghbz1Nn0AqQS+TwDk1NCSHKuOEbqND7W8cKcqA7LCtD2UdTm7ZxlEltdF3G0bekF8u46sFxjFmiXGpLr1O57LZbWh1rqZvV1UuGlfbEa+IMeQH5Nax/GcFNKwCV0pEqmt/R6oJ8gBx+GNBdYAQBFKSKMf1Rl1dVOW3jEH900AM+kC4uM6/lipLHYuWXLniIGGMRjzWTDI514r4DPnHOeMivN2mZS2cI8sA1iQfled/eT+y4XlIRQa20jel7KcttyQuw3Xmq2Kmsj5UdnZ6cnBTFMOa19/cuEPC+Rht0aCA/FKAai6WWU7mkEqcVSchhMwMm72qW9EqTUX4G+WYWC2bVfYWmohnkM/CBtV3MQMxAUYG1Cd2Azp5KII0bDdMYbcPWNhQzmDtntv9d8W1nTo2WtHXZ2phWzEAyYYiGlJ8Z1JV68K/IS9bpZKRFr5Y0iJgHLtkGrhhYp2igWK+JB7EsZxADl87quGWRyQN6ESChfZzfV2K3A/4oR0sh9g//CUNkxua6g3Xzv/K8vhf6JiGqjYkNaEfxc1Kw5fVoArat5pME7MxPdI+3AB8l6PUH+szj6Us05ivxi7Af5Rbciuy3tnMJ9H9Ta1toxaZX9i9t/o6rJdrs9OdTPCmOX9zr/Z1n3/r3rX/f+r+hBrJv/d9/6zc4J5OuSUETQw63NI+dO6C2obswrKjp7QKoKEjGm8eFi31b1YagvRH/oiAq3hN/pcIxdVe1L5GWLrzPMCtG8vmpHI7uqUvvPMBPBYadMdou3qaExWVKvHtrcY06nf50oyzxblrzgiAftQJquyQ0YdlcOLW9W0IOx+XQw16w9oK1F6wn3fb2gvWdC9bNg/escUckPXS1AoyTaM5M7QPxyzoszz++oG1aAbggG87t+h1yJ2u9evx2dTX5e3L55s+/QMA6UoEcliFU+bNnFbu75sHbW0Qg+yViwDFVxjUl2XBW++BK/QG7x8wNuDUxa0WXvTxc0vtaM8WxSW+NLnX3Jas6isxwWIKAkkrH6dH1tY6kRf/CetEd3okzWjb9PrT/AAAA//8BAAD//xQ+FgTjFgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rke2
  uid: 54c7fb28-40a9-4b1c-a0e8-87b1d2c1ef0c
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
    name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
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
      name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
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
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-25T16:37:15Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:36Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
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
  uid: 422964a7-ef16-495b-b35f-67529e81af32
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-2vn92wqz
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
      name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-2vn92wqz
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
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:34Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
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
  uid: 1743311f-2022-46c3-ac09-975845c23af7
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-zqrh7jds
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
    managementClusterName: c-m-zqrh7jds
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
  - lastUpdateTime: "2026-12-25T16:37:26Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-rfc54: creating server [rolling/prod-control-zf7w2-rfc54]
      of kind (AcmeMachine) for machine prod-control-zf7w2-rfc54 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:26Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-25T16:37:12Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:26Z"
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQTZauGUt8ByemuNKEgPXh9G5Egilktuh7NOVWH/vSA3K1k+VICBws5t+R7JeW/eSDyA8bGzt0yWgjj0KzJM8js2BBoMiniabn1co59aFNTGTK+RPixufll/+HUzBwV1tyYOJJS+EicXA2h4upotFrOff+KarvkKFHBNtzFs3Bb0Abp2y2hpJYxC232GTAzC0d97DLRkdOGPVlwMKXMUcO3Jgt6gT6RgE9nQcWXJk9Bd08p+6XiJgifKpXzy7skZKbq+41tGQ/fELlrQcwXiGoqdlO9Uu/ZPdPIp8rLc/GUgV2RisAn0vFfwLXJN/N519grMDlm+ou8ogQ6d9woaNDsX6LeS6ZjJQJEYm42kxWDHttEFAQ1pMaO/sWk9zUxsQMG6MzUVJmCbdlES5HJ5QpaOyUhkl0se+mPB+xh9Av1wKGU+R0+ghTtSZ9k/x4cuP0e+XzWo/kybLLN2wYKGj6YZJ0xBGMa35WinIVpKU2vt2tzcWOiPbCFAwV8dBnGyB32lwO4DNs6szI4aXLVkQMOhAqYUOzb0yZG3qQJ9qHJq9fAl+5Yq0BUkYRe2FagKLG2w8zJsGPCSQ9l3PS97XJARm6sK1jH6cT1MwHhy5Z2hkcpZ9aoCw4SSgdKbCrrWnq0tJcOujGcp+mVHk6x5Egs2iZtJbsHEsnsinqBpqIJ8cRODywFmJ2f2skDCcNnfG7k7Cb/oMZDk8UovHCIz7h8GWY//q8+HZ1c/FkWd9/lf4GTxNS0YfV1sQIspfYtsXzTgBL/TjEeBFw0m9w+98ueZGvT+jfxl2Re9Sawp/GjJFdH/ba3voX88ezGWg5HylPQKfDTob32XhPhjJ7u74xt16Pt/AQAA//8BAAD//9ABFZjMCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: snapshotting
  uid: c7721cb1-9cd9-4905-907c-27dd947fd3eb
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
  managementClusterName: c-m-d78nddqc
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
    managementClusterName: c-m-d78nddqc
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
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-25T16:37:28Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-25T16:37:11Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-25T16:37:28Z"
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
    uid: 879ef3ca-b7c8-4966-bd9a-e72e6118e248
  uid: 66f7cfea-354f-4f78-a4f0-e340d9694731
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
    uid: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
  uid: e9fe4c75-6113-43d8-b9ec-80f979ea9c88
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
    uid: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
  uid: 43e32040-3749-46d0-9746-6ff9cb55ea79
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
    uid: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
  uid: bc95e124-1bb5-4d14-b40b-f2c64482f4d5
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
    uid: 213ef74b-a015-4da4-99c9-c5c115a5caae
  uid: 6feb77fd-deb2-4390-b56f-f454e698ffbb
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
    uid: bba5351e-6b90-4cbb-9615-4592f5ed337d
  uid: 5d525033-1127-46b2-8a59-c9e787ba3fbc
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
    uid: bba5351e-6b90-4cbb-9615-4592f5ed337d
  uid: 23975774-274b-4efb-ad6d-33f71c60778b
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
    uid: fa91716e-0db6-4dea-934d-b15b88a0b19a
  uid: 0427da02-e6c9-4a20-bdf5-1bd427fd021e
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
  uid: 9c24b8a8-3e6f-4ea4-a48b-033b6222fa75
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
  uid: 0e178868-c9ad-4cad-b952-eeafb1a5a43a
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
  uid: 52cbc723-34db-4a31-ac75-1c74dc99504f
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
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-control-39666ff0
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 3527f9e3
  name: prod-control-3527f9e3
  namespace: rke2
  uid: dc8545bf-94b5-401d-a162-74451f1af320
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
  uid: 5cc62339-47ee-414f-89e3-6b2a3509516f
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
  uid: d53c27d0-6457-47c4-b45d-882aa60c2eb7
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
  uid: 1092df61-e8fa-43f3-a9dd-16fdd666958d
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
  uid: ea3a7013-ff6c-4547-8683-e4cde36e34a7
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
  uid: fc7c371c-2b70-4b83-a605-f482fb89fda6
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
  uid: 90638064-5ee7-4c1a-a492-e819d190d361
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: snapshotting
  uid: e165ab80-c860-4997-9065-9e30eed725ea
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
  uid: bc74e61c-1192-47e4-a414-7280ea887376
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
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: d0c2357e-6347-4e77-9c1c-bbc771484872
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
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: 97c4fa34-be4a-4db4-bf21-2633d7ef575d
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
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:08Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  name: prod-control
  namespace: rke2
  uid: a491d207-5f17-4dd2-a103-241b42a7c57b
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: 2b96e534-716f-47c9-8778-557f82e9e96c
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: ae35ac04-add2-4450-a163-78074820b7fc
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: a01c5d73-46bf-4f80-be5e-c30960453e42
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: 35cce7a8-a37c-4595-984f-f7ea1d475188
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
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
  uid: 2d9b235a-5001-4572-824a-9514cc685f89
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  uid: 8bef648d-6875-4427-a94a-e04628d25de0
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
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesReady
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T16:37:09Z"
    message: ""
    reason: MachinesUpToDate
    status: "True"
    type: MachinesUpToDate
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
  name: prod-control-wcbcc-ndptw
  namespace: fleet-default
  uid: a0a543fa-914d-455a-8b90-4f5d232f6e8e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-ndptw
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-ndptw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:12Z"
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
    name: prod-control-wcbcc-ndptw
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
  name: prod-differs-cv99x-l9b2v
  namespace: fleet-default
  uid: 9cc7e8a9-8282-42dd-91f1-04e51d069ef8
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-l9b2v
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-l9b2v
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:12Z"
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
    name: prod-differs-cv99x-l9b2v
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
  name: prod-same-cz686-cpn8x
  namespace: fleet-default
  uid: 267c5f72-c20c-4125-a235-3bf8e977366f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-cpn8x
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-cpn8x
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:12Z"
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
    name: prod-same-cz686-cpn8x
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
  name: prod-control-b4789-hr9pw
  namespace: rke2
  uid: e9b7b5a8-3bc7-40cc-a6b4-3fc61732b19c
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-hr9pw
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-hr9pw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:15Z"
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
    name: prod-control-b4789-hr9pw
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
  name: prod-orphan-56dw8-wg6gh
  namespace: rke2
  uid: 1099b95c-269d-458d-a6f5-ca7c9bbff32d
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-wg6gh
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-wg6gh
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:15Z"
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
    name: prod-orphan-56dw8-wg6gh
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
  name: prod-workers.a-dbxfd-fj78c
  namespace: rke2
  uid: b2e60dcf-b02b-4c4d-ab78-5b38d25ee124
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-fj78c
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-fj78c
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:15Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:15Z"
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
    name: prod-workers.a-dbxfd-fj78c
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
  name: prod-nodes-9fvzd-b2chw
  namespace: rolled-back
  uid: 5d42abbe-60bf-4dfa-a402-fe91da21dacf
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-b2chw
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-b2chw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:11Z"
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
    name: prod-nodes-9fvzd-b2chw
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
  name: prod-control-b4789-tcrqd
  namespace: rolling
  uid: 142a73dd-e001-4e8b-b2cf-0c4c1b24a8f5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-tcrqd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-tcrqd
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:12Z"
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
    name: prod-control-b4789-tcrqd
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
  name: prod-control-zf7w2-rfc54
  namespace: rolling
  uid: 6a416fb9-139c-434b-81bd-0470c78b8006
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-rfc54
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-rfc54
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: |-
      * InfrastructureReady: creating server [rolling/prod-control-zf7w2-rfc54] of kind (AcmeMachine) for machine prod-control-zf7w2-rfc54 in infrastructure provider
      * NodeHealthy: Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: Waiting for a Node to exist
    reason: NodeNotReady
    status: "False"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: creating server [rolling/prod-control-zf7w2-rfc54] of kind (AcmeMachine)
      for machine prod-control-zf7w2-rfc54 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:26Z"
    message: Waiting for a Node to exist
    reason: WaitingForNodeRef
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:26Z"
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
  name: prod-workers-z4v57-gp9l5
  namespace: rolling
  uid: dcb4942b-f627-4940-8fe1-17a50f86f718
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-gp9l5
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-gp9l5
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:12Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:12Z"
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
    name: prod-workers-z4v57-gp9l5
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
  name: prod-nodes-9fvzd-l9qqd
  namespace: snapshotting
  uid: b873ed5f-27d6-4b57-b36e-c066d8aa74bb
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-l9qqd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-l9qqd
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: BootstrapConfigReady
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: InfrastructureReady
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T16:37:11Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T16:37:11Z"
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
    name: prod-nodes-9fvzd-l9qqd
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
  name: prod-control-wcbcc-ndptw
  namespace: fleet-default
  uid: 93c44d80-51a5-4050-a079-69d11f4271e4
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
  ready: true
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
  name: prod-differs-cv99x-l9b2v
  namespace: fleet-default
  uid: 29bb2f6b-7a3d-4ab5-8668-6a4eb9f8cb95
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
  ready: true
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
  name: prod-same-cz686-cpn8x
  namespace: fleet-default
  uid: addb3cfb-d60d-454b-b927-5e23f4877c55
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
  ready: true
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
  name: prod-control-b4789-hr9pw
  namespace: rke2
  uid: 5aba8422-64fd-4310-ac57-c7964709175f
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
  ready: true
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
  name: prod-orphan-56dw8-wg6gh
  namespace: rke2
  uid: 833bd922-65a9-4b01-92e8-91bcd15c8bab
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
  ready: true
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
  name: prod-workers.a-dbxfd-fj78c
  namespace: rke2
  uid: 6bb70b0a-e989-447e-93e6-b46421d6f28e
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
  ready: true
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
  name: prod-nodes-9fvzd-b2chw
  namespace: rolled-back
  uid: d30bc03a-81d1-4e15-bd24-e820586a76d7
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
  ready: true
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
  name: prod-control-b4789-tcrqd
  namespace: rolling
  uid: dcba978b-a3c1-43aa-a771-494d7e53cde9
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
  ready: true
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
  name: prod-control-zf7w2-rfc54
  namespace: rolling
  uid: 15bcc3e2-c662-43a3-8437-398f9156dc94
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
  - message: creating server [rolling/prod-control-zf7w2-rfc54] of kind (AcmeMachine)
      for machine prod-control-zf7w2-rfc54 in infrastructure provider
    status: "False"
    type: Ready
  ready: false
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
  name: prod-workers-z4v57-gp9l5
  namespace: rolling
  uid: ce5f5ff1-2f5f-486c-a510-77dac50008e8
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
  ready: true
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
  name: prod-nodes-9fvzd-l9qqd
  namespace: snapshotting
  uid: 964bfdf3-0349-4b83-8cfc-35a2a859568e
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
  ready: true
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: nightly
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-hr9pw-1798216650
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-hr9pw-1798216650-9137f9
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-hr9pw
  name: prod-local-on-demand-prod-control-b4789-hr9pw-1798216650-9137f9
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-hr9pw
    uid: e9b7b5a8-3bc7-40cc-a6b4-3fc61732b19c
  uid: f6b08825-b2bd-47f2-b4f7-cb140223ec64
snapshotFile:
  createdAt: "2026-12-25T16:37:30Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-hr9pw-1798216650
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-hr9pw-1798216650
  nodeName: prod-control-b4789-hr9pw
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-hr9pw-1798216650
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-hr9pw-1798216650-2bae20
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 3a5a29a8-13c1-4b93-b1fa-62016aa80650
  uid: 9bd0f305-4f8d-4c54-ab85-695a030eb404
snapshotFile:
  createdAt: "2026-12-25T16:37:30Z"
  location: s3://snapshots/on-demand-prod-control-b4789-hr9pw-1798216650
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-hr9pw-1798216650
  nodeName: prod-control-b4789-hr9pw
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-b2chw-1798216639
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-b2chw
  name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216639-493617
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-b2chw
    uid: 5d42abbe-60bf-4dfa-a402-fe91da21dacf
  uid: 7ad44311-8211-499a-9195-8d4ae157b7b4
snapshotFile:
  createdAt: "2026-12-25T16:37:19Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-b2chw-1798216639
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-b2chw-1798216639
  nodeName: prod-nodes-9fvzd-b2chw
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-1c7162
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-b2chw-1798216647
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-b2chw-1798216647-c5f634
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-b2chw
  name: prod-local-on-demand-prod-nodes-9fvzd-b2chw-1798216647-c5f634
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-b2chw
    uid: 5d42abbe-60bf-4dfa-a402-fe91da21dacf
  uid: 20ec8ac2-c8e4-4d51-bd26-917462f5d1c5
snapshotFile:
  createdAt: "2026-12-25T16:37:27Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-b2chw-1798216647
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-b2chw-1798216647
  nodeName: prod-nodes-9fvzd-b2chw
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-l9qqd-1798216641
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-499229
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-l9qqd
  name: prod-local-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-499229
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-l9qqd
    uid: b873ed5f-27d6-4b57-b36e-c066d8aa74bb
  uid: 506a81cc-76b3-451f-998c-edf871d7a0c1
snapshotFile:
  createdAt: "2026-12-25T16:37:21Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-l9qqd-1798216641
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-l9qqd-1798216641
  nodeName: prod-nodes-9fvzd-l9qqd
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-l9qqd-1798216641
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-l9qqd-1798216641-179ece
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: fa91716e-0db6-4dea-934d-b15b88a0b19a
  uid: b8a5fdec-3434-4b75-9652-3fff04f3eb66
snapshotFile:
  createdAt: "2026-12-25T16:37:21Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-l9qqd-1798216641
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-l9qqd-1798216641
  nodeName: prod-nodes-9fvzd-l9qqd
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
  name: machine-00c098c2
  namespace: c-5b573
  uid: 4be61db6-4846-4e7c-aae7-ad5090564c6d
spec:
  requestedHostname: gke-analytics-s895zv-default-f8ee7a-europe-west1-b-0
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
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-8
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-s895zv-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-a74e09b4
  namespace: c-5b573
  uid: 6a09e5f2-de01-4eb8-b9be-c4ef9fd522e8
spec:
  requestedHostname: gke-analytics-s895zv-batch-europe-west1-b-0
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
    drover.dev/pool: batch
    node.kubernetes.io/instance-type: e2-standard-4
    topology.kubernetes.io/zone: europe-west1-b
    work: batch
  nodeName: gke-analytics-s895zv-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-2118fd34
  namespace: c-be3de
  uid: 41af5cc2-3238-46e4-b87c-b5684a73d04d
spec:
  requestedHostname: gke-imported-pk9phv-theirs-europe-west1-b-0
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
    node.kubernetes.io/instance-type: e2-medium
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-imported-pk9phv-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-1eb3e521
  namespace: c-e78d7
  uid: 19432d77-9d22-4f11-86d6-34b3ed5fabb2
spec:
  requestedHostname: gke-analytics-9ctrf9-default-europe-west1-b-0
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
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-4
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-9ctrf9-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-e1cd0618
  namespace: c-e78d7
  uid: 5ed97057-7365-4233-955e-ffea2d65112f
spec:
  requestedHostname: gke-analytics-9ctrf9-default-e09707-europe-west1-b-0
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
    drover.dev/pool: default
    node.kubernetes.io/instance-type: e2-standard-8
    topology.kubernetes.io/zone: europe-west1-b
  nodeName: gke-analytics-9ctrf9-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-bsdlv-drover-df126597cc72
  namespace: c-bsdlv
  uid: a4a20949-5128-4912-876c-225197f3df89
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-bsdlv
  filename: c-bsdlv-drover-df126597cc72_2026-12-25T16:37:12Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+SQ3YrbPhDF32Wu5fxjx/lY3S5/KBRKadMWWnoxkU5SYVsS0tgQjN+9aLPdQL9eoL4xzBydOec3E0f3ESm74EnTwJ4vGOBlZVikx8qF/6YNKeqct6TpsR+zIJGiAcKWhUnPZBJYXPBHNyALD5E0NetmV9VN1WyP9U5v9rpefyZFF3ikJzHpWpHnAaTJVKds+4kUJeQwJoN7pm27I0WjK+f5YA1qw9Vh26Bqt01TPbTtunrY2wPvWxisz7QoyhGmBLMux56vb36+cu4B+RRSlyMbPK9Th7okYG++Ib0eT0gegvy/vziPx+DP7lJMu5fNPeRUrzbrVVs9P66r+tZFQgLpuURCmpxBLg4QY8v/xKYb490Znk89LGlJIxQ5L0gT96/CmDLpuimWAn+jt1vKpygLy/hkyzH2Dvb9P1TeBG9dGWXSX+YXFnRMI0iRXGMp9w5sr7SoPwrepjC50gb2b7IP0bIUyVdFNrkJqZD7PTJSFIurvYm6Mph+IJvp4uQXgLQsy3cAAAD//wEAAP//3V2PW5EDAAA=
  conditions:
  - lastUpdateTime: "2026-12-25T16:37:12Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-25T16:37:13Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
