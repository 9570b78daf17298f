# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the upgrade changes a field that Kubernetes does not let change
  zh: 这次升级修改了 Kubernetes 不允许变更的字段
why:
  en: >-
    A workload's selector and a StatefulSet's volume template are fixed once created, so the update is refused. The
    old pods keep running.
  zh: 工作负载的 selector 和 StatefulSet 的卷模板创建后不能再改，所以更新被拒绝了。旧的 Pod 仍在运行。
layer: clients

signals:
  selector:
    line: ["spec.selector: Invalid value*field is immutable", field is immutable]
    with: "*redis"
  stateful-field:
    line: updates to statefulset spec for fields other than
    with: "*redis"
  refused-near-redis:
    line: [field is immutable, updates to statefulset spec for fields other than]
    of: [server, proxy]
  stateful-set:
    line: ['StatefulSet* "{refused}" is invalid']
  deployment:
    line: ['Deployment* "{refused}" is invalid']

confirmed: [selector, stateful-field]
likely: [refused-near-redis]
ask: [installer-log, helm-values]

fix:
  - if: deployment
    en: Delete the Deployment, which means a short outage, then run the upgrade or sync again.
    zh: 删除这个 Deployment（会短暂中断服务），然后重新升级或同步。
    run: kubectl -n {ns} delete deployment {refused}
  - if: stateful-set and not deployment
    en: >-
      Delete the StatefulSet but keep its pods and claims, then run the upgrade or sync again. Existing claims keep
      their old size.
    zh: 删除 StatefulSet 但保留它的 Pod 和 PVC，然后重新升级或同步。已有 PVC 的大小不会随之改变。
    run: kubectl -n {ns} delete statefulset {refused} --cascade=orphan
  - if: not deployment and not stateful-set
    en: >-
      Delete the workload that the error names (a StatefulSet with `--cascade=orphan`, which keeps its pods), then
      upgrade again.
    zh: 删除报错中提到的工作负载（StatefulSet 请加 `--cascade=orphan`，以保留 Pod），然后重新升级。
check:
  use: ready

sources:
  - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#label-selector-updates

examples:
  - is: confirmed
    post: >
      Error: UPGRADE FAILED: cannot patch "argocd-redis-ha-haproxy" with kind Deployment: Deployment.apps
      "argocd-redis-ha-haproxy" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  - is: confirmed
    post: >
      The StatefulSet "shop-redis-ha-server" is invalid: spec: Forbidden: updates to statefulset spec for fields other
      than 'replicas', 'template', and 'updateStrategy' are forbidden
  - is: none
    post: |
      The redis part upgraded well, but grafana did not:
      The Deployment "grafana" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
