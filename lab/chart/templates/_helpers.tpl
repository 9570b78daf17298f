{{- define "fullname" -}}
{{- $plain := ternary .Release.Name (printf "%s-redis-ha" .Release.Name) (contains "redis-ha" .Release.Name) -}}
{{- .Values.fullnameOverride | default $plain -}}
{{- end }}

{{- define "proxyService" -}}
{{- ternary "redis" (printf "%s-haproxy" (include "fullname" .)) .Values.kubesphere -}}
{{- end }}

{{- define "serverLabels" -}}
{{- if .Values.argocd -}}
{ app.kubernetes.io/name: {{ include "fullname" . }} }
{{- else -}}
{ app: redis-ha, release: {{ .Release.Name }} }
{{- end -}}
{{- end }}

{{- define "proxyLabels" -}}
{{- if .Values.argocd -}}
{ app.kubernetes.io/name: {{ include "fullname" . }}-haproxy }
{{- else -}}
{ app: redis-ha-haproxy, release: {{ .Release.Name }} }
{{- end -}}
{{- end }}

{{- define "serviceAccount" -}}
{{- .Values.serviceAccount.name | default (ternary (include "fullname" .) "default" .Values.serviceAccount.create) -}}
{{- end }}

{{/* What the pods of the servers and of HAProxy have. */}}
{{- define "podSettings" -}}
serviceAccountName: {{ include "serviceAccount" . }}
nodeSelector: {{ toJson .Values.nodeSelector }}
{{- if .Values.kubesphere }}
tolerations: [{ key: node-role.kubernetes.io/master, effect: NoSchedule }, { key: CriticalAddonsOnly, operator: Exists }]
{{- else }}
tolerations: {{ toJson .Values.tolerations }}
{{- end }}
{{- end }}

{{/* What every container has. Takes the root, and the values that hold its image and security context. */}}
{{- define "containerSettings" -}}
{{- $root := first . }}{{ $image := (last .).image -}}
image: {{ $image.repository }}:{{ $image.tag }}
imagePullPolicy: {{ $image.pullPolicy }}
securityContext: {{ toJson (last .).containerSecurityContext }}
{{- if $root.Values.auth }}
env:
  - name: AUTH
    valueFrom:
      secretKeyRef:
        name: {{ $root.Values.existingSecret | default (include "fullname" $root) }}
        key: {{ $root.Values.authKey }}
{{- end }}
{{- end }}

{{/* One pod to a node. Takes whether that is required, and the pods' labels. */}}
{{- define "antiAffinity" -}}
{{- $term := printf "{ topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: %s } }" (last .) -}}
podAntiAffinity:
{{- if first . }}
  requiredDuringSchedulingIgnoredDuringExecution: [{{ $term }}]
{{- else }}
  preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, podAffinityTerm: {{ $term }} }]
{{- end }}
{{- end }}

{{/* A file of files/, rendered. Takes the root and its name. */}}
{{- define "file" -}}
{{- tpl ((first .).Files.Get (printf "files/%s" (last .))) (first .) | trim -}}
{{- end }}
