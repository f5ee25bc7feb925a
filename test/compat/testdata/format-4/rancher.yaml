apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: aW1wb3J0ZWQtNGtoNGo5LmdrZS5pbnZhbGlk
kind: Secret
metadata:
  name: c-101c4
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-101c4
    uid: 34333b65-8044-4abd-9290-a242ed2b2e92
  uid: e19c2d26-7a2d-41eb-976f-b7c83b2df0a9
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLThjbjl0cS5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-81135
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-81135
    uid: 05aff68e-beb5-4ff2-bf01-390c1263e610
  uid: 87d3903a-fee0-4730-8c7c-eafe8b6ddf34
type: Opaque
---
apiVersion: v1
data:
  ca: Ym04Z1kyVnlkR2xtYVdOaGRHVT0=
  endpoint: YW5hbHl0aWNzLWhkbHRiNi5na2UuaW52YWxpZA==
kind: Secret
metadata:
  name: c-8670a
  namespace: cattle-global-data
  ownerReferences:
  - apiVersion: gke.cattle.io/v1
    kind: GKEClusterConfig
    name: c-8670a
    uid: 49349f6a-044d-4cf0-91c9-9b902ac5cdee
  uid: cb0d78a8-5f1a-424b-a865-7044bbe142e1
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
  uid: 18a87ae9-5e27-4846-b082-e4d7695cfcc8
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
  uid: 823b2fc6-aeb6-4ee1-a0a6-df8bbf6c39e3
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
  uid: a8bd79c7-2c70-4024-8e01-4cdd962cabb5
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
  uid: 9aab2b35-07c6-417a-b3ec-3d23b3ee40dd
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
  uid: f8039ef1-016b-4792-9d42-8ecd46bc54c0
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
  uid: 0b77a856-a58e-49f6-be30-69ff059d5409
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
  uid: f9f352b5-28ec-4d1d-9ce0-c3166b8a708d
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
  uid: 0c981c8d-7d83-4921-b7bd-04134e99b2a4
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
  uid: 820e876c-ebeb-4965-8c34-5e3617d11124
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
  uid: 8851d33e-f2cf-4fdc-95fb-27700590307b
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
  uid: 0a143cf9-538f-4ed5-82e6-ec4988282403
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
  uid: b1c5c728-bce4-4128-a65d-322de08cfffc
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
  uid: 050244d5-6362-4e53-a98a-ed99ded54878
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
  uid: 6ac8af98-0dbe-4468-82fe-7d3a8aa133fa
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
    drover.dev/record: '{"version":2,"object":"cc-eb2619bc29ec","owner":{"kind":"CloudCredential","namespace":"operating","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential operating/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-eb2619bc29ec
  namespace: cattle-global-data
  uid: 1f2f0695-09c4-4831-8ea7-991b39f4270c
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
  uid: 3acd420b-4d55-4955-a42e-026cef2dcbf0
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
  uid: 47974f23-9376-43cc-a19a-0275bbed3e63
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
    drover.dev/record: '{"version":2,"object":"cc-edccb9b4e9b7","owner":{"kind":"CloudCredential","namespace":"shrunk","name":"acme"},"fields":{"/data/acmecredentialConfig-password":{},"/data/acmecredentialConfig-site":{},"/data/acmecredentialConfig-token":{}},"source":"acme"}'
    field.cattle.io/creatorId: system:drover
    field.cattle.io/description: 'Managed by Drover: CloudCredential shrunk/acme'
    field.cattle.io/name: acme
    provisioning.cattle.io/driver: acme
  name: cc-edccb9b4e9b7
  namespace: cattle-global-data
  uid: 8a267f2a-cad5-455b-a696-5609efeba837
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
  uid: b7f586d3-1d13-4c7c-935c-9727ce21ad96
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
  uid: af002e85-6092-441a-8d0d-c826e5b5742a
type: Opaque
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798701957"
    drover.dev/record: '{"version":2,"object":"c-101c4","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-4kh4j9"},"fields":{"/clusterName":{"digest":"f1b2147760ae"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-101c4
  uid: 020824c1-41ca-45fc-9f0e-c4bced229435
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: imported-4kh4j9
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons: null
    clusterIpv4Cidr: null
    clusterName: imported-4kh4j9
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
  apiEndpoint: https://imported-4kh4j9.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons: null
      clusterIpv4Cidr: null
      clusterName: imported-4kh4j9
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
  - lastUpdateTime: "2026-12-31T07:25:56Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: imported-4kh4j9
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: true
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-imported-4kh4j9-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-imported-4kh4j9-services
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
    drover.dev/record: '{"version":2,"object":"c-288b6","owner":{"kind":"ImportedCluster","namespace":"imported","name":"other-5x2qcj"},"fields":{"/displayName":{"digest":"783fa3971f27"}}}'
    field.cattle.io/no-creator-rbac: "true"
    rancher.io/imported-cluster-version-management: "false"
  name: c-288b6
  uid: 1e7bd72c-ec61-4c73-99bc-d79e6e0a493f
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: other-5x2qcj
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: imported
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Ready
  driver: imported
  version:
    buildDate: ""
    compiler: ""
    gitCommit: ""
    gitTreeState: ""
    gitVersion: v1.33.5-eks-113cf36
    goVersion: ""
    major: ""
    minor: ""
    platform: ""
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-38baa","owner":{"kind":"ImportedCluster","namespace":"imported-behind","name":"store-jvk5pn"},"fields":{"/displayName":{"digest":"c46a2cc261ec"},"/versionManagement":{"digest":"36be22c6b18e"}}}'
    field.cattle.io/no-creator-rbac: "true"
    rancher.io/imported-cluster-version-management: "false"
  name: c-38baa
  uid: 4081dadf-5973-470b-9838-e509e9d6f08d
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: store-jvk5pn
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: imported-behind
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  rke2Config:
    kubernetesVersion: v1.33.4+rke2r1
    rke2upgradeStrategy:
      serverConcurrency: 1
      workerConcurrency: 1
  windowsPreferedCluster: false
status:
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Upgraded
  driver: rke2
  version:
    buildDate: ""
    compiler: ""
    gitCommit: ""
    gitTreeState: ""
    gitVersion: v1.33.4+rke2r1
    goVersion: ""
    major: ""
    minor: ""
    platform: ""
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-62396","owner":{"kind":"ImportedCluster","namespace":"imported","name":"store-x7c9sw"},"fields":{"/agentEnvVars":{"digest":"8514fe79f17a"},"/clusterMetadata/labels/region":{"digest":"54b64a74fcb9"},"/description":{"digest":"072bb8286816"},"/displayName":{"digest":"0134b38b46af"},"/kubernetesVersion":{"digest":"407deb9afbfa"},"/upgradeStrategy":{"digest":"ae713b844ba9"},"/versionManagement":{"digest":"36be22c6b18e"}}}'
    field.cattle.io/no-creator-rbac: "true"
    rancher.io/imported-cluster-version-management: "false"
  labels:
    region: north
  name: c-62396
  uid: 7a78760a-9997-4770-887a-9188986c7c54
spec:
  agentEnvVars:
  - name: NO_PROXY
    value: .example
  agentImageOverride: ""
  clusterSecrets: {}
  description: tills
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: store-x7c9sw
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: imported
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  rke2Config:
    kubernetesVersion: v1.34.3+rke2r1
    rke2upgradeStrategy:
      serverConcurrency: 1
      workerConcurrency: 2
  windowsPreferedCluster: false
status:
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    status: "True"
    type: Upgraded
  driver: rke2
  version:
    buildDate: ""
    compiler: ""
    gitCommit: ""
    gitTreeState: ""
    gitVersion: v1.34.3+rke2r1
    goVersion: ""
    major: ""
    minor: ""
    platform: ""
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    clusters.management.cattle.io/ke-last-refresh: "1798701955"
    drover.dev/record: '{"version":2,"object":"c-81135","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-8cn9tq"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"5309c009c2d1"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-8cn9tq-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-8cn9tq-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    tier: gold
  name: c-81135
  uid: a909cc6e-c4ef-4579-8dfd-76daad5ac8eb
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-8cn9tq
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-8cn9tq
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-8010be51df72
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-8cn9tq-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-8cn9tq-services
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
  apiEndpoint: https://analytics-8cn9tq.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-8cn9tq
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-8cn9tq-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-8cn9tq-services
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
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:54Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-8cn9tq
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-8010be51df72
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-8cn9tq-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-8cn9tq-services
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
    clusters.management.cattle.io/ke-last-refresh: "1798701941"
    drover.dev/record: '{"version":2,"object":"c-8670a","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-hdltb6"},"fields":{"/clusterName":{"digest":"7da966280da6"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-hdltb6-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/no-creator-rbac: "true"
  name: c-8670a
  uid: b6238760-cf73-49cc-8fc2-00326b35c55d
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: analytics-hdltb6
  dockerRootDir: /var/lib/docker
  enableNetworkPolicy: false
  fleetWorkspaceName: gke-replacing
  gkeConfig:
    clusterAddons:
      horizontalPodAutoscaling: true
      httpLoadBalancing: true
    clusterIpv4Cidr: 10.4.0.0/14
    clusterName: analytics-hdltb6
    description: ""
    enableKubernetesAlpha: false
    googleCredentialSecret: cattle-global-data:cc-01332c9782bc
    imported: false
    ipAllocationPolicy:
      clusterIpv4CidrBlock: 10.4.0.0/14
      clusterSecondaryRangeName: gke-analytics-hdltb6-pods
      servicesIpv4CidrBlock: 10.8.0.0/20
      servicesSecondaryRangeName: gke-analytics-hdltb6-services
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
  apiEndpoint: https://analytics-hdltb6.gke.invalid
  appliedSpec:
    gkeConfig:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-hdltb6
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-hdltb6-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-hdltb6-services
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
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:39Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Ready
  driver: GKE
  gkeStatus:
    upstreamSpec:
      clusterAddons:
        horizontalPodAutoscaling: true
        httpLoadBalancing: true
      clusterIpv4Cidr: 10.4.0.0/14
      clusterName: analytics-hdltb6
      description: ""
      enableKubernetesAlpha: false
      googleCredentialSecret: cattle-global-data:cc-01332c9782bc
      imported: false
      ipAllocationPolicy:
        clusterIpv4CidrBlock: 10.4.0.0/14
        clusterSecondaryRangeName: gke-analytics-hdltb6-pods
        servicesIpv4CidrBlock: 10.8.0.0/20
        servicesSecondaryRangeName: gke-analytics-hdltb6-services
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
    drover.dev/receipts: '{"version":1,"object":"c-fm7vf","restores":[{"name":"everything","generation":2,"kubernetesVersion":"v1.30.4-rancher1-1","requestedAt":"2026-12-31T07:25:39Z","completedAt":"2026-12-31T07:25:42Z","spec":"888f4439ad61","snapshot":"c-fm7vf-drover-df126597cc72","notAfter":"2026-12-31T08:25:38Z"}]}'
    rke.cattle.io/restore: "false"
  name: c-fm7vf
  uid: 9d8f7946-655e-4bfa-80b7-006210a6d3f4
spec:
  displayName: c-fm7vf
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
    displayName: c-fm7vf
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
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    provisioning.cattle.io/administrated: "true"
  name: c-m-5fjcjq5h
  uid: e3da9128-eb6e-4e16-b077-421b92f83fe7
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
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    provisioning.cattle.io/administrated: "true"
  name: c-m-5lw9wb2n
  uid: b3e41979-c019-4167-a27f-ebbc29daf09b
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
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet
    provisioning.cattle.io/administrated: "true"
  name: c-m-5s5h4pkj
  uid: 89454d40-1a43-4ee1-aa02-f895844d4c84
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
    objectset.rio.cattle.io/owner-name: legacy
    objectset.rio.cattle.io/owner-namespace: unlisted
    provisioning.cattle.io/administrated: "true"
  name: c-m-5smllm75
  uid: 1392f418-84cd-4fbf-95d8-33bef86ced13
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
    objectset.rio.cattle.io/owner-namespace: shrunk
    provisioning.cattle.io/administrated: "true"
  name: c-m-62v97spn
  uid: fc7000a5-6e93-4d56-97b1-651b13225b9e
spec:
  displayName: prod
  fleetWorkspaceName: shrunk
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: fleet-default
    provisioning.cattle.io/administrated: "true"
  name: c-m-6f7j2xh6
  uid: 4960070f-aed6-42d7-9e59-a70ab8b75fc1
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
    objectset.rio.cattle.io/owner-namespace: superseded
    provisioning.cattle.io/administrated: "true"
  name: c-m-7gpfsll6
  uid: bd13f6cf-e6ac-40c6-93e2-bed82f30269c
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
    provisioning.cattle.io/administrated: "true"
  name: c-m-96jdml5h
  uid: e8c2bcb5-0a79-48ec-a4cc-cee6833f26ea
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
    objectset.rio.cattle.io/owner-namespace: relabelling
    provisioning.cattle.io/administrated: "true"
  name: c-m-9th95z4l
  uid: 2296b221-e814-4791-93cc-b123080a063d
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
    provisioning.cattle.io/administrated: "true"
  name: c-m-bm6z6sxc
  uid: 8cb1b070-4c8a-4266-aa68-ad7e42b11aa4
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
    objectset.rio.cattle.io/owner-namespace: former-secret
    provisioning.cattle.io/administrated: "true"
  name: c-m-bq9pjm7g
  uid: 5f04a373-5e47-415a-b2a0-9103f06de319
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
    objectset.rio.cattle.io/owner-namespace: snapshotting
    provisioning.cattle.io/administrated: "true"
  name: c-m-dmcs7mtj
  uid: f888223b-3c44-4357-a051-867cd6f581e3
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
    provisioning.cattle.io/administrated: "true"
  name: c-m-fklrhp27
  uid: 190202fd-c098-485e-ad63-9e5c969a871c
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
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
    provisioning.cattle.io/administrated: "true"
  name: c-m-g2rgccr5
  uid: 3040dca4-a539-42de-85f4-998c9edc9be5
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
    objectset.rio.cattle.io/owner-namespace: operating
    provisioning.cattle.io/administrated: "true"
  name: c-m-h446jv9v
  uid: b9ecb1ff-6165-44a1-8fa6-c8480b3422f2
spec:
  displayName: prod
  fleetWorkspaceName: operating
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolled-back
    provisioning.cattle.io/administrated: "true"
  name: c-m-mzq54vph
  uid: 5d2e78cb-4243-4717-a68c-eee2753bfd23
spec:
  displayName: prod
  fleetWorkspaceName: rolled-back
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    rancher.io/imported-cluster-version-management: system-default
  labels:
    env: prod
  name: c-m-nbhcbvlj
  uid: 35030969-7030-4ea3-b08e-b47bd8eba6f5
spec:
  agentImageOverride: ""
  clusterSecrets: {}
  description: ""
  desiredAgentImage: ""
  desiredAuthImage: ""
  displayName: eu
  enableNetworkPolicy: null
  fleetWorkspaceName: access
  internal: false
  localClusterAuthEndpoint:
    enabled: false
  windowsPreferedCluster: false
status:
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:39Z"
    message: waiting for full cluster configuration
    reason: Waiting
    status: Unknown
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:39Z"
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:39Z"
    status: "False"
    type: Connected
  driver: ""
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata:
  annotations:
    objectset.rio.cattle.io/id: cluster-create
    objectset.rio.cattle.io/owner-gvk: provisioning.cattle.io/v1, Kind=Cluster
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rke2
    provisioning.cattle.io/administrated: "true"
  labels:
    tier: gold
  name: c-m-prod0001
  uid: a2644a25-49b9-423a-8267-e807e3b3c0c4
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
    objectset.rio.cattle.io/owner-namespace: config-map
    provisioning.cattle.io/administrated: "true"
  name: c-m-qmr8krlf
  uid: ebec5d93-cde3-498f-b011-4554a7cc05cc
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
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet
    provisioning.cattle.io/administrated: "true"
  name: c-m-sjr8ngg9
  uid: 1c75511b-4f91-42a0-bd31-7fb05f5f72d3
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
    objectset.rio.cattle.io/owner-name: prod
    objectset.rio.cattle.io/owner-namespace: rolling
    provisioning.cattle.io/administrated: "true"
  name: c-m-wglx647s
  uid: ef1daaa3-18ac-4409-863e-288c2eb52e98
