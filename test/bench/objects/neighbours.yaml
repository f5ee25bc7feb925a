apiVersion: v1
kind: Namespace
metadata: {name: {{.Namespace}}}
---
apiVersion: v1
kind: Secret
metadata: {name: gcp-key, namespace: {{.Namespace}}, labels: {drover.dev/source: "true"}}
stringData: {authEncodedJson: {{printf "%q" .Key}}}
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata: {name: gcp, namespace: {{.Namespace}}}
spec: {driver: google, secretRef: {name: gcp-key}}
{{- range $i := .OfEach}}
---
apiVersion: drover.dev/v1alpha1
kind: GKECluster
metadata: {name: hosted-{{$i}}, namespace: {{$.Namespace}}}
spec: {cloudCredentialRef: {name: gcp}, projectID: acme, zone: europe-west1-b, kubernetesVersion: 1.33.4-gke.1000}
---
apiVersion: drover.dev/v1alpha1
kind: GKENodePool
metadata: {name: hosted-{{$i}}-default, namespace: {{$.Namespace}}}
spec: {clusterRef: {name: hosted-{{$i}}}, poolName: default, initialNodeCount: 3, config: {machineType: e2-standard-4}}
---
apiVersion: drover.dev/v1alpha1
kind: ImportedCluster
metadata: {name: imported-{{$i}}, namespace: {{$.Namespace}}}
spec: {}
{{- end}}
