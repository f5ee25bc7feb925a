---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: etcdrestores.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: EtcdRestore
    listKind: EtcdRestoreList
    plural: etcdrestores
    shortNames:
    - drestore
    singular: etcdrestore
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.clusterRef.name
      name: Cluster
      type: string
    - jsonPath: .status.kubernetesVersion
      name: Version
      type: string
    - jsonPath: .status.rancherPhase
      name: Phase
      type: string
    - jsonPath: .status.snapshotName
      name: Snapshot
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: EtcdRestore returns a cluster to an etcd snapshot. It runs once
          for each name, and deleting it does not stop it.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec says what to restore.
            properties:
              backupRef:
                description: backupRef names an EtcdBackup of that cluster. Its S3
                  copy is restored if it has one, else a local one.
                properties:
                  name:
                    description: name is the name of the object.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
              clusterRef:
                description: clusterRef names a provisioning.cattle.io Cluster in
                  this namespace, managed by Drover or not.
                properties:
                  name:
                    description: name is the name of the object.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
              notAfter:
                description: |-
                  notAfter is the last moment at which the restore may start, such as "2027-01-01T12:00:00Z",
                  so that a manifest forgotten in Git cannot fire later. It may be at most a day after the manifest's creation.
                format: date-time
                pattern: ^[-0-9]{10}T[:0-9]{8}([.][0-9]+)?(Z|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$
                type: string
                x-kubernetes-validations:
                - message: must be a time such as 2027-01-01T12:00:00Z
                  rule: self >= timestamp('2000-01-01T00:00:00Z') && self <= timestamp('9999-12-31T23:59:59Z')
              restoreRKEConfig:
                description: |-
                  restoreRKEConfig says what is taken back besides the data: none, kubernetesVersion, or all of the configuration.
                  What it rewrites is then kept until Git agrees or someone approves undoing it.
                enum:
                - none
                - kubernetesVersion
                - all
                type: string
              snapshotName:
                description: |-
                  snapshotName names an ETCDSnapshot object of that cluster, in place of backupRef.
                  For RKE1 it names a management.cattle.io EtcdBackup.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
            required:
            - clusterRef
            - notAfter
            - restoreRKEConfig
            type: object
            x-kubernetes-validations:
            - message: a restore runs once and cannot be changed; create another with
                a new name
              rule: self == oldSelf
            - message: set exactly one of backupRef and snapshotName
              rule: has(self.backupRef) != has(self.snapshotName)
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              completedAt:
                description: completedAt is when it succeeded or failed for good.
                format: date-time
                type: string
              conditions:
                description: conditions are Ready, Reconciling and Stalled, and on
                  clusters and pools also Synced.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              kubernetesVersion:
                description: kubernetesVersion is the version that the snapshot was
                  taken on, if that is known.
                type: string
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              priorNodeVersion:
                description: |-
                  priorNodeVersion is set while the restore of an RKE1 cluster waits. It is the status.nodeVersion of Rancher's
                  cluster, which each restore raises.
                format: int64
                type: integer
              priorRestore:
                description: |-
                  priorRestore is set while the restore waits. It is a digest of the restore request that Rancher holds.
                  A new request from someone else cancels this restore.
                type: string
              rancherPhase:
                description: rancherPhase is how far Rancher has got.
                type: string
              rancherPhaseSince:
                description: rancherPhaseSince is when Drover first saw that phase.
                format: date-time
                type: string
              requestedAt:
                description: requestedAt is when Drover asked Rancher.
                format: date-time
                type: string
              snapshotName:
                description: snapshotName is the snapshot that Rancher was asked to
                  restore.
                type: string
            type: object
        required:
        - spec
        type: object
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
