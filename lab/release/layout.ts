import {
  type Container,
  containersOf,
  findConfiguration,
  findServers,
  type KubernetesObject,
  passwordSource,
  type SecretReference,
} from "./objects.ts";

/** What the rendered objects say about a release. */
export interface Layout {
  /** What the names of the release's objects begin with. */
  readonly fullName: string;
  /** The name that the Sentinels know the master by. */
  readonly group: string;
  /** The members' image. */
  readonly image: string;
  readonly allImages: readonly string[];
  /** Absent when there is no HAProxy. */
  readonly proxyService: string | undefined;
  readonly proxyConfig: string | undefined;
  /** Absent when there is no password. */
  readonly secret: SecretReference | undefined;
  /** The Secret is one of the objects, or one of their pods may create it. */
  readonly bringsSecret: boolean;
  readonly hasClaims: boolean;
  readonly hasReadinessProbe: boolean;
  readonly hasSplitBrainFix: boolean;
  /** The least time that its probes keep a new member from being Ready. */
  readonly startSeconds: number;
}

export function readLayout(objects: readonly KubernetesObject[]): Layout {
  const { fullName, template, redis, hasClaims } = findServers(objects);
  const files = findConfiguration(objects);
  const group = /^\s*sentinel down-after-milliseconds (\S+)/m.exec(files["sentinel.conf"] ?? "");
  if (!group?.[1]) throw new Error("Its sentinel.conf names no group in a down-after-milliseconds line.");
  const secret = passwordSource(template);
  const containers = objects.flatMap(({ spec }) => (spec?.template ? containersOf(spec.template) : []));
  return {
    fullName,
    group: group[1],
    image: redis.image,
    allImages: [...new Set(containers.map(({ image }) => image))],
    proxyService: findProxyService(objects, fullName),
    proxyConfig: files["haproxy.cfg"],
    secret,
    bringsSecret: objects.some(
      (object) => (object.kind === "Secret" && object.metadata.name === secret?.name) || allowsNewSecrets(object),
    ),
    hasClaims,
    hasReadinessProbe: Boolean(redis.readinessProbe),
    hasSplitBrainFix: template.spec.containers.some(({ name }) => name === "split-brain-fix"),
    startSeconds: Math.max(...template.spec.containers.map(secondsUntilReady)),
  };
}

function findProxyService(objects: readonly KubernetesObject[], fullName: string): string | undefined {
  const proxy = objects.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === `${fullName}-haproxy`);
  const labels = proxy?.spec?.template?.metadata.labels ?? {};
  const selectsProxy = ({ kind, spec }: KubernetesObject) =>
    kind === "Service" &&
    spec?.selector &&
    Object.entries(spec.selector).every(([key, value]) => labels[key] === value);
  return objects.find(selectsProxy)?.metadata.name;
}

function allowsNewSecrets({ rules }: KubernetesObject): boolean {
  return (rules ?? []).some(({ resources, verbs }) => resources?.includes("secrets") && verbs.includes("create"));
}

function secondsUntilReady({ readinessProbe }: Container): number {
  const { initialDelaySeconds = 0, periodSeconds = 10, successThreshold = 1 } = readinessProbe ?? {};
  return initialDelaySeconds + periodSeconds * (successThreshold - 1);
}
