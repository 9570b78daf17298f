export * from "./approval.ts";
export * from "./backlog.ts";
export * from "./case-log.ts";
export { caseRecordSchema } from "./migrate.ts";
export type * from "./port.ts";
export * from "./reanalyzer.ts";
export * from "./record.ts";
