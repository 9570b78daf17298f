# yaml-language-server: $schema=../schemas/signals.json
# Claims, mounts, and Redis's errors about its own files.

# These three pair a system error with a message about one of Redis's own files, so they need no `of`.
data-file-denied:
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

data-file-no-space:
  line: [No space left on device, Quota exceeded, 设备上没有空间]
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
    - temporary AOF
    - /data/conf
    - /opt/bitnami/redis*
    - /bitnami/redis

data-file-io-error:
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

claim-bound:
  row: pvc
  of: server
  status: Bound

installer-lacks-class:
  line: Default StorageClass was not found

waits-for-pod:
  line: waiting for first consumer

scheduler-waits-for-claim:
  line:
    - has unbound*PersistentVolumeClaims
    - didn't find available persistent volumes to bind
    - running "VolumeBinding" * plugin
    - running PreBind plugin "VolumeBinding"
    - PersistentVolumeClaim is not bound
    - "binding volumes: timed out waiting"
    - "binding volumes: context deadline exceeded"
    - did not have enough free storage
    - persistentvolumeclaim "*" not found
  of: server
  # A write that lost a race is tried again at once.
  except: [node affinity doesn't match, the object has been modified]
  cleared_by: Successfully assigned

unknown-class:
  line: storageclass.storage.k8s.io "{class}" not found

# A ConfigMap or a Secret that cannot be mounted is another fault.
data-mount-error:
  line:
    - MountVolume.SetUp failed for volume
    - MountVolume.MountDevice failed
    - MountVolume.NewMounter initialization failed
    - MountVolume.WaitForAttach failed
    - MountVolume.MapPodDevice failed
    - hostPath type check failed
    - "UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY"
    - already mounted or mount point busy
  of: server
  except:
    - volume "*config*"
    - volume "*health*"
    - volume "*tls*"
    - volume "*cert*"
    - volume "*token*"
    - volume "kube-api-access*
    - volume "*script*"
    - secret*not found
    - configmap*not found
    - failed to sync*cache
  cleared_by: [Started container, Created container]

said-multi-attach:
  says: [multi-attach, multi attach]

snapshot-too-new:
  line: Can't handle RDB format version
  cleared_by: [DB loaded from disk, "sync: Finished with success"]

# From version 9 Valkey starts its snapshots with its own name, which older servers do not accept.
wrong-signature:
  line: Wrong signature trying to load DB from file
  cleared_by: Ready to accept connections

said-left-valkey:
  says: [valkey]
  with: [back, revert*, rollback, downgrad*, switch*, mov*, migrat*, replac*, tried, 换, 回滚, 回退, 降级, 迁]
