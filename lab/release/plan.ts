import { createHash } from "node:crypto";
import { standInFor } from "../programs/index.ts";
import { isEditable } from "./edit.ts";
import { type Layout, readLayout } from "./layout.ts";
import { NEEDS, type Need } from "./needs.ts";
import { chartSource, imitate, LOOK_ALIKE, type Names, render, type Source } from "./source.ts";

/** What a scenario says about the release that it is played on. */
export interface Wishes {
  /** The product that the look-alike imitates for it. By default it is a user's own Helm release. */
  readonly imitates?: "kubesphere" | "argocd";
  /** What the release must have. If a value of the chart can give it, that value is set. */
  readonly needs?: readonly Need[];
  /** Values of redis-ha that it is installed with. */
  readonly values?: Readonly<Record<string, unknown>>;
  /** A healthy Redis with the same object names runs in kubesphere-system, and must stay untouched. */
  readonly namesake?: boolean;
}

/** One installation of a source, before it is made. */
export interface Release extends Layout, Names {
  readonly source: Source;
  readonly values: object;
  /** The Helm that installs it: 3 for KubeSphere, as in ks-installer, and none for plain manifests. */
  readonly helmMajor: "3" | "4" | undefined;
  readonly isKubeSphere: boolean;
  /** The name of the application that uses it. */
  readonly client: string;
}

/** Why a scenario cannot be played on a source. */
interface Misfit {
  readonly reason: string;
}

const KUBESPHERE: Names = { namespace: "kubesphere-system", name: "ks-redis" };

export async function planRelease(given: Source, scenarioName: string, wishes: Wishes): Promise<Release | Misfit> {
  const { imitates, needs = [], values = {}, namesake } = wishes;
  const source = await imitate(given, imitates);
  if (!source.chart && !isEditable(values)) return { reason: "it has no Helm values to set" };

  // The namespace appears in the post, so its name must not hint at the cause.
  const digest = createHash("sha256").update(`${scenarioName} ${source.chart?.folder}`).digest("hex");
  const names = { namespace: `shop-${digest.slice(0, 4)}`, name: namesake ? "redis-ha" : "orders" };
  let release = await describeRelease(source, names, values);
  for (const rule of needs.map((need) => NEEDS[need])) {
    if (!rule.isMet(release) && "values" in rule && source.chart) {
      release = await describeRelease(source, names, { ...rule.values, ...release.values });
    }
    if (!rule.isMet(release)) return { reason: rule.otherwise };
  }
  if (namesake && release.isKubeSphere) return { reason: "it is KubeSphere's own Redis" };
  const unknown = release.allImages.find((image) => !standInFor(image));
  return unknown ? { reason: `the lab has no stand-in for the image ${unknown}` } : release;
}

/** KubeSphere's Redis, as the look-alike imitates it. */
export async function planNamesake(helm: string): Promise<Release> {
  return describeRelease(await imitate(chartSource(LOOK_ALIKE, [], helm), "kubesphere"), KUBESPHERE, {});
}

/** Throws if the source is no redis-ha. */
export async function describeRelease(source: Source, names: Names, values: object): Promise<Release> {
  const layout = readLayout(await render(source, names, values));
  // Only KubeSphere's copy of the chart calls HAProxy's Service plain "redis". It gets the names that ks-installer gives.
  const isKubeSphere = source.chart !== undefined && layout.proxyService === "redis";
  if (isKubeSphere && names !== KUBESPHERE) {
    return describeRelease(source, KUBESPHERE, { ...values, fullnameOverride: "redis-ha" });
  }
  const otherClient = layout.fullName.startsWith("argocd-") ? "argocd-server" : "web";
  const client = isKubeSphere ? "ks-apiserver" : otherClient;
  const helmMajor = source.chart && (isKubeSphere ? "3" : "4");
  return { ...layout, ...names, source, values, helmMajor, isKubeSphere, client };
}
