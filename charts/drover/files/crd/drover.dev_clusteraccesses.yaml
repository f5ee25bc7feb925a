---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: clusteraccesses.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: ClusterAccess
    listKind: ClusterAccessList
    plural: clusteraccesses
    shortNames:
    - daccess
    singular: clusteraccess
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.clusters
      name: Clusters
      type: integer
    - jsonPath: .spec.actAs
      name: Acts As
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
          ClusterAccess gives users and groups roles in one cluster or many, of any kind, managed by Drover or not.
          Deleting it revokes them.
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
            description: spec says who gets which roles.
            properties:
              actAs:
                description: |-
                  actAs is the identity as which Drover makes every write, so that Rancher grants nothing that it could not.
                  The author must be that identity, or may impersonate it. A ServiceAccount must be of this namespace.
                maxLength: 253
                pattern: ^(system:serviceaccount:[a-z0-9]([-a-z0-9]*[a-z0-9])?:)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              adopt:
                description: |-
                  adopt lets this manifest take over an equal binding, or a project, that Drover did not create.
                  Without it such a binding counts as granted, but is never revoked.
                type: boolean
              clusterRef:
                description: 'clusterRef names one cluster of this workspace: by its
                  manifest, its name in Rancher, or its ID.'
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
              clusterSelector:
                description: |-
                  clusterSelector selects clusters of this workspace by the labels that they have in Rancher, which a
                  cluster's manifest sets under clusterMetadata. {} selects all. A cluster that leaves it loses these members.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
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
              keepMembers:
                description: keepMembers leaves the members their roles when this
                  manifest is deleted. By default that revokes them.
                type: boolean
              members:
                description: members get their roles in each cluster. One that is
                  removed loses them.
                items:
                  description: Member is a subject with its roles.
                  properties:
                    groupPrincipalName:
                      description: groupPrincipalName is a group of an authentication
                        provider, such as okta_group://sre. Case matters.
                      maxLength: 1024
                      pattern: ^([a-z0-9]+_(group|team|org)|local)://\S(.*\S)?$
                      type: string
                    roleTemplateNames:
                      description: roleTemplateNames are the roles. One that is removed
                        is revoked, once any new one is granted.
                      items:
                        description: RoleTemplateName names one of Rancher's RoleTemplates,
                          such as cluster-member or project-owner.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                      maxItems: 32
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: set
                    serviceAccount:
                      description: serviceAccount is one in the managed cluster, as
                        <namespace>:<name>. Only a project can have it.
                      maxLength: 320
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?:[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    userName:
                      description: userName is the name of one of Rancher's Users,
                        such as u-abc12. It is not the login name.
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    userPrincipalName:
                      description: userPrincipalName is a user of an authentication
                        provider, such as okta_user://ada, who need not have logged
                        in.
                      maxLength: 1024
                      pattern: ^([a-z0-9]+_user|local)://\S(.*\S)?$
                      type: string
                  required:
                  - roleTemplateNames
                  type: object
                  x-kubernetes-validations:
                  - message: set exactly one of groupPrincipalName, userPrincipalName,
                      userName and serviceAccount
                    rule: '[has(self.groupPrincipalName), has(self.userPrincipalName),
                      has(self.userName), has(self.serviceAccount)].exists_one(isSet,
                      isSet)'
                maxItems: 256
                type: array
                x-kubernetes-list-type: atomic
            required:
            - actAs
            type: object
            x-kubernetes-validations:
            - message: 'set exactly one of clusterRef and clusterSelector; write clusterSelector:
                {} for every cluster'
              rule: has(self.clusterRef) != has(self.clusterSelector)
            - message: only a Project can have a serviceAccount as a member
              rule: '!has(self.members) || self.members.all(member, !has(member.serviceAccount))'
          status:
            default:
              observedGeneration: -1
            description: status is written by Drover.
            properties:
              clusters:
                description: clusters is how many are selected.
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
              knownUsers:
                description: |-
                  knownUsers are the members' user principals for which Rancher has had a User. If that User is deleted,
                  Drover does not bind the principal again, which would bring the User back.
                items:
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: atomic
              lapsedApprovals:
                description: lapsedApprovals are the last IDs that were annotated
                  while no plan had them. No later plan gets one of these.
                items:
                  type: string
                maxItems: 8
                type: array
                x-kubernetes-list-type: atomic
              observedGeneration:
                description: observedGeneration is the generation of the manifest
                  that this status describes.
                format: int64
                type: integer
              omittedUnmanaged:
                description: omittedUnmanaged is the number beyond those.
                format: int32
                type: integer
              plan:
                description: |-
                  plan holds the changes that need approval: locking out a cluster's last owner, deleting a project,
                  and changing one that is adopted or may have namespaces that get no quota.
                properties:
                  approval:
                    description: approval is the one that covers some or all of the
                      changes.
                    properties:
                      expedited:
                        description: expedited is set if it also skips the window,
                          the canary, the snapshot and the grace period.
                        type: boolean
                      id:
                        description: id is that of the plan that was approved. It
                          differs from the present plan's if that has other changes.
                        type: string
                      machines:
                        description: machines is the most that the approved changes
                          may touch, added up.
                        format: int32
                        type: integer
                    required:
                    - id
                    type: object
                  changes:
                    description: changes are the first 100 changes, the most disruptive
                      first.
                    items:
                      description: Change is one value that differs.
                      properties:
                        heldBy:
                          description: heldBy is the condition reason for which the
                            change waits or is refused.
                          type: string
                        impact:
                          description: impact says what the change does to machines.
                          enum:
                          - InPlace
                          - Scale
                          - Restart
                          - Replace
                          - Destroy
                          type: string
                        leaving:
                          description: leaving names the machines that it removes,
                            if the pool's removeFirst has chosen them.
                          items:
                            type: string
                          maxItems: 100
                          type: array
                          x-kubernetes-list-type: atomic
                        lostSnapshots:
                          description: lostSnapshots is the most local etcd snapshots
                            that go with the machines that it removes or replaces.
                          format: int32
                          type: integer
                        machines:
                          description: machines is the number of machines that it
                            adds, removes, restarts or replaces.
                          format: int32
                          type: integer
                        mayRestart:
                          description: |-
                            mayRestart is the most other machines that restart, with no drain, because they joined the cluster
                            through one that the change removes or replaces.
                          format: int32
                          type: integer
                        new:
                          description: new is the value that Drover will write, in
                            the same form. It is absent for a removal.
                          type: string
                        old:
                          description: old is the value that Rancher has, as text,
                            shortened if long. A secret shows as "(redacted)".
                          type: string
                        path:
                          description: |-
                            path is a JSON pointer to the field in the manifest's spec.
                            It is absent when the whole target is created or deleted. For an operation it is /ClusterOperation/<name>.
                          type: string
                        redeploys:
                          description: redeploys names the charts that the cluster
                            installs again for it.
                          type: string
                        target:
                          description: target is "cluster", or "pool/" and the pool's
                            name. For a Project or ClusterAccess it is "cluster/"
                            and a name.
                          type: string
                      required:
                      - impact
                      - target
                      type: object
                    maxItems: 100
                    type: array
                    x-kubernetes-list-type: atomic
                  id:
                    description: id is the value for the drover.dev/approve annotation.
                    type: string
                  omittedChanges:
                    description: omittedChanges is the number of changes beyond those.
                    format: int32
                    type: integer
                  unapprovedMachines:
                    description: unapprovedMachines is the number of machines that
                      the changes which wait for approval touch. Each counts once.
                    format: int32
                    type: integer
                required:
                - changes
                - id
                type: object
              unmanaged:
                description: unmanaged are the first 100 bindings beside these members
                  that Drover did not make. It never removes them.
                items:
                  description: Binding is one role of one subject in one cluster.
                  properties:
                    cluster:
                      description: cluster is the cluster's name in Rancher.
                      type: string
                    declared:
                      description: declared is set if this manifest declares it too.
                        Removing the member would not revoke it.
                      type: boolean
                    name:
                      description: name is that of Rancher's binding, as <namespace>/<name>.
                      type: string
                    role:
                      description: role is the RoleTemplate.
                      type: string
                    subject:
                      description: subject is a principal, a user's name or a ServiceAccount.
                      type: string
                  required:
                  - cluster
                  - name
                  - role
                  - subject
                  type: object
                maxItems: 100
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
