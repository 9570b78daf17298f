/** Answers an asker's questions from what the entry knows. Their wordings are in knowledge/words/questions.yaml. */
import type { Instruction } from "../diagnose/index.ts";
import { inLanguage } from "../knowledge/index.ts";
import { hasWords, isPhrase, type Statement } from "../read/index.ts";
import { list } from "./document.ts";
import type { ReplyContext } from "./sections.ts";

/** `steps` are those that the asker has been told to take now. */
type Advice = ReplyContext & { steps: Instruction[] };

/** By the list of the question's wordings. Each gives null when the steps do not show the answer. */
const ANSWERS: Record<string, (advice: Advice) => string | null> = {
  "asks-data-loss": tellDataLoss,
  "asks-where": tellWhere,
  "asks-where-to-install": (advice) => tellWhere({ ...advice, steps: listSteps("installs-package", advice) }),
  "asks-restart": tellRestarts,
  "asks-undone": tellWhatLasts,
  "asks-offline": tellOffline,
};

/** Null unless every question in the post is known, and has an answer. `rung` is how far the first fix has got. */
export function answerQuestions({ questions = [], asks }: Statement, context: ReplyContext, rung = 0): string | null {
  const { diagnosis, knowledge, voice } = context;
  const steps = diagnosis.faults.flatMap(({ rungs }, at) => rungs[at === 0 ? rung : 0] ?? []);
  // An outline stands for steps that are not written out, and nothing is known of those.
  const isWrittenOut = steps.length > 0 && diagnosis.faults.every(({ outline }) => !outline);
  function answer(isAsked: (wordings: string[]) => boolean): string | null {
    const written = diagnosis.faults[0]?.questions.find((question) => isAsked(question.asks));
    if (written) return voice.text(written.answer);
    const [, tell] = Object.entries(ANSWERS).find(([list]) => isAsked([`{${list}}`])) ?? [];
    return tell && isWrittenOut ? tell({ ...context, steps }) : null;
  }
  const answers = questions.map((question) => answer((wordings) => isPhrase(wordings, question, knowledge)));
  if (answers.length > 0 && answers.every(Boolean)) return [...new Set(answers)].join("\n\n");
  return asks ? answer((wordings) => wordings.includes(asks)) : null;
}

/** Whether the asker's account of the fix names a kind of fix that the advice does not speak of. */
export function isOtherFix({ fixedBy = "" }: Statement, { diagnosis, knowledge }: ReplyContext): boolean {
  const advice = diagnosis.faults.flatMap(({ title, why, fix }) => [
    ...[title, why].map((text) => inLanguage(text, "en")),
    ...fix.map(spellOut),
  ]);
  const kinds = [...knowledge.words.keys()].filter(
    (id) => id.startsWith("fix-kind-") && hasWords(id, fixedBy, knowledge),
  );
  return kinds.some((kind) => !advice.some((text) => hasWords(kind, text, knowledge)));
}

function tellDataLoss(advice: Advice): string | null {
  const { steps, diagnosis, voice } = advice;
  const { faults } = diagnosis;
  const atStake = faults[0]?.atStake && voice.text(faults[0].atStake);
  const discards = ({ does }: Instruction): boolean => does === "discard";
  if (steps.some(discards))
    return voice.sentences([voice.say("answer-data-at-risk"), atStake ?? voice.say("back-up-first")]);
  if (!showsAllChanges(advice)) return null;
  const restartsPods = listRestarts(advice).some(({ isAimed, commands }) => isAimed || commands[0]?.on);
  const discardsLater = faults.some(({ fix, heldBack }) => heldBack === "unconfirmed" || fix.some(discards));
  return voice.sentences([
    voice.say("answer-data-safe"),
    restartsPods && voice.say("answer-data-in-memory"),
    discardsLater && voice.say("answer-data-later"),
    (discardsLater || restartsPods) && atStake,
  ]);
}

function tellWhere({ steps, voice }: Advice): string | null {
  const scripts = steps.flatMap(({ commands }) => commands);
  const places = scripts.map(({ on, text }) => (on ? `on-${on}` : text.includes("kubectl") ? "with-kubectl" : null));
  if (places.length === 0 || places.includes(null)) return null;
  return voice.sentences([...new Set(places)].map((place) => voice.say(`answer-${place}`)));
}

function tellRestarts(advice: Advice): string | null {
  const { voice } = advice;
  if (!showsAllChanges(advice)) return null;
  const restarts = listRestarts(advice).map(({ text }) => voice.text(text));
  return restarts.length > 0 ? `${voice.say("answer-restarts")}\n${list(restarts)}` : voice.say("answer-no-restart");
}

function tellWhatLasts(advice: Advice): string | null {
  const { voice } = advice;
  const notes = listSteps("tells-what-lasts", advice).filter(({ does }) => does === "note");
  if (notes.length > 0) return voice.sentences(notes.map(({ text }) => voice.text(text)));
  if (listSteps("edits-workload", advice).length > 0) return voice.say("answer-may-be-undone");
  return onlyInstallsPackages(advice) ? voice.say("answer-package-stays") : null;
}

function tellOffline(advice: Advice): string | null {
  if (onlyInstallsPackages(advice)) return advice.voice.say("answer-offline-package");
  const mayDownload = listSteps("may-download", advice).some(({ does }) => does !== "note");
  return showsAllChanges(advice) && !mayDownload ? advice.voice.say("answer-offline-fine") : null;
}

/** A change to a workload makes Kubernetes restart its pods, although no command says so. */
function listRestarts(advice: Advice): Instruction[] {
  const restarts = [...listSteps("restarts", advice), ...listSteps("edits-workload", advice)];
  return advice.steps.filter((step) => step.does !== "look" && restarts.includes(step));
}

/** Whether the steps change something, and their commands show all of it. A step in words may take more than it says. */
function showsAllChanges(advice: Advice): boolean {
  const changes = advice.steps.filter(isChange);
  const isOpenEnded = listSteps("is-open-ended", advice).some(isChange);
  return changes.length > 0 && !isOpenEnded && changes.every(({ commands }) => commands.length > 0);
}

function onlyInstallsPackages(advice: Advice): boolean {
  const installs = listSteps("installs-package", advice);
  return showsAllChanges(advice) && advice.steps.filter(isChange).every((step) => installs.includes(step));
}

function isChange({ does }: Instruction): boolean {
  return does === "repair" || does === "discard";
}

function listSteps(kind: string, { steps, knowledge }: Advice): Instruction[] {
  return steps.filter((step) => hasWords(`step-${kind}`, spellOut(step), knowledge));
}

function spellOut({ text, commands }: Instruction): string {
  return [inLanguage(text, "en"), ...commands.map((command) => command.text)].join("\n");
}
