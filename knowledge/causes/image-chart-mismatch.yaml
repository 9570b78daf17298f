# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the image lacks something that the chart expects
  zh: 镜像里缺少 chart 需要的文件或命令
why:
  en: >-
    A chart's scripts and settings are written for one family of images. Bitnami's chart does not run the official image,
    and a slimmed or older image may lack a shell, a program or a module.
  zh: chart 的脚本和配置是针对某一类镜像写的。Bitnami 的 chart 跑不了官方镜像，精简过的或较旧的镜像也可能缺少 shell、某个程序或模块。
layer: start
stops_pod: true

signals:
  # `not_from: shell`: the poster's own machine may lack these programs too.
  program-missing:
    line:
      - "redis-server: *not found"
      - "redis-sentinel: *not found"
      - "valkey-server: *not found"
      - executable file *redis-server* not found
      - executable file *redis-sentinel* not found
      - "exec: *redis-server*: executable file not found"
      - "exec: *redis-sentinel*: executable file not found"
      - "exec: *valkey-server*: executable file not found"
      - "/opt/bitnami/scripts/redis*.sh: No such file or directory"
      - "start-scripts/start-*.sh: line {n}: /*.sh: No such file or directory"
      - "start-scripts/start-*.sh: line {n}: *: command not found"
      - "/health/*.sh: *redis-cli*not found"
      - "init.sh: *: getent: *not found"
      - "init.sh: *: redis-cli: *not found"
    not_from: shell
  missing-in-pod:
    line:
      - "exec: *: executable file not found in $PATH"
      - executable file * not found in $PATH
      - "exec: *: stat /*: no such file or directory"
      - "exec /*: no such file or directory"
      - "/opt/bitnami/scripts/*.sh: No such file or directory"
      - ".sh: line {n}: *: command not found"
    of: [server, proxy]
    except: [Could not resolve the announce, Could not failover, "MountVolume*", "exec failed*"]
    not_from: shell
  module-missing:
    line:
      - "Module *.so failed to load: *No such file"
      - "Module *.so failed to load: Error loading shared library"
      - "Module *.so failed to load: *not found"
  module-refused:
    line: ["Can't load module from *: server aborting", The RDB file contains*module data I can't load]
  # Bitnami's chart refuses other images when it is rendered.
  substituted:
    line: Original containers have been substituted for unrecognized ones
    of: server
  # A mirror has the same images under another name.
  mirror-set:
    line: global.imageRegistry
    commands: true

confirmed: [program-missing, module-missing]
likely: [missing-in-pod, module-refused, substituted and complaint and not mirror-set]
explains: [config-invalid, manifest-invalid, rdb-corrupt, outage]
ask: [describe-server, helm-values]
proof:
  from: describe-server
  en: the image is not the one that the chart comes with
  zh: 用的不是 chart 自带的镜像

outline:
  en: Use the image that the chart was made for, or a chart made for your image.
  zh: 换回 chart 配套的镜像，或者改用与该镜像配套的 chart。
fix:
  - does: look
    en: Find the image that the chart was made for, such as the one that ran before. `helm show values` names it too.
    zh: 找出 chart 原本配套的镜像，例如之前正常运行的那个。`helm show values` 里也能看到。
    run: >-
      kubectl -n {ns} get controllerrevisions,replicasets -o yaml | grep -oE 'image: .*(redis|valkey).*' | sort -u
  - use: change-image
  - use: roll-out
check:
  use: ready

sources:
  - https://github.com/bitnami/charts/blob/main/bitnami/redis/templates/scripts-configmap.yaml
  - https://github.com/redis/redis/blob/unstable/src/module.c

examples:
  - is: confirmed
    post: |
      $ kubectl -n shop logs carts-redis-node-0 -c redis
      /opt/bitnami/scripts/start-scripts/start-node.sh: line 3: /opt/bitnami/scripts/libos.sh: No such file or directory
  - is: confirmed
    post: |
      1:M 03 Mar 2025 10:02:11.482 # Module /opt/modules/rejson.so failed to load: /opt/modules/rejson.so: cannot open shared object file: No such file or directory
  - is: likely
    post: |
      $ kubectl -n shop describe pod carts-redis-master-0
      Events:
        Warning  Failed  9s  kubelet  Error: failed to create containerd task: exec: "/bin/bash": stat /bin/bash: no such file or directory: unknown
  - is: confirmed
    post: |
      $ kubectl -n shop describe pod carts-redis-0
      Events:
        Warning  Failed  9s  kubelet  Error: OCI runtime create failed: executable file `redis-server` not found in $PATH: No such file or directory
  - is: none
    post: |
      /readonly-config/init.sh: line 84: Could not resolve the announce ip for this pod: not found
  - is: none
    post: |
      $ redis-server --version
      bash: redis-server: command not found
  # `not_from`: the poster asked for a shell that the image does not have.
  - is: none
    post: |
      $ kubectl -n shop exec -it carts-redis-0 -- bash
      exec: "bash": executable file not found in $PATH
