import type { Scenario } from "../play/index.ts";

const RESERVATIONS = "/var/lib/cni/networks/pods";
/** The start of the ids of the pods that are gone. */
const GONE = "0".repeat(61);

// Every free address of one node is still reserved for a pod that is gone, as after repeated crashes.
export default {
  alone: true,
  async inject(site) {
    const { node, ip } = await site.pod(site.server(2));
    const subnet = ip.replace(/\d+$/, "");
    await site.kubectl(`scale statefulset ${site.fullName}-server --replicas=2`);
    await site.kubectl(`wait --for=delete pod/${site.server(2)} --timeout=1m`);
    const leak = `cd ${RESERVATIONS}; for n in {2..254}; do
      [ -e ${subnet}$n ] || printf '${GONE}%03d\\r\\neth0' $n >${subnet}$n
    done`;
    await site.shell(leak, { node });
    site.afterwards(`grep -l ${GONE} ${RESERVATIONS}/* | xargs -r rm`, { node });
    await site.kubectl(`scale statefulset ${site.fullName}-server --replicas=3`);
  },
  shows: (site) => site.hasEvent(/no IP addresses available/),
} satisfies Scenario;
