import { ChildProcess } from "node:child_process";

// Keeps the unit tests quick. Redis, a browser and podmedic itself are all started through this method.
ChildProcess.prototype.spawn = ({ file }) => {
  throw new Error(`A unit test started ${file}. Add its file to INTEGRATION_TESTS in vitest.config.ts.`);
};
