import type { Scenario } from "../play/index.ts";

const makeDefault = (value: boolean) =>
  `kubectl annotate storageclass local --overwrite storageclass.kubernetes.io/is-default-class=${value}`;

export default {
  layout: "kubesphere",
  alone: true,
  async prepare(site) {
    await site.shell(makeDefault(false));
    site.afterwards(makeDefault(true));
  },
  shows: /server-0 Pending/,
  variables: () => ({ STORAGE_CLASS: "local" }),
} satisfies Scenario;
