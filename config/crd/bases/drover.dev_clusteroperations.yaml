---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: clusteroperations.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: ClusterOperation
    listKind: ClusterOperationList
    plural: clusteroperations
    shortNames:
    - dop
    singular: clusteroperation
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.clusterRef.name
      name: Cluster
      type: string
    - jsonPath: .status.action
      name: Action
      type: string
    - jsonPath: .status.machine
      name: Machine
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
        description: |-
          ClusterOperation rotates a cluster's certificates or encryption keys, or replaces machines.
          It runs once for each name. Deleting it calls it off, unless keys are being rotated.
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
            description: spec says what to do.
            properties:
              clusterRef:
                description: clusterRef names an RKE2 or K3s cluster that Rancher
                  provisioned in this namespace, managed by Drover or not.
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
                  notAfter is the last moment at which the operation may start, such as "2027-01-01T12:00:00Z",
                  so that a manifest forgotten in Git cannot fire later. It may be at most 90 days after the manifest's creation.
                format: date-time
                pattern: ^[-0-9]{10}T[:0-9]{8}([.][0-9]+)?(Z|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$
                type: string
                x-kubernetes-validations:
                - message: must be a time such as 2027-01-01T12:00:00Z
                  rule: self >= timestamp('2000-01-01T00:00:00Z') && self <= timestamp('9999-12-31T23:59:59Z')
              replaceMachine:
                description: replaceMachine swaps a machine, or each of a pool's,
                  for a new one with the pool's present config.
                properties:
                  name:
                    description: name is that of a Machine, as "drover status" shows
                      it.
                    maxLength: 253
                    minLength: 1
                    type: string
                  pool:
                    description: pool is a pool's name in Rancher. Each machine that
                      it has when the operation starts is replaced in turn.
                    maxLength: 253
                    minLength: 1
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set exactly one of name and pool
                  rule: has(self.name) != has(self.pool)
              rotateCertificates:
                description: rotateCertificates renews certificates, and restarts
                  one machine at a time with no drain. The CAs stay.
                properties:
                  services:
                    description: services limits the rotation to their certificates,
                      and to the machines that run them. Omitted means all.
                    items:
                      description: CertificateService is a part of RKE2 or K3s that
                        has certificates.
                      enum:
                      - admin
                      - api-server
                      - auth-proxy
                      - cloud-controller
                      - controller-manager
                      - etcd
                      - k3s-controller
                      - k3s-server
                      - kube-proxy
                      - kubelet
                      - rke2-controller
                      - rke2-server
                      - scheduler
                      maxLength: 32
                      type: string
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: set
                type: object
              rotateEncryptionKeys:
                description: |-
                  rotateEncryptionKeys takes an etcd snapshot, and then encrypts every Secret with a new key.
                  It restarts each etcd and control-plane machine three times.
                type: object
              timeout:
                default: 2h
                description: timeout is how long the operation may stay at one machine
                  or phase before Drover calls it off.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration of at least a second, such as 2h
                  rule: duration(self) >= duration('1s')
            required:
            - clusterRef
            - notAfter
            type: object
            x-kubernetes-validations:
            - message: an operation runs once and cannot be changed; create another
                with a new name
              rule: 'self.clusterRef == oldSelf.clusterRef && self.notAfter == oldSelf.notAfter
                && duration(self.timeout) == duration(oldSelf.timeout) && (has(oldSelf.replaceMachine)
                ? has(self.replaceMachine) && self.replaceMachine == oldSelf.replaceMachine
                : has(oldSelf.rotateCertificates) ? has(self.rotateCertificates) &&
                self.rotateCertificates == oldSelf.rotateCertificates : has(self.rotateEncryptionKeys))'
            - message: set exactly one of rotateCertificates, rotateEncryptionKeys
                and replaceMachine; write {} for a rotation with no settings
              rule: '[has(self.rotateCertificates), has(self.rotateEncryptionKeys),
                has(self.replaceMachine)].exists_one(isSet, isSet)'
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              action:
                description: action names the field of the spec that is set.
                type: string
              backup:
                description: backup names the EtcdBackup from before a rotation of
                  keys.
                type: string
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
              machine:
                description: machine is the one at which the operation is now.
                type: string
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              replaced:
                description: replaced counts the machines that have been replaced.
                format: int32
                type: integer
              requestedAt:
                description: requestedAt is when Drover asked Rancher.
                format: date-time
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
