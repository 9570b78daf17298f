import { NODES } from "../cluster/index.ts";
import type { Scenario } from "../play/index.ts";

const AF_INET6 = 10;
const EAFNOSUPPORT = 97;

// Gives the pods what a kernel booted with ipv6.disable=1 does: no IPv6 socket can be opened.
const NO_IPV6 = {
  defaultAction: "SCMP_ACT_ALLOW",
  syscalls: [
    {
      names: ["socket"],
      args: [{ index: 0, op: "SCMP_CMP_EQ", value: AF_INET6 }],
      action: "SCMP_ACT_ERRNO",
      errnoRet: EAFNOSUPPORT,
    },
  ],
};

export default {
  needs: ["proxy"],
  values: {
    haproxy: {
      enabled: true,
      IPv6: { enabled: true },
      containerSecurityContext: { seccompProfile: { type: "Localhost", localhostProfile: "ipv4-only.json" } },
    },
  },
  async prepare(site) {
    const install = "mkdir -p /var/lib/kubelet/seccomp; cat >/var/lib/kubelet/seccomp/ipv4-only.json";
    for (const node of NODES) await site.shell(install, { node, input: JSON.stringify(NO_IPV6) });
  },
  shows: async (site) => (await site.shows(/haproxy-\S+ CrashLoopBackOff/)) && (await site.pod(site.server(2))).ready,
} satisfies Scenario;
