---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: machinepools.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: MachinePool
    listKind: MachinePoolList
    plural: machinepools
    shortNames:
    - dmp
    singular: machinepool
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
    - jsonPath: .status.cloudCredentialSecretName
      name: Credential
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: 'MachinePool is one pool of a ClusterV2: an entry of its machinePools
          in Rancher, and that entry''s machine config.'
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
              autoscalingMaxSize:
                description: autoscalingMaxSize is the most machines that the autoscaler
                  asks for. It needs Rancher 2.13.
                format: int32
                maximum: 100000
                minimum: 0
                type: integer
              autoscalingMinSize:
                description: autoscalingMinSize is the fewest machines that the autoscaler
                  leaves. It needs Rancher 2.13.
                format: int32
                maximum: 100000
                minimum: 0
                type: integer
              cloudCredentialRef:
                description: |-
                  cloudCredentialRef names the CloudCredential for this pool's machines, in place of the cluster's.
                  A change replaces no machine: only new machines use the new credential.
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
                  CloudCredentialSecretName is the id of the secret used to provision
                  the cluster.
                  This field must be in the format of "namespace:name".
                  NOTE: this field overrides the field of the same name on the cluster
                  spec, allowing individual machine pools to use separate credentials.
                maxLength: 317
                nullable: true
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
              controlPlaneRole:
                description: controlPlaneRole makes the machines run the Kubernetes
                  API. A change of roles is refused.
                type: boolean
              deletionPolicy:
                default: Orphan
                description: |-
                  deletionPolicy says what deleting this manifest does. Orphan, the default, leaves the pool running.
                  Delete destroys its machines, unless the cluster cannot do without them.
                enum:
                - Orphan
                - Delete
                type: string
              displayName:
                description: displayName is a name for people.
                maxLength: 253
                type: string
              drainBeforeDelete:
                description: drainBeforeDelete drains a node before its machine is
                  deleted.
                type: boolean
              drainBeforeDeleteTimeout:
                description: drainBeforeDeleteTimeout limits that drain. Omitted or
                  0s means no limit.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s or 10m
                  rule: duration(self) >= duration('0s')
              etcdRole:
                description: 'etcdRole makes the machines etcd members. A change of
                  roles is refused: add a new pool instead.'
                type: boolean
              extra:
                description: |-
                  extra is a merge patch over the pool's entry in Rancher's Cluster, for fields newer than Drover.
                  It cannot reach the pool's name, credential, machine config or pinned schema.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              hostnameLengthLimit:
                description: hostnameLengthLimit cuts the host names of new machines
                  to this many characters.
                maximum: 63
                minimum: 10
                type: integer
              labels:
                additionalProperties:
                  type: string
                description: Labels is a list of labels to apply to the machines created
                  by the CAPI machine deployment.
                nullable: true
                type: object
              machineConfig:
                description: machineConfig says what each machine is. A change to
                  it replaces every machine of the pool.
                properties:
                  driver:
                    description: |-
                      driver is a node driver that is active in Rancher, such as amazonec2, vmwarevsphere or harvester.
                      A change is refused. It is required, unless the pool of the cluster's template has it.
                    maxLength: 48
                    pattern: ^[a-z][a-z0-9]*$
                    type: string
                  values:
                    description: |-
                      values are the driver's fields, such as instanceType; "kubectl explain <driver>configs" lists them.
                      Numbers may be written with or without quotes. A field left out starts with the driver's default.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  valuesFrom:
                    description: |-
                      valuesFrom fills fields of values from Secrets or ConfigMaps; a path is "/" and the field's name.
                      When such a value changes, replacing the machines waits for approval.
                    items:
                      description: ValueFrom fills one string from a Secret or a ConfigMap.
                      properties:
                        configMapKeyRef:
                          description: configMapKeyRef takes the value from a ConfigMap,
                            such as one that Terraform writes. Plans show it.
                          properties:
                            key:
                              description: key is the key in the ConfigMap's data.
                              maxLength: 253
                              minLength: 1
                              type: string
                            name:
                              description: name is the name of the object.
                              maxLength: 253
                              minLength: 1
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                          required:
                          - key
                          - name
                          type: object
                        path:
                          description: path is where the value goes. Missing maps
                            are created; list entries must exist.
                          maxLength: 1024
                          pattern: ^(/([^/~]|~[01])+)+$
                          type: string
                        secretKeyRef:
                          description: |-
                            secretKeyRef takes the value from a Secret. It stays out of Git, statuses, events, logs
                            and plans, but can be read in the object that Drover writes to Rancher.
                          properties:
                            key:
                              description: key is the key in the Secret's data.
                              maxLength: 253
                              minLength: 1
                              type: string
                            name:
                              description: name is the name of the object.
                              maxLength: 253
                              minLength: 1
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                          required:
                          - key
                          - name
                          type: object
                      required:
                      - path
                      type: object
                      x-kubernetes-validations:
                      - message: set exactly one of secretKeyRef and configMapKeyRef
                        rule: has(self.secretKeyRef) != has(self.configMapKeyRef)
                    maxItems: 64
                    type: array
                    x-kubernetes-list-map-keys:
                    - path
                    x-kubernetes-list-type: map
                type: object
              machineConfigRef:
                description: |-
                  machineConfigRef names a machine config that someone else manages or, with an apiVersion, a machine
                  template of an external provider such as Elemental. The pool runs on a copy of a machine config, and an edit
                  to the original waits for approval.
                properties:
                  apiVersion:
                    description: API version of the referent.
                    type: string
                  fieldPath:
                    description: |-
                      If referring to a piece of an object instead of an entire object, this string
                      should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].
                      For example, if the object reference is to a container within a pod, this would take on a value like:
                      "spec.containers{name}" (where "name" refers to the name of the container that triggered
                      the event) or if no container name is specified "spec.containers[2]" (container with
                      index 2 in this pod). This syntax is chosen only to have some well-defined way of
                      referencing a part of an object.
                    type: string
                  kind:
                    description: |-
                      Kind of the referent.
                      More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
                    type: string
                  name:
                    description: |-
                      Name of the referent.
                      More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                    type: string
                  namespace:
                    description: |-
                      Namespace of the referent.
                      More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
                    type: string
                  resourceVersion:
                    description: |-
                      Specific resourceVersion to which this reference is made, if any.
                      More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#concurrency-control-and-consistency
                    type: string
                  uid:
                    description: |-
                      UID of the referent.
                      More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids
                    type: string
                type: object
                x-kubernetes-map-type: atomic
                x-kubernetes-validations:
                - message: needs kind and name
                  rule: has(self.kind) && size(self.kind) > 0 && has(self.name) &&
                    size(self.name) > 0
              machineDeploymentAnnotations:
                additionalProperties:
                  type: string
                description: machineDeploymentAnnotations are put on the pool's MachineDeployment.
                type: object
              machineDeploymentLabels:
                additionalProperties:
                  type: string
                description: machineDeploymentLabels are put on the pool's MachineDeployment.
                  For labels on nodes, use labels.
                type: object
              machineOS:
                description: machineOS is the machines' operating system. The default
                  is linux. A change is refused.
                enum:
                - ""
                - linux
                - windows
                type: string
              maxUnhealthy:
                description: maxUnhealthy is the number or percentage of unhealthy
                  machines above which none is replaced, such as "40%".
                maxLength: 16
                type: string
              nodeStartupTimeout:
                description: nodeStartupTimeout is how long, with health checks on,
                  a new machine may take to become a node.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s or 10m
                  rule: duration(self) >= duration('0s')
              paused:
                description: paused stops Cluster API from acting on the pool. To
                  stop Drover, suspend the cluster.
                type: boolean
              poolName:
                description: |-
                  poolName is the pool's name in Rancher. The default is metadata.name.
                  It cannot be changed, because to Rancher a new name is a new pool.
                maxLength: 63
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$
                type: string
              quantity:
                description: |-
                  quantity is the number of machines. For an autoscaled pool it is only the starting size,
                  unless Rancher runs no autoscaler, and defaults to autoscalingMinSize. Dead machines go first.
                  Etcd pools shrink one machine at a time.
                format: int32
                maximum: 100000
                minimum: 0
                type: integer
              removeFirst:
                description: |-
                  removeFirst names the machines that go when quantity is lowered, each by its own name or its node's.
                  Exactly those go: the pool does not shrink if a name fits no machine, or there are too few. Of too many,
                  the first count. By itself it removes nothing, and names that have served may stay in the list.
                items:
                  maxLength: 253
                  minLength: 1
                  type: string
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              rollingUpdate:
                description: rollingUpdate says how many machines are replaced at
                  once. By default one is added before one is removed.
                properties:
                  maxSurge:
                    anyOf:
                    - type: integer
                    - type: string
                    description: |-
                      MaxSurge is the maximum number of machines that can be scheduled above
                      the desired number of machines.
                      Value can be an absolute number (ex: 5) or a percentage of desired
                      machines (ex: 10%).
                      This can not be 0 if MaxUnavailable is 0.
                      Absolute number is calculated from percentage by rounding up.
                      Defaults to 1.
                      Example: when this is set to 30%, the new MachineSet can be scaled
                      up immediately when the rolling update starts, such that the total
                      number of old and new machines do not exceed 130% of desired
                      machines. Once old machines have been killed, new MachineSet can
                      be scaled up further, ensuring that total number of machines running
                      at any time during the update is at most 130% of desired machines.
                    maximum: 2147483647
                    minimum: -2147483648
                    nullable: true
                    x-kubernetes-int-or-string: true
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: |-
                      MaxUnavailable is the maximum number of machines that can be
                      unavailable during the update.
                      Value can be an absolute number (ex: 5) or a percentage of desired
                      machines (ex: 10%).
                      Absolute number is calculated from percentage by rounding down.
                      This can not be 0 if MaxSurge is 0.
                      Defaults to 0.
                      Example: when this is set to 30%, the old MachineSet can be scaled
                      down to 70% of desired machines immediately when the rolling update
                      starts. Once new machines are ready, old MachineSet can be scaled
                      down further, followed by scaling up the new MachineSet, ensuring
                      that the total number of machines available at all times
                      during the update is at least 70% of desired machines.
                    maximum: 2147483647
                    minimum: -2147483648
                    nullable: true
                    x-kubernetes-int-or-string: true
                type: object
              taints:
                description: Taints is a list of taints to apply to the machines created
                  by the CAPI machine deployment.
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
                nullable: true
                type: array
              unhealthyNodeTimeout:
                description: |-
                  unhealthyNodeTimeout is how long a node may be unready before its machine is replaced.
                  Omitted or 0s turns health checks off.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s or 10m
                  rule: duration(self) >= duration('0s')
              unhealthyRange:
                description: |-
                  unhealthyRange is the range of unhealthy machines within which they are replaced, such as "[1-3]".
                  It wins over maxUnhealthy.
                maxLength: 32
                type: string
              userdata:
                description: userdata is cloud-init data for machines of an external
                  provider. A change replaces them. It needs Rancher 2.14.
                properties:
                  inlineUserdata:
                    description: |-
                      Userdata string in cloud-config format.

                      WARNING: Do not include sensitive data, this field is visible
                      in non-Secret API objects.

                      EXPERIMENTAL: this field is experimental and future compatibility
                      is not guaranteed.
                    type: string
                type: object
              workerRole:
                description: workerRole makes the machines run workloads. A change
                  of roles is refused.
                type: boolean
            required:
            - clusterRef
            type: object
            x-kubernetes-validations:
            - message: set exactly one of machineConfig and machineConfigRef
              rule: '!has(self.machineConfig) || !has(self.machineConfigRef)'
            - message: set cloudCredentialRef or cloudCredentialSecretName, not both
              rule: '!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName)
                || size(self.cloudCredentialSecretName) == 0'
            - message: set at least one of etcdRole, controlPlaneRole and workerRole
              rule: '!has(self.machineConfigRef) && !self.?machineConfig.?driver.hasValue()
                || self.?etcdRole.orValue(false) || self.?controlPlaneRole.orValue(false)
                || self.?workerRole.orValue(false)'
            - message: quantity is required unless the pool is autoscaled
              rule: '!has(self.machineConfigRef) && !self.?machineConfig.?driver.hasValue()
                || has(self.quantity) || has(self.autoscalingMinSize)'
            - message: set both autoscalingMinSize and autoscalingMaxSize, or neither
              rule: has(self.autoscalingMinSize) == has(self.autoscalingMaxSize)
            - message: autoscalingMinSize must not exceed autoscalingMaxSize
              rule: '!has(self.autoscalingMinSize) || !has(self.autoscalingMaxSize)
                || self.autoscalingMinSize <= self.autoscalingMaxSize'
            - message: autoscalingMinSize must be at least 1 for etcd and control-plane
                pools
              rule: self.?autoscalingMinSize.orValue(1) > 0 || !(self.?etcdRole.orValue(false)
                || self.?controlPlaneRole.orValue(false))
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              cloudCredentialSecretName:
                description: |-
                  cloudCredentialSecretName is the credential that new machines use, the pool's or else the cluster's,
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
                  lastFailure is why the pool gets no new machines. It stays until a later machine joins or the machine
                  config changes, although Rancher deletes each failed machine at once.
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
              machineConfigName:
                description: machineConfigName is the machine config or template that
                  the pool uses in Rancher.
                type: string
              machines:
                description: machines is the number of machines that Rancher has been
                  asked for.
                format: int32
                type: integer
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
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
            == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : self.metadata.name)'
        - message: a name of over 63 characters needs a shorter spec.poolName
          rule: has(self.spec.poolName) || size(self.metadata.name) <= 63
    selectableFields:
    - jsonPath: .spec.clusterRef.name
    served: true
    storage: true
    subresources:
      status: {}
