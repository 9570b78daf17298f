# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the container runtime does not let Redis start its threads
  zh: 容器运行时不允许 Redis 创建线程
why:
  en: >-
    Images with a newer glibc start threads with the `clone3` call. The seccomp profile of an old runtime, such as Docker
    before 20.10.10, most likely refuses it.
  zh: 较新 glibc 的镜像用 `clone3` 系统调用创建线程，多半是旧版运行时（例如 20.10.10 之前的 Docker）的 seccomp 规则拒绝了它。
layer: start
stops_pod: true

signals:
  refused:
    line: Can't initialize Background Jobs*Operation not permitted
  # Older versions give no reason.
  no-threads:
    line: Can't initialize Background Jobs
    except: [Resource temporarily unavailable, Cannot allocate memory]

confirmed: [refused]
likely: [no-threads]
explains: [cluster-stale-node-ip, outage]
ask: [nodes, describe-server]
proof:
  from: nodes
  en: the container runtime is an old one
  zh: 容器运行时的版本较旧

outline:
  en: Upgrade the container runtime, or use an image built on an older base.
  zh: 升级容器运行时，或换用基础镜像较旧的版本。
fix:
  - does: look
    en: >-
      See the nodes' runtime; upgrading it is the lasting fix. Until then, choose the same Redis version on Alpine or
      Debian 11.
    zh: 查看节点的容器运行时版本，升级它才能根治。在那之前，可以选用同一 Redis 版本、基于 Alpine 或 Debian 11 的镜像。
    run: kubectl get nodes -o wide
  - use: change-image
  - use: roll-out
check:
  use: ready
lab: It needs an old container runtime.

sources: [https://github.com/redis/redis/blob/unstable/src/bio.c]

examples:
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Fatal: Can't initialize Background Jobs. Error message: Operation not permitted
  - is: likely
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Fatal: Can't initialize Background Jobs.
  - is: none
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Fatal: Can't initialize Background Jobs. Error message: Resource temporarily unavailable
