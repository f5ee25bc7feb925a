apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXI1eHJmNi5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-21aec
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-21aec
    uid: 2ce8d9c0-9ce2-4c9d-ae93-144287d1945e
  uid: f1e5343e-9904-48af-9fa7-883ed8043043
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLXhjdDZmOC5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-682c2
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-682c2
    uid: 68bca03c-861a-4508-bfc6-8dd0ca294d58
  uid: fd61a3df-c431-4a08-b710-72be3aac198b
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtbXQyajd6LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-e4445
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-e4445
    uid: 5cdf6753-8fa0-4a79-aab7-bd65f7209b4b
  uid: ea381e6f-4b7f-4ef9-8e02-94bde06a913f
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
  uid: 2be1df67-df4e-448b-9231-64e15367f003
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
  uid: ee5caf98-86a8-424d-89f1-fc8ec3c47d1e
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
  uid: 0b77d0b3-caf8-42d3-8168-cf512f4700b1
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
  uid: 6c4ff967-7e92-41ce-8e93-a2e63d5a969b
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
  uid: 3f44b6f9-f1bb-473b-88c2-2f8e6d1e8b3e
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
  uid: bc8b295c-05d1-4ead-88bb-66e76a04cc37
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
  uid: ccc43cf6-65f5-4e6d-be1f-74f6b199a6b8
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
  uid: 18b9d715-9e0a-466b-958e-a4a39e16e169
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
  uid: 78afc91c-8c4b-4566-b639-cd6d57bc7d32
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
  uid: d42c0359-2d6b-4798-b459-95580e5f9548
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
  uid: 42ed146e-98c3-4a9f-b394-bc29f26021b9
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798589095"
    drover.dev/record: '{"version":1,"object":"c-21aec","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-r5xrf6"},"fields":{"/clusterName":{"digest":"abae73144997"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-r5xrf6-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-21aec
  uid: 0255164c-9b54-4445-9d0d-7dd6c9d580c2
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-r5xrf6
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-r5xrf6
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-r5xrf6-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-r5xrf6-services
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
  apiEndpoint: https://analytics-r5xrf6.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-r5xrf6
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-r5xrf6-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-r5xrf6-services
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
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-r5xrf6
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-r5xrf6-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-r5xrf6-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798589098"
    drover.dev/record: '{"version":1,"object":"c-682c2","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-xct6f8"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"dac8e16833ee"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-xct6f8-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-xct6f8-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-682c2
  uid: 8992cd08-7b20-4748-ab53-a6ed912395ee
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-xct6f8
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-xct6f8
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-xct6f8-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-xct6f8-services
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
  apiEndpoint: https://analytics-xct6f8.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-xct6f8
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-xct6f8-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-xct6f8-services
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
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:58Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-xct6f8
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-xct6f8-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-xct6f8-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798589099"
    drover.dev/record: '{"version":1,"object":"c-e4445","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-mt2j7z"},"fields":{"/clusterName":{"digest":"b62cdaf451ff"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-e4445
  uid: 22e69dac-378d-4e95-b440-627f7077c212
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-mt2j7z
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-mt2j7z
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
  apiEndpoint: https://imported-mt2j7z.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-mt2j7z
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
  - lastUpdateTime: "2026-12-30T00:04:58Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-mt2j7z
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-mt2j7z-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-mt2j7z-services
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
    drover.dev/receipts: '{"version":1,"object":"c-j2rq8","restores":[{"name":"everything","kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-30T00:04:54Z","completedAt":"2026-12-30T00:04:55Z","spec":"6729343d45bb","snapshot":"c-j2rq8-drover-df126597cc72","notAfter":"2999-01-01T00:00:00Z"}]}'
    rke.cattle.io/restore: "true"
  name: c-j2rq8
  uid: c7bc7de2-bbf0-49a1-8def-f6db814d2bd6
spec:
  displayName: c-j2rq8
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
    displayName: c-j2rq8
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
  name: c-m-6cm929gh
  uid: 8f34f04d-0f98-42d1-a318-b143d421cddd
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
    objectset.rio.cattle.io/owner-namespace: rolling
  name: c-m-8xfv5nz2
  uid: 4db32cc4-e949-4a5e-b101-ae23977dd19c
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
  name: c-m-dcvgfbfb
  uid: 800d2c1a-f74e-4d4e-b655-f673bd14d986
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
  name: c-m-m4ht4rc9
  uid: 7a4037f4-00ca-474e-b28a-25a6806bc225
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
    objectset.rio.cattle.io/owner-namespace: s3-rotating
  name: c-m-plbpb2mk
  uid: 9ddca61f-4ff0-4c99-9450-31077f138921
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
    objectset.rio.cattle.io/owner-namespace: rke2
  name: c-m-prod0001
  uid: f3a1ffbb-8e7c-48c9-a285-cf5cef040dd9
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
  name: c-m-sl6tbrn2
  uid: 1a28898c-03ce-42b8-ae12-360918a7ffc9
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
  name: c-m-tj9snz6z
  uid: 1d4890ac-b9c7-4666-afc7-ae9c0858a51a
