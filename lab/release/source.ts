import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { run, succeeded } from "../shell.ts";
import { editObjects } from "./edit.ts";
import { type KubernetesObject, parseObjects } from "./objects.ts";

export const LOOK_ALIKE = fileURLToPath(new URL("../chart", import.meta.url));

export interface Chart {
  readonly folder: string;
  readonly valueFiles: readonly string[];
  /** The program that renders it. */
  readonly helm: string;
}

/** What the scenarios are played on: a chart that Helm installs, or objects that kubectl applies. */
export type Source = { readonly chart: Chart } | { readonly chart?: never; readonly objects: KubernetesObject[] };

export interface Names {
  readonly namespace: string;
  readonly name: string;
}

export function chartSource(folder: string, valueFiles: readonly string[], helm: string): Source {
  return { chart: { folder: resolve(folder), valueFiles: valueFiles.map((file) => resolve(file)), helm } };
}

/** The file may install a whole product. Only the objects with "redis" in their names are taken. */
export function manifestSource(file: string): Source {
  return asManifests(parseObjects(readFileSync(file, "utf8")));
}

function asManifests(objects: readonly KubernetesObject[]): Source {
  const ofRedis = objects.filter(({ metadata }) => metadata.name.includes("redis"));
  return { objects: ofRedis.map((object) => ({ ...object, metadata: { ...object.metadata, namespace: undefined } })) };
}

/** The look-alike can imitate KubeSphere's chart and Argo CD's manifests. Any other source is what it is. */
export async function imitate(source: Source, product: "kubesphere" | "argocd" | undefined): Promise<Source> {
  if (!product || source.chart?.folder !== LOOK_ALIKE) return source;
  const valueFiles = [join(LOOK_ALIKE, `${product}.yaml`), ...source.chart.valueFiles];
  const imitation = { chart: { ...source.chart, valueFiles } };
  if (product === "kubesphere") return imitation;
  return asManifests(await render(imitation, { namespace: "argocd", name: "argocd" }, {}));
}

export async function render(source: Source, { namespace, name }: Names, values: object): Promise<KubernetesObject[]> {
  if (!source.chart) return editObjects(source.objects, values);
  const { helm, folder, valueFiles } = source.chart;
  const files = [...valueFiles, "-"].flatMap((file) => ["--values", file]);
  const command = [helm, "template", name, folder, "--namespace", namespace, "--skip-tests", ...files];
  return parseObjects(await succeeded("helm template", run(command, { input: JSON.stringify(values), env: {} })));
}
