{kind: ClusterAccess, metadata: {name: sre}, spec: {clusterSelector: {matchLabels: {a: a}}, actAs: u-platform,
 members: [{groupPrincipalName: "okta_group://sre", roleTemplateNames: [cluster-owner]}]}}
---
{kind: Project, metadata: {name: shop}, spec: {clusterSelector: {matchLabels: {a: a}}, actAs: u-platform,
 resourceQuota: {limit: {pods: 2}}, namespaceDefaultResourceQuota: {limit: {pods: 1}}}}