spec:
  displayName: prod
  fleetWorkspaceName: snapshotting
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
  uid: 81c7c908-66a5-4a6b-a1cf-ad61e16700c7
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
  clusterName: c-m-sl6tbrn2
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:55Z"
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
    drover.dev/record: '{"version":1,"object":"c-21aec","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-r5xrf6"},"fields":{"/clusterName":{"digest":"abae73144997"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-r5xrf6-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-21aec
    provisioning.cattle.io/management-cluster-display-name: analytics-r5xrf6
  name: c-21aec
  namespace: gke-replacing
  uid: b4448832-5e0f-4f0e-b0dd-d5e8df9de98f
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-21aec
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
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
    drover.dev/record: '{"version":1,"object":"c-682c2","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-xct6f8"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"dac8e16833ee"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-xct6f8-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-xct6f8-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-682c2
    provisioning.cattle.io/management-cluster-display-name: analytics-xct6f8
  labels:
    tier: gold
  name: c-682c2
  namespace: gke
  uid: 4f9ff061-c73c-400f-8af1-4f826bf03a39
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-682c2
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:58Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:52Z"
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
    drover.dev/record: '{"version":1,"object":"c-e4445","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-mt2j7z"},"fields":{"/clusterName":{"digest":"b62cdaf451ff"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-e4445
    provisioning.cattle.io/management-cluster-display-name: imported-mt2j7z
  name: c-e4445
  namespace: gke
  uid: f3aba415-7a1b-47a9-91a7-880cab0c0648
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-e4445
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:58Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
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
  uid: a1d24ec6-6d40-49bc-90f8-6953a90d69f9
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
  clusterName: c-m-m4ht4rc9
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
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
    objectset.rio.cattle.io/owner-name: c-j2rq8
  name: c-j2rq8
  namespace: rke1
  uid: 9af0639f-231e-4774-9bae-9c042de1b033
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-j2rq8
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:55Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:56Z","completedAt":"2026-12-30T00:04:57Z","files":["on-demand-prod-control-b4789-b8d4l-1798589096"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:58Z","completedAt":"2026-12-30T00:04:59Z","spec":"a773dc839b5e","snapshot":"prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"c7d2fc612b9d","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"25ed10119ff2"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"5003d702ca20"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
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
      name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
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
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:54Z","completedAt":"2026-12-30T00:04:55Z","files":["on-demand-prod-nodes-9fvzd-rfj7m-1798589094"],"fromMetadata":true},{"name":"prod-before-v1-34-3-bc7a55","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:56Z","completedAt":"2026-12-30T00:04:57Z","files":["on-demand-prod-nodes-9fvzd-rfj7m-1798589097"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:58Z","completedAt":"2026-12-30T00:04:59Z","spec":"f849558c393c","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467","notAfter":"2999-01-01T00:00:00Z"}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"a6c140f11710","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: 8fbf314f-445d-4bd5-ae16-bb11b26c0ba3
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
      name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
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
  clusterName: c-m-6cm929gh
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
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
  uid: 2327d9b6-9fd7-4660-8fbc-f15bc2e9127c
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
  clusterName: c-m-8xfv5nz2
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-7hqbp: creating server [rolling/prod-control-zf7w2-7hqbp]
      of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-7hqbp: creating server [rolling/prod-control-zf7w2-7hqbp]
      of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-7hqbp: creating server [rolling/prod-control-zf7w2-7hqbp]
      of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure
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
  uid: eae5d9ae-e717-4484-b359-9a55f17d3eb4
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
  clusterName: c-m-plbpb2mk
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:54Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-034728","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:54Z","completedAt":"2026-12-30T00:04:55Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2 failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-wkn2l-1798589095"],"fromMetadata":true},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:57Z","awaited":{"until":"2141-01-27T16:04:56Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-wkn2l-1798589095"],"stragglers":true,"endedAt":"2026-12-30T00:04:57Z"}}]}'
    drover.dev/record: '{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: 4024bbf1-3fdb-4d9c-af1f-d0f665ba6b5a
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
  clusterName: c-m-tj9snz6z
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:57Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:57Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:57Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:57Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:52Z","completedAt":"2026-12-30T00:04:53Z","files":["on-demand-custom-rvhv8zth2gzx-1798589093"],"fromMetadata":true,"unlisted":{"nodes":["custom-rvhv8zth2gzx"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-30T00:04:54Z","awaited":{"until":"2026-12-30T00:34:53Z","nodes":1,"s3":true,"blockedSince":"2026-12-30T00:04:54Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: f5dcea66-5daa-4cf9-9645-9040d7d4510d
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
  clusterName: c-m-dcvgfbfb
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:51Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring worker node(s) custom-gpczlnpqccvr: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring worker node(s) custom-gpczlnpqccvr: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring worker node(s) custom-gpczlnpqccvr: waiting for probes:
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
  uid: 66c39775-59fd-4fd7-b408-ed1ac0b9e14d
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-sl6tbrn2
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
    managementClusterName: c-m-sl6tbrn2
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
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:54Z"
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
    objectset.rio.cattle.io/owner-namespace: relabelling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwW4bNxD9FWGupQJFLqCCt8ByekuNKEgPXh9G5KxELJfcDmdtqML+e0GuNpJzqAADhd0b+d6Qem/eaHkE42Nvb5ksBXHoN2SY5Au2BBoMinia73zcop9bFNTGzMkYs1qsfrtZrmpQ0PRb4kBC6TtxcjGAhqePH25uPvz6Cze05I+ggBu6jaF2O9BH6Lsdo6WNMArtDhkyMQhHf+8x0JrRhT86cTGkzFHArScLukafSEEd2dCPnSVPQndtJ4e14zUKnimX8sm7J2ek6DrhO0ZD98QuWtALBeJair2UdWpc9yc6+Rx5XW7+NpIbMjHYBHoxKHiO3BC/d52DArNHlu/oe0qgQ++9ghbN3gX6vWQ6ZTJSOeC1YzIS2eUTx+FH/X2MPoF+OILHLfliWBwxaHimLQwKBF2QsaShwwlXQHVNRkDDl7gxe7K9JxgeFZAY+zV6Ai3ck3oxAZf42OtL5KRo1P6V6iylccGChk+mneZMQRiHuONo5yFaSnNr7dasVjbLPbGFAAV/9RjEyQH0UoE9BGydyXpb3HRkQMOxAqYUezb02ZG3qQJ9rHJ2zbiSQ0cV6AqSsAu7ClQFlmrsvYwFI17SKHXLRalxQSZsoSrYxuin/TgH08mNd4YmKic2qAoME0oGSm8q6Dv7Ym8pGXZlSMuPftvTLGuexYLNYj3LLZhZdk/EMzQtVZAvbmNweQ6ykxf2skDCcN3fG7k7C7/qMZDk8Uo/OURmPDyMsh7/U58PF1c/FkW99/lbcLb4mhZMvq42oMOUniPbnxpwht9pxpPAqwaT+5te+fdMLXr/Rv6y7KveJDYU/m/JFdH/bm0YygNx8fCsRyPlRRoU+GjQ3/o+CfGnXvZ3wXbRBSn0PwAAAP//AQAA//9Ig6fc0ggAAA==
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: relabelling
  uid: fac29253-7892-455c-b1ec-a4077dedbdf4
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-m4ht4rc9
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
    managementClusterName: c-m-m4ht4rc9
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
  - lastUpdateTime: "2026-12-30T00:04:55Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-r6jlw: creating server [relabelling/prod-nodes-9fvzd-r6jlw]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:54Z"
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
  uid: f3aefa7b-e393-4fc3-a22e-60ff8f520913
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
    name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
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
      name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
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
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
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
  uid: bfd293ee-6b3e-42e5-a105-2f28b32e9753
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-6cm929gh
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
      name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-6cm929gh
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
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:59Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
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
  uid: 4b771eb8-4d69-481c-abd1-009184eb4fec
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-8xfv5nz2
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
    managementClusterName: c-m-8xfv5nz2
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
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-7hqbp: creating server [rolling/prod-control-zf7w2-7hqbp]
      of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:56Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:56Z"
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
  uid: b81b3389-6892-4968-82b9-eb0244e03719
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
  managementClusterName: c-m-plbpb2mk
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
    managementClusterName: c-m-plbpb2mk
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
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:54Z"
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
  uid: df947f91-4e68-44c7-9bf6-dbffa6b500b2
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
  managementClusterName: c-m-tj9snz6z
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
    managementClusterName: c-m-tj9snz6z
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
  - lastUpdateTime: "2026-12-30T00:04:57Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:57Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:57Z"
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
  uid: a7824dd9-ea19-4b31-9b83-a6bf406e0eff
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
  managementClusterName: c-m-dcvgfbfb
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
    managementClusterName: c-m-dcvgfbfb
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
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    message: 'configuring worker node(s) custom-gpczlnpqccvr: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-30T00:04:52Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-30T00:04:52Z"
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
    uid: 81c7c908-66a5-4a6b-a1cf-ad61e16700c7
  uid: e44ddcb6-25f6-4d5c-942a-e6a396974a2b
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
    uid: a1d24ec6-6d40-49bc-90f8-6953a90d69f9
  uid: 85fcd649-9aed-4949-98aa-e05239239a69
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
    uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  uid: 6ef288cf-9acb-43f0-9190-7aa1ee5fbbf6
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
    uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  uid: 5184eb67-e342-4644-b5b4-859370a9f9cf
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
    uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  uid: 781cf69d-2b00-4176-9024-5a2878a1f95d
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
    uid: 8fbf314f-445d-4bd5-ae16-bb11b26c0ba3
  uid: 870d45c8-e1d5-4802-9b57-5eeebb75f2da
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
    uid: 2327d9b6-9fd7-4660-8fbc-f15bc2e9127c
  uid: 247ce92d-8ea7-4d63-b656-817b709633e0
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
    uid: 2327d9b6-9fd7-4660-8fbc-f15bc2e9127c
  uid: 113ad08a-296d-43a5-a3bb-f07d8dda910c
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
    uid: eae5d9ae-e717-4484-b359-9a55f17d3eb4
  uid: 46f5530c-e5d2-43b6-bcfb-08e5deb07293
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
    uid: 4024bbf1-3fdb-4d9c-af1f-d0f665ba6b5a
  uid: d298a86c-089a-441e-9786-cfb2ac590bf5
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
  uid: f193e406-21e8-4fc5-81d6-cea6d258e25c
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
  uid: 4494bc4d-87a4-4685-85c5-b21c74660864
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
  uid: b8cc0e86-37d5-4a46-ae39-02a2e3719b0a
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
    objectset.rio.cattle.io/owner-namespace: relabelling
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: relabelling
  uid: 04c7054a-06d6-4421-aef1-ad0394b64336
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
  uid: bc0cb4cf-d06c-4542-af4b-eafe36151c9d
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
  uid: 6085402d-2545-4763-8869-f3aa245646b5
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
  uid: 3a706b4b-c09b-42a4-9bd1-f9c9016271c0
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
  uid: 6ff680e6-ac37-460a-951f-635a526eb08b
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
  uid: fab088ee-1e6e-40a9-b5d4-ae758ebbd508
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
  uid: 305f784c-f828-42ef-a20a-d288c26a5a28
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
  uid: 797438af-83c0-4e97-9a3d-8814e579793f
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
  uid: bf4cbd7c-5c8e-4c97-aa06-2e0d5505f787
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
  uid: 5100d89d-f1b3-4f27-8092-37d58711994e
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
  uid: b5bcf8c3-e8bd-429b-8779-fbb83378385d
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: 71c7ebb4-d062-4841-bdcb-33d2795b90b5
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: f18f3e1e-2927-4426-990b-1071e0f4f74f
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: 0ec38540-f8ff-41af-b239-dd19f6cfc169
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-r6jlw] of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: 92fc7afd-40bc-40e1-b4cd-1b256c247705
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: 2cbedbb5-a7e8-49a4-af86-ac16f4dfe2b1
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: cb5829a8-aef7-4984-97a8-30add641df25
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: 75d499c8-036a-4fbd-b173-59a448b82945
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: de542869-1321-449d-880b-a4117e6d0a8b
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-7hqbp] of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: cc0dbc83-2b6b-480c-ad66-b2f13ef93327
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  uid: f173cd79-ad92-4045-96d6-a9cbed67666f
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
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
  uid: 5b47d813-fa10-4052-a2d0-041238b13138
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
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
  name: prod-control-wcbcc-xgrfq
  namespace: fleet-default
  uid: 37b5c099-b321-44fd-ad8a-55d262f49620
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-xgrfq
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-xgrfq
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-control-wcbcc-xgrfq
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
  name: prod-differs-cv99x-kttmj
  namespace: fleet-default
  uid: 10d8bf43-3be3-4623-86c8-09fd4fa0e588
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-kttmj
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-kttmj
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-differs-cv99x-kttmj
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
  name: prod-same-cz686-jv4nd
  namespace: fleet-default
  uid: 2b8a4dc9-488d-4258-9d0d-32420296d1ff
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-jv4nd
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-jv4nd
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-same-cz686-jv4nd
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
  name: prod-nodes-9fvzd-7cwcm
  namespace: relabelling
  uid: 4a1b543a-fce1-4047-b5f3-689be741efac
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-7cwcm
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-7cwcm
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-nodes-9fvzd-7cwcm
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
  name: prod-nodes-9fvzd-r6jlw
  namespace: relabelling
  uid: 95addeda-5ef4-4611-9976-83d93e2d59c7
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-r6jlw
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-r6jlw
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: creating server [relabelling/prod-nodes-9fvzd-r6jlw] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-r6jlw in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:54Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-r6jlw] of kind (AcmeMachine) for machine prod-nodes-9fvzd-r6jlw in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:54Z"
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
  name: prod-control-b4789-b8d4l
  namespace: rke2
  uid: be1101bd-feb3-4089-9ff1-f18e710617a2
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-b8d4l
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-b8d4l
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-control-b4789-b8d4l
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
  name: prod-orphan-56dw8-4s4df
  namespace: rke2
  uid: 26f979ae-f9bc-4afd-8fdf-2a38c7896379
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-4s4df
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-4s4df
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-orphan-56dw8-4s4df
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
  name: prod-workers.a-dbxfd-dskq6
  namespace: rke2
  uid: 37043285-fa7e-4cb5-94e8-4f5df2b14a3e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-dskq6
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-dskq6
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-workers.a-dbxfd-dskq6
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
  name: prod-nodes-9fvzd-rfj7m
  namespace: rolled-back
  uid: 4b5cea16-5811-4af0-ab3e-5d4e6bb98e07
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-rfj7m
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-rfj7m
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-nodes-9fvzd-rfj7m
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
  name: prod-control-b4789-z268q
  namespace: rolling
  uid: c321496f-0778-48bb-85f0-eb6e146af0de
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-z268q
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-z268q
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-control-b4789-z268q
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
  name: prod-control-zf7w2-7hqbp
  namespace: rolling
  uid: 15b05ea9-cd5e-475c-939c-2f3f4460adf6
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-7hqbp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-7hqbp
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: creating server [rolling/prod-control-zf7w2-7hqbp] of kind (AcmeMachine)
      for machine prod-control-zf7w2-7hqbp in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:56Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-7hqbp] of kind (AcmeMachine) for machine prod-control-zf7w2-7hqbp in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:56Z"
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
  name: prod-workers-z4v57-2j2pb
  namespace: rolling
  uid: b2c41cec-f563-428c-bad4-078374c008f4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-2j2pb
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-2j2pb
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-workers-z4v57-2j2pb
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
  name: prod-nodes-9fvzd-p58rt
  namespace: s3-rotating
  uid: dcabd360-b34f-4d83-9504-c858fdbaf479
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-p58rt
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-p58rt
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:53Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:53Z"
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
    name: prod-nodes-9fvzd-p58rt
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
  name: prod-nodes-9fvzd-wkn2l
  namespace: snapshotting
  uid: fb175be0-e7a8-4729-bc5e-cb487722fbe5
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-wkn2l
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-wkn2l
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:52Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-30T00:04:52Z"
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
    name: prod-nodes-9fvzd-wkn2l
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
  name: custom-gpczlnpqccvr
  namespace: unlisted
  uid: f71dd352-a90a-4a76-8af7-b95bd0887014
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-gpczlnpqccvr
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-gpczlnpqccvr
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
    name: custom-gpczlnpqccvr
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
  name: custom-rvhv8zth2gzx
  namespace: unlisted
  uid: 4e3821e6-8745-454d-9736-7be6e658de56
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-rvhv8zth2gzx
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-rvhv8zth2gzx
status:
  conditions:
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-30T00:04:51Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-30T00:04:51Z"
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
    name: custom-rvhv8zth2gzx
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
  name: prod-control-wcbcc-xgrfq
  namespace: fleet-default
  uid: 66bd7a17-c34b-4813-89cb-818cf2f3090a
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
  name: prod-differs-cv99x-kttmj
  namespace: fleet-default
  uid: 08381209-f1bf-414b-87c2-cd14d1d7429c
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
  name: prod-same-cz686-jv4nd
  namespace: fleet-default
  uid: 3516a929-04be-45a9-ad15-290f638d2d68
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
    tier: web
  name: prod-nodes-9fvzd-7cwcm
  namespace: relabelling
  uid: 94bca7cf-18c3-4aff-8011-a7ba99573049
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
  name: prod-nodes-9fvzd-r6jlw
  namespace: relabelling
  uid: 2b6b865a-7286-42a5-8e41-b33d19ed049d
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
  - message: creating server [relabelling/prod-nodes-9fvzd-r6jlw] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-r6jlw in infrastructure provider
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
  name: prod-control-b4789-b8d4l
  namespace: rke2
  uid: 1851ef1f-1022-4a50-8658-a8abefac2085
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
  name: prod-orphan-56dw8-4s4df
  namespace: rke2
  uid: 17326f74-a85a-46d8-a9f4-e14563d0f27e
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
  name: prod-workers.a-dbxfd-dskq6
  namespace: rke2
  uid: a68012d4-5b74-41fa-b5e6-3cf572cf694a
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
  name: prod-nodes-9fvzd-rfj7m
  namespace: rolled-back
  uid: 02ffa66b-652b-4806-b015-5b491b642da2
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
  name: prod-control-b4789-z268q
  namespace: rolling
  uid: 82d312a6-6055-4a24-ac1a-9be35c2b72ff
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
  name: prod-control-zf7w2-7hqbp
  namespace: rolling
  uid: 5a572fbb-76e5-4596-9b80-2112c13559b3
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
  - message: creating server [rolling/prod-control-zf7w2-7hqbp] of kind (AcmeMachine)
      for machine prod-control-zf7w2-7hqbp in infrastructure provider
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
  name: prod-workers-z4v57-2j2pb
  namespace: rolling
  uid: 9f699111-cece-40df-9752-59ef91906573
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
  name: prod-nodes-9fvzd-p58rt
  namespace: s3-rotating
  uid: e6e5fe38-b311-45a0-ae07-361f2a925bc3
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
  name: prod-nodes-9fvzd-wkn2l
  namespace: snapshotting
  uid: a5f2f200-0d54-4212-a368-6e0750a69bc2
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
    uid: 81c7c908-66a5-4a6b-a1cf-ad61e16700c7
  uid: efbc6e36-37c2-49c8-be17-a9a311c00560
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
    uid: a1d24ec6-6d40-49bc-90f8-6953a90d69f9
  uid: 1ee174fc-6a58-49cd-9149-9b55cd2375c0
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
    uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  uid: b90b2242-2466-4c85-942f-bb5da75822d8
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
    uid: 8fbf314f-445d-4bd5-ae16-bb11b26c0ba3
  uid: ffe5c1bc-f740-48ae-9289-d6a50c0e3932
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
    uid: 2327d9b6-9fd7-4660-8fbc-f15bc2e9127c
  uid: 2511c409-a6bc-4858-8feb-6b8d789d96fe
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
    uid: eae5d9ae-e717-4484-b359-9a55f17d3eb4
  uid: cd310198-5b6e-4a7b-b632-212e414cb51c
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
    uid: 4024bbf1-3fdb-4d9c-af1f-d0f665ba6b5a
  uid: dcc894ba-df88-46ee-b2d2-add9313744b2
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
    uid: f5dcea66-5daa-4cf9-9645-9040d7d4510d
  uid: 331ad20e-3cca-497a-a640-1539657580c9
