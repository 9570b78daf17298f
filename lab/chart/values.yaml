# A user's own release. The keys are redis-ha's, so a fix that sets one works on both charts.
# Waits are shorter than redis-ha's, whose figures stand beside them, and HAProxy is on.

fullnameOverride: ""
replicas: 3
image: { repository: lab.invalid/redis, tag: 7.0.15, pullPolicy: IfNotPresent }
imagePullSecrets: []

auth: false
redisPassword: ""
existingSecret: ""
authKey: auth

hardAntiAffinity: true
nodeSelector: {}
tolerations: []
securityContext: { runAsUser: 1000, fsGroup: 1000, runAsNonRoot: true }
containerSecurityContext: &restricted
  allowPrivilegeEscalation: false
  seccompProfile: { type: RuntimeDefault }
  capabilities: { drop: [ALL] }
serviceAccount: { create: true, name: "" }
sysctlImage: { enabled: false }

persistentVolume: { enabled: true, storageClass: "", size: 10Gi }
emptyDir: {}

init: { resources: {} }
splitBrainDetection: { interval: 60, resources: {} }

redis:
  masterGroupName: mymaster
  resources: {}
  config:
    maxmemory: "0"
    maxmemory-policy: volatile-lru
    min-replicas-to-write: 1
    min-replicas-max-lag: 5
    repl-diskless-sync: "yes"
    repl-diskless-sync-delay: 0 # 5
    save: 900 1
  # Each run of a probe's script costs the lab a process in a container, so they are frequent only at the start.
  startupProbe: { enabled: true, periodSeconds: 2, timeoutSeconds: 15, failureThreshold: 90 } # every 15 s, 5 times
  livenessProbe: { enabled: true, initialDelaySeconds: 60, periodSeconds: 60, timeoutSeconds: 15, failureThreshold: 5 }
  readinessProbe: { enabled: true, periodSeconds: 12, timeoutSeconds: 15, failureThreshold: 1 } # every 15 s, 5 times
  lifecycle:
    preStop: { exec: { command: [sh, /readonly-config/trigger-failover-if-master.sh] } }

sentinel:
  quorum: 2
  resources: {}
  lifecycle: {}
  config:
    down-after-milliseconds: 5000 # 10000
    failover-timeout: 180000
    parallel-syncs: 5

haproxy:
  enabled: true
  replicas: 3
  deploymentStrategy: { type: RollingUpdate }
  image: { repository: lab.invalid/haproxy, tag: 2.6.12, pullPolicy: IfNotPresent }
  imagePullSecrets: []
  securityContext: { runAsUser: 99, fsGroup: 99, runAsNonRoot: true }
  containerSecurityContext: *restricted
  hardAntiAffinity: true
  resources: {}
  init: { resources: {} }
  timeout: { connect: 4s, server: 330s, client: 330s, check: 2s }
  IPv6: { enabled: false }
  extraConfig: ""

# The lab's own keys, which kubesphere.yaml and argocd.yaml set: how those products' templates differ.
kubesphere: false
argocd: false
