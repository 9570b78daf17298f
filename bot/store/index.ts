export type * from "./case-log.ts";
export type * from "./port.ts";
export * from "./record.ts";
