export {
  type Attachment,
  type FileContent,
  LIMITS,
  UNREADABLE_REASONS,
  type UnreadableReason,
} from "./attachment.ts";
export { decodeText } from "./decode.ts";
export { checkImageReader, readFile } from "./read-file.ts";
export { repairMessages } from "./screenshot/known-messages.ts";
export { keepEnds } from "./text-file.ts";
