{{- if .Values.alerts.enabled }}
{{- $name := include "podmedic.name" . }}
{{- $labels := include "podmedic.labels" (list . "bot") }}
{{- $allLabels := merge (fromYaml $labels) (.Values.alerts.labels | default dict) }}
{{- $ours := printf "job=%q, namespace=%q" $name .Release.Namespace }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ $name }}
  labels: {{ toJson $allLabels }}
spec:
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  endpoints:
    - port: http
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name }}
  labels: {{ toJson $allLabels }}
spec:
  groups:
    - name: podmedic
      rules:
        - alert: PodmedicDown
          expr: absent(up{ {{- $ours }}} == 1)
          for: 5m
          labels: { severity: critical, job: {{ $name }}, namespace: {{ quote .Release.Namespace }} }
          annotations:
            summary: No podmedic pod answers. Read its events and its log.
        - alert: PodmedicRedisDown
          expr: min by (job, namespace) (podmedic_redis_up{ {{- $ours }}}) == 0
          for: 5m
          labels: { severity: critical }
          annotations:
            summary: podmedic cannot reach its Redis, and answers nobody.
        - alert: PodmedicSweepLate
          expr: min by (job, namespace) (podmedic_sweep_age_seconds{ {{- $ours }}}) > 5 * {{ .Values.settings.PODMEDIC_SWEEP_SECONDS | default 60 }}
          for: 5m
          labels: { severity: warning }
          annotations:
            summary: podmedic has stopped polling the forum. Run `podmedic doctor`.
        - alert: PodmedicJobFailed
          expr: max by (job, namespace) (podmedic_queue_jobs{ {{- $ours }}, state="failed"}) > 0
          for: 5m
          labels: { severity: warning }
          annotations:
            summary: A topic's job has failed. Run `podmedic failed`.
        - alert: PodmedicWebhookUnsigned
          expr: sum by (job, namespace) (increase(podmedic_webhooks_total{ {{- $ours }}, result="unsigned"}[1h])) > 0
          labels: { severity: warning }
          annotations:
            summary: A webhook had a wrong signature. Compare the forum's secret with DISCOURSE_WEBHOOK_SECRET.
        - alert: PodmedicKnowledgeRefused
          expr: max by (job, namespace) (podmedic_knowledge_refused{ {{- $ours }}}) == 1
          for: 5m
          labels: { severity: warning }
          annotations:
            summary: The overlay has an error, and no new pod can start with it. Run `podmedic knowledge check`.
        - alert: PodmedicInboxWaiting
          expr: max by (job, namespace) (podmedic_inbox_wait_seconds{ {{- $ours }}}) > 3600 * {{ .Values.alerts.inboxHours }}
          labels: { severity: warning, audience: moderators }
          annotations:
            summary: A row has waited in podmedic's Inbox for over {{ .Values.alerts.inboxHours }} h.
            summary_zh: podmedic 的“待办”里有事项已等待超过 {{ .Values.alerts.inboxHours }} 小时。
            {{- if .Values.ingress.enabled }}
            description: https://{{ .Values.ingress.host }}/console/inbox
            {{- end }}
{{- end }}
