---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: rke1nodepools.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: RKE1NodePool
    listKind: RKE1NodePoolList
    plural: rke1nodepools
    shortNames:
    - drke1pool
    singular: rke1nodepool
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.clusterRef.name
      name: Cluster
      type: string
    - jsonPath: .status.machines
      name: Machines
      type: integer
    - jsonPath: .status.readyMachines
      name: Healthy
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Synced")].status
      name: Synced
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
    - jsonPath: .status.nodeTemplateName
      name: Template
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: 'RKE1NodePool is one pool of an RKE1Cluster: a management.cattle.io
          NodePool, and its NodeTemplate.'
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
            description: spec describes the pool.
            properties:
              cloudCredentialRef:
                description: |-
                  cloudCredentialRef names the CloudCredential for nodeTemplate. A pool's wins over its cluster's.
                  A change reaches only new nodes: each node needs the credential that it was created with, to be deleted.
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
              cloudCredentialSecretName:
                description: |-
                  cloudCredentialSecretName names an existing Rancher credential, as cattle-global-data:<name>,
                  in place of cloudCredentialRef.
                maxLength: 317
                pattern: ^cattle-global-data:.+$
                type: string
              clusterRef:
                description: clusterRef names the cluster's manifest. It cannot be
                  changed.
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
                x-kubernetes-validations:
                - message: a pool cannot move to another cluster; add a pool there
                    and delete this one
                  rule: self == oldSelf
              controlPlane:
                description: controlPlane makes the nodes run the Kubernetes API.
                  A change of roles is refused.
                type: boolean
              deleteNotReadyAfterSecs:
                description: |-
                  deleteNotReadyAfterSecs is how many seconds a node may be unreachable before Rancher replaces it.
                  Omitted or 0 turns that off.
                format: int32
                maximum: 31540000
                minimum: 0
                type: integer
              deletionPolicy:
                default: Orphan
                description: |-
                  deletionPolicy says what deleting this manifest does. Orphan, the default, leaves the pool running.
                  Delete destroys its machines, unless the cluster cannot do without them.
                enum:
                - Orphan
                - Delete
                type: string
              drainBeforeDelete:
                description: drainBeforeDelete drains a node for up to three minutes
                  before it is deleted. Rancher drains no etcd node.
                type: boolean
              etcd:
                description: 'etcd makes the nodes etcd members. A change of roles
                  is refused: add a new pool instead.'
                type: boolean
              hostnamePrefix:
                description: hostnamePrefix, with a number, names each new node. Use
                  one that no other pool in the same cloud has.
                maxLength: 60
                pattern: ^[A-Za-z0-9][-A-Za-z0-9.]*$
                type: string
              nodeTaints:
                description: nodeTaints are put on new nodes.
                items:
                  description: |-
                    The node this Taint is attached to has the "effect" on
                    any pod that does not tolerate the Taint.
                  properties:
                    effect:
                      description: |-
                        Required. The effect of the taint on pods
                        that do not tolerate the taint.
                        Valid effects are NoSchedule, PreferNoSchedule and NoExecute.
                      type: string
                    key:
                      description: Required. The taint key to be applied to a node.
                      type: string
                    timeAdded:
                      description: TimeAdded represents the time at which the taint
                        was added.
                      format: date-time
                      pattern: ^[-0-9]{10}T[:0-9]{8}([.][0-9]+)?(Z|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$
                      type: string
                    value:
                      description: The taint value corresponding to the taint key.
                      type: string
                  required:
                  - effect
                  - key
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              nodeTemplate:
                description: |-
                  nodeTemplate says what each new node is. Drover creates Rancher's NodeTemplate from it.
                  A change reaches no running node.
                properties:
                  driver:
                    description: driver is a node driver that is active in Rancher,
                      such as amazonec2 or vmwarevsphere. A change is refused.
                    maxLength: 48
                    pattern: ^[a-z][a-z0-9]*$
                    type: string
                  engineEnv:
                    additionalProperties:
                      type: string
                    description: engineEnv holds environment variables of the Docker
                      daemon, such as proxy settings.
                    maxProperties: 128
                    type: object
                  engineInsecureRegistry:
                    description: engineInsecureRegistry lists registries that Docker
                      may use without TLS.
                    items:
                      maxLength: 2048
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  engineInstallURL:
                    description: engineInstallURL is the script that installs Docker,
                      or "none". The default is Rancher's engine-install-url.
                    maxLength: 2048
                    type: string
                  engineLabel:
                    additionalProperties:
                      type: string
                    description: engineLabel holds labels of the Docker daemon.
                    maxProperties: 128
                    type: object
                  engineOpt:
                    additionalProperties:
                      type: string
                    description: engineOpt holds options of the Docker daemon.
                    maxProperties: 128
                    type: object
                  engineRegistryMirror:
                    description: engineRegistryMirror lists mirrors of Docker Hub.
                    items:
                      maxLength: 2048
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                  engineStorageDriver:
                    description: engineStorageDriver is Docker's storage driver.
                    maxLength: 63
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: labels are put on new nodes.
                    maxProperties: 128
                    type: object
                  useInternalIpAddress:
                    description: useInternalIpAddress has the nodes reach each other
                      by their private addresses. The default is true.
                    type: boolean
                  values:
                    description: |-
                      values are the driver's fields, such as instanceType, as in a MachinePool's machineConfig.
                      Numbers may be written with or without quotes. A field left out starts with the driver's default.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - driver
                type: object
              nodeTemplateName:
                description: |-
                  nodeTemplateName names an existing NodeTemplate, as cattle-global-nt:<name>, in place of nodeTemplate.
                  Drover never edits or deletes it. A change reaches no running node.
                maxLength: 270
                pattern: ^cattle-global-nt:[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              poolName:
                description: |-
                  poolName is the pool's name in Rancher. The default is metadata.name.
                  It cannot be changed, because to Rancher a new name is a new pool.
                maxLength: 63
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$
                type: string
              quantity:
                description: quantity is the number of nodes. Dead nodes go first.
                  Etcd and control-plane pools shrink one node at a time.
                format: int32
                maximum: 5000
                minimum: 0
                type: integer
              worker:
                description: worker makes the nodes run workloads. A change of roles
                  is refused.
                type: boolean
            required:
            - clusterRef
            - hostnamePrefix
            - quantity
            type: object
            x-kubernetes-validations:
            - message: set exactly one of nodeTemplate and nodeTemplateName
              rule: has(self.nodeTemplate) != has(self.nodeTemplateName)
            - message: set at least one of etcd, controlPlane and worker
              rule: self.?etcd.orValue(false) || self.?controlPlane.orValue(false)
                || self.?worker.orValue(false)
            - message: set cloudCredentialRef or cloudCredentialSecretName, not both
              rule: '!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName)'
            - message: the template in nodeTemplateName has its own credential; remove
                the pool's
              rule: '!has(self.nodeTemplateName) || !has(self.cloudCredentialRef)
                && !has(self.cloudCredentialSecretName)'
            - message: Rancher needs a poolName of lower-case letters, digits and
                hyphens
              rule: '!has(self.poolName) || self.poolName.matches(''^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'')'
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              cloudCredentialSecretName:
                description: cloudCredentialSecretName is that template's credential,
                  in Rancher's form.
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
              lastFailure:
                description: |-
                  lastFailure is why the pool gets no new nodes. It stays until a later node joins or the template
                  changes, although Rancher deletes each failed node after two minutes.
                properties:
                  createdAt:
                    description: createdAt is when it was created.
                    format: date-time
                    type: string
                  machine:
                    description: machine is its name.
                    type: string
                  message:
                    description: message is the driver's error.
                    type: string
                  observedGeneration:
                    description: observedGeneration is that of the manifest at the
                      time. A machine config from a later one counts as a repair.
                    format: int64
                    type: integer
                  template:
                    description: template is Rancher's machine template that it was
                      made from.
                    type: string
                required:
                - machine
                - message
                - template
                type: object
              machines:
                description: machines is the number of machines that Rancher has been
                  asked for.
                format: int32
                type: integer
              nodeTemplateName:
                description: nodeTemplateName is the template of new nodes, in Rancher's
                  form.
                type: string
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              outdatedMachines:
                description: outdatedMachines is the number of nodes that were made
                  from another template than the pool has now.
                format: int32
                type: integer
              readyMachines:
                description: readyMachines is the number of machines that are healthy.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: poolName cannot change; add a pool with the new name and delete
            this one
          rule: '(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name)
            == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)'
        - message: a name of over 63 characters needs a shorter spec.poolName
          rule: has(self.spec.poolName) || size(self.metadata.name) <= 63
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
