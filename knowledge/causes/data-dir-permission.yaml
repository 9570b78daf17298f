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
      - Can't open the AOF manifest
      - cluster config file
      - Can't open nodes.conf
      - Failed opening the temp*
      - /data/conf
      - /opt/bitnami/redis*
      - /bitnami/redis
  denied-in-pod:
    line:
      - mkdir:*Permission denied
      - cp:*Permission denied
      - /data*Permission denied
    of: server
  bitnami:
    line: bitnami
    commands: true

confirmed: [denied]
likely: [denied-in-pod, reported-data-dir-permission]
possible:
  - cannot-save
  - server-init-crash and proxy-up and not announce-failed and not argo
explains: [config-invalid, outage]
ask: [server-init-log, redis-log, pvc, storage-classes]

outline:
  en: Give the volume to the user that Redis runs as, with `chown -R` in an init container or on the storage server.
  zh: 在 init 容器里或存储服务器上执行 `chown -R`，把数据卷交给运行 Redis 的用户。
fix:
  - if: not bitnami
    does: repair
    en: Add an init container that gives each member's volume to the user that Redis runs as.
    zh: 增加一个 init 容器，把每个成员的数据卷交给运行 Redis 的用户。
    run: |
      field() { kubectl -n {ns} get {server_workload} -o jsonpath="{.spec.template.spec.$1}" | grep .; }
      OWNER=$(field 'containers[0].securityContext.runAsUser' || field securityContext.runAsUser || echo 999)
      VOLUME=$(field 'containers[0].volumeMounts[?(@.mountPath=="/data")].name') &&
        kubectl -n {ns} patch {server_workload} -p "spec: {template: {spec: {initContainers: [{
          name: own-volume, image: '$(field 'containers[0].image')', command: [chown, -R, '$OWNER', /data],
          securityContext: {runAsUser: 0, runAsNonRoot: false}, volumeMounts: [{name: $VOLUME, mountPath: /data}]}]}}}"
  - if: bitnami
    does: repair
    en: Have Bitnami's chart give the volume to Redis's user.
    zh: 让 Bitnami 的 chart 自动把数据卷交给 Redis 的运行用户。
    set: { name: HELM_ARGS, en: "your release, chart and `--version`", zh: release 名称、chart 和 `--version` 参数 }
    run: helm -n {ns} upgrade ${HELM_ARGS:?} --reuse-values --set volumePermissions.enabled=true
  - use: roll-out
  - use: keep-in-values
    if: not bitnami
  - otherwise: true
    if: not argo
    does: look
    en: >-
      NFS may refuse even root. Find the volume's directory, and `chown -R` it on the storage server: to 1000 for
      redis-ha, 999 for the official image, 1001 for Bitnami's.
    zh: NFS 可能连 root 的操作也会拒绝。查出卷对应的目录，在存储服务器上执行 `chown -R`：redis-ha 用 1000，官方镜像用 999，Bitnami 用 1001。
    run: |
      CLAIM=$(kubectl -n {ns} get pod {server} -o jsonpath='{..claimName}')
      kubectl describe pv "$(kubectl -n {ns} get pvc "$CLAIM" -o jsonpath='{.spec.volumeName}')"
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
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Can't open nodes.conf in order to acquire a lock: Permission denied
  - is: none
    post: |
      Our redis works. The web pod says:
      nginx: [emerg] open() "/var/run/nginx.pid" failed (13: Permission denied)
