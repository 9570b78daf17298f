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
    line: ['StatefulSet.apps "{refused}" is invalid', 'StatefulSet "{refused}" is invalid']
  deployment:
    line: ['Deployment.apps "{refused}" is invalid', 'Deployment "{refused}" is invalid']
  proxy-deployment:
    line: ['Deployment.apps "{refused}" is invalid', 'Deployment "{refused}" is invalid']
    with: ['*-haproxy" is invalid']
  other-deployment:
    any: deployment and not proxy-deployment

confirmed: [selector, stateful-field]
likely: [refused-near-redis]
ask: [installer-log, helm-values]

outline:
  en: Delete the refused workload (a StatefulSet with `--cascade=orphan`, which keeps its pods), and upgrade again.
  zh: 删除被拒绝的工作负载（StatefulSet 要加 `--cascade=orphan`，以保留 Pod），然后重新升级。
fix:
  - if: stateful-set
    does: repair
    en: Delete the StatefulSet, but keep its pods and claims.
    zh: 删除 StatefulSet，但保留它的 Pod 和 PVC。
    run: kubectl -n {ns} delete statefulset {refused} --cascade=orphan --timeout=3m
  - if: proxy-deployment
    does: repair
    en: Delete HAProxy's Deployment. It holds no data, but clients cannot connect until the upgrade is through.
    zh: 删除 HAProxy 的 Deployment。它不存数据，但升级完成前客户端会连不上。
    run: kubectl -n {ns} delete deployment {refused} --timeout=3m
  - if: other-deployment
    does: repair
    en: Delete the Deployment, but keep its pods, so that they serve until the new ones do.
    zh: 删除 Deployment，但保留它的 Pod，让它们继续服务到新 Pod 就绪。
    run: kubectl -n {ns} delete deployment {refused} --cascade=orphan --timeout=3m
  - if: not deployment and not stateful-set
    use: orphan-named-workload
  - use: repeat-upgrade
  - if: stateful-field
    does: note
    en: Existing claims keep their old size and class.
    zh: 已有 PVC 的大小和 StorageClass 不会随之改变。
  - if: other-deployment
    does: note
    en: Delete the Deployment's old ReplicaSet once you no longer need its pods, or what they hold.
    zh: 不再需要旧 Pod 及其中的数据后，请手动删除该 Deployment 旧的 ReplicaSet。
check:
  does: look
  en: The upgrade should now finish without that error.
  zh: 这次升级应能顺利完成，不再报这个错。

sources:
  - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#label-selector-updates

examples:
  - is: confirmed
    post: |
      Error: UPGRADE FAILED: cannot patch "argocd-redis-ha-haproxy" with kind Deployment: Deployment.apps "argocd-redis-ha-haproxy" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
  - is: confirmed
    post: |
      The StatefulSet "shop-redis-ha-server" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'template', and 'updateStrategy' are forbidden
  - is: none
    post: |
      The redis part upgraded well, but grafana did not:
      The Deployment "grafana" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable
