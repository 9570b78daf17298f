{{- if .Values.client.enabled }}
{{- $name := .Values.client.name }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace }}
spec:
  selector:
    matchLabels: { app: {{ $name }} }
  template:
    metadata:
      labels: { app: {{ $name }} }
    spec:
      terminationGracePeriodSeconds: 1
      automountServiceAccountToken: false
      securityContext: {{ toJson .Values.securityContext }}
      containers:
        - name: {{ $name }}
          # Fixed, so that a fault in Redis's image is not the client's too.
          image: lab.invalid/redis:7.0.15
          securityContext: {{ toJson .Values.containerSecurityContext }}
          env:
            - name: REDIS_HOST
              value: {{ .Values.client.host | default (printf "%s.%s.svc" (include "proxyService" .) .Release.Namespace) }}
            {{- if .Values.auth }}
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.existingSecret | default (include "fullname" .) }}
                  key: {{ .Values.authKey }}
            {{- end }}
          command: [sh, -c, {{ include "file" (list . "client.sh") | toJson }}]
{{- end }}
