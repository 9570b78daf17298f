# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the member's `nodes.conf` is damaged
  zh: 该节点的 `nodes.conf` 已损坏
why:
  en: >-
    That file holds the member's identity and slots, and Redis exits if it cannot read a line of it. This usually
    follows a power cut or a full disk. The keys are in other files.
  zh: 这个文件记录着节点的身份和槽位，只要有一行读不懂，Redis 就会退出。这通常发生在断电或磁盘写满之后。键值数据存放在别的文件里。
layer: process
stops_pod: true

signals:
  damaged:
    line: "Unrecoverable error: corrupted cluster config file"
    cleared_by: Ready to accept connections

confirmed: [damaged]
explains: [cluster-stale-node-ip, outage]
ask: [cluster-nodes]

outline:
  en: Back the volume up, then write the file again from another member's `CLUSTER NODES`.
  zh: 先备份数据卷，再根据其他节点的 `CLUSTER NODES` 输出重写这个文件。
fix:
  - use: open-volume
  - use: rewrite-cluster-config
  - does: note
    en: "Do not just delete the file: the member would come back as a stranger, without its place."
    zh: 不要直接删除这个文件，否则它会变成一个不属于集群的新节点。
check:
  use: cluster-ok
lab: The lab has no scenario for it, since its chart runs Sentinel and not Redis Cluster.

sources: [https://github.com/redis/redis/blob/unstable/src/cluster_legacy.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Unrecoverable error: corrupted cluster config file.
  - is: confirmed
    post: |
      $ kubectl -n cache logs carts-redis-2
      1:M 03 Mar 2025 10:02:11.482 # Unrecoverable error: corrupted cluster config file "9f1c 10.244.1".
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 * No cluster configuration found, I'm 07c37dfeb235213a872192d90877d0cd55635b91
