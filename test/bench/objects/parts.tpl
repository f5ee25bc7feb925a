{{- /* Pieces of Rancher's and Cluster API's objects, in flow style so that they fit at any depth. */ -}}

{{define "now"}}"2026-01-01T00:00:00Z"{{end}}

{{define "generated" -}}
objectset.rio.cattle.io/id: rke-cluster, objectset.rio.cattle.io/owner-gvk: "provisioning.cattle.io/v1, Kind=Cluster", {{""}}
{{- ""}}objectset.rio.cattle.io/owner-name: {{.Name}}, objectset.rio.cattle.io/owner-namespace: fleet-default
{{- end}}

{{define "owner"}}[{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: {{.Name}}, uid: {{uid .Name}}}]{{end}}

{{define "machineLabels" -}}
cattle.io/os: linux, cluster.x-k8s.io/cluster-name: {{.Cluster.Name}}, cluster.x-k8s.io/deployment-name: {{.FullName}}, {{""}}
{{- ""}}rke.cattle.io/cluster-name: {{.Cluster.Name}}, rke.cattle.io/rke-machine-pool-name: {{.Name}}, {{""}}
{{- if .ControlPlane -}}
cluster.x-k8s.io/control-plane: "true", rke.cattle.io/control-plane-role: "true", rke.cattle.io/etcd-role: "true"
{{- else -}}
rke.cattle.io/worker-role: "true"
{{- end}}
{{- end}}

{{define "true" -}}
{{range words .}}{type: {{.}}, status: "True", reason: {{.}}, message: "", observedGeneration: 1, lastTransitionTime: {{template "now"}}}, {{end}}
{{- end}}

{{define "false" -}}
{{range words .}}{type: {{.}}, status: "False", reason: Not{{.}}, message: "", observedGeneration: 1, lastTransitionTime: {{template "now"}}}, {{end}}
{{- end}}

{{define "deprecated"}}{{range words .}}{type: {{.}}, status: "True", lastTransitionTime: {{template "now"}}}, {{end}}{{end}}

{{define "rancherConditions"}}{{range words .}}{type: {{.}}, status: "True", lastUpdateTime: {{template "now"}}}, {{end}}{{end}}
