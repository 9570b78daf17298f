export type Check = { name: string; result: "ok" | "warning" | "FAILED" | "not checked"; detail: string };

export const ok = (name: string, detail: string): Check => ({ name, result: "ok", detail });
export const warning = (name: string, detail: string): Check => ({ name, result: "warning", detail });
export const failure = (name: string, detail: string): Check => ({ name, result: "FAILED", detail });
export const notChecked = (name: string, detail: string): Check => ({ name, result: "not checked", detail });
