---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: gkenodepools.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: GKENodePool
    listKind: GKENodePoolList
    plural: gkenodepools
    shortNames:
    - dgkepool
    singular: gkenodepool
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
    - jsonPath: .status.nodePoolName
      name: In GKE
      priority: 1
      type: string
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
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: GKENodePool is one node pool of a GKECluster.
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
              autoscaling:
                description: autoscaling lets GKE size the pool, within bounds that
                  count for each zone.
                properties:
                  enabled:
                    default: false
                    description: Enabled indicates whether autoscaling is enabled
                      for the node pool.
                    type: boolean
                  maxNodeCount:
                    description: MaxNodeCount is the maximum number of nodes in the
                      node pool when autoscaling is enabled.
                    format: int64
                    type: integer
                  minNodeCount:
                    description: MinNodeCount is the minimum number of nodes in the
                      node pool when autoscaling is enabled.
                    format: int64
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: needs a maxNodeCount of at least 1, and not below minNodeCount
                  rule: '!self.?enabled.orValue(false) || self.?minNodeCount.orValue(0)
                    >= 0 && self.?maxNodeCount.orValue(0) >= 1 && self.?maxNodeCount.orValue(0)
                    >= self.?minNodeCount.orValue(0) && self.maxNodeCount <= 100000'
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
              config:
                description: |-
                  config says what each node is. labels and imageType change in place; a change to any other field replaces the
                  pool.
                  Removing labels, taints, tags, preemptible or localSsdCount from the manifest removes them from the nodes.
                properties:
                  bootDiskKmsKey:
                    description: bootDiskKmsKey is refused, because Rancher ignores
                      it. Use the cluster's customerManagedEncryptionKey.
                    type: string
                  diskSizeGb:
                    description: diskSizeGb is the size of the boot disk.
                    format: int64
                    minimum: 0
                    type: integer
                  diskType:
                    description: diskType is the type of the boot disk, such as pd-ssd.
                    type: string
                  imageType:
                    description: imageType is the node image, such as COS_CONTAINERD.
                      GKE re-creates the nodes of the same pool for a change.
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    description: labels are all the Kubernetes labels of the nodes,
                      but for GKE's and Drover's own. They change in place.
                    type: object
                  localSsdCount:
                    description: localSsdCount is the number of local SSDs on each
                      node.
                    format: int64
                    minimum: 0
                    type: integer
                  machineType:
                    description: machineType is a Compute Engine machine type, such
                      as e2-standard-4.
                    type: string
                  oauthScopes:
                    description: |-
                      oauthScopes are the nodes' access scopes. Rancher never reads them back, so a pool that Drover
                      creates, as a successor too, has GKE's usual ones unless they are declared.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  preemptible:
                    description: preemptible makes cheaper nodes that Google may stop
                      at any time.
                    type: boolean
                  serviceAccount:
                    description: serviceAccount is "default", or the email address
                      of the nodes' Google service account.
                    type: string
                  tags:
                    description: tags are the network tags of the nodes.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  taints:
                    description: taints are the Kubernetes taints of the nodes.
                    items:
                      description: GKETaint is a taint on the nodes of a pool.
                      properties:
                        effect:
                          description: effect may be spelt as in GKE or as in Kubernetes.
                          enum:
                          - NO_SCHEDULE
                          - PREFER_NO_SCHEDULE
                          - NO_EXECUTE
                          - NoSchedule
                          - PreferNoSchedule
                          - NoExecute
                          type: string
                        key:
                          description: key is the taint's key.
                          minLength: 1
                          type: string
                        value:
                          description: value is the taint's value.
                          type: string
                      required:
                      - effect
                      - key
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              deletionPolicy:
                default: Orphan
                description: |-
                  deletionPolicy says what deleting this manifest does. Orphan, the default, leaves the pool running.
                  Delete destroys its machines, unless the cluster cannot do without them.
                enum:
                - Orphan
                - Delete
                type: string
              initialNodeCount:
                description: initialNodeCount is the number of nodes in each zone.
                  For an autoscaled pool it is only the starting size.
                format: int64
                maximum: 100000
                minimum: 0
                type: integer
              management:
                description: |-
                  management turns GKE's automatic repairs and upgrades on. If it is set, one that it omits is off.
                  A new pool has both.
                properties:
                  autoRepair:
                    default: false
                    description: AutoRepair indicates whether auto repair is enabled
                      for the node pool.
                    type: boolean
                  autoUpgrade:
                    default: false
                    description: AutoUpgrade indicates whether auto upgrade is enabled
                      for the node pool.
                    type: boolean
                type: object
              maxPodsConstraint:
                description: |-
                  maxPodsConstraint is the most pods on a node, in a VPC-native cluster. A new pool has 110.
                  A change replaces the pool.
                format: int64
                maximum: 512
                minimum: 8
                type: integer
              poolName:
                description: |-
                  poolName is the pool's name in Rancher. The default is metadata.name.
                  It cannot be changed, because to Rancher a new name is a new pool.
                maxLength: 63
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$
                type: string
              version:
                description: |-
                  version is the least Kubernetes version of the nodes, and is reached after the control plane's.
                  A new pool without one starts on the control plane's version.
                maxLength: 48
                type: string
                x-kubernetes-validations:
                - message: must be a whole GKE version, such as 1.33.4-gke.1000
                  rule: self.matches('^[1-9][0-9]{0,3}([.](0|[1-9][0-9]{0,3})){2}-gke[.](0|[1-9][0-9]{0,9})$')
            required:
            - clusterRef
            type: object
            x-kubernetes-validations:
            - message: initialNodeCount is required unless the pool is autoscaled
              rule: has(self.initialNodeCount) || self.?autoscaling.?enabled.orValue(false)
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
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
              machines:
                description: machines is the number of machines that Rancher has been
                  asked for.
                format: int32
                type: integer
              nodePoolName:
                description: nodePoolName is the pool's name in GKE, which changes
                  each time the pool is replaced.
                type: string
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              readyMachines:
                description: readyMachines is the number of machines that are healthy.
                format: int32
                type: integer
              version:
                description: version is the Kubernetes version of its nodes.
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: poolName cannot change; add a pool with the new name and delete
            this one
          rule: '(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name)
            == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)'
        - message: GKE needs a poolName of up to 40 lower-case letters, digits and
            hyphens
          rule: 'has(self.spec.poolName) ? self.spec.poolName.matches(''^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$'')
            : self.metadata.name.matches(''^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$'')'
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
