# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the mount of Redis's data volume has gone bad
  zh: Redis 数据卷的挂载已经失效
why:
  en: >-
    After a storage or network interruption the volume is read-only or stale. Neither more space nor other permissions
    will help.
  zh: 存储或网络中断之后，卷变成了只读或已失效。扩容和改权限都解决不了。
layer: process

signals:
  broken:
    line:
      - Read-only file system
      - Stale file handle
      - Stale NFS file handle
      - ": I/O error"
      - Input/output error
      - Transport endpoint is not connected
      - Socket not connected
      - 只读文件系统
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
      - MISCONF Errors writing
      - cluster config file
      - fsync the AOF file
      - /data/conf
      - /opt/bitnami/redis*
      - /bitnami/redis
  broken-in-pod:
    line:
      - Read-only file system
      - Stale file handle
      - Input/output error
      - Transport endpoint is not connected
    of: server
    except: [/proc/, /sys/, sysctl]
  root-read-only:
    line: "readOnlyRootFilesystem: true"

confirmed: [broken and not root-read-only]
likely: [broken, broken-in-pod]
possible: [cannot-save]
explains: [aof-corrupt, rdb-corrupt, config-invalid, outage]
against:
  - if: root-read-only
    en: "`readOnlyRootFilesystem` gives the same message when the path is not on a volume."
    zh: 如果该路径不在任何卷上，`readOnlyRootFilesystem` 也会导致同样的报错。
ask: [pvc, describe-server, storage-classes]

outline:
  en: Once the storage is healthy, back up what is in memory, and recreate the pod to mount the volume afresh.
  zh: 存储恢复后，先导出内存里的数据，再重建 Pod 让卷重新挂载。
fix:
  - does: look
    on: node
    en: Make sure that the disk or the storage server is healthy again. The kernel's log shows what happened.
    zh: 先确认磁盘或存储服务端已经恢复正常。内核日志里能看到当时发生了什么。
    run: dmesg | grep -iE 'i/o error|read-only|nfs|ceph|iscsi' | tail
  - use: back-up-memory
  - does: discard
    en: >-
      Recreate the pods one at a time, so that each volume is mounted afresh. Their claims are kept, but not what they
      could not save, so the command stops at a running Redis that has no backup.
    zh: 逐个重建 Pod，让卷重新挂载。PVC 会保留，但没能落盘的数据不会，所以遇到仍在运行却没有备份的 Redis，命令会中止。
    run: |
      for POD in {server_pods}; do
        grep -l ^REDIS backup-"$POD"-*.rdb || ! kubectl -n {ns} exec "$POD"{in_redis} -- redis-cli ping || break
        kubectl -n {ns} delete pod "$POD" && sleep 5
        kubectl -n {ns} wait --for=condition=Ready "pod/$POD" --timeout=3m || break
      done
check:
  use: ready

sources:
  - https://github.com/helm/charts/issues/18869
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c

examples:
  - is: confirmed
    post: >
      1:X 03 Mar 2025 10:02:11.482 # Sentinel config file /data/conf/sentinel.conf is not writable: Read-only file
      system. Exiting...
  - is: confirmed
    post: |
      mkdir: can't create directory '/data/conf/': Stale file handle
  - is: none
    post: |
      1:S 03 Mar 2025 10:02:11.482 # I/O error trying to sync with MASTER: connection lost