status:
  active: false
  owner: planner
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: nightly
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-b8d4l-1798589096
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-b8d4l-1798589096-f20286
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-b8d4l
  name: prod-local-on-demand-prod-control-b4789-b8d4l-1798589096-f20286
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-b8d4l
    uid: be1101bd-feb3-4089-9ff1-f18e710617a2
  uid: f42897e8-4bbb-4507-a874-b4e83c7351b3
snapshotFile:
  createdAt: "2026-12-30T00:04:56Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-b8d4l-1798589096
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-b8d4l-1798589096
  nodeName: prod-control-b4789-b8d4l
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-b8d4l-1798589096
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-b8d4l-1798589096-02baf5
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 6b21cfec-e4c7-42b7-9588-3856ad82d5b5
  uid: 7d33f39c-2352-4867-894e-bfae44e62fc5
snapshotFile:
  createdAt: "2026-12-30T00:04:56Z"
  location: s3://snapshots/on-demand-prod-control-b4789-b8d4l-1798589096
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPazZUTGdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeEJTaDIvT0QwQ0FhdDZUbXdwa0g5SDdMV3prTVA2OE9EbzZPRDVUN3lpRVIrQ0FGN1JtYk9GWGtDK2dicGFNQ3FhQnNaQWl5YWFwTE9CblprWXREUm0xUFpORmJTelB2ckk0dHlRZ3J4QTQwbEE0VmpTeHo5RmhnS2RsMVZveHBySEdIRG4wajdPUEY5ckdSS3UzcjVnbERRaDFrNUJQaFFRZEVtdUR1bmJyM1QxQityd3l2RTRSYjdxbkZPU3ppb1ArYkFWY090NFJYem1yS3laeWNvR2NqZ2MvZ2hiejFObjBBcVFTK1R3RGsxTkNTSEt1T0VicU5EN1c4Y0tjcUE3TEN0RDJVZFRtN1p4bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L0djRk5Ld0NWMHBFcW10L1I2b0o4Z0J4K0dOQmRZQVFCRktTS01mMVJsMWRWT1czakVIOTAwQU0ra0M0dU02L2xpcExIWXVXWExuaUlHR01SanpXVERJNTE0cjREUG5IT2VNaXZOMm1aUzJjSThzQTFpUWZsZWQvZVQreTRYbElSUWEyMGplbDdLY3R0eVF1dzNYbXEyS21zajVVZG5aNmNuQlRGTU9hMTkvY3VFUEMrUmh0MGFDQS9GS0FhaTZXV1U3bWtFcWNWU2NoaE13TW03MnFXOUVxVFVYNEcrV1lXQzJiVmZZV21vaG5rTS9DQnRWM01RTXhBVVlHMUNkMkF6cDVLSUkwYkRkTVliY1BXTmhRem1EdG50djlkOFcxblRvMld0SFhaMnBoV3pFQXlZWWlHbEo4WjFKVjY4Sy9JUzlicFpLUkZyNVkwaUpnSEx0a0dyaGhZcDJpZ1dLK0pCN0VzWnhBRGw4N3F1R1dSeVFONkVTQ2hmWnpmVjJLM0EvNG9SMHNoOWcvL0NVTmt4dWE2ZzNYenYvSzh2aGY2SmlHcWpZa05hRWZ4YzFLdzVmVm9BcmF0NXBNRTdNeFBkSSszQUI4bDZQVUgrc3pqNlVzMDVpdnhpN0FmNVJiY2l1eTN0bk1KOUg5VGExdG94YVpYOWk5dC9vNnJKZHJzOU9kVFBDbU9YOXpyL1oxbjMvcjNyWC9mK3IraEJySnYvZDkvNnpjNEo1T3VTVUVUUXc2M05JK2RPNkMyb2Jzd3JLanA3UUtvS0VqR204ZUZpMzFiMVlhZ3ZSSC9vaUFxM2hOL3BjSXhkVmUxTDVHV0xyelBNQ3RHOHZtcEhJN3VxVXZ2UE1CUEJZYWRNZG91M3FhRXhXVkt2SHRyY1kwNm5mNTBveXp4YmxyemdpQWZ0UUpxdXlRMFlkbGNPTFc5VzBJT3grWFF3MTZ3OW9LMUY2d24zZmIyZ3ZXZEM5Yk5nL2VzY1Vja1BYUzFBb3lUYU01TTdRUHh5em9zenorK29HMWFBYmdnRzg3dCtoMXlKMnU5ZXZ4MmRUWDVlM0w1NXMrL1FNQTZVb0VjbGlGVStiTm5GYnU3NXNIYlcwUWcreVZpd0RGVnhqVWwyWEJXKytCSy9RRzd4OHdOdURVeGEwV1h2VHhjMHZ0YU04V3hTVytOTG5YM0phczZpc3h3V0lLQWtrckg2ZEgxdFk2a1JmL0NldEVkM29reldqYjlQclQvQUFBQS8vOEJBQUQvL3hRK0ZnVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-b8d4l-1798589096
  nodeName: prod-control-b4789-b8d4l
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-rfj7m-1798589094
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-rfj7m
  name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589094-978467
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-rfj7m
    uid: 4b5cea16-5811-4af0-ab3e-5d4e6bb98e07
  uid: d5194ad6-a11e-42f2-832e-a8fb43fb90c1
