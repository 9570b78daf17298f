# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the node's container runtime cannot run commands in containers
  zh: 节点的容器运行时无法在容器里执行命令
why:
  en: >-
    Redis's probes are commands, so they fail before they reach Redis. Pods with HTTP or TCP probes on the same node
    look healthy.
  zh: Redis 的探针是在容器里执行命令，所以还没碰到 Redis 就失败了。同一节点上使用 HTTP 或 TCP 探针的 Pod 看起来则一切正常。
layer: node

signals:
  cannot-exec:
    line: [probe failed*OCI runtime exec failed, probe errored*OCI runtime exec failed]
    of: [server, proxy]
    # The image lacks the probe's program, or the container has just ended.
    except: [executable file not found, "exec: *", stopped, not running, "exec format error"]

likely: [cannot-exec and not pods-healthy]
explains: [outage]
ask: [pod-nodes, nodes]

fix:
  - does: look
    on: node
    en: See what the runtime reports. Common reasons are a full `/run`, and packages that changed under the running daemon.
    zh: 查看运行时的报错。常见原因是 `/run` 已满，或者守护进程运行期间它的软件包被升级或删除了。
    run: df -h /run; runc --version; journalctl -u containerd -u docker --no-pager -n 50
  - does: note
    en: Put that right, and restart the runtime. Restarting Docker also restarts the node's containers, so drain the node first.
    zh: 解决之后重启运行时。重启 Docker 会连带重启该节点上的容器，请先排空节点。
check:
  use: ready
lab: The lab has no scenario for it, since all its nodes share one runtime.

sources: [https://github.com/containerd/containerd]

examples:
  - is: likely
    post: |
      $ kubectl -n cache describe pod carts-redis-0
      Warning Unhealthy 4s (x40 over 9m) kubelet Readiness probe failed: OCI runtime exec failed: write /run/runc-process81: no space left on device: unknown
  - is: likely
    post: |
      $ kubectl -n cache describe pod shop-redis-ha-server-0
      Warning Unhealthy 4s (x9 over 3m) kubelet Liveness probe errored: rpc error: code = Unknown desc = failed to exec in container: OCI runtime exec failed: runc did not terminate successfully
  - is: none
    post: |
      $ kubectl -n cache describe pod carts-redis-0
      Warning Unhealthy 4s (x2 over 3m) kubelet Readiness probe failed: OCI runtime exec failed: exec failed: cannot exec in a stopped container: unknown
