import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { type Cluster, listPods, type Pod, type ShellOptions } from "../cluster/index.ts";
import { succeeded, until } from "../shell.ts";

const CHART = fileURLToPath(new URL("../chart", import.meta.url));

export interface Names {
  readonly namespace: string;
  readonly release: string;
  /** What the names of the release's objects begin with. */
  readonly fullName: string;
}

export const KUBESPHERE: Names = { namespace: "kubesphere-system", release: "ks-redis", fullName: "redis-ha" };

const secretReference = z.object({ name: z.string(), key: z.string() });
const variable = z.object({ name: z.string(), valueFrom: z.object({ secretKeyRef: secretReference }).optional() });
const statefulSet = z.object({
  spec: z.object({
    replicas: z.number(),
    template: z.object({
      spec: z.object({ containers: z.array(z.object({ env: z.array(z.unknown()).default([]) })) }),
    }),
  }),
});

/** What a scenario's pattern is tried on. */
export function describePod({ name, status, restarts }: Pod): string {
  return `${name} ${status} ${restarts}`;
}

/** One release of the chart in its namespace: what a scenario works on. */
export class Site implements Names {
  readonly cluster: Cluster;
  readonly namespace: string;
  readonly release: string;
  readonly fullName: string;
  readonly #undo: (() => Promise<unknown>)[] = [];

  constructor(cluster: Cluster, names: Names) {
    this.cluster = cluster;
    this.namespace = names.namespace;
    this.release = names.release;
    this.fullName = names.fullName;
  }

  server(ordinal: number): string {
    return `${this.fullName}-server-${ordinal}`;
  }

  /** Runs a bash script that has to succeed, and gives its output. */
  async shell(script: string, options?: ShellOptions): Promise<string> {
    return (await succeeded(script, this.cluster.shell(`set -eo pipefail; ${script}`, options))).trim();
  }

  kubectl(rest: string, input?: string): Promise<string> {
    return this.shell(`kubectl -n ${this.namespace} ${rest}`, { input });
  }

  apply(object: object): Promise<string> {
    return this.kubectl("apply --validate=false -f -", JSON.stringify(object));
  }

  /** Runs a script on a pod's node, in the folder of its data volume. */
  async inVolume(pod: string, script: string): Promise<string> {
    const volume = await this.kubectl(`get pvc data-${pod} -o jsonpath='{.spec.volumeName}'`);
    return this.shell(`cd /var/lib/volumes/${volume}; ${script}`, { node: (await this.pod(pod)).node });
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
    return until(`a pod like ${pattern}`, () => this.shows(pattern));
  }

  /** How many members there should be, and the password that a new client would be given. */
  async settings(): Promise<{ members: number; password: string }> {
    const path = `/apis/apps/v1/namespaces/${this.namespace}/statefulsets/${this.fullName}-server`;
    const { spec } = await this.cluster.api("GET", path, statefulSet);
    const variables = spec.template.spec.containers.flatMap(({ env }) =>
      env.map((entry) => variable.safeParse(entry).data),
    );
    const source = variables.find((entry) => entry?.name === "AUTH")?.valueFrom?.secretKeyRef;
    if (!source) return { members: spec.replicas, password: "" };
    const secret = z.object({ data: z.record(z.string(), z.string()) });
    const { data } = await this.cluster.api(
      "GET",
      `/api/v1/namespaces/${this.namespace}/secrets/${source.name}`,
      secret,
    );
    return { members: spec.replicas, password: atob(data[source.key] ?? "") };
  }

  /** What redis-cli prints for these arguments, errors included. It asks the named pod, or else goes through HAProxy. */
  async redis(args: string, podName?: string): Promise<string> {
    const [pods, { password }] = await Promise.all([this.pods(), this.settings()]);
    const pod = pods.find((other) =>
      podName ? other.name === podName : other.ready && other.name.includes("-haproxy-"),
    );
    if (!pod) throw new Error(`There is no ${podName ?? "HAProxy"} pod to ask.`);
    return this.redisAt(pod, password, args);
  }

  async redisAt(pod: Pod, password: string, args: string): Promise<string> {
    const variables: Record<string, string> = password ? { REDISCLI_AUTH: password } : {};
    const { text } = await this.cluster.shell(`redis-cli -h ${pod.ip} ${args}`, { variables, seconds: 10 });
    return text.replaceAll("\r", "").trim();
  }

  async create(): Promise<void> {
    await this.#deleteNamespace();
    await until(`the old ${this.namespace} to go`, async () => !(await this.cluster.exists(this.#path)), 180);
    await this.shell(`kubectl create namespace ${this.namespace}`);
    if (this.namespace !== KUBESPHERE.namespace) return;
    await this.kubectl(`create secret generic redis-secret --from-literal=auth=${randomBytes(8).toString("hex")}`);
  }

  /** The command that installs the chart, or changes some values of the installed release. */
  helmCommand(values: object = {}): string {
    const layout = this.namespace === KUBESPHERE.namespace ? ` -f ${join(CHART, "kubesphere.yaml")}` : "";
    const flags = `--install --reuse-values --disable-openapi-validation -f <(echo '${JSON.stringify(values).replaceAll("'", `'\\''`)}')`;
    return `helm -n ${this.namespace} upgrade ${this.release} ${CHART}${layout} ${flags}`;
  }

  helm(values?: object): Promise<string> {
    return this.shell(this.helmCommand(values));
  }

  /** Where the chart is, for a reply that asks. */
  get chart(): string {
    return CHART;
  }

  async remove(): Promise<void> {
    await this.#deleteNamespace();
    for (const undo of this.#undo) await undo();
  }

  get #path(): string {
    return `/api/v1/namespaces/${this.namespace}`;
  }

  /** The namespace's controller would leave the pods running for five more seconds. */
  async #deleteNamespace(): Promise<void> {
    const volumes = `/api/v1/persistentvolumes?labelSelector=namespace=${this.namespace}`;
    for (const path of [this.#path, `${this.#path}/pods?gracePeriodSeconds=0`, volumes]) {
      await this.cluster.api("DELETE", path, z.unknown());
    }
  }
}
