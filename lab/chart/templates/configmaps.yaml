apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "fullname" . }}-configmap
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
data:
{{- range list "redis.conf" "sentinel.conf" "init.sh" "fix-split-brain.sh" "trigger-failover-if-master.sh" "haproxy.cfg" "haproxy_init.sh" }}
  {{- /* KubeSphere's haproxy.cfg lacks its final newline. */}}
  {{ . }}: |{{ if and $.Values.kubesphere (eq . "haproxy.cfg") }}-{{ end }}
    {{- include "file" (list $ .) | nindent 4 }}
{{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "fullname" . }}-health-configmap
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
data:
{{- range list "redis_liveness.sh" "redis_readiness.sh" }}
  {{ . }}: |
    {{- include "file" (list $ .) | nindent 4 }}
{{- end }}
