# The author must be able to do to Rancher's provisioning Cluster what Drover will.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-clusters
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE, DELETE]
      resources: [clusterv2s, machinepools, etcdbackups, etcdrestores, clusteroperations]
  matchConditions:
  # A new owner counts too: the garbage collector would delete the manifest under its own identity.
  # So does the label by which Drover knows the backups that it may prune.
  # The labels of a cluster with a RolloutPolicy choose its wave.
  - name: spec-owner-or-approval-changes
    expression: >-
      request.operation != 'UPDATE' ||
      object.metadata.?ownerReferences.orValue([]).exists(owner, !(owner in oldObject.metadata.?ownerReferences.orValue([]))) ||
      object.spec != oldObject.spec ||
      dyn(oldObject).?status.?rollout.?policy.hasValue() && object.metadata.?labels != oldObject.metadata.?labels ||
      object.metadata.?labels[?'drover.dev/before-upgrade'].orValue('') != oldObject.metadata.?labels[?'drover.dev/before-upgrade'].orValue('') ||
      ['drover.dev/approve', 'drover.dev/expedite'].exists(key,
      object.metadata.?annotations[?key].orValue('') != oldObject.metadata.?annotations[?key].orValue(''))
  - name: deletion-reaches-rancher
    expression: >-
      request.operation != 'DELETE' || dyn(oldObject.spec).?deletionPolicy.orValue('') == 'Delete'
  variables:
  - name: manifest
    expression: >-
      dyn(request.operation == 'DELETE' ? oldObject : object)
  - name: deleting
    expression: >-
      request.operation == 'DELETE'
  - name: isCluster
    expression: >-
      request.resource.resource == 'clusterv2s'
  - name: name
    expression: >-
      variables.isCluster ? variables.manifest.metadata.name : variables.manifest.spec.clusterRef.name
  - name: clusters
    expression: >-
      authorizer.group('provisioning.cattle.io').resource('clusters').namespace(request.namespace)
  - name: mayDelete
    expression: >-
      variables.clusters.name(variables.name).check('delete').allowed()
  - name: target
    expression: >-
      'clusters.provisioning.cattle.io ' + request.namespace + '/' + variables.name
  - name: namesNewConfig
    expression: >-
      !variables.deleting && variables.manifest.spec.?machineConfigRef.hasValue() &&
      variables.manifest.spec.machineConfigRef.?apiVersion.orValue('') in ['', 'rke-machine-config.cattle.io/v1'] &&
      (request.operation == 'CREATE' || dyn(oldObject.spec).?machineConfigRef != variables.manifest.spec.?machineConfigRef)
  - name: configResource
    expression: >-
      string(variables.manifest.spec.?machineConfigRef.?kind.orValue('')).lowerAscii() + 's'
  validations:
  # With adopt too, because a cluster that is not there is created.
  - expression: >-
      !variables.isCluster || request.operation != 'CREATE' || variables.clusters.check('create').allowed()
    messageExpression: >-
      'you need create on clusters.provisioning.cattle.io in ' + request.namespace
    reason: Forbidden
  # Without adopt too, because a manifest that is created again finds its cluster by name.
  # The namespace controller, which removes pools, may delete a cluster but not update it.
  - expression: >-
      variables.deleting && (variables.isCluster || variables.mayDelete) ||
      variables.clusters.name(variables.name).check('update').allowed()
    messageExpression: >-
      'you need update on ' + variables.target
    reason: Forbidden
  - expression: >-
      !variables.isCluster || variables.manifest.spec.?deletionPolicy.orValue('') != 'Delete' || variables.mayDelete
    messageExpression: >-
      'you need delete on ' + variables.target + ', because of deletionPolicy: Delete'
    reason: Forbidden
  # Drover copies that config, and shows its values in plans. It does not read an external provider's template.
  - expression: >-
      !variables.namesNewConfig ||
      authorizer.group('rke-machine-config.cattle.io').resource(variables.configResource).namespace(request.namespace)
      .name(variables.manifest.spec.machineConfigRef.name).check('get').allowed()
    messageExpression: >-
      'you need get on ' + variables.configResource + '.rke-machine-config.cattle.io ' + request.namespace + '/' +
      variables.manifest.spec.machineConfigRef.name + ', which this manifest names'
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-clusters
spec:
  policyName: drover-clusters
  validationActions: [Deny]