spec:
  displayName: prod
  fleetWorkspaceName: rolling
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
  uid: ba562195-199c-4344-9176-00b9f8936244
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
  clusterName: c-m-qmr8krlf
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:33Z"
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
  uid: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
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
  clusterName: c-m-96jdml5h
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:37Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
  uid: 24a22329-92d9-4b59-ba0e-f5e16541aa01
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
  clusterName: c-m-6f7j2xh6
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:37Z"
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
    drover.dev/record: '{"version":2,"object":"canary","owner":{"kind":"ClusterV2","namespace":"fleet-rolling","name":"canary"},"fields":{"/cloudCredentialSecretName":{"digest":"35c73691e4fa"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"template:nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"fc348b7c3429"},"/machineConfig/undeclared":{"digest":"d7ece2b06390"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d0a4e2de915b"},"step":{"startedAt":"2026-12-31T07:25:38Z","revision":"d0a4e2de915b","disruptive":true}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: canary
  name: canary
  namespace: fleet-rolling
  uid: 853ed5bc-696a-47e1-9756-ccaa55accfdd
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
  clusterName: c-m-5fjcjq5h
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-jjgwz: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-jjgwz: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-jjgwz: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure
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
  uid: a47ba0ce-ab9e-4e9d-9a59-cbf5af22b768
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
  clusterName: c-m-5lw9wb2n
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:36Z"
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
    drover.dev/record: '{"version":2,"object":"canary","owner":{"kind":"ClusterV2","namespace":"fleet","name":"canary"},"fields":{"/cloudCredentialSecretName":{"digest":"6193bd613849"},"/kubernetesVersion":{"digest":"407deb9afbfa"},"/rkeConfig/chartValues":{"digest":"d93dcb3dc11b"}},"pools":{"nodes":{"manifest":"template:nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"3a5c0c1e4194"},"/machineConfig/undeclared":{"digest":"d7ece2b06390"},"/machineConfig/values/size":{"digest":"894036d4c80b"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d4c20749c615","doneAt":"2026-12-31T07:25:51Z"},"version":{"target":"v1.34.3+rke2r1","doneAt":"2026-12-31T07:25:56Z"}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: canary
  name: canary
  namespace: fleet
  uid: 8c7dc31b-dad3-4752-b8cc-b1e733b64831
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
  clusterName: c-m-sjr8ngg9
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:56Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:56Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:56Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:56Z"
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
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"fleet","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"6193bd613849"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/chartValues":{"digest":"d93dcb3dc11b"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"894036d4c80b"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"fleet":{"revision":{"target":"d4c20749c615","doneAt":"2026-12-31T07:25:52Z"}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: fleet
  uid: d0549cf3-9b80-4875-82eb-69cdf85d7465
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
  clusterName: c-m-5s5h4pkj
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:36Z","completedAt":"2026-12-31T07:25:40Z","files":["on-demand-prod-nodes-9fvzd-pkz2h-1798701939"],"fromMetadata":true}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:47Z","completedAt":"2026-12-31T07:25:51Z","spec":"0b6544137be6","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207","notAfter":"2026-12-31T08:25:46Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"former-secret","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"fd7e5c7d71fc"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"formerSecrets":["/rkeConfig/chartValues/acme/dsn"],"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"ee887a5eae76","held":["/rkeConfig/chartValues"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: former-secret
  uid: 886e3a2b-37df-4492-8513-8aa29873043d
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
      name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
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
  clusterName: c-m-bq9pjm7g
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:51Z"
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
    drover.dev/record: '{"version":2,"object":"c-8670a","owner":{"kind":"GKECluster","namespace":"gke-replacing","name":"analytics-hdltb6"},"fields":{"/clusterName":{"digest":"7da966280da6"},"/googleCredentialSecret":{"digest":"ec0426499a2c"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"default":{"manifest":"analytics-hdltb6-default","rolling":true,"fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/created/default":{},"/nodes/name/default":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-8670a
    provisioning.cattle.io/management-cluster-display-name: analytics-hdltb6
  name: c-8670a
  namespace: gke-replacing
  uid: 0219625a-0762-43dd-ae36-bee94c190798
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-8670a
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:39Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:32Z"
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
    drover.dev/record: '{"version":2,"object":"c-101c4","owner":{"kind":"GKECluster","namespace":"gke","name":"imported-4kh4j9"},"fields":{"/clusterName":{"digest":"f1b2147760ae"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/imported":{"digest":"3f0d1cd20974"},"/matched":{},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-101c4
    provisioning.cattle.io/management-cluster-display-name: imported-4kh4j9
  name: c-101c4
  namespace: gke
  uid: ce732d04-e839-4343-97a9-08167918d527
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-101c4
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:56Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:57Z"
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
    drover.dev/record: '{"version":2,"object":"c-81135","owner":{"kind":"GKECluster","namespace":"gke","name":"analytics-8cn9tq"},"fields":{"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/clusterName":{"digest":"5309c009c2d1"},"/googleCredentialSecret":{"digest":"aa26466b8434"},"/kubernetesVersion":{"digest":"c2b137659cfa"},"/labels":{"digest":"8e7e5cb2f682"},"/maintenanceWindow":{"digest":"65c3c9ea8796"},"/projectID":{"digest":"b9417f4151fc"},"/zone":{"digest":"5982f1eac921"}},"pools":{"batch":{"manifest":"analytics-8cn9tq-batch","fields":{"/autoscaling":{"digest":"65e2e89f624d"},"/config/labels":{"digest":"bae40860785f"},"/nodes/config/machineType":{"digest":"ec8c107c756b"},"/nodes/config/preemptible":{"digest":"161a1bfffa62"},"/nodes/config/tags":{"digest":"2fd3fa2bce0b"},"/nodes/config/taints":{"digest":"67402b246ada"},"/nodes/created/batch":{},"/nodes/name/batch":{}}},"default":{"manifest":"analytics-8cn9tq-default","fields":{"/initialNodeCount":{"digest":"acc07b62f23f"},"/nodes/config/machineType":{"digest":"39d0dfb1e25a"},"/nodes/created/default-f8ee7a":{},"/nodes/name/default-f8ee7a":{}}}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-81135
    provisioning.cattle.io/management-cluster-display-name: analytics-8cn9tq
  labels:
    tier: gold
  name: c-81135
  namespace: gke
  uid: 2b66dcbd-89e7-4403-b23a-105d0bdd2961
spec:
  localClusterAuthEndpoint: {}
status:
  clusterName: c-81135
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Waiting
  - lastUpdateTime: "2026-12-31T07:25:54Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:35Z"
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
    drover.dev/record: '{"version":2,"object":"c-38baa","owner":{"kind":"ImportedCluster","namespace":"imported-behind","name":"store-jvk5pn"},"fields":{"/displayName":{"digest":"c46a2cc261ec"},"/versionManagement":{"digest":"36be22c6b18e"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-38baa
    provisioning.cattle.io/management-cluster-display-name: store-jvk5pn
    rancher.io/imported-cluster-version-management: "false"
  name: c-38baa
  namespace: imported-behind
  uid: 9234d4b6-7a0a-413a-b560-146662435af5
spec:
  localClusterAuthEndpoint: {}
status:
  clientSecretName: c-38baa-kubeconfig
  clusterName: c-38baa
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Upgraded
  fleetWorkspaceName: imported-behind
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-288b6","owner":{"kind":"ImportedCluster","namespace":"imported","name":"other-5x2qcj"},"fields":{"/displayName":{"digest":"783fa3971f27"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-288b6
    provisioning.cattle.io/management-cluster-display-name: other-5x2qcj
    rancher.io/imported-cluster-version-management: "false"
  name: c-288b6
  namespace: imported
  uid: e5e21025-a7a9-43be-bc84-feabe8b9a508
spec:
  localClusterAuthEndpoint: {}
status:
  clientSecretName: c-288b6-kubeconfig
  clusterName: c-288b6
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: imported
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"c-62396","owner":{"kind":"ImportedCluster","namespace":"imported","name":"store-x7c9sw"},"fields":{"/agentEnvVars":{"digest":"8514fe79f17a"},"/clusterMetadata/labels/region":{"digest":"54b64a74fcb9"},"/description":{"digest":"072bb8286816"},"/displayName":{"digest":"0134b38b46af"},"/kubernetesVersion":{"digest":"407deb9afbfa"},"/upgradeStrategy":{"digest":"ae713b844ba9"},"/versionManagement":{"digest":"36be22c6b18e"}}}'
    field.cattle.io/creatorId: admin
    objectset.rio.cattle.io/owner-gvk: management.cattle.io/v3, Kind=Cluster
    objectset.rio.cattle.io/owner-name: c-62396
    provisioning.cattle.io/management-cluster-display-name: store-x7c9sw
    rancher.io/imported-cluster-version-management: "false"
  labels:
    region: north
  name: c-62396
  namespace: imported
  uid: b8ffb39d-f5bb-4944-8322-f2eca6714509
spec:
  localClusterAuthEndpoint: {}
status:
  clientSecretName: c-62396-kubeconfig
  clusterName: c-62396
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Pending
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Connected
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    status: "True"
    type: Upgraded
  fleetWorkspaceName: imported
  observedGeneration: 0
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-key-rotation-186135","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:55Z","completedAt":"2026-12-31T07:25:56Z","files":["on-demand-prod-nodes-9fvzd-xhgb4-1798701956"],"fromMetadata":true}],"operations":[{"name":"certificates","generation":1798701939,"requestedAt":"2026-12-31T07:25:38Z","completedAt":"2026-12-31T07:25:44Z","spec":"51de1f7a222a","action":"rotateCertificates","timeoutSeconds":7200,"services":["etcd"]},{"name":"keys","generation":1798701957,"requestedAt":"2026-12-31T07:25:46Z","completedAt":"2026-12-31T07:25:59Z","spec":"3625a067aacf","action":"rotateEncryptionKeys","timeoutSeconds":7200,"backup":"prod-before-key-rotation-186135"},{"name":"first","requestedAt":"2026-12-31T07:25:59Z","completedAt":"2026-12-31T07:26:01Z","spec":"f2fc1c79353d","action":"replaceMachine","timeoutSeconds":7200,"pool":"nodes","replaced":1},{"name":"second","requestedAt":"2026-12-31T07:26:01Z","spec":"ced92efe3a76","action":"replaceMachine","timeoutSeconds":7200,"stage":"Growing","pool":"nodes","machines":["prod-nodes-9fvzd-vj5xk"],"quantity":1}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"operating","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"b213293cafee"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: operating
  uid: 56a89377-013f-4d3a-b2d0-1bcded760a06
spec:
  cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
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
        name: prod-nodes-dddbc77d
      name: nodes
      quantity: 2
      workerRole: true
    rotateCertificates:
      generation: 1798701939
      services:
      - etcd
    rotateEncryptionKeys:
      generation: 1798701957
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
  clusterName: c-m-h446jv9v
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-28v96: creating server [operating/prod-nodes-9fvzd-28v96]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-28v96: creating server [operating/prod-nodes-9fvzd-28v96]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-28v96: creating server [operating/prod-nodes-9fvzd-28v96]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  fleetWorkspaceName: operating
  observedGeneration: 8
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"deleted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:34Z","completedAt":"2026-12-31T07:25:39Z","files":["on-demand-custom-92tkbqwlxtjl-1798701937"],"fromMetadata":true,"discardAt":"2026-12-31T07:35:59Z"},{"name":"legacy-before-v1-34-0","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:42Z","completedAt":"2026-12-31T07:25:46Z","files":["on-demand-custom-92tkbqwlxtjl-1798701945"],"fromMetadata":true,"upgrade":"upgrade-0","discarded":true},{"name":"legacy-before-v1-34-1","generation":3,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:48Z","completedAt":"2026-12-31T07:25:51Z","files":["on-demand-custom-92tkbqwlxtjl-1798701950"],"fromMetadata":true,"upgrade":"upgrade-1"},{"name":"legacy-before-v1-34-2","generation":4,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:52Z","completedAt":"2026-12-31T07:25:53Z","files":["on-demand-custom-92tkbqwlxtjl-1798701953"],"fromMetadata":true,"upgrade":"upgrade-2"},{"name":"legacy-before-v1-34-3","generation":5,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:55Z","completedAt":"2026-12-31T07:25:56Z","files":["on-demand-custom-92tkbqwlxtjl-1798701956"],"fromMetadata":true,"upgrade":"upgrade-3"}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: pruned
  uid: eb371352-b4a5-431c-abbf-92d384018b91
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
  clusterName: c-m-bm6z6sxc
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    message: 'configuring etcd node(s) custom-92tkbqwlxtjl: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    message: 'configuring etcd node(s) custom-92tkbqwlxtjl: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    message: 'configuring etcd node(s) custom-92tkbqwlxtjl: waiting for probes: kubelet'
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
  uid: c03518e3-4733-4c97-a437-1dd7e606c397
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
  clusterName: c-m-9th95z4l
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:44Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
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
    objectset.rio.cattle.io/owner-name: c-fm7vf
  name: c-fm7vf
  namespace: rke1
  uid: e7726b64-d4ee-4709-bebb-33d9371c5eac
spec:
  localClusterAuthEndpoint: {}
status:
  agentDeployed: true
  clientSecretName: c-fm7vf-kubeconfig
  clusterName: c-fm7vf
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:41Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:42Z","completedAt":"2026-12-31T07:25:46Z","files":["on-demand-prod-control-b4789-vr4xz-1798701945"],"fromMetadata":true}],"restores":[{"name":"data-only","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:48Z","completedAt":"2026-12-31T07:25:53Z","spec":"e58381c19f0e","snapshot":"prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403","notAfter":"2026-12-31T08:25:48Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rke2","name":"prod"},"fields":{"/agentEnvVars":{"digest":"9eea4fe72c7b"},"/cloudCredentialSecretName":{"digest":"d425799d2d58"},"/clusterAgentDeploymentCustomization":{"digest":"08e4094a3346"},"/clusterMetadata/annotations/example.com~1owner":{"digest":"17c44b6cd469"},"/clusterMetadata/labels/tier":{"digest":"6f1009526117"},"/enableNetworkPolicy":{"digest":"36be22c6b18e"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/additionalManifest":{"digest":"5a9e019b348b","owns":["/rkeConfig/additionalManifest"]},"/rkeConfig/chartValues":{"digest":"28ce0a8ff081","owns":["/rkeConfig/chartValues/acme/password"],"secrets":["/rkeConfig/chartValues/acme/password"]},"/rkeConfig/etcd":{"digest":"619509535f58"},"/rkeConfig/machineGlobalConfig":{"digest":"ffe050157f74"},"/rkeConfig/upgradeStrategy":{"digest":"5232db1539c5"}},"pools":{"control":{"manifest":"prod-control","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"}}},"orphan":{"manifest":"prod-orphan","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers.a":{"manifest":"prod-workers-a","fields":{"/drainBeforeDelete":{"digest":"3f0d1cd20974","owns":["/drainBeforeDelete"]},"/labels":{"digest":"857e137953b5"},"/machineConfig":{"digest":"a6417034cf2f"},"/machineConfig/undeclared":{"digest":"cd242ad84e9b"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/monitoring":{"digest":"3f0d1cd20974"},"/machineConfig/values/networks":{"digest":"2fd3fa2bce0b"},"/machineConfig/values/password":{"digest":"c3f11f0bd73b","secrets":["/machineConfig/values/password"]},"/quantity":{"digest":"acc07b62f23f"},"/rollingUpdate":{"digest":"1e40b83c8421"},"/taints":{"digest":"392839dcac61"},"/unhealthyNodeTimeout":{"digest":"b4353b38714f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"f99fa7106304"}}'
    example.com/owner: R&D <platform>
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
    provisioning.cattle.io/management-cluster-name: c-m-prod0001
  labels:
    tier: gold
  name: prod
  namespace: rke2
  uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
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
      name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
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
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:53Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"before","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:35Z","completedAt":"2026-12-31T07:25:39Z","files":["on-demand-prod-nodes-9fvzd-2zk9n-1798701937"],"fromMetadata":true},{"name":"prod-before-v1-34-3-ceb184","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:43Z","completedAt":"2026-12-31T07:25:47Z","files":["on-demand-prod-nodes-9fvzd-2zk9n-1798701945"],"fromMetadata":true,"upgrade":"5c5b5c0bc521"}],"restores":[{"name":"rollback","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:51Z","completedAt":"2026-12-31T07:25:54Z","spec":"dc1ae222555c","snapshot":"prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3","notAfter":"2026-12-31T08:25:50Z"}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"rolled-back","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"aa3c553ece93"},"/kubernetesVersion":{"digest":"407deb9afbfa"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"rollback":{"request":"f8886cd3f2eb","held":["/kubernetesVersion"]}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: rolled-back
  uid: d1ca7743-51eb-45d0-950c-d4d3282562f0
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
      name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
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
  clusterName: c-m-mzq54vph
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:53Z"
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
  uid: ec3c29b6-9f6d-4216-b7c1-a18ac83eaf18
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
  clusterName: c-m-wglx647s
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:42Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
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
  uid: b8be29bb-6aec-42ab-8f48-0aa7c5830bb5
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
  clusterName: c-m-fklrhp27
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:35Z"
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
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"shrunk","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"3b4e7c3b73ed"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}},"workers":{"manifest":"prod-workers","fields":{"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}},"spentNames":["50217c14817d"]}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: shrunk
  uid: d338fe3d-ac84-44f0-bc0b-76a12a544235
