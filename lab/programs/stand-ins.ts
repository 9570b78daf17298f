/** The lab reaches no registry, so one of its own images runs under each name that a chart asks for. */
const STAND_INS: readonly [RegExp, string][] = [
  [/^redis:[1-6]\b/, "redis:6.2.6"],
  [/^redis:7\b/, "redis:7.0.15"],
  [/^redis:/, "redis:8.8.0"],
  [/^haproxy:(1|2\.[0-2])\b/, "haproxy:2.6.12-lenient"],
  [/^haproxy:/, "haproxy:2.6.12"],
  [/^argocd:/, "argocd:1"],
];

const OWN_REGISTRY = "lab.invalid/";

export function standInFor(image: string): string | undefined {
  if (image.startsWith(OWN_REGISTRY)) return image;
  const nameAndTag = image.replace(/.*\//, "");
  const standIn = STAND_INS.find(([pattern]) => pattern.test(nameAndTag))?.[1];
  return standIn && !image.includes("@") ? OWN_REGISTRY + standIn : undefined;
}

/** The name under which containerd looks an image up: `redis:7` is `docker.io/library/redis:7`. */
export function fullImageName(image: string): string {
  if (!image.includes("/")) return `docker.io/library/${image}`;
  return /^[^/]*[.:][^/]*\//.test(image) ? image : `docker.io/${image}`;
}
