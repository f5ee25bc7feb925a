{{- range words "payments search"}}
---
apiVersion: drover.dev/v1alpha1
kind: Project
metadata: {name: {{.}}, namespace: {{$.Namespace}}}
spec:
  clusterSelector: {}
  actAs: {{$.Owner}}
  members: [{groupPrincipalName: "okta_group://{{.}}", roleTemplateNames: [project-member]}]
{{- end}}