spec:
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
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
  clusterName: c-m-62v97spn
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Ready
  fleetWorkspaceName: shrunk
  observedGeneration: 5
  ready: true
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  annotations:
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"nightly","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:40Z","completedAt":"2026-12-31T07:25:45Z","files":["on-demand-prod-nodes-9fvzd-r7r7m-1798701943"],"fromMetadata":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshot-owed","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"b025dc598fbd"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","rolling":true,"fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"de9cc4590972"},"/machineConfig/undeclared":{"digest":"f9ef6baa3958"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/machineConfig/values/size":{"digest":"f55d80339a14"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}},"approval":{"id":"b975971c3591"},"snapshotOwed":4}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshot-owed
  uid: bc5d888f-5903-4128-af34-c70eac2807ed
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
  clusterName: c-m-g2rgccr5
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:50Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:50Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-kr5z6: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:50Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-kr5z6: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:50Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-kr5z6: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"prod-before-v1-34-3-38aeb4","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:35Z","completedAt":"2026-12-31T07:25:40Z","failureReason":"SnapshotFailed","failureMessage":"the
      s3 copy prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0 failed: access
      denied","files":["on-demand-prod-nodes-9fvzd-8dcsx-1798701938"],"fromMetadata":true,"upgrade":"d1aa62f47c5f"},{"name":"patient","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:44Z","awaited":{"until":"2141-01-28T23:25:42Z","nodes":1,"s3":true,"earlier":["on-demand-prod-nodes-9fvzd-8dcsx-1798701938"],"byOrder":true}}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"snapshotting","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"521f832f962c"},"/kubernetesVersion":{"digest":"362c6a027a05"},"/rkeConfig/etcd":{"digest":"619509535f58"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: snapshotting
  uid: 7c4293c7-ecce-4cf3-ada8-27638cc0c3dc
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
  clusterName: c-m-dmcs7mtj
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
    drover.dev/receipts: '{"version":1,"object":"prod","backups":[{"name":"shared","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:41Z","completedAt":"2026-12-31T07:25:48Z","files":["on-demand-prod-nodes-9fvzd-vg7ct-1798701944"],"fromMetadata":true,"doubtful":true}]}'
    drover.dev/record: '{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"superseded","name":"prod"},"fields":{"/cloudCredentialSecretName":{"digest":"4da8854d96a5"},"/kubernetesVersion":{"digest":"362c6a027a05"}},"pools":{"nodes":{"manifest":"prod-nodes","fields":{"/controlPlaneRole":{"digest":"3f0d1cd20974"},"/etcdRole":{"digest":"3f0d1cd20974"},"/machineConfig":{"digest":"94d5bea1ee2b"},"/machineConfig/undeclared":{"digest":"e985dcb9ca05"},"/machineConfig/values/disk":{"digest":"d34d11efba32"},"/quantity":{"digest":"acc07b62f23f"},"/workerRole":{"digest":"3f0d1cd20974"}}}}}'
    field.cattle.io/no-creator-rbac: "true"
    provisioning.cattle.io/management-cluster-display-name: prod
  name: prod
  namespace: superseded
  uid: f0535f65-1232-4bd8-a208-a464914b63fe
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
  clusterName: c-m-7gpfsll6
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:33Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "False"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
    drover.dev/receipts: '{"version":1,"object":"legacy","backups":[{"name":"unlisted","generation":1,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:31Z","completedAt":"2026-12-31T07:25:37Z","files":["on-demand-custom-fk9vp6sss6z4-1798701935"],"fromMetadata":true,"unlisted":{"nodes":["custom-fk9vp6sss6z4"],"s3":true}},{"name":"stopped","generation":2,"kubernetesVersion":"v1.33.4+rke2r1","requestedAt":"2026-12-31T07:25:40Z","awaited":{"until":"2026-12-31T07:55:39Z","nodes":1,"s3":true,"byOrder":true,"blockedSince":"2026-12-31T07:25:43Z"}}]}'
    field.cattle.io/creatorId: admin
    provisioning.cattle.io/management-cluster-display-name: legacy
  name: legacy
  namespace: unlisted
  uid: 24bc036b-0017-4d4a-8cac-a9a49b397681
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
  clusterName: c-m-5smllm75
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:29Z"
    status: "False"
    type: Stalled
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: RKECluster
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    reason: Reconciling
    status: "True"
    type: Reconciling
  - lastUpdateTime: "2026-12-31T07:25:44Z"
    message: 'configuring worker node(s) custom-s7wx52vj82n2: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Updated
  - lastUpdateTime: "2026-12-31T07:25:44Z"
    message: 'configuring worker node(s) custom-s7wx52vj82n2: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:44Z"
    message: 'configuring worker node(s) custom-s7wx52vj82n2: waiting for probes:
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
  uid: 15554f55-e28c-40bb-bfcb-15d9e6ab251e
spec:
  chartValues:
    acme:
      vpc: a
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-qmr8krlf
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
            clusterId: c-m-qmr8krlf
        vpc: a
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-qmr8krlf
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
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:32Z"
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
  uid: 3192bba1-9837-4ec4-85f2-9906243342af
spec:
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-96jdml5h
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
    managementClusterName: c-m-96jdml5h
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
  - lastUpdateTime: "2026-12-31T07:25:46Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:46Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:37Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:46Z"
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
    objectset.rio.cattle.io/owner-namespace: fleet-default
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYT0/DNhT/KtW7zkXlj6YtN0Rhtw1RxA6Ew6v90lpx7Oz5BdRV+e6Tk4ZSDqvGNAFTTo3fs53fH/tXKVvQLjTmismQF4tuQZpJfsWKIAONIo6mKxeW6KYGBTOtp7jUhkBB2SyJPQnFB+Jog4cMnk9Pzs9PLn7gks74FBRwSVfBF3YF2RaaesVoaCGMQqtNKunghYO7dehpzmj9b7XY4GPqkcelIwNZgS6SgiKwpteRIUdC11Utm7nlOQruWzamldfPVkuHa1dfMWq6JbbBQDZTILai0Ej3HEtb/45WbgLPu53v++aCdPAmQjZrFbwELom/Os5WgV4jywO6hiJkvnFOQYV6bT390pk5eNK3krNzy6QlsE0rtu3r/NsQXITscQsk2twFR5AJN6QOrHtb3y3sX3FHRZKotN5ABpe6Go6DAt8fspqDme72mp6d/3jx08XyZ2hf+7sWKPijQS9WNpCdKjAbj5XVC72mChc1achgmwNTDA1rurHkTMwh2+ZJ5rJ/kk1NOWQ5RGHrVzmoHAwV2DjpJ/T1Trhu3tmsm2O9DLWZymEZghvGvWXDyoWzmoZWErdVOWgmlFTo9Mmhqc3B2FDUbLvz1L30fk2ThHkSutokFBMfDE0M22fiCeqKckgbV8HbZFlickAvAST0x/l9Ers98KMcPUm6dfEdQ2TGzWMP6+k/5fn4ZuunDlHjXLq2e4ofkWDgdVSAGmN8CWzeCbAvf1GPB4BHCUb7J33wesYKnfskfgn2UW4SSvLfzbkO9N9Ta1to1Xb3f/gvwl/WZDm+SfuYfsaoH6N+jPrvExhj1I9R/8+j3tiiII5j2o9pP6b9N8qMMe3/52n/dPDxZ94T6b4KtQpc0OiuXBOF+LKR9bU3dbBeuvZfAAAA//8BAAD//5U5gNlPFAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-default
  uid: 3feb722e-5c23-4ba7-b802-89e34a30d2f9
spec:
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-6f7j2xh6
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
    managementClusterName: c-m-6f7j2xh6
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
  - lastUpdateTime: "2026-12-31T07:25:37Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:37Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:37Z"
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
    objectset.rio.cattle.io/owner-name: canary
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVTU/rOBT9K9XdTor6AdLIO0RhdjOIImZBWNzat60Vx85c34A6Vf77kx1CKYtXCekJ3i4+x3bOx42yB+1Ca66YDHmx6JakmeRvrAkUaBRxNN64sEI3NiiotB5PcT3FmUZzcT6DAqp2RexJKD4QRxs8KHiens3nZ+d/cEUznkIBXNFV8Gu7AbWHttkwGloKo9BmlyAdvHBwtw49LRit/6cRG3xMHHlcOTKg1ugiFbAOrOltZciR0HXdyG5heYGCB8rGdPL62WrJul7xDaOmW2IbDKhJAWJrCq3k51jZ5l+0chN4kW++78kl6eBNBDXpCngJXBF/d51dAXqLLA/oWoqgfOtcATXqrfX0V+506KSnUsELy6QlsE0n9t3b/tsQXAT1uAcSbe6CI1DCLRVH1b3H+5DeI69X9S+9o3UKrbLegIJLXQ8DUoAfps8j78Y+GIrj1cVs/qeZr6B74zMBBfzXohcrO1DTAszOY231Um+pxmVDGhTsS2CKoWVNN5aciSWofZlir/on2TVUgiohClu/KaEowdAaWyf9hh7PQeZ9s0neY70M2KQoYRWCG9Z9hcPJpbOaBiqF3RUlaCaUBOR0Smgbc7Q2FDXbPF/5pfdbGiXNo5CxUViPUgQjw/aZeIS6phLSxXXwNlWYnBzZSwIJ/Wl/X+TuIPykR0+SBix+cIjMuHvsZT39Up+P765+yopa59JnfLD4mQgGXycDaDDGl8DmQwAH+Jt2PAg8aTDa/+mTn2es0bkv8pdkn/QmoSL/uzWXRf/cWtdB93T0z1j0RvLPpCvABY3uyrVRiC9b2V570wTrJdM/AAAA//8BAAD///h8K8CNCAAA
  labels:
    cluster.x-k8s.io/cluster-name: canary
  name: canary
  namespace: fleet-rolling
  uid: 061a96af-ed5b-4869-a105-d2f80ec0881c
spec:
  clusterName: canary
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-5fjcjq5h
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
    managementClusterName: c-m-5fjcjq5h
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
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    message: 'configuring etcd node(s) canary-nodes-f5cbf-jjgwz: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz]
      of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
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
    objectset.rio.cattle.io/owner-namespace: fleet-rolling
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVT0/7OBD9KtVcN0VtYVcr3xCFve0iitgD4TC1J60Vx86OJ6Bule++skMo5bCVkH6C3y1+z3ben4myB+1CZ66YDHmx6FakmeRPbAgUaBRxNN24sEY3NSiotJ7OsZrjQqP59WIBBdTdmtiTUHwgjjZ4UPA8Pzs/P7v4hWta8BwK4Jqugq/sBtQeunbDaGgljEKbXYJ08MLB3Tr0tGS0/q9WbPAxceRx7ciAqtBFKqAKrOltZciR0HXTym5peYmCB8rGdPL62WrJul7xDaOmW2IbDKhZAWIbCp3k51jb9m+0chN4mW++H8gV6eBNBDXrC3gJXBN/d519AXqLLA/oOoqgfOdcAQ3qrfX0R+507GSgUsFLy6QlsE0n9v3b/tsQXAT1uAcSbe6CI1DCHRVH1b3Hh5DeI69XDS+9oyqFVltvQMGlbsYBKcAP09dyMFMfDMXpolr//ps2FfRvbCaggH869GJlB2pegNl5bKxe6S01uGpJg4J9CUwxdKzpxpIzsQS1L1Po9fAku5ZKUCVEYes3JRQlGKqwczJsGPAcY963mOU91suIzYoS1iG4cT0UOJ5cOatppFLUfVGCZkJJQM6mhK41R2tDUbPN05Vfer+lSdI8CRmbhGqSIpgYts/EE9QNlZAuboK3qcDk5MheEkjoT/v7IncH4Sc9epI0XvGDQ2TG3eMg6+mH+nx8d/VTVtQ5lz7ig8XPRDD6OhlAizG+BDYfAjjA37TjUeBJg9H+S5/8PGODzn2RvyT7pDcJNfmfrbks+v+t9T30T0d/jOVgJP9K+gJc0OiuXBeF+LKT7bU3bbBeMv0fAAAA//8BAAD///Xx2a6LCAAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: fleet-rolling
  uid: 127fd368-12ab-4279-9436-35c4b8f7c88e
spec:
  chartValues: null
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  machineGlobalConfig: null
  managementClusterName: c-m-5lw9wb2n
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
    managementClusterName: c-m-5lw9wb2n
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
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:35Z"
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
  uid: 49021390-953d-4689-a9e6-3ae87c22bccc
spec:
  chartValues:
    acme:
      level: debug
  clusterName: canary
  dataDirectories: {}
  kubernetesVersion: v1.34.3+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-sjr8ngg9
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
            clusterId: c-m-sjr8ngg9
        level: debug
    clusterName: canary
    dataDirectories: {}
    kubernetesVersion: v1.34.3+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-sjr8ngg9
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
  - lastUpdateTime: "2026-12-31T07:25:55Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:55Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:55Z"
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
  uid: ce7752e5-e7c1-492a-af61-dc9764a64b13
spec:
  chartValues:
    acme:
      level: debug
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-5s5h4pkj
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
            clusterId: c-m-5s5h4pkj
        level: debug
    clusterName: prod
    dataDirectories: {}
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-5s5h4pkj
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
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
    objectset.rio.cattle.io/owner-namespace: former-secret
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVzU4bMRB+lWiudVD4kWj3hgj01iKC6IHlMLEnibVeezuehabRvntlL0sIh0ZCqqC39Tf27PczljegXWjNOZMhLxbdjDSTfMOaoACNIo7GSxfm6MYGBQutxzT/gkfm84mZTBAUVO2c2JNQvCWONngo4OHw4Pj44OQTV3TEh6CAKzoPfmGXUGygbZaMhmbCKLRcJ0gHLxzclUNPU0brvzdig4+pRh7njgwUC3SRFCwCa3peGXIkdFE3sp5anqLgtmRjOnnxYLVkXk/4klHTFbENBoqJArE1hVbyd6xs8wOtXAae5s43fXFGOngToZh0Ch4DV8QfnWenQK+Q5RZdS5kh6hTrBkxMIdEvrBtH4wZjfAxsIJ2oUa+sp6858iEy3zqnIOU/tUxaAtvccLv/KgQXobjbAIk218ERFMItqZ1kX+K9hy+Rp1b9T69pkZhW1hso4EzXw/wo8P1wNhzM2AdDcWyMmevTUwPdczUXQMHPFr1YWUNxqMCsPdZWz/SKapw1pKGATQlMMbSs6dKSM7GEYlOmTKr+S9YNlVCUEIWtX5agSjC0wNZJv6HHs8t539Ek77FeBmyiSpiH4IZ1n+9wcuaspqGUrO5UCZoJJQHZmxLaxuysDUXNNg9f/unNikaJ8yhkbBQWo2TByLB9IB6l5EtIjevgbQowKdmRlwgS+v363kndlvhejZ4kjVd8pRCZcX3X07r/pzrvXrS+z4xa59Id30p8iwWDrr0GDFf6lQFb+INmPBDcKzDa3/TG6xlrdO6d9CXae7VJqMj/b8ll0n+X1nXQ3e+8GNNeSH5KOgUuaHTnro1CfNbK6sKbJlgvufwHAAD//wEAAP//urimJKoIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: former-secret
  uid: 32020e81-c761-4d56-a0e5-1d5388ffb731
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
    name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
    restoreRKEConfig: all
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-bq9pjm7g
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
            clusterId: c-m-bq9pjm7g
    clusterName: prod
    dataDirectories: {}
    etcdSnapshotCreate:
      generation: 1
    etcdSnapshotRestore:
      generation: 1
      name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
      restoreRKEConfig: all
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-bq9pjm7g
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
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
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
    objectset.rio.cattle.io/owner-namespace: operating
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVwY7bNhD9FWOupQ2vXTQIb8F601u7iIP0sNrDiBzbhChSHY42dQ39e0Eqstc51ECAIulNfI/kvDdvbJ7A+NjbeyZLQRz6LRkm+Q1bAg0GRTzN9z7W6OcWBbUxc6pXv9y9rc3qLRlQ0PQ1cSCh9Ik4uRhAw8vdYr1e/PwTN7TiO1DADd3HsHN70Cfouz2jpa0wCu2PGTIxCEf/6DHQhtGF3ztxMaTMUcDakwW9Q59IwS6yofPKkiehh7aT48bxBgUvlEv55MOLM1J0fcH3jIYeiV20oJcKxLUUeynfqXHdH+jkfeRNufnjSG7JxGAT6OWg4HPkhvhH1zkoMAdk+YS+pwQ69N4raNEcXKBfS6ZTJiNFYmw2ktajHdtFFwQ0pPWC/sK287QwsQUFdW8aKkzALh2iJMjl8oRsHJORyC6XPA3ngo8x+gT66VTKfIieQAv3pK6yf42PXX6NfLlqVP2Bdllm44IFDe9MO02YgjCOb8fRzkO0lObW2tq8eWNhOLOFAAV/9hjEyRH0SoE9Bmyd2ZoDtbjtyICGUwVMKfZs6L0jb1MF+lTl1JrxS44dVaArSMIu7CtQFVjaYe9l3DDiJYeyb7Use1yQCVuqCuoY/bQeJ2A6ufXO0ETlrAZVgWFCyUDpTQV9Z6/WlpJhV8azFP14oFnWPIsFm8XdLLdgZtm9EM/QtFRBvriNweUAs5Mre1kgYbjt7zu5uwi/6TGQ5PFKXzlEZjw+jbKe/1OfT6+ufi6Keu/zv8DF4re0YPJ1swEdpvQ5sv2qARf4B814EnjTYHJ/0zf+PFOL3n8nf1n2TW8SGwr/t+SK6H+3NgwwPF+9GJvRSHlKBgU+GvT3vk9C/K6Xw8P5jToNwz8AAAD//wEAAP//0sCy1swIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: operating
  uid: 56eea757-490d-4f16-82c8-7a614f84e66c
spec:
  clusterName: prod
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
      endpoint: s3.example.com
  etcdSnapshotCreate:
    generation: 1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-h446jv9v
  rotateCertificates:
    generation: 1798701939
    services:
    - etcd
  rotateEncryptionKeys:
    generation: 1798701957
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
      generation: 1
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-h446jv9v
    rotateCertificates:
      generation: 1798701939
      services:
      - etcd
    rotateEncryptionKeys:
      generation: 1798701957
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
  certificateRotationGeneration: 1798701939
  conditions:
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-28v96: creating server [operating/prod-nodes-9fvzd-28v96]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:26:02Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:26:02Z"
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
  observedGeneration: 4
  ready: true
  rotateEncryptionKeys:
    generation: 1798701957
  rotateEncryptionKeysPhase: Done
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
  uid: 5c579dca-636a-4177-bd25-7e07d6dcc4f8
spec:
  clusterName: legacy
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 5
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-bm6z6sxc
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
    managementClusterName: c-m-bm6z6sxc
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
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    message: 'configuring etcd node(s) custom-92tkbqwlxtjl: waiting for probes: kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:57Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:57Z"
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
  uid: bae7ccdc-89b8-46d5-9a2b-f35d1c4b5345
spec:
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-9th95z4l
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
    managementClusterName: c-m-9th95z4l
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
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    message: 'configuring etcd node(s) prod-nodes-9fvzd-f8bfq: creating server [relabelling/prod-nodes-9fvzd-f8bfq]
      of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:41Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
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
    objectset.rio.cattle.io/owner-namespace: rke2
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xYUW/bNhD+K8YNexqVOvGSNgL20MVp97LUiNNuQxwMZ/JkE6ZI9Ug5UQ3994GUXCfFsAAthqaF36Q78vh9x+N9IDcgjavVGZMiGzSaKUmmcIElQQ4SQzCULYybo8kUBsylzJQ6PXxOSh0/Px2BgFU9J7YUyL8j9tpZyGF9eDAaHfz8E6/oiA9BAK/ozNlCLyDfQF0tGBVNA2OgRRNN0tnAzkwMWhozavumCtpZH31kcW5IQV6g8SSgcCzp458iQ4HOyyo0Y81jDLhzaR9nnq+1DAlXb18wSpoQa6cgHwoIuiRXh/TtV7r6A3V45XicIl91zilJZ5WHfNgKuHW8Ij5zVtbMZGUDORwOf4St56kzaAXIJXJ4h6amhBBl3PANVOj9rWMFOdAdlpWh7KOpTdt4lEltdF3G0bekF8u46sFxjFmiXGpLr1O57LZbWh1rqZvV1UuGlfbEa+IMeQH5Nax/OYKbVgAqpSNVNL+j1QX5ADn8MKC7wAgCKEgVY/pRl1dVOW3jED866AEfSBeXmddyRcljsfJLFzxEjLGIx5pJBsc6cd8BnzhnPOTXm7TMpTMEeeCaxIPyvG/vJ3ZcL6mIoFbaxvS9lOW25AXY7jxV7FTWx8pGpycnJ0UxjHnt/b0LBLyv0QYdGsgPBajGYqnlVC6pxGlFEnLYzIDJu5olvdJklJ9BvpnFgll1X6GpaAb5DHxgbRczEDNQVGBtQjegs6cSSOOOhmmMtmFrG4oZzJ0z2/+u+LYzp0ZL2rpsbUwrZiCZMERDys8M6ko9+FfkJet0MtKiV0saRMwDl2wDVwysUzRQrNfEg1iWM4iBS2d13LLI5AG9CJDQPs7vK7HbAX+Uo6UQ+4f/hCEyY3Pdwbr5X3le3wt9kxDVxsQGtKP4OSnY8no0AdtW80kCduYnusdbgI8S9PoDfebx9CUa85X4RdiPcgtuRfZb27kE+r+ptS20YtMr+5c2f8fVEm12+uIUT4rj5/d6f+fZt/5969+3/m+ogexb//ff+g3OyaRrUtDEkMMtzWPnDqht6C4MK2p6uwAqCpLx5nHhYt9WtSFob8S/KIiK98RfqXBM3VXtS6SlC+8zzEbqxXB4pOQ9demdB/ipwLAzRtvF25SwuEyJd28trlGn059ulCXeTWteEORHrYDaLglNWDYXTm3vlpDDcTn0sBesvWDtBetJt729YH3ngnXz4D1r3BFJD12tAOMkmjNT+0D8sg7L848vaJtWAC7IhnO7fofcyVqvHr9dXU3+nly++fMvELCOVCCHZQhV/uxZxe6uefD2FhHIfokYcEyVcU1JNpzVPrhSf8DuMXMDbk3MWtFlLw+X9L7WTHFs0lujS919yaqOIjMcliCgpNJxenR9rSNp0b+wXnSHd+KMlk2/D+0/AAAA//8BAAD//xSUFWTjFgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: rke2
  uid: 1382a60e-b1f7-45a7-9156-7d73aa7d9a01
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
    name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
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
      name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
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
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:32Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 1
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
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
  uid: 18d9e624-723c-42b0-bc61-deea2cd76ece
spec:
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
    restoreRKEConfig: kubernetesVersion
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-mzq54vph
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
      name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
      restoreRKEConfig: kubernetesVersion
    kubernetesVersion: v1.33.4+rke2r1
    localClusterAuthEndpoint: {}
    machineGlobalConfig: null
    managementClusterName: c-m-mzq54vph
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
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:53Z"
    status: "True"
    type: Reconciled
  etcdSnapshotCreate:
    generation: 2
  etcdSnapshotCreatePhase: Finished
  etcdSnapshotRestore:
    generation: 1
    name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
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
  uid: 05677195-dbbe-4e6a-a506-cb16092102d1
spec:
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-wglx647s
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
    managementClusterName: c-m-wglx647s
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
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    message: 'configuring etcd node(s) prod-control-zf7w2-ksqd2: creating server [rolling/prod-control-zf7w2-ksqd2]
      of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure
      provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:40Z"
    message: RKEControlPlane has not been fully reconciled yet
    reason: Waiting
    status: Unknown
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
    objectset.rio.cattle.io/owner-namespace: s3-rotating
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9SVT2/bOBDFv4ox16UDJ25jhLciTve2G9RF9xDlMCZHNiGK1A5H6XoNffcFqSr/DjVQYNH0Js6j6PebNxaPYHzs7TWTpSAO/YYMk/yBLYEGgyKe5jsft+jnFgW1MfPLy3r17mp1acguQEHTb4kDCaUvxMnFABoezs+Wy7N3v3FDF3wOCrih6xhqtwN9hL7bMVraCKPQ7pBLJgbh6G89BlozuvBnJy6GlDUKuPVkQdfoEymoIxt6XFnyJHTTdnJYO16j4JPkUn7z5sEZKb6+1XeMhm6JXbSgFwrEtRR7Kc+pcd1f6ORj5HU5+fMobsjEYBPoxaDga+SG+K37HBSYPbJ8Qd9TAh167xW0aPYu0O8l0ymTUSIxNoOk5Yhju+iCgIa0PKN/sO08nZnYgoJtbxoqSsAu7aMkUK8n6bszVF+s3pvV8vzKvL+C7DQLa8dkJLLLbo/Do9fbGH0CfXcsDj9FT6CFe1IvxuZ5fQzoeeXbUSPwJ6ozYeOCBQ0fTDsNp4Iwuu442nmIltLcWrs1q5WF4VEtAij4u8cgTg6gzxXYQ8DWmY3ZU4ubjgxoOFbAlGLPhj468jZVoI9VDrwZn+TQUQW6giTswq4CVYGlGnsv44axXiIs+y4WZY8LMtUWqoJtjH5aj8MzvbnxztAk5ZgHVYFhQsmF0psK+s6+WFtKhl2Z7PKjn/c0y55nsdRmsZ7lFswsuwfiGZqWKsgHtzG4HGAmeYGXDRKG03w/ie7J+EnGQJLHK70iRGY83I227v9XzrtnR98XR733+QPyhPgjLZi4Tjagw5S+RravGvBUfqMZTwZPAib3L/3g3zO16P1P4su2T7JJbCj8askV099HGwYY7l/cGOsRpFwlgwIfDfpr3ych/tDL/ubxejsOw38AAAD//wEAAP//dKyyKAcJAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: s3-rotating
  uid: a5d7a78c-8133-4877-b26d-a2d51be7f768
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
  managementClusterName: c-m-fklrhp27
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
    managementClusterName: c-m-fklrhp27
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
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:34Z"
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
    objectset.rio.cattle.io/owner-namespace: shrunk
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/+xXwW7jNhD9FWOupRfOboA0ui3ibG9tsF6khyiHETm2CVGkOhwlcA39e0Eqiu0caiBokWThm/geOXrvDTWAtqBd6MwVkyEvFt2CNJP8jg1BARpFHE1XLlTopgYFC62nZLSuLqtzuqwuQEHdVcSehOItcbTBQwEPZ5++fPl0/gvX9JnPQAHXdBX80q6g2ELXrhgNLYRRaLVJkA5eOLgbh57mjNb/0YoNPiaOPFaODBRLdJEULANrel4ZciR03bSymVueo+COsjGdvH6wWrKuJ3zFqOmG2AYDxUyB2IZCJ/k51rb9E618CzzPlX8M5IJ08CZCMesVPAauid+7zl6BXiPLLbqOIhS+c05Bg3ptPf2Wezr2ZKBSg+eWSUtgm05s++f9NyG4CMXdFki0+R4cQSHckTpo3T4+hLSPPJUaXvqdlim02noDBXzVzXhBFPjh9rUczNQHQ3FqjKn0xYWB/pnNBCj4q0MvVjZQnCkwG4+N1Qu9pgYXLWkoYFsCUwwda/pmyZlYQrEtU+j18CSblkooSojC1q9KUCUYWmLnZNgw4DnGvO/zLO+xXkZspkqoQnDjemjgeHLhrKaRSlH3qgTNhJKAnE0JXWsO1oaiZptvV37pjzVNkuZJyNgkLCcpgolh+0A8Qd1QCalwE7xNDUxODuwlgYT+uL83crcTftSjJ0nXK75wiMy4uRtk3f+vPu/2St9nRZ1z6SPeWXxNBKOvowG0GONjYPMigB38Tns8CjxqMNq/6ZWfZ2zQuTfyl2Qf9SahJv/ROpdF/7u1vodebf+jwT9UidNfZ5dEy9n53uh/ok7D/zT8T8P/A42Q0/D/yYf//cHvwnwwkv8jegUuaHRXrotC/LWT9bU3bbBeMv0PAAAA//8BAAD//7eKfnCIDgAA
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: shrunk
  uid: 427e08a5-afa5-4ed9-920b-738acab94598
spec:
  clusterName: prod
  dataDirectories: {}
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-62v97spn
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
    managementClusterName: c-m-62v97spn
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
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:51Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:34Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:51Z"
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
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
    rke.cattle.io/cluster-spec: H4sIAAAAAAAA/9RVTU/zOBD+K9VcN33VD1gtviEKe9tFFLEHwmFqT1srjp0dT0DdKv99ZYdQymErIa3gvcXPYzvPx0TZg3ahNVdMhrxYdEvSTPIH1gQKNIo4Gm9cWKEbGxRUWo/n63Oc0bmeX5gZFFC1K2JPQvGBONrgQcHz9Md8/uPsF65oxlMogCu6Cn5tN6D20DYbRkNLYRTa7BKkgxcO7tahpwWj9X82YoOPiSOPK0cG1BpdpALWgTW9rQw5ErquG9ktLC9Q8EDZmE5eP1stWdcrvmHUdEtsgwE1KUBsTaGV/Bwr2/yFVm4CL/LN9z25JB28iaAmXQEvgSvi766zK0BvkeUBXUsRlG+dK6BGvbWefs+dDp30VCp4YZm0BLbpxL57238bgougHvdAos1dcARKuKXiqLr3eB/Se+T1qv6ld7ROoVXWG1BwqethQArw/fQ1HMzYB0Nx/Nvk4mLy6/QMujc2E1DA3y16sbIDNS3A7DzWVi/1lmpcNqRBwb4Ephha1nRjyZlYgtqXKfSqf5JdQyWoEqKw9ZsSihIMrbF10m/o8Rxj3jeb5D3Wy4BNihJWIbhh3Rc4nFw6q2mgUtRdUYJmQklAzqaEtjFHa0NRs83TlV96v6VR0jwKGRuF9ShFMDJsn4lHqGsqIV1cB29TgcnJkb0kkNCf9vdF7g7CT3r0JGm84geHyIy7x17W0//q8/Hd1U9ZUetc+ogPFj8TweDrZAANxvgS2HwI4AB/044HgScNRvsPffLzjDU690X+kuyT3iRU5H+25rLo/7bWddA9Hf0xFr2R/CvpCnBBo7tybRTiy1a21940wXrJ9L8AAAD//wEAAP//c73rfYsIAAA=
  labels:
    cluster.x-k8s.io/cluster-name: prod
  name: prod
  namespace: snapshot-owed
  uid: 744eda33-ded6-47c2-96bb-0764b04672ff
spec:
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 1
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-g2rgccr5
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
    managementClusterName: c-m-g2rgccr5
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
  - lastUpdateTime: "2026-12-31T07:25:49Z"
    message: 'configuring etcd node(s) prod-nodes-w8dbw-kr5z6: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6]
      of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:49Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:49Z"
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
  uid: 597db26a-e662-4eb3-a643-0413b80dc9b0
spec:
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
  managementClusterName: c-m-dmcs7mtj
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
    managementClusterName: c-m-dmcs7mtj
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
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:31Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
  uid: 153fdf73-d7b9-4d6c-a08e-2e19c807c876
spec:
  clusterName: prod
  dataDirectories: {}
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-7gpfsll6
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
    managementClusterName: c-m-7gpfsll6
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
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:47Z"
    status: "True"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:47Z"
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
  uid: b8c1e6d3-76bf-4661-9557-1c38434024bf
spec:
  clusterName: legacy
  dataDirectories: {}
  etcd:
    s3:
      bucket: snapshots
  etcdSnapshotCreate:
    generation: 2
  kubernetesVersion: v1.33.4+rke2r1
  localClusterAuthEndpoint: {}
  managementClusterName: c-m-5smllm75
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
    managementClusterName: c-m-5smllm75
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
  - lastUpdateTime: "2026-12-31T07:25:43Z"
    message: 'configuring worker node(s) custom-s7wx52vj82n2: waiting for probes:
      kubelet'
    reason: Waiting
    status: Unknown
    type: Ready
  - lastUpdateTime: "2026-12-31T07:25:35Z"
    status: "False"
    type: Stable
  - lastUpdateTime: "2026-12-31T07:25:30Z"
    status: "True"
    type: Provisioned
  - lastUpdateTime: "2026-12-31T07:25:35Z"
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
    uid: ba562195-199c-4344-9176-00b9f8936244
  uid: 68fddfce-43b2-4f29-96fc-06096603c4f4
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
    uid: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
  uid: 074fc91d-364b-492e-bd67-6b83cd948004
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
    uid: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
  uid: 359cc923-73fe-41a8-be73-d5ff961848f8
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
    uid: 24a22329-92d9-4b59-ba0e-f5e16541aa01
  uid: 4f4ac3f7-9592-404d-986f-a39c2dc3d44b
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
    uid: 24a22329-92d9-4b59-ba0e-f5e16541aa01
  uid: 8e8d7468-4625-489d-8d98-7621a93dedae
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
    uid: 853ed5bc-696a-47e1-9756-ccaa55accfdd
  uid: 3db5649a-c47e-4094-a3bb-eac66403ff3e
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
    uid: a47ba0ce-ab9e-4e9d-9a59-cbf5af22b768
  uid: 1f653d23-0b97-4450-bc03-68763d577a1a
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
    uid: 8c7dc31b-dad3-4752-b8cc-b1e733b64831
  uid: 6063a631-2144-43df-8487-6a74b8460380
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
    uid: d0549cf3-9b80-4875-82eb-69cdf85d7465
  uid: 530eb53e-22f9-4779-8990-9bfa99568036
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
    uid: 886e3a2b-37df-4492-8513-8aa29873043d
  uid: 4254992b-52cb-498d-adb7-032dda9735bb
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
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"operating","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: operating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 56a89377-013f-4d3a-b2d0-1bcded760a06
  uid: ce4f7211-be1f-43bc-ba87-75752ff0229d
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
    uid: c03518e3-4733-4c97-a437-1dd7e606c397
  uid: 602242d9-2e89-4757-a3da-0760eec1a37b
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
    uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  uid: c27c8005-ba28-47f8-8999-8f8e4703b08d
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
    uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  uid: b5d04b42-728e-48a7-b0a3-6c7caad0e4e8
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
    uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  uid: 1db83b6e-bf89-4d51-a666-0e8115a782eb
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
    uid: d1ca7743-51eb-45d0-950c-d4d3282562f0
  uid: 59bd857a-5042-4e26-9284-bb78351c8b12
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
    uid: ec3c29b6-9f6d-4216-b7c1-a18ac83eaf18
  uid: b14fe7b8-7620-45a0-8ef0-983152ce558a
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
    uid: ec3c29b6-9f6d-4216-b7c1-a18ac83eaf18
  uid: 4f12a688-12ad-43f2-8ec0-ad2eccc31612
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
    uid: b8be29bb-6aec-42ab-8f48-0aa7c5830bb5
  uid: 05bc9e98-3bd3-4462-a755-569ed35a559b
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
    drover.dev/record: '{"version":2,"object":"prod-nodes-dddbc77d","owner":{"kind":"ClusterV2","namespace":"shrunk","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-nodes-dddbc77d
  namespace: shrunk
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: d338fe3d-ac84-44f0-bc0b-76a12a544235
  uid: 34d4de6a-c475-43f0-856f-11a848b718ef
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
    drover.dev/record: '{"version":2,"object":"prod-workers-809eef04","owner":{"kind":"ClusterV2","namespace":"shrunk","name":"prod"}}'
    field.cattle.io/no-creator-rbac: "true"
  name: prod-workers-809eef04
  namespace: shrunk
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: d338fe3d-ac84-44f0-bc0b-76a12a544235
  uid: 362d3420-4ff6-4e13-b8d6-c4237bdb13de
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
    uid: bc5d888f-5903-4128-af34-c70eac2807ed
  uid: 0cd6b9da-5f3d-4700-a478-afebe220dbd3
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
    uid: 7c4293c7-ecce-4cf3-ada8-27638cc0c3dc
  uid: c2f1ccf5-0be8-4272-8ebe-b1f72d50bbe8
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
    uid: f0535f65-1232-4bd8-a208-a464914b63fe
  uid: 9d2ea81a-1de0-4a11-81c3-eb888b971f73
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
  uid: 2208f3c1-eb84-4606-b611-be03912e06a0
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
  uid: 87221dae-1631-4f5a-a31b-ac1bb8defbc7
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
  uid: 912d6115-2dd8-4637-8515-9833d587049f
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
  uid: c0fbf932-0dc2-4dcd-a1f6-1208e0f3ab63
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
  uid: 992b5b1d-655e-44e0-8754-28a283d20ced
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
  uid: f6a152e2-3a76-4227-9d4d-08ec9d127c93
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
  uid: efcd6de5-5d75-4965-97e0-0ea73503e372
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
  uid: 9413863a-1dfd-4c59-b7ff-c1fbc5a5da71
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
  uid: 4d4c8927-0826-496f-ac72-26bcfa35a4fd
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
  uid: 10ca87fb-8fd2-457a-9537-53277952bc2e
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
  uid: a1fea439-d928-43bc-922a-533e36b1c835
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
  uid: 2e17c288-c598-4d12-b9c8-5c4dc8112c85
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
  uid: 740f2f13-f277-4502-8ed2-94feaae9f6d9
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
    objectset.rio.cattle.io/owner-namespace: operating
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: operating
  uid: 5db27c20-8ec8-4e56-b6ff-37096cba392d
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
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
  uid: bad308a9-bc2b-4c27-9b19-a768f2edace9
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
  uid: 33312b1d-ddfc-47c0-acf0-a919b2fdae38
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
  uid: fe0adb49-6997-42fa-b7b1-03ccce75e5af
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
  uid: 922cae5b-ebf3-4ab2-95a8-b8ad5a38d5d3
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
  uid: b24f74be-26e1-46bb-a835-fc2872dc53e6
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
  uid: d39657f4-399b-4f79-8084-a13c7e380e0e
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
  uid: 1f553758-fa56-49a7-9cf5-06e75c1c36cb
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
  uid: 57a27461-6805-46c0-bb33-e8fe739d27b4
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
  uid: 09257af6-9774-4e1c-aba3-d728ced4eacb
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
    objectset.rio.cattle.io/owner-namespace: shrunk
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-nodes-dddbc77d
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b9c728b
  name: prod-nodes-5b9c728b
  namespace: shrunk
  uid: c67daa50-cfd4-4da5-9b34-c885001f8019
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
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
    objectset.rio.cattle.io/owner-namespace: shrunk
    rke.cattle.io/cloned-from-group-version: rke-machine-config.cattle.io/v1
    rke.cattle.io/cloned-from-kind: AcmeConfig
    rke.cattle.io/cloned-from-name: prod-workers-809eef04
  labels:
    objectset.rio.cattle.io/prune: "false"
    rke.cattle.io/machine-template-hash: 5b17ff3c
  name: prod-workers-5b17ff3c
  namespace: shrunk
  uid: ce3424bd-fa10-4a07-9d79-fa1bf9f4e9fb
spec:
  clusterName: prod
  template:
    spec:
      common:
        cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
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
  uid: cd94cb58-5c03-4a70-814f-6aa92ce4a34e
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
  uid: 5258dd31-c90e-4367-96bb-b88848048d13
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
  uid: 45f826f2-bf84-4174-8866-623a3f8e282c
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
  uid: 8a3f2e59-e75d-4b99-a3f8-ff1373650dee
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
  uid: befce3c5-b9af-453e-8fd5-b0f5a4129c9c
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: dceed3f6-abf9-4d9f-9723-4d2d1b503e88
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: 9db193fd-2875-4aa0-9fe0-e4856d8db422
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: ef7912a4-39c8-4289-a7c0-f717f6e4cec5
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: c3bfe129-6bc3-46e2-9c26-88e58e2e352d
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 99e33f3f-6098-45ec-858b-245ded09e4d3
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: f07e4d74-26e9-4f56-8b74-e4bbf14ed1a9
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: |-
      creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 64dc2fd3-c7d5-4d6b-83de-3244f931e175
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 9c835cf6-8150-4356-9d9b-62d23fb1477d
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: d968f2ba-11fd-418c-a355-218e60e38d62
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 509d073b-ab8f-4666-b14f-864257c79aa0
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
    objectset.rio.cattle.io/owner-namespace: operating
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: operating
  uid: c6750afa-a91b-4dd4-9693-198b4b570ccd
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: |-
      creating server [operating/prod-nodes-9fvzd-28v96] of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  observedGeneration: 4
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
    objectset.rio.cattle.io/owner-namespace: relabelling
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    tier: web
  name: prod-nodes
  namespace: relabelling
  uid: 2a349911-9681-4858-92c6-41c61f58918b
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-f8bfq] of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: f873c63f-460d-4576-9a9e-cbb50f92d027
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: d7d9ea27-2220-46ba-90ef-8529a6cdb05b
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 9a839f0e-2cd8-47ff-b7ec-e61a01e82820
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
  uid: 6a4e9cff-a67a-4340-9e0e-716a9a443339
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 626f2ea2-6ead-49bf-9158-6d7415f7e655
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-ksqd2] of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 55292645-db78-4255-9454-63da9a25b17d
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 1a81986e-e7e5-40cc-aa1d-f72ad1c9e41f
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
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
    objectset.rio.cattle.io/owner-namespace: shrunk
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: shrunk
  uid: 4648ae4f-9079-4ce4-9e47-764f8044b2ef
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
    objectset.rio.cattle.io/owner-namespace: shrunk
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-workers
  namespace: shrunk
  uid: 1f8dc5d5-39de-4335-9f35-e5ff05ae51e3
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
    objectset.rio.cattle.io/owner-namespace: snapshot-owed
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
  name: prod-nodes
  namespace: snapshot-owed
  uid: 314c4aae-0d88-437e-83d1-f8ee4b4693c6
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
  uid: da18b115-87c1-4746-a848-fbf9d088b419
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
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
  uid: 7056aa19-ed73-4746-b237-0a695456f739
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
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T07:25:30Z"
    message: ""
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T07:25:30Z"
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
    cluster.x-k8s.io/set-name: prod-nodes-w8dbw
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-xg486
  namespace: config-map
  uid: 709859db-8269-4a67-b739-e23df83eb637
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-xg486
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-xg486
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-nodes-w8dbw-xg486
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-8chcp
  namespace: deleting
  uid: d83ec607-47f3-40c4-be08-523bd1797edc
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-8chcp
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-8chcp
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:37Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:37Z"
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
    name: prod-nodes-9fvzd-8chcp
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
    cluster.x-k8s.io/set-name: prod-spare-84298
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: spare
    rke.cattle.io/worker-role: "true"
  name: prod-spare-84298-kjsqn
  namespace: deleting
  uid: e7102430-b71d-4e38-8545-8e2fdf085f5c
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-spare-84298-kjsqn
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-spare-84298-kjsqn
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:45Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:45Z"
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
    name: prod-spare-84298-kjsqn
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
    cluster.x-k8s.io/set-name: prod-control-wcbcc
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-wcbcc-mnrl9
  namespace: fleet-default
  uid: 6cfb972f-eaf8-4469-bc7b-ac70fbe6df65
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-wcbcc-mnrl9
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-wcbcc-mnrl9
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-control-wcbcc-mnrl9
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
    cluster.x-k8s.io/set-name: prod-differs-cv99x
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: differs
    rke.cattle.io/worker-role: "true"
  name: prod-differs-cv99x-prdjx
  namespace: fleet-default
  uid: 863556fc-047d-4c9e-9cfe-9148b064e209
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-differs-cv99x-prdjx
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-differs-cv99x-prdjx
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-differs-cv99x-prdjx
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
    cluster.x-k8s.io/set-name: prod-same-cz686
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: same
    rke.cattle.io/worker-role: "true"
  name: prod-same-cz686-7vn84
  namespace: fleet-default
  uid: 9b1c3853-8a5a-4880-a868-3e5dfc316072
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-same-cz686-7vn84
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-same-cz686-7vn84
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-same-cz686-7vn84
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
    cluster.x-k8s.io/set-name: canary-nodes-86z44
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-sp5tw
  namespace: fleet-rolling
  uid: df82675f-8fa4-49fb-9f0e-0476829cecb4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-86z44-sp5tw
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-86z44-sp5tw
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: canary-nodes-86z44-sp5tw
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
    cluster.x-k8s.io/set-name: canary-nodes-f5cbf
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-f5cbf-jjgwz
  namespace: fleet-rolling
  uid: a06fb065-574a-42c4-85e2-93f5481d16c7
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-f5cbf-jjgwz
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-f5cbf-jjgwz
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-jjgwz in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: |-
      creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine) for machine canary-nodes-f5cbf-jjgwz in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:41Z"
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
    cluster.x-k8s.io/set-name: prod-nodes-v8xcf
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-v8xcf-dvwzt
  namespace: fleet-rolling
  uid: 3248be47-1eb2-4c1a-be0f-cdb0caa72e62
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-v8xcf-dvwzt
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-v8xcf-dvwzt
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:32Z"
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
    name: prod-nodes-v8xcf-dvwzt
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
    cluster.x-k8s.io/set-name: canary-nodes-86z44
    rke.cattle.io/cluster-name: canary
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: canary-nodes-86z44-d6rqq
  namespace: fleet
  uid: 0b080bd9-5416-44cd-9f3d-a4ad9829671a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: canary-nodes-86z44-d6rqq
  clusterName: canary
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: canary-nodes-86z44-d6rqq
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: canary-nodes-86z44-d6rqq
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-gwz44
  namespace: fleet
  uid: 6e92711a-6f56-494b-bd06-c7dcfb4e095a
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-gwz44
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-gwz44
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:40Z"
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
    name: prod-nodes-9fvzd-gwz44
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-pkz2h
  namespace: former-secret
  uid: ed607f61-bd46-46f2-bee7-8bed9a83e1d9
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-pkz2h
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-pkz2h
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-nodes-9fvzd-pkz2h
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-28v96
  namespace: operating
  uid: 41e73f25-9993-4979-8ebb-821b0ace8be7
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-28v96
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-28v96
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: creating server [operating/prod-nodes-9fvzd-28v96] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-28v96 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:26:02Z"
    message: |-
      creating server [operating/prod-nodes-9fvzd-28v96] of kind (AcmeMachine) for machine prod-nodes-9fvzd-28v96 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:26:02Z"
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-vj5xk
  namespace: operating
  uid: 3c75a55c-b25f-48d3-baba-401de0be0f1e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-vj5xk
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-vj5xk
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:26:00Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:26:00Z"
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
    name: prod-nodes-9fvzd-vj5xk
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
  name: custom-92tkbqwlxtjl
  namespace: pruned
  uid: ed3bfbb5-523f-4e91-a830-e90c70f2c05f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-92tkbqwlxtjl
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-92tkbqwlxtjl
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:29Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:29Z"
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
    name: custom-92tkbqwlxtjl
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-f8bfq
  namespace: relabelling
  uid: 5d8b26e4-ab76-415e-8f07-069b0563dd8f
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-f8bfq
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-f8bfq
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: creating server [relabelling/prod-nodes-9fvzd-f8bfq] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-f8bfq in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:41Z"
    message: |-
      creating server [relabelling/prod-nodes-9fvzd-f8bfq] of kind (AcmeMachine) for machine prod-nodes-9fvzd-f8bfq in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:41Z"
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-nodes-9fvzd-wbhzs
  namespace: relabelling
  uid: 8f5e18b9-05e4-4440-9d77-1568b26592ff
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-wbhzs
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-wbhzs
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:35Z"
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
    name: prod-nodes-9fvzd-wbhzs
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
    cluster.x-k8s.io/set-name: prod-control-b4789
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-vr4xz
  namespace: rke2
  uid: 1a551850-a629-488c-a961-9f8dcb047274
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-vr4xz
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-vr4xz
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:32Z"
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
    name: prod-control-b4789-vr4xz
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
    cluster.x-k8s.io/set-name: prod-orphan-56dw8
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: orphan
    rke.cattle.io/worker-role: "true"
  name: prod-orphan-56dw8-lxmnr
  namespace: rke2
  uid: 2ac1bdf4-bdc6-439d-ab45-b11a2d5a8e77
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-orphan-56dw8-lxmnr
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-orphan-56dw8-lxmnr
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:32Z"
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
    name: prod-orphan-56dw8-lxmnr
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
    cluster.x-k8s.io/set-name: prod-workers.a-dbxfd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers.a
    rke.cattle.io/worker-role: "true"
    tier: web
  name: prod-workers.a-dbxfd-5q4w6
  namespace: rke2
  uid: 358498b6-5e53-4a0b-9219-5a4a830e1ac9
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers.a-dbxfd-5q4w6
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers.a-dbxfd-5q4w6
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:32Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:32Z"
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
    name: prod-workers.a-dbxfd-5q4w6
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-2zk9n
  namespace: rolled-back
  uid: 6651000f-6b31-4386-ba66-dc9eb625e4f9
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-2zk9n
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-2zk9n
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-nodes-9fvzd-2zk9n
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
    cluster.x-k8s.io/set-name: prod-control-b4789
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-b4789-nlw8m
  namespace: rolling
  uid: 46eb2149-5c74-4f23-844c-c867612de704
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-b4789-nlw8m
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-b4789-nlw8m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-control-b4789-nlw8m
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
    cluster.x-k8s.io/set-name: prod-control-zf7w2
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: control
  name: prod-control-zf7w2-ksqd2
  namespace: rolling
  uid: 3ac95f5e-3584-4f21-bd67-89fc22dcdaa0
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-control-zf7w2-ksqd2
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-control-zf7w2-ksqd2
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: creating server [rolling/prod-control-zf7w2-ksqd2] of kind (AcmeMachine)
      for machine prod-control-zf7w2-ksqd2 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:40Z"
    message: |-
      creating server [rolling/prod-control-zf7w2-ksqd2] of kind (AcmeMachine) for machine prod-control-zf7w2-ksqd2 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:40Z"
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
    cluster.x-k8s.io/set-name: prod-workers-z4v57
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers
    rke.cattle.io/worker-role: "true"
  name: prod-workers-z4v57-zmrkl
  namespace: rolling
  uid: d55440dc-8c5f-4f34-8bf4-34fa232a4541
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-zmrkl
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-zmrkl
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-workers-z4v57-zmrkl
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-gqlcm
  namespace: s3-rotating
  uid: 5ba7ab88-5e10-49f6-82c9-17751f292df4
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-gqlcm
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-gqlcm
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-nodes-9fvzd-gqlcm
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-hg7zv
  namespace: shrunk
  uid: 29c447df-d6fc-46e1-8601-d5c85bb8abd6
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-hg7zv
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-hg7zv
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:34Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:34Z"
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
    name: prod-nodes-9fvzd-hg7zv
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
    cluster.x-k8s.io/deployment-name: prod-workers
    cluster.x-k8s.io/set-name: prod-workers-z4v57
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers
    rke.cattle.io/worker-role: "true"
  name: prod-workers-z4v57-g57bl
  namespace: shrunk
  uid: 6f5662a1-a251-4976-b880-43e2e7d00e8d
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-workers-z4v57-g57bl
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-workers-z4v57-g57bl
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:42Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:42Z"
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
    name: prod-workers-z4v57-g57bl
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-r7r7m
  namespace: snapshot-owed
  uid: 4789b966-8a04-46bc-a810-555899ee166b
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-r7r7m
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-r7r7m
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:35Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:35Z"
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
    name: prod-nodes-9fvzd-r7r7m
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
    cluster.x-k8s.io/set-name: prod-nodes-w8dbw
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-w8dbw-kr5z6
  namespace: snapshot-owed
  uid: e8ae035b-c3f9-47de-9dec-d0450484c954
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-w8dbw-kr5z6
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-w8dbw-kr5z6
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider
    reason: NoReasonReported
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: Waiting for a Node to exist
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:49Z"
    message: |-
      creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine) for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider
      Waiting for a Node to exist
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:49Z"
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-8dcsx
  namespace: snapshotting
  uid: cce9b82d-cdba-42af-99d8-ef5113867845
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-8dcsx
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-8dcsx
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:31Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:31Z"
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
    name: prod-nodes-9fvzd-8dcsx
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
    cluster.x-k8s.io/set-name: prod-nodes-9fvzd
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/control-plane-role: "true"
    rke.cattle.io/etcd-role: "true"
    rke.cattle.io/rke-machine-pool-name: nodes
    rke.cattle.io/worker-role: "true"
  name: prod-nodes-9fvzd-vg7ct
  namespace: superseded
  uid: e2af6427-f367-46da-949f-11c33f5fb713
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: prod-nodes-9fvzd-vg7ct
  clusterName: prod
  infrastructureRef:
    apiGroup: rke-machine.cattle.io
    kind: AcmeMachine
    name: prod-nodes-9fvzd-vg7ct
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:36Z"
    message: ""
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T07:25:36Z"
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
    name: prod-nodes-9fvzd-vg7ct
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
  name: custom-fk9vp6sss6z4
  namespace: unlisted
  uid: f59b69f6-6684-4ce5-954e-81183f968f29
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-fk9vp6sss6z4
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-fk9vp6sss6z4
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
    name: custom-fk9vp6sss6z4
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
  name: custom-s7wx52vj82n2
  namespace: unlisted
  uid: 73c98938-473d-43b5-846e-2e867a52b82e
