# Argo CD's layout: rendered, and applied as plain manifests. The members keep no data on disk.
argocd: true
fullnameOverride: argocd-redis-ha
auth: true
existingSecret: argocd-redis
persistentVolume: { enabled: false }
containerSecurityContext: { readOnlyRootFilesystem: true }
redis:
  masterGroupName: argocd
  config: { save: '""' }
sentinel:
  lifecycle:
    postStart: { exec: { command: [sh, -c, "sleep 3; redis-cli -p 26379 sentinel reset argocd"] } } # after 30 s
haproxy:
  containerSecurityContext: { readOnlyRootFilesystem: true }
