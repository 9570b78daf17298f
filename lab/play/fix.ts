/** A numbered step, as a poster reads it in the reply. */
export interface Step {
  readonly number: number;
  /** The first rung is printed open. The fold starts the second, and a heading in it each later one. */
  readonly rung: number;
  readonly warns: boolean;
  readonly command: string | undefined;
}

export interface Fix {
  readonly steps: readonly Step[];
  readonly check: string | undefined;
  /** It tells the poster that ks-installer will undo it, unless they change the ClusterConfiguration. */
  readonly yieldsToInstaller: boolean;
}

/** The reply's fixes in their order, without their alternatives. */
export function readFixes(reply: string): Fix[] {
  return reply
    .split(/^\*\*(?:Fix|处理)\*\*/m)
    .slice(1)
    .map(readFix);
}

/** Splits a fix before each step, heading and later rung, so that each block of commands stays with its own label. */
const LABEL = /^(?=\d+\. |\*\*|Instead of step |第 \d+ 步|\[details=)/m;
const NEXT_RUNG =
  /^(?:\[details="(?:If it still fails|如果仍未恢复)|\*\*(?:If that does not help either|如果还是不行))/;

function readFix(section: string): Fix {
  const steps: Step[] = [];
  let check: string | undefined;
  let rung = 1;
  for (const part of section.split(LABEL)) {
    const command = /^```sh\n(.*?)\n```$/ms.exec(part)?.[1];
    const number = /^(\d+)\. /.exec(part)?.[1];
    if (number) steps.push({ number: Number(number), rung, warns: part.includes("⚠️"), command });
    else if (/^\*\*(?:Check|验证)\*\*/.test(part)) check = command;
    else if (NEXT_RUNG.test(part)) rung++;
  }
  return { steps, check, yieldsToInstaller: section.includes("ClusterConfiguration") };
}

/** The shell variables that a command leaves to the poster. */
export function variablesOf(command: string): string[] {
  return [...command.matchAll(/\$\{([A-Z][A-Z0-9_]*):\?\}/g)].map(([, name = ""]) => name);
}