spec:
  bootstrap:
    configRef:
      apiGroup: rke.cattle.io
      kind: RKEBootstrap
      name: custom-s7wx52vj82n2
  clusterName: legacy
  infrastructureRef:
    apiGroup: rke.cattle.io
    kind: CustomMachine
    name: custom-s7wx52vj82n2
status:
  conditions:
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: NotDeleting
    status: "False"
    type: Deleting
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: ""
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T07:25:28Z"
    message: The connection to the cluster is down
    reason: ConnectionDown
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-31T07:25:28Z"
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
    name: custom-s7wx52vj82n2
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
  name: prod-nodes-w8dbw-xg486
  namespace: config-map
  uid: 99d9a39c-4d07-41dd-a620-086cd60fb5a6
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
  name: prod-nodes-9fvzd-8chcp
  namespace: deleting
  uid: 4531b3f0-2d64-4aaa-ae4c-612d65716db8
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
  name: prod-spare-84298-kjsqn
  namespace: deleting
  uid: e3e2bb32-c536-4f69-aa66-121d2f6ac081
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
  name: prod-control-wcbcc-mnrl9
  namespace: fleet-default
  uid: a4a73e08-9e0d-4b7e-a28e-9c2e04022608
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
  name: prod-differs-cv99x-prdjx
  namespace: fleet-default
  uid: 57beda8c-5fd5-4b05-9d17-890214208705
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
  name: prod-same-cz686-7vn84
  namespace: fleet-default
  uid: f688b927-fb47-4532-a564-8ad930ef58f1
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
  name: canary-nodes-86z44-sp5tw
  namespace: fleet-rolling
  uid: 6fb8a705-5307-4afd-80d2-48c6b24795ad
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
  name: canary-nodes-f5cbf-jjgwz
  namespace: fleet-rolling
  uid: 4d154b88-3f4d-44db-9c7d-a2ef43c252ab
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
  - message: creating server [fleet-rolling/canary-nodes-f5cbf-jjgwz] of kind (AcmeMachine)
      for machine canary-nodes-f5cbf-jjgwz in infrastructure provider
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
  name: prod-nodes-v8xcf-dvwzt
  namespace: fleet-rolling
  uid: 2ec7778d-e490-4ce2-a6f0-12838348b0cc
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
  name: canary-nodes-86z44-d6rqq
  namespace: fleet
  uid: 16a6c3fc-c61c-42bf-afc2-0a67dd1398e5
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
  name: prod-nodes-9fvzd-gwz44
  namespace: fleet
  uid: fe0f98ff-4a4b-45f6-8b60-7f5c35d671aa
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
  name: prod-nodes-9fvzd-pkz2h
  namespace: former-secret
  uid: 01f66f0e-a884-4ab5-a60d-6e1a78aa791f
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
  name: prod-nodes-9fvzd-28v96
  namespace: operating
  uid: 0c763b20-9dfd-446e-b961-8b533644cc18
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
  conditions:
  - message: creating server [operating/prod-nodes-9fvzd-28v96] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-28v96 in infrastructure provider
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
  name: prod-nodes-9fvzd-vj5xk
  namespace: operating
  uid: 450c0cb1-ab85-42f7-9582-c39dbc762dec
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-eb2619bc29ec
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
  name: prod-nodes-9fvzd-f8bfq
  namespace: relabelling
  uid: 4ab6ff92-402d-4b72-9482-4a9ad1f0ccd4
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
  - message: creating server [relabelling/prod-nodes-9fvzd-f8bfq] of kind (AcmeMachine)
      for machine prod-nodes-9fvzd-f8bfq in infrastructure provider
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
  name: prod-nodes-9fvzd-wbhzs
  namespace: relabelling
  uid: 253c51e3-0ba1-418f-9c13-8e18f5c2ea4f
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
  name: prod-control-b4789-vr4xz
  namespace: rke2
  uid: acc48025-4d4a-4c4b-bc5b-5d3fff3288cf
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
  name: prod-orphan-56dw8-lxmnr
  namespace: rke2
  uid: 7c4b93b6-d226-4c87-a06a-676ae0e45335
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
  name: prod-workers.a-dbxfd-5q4w6
  namespace: rke2
  uid: c838c241-bc16-433b-94dc-31649405f56d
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
  name: prod-nodes-9fvzd-2zk9n
  namespace: rolled-back
  uid: 2727faca-f6dd-4fda-bf00-6d858ebdd080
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
  name: prod-control-b4789-nlw8m
  namespace: rolling
  uid: d97244a9-360a-46ab-85b1-89d81dbeb3cd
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
  name: prod-control-zf7w2-ksqd2
  namespace: rolling
  uid: 3e35878a-7de2-463b-8726-7600d9da6a02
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
  - message: creating server [rolling/prod-control-zf7w2-ksqd2] of kind (AcmeMachine)
      for machine prod-control-zf7w2-ksqd2 in infrastructure provider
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
  name: prod-workers-z4v57-zmrkl
  namespace: rolling
  uid: 932129fa-b90f-4430-8a83-9b85557410b6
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
  name: prod-nodes-9fvzd-gqlcm
  namespace: s3-rotating
  uid: c8950474-55b0-4266-a249-d76f904fee70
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
  name: prod-nodes-9fvzd-hg7zv
  namespace: shrunk
  uid: 1c6ec1d4-8740-4c5c-b175-ce988adf3a6a
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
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
    cluster.x-k8s.io/cloned-from-name: prod-workers-5b17ff3c
  labels:
    cattle.io/os: linux
    cluster.x-k8s.io/cluster-name: prod
    cluster.x-k8s.io/deployment-name: prod-workers
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/rke-machine-pool-name: workers
    rke.cattle.io/worker-role: "true"
  name: prod-workers-z4v57-g57bl
  namespace: shrunk
  uid: ebcb5f8d-7833-4df1-b872-67cfa517e39a
