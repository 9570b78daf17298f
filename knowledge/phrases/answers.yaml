# yaml-language-server: $schema=../schemas/phrases.json
# Answers to the questions that come with every fix. The steps of the fix decide which is given.

answer-data-at-risk:
  en: Data can be lost, in the step that is marked ⚠️.
  zh: 有可能丢数据，风险在标了 ⚠️ 的那一步。
answer-data-safe:
  en: None of these steps deletes data.
  zh: 这些步骤都不会删除数据。
answer-data-in-memory:
  en: They can restart pods, though, and a {subject} with neither a volume nor a replica comes back empty.
  zh: 不过它们可能会重启 Pod：既没有数据卷也没有副本的 {subject}，重启后数据就没了。
answer-data-later:
  en: A later step can, and it carries a ⚠️ warning.
  zh: 后面有的步骤可能丢数据，会用 ⚠️ 标出。

answer-on-every-node:
  en: The commands headed “On every node” are for every node, masters included.
  zh: 标着“在每个节点上执行”的命令，每个节点都要执行，包括 master。
answer-on-node:
  en: The commands headed with a node are only for the node that the failing pod is on.
  zh: 标明了节点的命令，只需在故障 Pod 所在的那个节点上执行。
answer-with-kubectl:
  en: Run the `kubectl` commands once, on any machine where `kubectl` reaches this cluster.
  zh: "`kubectl` 命令执行一次就行，在任何一台能用 `kubectl` 访问这个集群的机器上都可以。"

answer-no-restart:
  en: These steps need no restart, whether of a pod, the kubelet or a node.
  zh: 这些步骤不需要重启，Pod、kubelet 和节点都不用。
answer-restarts:
  en: "Nothing needs a restart beyond what these steps do or say:"
  zh: 除了下面的步骤里已经包含的，不需要再重启别的：

answer-may-be-undone:
  en: >-
    It can be undone. These commands edit the live objects, and whatever installed them can put its own version back
    the next time that it runs.
  zh: 有可能被改回去。这些命令改的是集群里现有的对象，当初安装它们的工具再次执行时，可能会恢复成它自己的版本。
answer-package-stays:
  en: It stays, since neither Helm nor an installer removes a node's packages. A new or reinstalled node needs it too.
  zh: 不会被改回去，Helm 和安装器都不会卸载节点上的软件包。不过以后新加或重装的节点也要装。

answer-offline-package:
  en: >-
    With no internet, use the system's installation ISO as a local repository, if it has the package. Or download the
    package and its dependencies on a connected machine with the same system (`yumdownloader --resolve`, or
    `apt-get install --download-only`), copy them to the nodes, and install them with `rpm -Uvh` or `dpkg -i`.
  zh: >-
    没有外网的话，可以把系统安装 ISO 挂成本地源（如果里面有这个包）；或者找一台能上网的同版本系统，用
    `yumdownloader --resolve` 或 `apt-get install --download-only` 下载软件包和依赖，拷到节点上再用 `rpm -Uvh` 或
    `dpkg -i` 安装。
answer-offline-fine:
  en: These commands download nothing, so they work with no internet.
  zh: 这些命令不下载任何东西，没有外网也能执行。
