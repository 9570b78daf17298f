# Records every request of `podmedic inspect`, which has a user of its own, and nobody else's.
apiVersion: audit.k8s.io/v1
kind: Policy
rules:
  - level: Metadata
    users: [inspect]