snapshotFile:
  createdAt: "2026-12-30T00:04:54Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-rfj7m-1798589094
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-rfj7m-1798589094
  nodeName: prod-nodes-9fvzd-rfj7m
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-bc7a55
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-rfj7m-1798589097
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-rfj7m-1798589097-b4530d
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-rfj7m
  name: prod-local-on-demand-prod-nodes-9fvzd-rfj7m-1798589097-b4530d
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-rfj7m
    uid: 4b5cea16-5811-4af0-ab3e-5d4e6bb98e07
  uid: a0fdb250-bbf1-4767-8a62-da23f44396db
snapshotFile:
  createdAt: "2026-12-30T00:04:57Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-rfj7m-1798589097
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-rfj7m-1798589097
  nodeName: prod-nodes-9fvzd-rfj7m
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-wkn2l-1798589095
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-faa2cf
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-wkn2l
  name: prod-local-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-faa2cf
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-wkn2l
    uid: fb175be0-e7a8-4729-bc5e-cb487722fbe5
  uid: 9fdca19b-8a6a-4643-8c20-c34b8cc3a850
snapshotFile:
  createdAt: "2026-12-30T00:04:55Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-wkn2l-1798589095
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-wkn2l-1798589095
  nodeName: prod-nodes-9fvzd-wkn2l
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-wkn2l-1798589095
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-wkn2l-1798589095-605ba2
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 4024bbf1-3fdb-4d9c-af1f-d0f665ba6b5a
  uid: 8265bd7b-fad8-4b76-9c6a-d545d262629b
