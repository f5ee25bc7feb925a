---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: rolloutpolicies.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: RolloutPolicy
    listKind: RolloutPolicyList
    plural: rolloutpolicies
    shortNames:
    - dpolicy
    singular: rolloutpolicy
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.clusters
      name: Clusters
      type: integer
    - jsonPath: .status.budget
      name: Budget
      type: integer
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
        description: RolloutPolicy orders the changes of the clusters that name it
          in spec.rollout.policyRef, of whatever kind.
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
            description: spec says in which order, and how fast, clusters change.
            properties:
              maxConcurrent:
                anyOf:
                - type: integer
                - type: string
                description: |-
                  maxConcurrent is the most clusters whose machines are restarted, replaced or removed at one time: a count,
                  or a percentage of all the policy's clusters, which rounds down to at least 1.
                  The default is 1, and the limit 500.
                maxLength: 4
                maximum: 2147483647
                minimum: -2147483648
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: must be a count of at least 1, or a percentage such as
                    10%
                  rule: 'type(self) == int ? self >= 1 : self.matches(''^(100|[1-9]?[0-9])%$'')'
              maxFailed:
                anyOf:
                - type: integer
                - type: string
                description: maxFailed is how many clusters may have failed before
                  nothing new starts. The default is 0.
                maxLength: 4
                maximum: 2147483647
                minimum: -2147483648
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: must be a count of at least 0, or a percentage such as
                    10%
                  rule: 'type(self) == int ? self >= 0 : self.matches(''^(100|[1-9]?[0-9])%$'')'
              maxSkipped:
                anyOf:
                - type: integer
                - type: string
                description: |-
                  maxSkipped is how many clusters of each wave may be passed over because they are suspended, or were down
                  before their turn: a count, or a percentage of the wave, which rounds down. The default is 0.
                maxLength: 4
                maximum: 2147483647
                minimum: -2147483648
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: must be a count of at least 0, or a percentage such as
                    10%
                  rule: 'type(self) == int ? self >= 0 : self.matches(''^(100|[1-9]?[0-9])%$'')'
              progressDeadline:
                description: progressDeadline is how long a cluster may take over
                  one step before it counts as failed. The default is 2h.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 30m or 24h
                  rule: duration(self) >= duration('1s')
              suspend:
                description: suspend lets nothing new start. Steps under way finish,
                  and repairs pass.
                type: boolean
              waves:
                description: |-
                  waves order each change of a template, and each Kubernetes upgrade. A cluster is in the first wave that selects
                  the labels of its manifest. Those that none selects form a last wave, named rest.
                items:
                  description: Wave is a group of clusters that change before those
                    of the next.
                  properties:
                    approval:
                      description: approval makes the wave wait until someone releases
                        it, with "drover rollout approve".
                      type: boolean
                    name:
                      description: name is used in statuses and approvals.
                      maxLength: 40
                      pattern: ^[a-z][-a-z0-9]*$
                      type: string
                      x-kubernetes-validations:
                      - message: rest is the name of the last wave, which holds all
                          other clusters; choose another
                        rule: self != 'rest'
                    selector:
                      description: selector picks clusters by the labels of their
                        manifests.
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                    soak:
                      description: soak is how long the next wave waits once this
                        one has finished.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: must be a duration such as 30m or 24h
                        rule: duration(self) >= duration('0s')
                  required:
                  - name
                  - selector
                  type: object
                maxItems: 15
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
            type: object
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              budget:
                description: budget is maxConcurrent as a count.
                format: int32
                type: integer
              clusters:
                description: clusters is the number of clusters that follow the policy.
                format: int32
                type: integer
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
              failed:
                description: failed says why each of the first 20 has.
                items:
                  description: MemberNote says something about one cluster of a policy.
                  properties:
                    cluster:
                      description: cluster is KIND/NAME.
                      type: string
                    message:
                      description: message says why it is listed.
                      type: string
                  required:
                  - cluster
                  - message
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
              failedClusters:
                description: failedClusters is the number of clusters that have failed,
                  and failed names the first of them.
                format: int32
                type: integer
              halted:
                description: halted is set while more clusters have failed than maxFailed
                  allows.
                type: boolean
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              rollouts:
                description: rollouts has an entry for each template of those clusters,
                  and for each version to which one is upgrading.
                items:
                  description: FleetRollout is one change on its way through the waves.
                  properties:
                    finished:
                      description: finished is set once no cluster is left to take
                        it, but for those that were skipped.
                      type: boolean
                    openWaves:
                      description: openWaves is the number of waves, from the first,
                        whose clusters may take the change.
                      format: int32
                      type: integer
                    target:
                      description: target is the template's revision, or the Kubernetes
                        version.
                      type: string
                    template:
                      description: template names the ClusterTemplate. It is absent
                        for an upgrade that clusters declare themselves.
                      type: string
                    waves:
                      description: waves has an entry for each wave of the spec, and
                        one for the rest.
                      items:
                        description: WaveStatus says how far one change has come in
                          one wave.
                        properties:
                          awaitsApproval:
                            description: awaitsApproval is set while nothing else
                              keeps the wave closed.
                            type: boolean
                          changed:
                            description: changed is how many of those it really changed.
                              If none, the next wave needs approval.
                            format: int32
                            type: integer
                          done:
                            description: done is how many of them have rolled the
                              change out and are healthy.
                            format: int32
                            type: integer
                          name:
                            description: name is the wave's.
                            type: string
                          skipped:
                            description: skipped is how many are passed over.
                            format: int32
                            type: integer
                          soakingUntil:
                            description: soakingUntil is set while the wave has finished,
                              and the next has to wait.
                            format: date-time
                            type: string
                          total:
                            description: total is the number of its clusters.
                            format: int32
                            type: integer
                        required:
                        - name
                        type: object
                      maxItems: 16
                      type: array
                      x-kubernetes-list-type: atomic
                  required:
                  - openWaves
                  - target
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-type: atomic
              running:
                description: running lists the clusters that may be disrupted now.
                  No other starts a disruptive step.
                items:
                  description: Slot is one cluster's leave to be disrupted.
                  properties:
                    cluster:
                      description: cluster is KIND/NAME.
                      type: string
                    ticket:
                      description: ticket is the one in the cluster's status with
                        which it asked. The slot serves no other request.
                      type: string
                  required:
                  - cluster
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              skipped:
                description: skipped names the first 20 clusters that a wave has passed
                  over.
                items:
                  description: MemberNote says something about one cluster of a policy.
                  properties:
                    cluster:
                      description: cluster is KIND/NAME.
                      type: string
                    message:
                      description: message says why it is listed.
                      type: string
                  required:
                  - cluster
                  - message
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
