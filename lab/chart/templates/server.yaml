{{- $name := include "fullname" . }}
{{- $container := include "containerSettings" (list . .Values) }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}-server
  namespace: {{ .Release.Namespace }}
  labels: {{ include "serverLabels" . }}
spec:
  serviceName: {{ $name }}
  replicas: {{ .Values.replicas }}
  podManagementPolicy: OrderedReady
  updateStrategy: { type: RollingUpdate }
  selector:
    matchLabels: {{ include "serverLabels" . }}
  template:
    metadata:
      labels: {{ include "serverLabels" . }}
      annotations:
        checksum/init-config: {{ print (include "file" (list . "redis.conf")) (include "file" (list . "sentinel.conf")) | sha256sum }}
    spec:
      {{- include "podSettings" . | nindent 6 }}
      terminationGracePeriodSeconds: 5 # redis-ha gives 60
      securityContext: {{ toJson .Values.securityContext }}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      automountServiceAccountToken: false
      affinity:
        {{- include "antiAffinity" (list .Values.hardAntiAffinity (include "serverLabels" .)) | nindent 8 }}
      initContainers:
        {{- if .Values.sysctlImage.enabled }}
        # Asks for the rights that redis-ha's does, and changes no setting.
        - name: init-sysctl
          image: {{ .Values.image.repository }}:{{ .Values.image.tag }}
          securityContext: { privileged: true, runAsUser: 0, runAsNonRoot: false }
          command: ["true"]
        {{- end }}
        - name: config-init
          {{- $container | nindent 10 }}
          command: [sh]
          args: [/readonly-config/init.sh]
          resources: {{ toJson .Values.init.resources }}
          volumeMounts:
            - { name: config, mountPath: /readonly-config, readOnly: true }
            - { name: data, mountPath: /data }
      containers:
        - name: redis
          {{- $container | nindent 10 }}
          command: [redis-server]
          args: [/data/conf/redis.conf]
          ports: [{ name: redis, containerPort: 6379 }]
          resources: {{ toJson .Values.redis.resources }}
          {{- with .Values.redis.lifecycle }}
          lifecycle: {{ toJson . }}
          {{- end }}
          {{- if .Values.redis.livenessProbe.enabled }}
          livenessProbe:
            {{- omit .Values.redis.livenessProbe "enabled" | toYaml | nindent 12 }}
            {{- if .Values.kubesphere }}
            tcpSocket: { port: 6379 }
            {{- else }}
            exec: { command: [sh, -c, /health/redis_liveness.sh] }
            {{- end }}
          {{- end }}
          {{- range $kind, $probe := pick .Values.redis "startupProbe" "readinessProbe" }}
          {{- if $probe.enabled }}
          {{ $kind }}:
            {{- omit $probe "enabled" | toYaml | nindent 12 }}
            exec: { command: [sh, -c, /health/redis_readiness.sh] }
          {{- end }}
          {{- end }}
          volumeMounts:
            - { name: config, mountPath: /readonly-config, readOnly: true }
            - { name: health, mountPath: /health }
            - { name: data, mountPath: /data }
        - name: sentinel
          {{- $container | nindent 10 }}
          command: [redis-sentinel]
          args: [/data/conf/sentinel.conf]
          ports: [{ name: sentinel, containerPort: 26379 }]
          resources: {{ toJson .Values.sentinel.resources }}
          lifecycle: {{ toJson .Values.sentinel.lifecycle }}
          livenessProbe: { tcpSocket: { port: 26379 }, initialDelaySeconds: 15 }
          {{- if not .Values.kubesphere }}
          readinessProbe: { tcpSocket: { port: 26379 }, periodSeconds: 3, timeoutSeconds: 15 }
          {{- end }}
          volumeMounts:
            - { name: data, mountPath: /data }
        {{- if not .Values.kubesphere }}
        - name: split-brain-fix
          {{- $container | nindent 10 }}
          command: [sh]
          args: [/readonly-config/fix-split-brain.sh]
          resources: {{ toJson .Values.splitBrainDetection.resources }}
          readinessProbe: { exec: { command: ["true"] }, periodSeconds: 30, timeoutSeconds: 15 }
          volumeMounts:
            - { name: config, mountPath: /readonly-config, readOnly: true }
            - { name: data, mountPath: /data }
        {{- end }}
      volumes:
        - { name: config, configMap: { name: {{ $name }}-configmap } }
        - { name: health, configMap: { name: {{ $name }}-health-configmap, defaultMode: 0755 } }
  {{- if not .Values.persistentVolume.enabled }}
        - { name: data, emptyDir: {{ toJson .Values.emptyDir }} }
  {{- else }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: {{ .Values.persistentVolume.size }} } }
        {{- with .Values.persistentVolume.storageClass }}
        storageClassName: {{ . }}
        {{- end }}
  {{- end }}
