# yaml-language-server: $schema=../schemas/steps.json
# What may own Redis's objects, and how a change is made there so that it lasts. A step names these in `through`.

# For these three, {value} is flags for `helm upgrade`.
redis-ha-values:
  # With another chart, such as the one that Redis's is only a part of, an upgrade would delete the rest of the release.
  # Helm 4 needs force to take back a field that was edited by hand, and Helm 3 has no such flag.
  - &upgrade
    if: chart and helm
    does: repair
    en: Helm restarts the pods that this affects, and overwrites edits that were made by hand.
    zh: 通过 Helm 修改，受影响的 Pod 会重启，手动改过的字段会被覆盖。
    set:
      {
        name: CHART,
        en: "the chart that you installed, as `REPO/NAME` or a path",
        zh: 安装时用的 chart（`仓库/名称` 或路径）,
      }
    run: |
      VERSION=$(helm -n {ns} history {release} --max 1 -o yaml | sed -nE '/^ *chart: {chart}-[0-9]/s/^[^0-9]*//p')
      FORCE=$(helm -n {ns} get metadata {release} 2>&1 | grep -q server-side && echo --force-conflicts)
      helm -n {ns} upgrade {release} "${CHART:?}" --version "${VERSION:?no release of this chart}" --reuse-values $FORCE \
        {value}
  - &first-aid
    if: chart and helm
    does: repair
    en: This edits the live objects, as first aid. The next upgrade undoes it, and Helm 4 refuses that one without `--force-conflicts`.
    zh: 这是直接修改线上对象，只能应急：下次升级会还原，而且 Helm 4 不加 `--force-conflicts` 会拒绝升级。
  - &copy-values
    if: chart and helm
    does: note
    en: Copy those values to your values file, or to Git if Argo CD or Flux deploys it, or an upgrade from there will undo them.
    zh: 请把这些 values 同步到你的 values 文件（由 Argo CD 或 Flux 部署的则提交到 Git），否则下次从那里升级会被还原。

ks-core-values:
  - { <<: *upgrade, if: ks-core }
  - { <<: *first-aid, if: ks-core }
  - { <<: *copy-values, if: ks-core }

bitnami-values:
  - { <<: *upgrade, if: bitnami-chart }
  - { <<: *first-aid, if: bitnami-chart }
  - { <<: *copy-values, if: bitnami-chart }

# For these two, {value} is a field. The installer skips Redis while `redis-secret` exists, so the live edit is needed too.
cluster-configuration:
  - if: installer
    does: note
    en: >-
      To keep this, also set `{value}` in the ClusterConfiguration `ks-installer`. The installer reads it when it
      installs Redis again, which undoes the edit.
    zh: 要长期生效，请同时修改 ClusterConfiguration `ks-installer` 的 `{value}`。安装器重装 Redis 时会以它为准，还原上面的修改。

manifest:
  - if: installer
    does: note
    en: The ClusterConfiguration has no field for `{value}`. The edit stays until ks-installer installs Redis again, which undoes it.
    zh: ClusterConfiguration 里没有对应 `{value}` 的字段。这个修改会一直保留，直到 ks-installer 重装 Redis 时被还原。
  - if: [helm, ks-core]
    does: note
    en: >-
      The chart has no value for `{value}`, so the edit is first aid. An upgrade can undo it, and Helm 4 then needs
      `--force-conflicts`.
    zh: chart 里没有对应 `{value}` 的配置项，所以这个修改只能应急：升级可能会还原它，届时 Helm 4 需要加 `--force-conflicts`。
  - if: manifests
    does: note
    en: >-
      The edit is first aid: the next apply undoes it, and `selfHeal` does so within seconds. To keep it, commit the
      same change of `{value}` to Git, as a Kustomize patch of Argo CD's manifest.
    zh: 直接修改只能应急：下次 apply 会还原，开了 `selfHeal` 则几秒内就会还原。要长期生效，请把对 `{value}` 的修改写成 Argo CD 清单的 Kustomize patch，提交到 Git。
  - if: not installer and not helm and not ks-core and not manifests
    does: note
    en: >-
      The edit is first aid. Make the same change of `{value}` in the Helm values, operator's resource or manifest that
      Redis comes from, or that will undo it. After a live edit, Helm 4 upgrades only with `--force-conflicts`.
    zh: 直接修改只能应急。请在 Redis 的来源（Helm values、Operator 的资源或清单）里对 `{value}` 做同样的修改，否则会被还原。直接改过线上对象后，Helm 4 要加 `--force-conflicts` 才能升级。
