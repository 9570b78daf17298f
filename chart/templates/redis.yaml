{{- if .Values.redis.enabled }}
{{- $name := printf "%s-redis" (include "podmedic.name" .) }}
{{- $labels := include "podmedic.labels" (list . "redis") }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  serviceName: {{ $name }}
  # Otherwise a pod that never became Ready, as with a wrong image, would block the upgrade that corrects it.
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
    spec:
      {{- include "podmedic.pod" . | nindent 6 }}
      containers:
        - name: redis
          image: {{ quote .Values.redis.image }}
          command:
            - sh
            - -c
            - >-
              exec redis-server --dir /data --requirepass "$REDISCLI_AUTH"
              --appendonly yes --appendfsync always --auto-aof-rewrite-min-size 1mb
              --maxmemory {{ .Values.redis.maxmemory }} --maxmemory-policy noeviction
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.existingSecret }}, key: REDIS_PASSWORD }
          ports:
            - { name: redis, containerPort: 6379 }
          # The port is open while the data loads, so a long load is not cut short.
          livenessProbe: { tcpSocket: { port: redis }, timeoutSeconds: 5, failureThreshold: 6 }
          readinessProbe:
            exec: { command: [sh, -c, redis-cli ping | grep -q PONG] }
            timeoutSeconds: 5
            periodSeconds: 5
          resources: {{ toJson .Values.redis.resources }}
          securityContext: {{- include "podmedic.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.redis.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ .Values.redis.storage }} }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  selector: {{- $labels | nindent 4 }}
  ports:
    - { name: redis, port: 6379, targetPort: redis }
{{- end }}
