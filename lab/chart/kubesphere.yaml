# KubeSphere 3's layout. A member has two containers, its probes only open a port,
# and a master that stops does not hand over first.
kubesphere: true
auth: true
existingSecret: redis-secret
persistentVolume: { size: 2Gi }
redis:
  startupProbe: { enabled: false }
  readinessProbe: { enabled: false }
  lifecycle: null
haproxy:
  image: { tag: 2.6.12-lenient }
  timeout: { server: 360s, client: 360s }
