import { randomBytes } from "node:crypto";
import { z } from "zod";
import { type Cluster, listPods, NODES, type Pod, type ShellOptions } from "../cluster/index.ts";
import { fullImageName, standInFor } from "../programs/index.ts";
import {
  clientDeployment,
  editObjects,
  type KubernetesObject,
  passwordSource,
  podTemplate,
  type Release,
} from "../release/index.ts";
import { type Output, succeeded, until } from "../shell.ts";

const workload = z.object({
  metadata: z.object({ name: z.string(), generation: z.number() }),
  spec: z.object({ replicas: z.number(), template: podTemplate }),
  status: z.object({ observedGeneration: z.number().default(0), updatedReplicas: z.number().default(0) }),
});

/** What a scenario's pattern is tried on. */
export function describePod({ name, status, restarts }: Pod): string {
  return `${name} ${status} ${restarts}`;
}

/** One release in its namespace: what a scenario works on. */
export class Site {
  readonly cluster: Cluster;
  readonly release: Release;
  readonly namespace: string;
  readonly fullName: string;
  /** The application's workload, for kubectl. A release without HAProxy has none. */
  readonly client: string;
  /** Plain manifests, as they were last applied. */
  #objects: KubernetesObject[];
  readonly #undo: (() => Promise<unknown>)[] = [];

  constructor(cluster: Cluster, release: Release) {
    this.cluster = cluster;
    this.release = release;
    this.namespace = release.namespace;
    this.fullName = release.fullName;
    this.client = `deployment/${release.client}`;
    this.#objects = release.source.chart ? [] : release.source.objects;
  }

  server(ordinal: number): string {
    return `${this.fullName}-server-${ordinal}`;
  }

  /** A time limit, plus the time that the release's own probes make its members take to start in turn. */
  allow(seconds: number): number {
    return seconds + 4 * this.release.startSeconds;
  }

  /** Runs a bash script with the Helm that installs the release. */
  run(script: string, options: ShellOptions = {}): Promise<Output> {
    const variables = { HELM_MAJOR: this.release.helmMajor ?? "4", ...options.variables };
    return this.cluster.shell(script, { ...options, variables });
  }

  /** Runs a bash script that has to succeed, and gives its output. */
  async shell(script: string, options?: ShellOptions): Promise<string> {
    return (await succeeded(script, this.run(`set -eo pipefail; ${script}`, options))).trim();
  }

  kubectl(rest: string, input?: string): Promise<string> {
    return this.shell(`kubectl -n ${this.namespace} ${rest}`, { input });
  }

  apply(object: object): Promise<string> {
    return this.kubectl("apply --validate=false -f -", JSON.stringify(object));
  }

  /** Runs a script on a pod's node, in the folder of its data volume. */
  async inVolume(podName: string, script: string): Promise<string> {
    const { node, uid } = await this.pod(podName);
    const folder = this.release.hasClaims
      ? `/var/lib/volumes/${await this.kubectl(`get pvc data-${podName} -o jsonpath='{.spec.volumeName}'`)}`
      : `/var/lib/kubelet/pods/${uid}/volumes/kubernetes.io~empty-dir/data`;
    return this.shell(`cd ${folder}; ${script}`, { node });
  }

  /** Makes a local volume that the pod's claim will take, in place of one from the provisioner. */
  reserveVolume(pod: string, node: string, path: string): Promise<string> {
    const { namespace } = this;
    const onNode = { matchExpressions: [{ key: "kubernetes.io/hostname", operator: "In", values: [node] }] };
    return this.apply({
      apiVersion: "v1",
      kind: "PersistentVolume",
      metadata: { name: `local-${randomBytes(4).toString("hex")}`, labels: { namespace } },
      spec: {
        accessModes: ["ReadWriteOnce"],
        capacity: { storage: "10Gi" },
        claimRef: { namespace, name: `data-${pod}` },
        local: { path },
        nodeAffinity: { required: { nodeSelectorTerms: [onNode] } },
        storageClassName: "local",
      },
    });
  }

  /** Registers a script that puts the cluster back for the next scenario. It runs after the verdict. */
  afterwards(script: string, options?: ShellOptions): void {
    this.#undo.unshift(() => this.cluster.shell(script, options));
  }

  pods(): Promise<Pod[]> {
    return listPods(this.cluster, this.namespace);
  }

  async servers(): Promise<Pod[]> {
    return (await this.pods()).filter((pod) => pod.name.startsWith(`${this.fullName}-server-`));
  }

  async proxies(): Promise<Pod[]> {
    return (await this.pods()).filter((pod) => pod.name.startsWith(`${this.fullName}-haproxy-`));
  }

  async pod(name: string): Promise<Pod> {
    const pod = (await this.pods()).find((other) => other.name === name);
    if (!pod) throw new Error(`There is no pod ${name}.`);
    return pod;
  }

  async shows(pattern: RegExp): Promise<boolean> {
    return (await this.pods()).some((pod) => pattern.test(describePod(pod)));
  }

  async hasEvent(pattern: RegExp): Promise<boolean> {
    const events = z.object({ items: z.array(z.object({ message: z.string().default("") })) });
    const { items } = await this.cluster.api("GET", `${this.#path}/events`, events);
    return items.some(({ message }) => pattern.test(message));
  }

  untilShows(pattern: RegExp): Promise<void> {
    return until(`a pod like ${pattern}`, () => this.shows(pattern), this.allow(180));
  }

