apiVersion: v1
kind: Secret
metadata:
  name: {{.Machine}}-plan
  namespace: {{.Namespace}}
  labels: {rke.cattle.io/machine-name: {{.Machine}}}
type: rke.cattle.io/machine-plan
data: {plan: "{{.Plan}}"}
