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
{{- if .Values.argocd }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: {{ include "fullname" . }} }
rules: [{ apiGroups: [""], resources: [secrets], verbs: [create] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: {{ include "fullname" . }} }
subjects: [{ kind: ServiceAccount, name: {{ include "serviceAccount" . }} }]
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ include "fullname" . }} }
{{- end }}