spec:
  common:
    cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
  disk: "80"
  monitoring: false
  networks:
  - default
  password: ""
  size: small
  token: ""
status:
  cloudCredentialSecretName: cattle-global-data:cc-edccb9b4e9b7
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
  name: prod-nodes-9fvzd-r7r7m
  namespace: snapshot-owed
  uid: 8dba388c-67aa-4369-9f0b-1fb24b32094a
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
  name: prod-nodes-w8dbw-kr5z6
  namespace: snapshot-owed
  uid: db838512-f29c-4711-8927-c4d022b3e93d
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
  - message: creating server [snapshot-owed/prod-nodes-w8dbw-kr5z6] of kind (AcmeMachine)
      for machine prod-nodes-w8dbw-kr5z6 in infrastructure provider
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
  name: prod-nodes-9fvzd-8dcsx
  namespace: snapshotting
  uid: 9b7488ad-eb99-44f3-bdaa-901b84c292be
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
  name: prod-nodes-9fvzd-vg7ct
  namespace: superseded
  uid: 9182d908-18ec-4f76-a0d1-03eef87b4990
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
    uid: ba562195-199c-4344-9176-00b9f8936244
  uid: c5a5e511-d596-435c-8049-f56ee0b39657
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
    uid: 8e62e2ab-a202-4cd1-b1e0-cf3a8e872df0
  uid: 644ca061-3c84-4e2a-a3b7-f8fc23958723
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
    uid: 24a22329-92d9-4b59-ba0e-f5e16541aa01
  uid: 108cf550-81d0-4aba-b380-671430bffcbb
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
    uid: 853ed5bc-696a-47e1-9756-ccaa55accfdd
  uid: 0cd5f93c-4c3b-4e90-b2a4-b89c439d5dab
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
    uid: a47ba0ce-ab9e-4e9d-9a59-cbf5af22b768
  uid: 04351e49-53ac-46ff-855c-b70614d4af2d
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
    uid: 8c7dc31b-dad3-4752-b8cc-b1e733b64831
  uid: ec3c354d-5966-4bed-9fc9-3ca4d07aa380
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
    uid: d0549cf3-9b80-4875-82eb-69cdf85d7465
  uid: 0186d766-61af-4dce-a740-7768a18150ee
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
    uid: 886e3a2b-37df-4492-8513-8aa29873043d
  uid: aa69df1f-7e63-4760-b20b-b7cbb231a388
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: operating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 56a89377-013f-4d3a-b2d0-1bcded760a06
  uid: 17438dd7-1936-47cd-8384-a281b014a514
status:
  active: false
  owner: planner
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
    uid: eb371352-b4a5-431c-abbf-92d384018b91
  uid: d8e1d295-361e-475a-95b4-726413428943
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
    uid: c03518e3-4733-4c97-a437-1dd7e606c397
  uid: 58decece-fed7-4a2e-8476-007b3891da44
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
    uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  uid: bee98925-3efa-4e14-8280-d2b7f0b4c1e7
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
    uid: d1ca7743-51eb-45d0-950c-d4d3282562f0
  uid: d859ec7c-e841-4a85-95b7-9fdb705459b7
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
    uid: ec3c29b6-9f6d-4216-b7c1-a18ac83eaf18
  uid: 0d70e0ad-9e26-4fee-8667-c4178691053d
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
    uid: b8be29bb-6aec-42ab-8f48-0aa7c5830bb5
  uid: e7bd65b9-a2bd-45ee-865a-57fc2cc7d9db
status:
  active: false
---
apiVersion: plan.cattle.io/v1alpha1
kind: Beacon
metadata:
  name: prod
  namespace: shrunk
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: d338fe3d-ac84-44f0-bc0b-76a12a544235
  uid: 7326ad1e-3650-475a-bec5-129d0e89dfaa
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
    uid: bc5d888f-5903-4128-af34-c70eac2807ed
  uid: a5d2ab9c-3d10-45eb-b5e2-73e15b0a6a1b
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
    uid: 7c4293c7-ecce-4cf3-ada8-27638cc0c3dc
  uid: 126a0c78-fa4d-4785-a626-2b74b853d67d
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
    uid: f0535f65-1232-4bd8-a208-a464914b63fe
  uid: a3fbf5e9-24b9-44d9-9ee2-23de2528c647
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
    uid: 24bc036b-0017-4d4a-8cac-a9a49b397681
  uid: 8c10f0f6-8180-4d87-8fb7-1b3741f94c87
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-pkz2h-1798701939
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-pkz2h
  name: prod-local-on-demand-prod-nodes-9fvzd-pkz2h-1798701939-3de207
  namespace: former-secret
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-pkz2h
    uid: ed607f61-bd46-46f2-bee7-8bed9a83e1d9
  uid: 382b35e4-f448-46cd-9581-c91a745f7f7f
