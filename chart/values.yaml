# docs/kubernetes.md has the steps.

# Built from the Dockerfile, and pushed to a registry of yours. The tag defaults to the chart's appVersion.
image:
  repository: podmedic
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# A Secret that you have made. Each of its keys is a setting, such as DISCOURSE_API_KEY or PODMEDIC_CONSOLE_TOKEN.
existingSecret: podmedic

# Any setting of docs/settings.md that is no secret. These take precedence over the Secret.
# Quote "on" and "off", which Helm would read as true and false.
settings:
  # dry-run posts only what a moderator approves. Go on to whisper (Discourse only), and then to reply.
  PODMEDIC_MODE: dry-run

# Your own knowledge: a ConfigMap for each of its folders, such as `causes: our-causes`.
overlay: {}

# With `web`, webhooks are queued and nothing is answered, as a restore needs.
role: all

resources:
  requests: { cpu: 100m, memory: 512Mi }
  # The plan for a huge topic may take 1 GB, and commands such as `doctor` run in the same container.
  limits: { cpu: "2", memory: 2Gi }

# These three apply to the bot and to Redis.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile: { type: RuntimeDefault }
nodeSelector: {}
tolerations: []

redis:
  # true runs one Redis, whose password is the Secret's REDIS_PASSWORD, in letters and digits.
  # false uses yours, at the Secret's REDIS_URL.
  enabled: true
  # For a rediss:// address with a private authority: a Secret that has its `ca.crt`.
  caSecret: ""
  image: redis:7.4-alpine
  # Kubernetes lets no upgrade change these two. The volume outlasts `helm uninstall`.
  storage: 2Gi
  storageClass: ""
  # Keep it at half of the memory limit, so that a full Redis refuses writes and is not killed.
  maxmemory: 512mb
  resources:
    requests: { cpu: 50m, memory: 128Mi }
    limits: { cpu: "1", memory: 1Gi }

# Exposes the webhook and the console over TLS, and nothing else.
ingress:
  enabled: false
  host: ""
  className: ""
  # Left empty, the controller's default certificate is used.
  tlsSecret: ""
  annotations: {}

# A ServiceMonitor and a PrometheusRule, for the Prometheus Operator.
alerts:
  enabled: false
  # The labels by which your Prometheus selects them, such as `release: kube-prometheus-stack`.
  labels: {}
  # How long a row may wait in the Inbox.
  inboxHours: 24
