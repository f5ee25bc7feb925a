apiVersion: drover.dev/v1alpha1
kind: ClusterAccess
metadata:
  name: shop
  namespace: fleet-default
spec:
  clusterRef:
    name: c-abc12
  adopt: true
  actAs: u-platform
  keepMembers: true
  members:
    - groupPrincipalName: okta_group://sre
      roleTemplateNames:
        - cluster-owner
        - nodes-view
    - userPrincipalName: okta_user://ada
      roleTemplateNames:
        - cluster-member
        - nodes-view
    - userName: u-local
      roleTemplateNames:
        - cluster-member
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  name: shop-default
  namespace: fleet-default
spec:
  clusterRef:
    name: c-abc12
  adopt: true
  actAs: u-platform
  keepMembers: true
  builtin: Default
  members:
    - groupPrincipalName: okta_group://sre
      roleTemplateNames:
        - read-only
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  name: shop-payments
  namespace: fleet-default
spec:
  clusterRef:
    name: c-abc12
  adopt: true
  actAs: u-platform
  keepMembers: true
  projectName: p-pay
  containerDefaultResourceLimit:
    limitsCpu: 500m
  description: "on\e[2J: ${x}"
  displayName: Payments
  namespaceDefaultResourceQuota:
    limit:
      extended:
        count/jobs.batch: "1"
      pods: "10"
  resourceQuota:
    limit:
      extended:
        count/jobs.batch: "9"
      pods: "100"
  members:
    - userPrincipalName: okta_user://ada
      roleTemplateNames:
        - project-owner
    - serviceAccount: ci:deploy
      roleTemplateNames:
        - project-member
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  name: shop-yes-p-web1
  namespace: fleet-default
spec:
  clusterRef:
    name: c-abc12
  adopt: true
  actAs: u-platform
  keepMembers: true
  projectName: p-web1
  displayName: "yes"
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  name: shop-yes-p-web2
  namespace: fleet-default
spec:
  clusterRef:
    name: c-abc12
  adopt: true
  actAs: u-platform
  keepMembers: true
  projectName: p-web2
  displayName: "yes"
# a manifest gives the built-in project p-def ("Default") only members, so its containerDefaultResourceLimit stays in Rancher alone
