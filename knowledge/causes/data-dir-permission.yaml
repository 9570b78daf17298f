# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis has no permission to write to its data volume
  zh: Redis 对数据卷没有写权限
why:
  en: >-
    Redis does not run as root, and storage such as NFS, CephFS and hostPath ignores `fsGroup`, so the volume stays
    root's.
  zh: Redis 不以 root 运行，而 NFS、CephFS、hostPath 这类存储不理会 `fsGroup`，卷的属主仍然是 root。
layer: process

signals:
  denied:
    line: [Permission denied, Operation not permitted, 权限不够]
    with:
      - Failed opening*RDB file*
      - Failed opening .rdb for saving
      - Write error*saving DB*
      - Error moving temp DB file
      - Can't open the append-only file
      - Can't open or create append-only dir
      - "*writing to the AOF file"
      - Write error writing append only file
      - Opening the temp file*
      - Write error or short write*
      - Failed trying to rename the temp DB
      - Sentinel was not able to save the new configuration
      - Sentinel config file*not writable
      - Could not create tmp config file
      - Fatal error loading the DB
      - Fatal error*can't open
      - Can't chdir to
      - Can't open the log file
      - Can't persist AOF
      - /data/conf
      - /opt/bitnami/redis*
      - /bitnami/redis
  denied-in-pod:
    line:
      - mkdir:*Permission denied
      - cp:*Permission denied
      - chown:*Operation not permitted
      - chown:*Permission denied
      - /data*Permission denied
    of: server
  bitnami:
    line: bitnami
    commands: true

confirmed: [denied]
likely: [denied-in-pod]
possible:
  - cannot-save
  - server-init-crash and proxy-up and not announce-failed and not argo
explains: [config-invalid, outage]
ask: [server-init-log, redis-log, pvc, storage-classes]

fix:
  - if: chart and not argo
    en: >-
      On the storage side, give the volume's directory to uid 1000 with `chown -R 1000:1000`. This shows where that
      directory is.
    zh: 在存储侧用 `chown -R 1000:1000` 把卷对应的目录交给 uid 1000。下面的命令可以查到目录的位置。
    run: kubectl describe pv "$(kubectl -n {ns} get pvc data-{server} -o jsonpath='{.spec.volumeName}')"
  - if: chart and helm and not argo
    en: "For a hostPath volume, `{key}hostPath.chown: true` in your Helm values does this for you."
    zh: "如果用的是 hostPath，在 Helm values 里设置 `{key}hostPath.chown: true` 即可。"
  - if: chart and argo
    en: >-
      Give the pod back its own `securityContext` (`runAsUser` and `fsGroup` 1000), and check that `/data` is a
      writable volume.
    zh: 请恢复 Pod 原有的 `securityContext`（`runAsUser` 和 `fsGroup` 均为 1000），并确认 `/data` 是可写的卷。
  - if: not chart
    en: >-
      On the storage side, `chown -R` the volume's directory to the user that Redis runs as: 999 in the official
      image, 1001 in Bitnami's, unless `runAsUser` says otherwise.
    zh: 在存储侧用 `chown -R` 把卷的目录交给运行 Redis 的用户：官方镜像是 999，Bitnami 是 1001；设置了 `runAsUser` 的以它为准。
  - if: bitnami and not chart
    en: "Bitnami's chart does this for you with `volumePermissions.enabled: true`."
    zh: "Bitnami 的 chart 设置 `volumePermissions.enabled: true` 即可自动处理。"
check:
  use: ready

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
    post: >
      21:C 03 Mar 2025 10:02:11.482 # Failed opening the temp RDB file temp-21.rdb (in server root dir /data) for
      saving: Permission denied
  - is: none
    post: |
      Our redis works. The web pod says:
      nginx: [emerg] open() "/var/run/nginx.pid" failed (13: Permission denied)
