# A production RKE2 cluster on Amazon EC2: the CIS profile, an audit policy, a private registry, a proxy,
# snapshots in S3, and changes that wait for approval and a window.

# Three placeholders. Keep the real ones out of Git, with External Secrets, Sealed Secrets or SOPS.
apiVersion: v1
kind: Secret
metadata:
  name: payments-ec2-keys
  namespace: fleet-default
  labels:
    drover.dev/source: "true"
stringData:
  accessKey: replace-with-access-key-id
  secretKey: replace-with-secret-access-key
---
apiVersion: v1
kind: Secret
metadata:
  name: payments-s3-keys
  namespace: fleet-default
  labels:
    drover.dev/source: "true"
stringData:
  accessKey: replace-with-an-id-for-the-bucket-alone
  secretKey: replace-with-its-secret-access-key
---
# Rancher reads this one itself, so the password never enters the cluster's spec.
apiVersion: v1
kind: Secret
metadata:
  name: payments-registry
  namespace: fleet-default
type: kubernetes.io/basic-auth
stringData:
  username: payments
  password: replace-with-registry-password
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: payments-ec2
  namespace: fleet-default
spec:
  driver: amazonec2
  secretRef:
    name: payments-ec2-keys
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: payments-s3
  namespace: fleet-default
spec:
  driver: s3
  secretRef:
    name: payments-s3-keys
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: payments
  namespace: fleet-default
spec:
  kubernetesVersion: v1.33.4+rke2r1
  cloudCredentialRef:
    name: payments-ec2
  s3CredentialRef:
    name: payments-s3
  rollout:
    approval: Disruptive
    windows:
      - {schedule: "0 2 * * 6", duration: 4h, timeZone: Europe/Dublin}
  # The CIS profile restricts pods. This template does too, and exempts Rancher's own namespaces.
  defaultPodSecurityAdmissionConfigurationTemplateName: rancher-restricted
  agentEnvVars:
    - {name: HTTP_PROXY, value: "http://proxy.example.com:3128"}
    - {name: HTTPS_PROXY, value: "http://proxy.example.com:3128"}
    - {name: NO_PROXY, value: "localhost,127.0.0.0/8,10.0.0.0/8,169.254.0.0/16,.svc,.cluster.local,.example.com"}
  rkeConfig:
    machineGlobalConfig:
      profile: cis
      # These three cannot change later.
      cni: calico
      cluster-cidr: 10.42.0.0/16
      service-cidr: 10.43.0.0/16
      system-default-registry: registry.example.com
      kube-apiserver-arg:
        - audit-log-maxage=30
        - audit-log-maxbackup=10
      # Rancher writes this text to a file on each server.
      audit-policy-file: |
        apiVersion: audit.k8s.io/v1
        kind: Policy
        omitStages: [RequestReceived]
        rules:
          - level: None
            nonResourceURLs: ["/healthz*", "/livez*", "/readyz*"]
          - level: RequestResponse
            verbs: [create, update, patch, delete]
            resources: [{group: rbac.authorization.k8s.io}]
          - level: Metadata
    registries:
      configs:
        registry.example.com:
          authConfigSecretName: payments-registry
      mirrors:
        docker.io:
          endpoint: ["https://registry.example.com"]
    etcd:
      snapshotScheduleCron: "0 */6 * * *"
      snapshotRetention: 28
      s3:
        endpoint: s3.eu-west-1.amazonaws.com # a host, with no https://
        region: eu-west-1
        bucket: example-etcd-snapshots
        folder: payments
    upgradeStrategy:
      controlPlaneConcurrency: "1"
      workerConcurrency: "1"
      workerDrainOptions:
        enabled: true
        force: false
        deleteEmptyDirData: true
        disableEviction: false
        gracePeriod: -1 # each pod's own
        timeout: 600
        skipWaitForDeleteTimeoutSeconds: 0
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: payments-control-plane
  namespace: fleet-default
spec:
  clusterRef:
    name: payments
  poolName: control-plane
  etcdRole: true
  controlPlaneRole: true
  quantity: 3
  machineConfig:
    driver: amazonec2
    values:
      region: eu-west-1
      zone: a
      instanceType: m6i.large
      rootSize: 50
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroup: [rancher-nodes]
      privateAddressOnly: true
      encryptEbsVolume: true
      httpTokens: required
      # With the CIS profile, RKE2 starts only with these kernel settings and, on servers, this user.
      userdata: |
        #cloud-config
        write_files:
          - path: /etc/sysctl.d/60-rke2-cis.conf
            content: |
              vm.panic_on_oom=0
              vm.overcommit_memory=1
              kernel.panic=10
              kernel.panic_on_oops=1
        runcmd:
          - sysctl --system
          - useradd --system --user-group --no-create-home --shell /usr/sbin/nologin etcd
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: payments-workers
  namespace: fleet-default
spec:
  clusterRef:
    name: payments
  poolName: workers
  workerRole: true
  quantity: 2
  drainBeforeDelete: true
  unhealthyNodeTimeout: 10m
  machineConfig:
    driver: amazonec2
    values:
      region: eu-west-1
      zone: a
      instanceType: m6i.xlarge
      rootSize: 80
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroup: [rancher-nodes]
      privateAddressOnly: true
      encryptEbsVolume: true
      httpTokens: required
      userdata: |
        #cloud-config
        write_files:
          - path: /etc/sysctl.d/60-rke2-cis.conf
            content: |
              vm.panic_on_oom=0
              vm.overcommit_memory=1
              kernel.panic=10
              kernel.panic_on_oops=1
        runcmd:
          - sysctl --system