snapshotFile:
  createdAt: "2026-12-30T00:04:55Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-wkn2l-1798589095
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-wkn2l-1798589095
  nodeName: prod-nodes-9fvzd-wkn2l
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
  name: machine-4183624a
  namespace: c-21aec
  uid: 4b3b59c3-0f93-42b7-ae55-db4f58ddb204
spec:
  requestedHostname: gke-analytics-r5xrf6-default-e09707-europe-west1-b-0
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
  nodeName: gke-analytics-r5xrf6-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-98f58279
  namespace: c-21aec
  uid: 705be164-f2e7-4f5a-b7c9-759520bb716f
spec:
  requestedHostname: gke-analytics-r5xrf6-default-europe-west1-b-0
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
  nodeName: gke-analytics-r5xrf6-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-3bf7980a
  namespace: c-682c2
  uid: e4c461e6-8632-4ca7-916a-55ad2e8184cf
spec:
  requestedHostname: gke-analytics-xct6f8-default-f8ee7a-europe-west1-b-0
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
  nodeName: gke-analytics-xct6f8-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-fd050bfd
  namespace: c-682c2
  uid: 054b0bb9-d862-417c-a701-81d670d15179
spec:
  requestedHostname: gke-analytics-xct6f8-batch-europe-west1-b-0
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
  nodeName: gke-analytics-xct6f8-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-7748273b
  namespace: c-e4445
  uid: 20452644-bb28-4af1-b894-14bcb4ded04c
