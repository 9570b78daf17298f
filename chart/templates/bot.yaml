{{- include "podmedic.checkValues" . }}
{{- $name := include "podmedic.name" . }}
{{- $labels := include "podmedic.labels" (list . "bot") }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
    spec:
      {{- include "podmedic.pod" . | nindent 6 }}
      # Running jobs get 28 s to finish.
      terminationGracePeriodSeconds: 30
      containers:
        - name: bot
          image: "{{ .Values.image.repository }}:{{ include "podmedic.text" (.Values.image.tag | default .Chart.AppVersion) }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --role, {{ .Values.role }}]
          envFrom:
            - secretRef: { name: {{ quote .Values.existingSecret }} }
          env:
            - { name: HOST, value: 0.0.0.0 }
            - { name: PORT, value: "8787" }
            - { name: XDG_CACHE_HOME, value: /tmp }
            {{- range $setting, $value := .Values.settings }}
            - { name: {{ quote $setting }}, value: {{ include "podmedic.text" $value | quote }} }
            {{- end }}
            {{- /* Naming the key makes Kubernetes say so when the Secret lacks it. */}}
            {{- $key := ternary "REDIS_PASSWORD" "REDIS_URL" .Values.redis.enabled }}
            - name: {{ $key }}
              valueFrom:
                secretKeyRef: { name: {{ quote .Values.existingSecret }}, key: {{ $key }} }
            {{- if .Values.redis.enabled }}
            - { name: REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@{{ $name }}-redis:6379" }
            {{- end }}
            {{- if .Values.redis.caSecret }}
            - { name: REDIS_CA_FILE, value: /redis-ca/ca.crt }
            {{- end }}
            {{- if .Values.overlay }}
            - { name: PODMEDIC_KNOWLEDGE_EXTRA_DIR, value: /overlay }
            {{- end }}
          ports:
            - { name: http, containerPort: 8787 }
          # An overlay may have the classifier trained before the bot listens.
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 2, failureThreshold: 150 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5, failureThreshold: 6 }
          readinessProbe: { httpGet: { path: /readyz, port: http }, timeoutSeconds: 5, periodSeconds: 5 }
          resources: {{ toJson .Values.resources }}
          securityContext: {{- include "podmedic.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- if .Values.redis.caSecret }}
            - { name: redis-ca, mountPath: /redis-ca }
            {{- end }}
            {{- range $folder, $_ := .Values.overlay }}
            - { name: overlay-{{ $folder }}, mountPath: /overlay/{{ $folder }} }
            {{- end }}
      volumes:
        - { name: tmp, emptyDir: {} }
        {{- with .Values.redis.caSecret }}
        - name: redis-ca
          secret: { secretName: {{ quote . }}, items: [{ key: ca.crt, path: ca.crt }] }
        {{- end }}
        {{- range $folder, $configMap := .Values.overlay }}
        - name: overlay-{{ $folder }}
          configMap: { name: {{ quote $configMap }} }
        {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  selector: {{- $labels | nindent 4 }}
  ports:
    - { name: http, port: 8787, targetPort: http }
