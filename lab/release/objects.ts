import { loadAll, YAML11_SCHEMA } from "js-yaml";
import { z } from "zod";

const secretReference = z.looseObject({ name: z.string(), key: z.string() });
export type SecretReference = z.infer<typeof secretReference>;

const probe = z.looseObject({
  initialDelaySeconds: z.number().optional(),
  periodSeconds: z.number().optional(),
  successThreshold: z.number().optional(),
});

const variable = z.looseObject({
  name: z.string(),
  valueFrom: z.looseObject({ secretKeyRef: secretReference.optional() }).optional(),
});

const container = z.looseObject({
  name: z.string(),
  image: z.string(),
  env: z.array(variable).nullish(),
  readinessProbe: probe.nullish(),
});
export type Container = z.infer<typeof container>;

const labels = z.record(z.string(), z.unknown());

export const podTemplate = z.looseObject({
  metadata: z.looseObject({ labels, annotations: labels.nullish() }),
  spec: z.looseObject({ containers: z.array(container), initContainers: z.array(container).nullish() }),
});
export type PodTemplate = z.infer<typeof podTemplate>;

/** Names the fields that the lab reads, of whatever kind of object, and keeps the rest. */
const kubernetesObject = z.looseObject({
  kind: z.string(),
  metadata: z.looseObject({ name: z.string() }),
  data: z.record(z.string(), z.string()).nullish(),
  rules: z.array(z.looseObject({ resources: z.array(z.string()).optional(), verbs: z.array(z.string()) })).nullish(),
  spec: z
    .looseObject({
      selector: labels.optional(),
      template: podTemplate.optional(),
      volumeClaimTemplates: z.array(z.unknown()).nullish(),
    })
    .optional(),
});
export type KubernetesObject = z.infer<typeof kubernetesObject>;

/** Reads YAML as Helm and kubectl do: `0755` is octal, and of two equal keys the last one counts. */
export function parseObjects(yaml: string): KubernetesObject[] {
  const documents = loadAll(yaml, { schema: YAML11_SCHEMA, json: true }).filter(Boolean);
  const { data, error } = z.array(kubernetesObject).safeParse(documents);
  if (!data) throw new Error(`It holds something other than Kubernetes objects:\n${z.prettifyError(error)}`);
  return data;
}

export function containersOf({ spec }: PodTemplate): Container[] {
  return [...(spec.initContainers ?? []), ...spec.containers];
}

export function passwordSource(template: PodTemplate): SecretReference | undefined {
  const variables = containersOf(template).flatMap(({ env }) => env ?? []);
  return variables.find(({ name }) => name === "AUTH")?.valueFrom?.secretKeyRef;
}

/** The StatefulSet NAME-server, whose pods run Redis beside Sentinel. */
export function findServers(objects: readonly KubernetesObject[]) {
  for (const { kind, metadata, spec } of objects) {
    if (kind !== "StatefulSet" || !metadata.name.endsWith("-server") || !spec?.template) continue;
    const { template } = spec;
    const [redis, sentinel] = ["redis", "sentinel"].map((name) =>
      template.spec.containers.find((container) => container.name === name),
    );
    const fullName = metadata.name.replace(/-server$/, "");
    if (redis && sentinel) return { fullName, template, redis, hasClaims: Boolean(spec.volumeClaimTemplates?.length) };
  }
  throw new Error('It is no redis-ha: it has no StatefulSet NAME-server with the containers "redis" and "sentinel".');
}

/** The files of the ConfigMap that configures the members. */
export function findConfiguration(objects: readonly KubernetesObject[]): Record<string, string> {
  const files = objects.find(({ data }) => data?.["redis.conf"] && data["sentinel.conf"])?.data;
  if (!files) throw new Error("It is no redis-ha: it has no ConfigMap with redis.conf and sentinel.conf.");
  return files;
}
