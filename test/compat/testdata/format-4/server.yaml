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
    kubernetes.io/metadata.name: access
  name: access
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-101c4
  name: c-101c4
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-288b6
  name: c-288b6
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-38baa
  name: c-38baa
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-62396
  name: c-62396
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-81135
  name: c-81135
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-8670a
  name: c-8670a
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-fm7vf
  name: c-fm7vf
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-5fjcjq5h
  name: c-m-5fjcjq5h
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-5lw9wb2n
  name: c-m-5lw9wb2n
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-5s5h4pkj
  name: c-m-5s5h4pkj
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-5smllm75
  name: c-m-5smllm75
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-62v97spn
  name: c-m-62v97spn
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-6f7j2xh6
  name: c-m-6f7j2xh6
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-7gpfsll6
  name: c-m-7gpfsll6
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-96jdml5h
  name: c-m-96jdml5h
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-9th95z4l
  name: c-m-9th95z4l
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-bm6z6sxc
  name: c-m-bm6z6sxc
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-bq9pjm7g
  name: c-m-bq9pjm7g
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-dmcs7mtj
  name: c-m-dmcs7mtj
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-fklrhp27
  name: c-m-fklrhp27
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-g2rgccr5
  name: c-m-g2rgccr5
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-h446jv9v
  name: c-m-h446jv9v
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-mzq54vph
  name: c-m-mzq54vph
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-nbhcbvlj
  name: c-m-nbhcbvlj
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    management.cattle.io/system-namespace: "true"
  labels:
    kubernetes.io/metadata.name: c-m-nbhcbvlj-p-krkzk
  name: c-m-nbhcbvlj-p-krkzk
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    management.cattle.io/system-namespace: "true"
  labels:
    kubernetes.io/metadata.name: c-m-nbhcbvlj-payments
  name: c-m-nbhcbvlj-payments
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
    kubernetes.io/metadata.name: c-m-qmr8krlf
  name: c-m-qmr8krlf
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-sjr8ngg9
  name: c-m-sjr8ngg9
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: c-m-wglx647s
  name: c-m-wglx647s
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
    kubernetes.io/metadata.name: imported
  name: imported
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: imported-behind
  name: imported-behind
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  labels:
    kubernetes.io/metadata.name: operating
  name: operating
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
    kubernetes.io/metadata.name: shrunk
  name: shrunk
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
