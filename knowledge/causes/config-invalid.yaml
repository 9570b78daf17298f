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

signals:
  bad-line:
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
    except: (error)
    not_from: shell
  fatal-config:
    line: [FATAL CONFIG FILE ERROR, "Reading the configuration file, at line"]
  quoted-line:
    line: ">>> '*"
  # These come as configuration errors, and are something else.
  really-names:
    line:
      - Can't resolve*instance hostname
      - could not resolve address
      - Can't chdir to
      - Can't open the log file
  no-file:
    line:
      - Fatal error, can't open config file*No such file
      - cannot stat '/readonly/haproxy.cfg'
      - can't stat '/readonly/haproxy.cfg'
      - Sentinel needs config file on disk
  proxy-config:
    line:
      - Missing LF on last line
      - parsing [*haproxy.cfg*unknown keyword
      - Fatal errors found in configuration
      - Error(s) found in configuration file
    of: proxy
  no-newline:
    line: Missing LF on last line
  sentinel-spoiled:
    line:
      - Duplicate* master name
      - Duplicate hostname and port for replica
      - Duplicate runid for sentinel
      - Wrong hostname or port for replica
  host-name:
    line: Can't resolve*instance hostname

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

fix:
  - if: no-newline
    en: >-
      HAProxy 2.3 and later require a newline at the end of `haproxy.cfg`. Add one, or go back to the HAProxy version
      that came with the release.
    zh: HAProxy 2.3 起要求 `haproxy.cfg` 以换行结尾。请补上换行，或换回自带的 HAProxy 版本。
  - if: host-name
    en: >-
      Sentinel 6.2 and later accept a host name only with `sentinel resolve-hostnames yes`, and the name must resolve
      when it starts.
    zh: Sentinel 6.2 起，必须设置 `sentinel resolve-hostnames yes` 才能使用主机名，而且启动时该名称必须能解析。
  - if: sentinel-spoiled and chart
    en: Sentinel has spoiled its own file. Recreating the pod writes it afresh.
    zh: Sentinel 把自己的配置文件写坏了，重建 Pod 就会重新生成。
    run: kubectl -n {ns} delete pod {server}
  - if: no-file
    en: The file is not where the command line says. Check the path against the pod's volume mounts.
    zh: 配置文件不在启动参数指定的位置，请对照 Pod 的挂载路径检查。
  - if: not no-newline and not sentinel-spoiled and not no-file and not host-name
    en: >-
      Correct or remove the line that the log names. It may be misspelt, or be a setting that this version does not
      have.
    zh: 改正或删除日志指出的那一行。它可能是拼写错误，也可能是当前版本不支持的配置项。
  - if: helm and not sentinel-spoiled
    en: Make the change in your Helm values, or roll the release back.
    zh: 请在 Helm values 里修改，或者回滚 release。
  - if: chart and not helm and not sentinel-spoiled
    en: >-
      The files come from this ConfigMap, and are copied only when a pod is created, so delete the failing pod
      afterwards.
    zh: 配置来自下面这个 ConfigMap，只在 Pod 创建时复制一次，所以改完后要删除故障 Pod。
    run: kubectl -n {ns} edit configmap {fn}-configmap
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
    post: >
      redis-ha-haproxy 的日志：

      [ALERT] 061/100211 (1) : parsing [/usr/local/etc/haproxy/haproxy.cfg:12] : unknown keyword 'maxcon' in
      'defaults' section
  - is: none
    post: >
      [ALERT] 061/100211 (1) : parsing [/usr/local/etc/haproxy/haproxy.cfg:30] : 'server R0' : could not resolve
      address 'redis-ha-announce-0'.

      [ALERT] 061/100211 (1) : Fatal errors found in configuration.
