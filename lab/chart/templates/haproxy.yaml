{{- if .Values.haproxy.enabled }}
{{- $name := include "fullname" . }}
{{- $container := include "containerSettings" (list . .Values.haproxy.image) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}-haproxy
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
spec:
  replicas: {{ .Values.haproxy.replicas }}
  selector:
    matchLabels: {{ include "proxyLabels" . }}
  template:
    metadata:
      labels: {{ include "proxyLabels" . }}
      annotations:
        checksum/config: {{ include "file" (list . "haproxy.cfg") | sha256sum }}
    spec:
      {{- include "podSettings" . | nindent 6 }}
      terminationGracePeriodSeconds: 1
      tolerations: {{ toJson (.Values.haproxy.tolerations | default .Values.tolerations) }}
      affinity:
        {{- /* KubeSphere's copy has the hard rule written into its template. */}}
        {{- include "antiAffinity" (list (or .Values.kubesphere .Values.haproxy.hardAntiAffinity) (include "proxyLabels" .)) | nindent 8 }}
      initContainers:
        - name: config-init
          {{- $container | nindent 10 }}
          command: [sh]
          args: [/readonly/haproxy_init.sh]
          volumeMounts:
            - { name: config-volume, mountPath: /readonly, readOnly: true }
            - { name: data, mountPath: /data }
      containers:
        - name: haproxy
          {{- $container | nindent 10 }}
          command: [haproxy, -W, -db, -f, /usr/local/etc/haproxy/haproxy.cfg]
          ports: [{ name: redis, containerPort: 6379 }]
          resources: {{ toJson .Values.haproxy.resources }}
          livenessProbe: { httpGet: { path: /healthz, port: 8888 }, initialDelaySeconds: 5, timeoutSeconds: 5 }
          volumeMounts:
            - { name: data, mountPath: /usr/local/etc/haproxy }
      volumes:
        - { name: config-volume, configMap: { name: {{ $name }}-configmap } }
        - { name: data, emptyDir: {} }
{{- end }}
