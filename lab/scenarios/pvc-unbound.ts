import type { Scenario } from "../play/index.ts";

const makeDefault = (value: boolean) =>
  `kubectl annotate storageclass local --overwrite storageclass.kubernetes.io/is-default-class=${value}`;

export default {
  needs: ["claims"],
  imitates: "kubesphere",
  alone: true,
  async prepare(site) {
    await site.shell(makeDefault(false));
    site.afterwards(makeDefault(true));
  },
  shows: /server-0 Pending/,
  variables: () => ({ STORAGE_CLASS: "local" }),
  // The scheduler may retry before it has seen the claim's new class, and then waits five minutes.
  rungs: 2,
} satisfies Scenario;
