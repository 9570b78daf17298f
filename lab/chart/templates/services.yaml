{{- $name := include "fullname" . }}
{{- $ports := "[{ name: tcp-server, port: 6379 }, { name: tcp-sentinel, port: 26379 }]" }}
# Lists only Ready pods, so it does not resolve on a first start.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
spec:
  clusterIP: None
  selector: {{ include "serverLabels" . }}
  ports: {{ $ports }}
{{- range until (int .Values.replicas) }}
---
# Its cluster IP is the member's fixed address.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-announce-{{ . }}
  namespace: {{ $.Release.Namespace }}
  labels: {{ include "serverLabels" $ }}
spec:
  publishNotReadyAddresses: true
  selector: { statefulset.kubernetes.io/pod-name: {{ $name }}-server-{{ . }} }
  ports: {{ $ports }}
{{- end }}
{{- if .Values.haproxy.enabled }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "proxyService" . }}
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
spec:
  selector: {{ include "proxyLabels" . }}
  ports: [{ name: tcp-haproxy, port: 6379 }]
{{- end }}
