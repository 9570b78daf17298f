# yaml-language-server: $schema=../schemas/causes.json
title:
  en: a configuration file is invalid or missing
  zh: 配置文件有误或缺失
why:
  en: >-
    The process stops while reading its configuration. This usually follows a change of values, or of the image's
    version.
  zh: 进程在读取配置时就退出了。这通常发生在修改 values 或更换镜像版本之后。
layer: process
stops_pod: true

signals:
  bad-line:
    any: setting-refused
  fatal-config:
    line:
      - FATAL CONFIG FILE ERROR
      - Reading the configuration file, at line
      # Redis 8 takes an unknown setting for a module's, and gives up only once the modules are loaded.
      - Unresolved Configuration(s) Detected
      - Module Configuration detected without loadmodule directive
  quoted-line:
    line: ">>> '*"
  really-names:
    any: config-error-of-another-kind
  no-file:
    any: config-file-missing
  proxy-config:
    line:
      - Missing LF on last line
      - parsing [*haproxy.cfg*unknown keyword
      - Fatal errors found in configuration
      - Error(s) found in configuration file
    of: proxy
  no-newline:
    line: Missing LF on last line
  # Sentinel wrote these lines itself, so a new pod is enough.
  sentinel-spoiled:
    line:
      - Duplicate* master name
      - Duplicate hostname and port for replica
      - Duplicate runid for sentinel
      - Wrong hostname or port for replica
  host-name:
    line: Can't resolve*instance hostname
  wrong-setting:
    any: not no-newline and not sentinel-spoiled and not no-file and not host-name

confirmed:
  - quoted-line and bad-line
  - fatal-config and bad-line
  - proxy-config and not really-names
  - quoted-line and fatal-config and not really-names
  - no-file
likely:
  - fatal-config and not really-names
  - sentinel-spoiled
  - fatal-config and host-name and not client-lookup-failed
explains: [outage]
ask: [helm-values, describe-server]

outline:
  en: Correct what the log names, then recreate the pod so that it reads the new file.
  zh: 改正日志指出的配置，再重建 Pod 让它读取新文件。
fix:
  - if: no-newline
    use: end-proxy-config-with-newline
  - if: host-name
    use: allow-sentinel-hostnames
  - if: no-file
    does: look
    en: The file is not where the command line says. Compare that path with the pod's mounts.
    zh: 配置文件不在启动参数指定的位置，请对照 Pod 的挂载路径检查。
    run: kubectl -n {ns} describe pod {pod} | grep -A6 -E 'Command:|Args:|Mounts:'
  - if: wrong-setting
    use: correct-config-line
  - if: proxy-config
    does: repair
    en: Recreate the failing HAProxy pods, which copy their configuration when they are created.
    zh: 重建故障的 HAProxy Pod，它们在创建时才会读取新配置。
    run: kubectl -n {ns} delete pod {proxy_pods} --timeout=3m
  - if: [not no-file and not proxy-config, quoted-line and not no-file]
    use: recreate-failing-servers
  - if: helm and not no-file
    use: roll-out-proxy
  - if: host-name and not chart
    use: note-sentinel-hostnames
check:
  use: ready

sources:
  - https://github.com/redis/redis/blob/unstable/src/config.c
  - https://github.com/redis/redis/issues/8313
  - https://github.com/argoproj/argo-cd/issues/22601

examples:
  - is: confirmed
    post: |
      *** FATAL CONFIG FILE ERROR (Redis 7.0.15) ***
      Reading the configuration file, at line 9
      >>> 'maxmemory-polcy allkeys-lru'
      Bad directive or wrong number of arguments
  - is: confirmed
    post: |
      1:M 03 Mar 2026 10:02:11.482 # Unresolved Configuration(s) Detected:
      1:M 03 Mar 2026 10:02:11.482 # >>> 'apendonly yes'
      1:M 03 Mar 2026 10:02:11.483 # Module Configuration detected without loadmodule directive or no ApplyConfig call: aborting
  - is: confirmed
    post: |
      redis-ha-haproxy 的日志：
      [ALERT] 061/100211 (1) : parsing [/usr/local/etc/haproxy/haproxy.cfg:12] : unknown keyword 'maxcon' in 'defaults' section
  - is: none
    post: |
      [ALERT] 061/100211 (1) : parsing [/usr/local/etc/haproxy/haproxy.cfg:30] : 'server R0' : could not resolve address 'redis-ha-announce-0'.
      [ALERT] 061/100211 (1) : Fatal errors found in configuration.
  # `not_from`: this error answers a command, and the `>>>` is Python's prompt.
  - is: none
    post: |
      $ python3
      >>> 'set ' + key
      $ redis-cli config set appendonly maybe
      ERR CONFIG SET failed - argument must be 'yes' or 'no'
