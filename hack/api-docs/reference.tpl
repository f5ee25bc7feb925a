{{- /* Unlike crd-ref-docs' own templates, these link Rancher's types to their documentation and keep <text> visible. */ -}}

{{- define "text" -}}
{{ . | trim | replace "<" "&lt;" | replace "|" "\\|" | replace "\n" " " }}
{{- end -}}

{{- define "fieldType" -}}
{{- if and (hasPrefix "github.com/rancher/" .Package) (not .IsBasic) -}}
[{{ .Name }}](https://pkg.go.dev/{{ .Package }}#{{ .Name }}){{ if hasSuffix " array" (markdownRenderType .) }} array{{ end }}
{{- else if eq .Name "JSON" -}}
object
{{- else if eq .Name "Duration" "UID" -}}
string
{{- else -}}
{{ markdownRenderType . }}
{{- end -}}
{{- end -}}

{{- define "rules" -}}
{{- range . -}}
{{- if hasPrefix "Required" . }}Required<br>
{{- else if not (or (hasPrefix "Optional" .) (hasPrefix "Type" .)) }}{{ . | replace "\\|" "|" | replace "|" "\\|" }}<br>
{{- end -}}
{{- end -}}
{{- end -}}

{{- define "gvList" -}}
<!-- Generated from api/ by "make generate". Do not edit. -->

# API reference
{{ range . }}
The kinds of `{{ .GroupVersionString }}`:
{{ $group := . }}
{{- range .SortedKinds }}
- {{ $group.TypeForKind . | markdownRenderTypeLink }}
{{- end }}
{{ range .SortedTypes }}
## {{ .Name }}

{{ template "text" .Doc }}
{{ if .EnumValues }}
| Value | Meaning |
|---|---|
{{ range .EnumValues -}}
| `{{ .Name }}` | {{ template "text" (regexReplaceAll "^\\S+ " .Doc "") }} |
{{ end -}}
{{ end -}}
{{ if .Members }}
| Field | Type | Description | Rules |
|---|---|---|---|
{{ range .Members -}}
| `{{ .Name }}` | {{ template "fieldType" .Type }} | {{ template "text" .Doc }} | {{ template "rules" .Validation }} |
{{ end -}}
{{ end -}}
{{ end -}}
{{ end -}}
{{- end -}}
