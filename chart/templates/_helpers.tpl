{{/* With "-redis" and the hash that Kubernetes adds, a longer name would not fit in a pod's label. */}}
{{- define "podmedic.name" -}}
{{ .Release.Name | trunc 46 | trimSuffix "-" }}
{{- end }}

{{/* Takes the root and the component. Selectors use these, so they must never change. */}}
{{- define "podmedic.labels" -}}
app.kubernetes.io/name: podmedic
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "podmedic.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext: {{ toJson .Values.podSecurityContext }}
imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- end }}

{{- define "podmedic.containerSecurity" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: { drop: [ALL] }
{{- end }}

{{/* Helm reads a number as a float, and would print a million as 1e+06. */}}
{{- define "podmedic.text" -}}
{{ kindIs "string" . | ternary . (toJson .) }}
{{- end }}

{{/* What values.schema.json cannot say in plain words. */}}
{{- define "podmedic.checkValues" -}}
{{- range $name, $_ := .Values.settings }}
  {{- if regexMatch "(_KEY|_SECRET|_TOKEN|_PASSWORD|^REDIS_URL)$" $name }}
    {{- fail (printf "settings.%s may hold a secret. Put it in the Secret %s." $name $.Values.existingSecret) }}
  {{- else if regexMatch "^(HOST|PORT|REDIS_CA_FILE|PODMEDIC_.*_DIR)$" $name }}
    {{- fail (printf "settings.%s is the chart's to set. Remove it." $name) }}
  {{- end }}
{{- end }}
{{- if and .Values.redis.enabled (or .Values.redis.caSecret .Values.settings.REDIS_SENTINELS) }}
  {{- fail "redis.caSecret and settings.REDIS_SENTINELS are for a Redis of your own. Set redis.enabled to false." }}
{{- end }}
{{- range $folder, $_ := .Values.overlay }}
  {{- if not (regexMatch "^[a-z][a-z-]*$" $folder) }}
    {{- fail (printf "overlay.%s must be named after a folder of the knowledge, such as causes." $folder) }}
  {{- end }}
{{- end }}
{{- end }}
