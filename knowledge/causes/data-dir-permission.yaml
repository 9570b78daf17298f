# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis has no permission to write to its data volume
  zh: Redis 对数据卷没有写权限
why:
  en: >-
    Redis does not run as root, and storage such as NFS, CephFS and hostPath ignores `fsGroup`, so the volume stays
    root's.
  zh: Redis 不以 root 运行，而 NFS、CephFS、hostPath 这类存储不支持 `fsGroup`，卷的属主仍然是 root。
layer: process

signals:
  denied:
    any: data-file-denied
  denied-in-pod:
    line:
      - mkdir:*Permission denied
      - cp:*Permission denied
      - /data*Permission denied
    of: server
  # Giving the volume to another user does nothing for these.
  in-image:
    line: [/etc/, /usr/, /var/log/, /var/run/, /var/spool, /opt/, "root dir /)"]
    with: [Permission denied, Operation not permitted, 权限不够, ">>> 'logfile", ">>> 'dir"]
    except: [/data, /bitnami/redis/data]
  on-volume:
    line: [/data, /bitnami/redis/data, append-only, AOF file, nodes.conf]
    with: [Permission denied, Operation not permitted, 权限不够]
  bitnami:
    any: bitnami-chart

confirmed: [denied]
likely: [denied-in-pod, reported-data-dir-permission]
possible:
  - named-data-dir-permission and cannot-save
  - cannot-save
  - server-init-crash and proxy-up and not proxy-down and not announce-failed and not argo
never: [in-image and not on-volume]
explains: [config-invalid, outage]
ask: [server-init-log, redis-log, pvc, storage-classes]

outline:
  en: Give the volume to the user that Redis runs as, with `chown -R` in an init container or on the storage server.
  zh: 在 init 容器里或存储服务器上执行 `chown -R`，把数据卷的属主改成运行 Redis 的用户。
fix:
  - if: [cannot-save, server-up]
    use: back-up-memory
  - if: not bitnami
    use: chown-in-init-container
  - if: bitnami
    use: chown-with-bitnami-chart
  - use: roll-out
  # redis-ha has no value for this, and needs none: an upgrade leaves an added container, and the files keep their owner.
  - if: not bitnami and not chart
    use: keep-in-values
  - otherwise: true
    use: find-volume-directory
check:
  use: saves

sources:
  - https://github.com/kubesphere/ks-installer/issues/1870
  - https://github.com/helm/charts/issues/14183
  - https://github.com/redis/redis/blob/unstable/src/rdb.c

examples:
  - is: confirmed
    post: |
      Could not connect to Redis at shop-redis-ha:26379: Name does not resolve
      cp: can't create '/data/conf/redis.conf': Permission denied
  - is: confirmed
    post: |
      21:C 03 Mar 2025 10:02:11.482 # Failed opening the temp RDB file temp-21.rdb (in server root dir /data) for saving: Permission denied
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't open nodes.conf in order to acquire a lock: Permission denied
  - is: none
    post: |
      Our redis works. The web pod says:
      nginx: [emerg] open() "/var/run/nginx.pid" failed (13: Permission denied)