spec:
  requestedHostname: gke-imported-mt2j7z-theirs-europe-west1-b-0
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
  nodeName: gke-imported-mt2j7z-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-rfj7m
  name: machine-fd15f
  namespace: c-m-6cm929gh
  uid: 82b7b74f-969e-49df-a280-77155b5a2891
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-rfj7m
  requestedHostname: prod-nodes-9fvzd-rfj7m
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
    - lastHeartbeatTime: "2026-12-30T00:04:59Z"
      lastTransitionTime: "2026-12-30T00:04:53Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-rfj7m
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-rfj7m
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-z268q
  name: machine-6c03c
  namespace: c-m-8xfv5nz2
  uid: 5d5e6874-ae9d-4655-b1f3-bc6dd33393c6
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-z268q
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-z268q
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-control-b4789-z268q
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-z268q
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-2j2pb
  name: machine-eb237
  namespace: c-m-8xfv5nz2
  uid: 8a205fad-d4fc-469f-b620-92182cbf62c9
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-2j2pb
  requestedHostname: prod-workers-z4v57-2j2pb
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-2j2pb
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-2j2pb
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-rvhv8zth2gzx
  name: machine-ee283
  namespace: c-m-dcvgfbfb
  uid: 4e1a5b05-6821-4478-aae0-58e008a9674b
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-rvhv8zth2gzx
  requestedHostname: custom-rvhv8zth2gzx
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
    - lastHeartbeatTime: "2026-12-30T00:04:52Z"
      lastTransitionTime: "2026-12-30T00:04:52Z"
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
    kubernetes.io/hostname: custom-rvhv8zth2gzx
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-rvhv8zth2gzx
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-gpczlnpqccvr
  name: machine-fea5d
  namespace: c-m-dcvgfbfb
  uid: 4c62d8f4-0501-443a-a52a-e3b805d98650
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-gpczlnpqccvr
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-gpczlnpqccvr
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
    - lastHeartbeatTime: "2026-12-30T00:04:52Z"
      lastTransitionTime: "2026-12-30T00:04:52Z"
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
    kubernetes.io/hostname: custom-gpczlnpqccvr
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-gpczlnpqccvr
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-7cwcm
  name: machine-f52e2
  namespace: c-m-m4ht4rc9
  uid: 6139b008-915d-46da-937f-522520871a59
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-7cwcm
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-7cwcm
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
    - lastHeartbeatTime: "2026-12-30T00:04:55Z"
      lastTransitionTime: "2026-12-30T00:04:53Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-7cwcm
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-7cwcm
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-p58rt
  name: machine-d0102
  namespace: c-m-plbpb2mk
  uid: 6ea9a188-8170-49f8-9c22-c8e7597cfd44
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-p58rt
  requestedHostname: prod-nodes-9fvzd-p58rt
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-p58rt
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-p58rt
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-dskq6
  name: machine-51dec
  namespace: c-m-prod0001
  uid: c04b8e8b-8613-474e-8db4-fed40161437e
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-dskq6
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-dskq6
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
    - lastHeartbeatTime: "2026-12-30T00:04:55Z"
      lastTransitionTime: "2026-12-30T00:04:55Z"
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
    kubernetes.io/hostname: prod-workers.a-dbxfd-dskq6
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-dskq6
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-b8d4l
  name: machine-83d9e
  namespace: c-m-prod0001
  uid: 4881ad7c-af1a-459e-af00-bdd912890504
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-b8d4l
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-b8d4l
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
    - lastHeartbeatTime: "2026-12-30T00:04:55Z"
      lastTransitionTime: "2026-12-30T00:04:55Z"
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
    kubernetes.io/hostname: prod-control-b4789-b8d4l
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-b8d4l
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-4s4df
  name: machine-a8e18
  namespace: c-m-prod0001
  uid: e581e2cb-5cd4-4f8b-b5da-29781ce7e114
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-4s4df
  requestedHostname: prod-orphan-56dw8-4s4df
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
    - lastHeartbeatTime: "2026-12-30T00:04:55Z"
      lastTransitionTime: "2026-12-30T00:04:55Z"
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
    kubernetes.io/hostname: prod-orphan-56dw8-4s4df
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-4s4df
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-jv4nd
  name: machine-95f84
  namespace: c-m-sl6tbrn2
  uid: 35013645-070d-4e4a-bff8-966262935e0d
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-jv4nd
  requestedHostname: prod-same-cz686-jv4nd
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-same-cz686-jv4nd
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-jv4nd
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-kttmj
  name: machine-e0e2f
  namespace: c-m-sl6tbrn2
  uid: 66d7bdfb-b1cd-44f6-929c-fc31cd10e933
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-kttmj
  requestedHostname: prod-differs-cv99x-kttmj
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-differs-cv99x-kttmj
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-kttmj
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-xgrfq
  name: machine-f0353
  namespace: c-m-sl6tbrn2
  uid: e3ee325c-6ec2-48a1-8b07-d1b59846212d
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-xgrfq
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-xgrfq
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
    - lastHeartbeatTime: "2026-12-30T00:04:54Z"
      lastTransitionTime: "2026-12-30T00:04:54Z"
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
    kubernetes.io/hostname: prod-control-wcbcc-xgrfq
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-xgrfq
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-wkn2l
  name: machine-f8705
  namespace: c-m-tj9snz6z
  uid: b16783d8-ccc8-405c-9e1e-af0d7c534e87
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-wkn2l
  requestedHostname: prod-nodes-9fvzd-wkn2l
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
    - lastHeartbeatTime: "2026-12-30T00:04:53Z"
      lastTransitionTime: "2026-12-30T00:04:53Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-wkn2l
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-wkn2l
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-j2rq8-drover-df126597cc72
  namespace: c-j2rq8
  uid: 7786e45f-a7db-41e3-acac-a06de16ecede
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-j2rq8
  filename: c-j2rq8-drover-df126597cc72_2026-12-30T00:04:54Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+SQ347TPBDF3+VcO/2StF+3+HaFhISEEBSQQFxM7GkxSWxjTyJVUd4debtsJf69ALmJNHN85pzfAoruPafsgofGSJ7OPLKXjSGRgTcu/DdvodA7b6FxP0xZOEFhZCFLQtALTGISF/zRjZyFxgiNtm73VdNW2/pY17re6f+3H6FwZs/pQQzdKHgaGRqm+tqmbwcoJM5hSoZvmQ6HGgqTK+fNXWfuLLdV153qaveMmupg+VSd9rY7NDvbdnaPVSFHNiWYdTkOdHn185XTwCwfQupzJMOP69RzUxKQN184vZw6Tp6F83N/dp7vgz+5czHtnza3kHOz2dabXfX4uKmaaxcJiaGXEonT7Azn4sBibPl3ZPop3pzZUzewhZY0sYLzwmmm4UWYUoZu2mIp7K/09mv5FLKQTA+2FOPg2L79h8qb4K0rowz9aXligWOaGApyiaXcGyZ7war+KHidwuxKG7Z/k72LlqRIPivY5GZOhdzvkUEhFld7FfVlMP9AtuDs5BeAWNf1OwAAAP//AQAA//8AXzujkQMAAA==
  conditions:
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-30T00:04:54Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
