{{ include "drover.include" (dict "root" . "glob" "files/rbac/*") }}
{{- include "drover.binding" (dict "root" . "kind" "ClusterRole" "name" "drover-manager") }}
{{- range .Values.namespaces | default (list "") }}
{{- include "drover.binding" (dict "root" $ "kind" "ClusterRole" "name" "drover-workspace" "namespace" .) }}
{{- end }}
{{- include "drover.binding" (dict "root" . "kind" "Role" "name" "drover-credentials" "namespace" "cattle-global-data") }}
{{- include "drover.binding" (dict "root" . "kind" "Role" "name" "drover-leader-election" "namespace" .Release.Namespace) }}
