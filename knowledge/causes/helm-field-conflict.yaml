# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Helm will not overwrite a field that something else has changed
  zh: Helm 拒绝覆盖被其他工具改过的字段
why:
  en: >-
    Helm 4 applies on the server, where each field has an owner. A change made with `kubectl` takes the field over, and
    the next upgrade stops there.
  zh: Helm 4 使用服务端 apply，每个字段都有归属。用 `kubectl` 改过的字段就不再归 Helm 管，下次升级会在这里中止。
layer: start

signals:
  conflict:
    line: conflict occurred while applying object *redis*Apply failed with
  conflict-unnamed:
    line: Apply failed with {n} conflict*
    with: [UPGRADE FAILED, INSTALLATION FAILED]
    of: [server, proxy]

confirmed: [conflict]
likely: [conflict-unnamed]
explains: [manifest-invalid]
ask: [helm-values]

fix:
  - does: repair
    en: Put the change that was made by hand in your values first, or it is undone. Then let Helm take the field back.
    zh: 先把手动做的修改写进 values，否则它会被还原。然后让 Helm 收回这个字段。
    set: { name: UPGRADE, en: the `helm upgrade` command that failed, zh: 之前失败的那条 `helm upgrade` 命令 }
    run: bash -c "${UPGRADE:?} --force-conflicts"
check:
  does: look
  en: Helm should report the release as `deployed`.
  zh: Helm 应显示 release 的状态为 `deployed`。

sources: [https://github.com/helm/helm]

examples:
  - is: confirmed
    post: |
      Error: UPGRADE FAILED: conflict occurred while applying object billing/kv-redis-master apps/v1, Kind=StatefulSet: Apply failed with 1 conflict: conflict with "kubectl-set" using apps/v1: .spec.template.spec.containers[name="redis"].image
  - is: confirmed
    post: |
      手动改过副本数，现在升级不了：
      Error: UPGRADE FAILED: conflict occurred while applying object billing/kv-redis-ha-haproxy apps/v1, Kind=Deployment: Apply failed with 2 conflicts: conflicts with "kubectl-edit" using apps/v1:
  - is: none
    post: |
      Error: UPGRADE FAILED: Operation cannot be fulfilled on statefulsets.apps "kv-redis-master": the object has been modified
