import { createHash } from "node:crypto";

export type Dice = {
  /** From 0 up to 1. */
  roll(name: string): number;
  pick<T>(name: string, choices: readonly T[]): T;
};

/** The nth roll under a name depends on the seed alone, not on what else was rolled first. */
export function createDice(seed: number): Dice {
  const counts = new Map<string, number>();
  function roll(name: string): number {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return createHash("sha256").update(`${seed} ${name} ${count}`).digest().readUInt32BE() / 2 ** 32;
  }
  return {
    roll,
    pick: <T>(name: string, choices: readonly T[]) => choices[Math.floor(roll(name) * choices.length)] as T,
  };
}
