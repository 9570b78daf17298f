# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the start script does something that only root may do
  zh: 启动脚本执行了只有 root 才能做的操作
why:
  en: >-
    It changes an owner, switches user, or writes outside the volume. A non-root user, dropped capabilities or NFS root
    squashing forbids that, so it exits before Redis starts.
  zh: 脚本要修改属主、切换用户，或者往数据卷之外写文件。以非 root 运行、去掉了 capabilities、NFS 开启了 root squash，都会让这些操作被拒绝，于是 Redis 还没启动脚本就退出了。
layer: process
stops_pod: true

signals:
  switch-refused:
    line: ['failed switching to "redis"', 'failed switching to "valkey"']
  root-step-refused:
    line:
      - "chown: *Operation not permitted"
      - "chown: *Permission denied"
      - "chmod: *Operation not permitted"
      - "setpriv: *failed: Operation not permitted"
      - "su-exec: *Operation not permitted"
    of: server
  outside-volume:
    line:
      - "*entrypoint.sh: line {n}: /etc/*Permission denied"
      - "*entrypoint.sh: line {n}: can't create /etc/*Permission denied"
      - "mkdir: can*t create directory '/opt/*Permission denied"
      - "mkdir: can*t create directory '/etc/*Permission denied"
      - "mkdir: can*t create directory '/var/*Permission denied"
      - "sed: *temp* file*/etc/*Permission denied"
    of: server
    except: /bitnami
  kernel-setting:
    line:
      - "sysctl: *Permission denied"
      - "sysctl: *Read-only file system"
      - "transparent_hugepage/enabled: Permission denied"
      - "transparent_hugepage/enabled: Read-only file system"
      - "/proc/sys/*: Read-only file system"
    of: server
  said-root-step:
    any: said-script-needs-root

confirmed: [switch-refused, root-step-refused]
likely: [outside-volume, kernel-setting, said-root-step and said-refused]
explains: [data-dir-permission, config-invalid, outage]
ask: [describe-server, pvc, helm-values]
proof:
  from: describe-server
  en: the container does not run as root, or its volume is on NFS
  zh: 容器不是以 root 运行，或者数据卷在 NFS 上

outline:
  en: Set `runAsUser` to the owner of the paths that the script touches.
  zh: 把 `runAsUser` 设为脚本要操作的那些路径的属主。
fix:
  - if: not outside-volume and not kernel-setting
    use: run-as-data-owner
  - if: outside-volume
    use: run-as-image-user
  - if: kernel-setting
    use: remove-named-init-container
  - use: roll-out
  - if: root-step-refused
    does: note
    en: >-
      If an init container runs the `chown`, such as Bitnami's `volumePermissions`, turn it off and set the owner on
      the storage server.
    zh: 如果 `chown` 是 init 容器执行的（例如 Bitnami 的 `volumePermissions`），请关掉它，改为在存储服务器上设置属主。
check:
  use: ready
lab: The lab's chart starts Redis without an entrypoint script.

sources: [https://github.com/redis/docker-library-redis/blob/master/docker-entrypoint.sh]

examples:
  - is: confirmed
    post: |
      $ kubectl -n shop logs carts-redis-0
      chown: changing ownership of '.': Operation not permitted
  - is: confirmed
    post: |
      error: failed switching to "redis": operation not permitted
  - is: likely
    post: |
      $ kubectl -n shop logs carts-redis-0
      /docker-entrypoint.sh: line 9: /etc/redis/users.acl: Permission denied
  - is: likely
    post: |
      Redis keeps crashing. Its entrypoint wants to chown the volume, which our NFS server has denied.
  - is: none
    post: |
      redis is fine.
      $ kubectl -n shop logs postgres-0
      chown: changing ownership of '/var/lib/postgresql/data': Operation not permitted
