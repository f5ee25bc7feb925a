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
    kubernetes.io/metadata.name: c-061c9
  name: c-061c9
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-18e51
  name: c-18e51
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-50c28
  name: c-50c28
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-25c6jc2n
  name: c-m-25c6jc2n
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-4bkdzblc
  name: c-m-4bkdzblc
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-8dgbq555
  name: c-m-8dgbq555
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-9pr7pmg6
  name: c-m-9pr7pmg6
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-9rf962f4
  name: c-m-9rf962f4
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-9sxjx64f
  name: c-m-9sxjx64f
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-gvc8b7jl
  name: c-m-gvc8b7jl
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-nrqm89pg
  name: c-m-nrqm89pg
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
    kubernetes.io/metadata.name: c-m-q5gkbb6x
  name: c-m-q5gkbb6x
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-slsztt2h
  name: c-m-slsztt2h
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-tgq46zws
  name: c-m-tgq46zws
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-xbsnspm5
  name: c-m-xbsnspm5
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-v6wfx
  name: c-v6wfx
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
