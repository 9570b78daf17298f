# yaml-language-server: $schema=../schemas/signals.json
# Redis's installation, start scripts, configuration and probes.

scaled-by-hand:
  line: kubectl*scale
  commands: true

# The chart has three members unless its values say otherwise.
extra-member:
  row: pods
  of: server
  name: ["*-server-3", "*-server-4", "*-server-5"]
  status: Init:*

# Redis answers a mistyped command in the same words, so a shell's output does not count.
setting-refused:
  line:
    - Bad directive or wrong number of arguments
    - Unbalanced quotes in configuration line
    - Malformed Sentinel id in myid option
    - Duplicate* master name
    - Duplicate hostname and port for replica
    - Duplicate runid for sentinel
    - Wrong hostname or port for replica
    - No such master with specified name
    - Unrecognized sentinel configuration statement
    - sentinel directive while not in sentinel mode
    - argument must be*
    - argument(s) must be*
    - argument couldn't be parsed
    - wrong number of arguments$
    - Invalid save parameters
    - Quorum must be 1 or greater
    - Invalid port number
    - replicaof directive not allowed in cluster mode
    - Invalid master port
  except: (error)
  not_from: shell

# Redis reports these as configuration errors, but the fault is in DNS or the volume.
config-error-of-another-kind:
  line:
    - Can't resolve*instance hostname
    - could not resolve address
    - Can't chdir to
    - Can't open the log file

config-file-missing:
  line:
    - Fatal error, can't open config file*No such file
    - cannot stat '/readonly/haproxy.cfg'
    - can't stat '/readonly/haproxy.cfg'
    - Sentinel needs config file on disk

bitnami-named:
  line: bitnami
  commands: true

said-script-needs-root:
  reports:
    - "*to chown"
    - "*to chmod"
    - chowns
    - runs chown
    - "*to change*owner*"
    - needs root
    - requires root
    - 执行 chown
    - 修改属主
    - 需要 root
  of: server

said-refused:
  says: [refused, denied, not permitted, not allowed, fail*, root squash*, root_squash, 拒绝, 失败, 不允许, 没*权限]

# A probe that prints a reason is reporting some other fault.
probe-gives-reason:
  line:
    - probe failed*refused
    - probe failed*role=slave
    - probe failed*NOAUTH
    - probe failed*no route to host

said-no-redis:
  says:
    - no redis pod*
    - no redis service
    - 没有*redis*pod
    - 没有*redis*服务
    - 没有 redis
    - 没有redis
    - 没看到*redis
    - redis*没有安装
    - redis*没有创建
    - redis*没装

kubesphere-lacks-redis-service:
  missing: services
  cell: redis
  beside: [ks-apiserver, ks-console]

kubesphere-lacks-redis-pod:
  missing: pods
  cell: "*redis*"
  beside: [ks-apiserver-*, ks-installer-*]

redis-service-listed:
  row: services
  name: redis