  /** The first StatefulSet or Deployment that has pods of an older version. */
  async unfinishedRollout(): Promise<string | undefined> {
    const list = z.object({ items: z.array(workload) });
    const lists = await Promise.all(
      ["statefulsets", "deployments"].map((kind) => this.cluster.api("GET", `${this.#appsPath}/${kind}`, list)),
    );
    const isUnfinished = ({ metadata, spec, status }: z.infer<typeof workload>) =>
      status.observedGeneration < metadata.generation || status.updatedReplicas < spec.replicas;
    return lists.flatMap(({ items }) => items).find(isUnfinished)?.metadata.name;
  }

  /** How many members there should be, and the password that a new client would be given. */
  async settings(): Promise<{ members: number; password: string }> {
    const { spec } = await this.cluster.api("GET", `${this.#appsPath}/statefulsets/${this.fullName}-server`, workload);
    const source = passwordSource(spec.template);
    if (!source) return { members: spec.replicas, password: "" };
    const secret = z.object({ data: z.record(z.string(), z.string()) });
    const { data } = await this.cluster.api("GET", `${this.#path}/secrets/${source.name}`, secret);
    return { members: spec.replicas, password: atob(data[source.key] ?? "") };
  }

  /** Creates the Secret that the members read, or changes it. */
  setPassword(password: string): Promise<string> {
    const { secret } = this.release;
    if (!secret) throw new Error("The release has no password.");
    const data = { [secret.key]: btoa(password) };
    return this.apply({ apiVersion: "v1", kind: "Secret", metadata: { name: secret.name }, data });
  }

  /** What redis-cli prints for these arguments, errors included. It asks the named pod, or else as a client would. */
  async redis(args: string, podName?: string): Promise<string> {
    const { password } = await this.settings();
    const pod = podName ? await this.pod(podName) : (await this.entrances(password)).find((other) => other.ready);
    if (!pod) throw new Error("There is no pod for a client to ask.");
    return this.redisAt(pod, password, args);
  }

  /** The pods that clients write to: HAProxy's, or the master if the release has no HAProxy. */
  async entrances(password: string): Promise<Pod[]> {
    if (this.release.proxyService) return this.proxies();
    const servers = await this.servers();
    const roles = await Promise.all(servers.map((pod) => this.redisAt(pod, password, "role")));
    return servers.filter((_, index) => roles[index]?.startsWith("master"));
  }

  async redisAt(pod: Pod, password: string, args: string): Promise<string> {
    const variables: Record<string, string> = password ? { REDISCLI_AUTH: password } : {};
    const { text } = await this.cluster.shell(`redis-cli -h ${pod.ip} ${args}`, { variables, seconds: 10 });
    return text.replaceAll("\r", "").trim();
  }

  /** Makes the namespace anew, with the Secret and the images that the release expects to find. */
  async create(): Promise<void> {
    await this.#deleteNamespace();
    await until(`the old ${this.namespace} to go`, async () => !(await this.cluster.exists(this.#path)), 180);
    await this.shell(`kubectl create namespace ${this.namespace}`);
    const { secret, bringsSecret, allImages } = this.release;
    if (secret && !bringsSecret) await this.setPassword(randomBytes(8).toString("hex"));
    for (const image of allImages.filter((name) => standInFor(name) !== name)) {
      const name = fullImageName(image);
      const images = "ctr --namespace k8s.io images";
      const tag = `${images} tag ${standInFor(image)} '${name}' || ${images} list --quiet | grep -xF '${name}'`;
      for (const node of NODES) await this.shell(tag, { node });
    }
  }

  async install(): Promise<void> {
    const { source, values, proxyService } = this.release;
    const files = source.chart?.valueFiles.map((file) => `-f ${quote(file)}`) ?? [];
    await (source.chart ? this.shell(this.helmCommand(values, ["--install", ...files])) : this.upgrade(values));
    if (proxyService) await this.apply(clientDeployment(this.release));
  }

  /** Changes some of redis-ha's values, through Helm or in the manifests. It also puts back what has been deleted. */
  upgrade(values: object = {}): Promise<string> {
    if (this.release.helmMajor) return this.shell(this.helmCommand(values));
    this.#objects = editObjects(this.#objects, values);
    return this.apply({ apiVersion: "v1", kind: "List", items: this.#objects });
  }

  helmCommand(values: object = {}, flags = ["--reuse-values"]): string {
    const { name, source } = this.release;
    if (!source.chart) throw new Error("There is no Helm release.");
    const rest = [...flags, "--disable-openapi-validation", `-f <(echo ${quote(JSON.stringify(values))})`];
    return `helm -n ${this.namespace} upgrade ${name} ${quote(source.chart.folder)} ${rest.join(" ")}`;
  }

  async remove(): Promise<void> {
    await this.#deleteNamespace();
    for (const undo of this.#undo) await undo();
  }

  get #path(): string {
    return `/api/v1/namespaces/${this.namespace}`;
  }

  get #appsPath(): string {
    return `/apis/apps/v1/namespaces/${this.namespace}`;
  }

  /** The namespace's controller would leave the pods running for five more seconds. */
  async #deleteNamespace(): Promise<void> {
    const volumes = `/api/v1/persistentvolumes?labelSelector=namespace=${this.namespace}`;
    for (const path of [this.#path, `${this.#path}/pods?gracePeriodSeconds=0`, volumes]) {
      await this.cluster.api("DELETE", path, z.unknown());
    }
  }
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
