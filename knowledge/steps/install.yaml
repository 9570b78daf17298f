# yaml-language-server: $schema=../schemas/steps.json
# Helm, KubeSphere's installer, and the nodes' own software.

upgrade-kernel:
  - does: repair
    on: every-node
    en: Install a newer kernel, then drain and reboot the nodes one at a time.
    zh: 安装较新的内核，然后逐台排空并重启节点。
    run: if command -v yum; then yum update -y kernel; else apt-get update && apt-get install -y --only-upgrade 'linux-image-*'; fi

orphan-named-workload:
  - does: repair
    en: Delete the workload that the error names, but keep its pods.
    zh: 删除报错中提到的工作负载，但保留它的 Pod。
    set: { name: WORKLOAD, en: "its kind and name, as `statefulset/NAME`", zh: 它的类型和名称，形如 `statefulset/NAME` }
    run: kubectl -n {ns} delete "${WORKLOAD:?}" --cascade=orphan --timeout=3m

repeat-upgrade:
  - does: repair
    en: Run the upgrade or sync again at once, since nothing replaces a lost pod until then.
    zh: 马上重新升级或同步：在此之前，Pod 挂了不会自动重建。
    set: { name: UPGRADE, en: the command that failed, zh: 之前失败的那条命令 }
    run: bash -c "${UPGRADE:?}"

render-chart:
  - does: look
    en: Render the chart without installing it, and correct the value behind the line or field that the error names. Look at its type and indentation.
    zh: 只渲染、不安装，找到报错指出的那一行或字段，改正对应的 value，重点看类型和缩进。
    set: &arguments
      name: HELM_ARGS
      en: "the release, chart, namespace and other flags that you used"
      zh: 你安装时用的 release、chart、命名空间和其他参数
    run: helm template ${HELM_ARGS:?} --debug

install-chart-again:
  - does: repair
    en: Install again, once that is corrected.
    zh: 改正之后重新安装。
    set: *arguments
    run: helm upgrade --install ${HELM_ARGS:?}

allow-other-images:
  - does: repair
    en: >-
      Bitnami's chart refuses images from another registry, mirrors included. If you trust yours, turn that check off,
      and keep the setting in your values.
    zh: Bitnami 的 chart 默认拒绝其他仓库的镜像，镜像加速地址也不例外。如果你信任这个仓库，请关掉这项检查，并把该配置写进 values。
    set: *arguments
    run: helm upgrade --install ${HELM_ARGS:?} --set global.security.allowInsecureImages=true

clear-installer-record:
  - does: repair
    en: >-
      Clear its record of Redis. From 3.3 on it also skips Redis while `redis-secret` exists, so that Secret is deleted
      if there is no Redis pod.
    zh: 清除它关于 Redis 的记录。3.3 及以上版本只要 `redis-secret` 存在就会跳过 Redis，所以在没有 Redis Pod 时一并删除这个 Secret。
    run: |
      kubectl -n {ns} get deployment ks-installer &&
        kubectl -n {ns} patch clusterconfiguration ks-installer --type merge -p '{"status":{"redis":null}}' &&
        PODS=$(kubectl -n {ns} get pods -o name) && ! grep redis <<<"$PODS" &&
        kubectl -n {ns} delete secret redis-secret --ignore-not-found --timeout=3m
