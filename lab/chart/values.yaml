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
containerSecurityContext:
  allowPrivilegeEscalation: false
  capabilities: { drop: [ALL] }
serviceAccount: { create: true, name: "" }
sysctlImage: { enabled: false }

persistentVolume: { enabled: true, storageClass: "", size: 10Gi }
emptyDir: {}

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
  config:
    down-after-milliseconds: 5000 # 10000
    failover-timeout: 15000 # 180000
    parallel-syncs: 5

haproxy:
  enabled: true
  replicas: 1 # 3
  tolerations: []
  image: { repository: lab.invalid/haproxy, tag: 2.6.12, pullPolicy: IfNotPresent }
  hardAntiAffinity: true
  resources: {}
  timeout: { connect: 4s, server: 330s, client: 330s, check: 2s }
  IPv6: { enabled: false }
  extraConfig: ""

# The keys below are the lab's own.

# An application that writes every few seconds. With no host, it uses HAProxy's Service.
client: { enabled: true, name: web, host: "" }
# The ways in which KubeSphere's copy of chart 3.9.0 differs.
kubesphere: false
