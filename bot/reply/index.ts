export * from "./conversation/index.ts";
export { type Block, bold, code, codeSpan, type Document, group, list, render, smallPrint } from "./document.ts";
export { safeText } from "./mask.ts";
export { type Quote, quoteLine, quoteProof } from "./quotes.ts";
export { type ReplyOptions, writeReply } from "./reply.ts";
export { createVoice, type Voice } from "./voice.ts";
export { listWords, nameCauses } from "./words.ts";
