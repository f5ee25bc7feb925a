---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: eksnodegroups.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: EKSNodeGroup
    listKind: EKSNodeGroupList
    plural: eksnodegroups
    shortNames:
    - deksgroup
    singular: eksnodegroup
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
      name: In EKS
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
        description: EKSNodeGroup is one managed node group of an EKSCluster.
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
            description: spec describes the node group.
            properties:
              arm:
                description: arm chooses Amazon's image for Arm. A change replaces
                  the group.
                type: boolean
              autoscaled:
                description: |-
                  autoscaled leaves the group's size to an autoscaler, such as cluster-autoscaler, which you install.
                  desiredSize is then only the starting size.
                type: boolean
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
              deletionPolicy:
                default: Orphan
                description: |-
                  deletionPolicy says what deleting this manifest does. Orphan, the default, leaves the group running.
                  Delete destroys its nodes, unless the cluster cannot do without them.
                enum:
                - Orphan
                - Delete
                type: string
              desiredSize:
                description: desiredSize is the number of nodes. For an autoscaled
                  group it is only the starting size.
                format: int32
                maximum: 100000
                minimum: 0
                type: integer
              diskSize:
                description: diskSize is the size of the root volume in GiB. A new
                  group has 20. A change replaces the nodes.
                format: int32
                maximum: 2147483647
                minimum: 1
                type: integer
              ec2SshKey:
                description: ec2SshKey names the EC2 key pair that may log in, or
                  is "" for none. A change replaces the nodes.
                maxLength: 255
                type: string
              gpu:
                description: gpu chooses Amazon's image for NVIDIA GPUs. A change
                  replaces the group.
                type: boolean
              imageId:
                description: imageId is an AMI of your own, or "" for Amazon Linux
                  2023. A change replaces the nodes.
                maxLength: 64
                type: string
              instanceType:
                description: instanceType is an EC2 instance type, such as m6i.large.
                  A new group has t3.medium. A change replaces the nodes.
                maxLength: 63
                type: string
              labels:
                additionalProperties:
                  type: string
                description: labels are all the Kubernetes labels of the nodes, but
                  for EKS's and Drover's own. They change in place.
                type: object
              launchTemplate:
                description: |-
                  launchTemplate is an EC2 launch template of your own, which must name an image. It takes the place of
                  instanceType, diskSize, imageId, userData, ec2SshKey and resourceTags.
                properties:
                  id:
                    description: id is the template's ID, such as lt-0abc. A change
                      replaces the group.
                    maxLength: 64
                    minLength: 1
                    type: string
                  version:
                    description: version is the number of its version. A change replaces
                      the nodes.
                    format: int64
                    minimum: 1
                    type: integer
                required:
                - id
                - version
                type: object
              maxSize:
                description: maxSize is the greatest number of nodes.
                format: int32
                maximum: 100000
                minimum: 1
                type: integer
              minSize:
                description: minSize is the least number of nodes.
                format: int32
                maximum: 100000
                minimum: 0
                type: integer
              nodeRole:
                description: |-
                  nodeRole is the ARN of the nodes' IAM role. Without one, a new group gets a role that Rancher makes. A change
                  replaces the group.
                maxLength: 2048
                type: string
              poolName:
                description: |-
                  poolName is the group's name in EKS, until a successor replaces it. The default is metadata.name.
                  It cannot be changed.
                maxLength: 63
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9_]*[A-Za-z0-9])?$
                type: string
              requestSpotInstances:
                description: requestSpotInstances makes cheaper nodes that AWS may
                  take back at any time. A change replaces the group.
                type: boolean
              resourceTags:
                additionalProperties:
                  type: string
                description: resourceTags are the tags of the instances and their
                  volumes, all of them. A change replaces the nodes.
                maxProperties: 50
                type: object
              spotInstanceTypes:
                description: spotInstanceTypes are a Spot group's instance types,
                  in place of instanceType. A change replaces the group.
                items:
                  maxLength: 63
                  type: string
                maxItems: 40
                type: array
                x-kubernetes-list-type: atomic
              subnets:
                description: subnets are the IDs of the nodes' subnets. A new group
                  has the cluster's. A change replaces the group.
                items:
                  maxLength: 64
                  type: string
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              tags:
                additionalProperties:
                  type: string
                description: tags are the group's own tags in AWS, all of them. They
                  change in place, and do not reach its instances.
                maxProperties: 50
                type: object
              userData:
                description: |-
                  userData is a MIME multi-part document that the nodes run at boot, or "" for none. Drover never shows it, but
                  whoever may read this manifest or the cluster in Rancher can. A change replaces the nodes.
                maxLength: 16384
                type: string
              version:
                description: |-
                  version is the least Kubernetes version of the nodes, and is reached after the control plane's. The default is
                  the cluster's kubernetesVersion. A group with an imageId or a launchTemplate has the version of its image.
                pattern: ^[1-9][0-9]{0,3}[.](0|[1-9][0-9]{0,3})$
                type: string
            required:
            - clusterRef
            - maxSize
            - minSize
            type: object
            x-kubernetes-validations:
            - message: desiredSize is required unless the group is autoscaled
              rule: has(self.desiredSize) || self.?autoscaled.orValue(false)
            - message: minSize cannot be above maxSize
              rule: self.minSize <= self.maxSize
            - message: desiredSize must be from minSize to maxSize
              rule: '!has(self.desiredSize) || self.minSize <= self.desiredSize &&
                self.desiredSize <= self.maxSize'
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
        - message: EKS needs a poolName of up to 63 letters, digits, hyphens and underscores
          rule: has(self.spec.poolName) || self.metadata.name.matches('^[-a-z0-9]{1,63}$')
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
