{{- if .Values.ingress.enabled }}
{{- $name := include "podmedic.name" . }}
{{- $host := required "ingress.host is missing: the name at which the forum and the moderators reach the bot." .Values.ingress.host }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "podmedic.labels" (list . "bot") | nindent 4 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote $host }}]
      {{- with .Values.ingress.tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        # Never "/", since /metrics has no password.
        paths:
          {{- range $path, $type := dict "/webhooks/discourse" "Exact" "/console" "Prefix" }}
          - path: {{ $path }}
            pathType: {{ $type }}
            backend:
              service: { name: {{ $name }}, port: { name: http } }
          {{- end }}
{{- end }}
