---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: deletions.drover.dev
spec:
  group: drover.dev
  names:
    categories:
    - drover
    kind: Deletion
    listKind: DeletionList
    plural: deletions
    shortNames:
    - ddel
    singular: deletion
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.manifest.kind
      name: Kind
      type: string
    - jsonPath: .spec.manifest.name
      name: Manifest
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
          Deletion is a destruction that has yet to happen. Drover creates one in place of a manifest that is deleted with
          deletionPolicy Delete, and removes it when it is done. Putting the manifest back calls the destruction off, and so
          does deleting the Deletion.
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
            description: spec says what is to be destroyed.
            properties:
              access:
                description: access stands for the members that are to be revoked,
                  and the projects that are to be deleted.
                properties:
                  actAs:
                    description: actAs is the manifest's. Only a manifest with the
                      same one calls the Deletion off.
                    maxLength: 253
                    pattern: ^(system:serviceaccount:[a-z0-9]([-a-z0-9]*[a-z0-9])?:)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  deleteProjects:
                    description: deleteProjects is set if the manifest had deletionPolicy
                      Delete.
                    type: boolean
                  keepMembers:
                    description: keepMembers is the manifest's.
                    type: boolean
                required:
                - actAs
                type: object
              cluster:
                description: cluster is the cluster that is to be destroyed, or to
                  lose a pool.
                properties:
                  kind:
                    description: kind is the kind of the cluster's manifest.
                    maxLength: 63
                    type: string
                  name:
                    description: name is the name of the object.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  rancherName:
                    description: rancherName is the name of Rancher's object.
                    maxLength: 253
                    type: string
                  rancherUID:
                    description: rancherUID is its UID. A later cluster of the same
                      name is never touched.
                    type: string
                  rollout:
                    description: rollout holds the gates of a cluster that is to be
                      destroyed. A pool passes those of its cluster's manifest.
                    properties:
                      approval:
                        description: approval says which changes wait until someone
                          approves their plan. The default is None.
                        enum:
                        - None
                        - Disruptive
                        - All
                        type: string
                      policyRef:
                        description: |-
                          policyRef names the RolloutPolicy that orders this cluster's changes among those of others.
                          While it does not exist, nothing but repairs is written.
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
                      upgradeAfter:
                        description: |-
                          upgradeAfter names clusters of the same kind that go first: Kubernetes is upgraded here only
                          once each of them is Ready on at least the new version.
                        items:
                          description: LocalReference names an object in the manifest's
                            own namespace.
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
                        maxItems: 32
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                      windows:
                        description: |-
                          windows are the times in which a disruptive step may start; one that has started runs to its end.
                          With none, any time will do.
                        items:
                          description: Window is a recurring span of time.
                          properties:
                            duration:
                              description: duration is how long the window stays open,
                                such as 4h or 90m.
                              maxLength: 32
                              type: string
                              x-kubernetes-validations:
                              - message: must be a duration of at least a minute,
                                  such as 4h or 90m
                                rule: duration(self) >= duration('1m')
                            schedule:
                              description: 'schedule is when the window opens, as
                                five cron fields: "0 2 * * 6" is Saturday at 02:00.'
                              maxLength: 128
                              type: string
                              x-kubernetes-validations:
                              - message: 'must have five cron fields: minute, hour,
                                  day of month, month, day of week'
                                rule: self.matches('^ *[^ ]+( +[^ ]+){4} *$')
                            timeZone:
                              description: timeZone is the IANA zone of the schedule,
                                such as Europe/Berlin. The default is UTC.
                              maxLength: 64
                              type: string
                          required:
                          - duration
                          - schedule
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  suspended:
                    description: suspended is set if the cluster was suspended at
                      the time. The destruction then needs approval.
                    type: boolean
                required:
                - kind
                - name
                - rancherName
                - rancherUID
                type: object
              credential:
                description: credential is the credential that is to be deleted.
                properties:
                  driver:
                    description: driver is the manifest's.
                    maxLength: 48
                    pattern: ^[a-z][a-z0-9]*$
                    type: string
                  secretName:
                    description: secretName is the manifest's, if it had one.
                    maxLength: 253
                    type: string
                required:
                - driver
                type: object
              manifest:
                description: manifest is the one that was deleted.
                properties:
                  deletedAt:
                    description: deletedAt is when it was deleted.
                    format: date-time
                    pattern: ^[-0-9]{10}T[:0-9]{8}([.][0-9]+)?(Z|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$
                    type: string
                    x-kubernetes-validations:
                    - message: must be a time such as 2027-01-01T12:00:00Z
                      rule: self >= timestamp('2000-01-01T00:00:00Z')
                  kind:
                    description: kind is the manifest's kind.
                    maxLength: 63
                    type: string
                  name:
                    description: name is the name of the object.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  uid:
                    description: uid tells it from a manifest that is put back under
                      the same name.
                    type: string
                required:
                - deletedAt
                - kind
                - name
                - uid
                type: object
              poolName:
                description: poolName is that pool.
                maxLength: 253
                type: string
            required:
            - manifest
            type: object
            x-kubernetes-validations:
            - message: a Deletion cannot be changed; delete it to call the destruction
                off
              rule: self == oldSelf
            - message: set exactly one of cluster, credential and access
              rule: '[has(self.cluster), has(self.credential), has(self.access)].exists_one(isSet,
                isSet)'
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
              plan:
                description: |-
                  plan is the destruction of a cluster, or what needs approval of a Project or ClusterAccess.
                  That of a pool is in its cluster's plan.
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
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
