apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: acmeconfigs.rke-machine-config.cattle.io
spec:
  conversion:
    strategy: None
  group: rke-machine-config.cattle.io
  names:
    kind: AcmeConfig
    listKind: AcmeConfigList
    plural: acmeconfigs
    singular: acmeconfig
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          disk:
            default: "20"
            description: The disk option of node driver acme
            nullable: true
            type: string
          monitoring:
            default: false
            description: The monitoring option of node driver acme
            type: boolean
          networks:
            default:
            - default
            description: The networks option of node driver acme
            items:
              nullable: true
              type: string
            nullable: true
            type: array
          password:
            default: ""
            description: The password option of node driver acme
            nullable: true
            type: string
          size:
            default: small
            description: The size option of node driver acme
            nullable: true
            type: string
          token:
            default: ""
            description: The token option of node driver acme
            nullable: true
            type: string
        type: object
    served: true
    storage: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  labels:
    cluster.x-k8s.io/v1beta2: v1
  name: acmemachines.rke-machine.cattle.io
spec:
  conversion:
    strategy: None
  group: rke-machine.cattle.io
  names:
    kind: AcmeMachine
    listKind: AcmeMachineList
    plural: acmemachines
    singular: acmemachine
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              common:
                type: object
                x-kubernetes-preserve-unknown-fields: true
              disk:
                nullable: true
                type: string
              monitoring:
                type: boolean
              networks:
                items:
                  nullable: true
                  type: string
                nullable: true
                type: array
              password:
                nullable: true
                type: string
              providerID:
                nullable: true
                type: string
              size:
                nullable: true
                type: string
              token:
                nullable: true
                type: string
            type: object
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  labels:
    cluster.x-k8s.io/v1beta2: v1
  name: acmemachinetemplates.rke-machine.cattle.io
spec:
  conversion:
    strategy: None
  group: rke-machine.cattle.io
  names:
    kind: AcmeMachineTemplate
    listKind: AcmeMachineTemplateList
    plural: acmemachinetemplates
    singular: acmemachinetemplate
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              clusterName:
                nullable: true
                type: string
              template:
                properties:
                  spec:
                    properties:
                      common:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      disk:
                        nullable: true
                        type: string
                      monitoring:
                        type: boolean
                      networks:
                        items:
                          nullable: true
                          type: string
                        nullable: true
                        type: array
                      password:
                        nullable: true
                        type: string
                      providerID:
                        nullable: true
                        type: string
                      size:
                        nullable: true
                        type: string
                      token:
                        nullable: true
                        type: string
                    type: object
                type: object
            type: object
        type: object
    served: true
    storage: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: etcdbackups.management.cattle.io
spec:
  conversion:
    strategy: None
  group: management.cattle.io
  names:
    kind: EtcdBackup
    listKind: EtcdBackupList
    plural: etcdbackups
    singular: etcdbackup
  scope: Namespaced
  versions:
  - name: v3
    schema:
      openAPIV3Schema:
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        type: object
    served: true
    storage: true
---
apiVersion: management.cattle.io/v3
kind: NodeDriver
metadata:
  annotations:
    passwordFields: password
    privateCredentialFields: token
  name: acme
spec:
  active: true
  builtin: false
  displayName: acme
  url: local://
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-78ac4
  name: c-78ac4
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-e705f
  name: c-e705f
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-fd4c1
  name: c-fd4c1
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-2n8rkzzf
  name: c-m-2n8rkzzf
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-2ndmhgk7
  name: c-m-2ndmhgk7
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-7dqn6xxq
  name: c-m-7dqn6xxq
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-8zkjjwng
  name: c-m-8zkjjwng
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-cpgx8n7s
  name: c-m-cpgx8n7s
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-fbgs7gwf
  name: c-m-fbgs7gwf
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-fqgtfpfc
  name: c-m-fqgtfpfc
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-h8d6mqb9
  name: c-m-h8d6mqb9
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-hdnnrc9k
  name: c-m-hdnnrc9k
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-ldbwmjm4
  name: c-m-ldbwmjm4
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-prod0001
  name: c-m-prod0001
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-qpdlxpsl
  name: c-m-qpdlxpsl
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-rdskpcjw
  name: c-m-rdskpcjw
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-rfgjrmnr
  name: c-m-rfgjrmnr
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-rzf667fp
  name: c-m-rzf667fp
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-scz4dpbz
  name: c-m-scz4dpbz
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-vx6z87fp
  name: c-m-vx6z87fp
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-zfh6t7kz
  name: c-m-zfh6t7kz
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-mjsqw
  name: c-mjsqw
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: cattle-global-data
  name: cattle-global-data
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: config-map
  name: config-map
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: deleting
  name: deleting
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: fleet
  name: fleet
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: fleet-default
  name: fleet-default
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: fleet-rolling
  name: fleet-rolling
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: former-secret
  name: former-secret
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: gke
  name: gke
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: gke-replacing
  name: gke-replacing
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: pruned
  name: pruned
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: relabelling
  name: relabelling
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: rke1
  name: rke1
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: rke2
  name: rke2
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: rolled-back
  name: rolled-back
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: rolling
  name: rolling
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: s3-rotating
  name: s3-rotating
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: snapshot-owed
  name: snapshot-owed
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: snapshotting
  name: snapshotting
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: superseded
  name: superseded
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: unlisted
  name: unlisted
spec:
  finalizers:
  - kubernetes
