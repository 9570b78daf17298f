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
  named:
    reports: [stale*handle, read-only file*, i/o error*, 只读文件系统, 挂载*失效]
  broken:
    any: data-file-io-error
  broken-in-pod:
    line:
      - Read-only file system
      - Stale file handle
      - Input/output error
      - Transport endpoint is not connected
    of: server
    except: [/proc/, /sys/, sysctl]
  # A path outside every volume is then read-only by design.
  root-read-only:
    line: "readOnlyRootFilesystem: true"

confirmed: [broken and not root-read-only]
likely: [broken, broken-in-pod]
possible: [named and cannot-save, cannot-save]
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
  - use: show-kernel-io-errors
  - use: back-up-memory
  - use: remount-volumes
check:
  use: saves

sources:
  - https://github.com/helm/charts/issues/18869
  - https://github.com/redis/redis/blob/unstable/src/sentinel.c

examples:
  - is: confirmed
    post: |
      1:X 03 Mar 2025 10:02:11.482 # Sentinel config file /data/conf/sentinel.conf is not writable: Read-only file system. Exiting...
  - is: confirmed
    post: |
      mkdir: can't create directory '/data/conf/': Stale file handle
  - is: none
    post: |
      1:S 03 Mar 2025 10:02:11.482 # I/O error trying to sync with MASTER: connection lost
