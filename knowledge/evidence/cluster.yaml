# yaml-language-server: $schema=../schemas/evidence.json
# What only the causes in Kubernetes itself ask for.

node-taints:
  title: { en: The nodes' taints, zh: 节点的污点 }
  shows: { en: which taint the scheduler means, zh: 看调度器说的是哪个污点 }
  typed: kubectl*get no*.spec.taints*
  run:
    - run: kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'