snapshotFile:
  createdAt: "2026-12-31T07:25:39Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-pkz2h-1798701939
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnpVNGJNUkIrbFdpdWRWRDRrV2ozaGdqMDFpS0M2SUhsTUxFbmliVmVlenVlaGFiUnZudGxMMHNJaDBaQ3FxQzM5VGYyN1BjemxqZWdYV2pOT1pNaEx4YmRqRFNUZk1PYW9BQ05JbzdHU3hmbTZNWUdCUXV0eHpUL2drZm04NG1aVEJBVVZPMmMySk5RdkNXT05uZ280T0h3NFBqNDRPUVRWM1RFaDZDQUt6b1BmbUdYVUd5Z2JaYU1obWJDS0xSY0owZ0hMeHpjbFVOUFUwYnJ2emRpZzQrcFJoN25qZ3dVQzNTUkZDd0NhM3BlR1hJa2RGRTNzcDVhbnFMZ3RtUmpPbm54WUxWa1hrLzRrbEhURmJFTkJvcUpBckUxaFZieWQ2eHM4d090WEFhZTVzNDNmWEZHT25nVG9aaDBDaDREVjhRZm5XZW5RSytRNVJaZFM1a2g2aFRyQmt4TUlkRXZyQnRINHdaamZBeHNJSjJvVWErc3A2ODU4aUV5M3pxbklPVS90VXhhQXR2Y2NMdi9LZ1FYb2JqYkFJazIxOEVSRk1JdHFaMWtYK0s5aHkrUnAxYjlUNjlwa1poVzFoc280RXpYdy93bzhQMXdOaHpNMkFkRGNXeU1tZXZUVXdQZGN6VVhRTUhQRnIxWVdVTnhxTUNzUGRaV3ovU0thcHcxcEtHQVRRbE1NYlNzNmRLU003R0VZbE9tVEtyK1M5WU5sVkNVRUlXdFg1YWdTakMwd05aSnY2SEhzOHQ1MzlFazc3RmVCbXlpU3BpSDRJWjFuKzl3Y3Vhc3BxR1VyTzVVQ1pvSkpRSFpteExheHV5c0RVWE5OZzlmL3VuTmlrYUo4eWhrYkJRV28yVEJ5TEI5SUI2bDVFdElqZXZnYlFvd0tkbVJsd2dTK3YzNjNrbmRsdmhlalo0a2pWZDhwUkNaY1gzWDA3ci9wenJ2WHJTK3o0eGE1OUlkMzBwOGl3V0RycjBHREZmNmxRRmIrSU5tUEJEY0t6RGEzL1RHNnhscmRPNmQ5Q1hhZTdWSnFNai9iOGxsMG4rWDFuWFEzZSs4R05OZVNINUtPZ1V1YUhUbnJvMUNmTmJLNnNLYkpsZ3Z1ZndIQUFELy93RUFBUC8vdXJpbUpLb0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-pkz2h-1798701939
  nodeName: prod-nodes-9fvzd-pkz2h
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-key-rotation-186135
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-xhgb4-1798701956
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-xhgb4-1798701956-cd1241
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-xhgb4-1798701956-cd1241
  namespace: operating
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 56a89377-013f-4d3a-b2d0-1bcded760a06
  uid: aaac8a98-f9ba-4800-96ff-2d8c2fd8a2a1
snapshotFile:
  createdAt: "2026-12-31T07:25:56Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-xhgb4-1798701956
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlRZL2JOaEQ5SzhaY1N5LzhVVFFJYjhGNjAxdTdpSVAwc05yRGlCemJoQ2hTSFk0MmRRMzk5NEpVWks5enFJRUFSZEtiK0I3SmVXL2UyRHlCOGJHMzkweVdnamowV3pKTThodTJCQm9NaW5pYTczMnMwYzh0Q21wajVsU3ZmbG0rcmMzcUxSbFEwUFExY1NDaDlJazR1UmhBdzh2eWJyMisrL2tuYm1qRlMxREFEZDNIc0hONzBDZm91ejJqcGEwd0N1MlBHVEl4Q0VmLzZESFFodEdGM3p0eE1hVE1VY0Rha3dXOVE1OUl3UzZ5b2ZQS2tpZWhoN2FUNDhieEJnVXZsRXY1NU1PTE0xSjBmY0gzaklZZWlWMjBvQmNLeExVVWV5bmZxWEhkSCtqa2ZlUk51Zm5qU0c3SnhHQVQ2TVdnNEhQa2h2aEgxemtvTUFkaytZUytwd1E2OU40cmFORWNYS0JmUzZaVEppTkZZbXcya3RhakhkdEZGd1EwcFBVZC9ZVnQ1K25PeEJZVTFMMXBxREFCdTNTSWtpQ1h5eE95Y1V4R0lydGM4alNjQ3o3RzZCUG9wMU1wOHlGNkFpM2NrN3JLL2pVK2R2azE4dVdxVWZVSDJtV1pqUXNXTkx3ejdUUmhDc0k0dmgxSE93L1JVcHBiYTJ2ejVvMkY0Y3dXQWhUODJXTVFKMGZRU3dYMkdMQjFabXNPMU9LMkl3TWFUaFV3cGRpem9mZU92RTBWNkZPVlUydkdMemwyVklHdUlBbTdzSzlBVldCcGg3MlhjY09JbHh6S3Z0V2k3SEZCSm15aEtxaGo5Tk42bklEcDVOWTdReE9Wc3hwVUJZWUpKUU9sTnhYMG5iMWFXMHFHWFJuUFV2VGpnV1paOHl3V2JCWjNzOXlDbVdYM1FqeEQwMUlGK2VJMkJwY0R6RTZ1N0dXQmhPRzJ2Ky9rN2lMOHBzZEFrc2NyZmVVUW1mSDROTXA2L2s5OVByMjYrcmtvNnIzUC93SVhpOS9TZ3NuWHpRWjBtTkxueVBhckJsemdIelRqU2VCTmc4bjlUZC80ODB3dGV2K2QvR1haTjcxSmJDajgzNUlyb3YvZDJqREE4SHoxWW14R0krVXBHUlQ0YU5EZit6NEo4YnRlRGcvbk4rbzBEUDhBQUFELy93RUFBUC8vZmxpTlZzd0lBQUE9In0=
  name: on-demand-prod-nodes-9fvzd-xhgb4-1798701956
  nodeName: prod-nodes-9fvzd-xhgb4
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
    drover.dev/backup: deleted
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-92tkbqwlxtjl-1798701937
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-92tkbqwlxtjl-1798701937-8ffc4d
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-92tkbqwlxtjl
  name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701937-8ffc4d
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-92tkbqwlxtjl
    uid: ed3bfbb5-523f-4e91-a830-e90c70f2c05f
  uid: eca812cf-233b-41ce-bee3-38e1c900d389
snapshotFile:
  createdAt: "2026-12-31T07:25:37Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-92tkbqwlxtjl-1798701937
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-92tkbqwlxtjl-1798701937
  nodeName: custom-92tkbqwlxtjl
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-92tkbqwlxtjl-1798701950
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-92tkbqwlxtjl-1798701950-1898f4
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-92tkbqwlxtjl
  name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701950-1898f4
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-92tkbqwlxtjl
    uid: ed3bfbb5-523f-4e91-a830-e90c70f2c05f
  uid: 096715f9-4480-4afc-b5d5-4ad71ada22c0
snapshotFile:
  createdAt: "2026-12-31T07:25:50Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-92tkbqwlxtjl-1798701950
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-92tkbqwlxtjl-1798701950
  nodeName: custom-92tkbqwlxtjl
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-92tkbqwlxtjl-1798701953
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-92tkbqwlxtjl-1798701953-b67f98
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-92tkbqwlxtjl
  name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701953-b67f98
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-92tkbqwlxtjl
    uid: ed3bfbb5-523f-4e91-a830-e90c70f2c05f
  uid: 5b618e67-41ca-4aa5-a4fd-3c95dbc728ea
snapshotFile:
  createdAt: "2026-12-31T07:25:53Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-92tkbqwlxtjl-1798701953
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-92tkbqwlxtjl-1798701953
  nodeName: custom-92tkbqwlxtjl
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-custom-92tkbqwlxtjl-1798701956
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-custom-92tkbqwlxtjl-1798701956-3069f8
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: legacy
    rke.cattle.io/node-name: custom-92tkbqwlxtjl
  name: legacy-local-on-demand-custom-92tkbqwlxtjl-1798701956-3069f8
  namespace: pruned
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: custom-92tkbqwlxtjl
    uid: ed3bfbb5-523f-4e91-a830-e90c70f2c05f
  uid: 3cb63f79-1216-48eb-ab6f-63ba682ed1d4
snapshotFile:
  createdAt: "2026-12-31T07:25:56Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-custom-92tkbqwlxtjl-1798701956
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzh5UndXN3lRQXlFMzhYWFAwTHcwMU51RmFFOUZvbUtuczJ1RTZ5WWRlVDFVaUdVZDY4U1d2b0t2ZG56ZWF5UjVnWjlPWklsY3NvSHNzeWFvSWJMYXJGZUw1NytXVS8vYlFVVldFOGJUUzEzVU4rZ0RKMWhwTDBiT25YWFNRcWEzRlIyZ29rYVEwNXZnN09tUERGS2VCU0tVTGNvbVNwbzFRSTl0a2hDVHR2ejROZUdyVUhIWDhSNWNtNHZISHpPOWExM2hvRjJaS3dSNm1VRnptZlM0dk9jZXg0K2tQMUZyWmsvdjkvaG5vS21tS0ZlamhWOHF2VmtmejNuV0VFNG9ma0JwVkNHT2hXUkNzNFlUcHpvVmZTSTh0UEpIVVYwYk5nb3VCcFBqdHY0dU4rcFNrTXRGdkVaakJXSUJwU05sT3hrejhWUDJ4UUg1ZVF6L2dJQUFQLy9BUUFBLy8vMUNHa1NHQUlBQUE9PSJ9
  name: on-demand-custom-92tkbqwlxtjl-1798701956
  nodeName: custom-92tkbqwlxtjl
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-vr4xz-1798701945
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-control-b4789-vr4xz-1798701945-0d9a9e
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-control-b4789-vr4xz
  name: prod-local-on-demand-prod-control-b4789-vr4xz-1798701945-0d9a9e
  namespace: rke2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-control-b4789-vr4xz
    uid: 1a551850-a629-488c-a961-9f8dcb047274
  uid: 1e981810-557c-4ac6-a8c0-05fc80d97ddd
snapshotFile:
  createdAt: "2026-12-31T07:25:45Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-control-b4789-vr4xz-1798701945
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-vr4xz-1798701945
  nodeName: prod-control-b4789-vr4xz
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-control-b4789-vr4xz-1798701945
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-control-b4789-vr4xz-1798701945-6a5403
  namespace: rke2
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 00b43357-b2ce-467f-a98c-16bd549c0c6e
  uid: 4d6094ac-243c-4aca-9f7d-eed625403713
snapshotFile:
  createdAt: "2026-12-31T07:25:45Z"
  location: s3://snapshots/on-demand-prod-control-b4789-vr4xz-1798701945
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLyt4WVVXL2JOaEQrSzhZTmV4cVZPdkdTTmdMMjBNVnA5N0xVaU5OdVF4d01aL0prRTZaSTlVZzVVUTM5OTRHVVhDZkZzQUF0aHFhRjM2UTc4dmg5eCtOOUlEY2dqYXZWR1pNaUd6U2FLVW1tY0lFbFFRNFNRekNVTFl5Ym84a1VCc3lsekpRNlBYeE9TaDAvUHgyQmdGVTlKN1lVeUw4ajl0cFp5R0Y5ZURBYUhmejhFNi9vaUE5QkFLL296TmxDTHlEZlFGMHRHQlZOQTJPZ1JSTk4wdG5Bemt3TVdob3phdnVtQ3RwWkgzMWtjVzVJUVY2ZzhTU2djQ3pwNDU4aVE0SE95eW8wWTgxakRMaHphUjlubnErMURBbFhiMTh3U3BvUWE2Y2dId29JdWlSWGgvVHRWN3I2QTNWNDVYaWNJbDkxemlsSlo1V0hmTmdLdUhXOElqNXpWdGJNWkdVRE9Sd09mNFN0NTZremFBWElKWEo0aDZhbWhCQmwzUEFOVk9qOXJXTUZPZEFkbHBXaDdLT3BUZHQ0bEVsdGRGM0cwYmVrRjh1NDZzRnhqRm1pWEdwTHIxTzU3TFpiV2gxcnFadlYxVXVHbGZiRWErSU1lUUg1TmF4L09ZS2JWZ0FxcFNOVk5MK2oxUVg1QURuOE1LQzd3QWdDS0VnVlkvcFJsMWRWT1czakVEODY2QUVmU0JlWG1kZHlSY2xqc2ZKTEZ6eEVqTEdJeDVwSkJzYzZjZDhCbnpoblBPVFhtN1RNcFRNRWVlQ2F4SVB5dkcvdkozWmNMNm1Jb0ZiYXh2UzlsT1cyNUFYWTdqeFY3RlRXeDhwR3B5Y25KMFV4akhudC9iMExCTHl2MFFZZEdzZ1BCYWpHWXFubFZDNnB4R2xGRW5MWXpJREp1NW9sdmRKa2xKOUJ2cG5GZ2xsMVg2R3BhQWI1REh4Z2JSY3pFRE5RVkdCdFFqZWdzNmNTU09PT2htbU10bUZyRzRvWnpKMHoyLyt1K0xZenAwWkwycnBzYlV3clppQ1pNRVJEeXM4TTZrbzkrRmZrSmV0ME10S2lWMHNhUk13RGwyd0RWd3lzVXpSUXJOZkVnMWlXTTRpQlMyZDEzTExJNUFHOUNKRFFQczd2SzdIYkFYK1VvNlVRKzRmL2hDRXlZM1Bkd2JyNVgzbGUzd3Q5a3hEVnhzUUd0S1A0T1NuWThubzBBZHRXODBrQ2R1WW51c2RiZ0k4UzlQb0RmZWJ4OUNVYTg1WDRSZGlQY2d0dVJmWmIyN2tFK3IrcHRTMjBZdE1yKzVjMmY4ZlZFbTEyK3VJVVQ0cmo1L2Q2ZitmWnQvNTk2OSszL20rb2dleGIvL2ZmK2czT3lhUnJVdERFa01NdHpXUG5EcWh0NkM0TUsycDZ1d0FxQ3BMeDVuSGhZdDlXdFNGb2I4Uy9LSWlLOThSZnFYQk0zVlh0UzZTbEMrOHp6RWJxeFhCNHBPUTlkZW1kQi9pcHdMQXpSdHZGMjVTd3VFeUpkMjh0cmxHbjA1OXVsQ1hlVFd0ZUVPUkhyWURhTGdsTldEWVhUbTN2bHBERGNUbjBzQmVzdldEdEJldEp0NzI5WUgzbmduWHo0RDFyM0JGSkQxMnRBT01rbWpOVCswRDhzZzdMODQ4dmFKdFdBQzdJaG5PN2ZvZmN5VnF2SHI5ZFhVMytubHkrK2ZNdkVMQ09WQ0NIWlFoVi91eFp4ZTZ1ZWZEMkZoSElmb2tZY0V5VmNVMUpOcHpWUHJoU2Y4RHVNWE1EYmszTVd0RmxMdytYOUw3V1RIRnMwbHVqUzkxOXlhcU9Jak1jbGlDZ3BOSnhlblI5clNOcDBiK3dYblNIZCtLTWxrMi9EKzAvQUFBQS8vOEJBQUQvL3hTVUZXVGpGZ0FBIn0=
  name: on-demand-prod-control-b4789-vr4xz-1798701945
  nodeName: prod-control-b4789-vr4xz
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-2zk9n-1798701937
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-2zk9n
  name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701937-c52ac3
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-2zk9n
    uid: 6651000f-6b31-4386-ba66-dc9eb625e4f9
  uid: da3ed19f-8d05-47f8-8cea-99cd83ae9266
snapshotFile:
  createdAt: "2026-12-31T07:25:37Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-2zk9n-1798701937
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-2zk9n-1798701937
  nodeName: prod-nodes-9fvzd-2zk9n
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: rke.cattle.io/v1
kind: ETCDSnapshot
metadata:
  annotations:
    drover.dev/backup: prod-before-v1-34-3-ceb184
    drover.dev/kubernetes-version: v1.33.4+rke2r1
    etcdsnapshot.rke.io/restore-mode-options: none,kubernetesVersion,all
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-2zk9n-1798701945
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-2zk9n-1798701945-db3b82
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-2zk9n
  name: prod-local-on-demand-prod-nodes-9fvzd-2zk9n-1798701945-db3b82
  namespace: rolled-back
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-2zk9n
    uid: 6651000f-6b31-4386-ba66-dc9eb625e4f9
  uid: 976f2c66-2efc-48b5-ace1-6f56fdbf3c83
snapshotFile:
  createdAt: "2026-12-31T07:25:45Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-2zk9n-1798701945
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPaEQrVjZxNXZoUzE1YjJINUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmSy9yK3dRU2psc0phUVY3QzMrUHR2NWZreVVIV2dYV25QQlpNaUxSYmNnelNSZnNTWlFvRkhFMFhqdHdoTGQyS0NnMG5wOHRseE5KN1BwZjNyMnY0WUNxblpKN0VrbzNoRkhHendvZUp5ZW5KNmUvUHNQVnpUaktSVEFGVjBFdjdKclVEdG9teldqb1lVd0NxMjNDZExCQ3dkMzdkRFRuTkg2YjQzWTRHUGl5T1BTa1FHMVFoZXBnRlZnVFM4clE0NkVMdXRHdG5QTGN4VGNVemFtazVlUFZrdlc5WXl2R1RWZEU5dGdRRTBLRUZ0VGFDVS94OG8yMzlIS1ZlQjV2dm0ySnhla2d6Y1IxS1FyNENsd1JmelpkWFlGNkEyeTNLRnJLWUx5clhNRjFLZzMxdE9YM09uUVNVK2xndWVXU1V0Z20wN3N1cGY5MXlHNENPcCtCeVRhM0FSSG9JUmJLZzZxZTQzM0liMUducS9xWDNwRHF4UmFaYjBCQmVlNkhnYWtBTjlQWDhQQmpIMHdGTWZHbUtVK096UFF2YkNaZ0FKK3RPakZ5aGJVdEFDejlWaGJ2ZEFicW5IUmtBWUZ1eEtZWW1oWjA1VWxaMklKYWxlbTBLditTYllObGFCS2lNTFdyMHNvU2pDMHd0Wkp2NkhIYzR4NTMyeVM5MWd2QXpZcFNsaUc0SVoxWCtCd2N1R3Nwb0ZLVVhkRkNab0pKUUU1bXhMYXhoeXNEVVhOTms5WGZ1bnRoa1pKOHloa2JCUldveFRCeUxCOUpCNmhycW1FZEhFZHZFMEZKaWNIOXBKQVFuL2Mzd2U1MndzLzZ0R1RwUEdLYnh3aU0yN3ZlMWtQZjlUbi9hdXJIN0tpMXJuMEVlOHR2aWVDd2RmUkFCcU04U213ZVJQQUh2NmtIUThDanhxTTlpZTk4L09NTlRyM1FmNlM3S1BlSkZUay83Ym1zdWpmVytzNjZCNE8vaGp6M2tqK2xYUUZ1S0RSWGJnMkN2RjVLNXRMYjVwZ3ZXVDZGd0FBQVAvL0FRQUEvLzlHNzEvbWl3Z0FBQT09In0=
  name: on-demand-prod-nodes-9fvzd-2zk9n-1798701945
  nodeName: prod-nodes-9fvzd-2zk9n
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-r7r7m-1798701943
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-r7r7m-1798701943-31164e
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-r7r7m
  name: prod-local-on-demand-prod-nodes-9fvzd-r7r7m-1798701943-31164e
  namespace: snapshot-owed
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-r7r7m
    uid: 4789b966-8a04-46bc-a810-555899ee166b
  uid: e75f442f-8718-407a-951d-d4407e999c4e
