import runTask from "#dist/workers/planner/thread.js";

/** The planner's thread, except that two titles make a plan run away. */
export default function runOrRunAway(message) {
  const title = message.task.thread?.title;
  if (title === "never ends") {
    const channel = new BroadcastChannel("runaway-thread");
    channel.postMessage("started");
    while (true);
  }
  const hoard = [];
  while (title === "eats memory") hoard.push(new Array(10_000).fill(0.5));
  return runTask(message);
}
