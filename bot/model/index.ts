export { type Answer, createModel, type Model, type ModelSettings } from "./model.ts";
export { type ModelRequest, needsModel, writeRequest } from "./request.ts";
