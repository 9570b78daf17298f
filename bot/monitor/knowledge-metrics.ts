import { basename } from "node:path";
import { Gauge, type Registry } from "prom-client";
import type { Knowledge, Problem } from "../knowledge/index.ts";
import { isError } from "../knowledge/load/index.ts";

type Sources = { getKnowledge: () => Knowledge; getKnowledgeProblems: () => Problem[] };

/** Each process reloads by itself, so each reports its own knowledge. */
export function addKnowledgeMetrics(registry: Registry, { getKnowledge, getKnowledgeProblems }: Sources): void {
  const add = <Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
    fill: (gauge: Gauge<Label>) => void,
  ): Gauge<Label> =>
    new Gauge({
      name: `podmedic_knowledge_${name}`,
      help,
      labelNames,
      registers: [registry],
      collect() {
        this.reset();
        fill(this);
      },
    });

  add("info", "The knowledge that answers.", ["revision"], (gauge) =>
    gauge.set({ revision: getKnowledge().revision }, 1),
  );
  add("refused", "1 while the knowledge on disk is broken, and an older one answers.", [], (gauge) =>
    gauge.set(Number(getKnowledgeProblems().some(isError))),
  );
  add("problems", "Problems of the knowledge on disk.", ["severity", "file"], (gauge) => {
    for (const { severity, file } of getKnowledgeProblems()) gauge.inc({ severity, file: basename(file) });
  });
}
