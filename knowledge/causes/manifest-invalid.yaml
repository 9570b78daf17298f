# yaml-language-server: $schema=../schemas/causes.json
title:
  en: Redis's manifests cannot be rendered, or Kubernetes refuses them
  zh: Redis 的 YAML 清单渲染失败，或被 Kubernetes 拒绝
why:
  en: >-
    The installation stops before any pod is created or changed. Usually the chart does not accept one of the values, or
    is of another age than the cluster.
  zh: 安装在创建或更新 Pod 之前就中止了。通常是 chart 不接受某个 value，或者 chart 与集群的版本相差太远。
layer: start

signals:
  not-rendered:
    line:
      - YAML parse error on *redis*
      - parse error at (*redis*
      - parse error in *redis*
      - execution error at (*redis*
      - render error in *redis*
      - "template: *redis*executing"
  refused:
    line: &refusals
      - error validating data
      - ValidationError(*
      - cannot be handled as a
      - "strict decoding error: unknown field"
      - failed to create typed patch object
      - error converting YAML to JSON
      - "is invalid: spec*"
      - "is invalid: metadata*"
      - "is invalid: [spec*"
      - "is invalid: [metadata*"
      - field not declared in schema
      - unable to decode
      - values don't meet the specifications of the schema
      - cannot unmarshal * into Go struct field
    with: ["*redis*", "*valkey*"]
    except: &other-faults [immutable, updates to statefulset spec, may not change, pod updates may not]
  refused-unnamed:
    line: *refusals
    of: server
    except: *other-faults
  old-api:
    line: &old-apis
      - no matches for kind * in version
      - chart requires kubeVersion
      - deprecated or removed kubernetes api*
    with: ["*redis*", "*valkey*"]
  old-api-unnamed:
    line: *old-apis
    of: server
  other-images:
    line: Original containers have been substituted for unrecognized ones
  wrong-age:
    any: [old-api, old-api-unnamed]

confirmed: [not-rendered and other-images, not-rendered, refused, old-api]
likely: [refused-unnamed, old-api-unnamed]
explains: [redis-not-installed, outage]
ask: [helm-values]

fix:
  - if: other-images
    use: allow-other-images
  - if: not wrong-age and not other-images
    use: render-chart
  - if: wrong-age
    does: look
    en: >-
      See which API versions the cluster serves, and choose a chart that uses those. A missing kind such as
      `ServiceMonitor` needs its CRD first.
    zh: 查看集群支持哪些 API 版本，选用与之匹配的 chart 版本。如果缺的是 `ServiceMonitor` 这类资源，需要先安装对应的 CRD。
    run: kubectl api-versions
  - if: not other-images
    use: install-chart-again
check:
  use: ready
lab: The fix is a correction of the poster's own values, which a scenario may not hold.

sources:
  - https://github.com/helm/helm/blob/main/pkg/engine/engine.go
  - https://github.com/helm/helm/blob/main/pkg/action/install.go

examples:
  - is: confirmed
    post: |
      Error: INSTALLATION FAILED: YAML parse error on redis/templates/master/application.yaml: error converting YAML to JSON: yaml: line 88: did not find expected key
  - is: confirmed
    post: |
      Error: resource mapping not found for name: "orders-redis-ha-pdb" namespace: "" from "": no matches for kind "PodDisruptionBudget" in version "policy/v1beta1"
  - is: likely
    post: |
      helm 安装 redis-ha 失败：
      Error: unable to recognize "": no matches for kind "StatefulSet" in version "apps/v1beta2"
  - is: none
    post: |
      Redis is fine, but the upgrade stops:
      Error: YAML parse error on shop/charts/grafana/templates/deployment.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key
  - is: none
    post: |
      Error: UPGRADE FAILED: StatefulSet.apps "orders-redis-ha-server" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas' are forbidden
