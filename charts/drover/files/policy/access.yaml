# Drover writes projects and bindings as a manifest's actAs, so its author must be that identity, or may impersonate it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-access
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE, DELETE]
      resources: [clusteraccesses, projects, deletions]
  matchConditions:
  - name: about-access
    expression: >-
      request.resource.resource != 'deletions' ||
      dyn(request.operation == 'DELETE' ? oldObject : object).spec.?access.hasValue()
  # A new owner counts too: the garbage collector would delete the manifest under its own identity.
  # Another shard, or a manifest that goes without its finalizer, would revoke nothing.
  - name: spec-owner-approval-shard-or-finalizer-changes
    expression: >-
      request.operation != 'UPDATE' || object.spec != oldObject.spec ||
      object.metadata.?ownerReferences.orValue([]).exists(owner, !(owner in oldObject.metadata.?ownerReferences.orValue([]))) ||
      object.metadata.?labels[?'drover.dev/shard'].orValue('') != oldObject.metadata.?labels[?'drover.dev/shard'].orValue('') ||
      'drover.dev/delete' in oldObject.metadata.?finalizers.orValue([]) && !('drover.dev/delete' in object.metadata.?finalizers.orValue([])) ||
      ['drover.dev/approve', 'drover.dev/expedite', 'field.cattle.io/creatorId', 'field.cattle.io/creator-principal-name'].exists(key,
      object.metadata.?annotations[?key].orValue('') != oldObject.metadata.?annotations[?key].orValue(''))
  variables:
  # The earlier identity counts too, or anyone could take a manifest over and keep a role that it was to revoke.
  - name: identities
    expression: >-
      [dyn(object), dyn(oldObject)].filter(version, version != null).map(version,
      string(request.resource.resource == 'deletions' ? version.spec.access.actAs : version.spec.actAs))
  - name: others
    expression: >-
      (variables.identities.all(identity, identity == variables.identities[0]) ? [variables.identities[0]] : variables.identities).filter(identity,
      identity != request.userInfo.username)
  - name: refused
    expression: >-
      variables.others.filter(identity,
      !(identity.startsWith('system:serviceaccount:') ?
      authorizer.group('').resource('serviceaccounts').namespace(identity.split(':')[2]).name(identity.split(':')[3]) :
      authorizer.group('').resource('users').name(identity)).check('impersonate').allowed())
  - name: onlyEnds
    expression: >-
      request.operation == 'DELETE' || request.operation == 'UPDATE' && object.spec == oldObject.spec &&
      object.metadata.?annotations == oldObject.metadata.?annotations && object.metadata.?labels == oldObject.metadata.?labels
  # Whoever may delete any binding could revoke by hand: the namespace controller, for one.
  - name: mayRevokeAll
    expression: >-
      authorizer.group('management.cattle.io').resource('clusterroletemplatebindings').check('delete').allowed()
  # The manager has to let go of a manifest whose identity it may not impersonate. It is known by its rights on Rancher,
  # as a role with a wildcard gives an author every right on Drover's own kinds.
  - name: isManagerLettingGo
    expression: >-
      (request.resource.resource == 'deletions' ? request.operation == 'CREATE' || variables.onlyEnds :
      request.operation == 'UPDATE' && variables.onlyEnds) &&
      authorizer.group('management.cattle.io').resource('clusters').check('delete').allowed() &&
      authorizer.group('').resource('secrets').namespace('cattle-global-data').check('delete').allowed()
  validations:
  - expression: >-
      variables.refused.size() == 0 || variables.onlyEnds && variables.mayRevokeAll || variables.isManagerLettingGo
    messageExpression: >-
      'you must be ' + variables.others.join(' and ') + ', the actAs of this manifest, or need impersonate on it'
    reason: Forbidden
  - expression: >-
      request.operation == 'DELETE' || !variables.identities[0].startsWith('system:serviceaccount:') ||
      variables.identities[0].split(':')[2] == request.namespace
    messageExpression: >-
      'spec.actAs: a ServiceAccount must be of the namespace ' + request.namespace
    reason: Forbidden
  - expression: >-
      request.operation == 'DELETE' || !['field.cattle.io/creatorId', 'field.cattle.io/creator-principal-name'].exists(key,
      key in object.metadata.?annotations.orValue({}))
    message: a creator annotation grants a role past every check; remove it, and list that user under spec.members
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-access
spec:
  policyName: drover-access
  validationActions: [Deny]
