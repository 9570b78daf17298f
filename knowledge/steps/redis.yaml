# yaml-language-server: $schema=../schemas/steps.json
# Steps on Redis's data and settings that several causes share.

cold-start:
  - if: chart
    destroys: true
    en: As a last resort, stop all members and start them again. The first becomes master and overwrites the others' data.
    zh: 实在不行，把所有成员停掉再启动。第一个成员会成为主节点，并覆盖其他成员的数据。
    run:
      - kubectl -n {ns} scale statefulset {fn}-server --replicas=0
      - kubectl -n {ns} wait --for=delete pod/{fn}-server-0 --timeout=5m
      - kubectl -n {ns} scale statefulset {fn}-server --replicas=3

reset-one:
  - if: chart and not argo
    destroys: true
    en: Only while another member is a healthy master, give this one an empty volume. It will copy the data again.
    zh: 仅当另一个成员是健康的主节点时，才可以给这个成员换一个空卷，它会重新同步数据。
    run:
      - kubectl -n {ns} delete pvc data-{server} --wait=false
      - kubectl -n {ns} delete pod {server}

edit-config:
  - if: helm
    en: Redis's settings go under `{key}redis.config` in your Helm values.
    zh: Redis 的配置写在 Helm values 的 `{key}redis.config` 下。
  - if: chart and not helm
    en: Redis's settings are in `redis.conf` in this ConfigMap. They apply once the server pods are recreated.
    zh: Redis 的配置在这个 ConfigMap 的 `redis.conf` 里，重建 server Pod 后生效。
    run: kubectl -n {ns} edit configmap {fn}-configmap
