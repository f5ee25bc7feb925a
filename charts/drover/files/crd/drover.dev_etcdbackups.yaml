---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: etcdbackups.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: EtcdBackup
    listKind: EtcdBackupList
    plural: etcdbackups
    shortNames:
    - dbackup
    singular: etcdbackup
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.clusterRef.name
      name: Cluster
      type: string
    - jsonPath: .status.kubernetesVersion
      name: Version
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
        description: EtcdBackup takes one etcd snapshot of a cluster. It runs once
          for each name.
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
            description: spec says what to back up.
            properties:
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
              deletionPolicy:
                description: |-
                  deletionPolicy Delete removes the backup's files, on the nodes and in S3, ten minutes after the manifest is
                  deleted, unless it is back by then. Orphan keeps them. So does omitting it, except that of the backups
                  that Drover makes before upgrades, only the newest three stay.
                enum:
                - Orphan
                - Delete
                type: string
              timeout:
                default: 30m
                description: |-
                  timeout is how long after its creation the backup fails if it is not complete, time in the queue included.
                  It does not run while the snapshot is taken and neither Rancher nor the cluster can list it.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration of at least a second, such as 30m
                  rule: duration(self) >= duration('1s')
            required:
            - clusterRef
            type: object
            x-kubernetes-validations:
            - message: a backup runs once and cannot be changed; create another with
                a new name
              rule: self.clusterRef == oldSelf.clusterRef && duration(self.timeout)
                == duration(oldSelf.timeout)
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
                description: kubernetesVersion is the version that the snapshots were
                  taken on. It is never blank once Ready.
                type: string
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              requestedAt:
                description: requestedAt is when Drover asked Rancher.
                format: date-time
                type: string
              snapshots:
                description: 'snapshots are the copies that Rancher has now: one on
                  each etcd node and, with S3, one more from each.'
                items:
                  description: Snapshot is one copy of an etcd snapshot.
                  properties:
                    createdAt:
                      description: createdAt is when it was taken, by the node's clock.
                      format: date-time
                      type: string
                    kubernetesVersion:
                      description: kubernetesVersion is the version of the cluster
                        at that time.
                      type: string
                    name:
                      description: name is the name of Rancher's object for it, and
                        a value for an EtcdRestore's snapshotName.
                      type: string
                    node:
                      description: node is the etcd node that took it.
                      type: string
                    size:
                      description: size is in bytes.
                      format: int64
                      type: integer
                    storage:
                      description: storage is local or s3. A local copy is lost with
                        its machine.
                      type: string
                  required:
                  - name
                  - storage
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              unlisted:
                description: |-
                  unlisted counts further copies that the cluster has, and that Rancher has yet to list. Rancher 2.15 lists none
                  while it waits for a machine. A copy can be restored only once it is listed.
                format: int32
                type: integer
              versionSource:
                description: |-
                  versionSource is Metadata if that version is the snapshots' own, or Request if they have none
                  and it is the version that the cluster had when asked.
                enum:
                - Metadata
                - Request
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
