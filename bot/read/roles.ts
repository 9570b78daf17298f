import { fillPattern, matchAny, type Subject } from "../knowledge/index.ts";

export interface RoleFinder {
  /** The role that a pod's or other object's name belongs to. */
  ofName(name: string): { role: string; mayBePod: boolean } | undefined;
  ofContainer(container: string): string | undefined;
}

/** `values` are names that the post revealed, with which a release under any name is recognised. */
export function createRoleFinder(subject: Subject, values: Readonly<Record<string, string>>): RoleFinder {
  const roles = Object.entries(subject.roles).map(([role, entry]) => ({
    ...entry,
    role,
    pods: entry.pods.map((pattern) => fillPattern(pattern, values)).filter(({ captures }) => captures.length === 0),
  }));
  const known = new Map<string, ReturnType<RoleFinder["ofName"]>>();

  function search(name: string): ReturnType<RoleFinder["ofName"]> {
    for (const { role, pods, owns, except } of roles) {
      const holds = (patterns: typeof pods): boolean =>
        patterns.some((pattern) => name.includes(pattern.literal) && pattern.match(name));
      const owned = holds(owns);
      if ((owned || holds(pods)) && !matchAny(except, name)) return { role, mayBePod: !owned };
    }
    return undefined;
  }

  return {
    ofName(name) {
      if (!known.has(name)) known.set(name, search(name));
      return known.get(name);
    },
    ofContainer: (container) => roles.find(({ containers }) => containers.includes(container))?.role,
  };
}
