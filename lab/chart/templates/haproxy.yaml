{{- if .Values.haproxy.enabled }}
{{- $name := include "fullname" . }}
{{- $container := include "containerSettings" (list . .Values.haproxy) }}
{{- $probe := "{ httpGet: { path: /healthz, port: 8888 }, initialDelaySeconds: 5, periodSeconds: 3 }" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}-haproxy
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
spec:
  replicas: {{ .Values.haproxy.replicas }}
  strategy: {{ ternary (dict "type" "RollingUpdate") .Values.haproxy.deploymentStrategy .Values.kubesphere | toJson }}
  selector:
    matchLabels: {{ include "proxyLabels" . }}
  template:
    metadata:
      labels: {{ include "proxyLabels" . }}
      annotations:
        checksum/config: {{ include "file" (list . "haproxy.cfg") | sha256sum }}
    spec:
      {{- include "podSettings" . | nindent 6 }}
      securityContext: {{ toJson .Values.haproxy.securityContext }}
      imagePullSecrets: {{ toJson .Values.haproxy.imagePullSecrets }}
      terminationGracePeriodSeconds: 1
      affinity:
        {{- /* KubeSphere's copy has the hard rule written into its template. */}}
        {{- include "antiAffinity" (list (or .Values.kubesphere .Values.haproxy.hardAntiAffinity) (include "proxyLabels" .)) | nindent 8 }}
      initContainers:
        {{- if .Values.argocd }}
        - name: secret-init
          image: lab.invalid/argocd:1
          securityContext: {{ toJson .Values.haproxy.containerSecurityContext }}
          command: [argocd, admin, redis-initial-password]
        {{- end }}
        - name: config-init
          {{- $container | nindent 10 }}
          command: [sh]
          args: [/readonly/haproxy_init.sh]
          resources: {{ toJson .Values.haproxy.init.resources }}
          volumeMounts:
            - { name: config-volume, mountPath: /readonly, readOnly: true }
            - { name: data, mountPath: /data }
      containers:
        - name: haproxy
          {{- $container | nindent 10 }}
          ports: [{ name: redis, containerPort: 6379 }]
          resources: {{ toJson .Values.haproxy.resources }}
          livenessProbe: {{ $probe }}
          {{- if not .Values.kubesphere }}
          readinessProbe: {{ $probe }}
          {{- end }}
          volumeMounts:
            - { name: data, mountPath: /usr/local/etc/haproxy }
      volumes:
        - { name: config-volume, configMap: { name: {{ $name }}-configmap } }
        - { name: data, emptyDir: {} }
{{- end }}
