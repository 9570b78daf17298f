import { createHash } from "node:crypto";
import { z } from "zod";
import { containersOf, findConfiguration, findServers, type KubernetesObject } from "./objects.ts";

const settings = z.record(z.string(), z.unknown());

/** The values of redis-ha that the lab can also write into plain manifests. */
const editableValues = z.strictObject({
  image: z.strictObject({ repository: z.string(), tag: z.string() }).optional(),
  nodeSelector: settings.optional(),
  redis: z.strictObject({ config: settings.optional(), resources: settings.optional() }).optional(),
});

export function isEditable(values: object): boolean {
  return editableValues.safeParse(values).success;
}

/** The manifests as someone would edit them by hand, to get what these values do in the chart. */
export function editObjects(objects: readonly KubernetesObject[], values: object): KubernetesObject[] {
  const { image, nodeSelector, redis: { config, resources } = {} } = editableValues.parse(values);
  const edited = structuredClone([...objects]);
  const { template, redis } = findServers(edited);
  if (image) {
    const alike = containersOf(template).filter((container) => container.image === redis.image);
    for (const container of alike) container.image = `${image.repository}:${image.tag}`;
  }
  if (nodeSelector) template.spec.nodeSelector = nodeSelector;
  if (resources) redis.resources = resources;
  if (config) {
    const files = findConfiguration(edited);
    const lines = Object.entries(config).map(([name, value]) => `${name} ${value}\n`);
    const text = `${files["redis.conf"]?.trimEnd()}\n${lines.join("")}`;
    files["redis.conf"] = text;
    // As in the chart, a new checksum restarts the members.
    const checksum = createHash("sha256").update(text).digest("hex");
    template.metadata.annotations = { ...template.metadata.annotations, "checksum/init-config": checksum };
  }
  return edited;
}
