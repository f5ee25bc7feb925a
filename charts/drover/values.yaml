# No image is published yet: push one with "make publish", and name its registry here.
image:
  registry: ""
  repository: drover
  # Defaults to the chart's appVersion.
  tag: ""
  # Wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

global:
  cattle:
    # Rancher's Apps set this in an air gap. image.registry wins over it.
    systemDefaultRegistry: ""

# Confines Drover, and its rights, to these namespaces, which must exist. Empty means all.
namespaces: []
# The namespaces that may name or adopt existing Rancher credentials. "*" means all.
credentialNamespaces: [fleet-default]
# The identities that a Project or ClusterAccess may name in actAs: Rancher users such as u-abc12, and
# system:serviceaccount:<namespace>:<name>. The manager may impersonate these, and no other.
actAs: []
# How long manifests must be still before a disruptive step starts.
settleTime: 3s
# How long the destruction of a cluster or pool leaves for its manifest to be put back.
deletionGracePeriod: 10m
# debug, info or error.
logLevel: info
# Further flags for the manager, such as --zap-encoder=console. Those that the chart sets are refused.
extraArgs: []
# Further variables, as on a container. A GOMEMLIMIT here replaces the chart's, which is 95% of the memory limit.
env: []

crds:
  # false leaves the CRDs to you. Those that the release has installed stay, and are no longer upgraded.
  enabled: true

rbac:
  # These add Drover's roles to Kubernetes' own, and so to Rancher's project roles.
  aggregate:
    # Adds drover-viewer to view, edit and admin.
    view: false
    # Adds drover-editor to edit and admin. It needs policies.enabled.
    edit: false

policies:
  # The admission policies check an author's own rights, and keep a workspace with clusters from being deleted.
  # Without them, authors act with Drover's rights.
  enabled: true

# Each name adds a Deployment, which acts on the manifests labelled drover.dev/shard: <name>.
shards: []
# In each shard one replica acts, and the others stand by.
replicas: 2
resources:
  requests: {cpu: 50m, memory: 128Mi}
  limits: {memory: 1Gi}
podDisruptionBudget:
  enabled: true
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}

monitoring:
  # Added to the three objects below, for Prometheus or Grafana to select them by.
  labels: {}
  # These two need the Prometheus Operator's CRDs.
  serviceMonitor:
    enabled: false
  alerts:
    enabled: false
  # A ConfigMap for Grafana's sidecar.
  dashboard:
    enabled: false
    # Defaults to the release's. Rancher Monitoring looks in cattle-dashboards.
    namespace: ""

networkPolicy:
  enabled: false
  # The peers that may read metrics. Empty means nobody.
  metricsFrom: []
  # Drover connects only to the API server, and to Rancher in cattle-system. An empty "to" means any address.
  apiServer:
    to: []
    ports: [443, 6443]