snapshotFile:
  createdAt: "2026-12-31T07:25:43Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-r7r7m-1798701943
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVnowL2pPQlQrVjZwMzNSU1ZkaEZhM3hDRnZlMGlpcGdENGZCcXY3WldIRHZ6L0FMcVZQbmZSM1lJcFJ5bUV0SUk1aFovbisxOFAxNlVIV2dYV25QSlpNaUxSYmNnelNUL1lVMmdRS09Jby9IYWhTVzZzVUZCcGZWNHRqckRLWjNwMlQ5bUNnVlU3WkxZazFDOEo0NDJlRkR3ZEhveW01MzgvUmRYTk9WVEtJQXJ1Z3grWmRlZ2R0QTJhMFpEQzJFVVdtOFRwSU1YRHU3R29hYzVvL1gvTjJLRGo0a2pqMHRIQnRRS1hhUUNWb0UxdmE0TU9SSzZxaHZaemkzUFVYQlAyWmhPWGoxWkxWblhDNzVtMUhSRGJJTUJOU2xBYkUyaGxmd2NLOXQ4UXl2WGdlZjU1cnVlWEpBTzNrUlFrNjZBNThBVjhWZlgyUldnTjhoeWo2NmxDTXEzemhWUW85NVlULy9tVG9kT2Vpb1ZQTGRNV2dMYmRHTFh2ZTYvQ2NGRlVBODdJTkhtTmpnQ0pkeFNjVkRkVzd3UDZTM3ljbFgvMGx0YXBkQXE2dzBvdU5EMU1DQUYrSDc2R2c1bTdJT2hPRGJHTFBYNXVZSHVsYzBFRlBDOVJTOVd0cUJPQ3pCYmo3WFZDNzJoR2hjTmFWQ3dLNEVwaHBZMVhWdHlKcGFnZG1VS3ZlcWZaTnRRQ2FxRUtHejl1b1NpQkVNcmJKMzBHM284eDVqM1RTZDVqL1V5WUpPaWhHVUlibGozQlE0bkY4NXFHcWdVZFZlVW9KbFFFcEN6S2FGdHpNSGFVTlJzODNUbGw5NXRhSlEwajBMR1JtRTFTaEdNRE5zbjRoSHFta3BJRjlmQjIxUmdjbkpnTHdrazlNZjlmWks3dmZDakhqMUpHcS80emlFeTQvYWhsL1g0VzMwK3ZMbjZNU3RxblVzZjhkN2lSeUlZZkIwTm9NRVlud09iZHdIczRTL2E4U0R3cU1Gb2Y5QUhQODlZbzNPZjVDL0pQdXBOUWtYK1Qyc3VpLzYxdGE2RDd2SGdqekh2amVSZlNWZUFDeHJkcFd1akVGKzBzcm55cGduV1M2Wi9BZ0FBLy84QkFBRC8vMyt5NXNxTENBQUEifQ==
  name: on-demand-prod-nodes-9fvzd-r7r7m-1798701943
  nodeName: prod-nodes-9fvzd-r7r7m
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-8dcsx-1798701938
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-2a1c27
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-8dcsx
  name: prod-local-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-2a1c27
  namespace: snapshotting
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-8dcsx
    uid: cce9b82d-cdba-42af-99d8-ef5113867845
  uid: fa3368b1-0d03-4130-bd83-20070e6cd735
snapshotFile:
  createdAt: "2026-12-31T07:25:38Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-8dcsx-1798701938
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-8dcsx-1798701938
  nodeName: prod-nodes-9fvzd-8dcsx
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-8dcsx-1798701938
    etcdsnapshot.rke.io/snapshot-name: s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
    etcdsnapshot.rke.io/storage: s3
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
  name: prod-s3-on-demand-prod-nodes-9fvzd-8dcsx-1798701938-b916f0
  namespace: snapshotting
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: prod
    uid: 7c4293c7-ecce-4cf3-ada8-27638cc0c3dc
  uid: 15e78f79-3c2d-435b-bf66-438bd10d23c8
snapshotFile:
  createdAt: "2026-12-31T07:25:38Z"
  location: s3://snapshots/on-demand-prod-nodes-9fvzd-8dcsx-1798701938
  message: access denied
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVndXNGJOeEQ5RldHdXBRVFphdUdVdDhCeWVtdU5LRWdQWGg5RzVFZ2lsa3R1aDdOT1ZXSC92U0EzSzFrK1ZJQ0J3czV0K1I3SmVXL2VTRHlBOGJHenQweVdnamowS3pKTThqczJCQm9NaW5pYWJuMWNvNTlhRk5UR1RLK1JQaXh1ZmxsLytIVXpCd1YxdHlZT0pKUytFaWNYQTJoNHVwb3RGck9mZitLYXJ2a0tGSEJOdHpGczNCYjBBYnAyeTJocEpZeEMyMzJHVEF6QzBkOTdETFJrZE9HUFZsd01LWE1VY08zSmd0NmdUNlJnRTluUWNXWEprOUJkMDhwKzZYaUpnaWZLcFh6eTdza1pLYnErNDF0R1EvZkVMbHJRY3dYaUdvcWRsTzlVdS9aUGRQSXA4ckxjL0dVZ1YyUmlzQW4wdkZmd0xYSk4vTjUxOWdyTURsbStvdThvZ1E2ZDl3b2FORHNYNkxlUzZaakpRSkVZbTQya3hXREh0dEVGQVExcE1hTy9zV2s5elV4c1FNRzZNelVWSm1DYmRsRVM1SEo1UXBhT3lVaGtsMHNlK21QQit4aDlBdjF3S0dVK1IwK2doVHRTWjlrL3g0Y3VQMGUrWHpXby9reWJMTE4yd1lLR2o2WVpKMHhCR01hMzVXaW5JVnBLVTJ2dDJ0emNXT2lQYkNGQXdWOGRCbkd5QjMybHdPNEROczZzekk0YVhMVmtRTU9oQXFZVU96YjB5WkczcVFKOXFISnE5ZkFsKzVZcTBCVWtZUmUyRmFnS0xHMnc4ekpzR1BDU1E5bDNQUzk3WEpBUm02c0sxakg2Y1QxTXdIaHk1WjJoa2NwWjlhb0N3NFNTZ2RLYkNyclducTB0SmNPdWpHY3ArbVZIazZ4NUVnczJpWnRKYnNIRXNuc2lucUJwcUlKOGNST0R5d0ZtSjJmMnNrRENjTm5mRzdrN0NiL29NWkRrOFVvdkhDSXo3aDhHV1kvL3E4K0haMWMvRmtXZDkvbGY0R1R4TlMwWWZWMXNRSXNwZll0c1h6VGdCTC9UakVlQkZ3MG05dys5OHVlWkd2VCtqZnhsMlJlOVNhd3AvR2pKRmRIL2JhM3ZvWDg4ZXpHV2c1SHlsUFFLZkRUb2IzMlhoUGhqSjd1NzR4dDE2UHQvQVFBQS8vOEJBQUQvLzlBQkZaak1DQUFBIn0=
  name: on-demand-prod-nodes-9fvzd-8dcsx-1798701938
  nodeName: prod-nodes-9fvzd-8dcsx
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vg7ct-1798701944
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-vg7ct-1798701944-5ea6a2
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-vg7ct
  name: prod-local-on-demand-prod-nodes-9fvzd-vg7ct-1798701944-5ea6a2
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-vg7ct
    uid: e2af6427-f367-46da-949f-11c33f5fb713
  uid: d6eab7f4-b2cf-45d5-bacf-fc6554d6004e
snapshotFile:
  createdAt: "2026-12-31T07:25:44Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-vg7ct-1798701944
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-vg7ct-1798701944
  nodeName: prod-nodes-9fvzd-vg7ct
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
    etcdsnapshot.rke.io/snapshot-file-name: on-demand-prod-nodes-9fvzd-vg7ct-1798701947
    etcdsnapshot.rke.io/snapshot-name: local-on-demand-prod-nodes-9fvzd-vg7ct-1798701947-c841ea
    etcdsnapshot.rke.io/storage: local
  labels:
    drover.dev/kubernetes-version: v1.33.4_rke2r1
    rke.cattle.io/cluster-name: prod
    rke.cattle.io/node-name: prod-nodes-9fvzd-vg7ct
  name: prod-local-on-demand-prod-nodes-9fvzd-vg7ct-1798701947-c841ea
  namespace: superseded
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: prod-nodes-9fvzd-vg7ct
    uid: e2af6427-f367-46da-949f-11c33f5fb713
  uid: 45f7f5db-e484-47b6-ae99-006c430eb9cb
snapshotFile:
  createdAt: "2026-12-31T07:25:47Z"
  location: file:///var/lib/rancher/rke2/server/db/snapshots/on-demand-prod-nodes-9fvzd-vg7ct-1798701947
  metadata: eyJwcm92aXNpb25pbmctY2x1c3Rlci1zcGVjIjoiSDRzSUFBQUFBQUFBLzlSVlQwL2pQaEQ5S3RWY2Z5a3E3VytGNUJ1aXNMZGRSQkY3SUJ5bTlyUzE0dGpaOFFUVXJmTGRWM1lJcFJ5MkV0SUs5aGEvTjNiZUgwZlpnWGFoTlJkTWhyeFlkQXZTVFBJTmF3SUZHa1VjamRjdUxOR05EUW9xcmNkZmpKNU5WbVk2bmN4T29ZQ3FYUko3RW9wM3hORUdEd29lVDA5bXM1UC8vK09LcHB5R3VLS0w0RmQyRFdvSGJiTm1OTFFRUnFIMU5rRTZlT0hncmgxNm1qTmEvNzBSRzN4TUhIbGNPaktnVnVnaUZiQUtyT2xsWmNpUjBHWGR5SFp1ZVk2Q2U4ckd0UFB5MFdySnVwN3hOYU9tYTJJYkRLaEpBV0pyQ3EzazUxalo1Z2RhdVFvOHp5ZmY5dVNDZFBBbWdwcDBCVHdGcm9nL3U4NnVBTDFCbGp0MExVVlF2bld1Z0JyMXhucjZtanNkT3VtcFZQRGNNbWtKYk5PT1hmY3lmeDJDaTZEdWQwQ2l6VTF3QkVxNHBlS2d1dGQ0SDlKcjVQbW8vcVUzdEVxaFZkWWJVSEN1NitHQ0ZPRDcyOWR3TUdNZkRNV3hNV2Fwejg0TWRDOXNKcUNBbnkxNnNiSUZkVnFBMlhxc3JWN29EZFc0YUVpRGdsMEpUREcwck9uS2tqT3hCTFVyVStoVi95VGJoa3BRSlVSaDY5Y2xGQ1VZV21IcnBCL284UnhqbnB0TzhvejFNbUNUb29SbENHNVk5d1VPT3hmT2FocW9GSFZYbEtDWlVCS1FzeW1oYmN6QjJsRFViUFB0eWkrOTNkQW9hUjZGakkzQ2FwUWlHQm0yajhRajFEV1ZrQTZ1ZzdlcHdPVGt3RjRTU09pUCsvc2dkM3ZoUnoxNmtuUzk0aHVIeUl6YisxN1d3MS8xZWYvcTZJZXNxSFV1ZmNSN2krK0pZUEIxTklBR1kzd0tiTjRFc0ljL2FjZUR3S01Hby8xRjcvdzhZNDNPZlpDL0pQdW9Od2tWK1grdHVTejZ6OWE2RHJxSGd6L0d2RGVTZnlWZEFTNW9kQmV1alVKODNzcm0wcHNtV0MrWi9nMEFBUC8vQVFBQS8vOXFYNmdPaXdnQUFBPT0ifQ==
  name: on-demand-prod-nodes-9fvzd-vg7ct-1798701947
  nodeName: prod-nodes-9fvzd-vg7ct
  size: 12582912
  status: successful
spec:
  clusterName: prod
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-c5c6b102
  namespace: c-101c4
  uid: 97844a29-a0a1-4ec0-9bdb-2792ba869418
spec:
  requestedHostname: gke-imported-4kh4j9-theirs-europe-west1-b-0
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
  nodeName: gke-imported-4kh4j9-theirs-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-37783d3d
  namespace: c-288b6
  uid: ae7edd97-ce93-462a-92a7-a0ffddae5252
spec:
  controlPlane: true
  requestedHostname: server
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.33.5-eks-113cf36
  nodeLabels:
    kubernetes.io/os: linux
  nodeName: server
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-37783d3d
  namespace: c-38baa
  uid: f5825121-fec8-4d55-b426-3729155ddaa0
spec:
  controlPlane: true
  requestedHostname: server
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.33.4+rke2r1
  nodeLabels:
    kubernetes.io/os: linux
  nodeName: server
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-5100ecf8
  namespace: c-38baa
  uid: 76c8ada1-94fb-467d-8fce-b3998d4eb75e
spec:
  controlPlane: false
  requestedHostname: worker-1
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.33.4+rke2r1
  nodeLabels:
    kubernetes.io/os: linux
  nodeName: worker-1
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-37783d3d
  namespace: c-62396
  uid: 1a39b68a-b4b3-41b0-bc8a-51a3e7b71d5a
spec:
  controlPlane: true
  requestedHostname: server
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3+rke2r1
  nodeLabels:
    kubernetes.io/os: linux
  nodeName: server
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-5100ecf8
  namespace: c-62396
  uid: 91b2c22c-5961-4452-9dba-0725ceed5717
spec:
  controlPlane: false
  requestedHostname: worker-1
status:
  conditions:
  - status: "True"
    type: Ready
  internalNodeStatus:
    conditions:
    - status: "True"
      type: Ready
    nodeInfo:
      kubeletVersion: v1.34.3+rke2r1
  nodeLabels:
    kubernetes.io/os: linux
  nodeName: worker-1
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-0ce6c494
  namespace: c-81135
  uid: a2a56eef-d9b9-4924-b725-f8fb3801e2f3
spec:
  requestedHostname: gke-analytics-8cn9tq-batch-europe-west1-b-0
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
  nodeName: gke-analytics-8cn9tq-batch-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-71ee7c96
  namespace: c-81135
  uid: b666a120-0b55-4e1e-9d7a-3fdd53bd448b
spec:
  requestedHostname: gke-analytics-8cn9tq-default-f8ee7a-europe-west1-b-0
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
  nodeName: gke-analytics-8cn9tq-default-f8ee7a-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-34538266
  namespace: c-8670a
  uid: 019818f7-c8cb-4885-a2c7-a77a652c06d5
spec:
  requestedHostname: gke-analytics-hdltb6-default-europe-west1-b-0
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
  nodeName: gke-analytics-hdltb6-default-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  name: machine-e0f28ae9
  namespace: c-8670a
  uid: c61f0f3a-3b7d-4dc5-9c3d-a3e3fdd129a0
