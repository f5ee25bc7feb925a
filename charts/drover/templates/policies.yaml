{{- if .Values.policies.enabled }}
{{ include "drover.include" (dict "root" . "glob" "files/policy/*") }}
{{- end }}
