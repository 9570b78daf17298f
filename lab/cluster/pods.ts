import { z } from "zod";
import type { Cluster } from "./cluster.ts";

export interface Pod {
  readonly name: string;
  readonly uid: string;
  /** The STATUS column of `kubectl get pods`. */
  readonly status: string;
  readonly ready: boolean;
  readonly restarts: number;
  readonly ip: string;
  readonly node: string;
}

const podTable = z.object({
  rows: z.array(
    z.object({
      cells: z.tuple([z.string(), z.string(), z.string(), z.string(), z.string(), z.string(), z.string()], z.unknown()),
      object: z.object({
        metadata: z.object({ uid: z.string() }),
        status: z.object({ conditions: z.array(z.object({ type: z.string(), status: z.string() })).default([]) }),
      }),
    }),
  ),
});

/** A namespace's pods, as `kubectl get pods -o wide` shows them. */
export async function listPods(cluster: Cluster, namespace: string): Promise<Pod[]> {
  const { rows } = await cluster.api("GET", `/api/v1/namespaces/${namespace}/pods?includeObject=Object`, podTable, {
    accept: "application/json;as=Table;v=v1;g=meta.k8s.io",
  });
  return rows.map(({ cells: [name, , status, restarts, , ip, node], object }) => ({
    name,
    uid: object.metadata.uid,
    status,
    ready:
      status === "Running" &&
      object.status.conditions.some((condition) => condition.type === "Ready" && condition.status === "True"),
    restarts: Number.parseInt(restarts, 10),
    ip,
    node,
  }));
}
