export type { CaseLog, EntryCounts, LoggedCase } from "./case-log.ts";
export type { Settlement, Store, TopicQueue } from "./port.ts";
export {
  type CaseOutcome,
  type CaseRecord,
  caseRecordSchema,
  claimSchema,
  type Delivery,
  type Mode,
  modeSchema,
  type Outcome,
  outcomeSchema,
  RECORD_VERSION,
  type TopicRecord,
} from "./record.ts";
