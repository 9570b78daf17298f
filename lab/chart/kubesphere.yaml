# KubeSphere 3's layout: install as the release ks-redis in kubesphere-system, beside a Secret redis-secret.
# Its probes only open a port, and a master that stops does not hand over first.
kubesphere: true
fullnameOverride: redis-ha
auth: true
existingSecret: redis-secret
persistentVolume: { size: 2Gi }
redis:
  startupProbe: { enabled: false }
  readinessProbe: { enabled: false }
  lifecycle: null
client: { name: ks-apiserver }
haproxy:
  replicas: 3
  timeout: { server: 360s, client: 360s }
