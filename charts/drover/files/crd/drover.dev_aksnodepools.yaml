---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: aksnodepools.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: AKSNodePool
    listKind: AKSNodePoolList
    plural: aksnodepools
    shortNames:
    - dakspool
    singular: aksnodepool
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
      name: In AKS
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
        description: AKSNodePool is one node pool of an AKSCluster.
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
              availabilityZones:
                description: availabilityZones are the zones of the nodes, such as
                  ["1", "2", "3"]. A change replaces the pool.
                items:
                  maxLength: 8
                  type: string
                maxItems: 8
                type: array
                x-kubernetes-list-type: set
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
              count:
                description: count is the number of nodes. For an autoscaled pool
                  it is only the starting size.
                format: int32
                maximum: 1000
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
              enableAutoScaling:
                description: enableAutoScaling lets Azure size the pool, from minCount
                  to maxCount. Only false turns that off.
                type: boolean
              maxCount:
                description: maxCount is an autoscaled pool's greatest number of nodes.
                format: int32
                maximum: 1000
                minimum: 1
                type: integer
              maxPods:
                description: maxPods is the most pods on a node. A new pool has 110.
                  A change replaces the pool.
                format: int32
                maximum: 250
                minimum: 10
                type: integer
              maxSurge:
                description: maxSurge is how many nodes Azure adds during an upgrade,
                  such as "1" or "33%".
                maxLength: 8
                type: string
              minCount:
                description: minCount is an autoscaled pool's least number of nodes.
                format: int32
                maximum: 1000
                minimum: 0
                type: integer
              mode:
                description: mode is System for a pool that runs Azure's own pods,
                  of which a cluster needs one. A new pool is User.
                enum:
                - System
                - User
                type: string
              nodeLabels:
                additionalProperties:
                  type: string
                description: nodeLabels are all the Kubernetes labels of the nodes,
                  but for Azure's and Drover's own. They change in place.
                type: object
              nodeTaints:
                description: nodeTaints are all the taints of the nodes, such as team=data:NoSchedule.
                  They change in place.
                items:
                  maxLength: 400
                  type: string
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              orchestratorVersion:
                description: |-
                  orchestratorVersion is the least Kubernetes version of the nodes, and is reached after the control plane's. The
                  default is the cluster's kubernetesVersion.
                pattern: ^[1-9][0-9]{0,3}([.](0|[1-9][0-9]{0,3})){2}$
                type: string
              osDiskSizeGB:
                description: osDiskSizeGB is the size of each node's disk. A new pool
                  has 128. A change replaces the pool.
                format: int32
                maximum: 2048
                minimum: 1
                type: integer
              osDiskType:
                description: osDiskType is Managed, as in a new pool, or Ephemeral.
                  A change replaces the pool.
                enum:
                - Managed
                - Ephemeral
                type: string
              osType:
                description: osType is Linux for every pool that Rancher creates.
                  A Windows pool can only be adopted.
                enum:
                - Linux
                - Windows
                type: string
              poolName:
                description: |-
                  poolName is the pool's name in Rancher. The default is metadata.name.
                  It cannot be changed, because to Rancher a new name is a new pool.
                maxLength: 63
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$
                type: string
              vmSize:
                description: vmSize is the size of the virtual machines. A new pool
                  has Standard_D2s_v5. A change replaces the pool.
                maxLength: 63
                type: string
              vnetSubnetID:
                description: |-
                  vnetSubnetID is the resource ID of the nodes' subnet. A new pool has that of the cluster's System pool. A change
                  replaces the pool.
                maxLength: 512
                type: string
            required:
            - clusterRef
            type: object
            x-kubernetes-validations:
            - message: count is required unless the pool is autoscaled
              rule: has(self.count) || self.?enableAutoScaling.orValue(false)
            - message: 'enableAutoScaling: true, minCount and maxCount go together;
                set all three, or neither bound'
              rule: 'self.?enableAutoScaling.orValue(false) ? has(self.minCount) &&
                has(self.maxCount) : !has(self.minCount) && !has(self.maxCount)'
            - message: minCount cannot be above maxCount
              rule: '!has(self.minCount) || !has(self.maxCount) || self.minCount <=
                self.maxCount'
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
                description: nodePoolName is the pool's name in the cloud, which changes
                  each time a successor replaces it.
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
        - message: AKS needs a poolName of up to 12 lower-case letters and digits,
            starting with a letter
          rule: 'has(self.spec.poolName) ? self.spec.poolName.matches(''^[a-z][a-z0-9]{0,11}$'')
            : self.metadata.name.matches(''^[a-z][a-z0-9]{0,11}$'')'
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
