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
  - if: no-newline and chart
    does: repair
    en: End `haproxy.cfg` with a newline, as HAProxy 2.3 and later require.
    zh: 给 `haproxy.cfg` 末尾补上换行，HAProxy 2.3 起有这个要求。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"haproxy.cfg": /s/"(,?)$/\\n"\1/' | kubectl -n {ns} replace -f -
  - if: host-name and chart
    does: repair
    en: Let Sentinel accept a host name, which from 6.2 takes `resolve-hostnames`. The name must resolve when it starts.
    zh: 允许 Sentinel 使用主机名（6.2 起需要 `resolve-hostnames`）。启动时该名称必须能解析。
    run: |
      kubectl -n {ns} get configmap {fn}-configmap -o json |
        sed -E '/^ *"sentinel.conf": /s/"(,?)$/\\nsentinel resolve-hostnames yes\\n"\1/' | kubectl -n {ns} replace -f -
  - if: no-file
    does: look
    en: The file is not where the command line says. Compare that path with the pod's mounts.
    zh: 配置文件不在启动参数指定的位置，请对照 Pod 的挂载路径检查。
    run: kubectl -n {ns} describe pod {pod} | grep -A6 -E 'Command:|Args:|Mounts:'
  - if: chart and wrong-setting
    does: repair
    en: >-
      Correct the line that the log names. It may be misspelt, or be a setting that this version does not have, which
      you can replace with `#`.
    zh: 改正日志指出的那一行。它可能是拼写错误；如果是当前版本不支持的配置项，可以替换成 `#`。
    set:
      - { name: WRONG, en: the text that is wrong, zh: 写错的内容 }
      - { name: RIGHT, en: what it should be, zh: 正确的内容 }
    run: |
      CONFIG=$(kubectl -n {ns} get configmap {fn}-configmap -o json) &&
        printf '%s\n' "${CONFIG//"${WRONG:?}"/"${RIGHT:?}"}" | kubectl -n {ns} replace -f -
  - if: not chart and wrong-setting
    does: repair
    en: >-
      Correct the line that the log names. It may be misspelt, or be a setting that this version does not have, which
      you can replace with `#`.
    zh: 改正日志指出的那一行。它可能是拼写错误；如果是当前版本不支持的配置项，可以替换成 `#`。
    set:
      - { name: CONFIGMAP, en: the ConfigMap that holds the file, zh: 存放该配置的 ConfigMap 名称 }
      - { name: WRONG, en: the text that is wrong, zh: 写错的内容 }
      - { name: RIGHT, en: what it should be, zh: 正确的内容 }
    run: |
      CONFIG=$(kubectl -n {ns} get configmap "${CONFIGMAP:?}" -o json) &&
        printf '%s\n' "${CONFIG//"${WRONG:?}"/"${RIGHT:?}"}" | kubectl -n {ns} replace -f -
  - if: not no-file
    does: repair
    en: Recreate the failing pods, which write their configuration afresh when they are created.
    zh: 重建故障 Pod，配置文件会在创建时重新生成。
    run: kubectl -n {ns} delete pod {pods}
  - if: host-name and not chart
    does: note
    en: Sentinel 6.2 and later accept a host name only with `sentinel resolve-hostnames yes` in their configuration.
    zh: Sentinel 6.2 起，配置里必须有 `sentinel resolve-hostnames yes` 才能使用主机名。
  - use: keep-in-values
    if: not sentinel-spoiled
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
