/** A semver range, reduced to comparisons of numbers, so that using one needs no parser. */
export interface VersionRange {
  raw: string;
  /** Alternatives, each of which holds when all its bounds do. */
  bounds: { operator: string; version: number }[][];
}

/** Takes versions that are not semantic ones, such as Docker's `19.03`, or `3.0`. */
export function isInRange(version: string, range: VersionRange | undefined): boolean {
  const given = toNumber(version.split(".").map(Number));
  const holds = ({ operator, version }: VersionRange["bounds"][number][number]): boolean =>
    (operator || "=").includes(given < version ? "<" : given > version ? ">" : "=");
  return range?.bounds.some((all) => all.every(holds)) ?? false;
}

export function toNumber([major = 0, minor = 0, patch = 0]: readonly number[]): number {
  return (major * 10_000 + minor) * 10_000 + patch;
}