spec:
  requestedHostname: gke-analytics-hdltb6-default-e09707-europe-west1-b-0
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
  nodeName: gke-analytics-hdltb6-default-e09707-europe-west1-b-0
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: canary-nodes-86z44-sp5tw
  name: machine-de9e0
  namespace: c-m-5fjcjq5h
  uid: ca3b7f42-20fa-4646-b783-dacee2923779
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://canary-nodes-86z44-sp5tw
  requestedHostname: canary-nodes-86z44-sp5tw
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
    - lastHeartbeatTime: "2026-12-31T07:25:33Z"
      lastTransitionTime: "2026-12-31T07:25:33Z"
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
    kubernetes.io/hostname: canary-nodes-86z44-sp5tw
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: canary-nodes-86z44-sp5tw
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-v8xcf-dvwzt
  name: machine-1435d
  namespace: c-m-5lw9wb2n
  uid: 0747901e-1f7c-41cd-a66e-f9328fcfca52
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-v8xcf-dvwzt
  requestedHostname: prod-nodes-v8xcf-dvwzt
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
    - lastHeartbeatTime: "2026-12-31T07:25:35Z"
      lastTransitionTime: "2026-12-31T07:25:35Z"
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
    kubernetes.io/hostname: prod-nodes-v8xcf-dvwzt
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-v8xcf-dvwzt
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-gwz44
  name: machine-1f440
  namespace: c-m-5s5h4pkj
  uid: 224b42ec-548c-445c-9db1-17b395888b30
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-gwz44
  requestedHostname: prod-nodes-9fvzd-gwz44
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
    - lastHeartbeatTime: "2026-12-31T07:25:42Z"
      lastTransitionTime: "2026-12-31T07:25:42Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-gwz44
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-gwz44
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-s7wx52vj82n2
  name: machine-444a8
  namespace: c-m-5smllm75
  uid: cb18c8da-7337-4b58-ba07-913de09e8d19
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://custom-s7wx52vj82n2
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-s7wx52vj82n2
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
    - lastHeartbeatTime: "2026-12-31T07:25:32Z"
      lastTransitionTime: "2026-12-31T07:25:32Z"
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
    kubernetes.io/hostname: custom-s7wx52vj82n2
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-s7wx52vj82n2
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-fk9vp6sss6z4
  name: machine-b8b81
  namespace: c-m-5smllm75
  uid: a6b40d26-e248-4f02-8054-843e726f3953
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-fk9vp6sss6z4
  requestedHostname: custom-fk9vp6sss6z4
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
    - lastHeartbeatTime: "2026-12-31T07:25:30Z"
      lastTransitionTime: "2026-12-31T07:25:30Z"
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
    kubernetes.io/hostname: custom-fk9vp6sss6z4
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-fk9vp6sss6z4
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-g57bl
  name: machine-3070b
  namespace: c-m-62v97spn
  uid: cd9d3cfc-290b-40cb-883b-b447e572017d
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-g57bl
  requestedHostname: prod-workers-z4v57-g57bl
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
    - lastHeartbeatTime: "2026-12-31T07:25:45Z"
      lastTransitionTime: "2026-12-31T07:25:45Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-g57bl
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-g57bl
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-hg7zv
  name: machine-685dc
  namespace: c-m-62v97spn
  uid: e8f0cff9-08b8-4b90-b682-21cb1b6beeb2
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-hg7zv
  requestedHostname: prod-nodes-9fvzd-hg7zv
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
    - lastHeartbeatTime: "2026-12-31T07:25:36Z"
      lastTransitionTime: "2026-12-31T07:25:36Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-hg7zv
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-hg7zv
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-differs-cv99x-prdjx
  name: machine-890d6
  namespace: c-m-6f7j2xh6
  uid: 01082125-e285-4c41-9e38-96a05afb4e8a
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-differs-cv99x-prdjx
  requestedHostname: prod-differs-cv99x-prdjx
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
    - lastHeartbeatTime: "2026-12-31T07:25:37Z"
      lastTransitionTime: "2026-12-31T07:25:37Z"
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
    kubernetes.io/hostname: prod-differs-cv99x-prdjx
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-differs-cv99x-prdjx
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-same-cz686-7vn84
  name: machine-eb9cd
  namespace: c-m-6f7j2xh6
  uid: 4beda9e6-0c8f-4798-8303-e82e21d9e274
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-same-cz686-7vn84
  requestedHostname: prod-same-cz686-7vn84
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
    - lastHeartbeatTime: "2026-12-31T07:25:37Z"
      lastTransitionTime: "2026-12-31T07:25:37Z"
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
    kubernetes.io/hostname: prod-same-cz686-7vn84
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-same-cz686-7vn84
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-wcbcc-mnrl9
  name: machine-ed2a6
  namespace: c-m-6f7j2xh6
  uid: 62163f8f-76f8-47b4-beca-8586f250a0d1
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-wcbcc-mnrl9
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-wcbcc-mnrl9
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
    - lastHeartbeatTime: "2026-12-31T07:25:37Z"
      lastTransitionTime: "2026-12-31T07:25:37Z"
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
    kubernetes.io/hostname: prod-control-wcbcc-mnrl9
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-wcbcc-mnrl9
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-vg7ct
  name: machine-22aee
  namespace: c-m-7gpfsll6
  uid: ee436efb-8e36-4ad9-8026-910123557578
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-vg7ct
  requestedHostname: prod-nodes-9fvzd-vg7ct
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
    - lastHeartbeatTime: "2026-12-31T07:25:38Z"
      lastTransitionTime: "2026-12-31T07:25:38Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-vg7ct
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-vg7ct
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-spare-84298-kjsqn
  name: machine-09443
  namespace: c-m-96jdml5h
  uid: 3d2da5c7-254b-4c30-838a-e09c6263635e
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-spare-84298-kjsqn
  requestedHostname: prod-spare-84298-kjsqn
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
    - lastHeartbeatTime: "2026-12-31T07:25:46Z"
      lastTransitionTime: "2026-12-31T07:25:46Z"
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
    kubernetes.io/hostname: prod-spare-84298-kjsqn
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-spare-84298-kjsqn
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-8chcp
  name: machine-3f309
  namespace: c-m-96jdml5h
  uid: a76f5c29-0bb9-428f-8235-ab2383b6bb9a
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-8chcp
  requestedHostname: prod-nodes-9fvzd-8chcp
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
    - lastHeartbeatTime: "2026-12-31T07:25:39Z"
      lastTransitionTime: "2026-12-31T07:25:39Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-8chcp
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-8chcp
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    drover.dev/taints-sent: "3"
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-wbhzs
  name: machine-f22d1
  namespace: c-m-9th95z4l
  uid: bd49d259-733f-47fc-9c81-833d7f069644
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-wbhzs
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-nodes-9fvzd-wbhzs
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
    - lastHeartbeatTime: "2026-12-31T07:25:45Z"
      lastTransitionTime: "2026-12-31T07:25:36Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-wbhzs
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-nodes-9fvzd-wbhzs
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: custom-92tkbqwlxtjl
  name: machine-47d31
  namespace: c-m-bm6z6sxc
  uid: b5b719c8-fea6-4238-93db-a23f0b8b359e
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://custom-92tkbqwlxtjl
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
  requestedHostname: custom-92tkbqwlxtjl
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
    - lastHeartbeatTime: "2026-12-31T07:25:31Z"
      lastTransitionTime: "2026-12-31T07:25:31Z"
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
    kubernetes.io/hostname: custom-92tkbqwlxtjl
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: custom-92tkbqwlxtjl
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-pkz2h
  name: machine-a583a
  namespace: c-m-bq9pjm7g
  uid: 635e6478-a046-46ca-9027-0a6fc7780acb
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-pkz2h
  requestedHostname: prod-nodes-9fvzd-pkz2h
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
    - lastHeartbeatTime: "2026-12-31T07:25:34Z"
      lastTransitionTime: "2026-12-31T07:25:34Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-pkz2h
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-pkz2h
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-8dcsx
  name: machine-fdced
  namespace: c-m-dmcs7mtj
  uid: 0ecae014-00fc-41fd-b9c9-8e7e5aa89eb7
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-8dcsx
  requestedHostname: prod-nodes-9fvzd-8dcsx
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
    - lastHeartbeatTime: "2026-12-31T07:25:32Z"
      lastTransitionTime: "2026-12-31T07:25:32Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-8dcsx
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-8dcsx
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-gqlcm
  name: machine-79f4e
  namespace: c-m-fklrhp27
  uid: ca60eb7e-7e56-4fbd-8424-db4e5789afaf
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-gqlcm
  requestedHostname: prod-nodes-9fvzd-gqlcm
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
    - lastHeartbeatTime: "2026-12-31T07:25:34Z"
      lastTransitionTime: "2026-12-31T07:25:34Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-gqlcm
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-gqlcm
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-r7r7m
  name: machine-cebaf
  namespace: c-m-g2rgccr5
  uid: b33bf0a5-c934-4e0a-8b86-50a2c4b96ec9
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-r7r7m
  requestedHostname: prod-nodes-9fvzd-r7r7m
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
    - lastHeartbeatTime: "2026-12-31T07:25:37Z"
      lastTransitionTime: "2026-12-31T07:25:37Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-r7r7m
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-r7r7m
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-vj5xk
  name: machine-56fa2
  namespace: c-m-h446jv9v
  uid: 55b1650b-418a-4c0f-a444-ac5d48a641a8
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-vj5xk
  requestedHostname: prod-nodes-9fvzd-vj5xk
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
    - lastHeartbeatTime: "2026-12-31T07:26:00Z"
      lastTransitionTime: "2026-12-31T07:26:00Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-vj5xk
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-vj5xk
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-9fvzd-2zk9n
  name: machine-20151
  namespace: c-m-mzq54vph
  uid: d3e9265d-a374-4721-925a-359ff5616234
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-9fvzd-2zk9n
  requestedHostname: prod-nodes-9fvzd-2zk9n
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
    - lastHeartbeatTime: "2026-12-31T07:25:53Z"
      lastTransitionTime: "2026-12-31T07:25:32Z"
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
    kubernetes.io/hostname: prod-nodes-9fvzd-2zk9n
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-9fvzd-2zk9n
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-vr4xz
  name: machine-12805
  namespace: c-m-prod0001
  uid: 24d64694-ec78-42eb-b575-6983432cb33c
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-vr4xz
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-vr4xz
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
    - lastHeartbeatTime: "2026-12-31T07:25:36Z"
      lastTransitionTime: "2026-12-31T07:25:36Z"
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
    kubernetes.io/hostname: prod-control-b4789-vr4xz
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-vr4xz
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers.a-dbxfd-5q4w6
  name: machine-91001
  namespace: c-m-prod0001
  uid: 85036630-f541-4963-8087-68a86230a0a1
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers.a-dbxfd-5q4w6
    taints:
    - effect: NoSchedule
      key: web
  requestedHostname: prod-workers.a-dbxfd-5q4w6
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
    - lastHeartbeatTime: "2026-12-31T07:25:36Z"
      lastTransitionTime: "2026-12-31T07:25:36Z"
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
    kubernetes.io/hostname: prod-workers.a-dbxfd-5q4w6
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
    tier: web
  nodeName: prod-workers.a-dbxfd-5q4w6
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-orphan-56dw8-lxmnr
  name: machine-db292
  namespace: c-m-prod0001
  uid: bbcd4fa5-dc38-450f-9501-a8e3be186851
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-orphan-56dw8-lxmnr
  requestedHostname: prod-orphan-56dw8-lxmnr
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
    - lastHeartbeatTime: "2026-12-31T07:25:36Z"
      lastTransitionTime: "2026-12-31T07:25:36Z"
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
    kubernetes.io/hostname: prod-orphan-56dw8-lxmnr
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-orphan-56dw8-lxmnr
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-nodes-w8dbw-xg486
  name: machine-d6b83
  namespace: c-m-qmr8krlf
  uid: 29170e3a-987f-40d9-818a-0977b45db771
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-nodes-w8dbw-xg486
  requestedHostname: prod-nodes-w8dbw-xg486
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
    - lastHeartbeatTime: "2026-12-31T07:25:32Z"
      lastTransitionTime: "2026-12-31T07:25:32Z"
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
    kubernetes.io/hostname: prod-nodes-w8dbw-xg486
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-nodes-w8dbw-xg486
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: canary-nodes-86z44-d6rqq
  name: machine-cfc15
  namespace: c-m-sjr8ngg9
  uid: 605bd35e-4c69-40b9-8cbd-e2096b308a7b
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://canary-nodes-86z44-d6rqq
  requestedHostname: canary-nodes-86z44-d6rqq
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
    - lastHeartbeatTime: "2026-12-31T07:25:55Z"
      lastTransitionTime: "2026-12-31T07:25:33Z"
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
    kubernetes.io/hostname: canary-nodes-86z44-d6rqq
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
    node-role.kubernetes.io/worker: "true"
  nodeName: canary-nodes-86z44-d6rqq
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-control-b4789-nlw8m
  name: machine-847d3
  namespace: c-m-wglx647s
  uid: bd244fb0-9ffe-468b-8fe4-d982070c5e3f
spec:
  controlPlane: true
  etcd: true
  internalNodeSpec:
    providerID: rke2://prod-control-b4789-nlw8m
    taints:
    - effect: NoExecute
      key: node-role.kubernetes.io/etcd
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  requestedHostname: prod-control-b4789-nlw8m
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
    - lastHeartbeatTime: "2026-12-31T07:25:33Z"
      lastTransitionTime: "2026-12-31T07:25:33Z"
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
    kubernetes.io/hostname: prod-control-b4789-nlw8m
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: "true"
    node-role.kubernetes.io/etcd: "true"
  nodeName: prod-control-b4789-nlw8m
---
apiVersion: management.cattle.io/v3
kind: Node
metadata:
  annotations:
    management.cattle.io/nodesyncer: "true"
  labels:
    management.cattle.io/nodename: prod-workers-z4v57-zmrkl
  name: machine-8e3f9
  namespace: c-m-wglx647s
  uid: ef001c1a-2527-4ddf-8816-8f3283e09721
spec:
  controlPlane: false
  etcd: false
  internalNodeSpec:
    providerID: rke2://prod-workers-z4v57-zmrkl
  requestedHostname: prod-workers-z4v57-zmrkl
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
    - lastHeartbeatTime: "2026-12-31T07:25:33Z"
      lastTransitionTime: "2026-12-31T07:25:33Z"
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
    kubernetes.io/hostname: prod-workers-z4v57-zmrkl
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: "true"
  nodeName: prod-workers-z4v57-zmrkl
---
apiVersion: management.cattle.io/v3
kind: EtcdBackup
metadata:
  annotations:
    drover.dev/backup: nightly
  name: c-fm7vf-drover-df126597cc72
  namespace: c-fm7vf
  uid: 3adb5ebf-c36e-4e4f-a89c-c05c2e28e2de
spec:
  backupConfig:
    enabled: true
    intervalHours: 12
    retention: 6
  clusterId: c-fm7vf
  filename: c-fm7vf-drover-df126597cc72_2026-12-31T07:25:36Z.zip
  manual: true
status:
  clusterObject: H4sIAAAAAAAA/+RSy4rbMBT9l7OWU8tOnBlth0KhUEqbttDSxY10nQrbkpBkQwj+96LJdAJ9/cBoI9A997zQBRTsZ47JegeFiRydeGKXN5pyHnlj/aulhcBgnYHCwzinzBECE2cylAnqAh2ZsvXuYCdOmaYAhaZuuko2VSsP9V41O9XWXyFwYsfxEQwlBRxNDAVd9dN+6SEQOfk5ar55km27g8Bsi/69uev399uu6nY7rrbHnqq7+riv6rprZE2dafstVoEUWBdnxqYw0vnd7zL9yJy/+DikQJqfxnFgWSyQ0z84vp2PHB1nTq/dyTp+8K63p0I6PE9uLhe5aevNtnpalpW8hsk+MtSlWOK4WM2pMHDWptxH0sMcbszs6DiygcpxZgHrMseFxjd+jglKNoUys7vW163lCKRMeX6kpRBGy+bjCwqvvTO2PCWob5fnLnCIM0Mgn0MJ94HJnLGKfwLeR7/YkobN/2CfgqFcIN8FTLQLx9Lc3yuDgPPm9pGlQCgq5ro0FMDya3jByeY/CsW6rj8BAAD//wEAAP//bCNZQKIDAAA=
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:36Z"
    status: "True"
    type: Created
  - lastUpdateTime: "2026-12-31T07:25:37Z"
    status: "True"
    type: Completed
  kubernetesVersion: v1.30.4-rancher1-1
---
apiVersion: management.cattle.io/v3
description: ""
displayName: u-jwk4kgvd
kind: User
metadata:
  name: u-jwk4kgvd
  uid: 96d398d1-e8a0-45cc-b3d8-45cbb4ce5f88
principalIds:
- local://u-jwk4kgvd
---
apiVersion: management.cattle.io/v3
description: ""
displayName: u-rl8k84bh
kind: User
metadata:
  name: u-rl8k84bh
  uid: 6ec1354c-947c-46f1-957e-acef5e352c85
principalIds:
- local://u-rl8k84bh
---
apiVersion: management.cattle.io/v3
description: ""
kind: User
metadata:
  labels:
    DTLN8OAVELPMASHQ5SNM2P31: hashed-principal-name
  name: u-uorx4ml5lr
  uid: d89de320-87b7-4e7e-a59b-16bd48df24d5
principalIds:
- okta_user://ada
- local://u-uorx4ml5lr
---
apiVersion: management.cattle.io/v3
description: ""
displayName: System account for Cluster c-m-nbhcbvlj
kind: User
metadata:
  labels:
    EDSN6T35DKT2UBR35LMIQRJ2D1HM4TJCD8: hashed-principal-name
  name: u-xt6hksnhp6
  uid: 5919a72e-0d97-45d3-ac63-2d832427cbd2
principalIds:
- system://c-m-nbhcbvlj
- local://u-xt6hksnhp6
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  annotations:
    authz.management.cattle.io/creator-role-bindings: '{"required":["project-owner"]}'
  generateName: p-
  labels:
    authz.management.cattle.io/default-project: "true"
  name: p-krkzk
  namespace: c-m-nbhcbvlj
  uid: 81e4e53c-fdca-4346-b0ef-ad9a74d88550
spec:
  clusterName: c-m-nbhcbvlj
  description: Default project created for the cluster
  displayName: Default
status:
  backingNamespace: c-m-nbhcbvlj-p-krkzk
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    status: "True"
    type: CreatorMadeOwner
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  annotations:
    authz.management.cattle.io/creator-role-bindings: '{"required":["project-owner"]}'
  generateName: p-
  labels:
    authz.management.cattle.io/system-project: "true"
  name: p-vvjgc
  namespace: c-m-nbhcbvlj
  uid: b44be57c-7f12-40e9-a3f1-ef017d229ee0
spec:
  clusterName: c-m-nbhcbvlj
  description: System project created for the cluster
  displayName: System
status:
  backingNamespace: c-m-nbhcbvlj-p-vvjgc
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    status: "True"
    type: BackingNamespaceCreated
  - lastUpdateTime: "2026-12-31T07:25:45Z"
    status: "True"
    type: CreatorMadeOwner
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  annotations:
    authz.management.cattle.io/creator-role-bindings: '{"required":["project-owner"]}'
    drover.dev/record: '{"version":2,"object":"payments","owner":{"kind":"Project","namespace":"access","name":"payments"}}'
    field.cattle.io/no-creator-rbac: "true"
  labels:
    drover.dev/owner: 3b37d2486744
  name: payments
  namespace: c-m-nbhcbvlj
  uid: 0e9de92c-2aa2-4ee2-b8a5-4d2f25a2c7a9
spec:
  clusterName: c-m-nbhcbvlj
  containerDefaultResourceLimit:
    requestsCpu: 100m
  description: Cards
  displayName: Payments
  namespaceDefaultResourceQuota:
    limit:
      pods: "10"
  resourceQuota:
    limit:
      pods: "20"
    usedLimit: {}
status:
  backingNamespace: c-m-nbhcbvlj-payments
  conditions:
  - lastUpdateTime: "2026-12-31T07:25:50Z"
    status: "True"
    type: BackingNamespaceCreated
---
apiVersion: management.cattle.io/v3
clusterName: c-m-nbhcbvlj
kind: ClusterRoleTemplateBinding
metadata:
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    authz.management.cattle.io/grb-owner: grb-pqon2
  name: crtb-grb-5xkhzp4xun
  namespace: c-m-nbhcbvlj
  uid: a5a28ed6-1b64-4391-8872-ee8cef9b1a69
roleTemplateName: cluster-owner
status:
  lastUpdateTime: "2026-12-31T07:25:44Z"
  observedGenerationLocal: 2
  observedGenerationRemote: 2
  summary: Completed
  summaryLocal: Completed
  summaryRemote: Completed
userName: u-jwk4kgvd
userPrincipalName: local://u-jwk4kgvd
---
apiVersion: management.cattle.io/v3
clusterName: c-m-nbhcbvlj
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"drover-637d348dab96","owner":{"kind":"ClusterAccess","namespace":"access","name":"sre"}}'
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    drover.dev/owner: 0e9a599c52a6
  name: drover-637d348dab96
  namespace: c-m-nbhcbvlj
  uid: a07e25c7-2dcd-4bc9-afda-10f809eac49e
roleTemplateName: cluster-member
status:
  lastUpdateTime: "2026-12-31T07:25:50Z"
  observedGenerationLocal: 2
  observedGenerationRemote: 2
  summary: Completed
  summaryLocal: Completed
  summaryRemote: Completed
userName: u-rl8k84bh
userPrincipalName: local://u-rl8k84bh
---
apiVersion: management.cattle.io/v3
clusterName: c-m-nbhcbvlj
groupPrincipalName: okta_group://sre
kind: ClusterRoleTemplateBinding
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"drover-8214998eb084","owner":{"kind":"ClusterAccess","namespace":"access","name":"sre"}}'
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    drover.dev/owner: 0e9a599c52a6
  name: drover-8214998eb084
  namespace: c-m-nbhcbvlj
  uid: d6c82c0f-379c-4ec8-af18-ac0c03898cc1
roleTemplateName: cluster-owner
status:
  lastUpdateTime: "2026-12-31T07:25:48Z"
  observedGenerationLocal: 1
  observedGenerationRemote: 1
  summary: Completed
  summaryLocal: Completed
  summaryRemote: Completed
---
apiVersion: management.cattle.io/v3
clusterName: c-m-nbhcbvlj
kind: ClusterRoleTemplateBinding
metadata:
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
  name: u-xt6hksnhp6-admin
  namespace: c-m-nbhcbvlj
  uid: 7124448f-3bfa-433a-b20c-179054d9bb1f
roleTemplateName: cluster-owner
status:
  lastUpdateTime: "2026-12-31T07:25:44Z"
  observedGenerationLocal: 2
  observedGenerationRemote: 2
  summary: Completed
  summaryLocal: Completed
  summaryRemote: Completed
userName: u-xt6hksnhp6
userPrincipalName: local://u-xt6hksnhp6
---
apiVersion: management.cattle.io/v3
clusterName: c-m-nbhcbvlj
groupPrincipalName: okta_group://founders
kind: ClusterRoleTemplateBinding
metadata:
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
  name: ui-jmkhqq
  namespace: c-m-nbhcbvlj
  uid: 2b077810-e33e-4bb0-9909-03c41bf8fe88
roleTemplateName: cluster-owner
status:
  lastUpdateTime: "2026-12-31T07:25:47Z"
  observedGenerationLocal: 1
  observedGenerationRemote: 1
  summary: Completed
  summaryLocal: Completed
  summaryRemote: Completed
---
apiVersion: management.cattle.io/v3
groupPrincipalName: okta_group://all
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"drover-e2c30ff229a4","owner":{"kind":"Project","namespace":"access","name":"default"}}'
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    drover.dev/owner: fb843f3b80a8
  name: drover-e2c30ff229a4
  namespace: c-m-nbhcbvlj-p-krkzk
  uid: b499cb47-c2cc-47a1-a9c7-2b932f5ae34d
projectName: c-m-nbhcbvlj:p-krkzk
roleTemplateName: read-only
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"drover-01931d332e22","owner":{"kind":"Project","namespace":"access","name":"payments"}}'
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    drover.dev/owner: 3b37d2486744
  name: drover-01931d332e22
  namespace: c-m-nbhcbvlj-payments
  uid: d7774aa7-45b1-4913-8b24-9a4d2d19d166
projectName: c-m-nbhcbvlj:payments
roleTemplateName: project-member
serviceAccount: ci:deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    drover.dev/record: '{"version":2,"object":"drover-0cd1e933691d","owner":{"kind":"Project","namespace":"access","name":"payments"}}'
  labels:
    auth.management.cattle.io/crb-rb-labels-updated: "true"
    drover.dev/owner: 3b37d2486744
  name: drover-0cd1e933691d
  namespace: c-m-nbhcbvlj-payments
  uid: 9ec44502-97b2-48e3-916c-7e10ebe67d26
projectName: c-m-nbhcbvlj:payments
roleTemplateName: project-owner
userName: u-uorx4ml5lr
userPrincipalName: okta_user://ada
