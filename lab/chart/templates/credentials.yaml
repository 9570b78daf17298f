{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "serviceAccount" . }}
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
{{- end }}
{{- if and .Values.auth (not .Values.existingSecret) }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "fullname" . }}
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
data:
  {{ .Values.authKey }}: {{ required "auth needs redisPassword or existingSecret" .Values.redisPassword | b64enc }}
{{- end }}
