/** Shapes of lines that any program on Kubernetes prints, whatever the knowledge base is about. */

export const AGE = "(?:\\d{1,4}[smhdy]){1,2}|<unknown>|<invalid>";

/** The statuses by which a pod's row is known when it lacks kubectl's columns. */
export const POD_STATUS =
  "(?:Init:)?(?:Running|Pending|Terminating|Completed|Evicted|OOMKilled|ContainerCreating|PodInitializing|ErrImagePull|(?:(?:Create|Run)Container\\w{0,6})?Error|\\w{1,20}BackOff|(?<=:)\\d/\\d)";

const MINUTES: Readonly<Record<string, number>> = { s: 1 / 60, m: 1, h: 60, d: 1440, y: 525_600 };

export const PROMPT =
  /^(?:\([\w.-]{1,40}\) )?(?:\[?[\w.-]{1,40}@[^#$%]{1,120}[#$%]|[\w.-]{1,60}:(?:~|\/)[^ #$]{0,80} ?[#$]|(?:\/[\w./-]{0,60}|~|bash-[\d.]{1,6}|sh-[\d.]{1,6}) ?[#$]|[\w.-]{1,80}:\d{2,5}(?:\[\d{1,2}\])?>|PS [^>]{1,120}>|[A-Z]:\\[^>]{0,120}>|[➜❯λ](?: ~\S{0,80})?|~>|[$%](?= )) ?/;

const EVENT = new RegExp(
  `^(?:[a-z0-9-]{1,63} )?(?:(?:${AGE}) )?(?:Warning|Normal) [A-Z][A-Za-z]{2,60} (?:${AGE}|[a-z]{2,40}/|[A-Z][a-z]{2,30} |\\(x\\d|[a-z]{4,30}\\b)`,
);
const EVENTS_HEADER = /^(?:Events:|Type Reason Age From|(?:NAMESPACE )?LAST SEEN )/;
const DESCRIBE_FIELD =
  /^(?:Last State|Container ID|Image ID|Restart Count|Controlled By|Exit Code|Init Containers|Containers|QoS Class|Node-Selectors|Tolerations|Host Ports?|Start Time|Service Account):|^State: (?:Waiting|Running|Terminated)|^(?:- )?"?(?:containerStatuses|initContainerStatuses|lastState|restartCount|lastProbeTime|qosClass)"?:/;
const TABLE_HEADER = /^(?:NAMESPACE |EVENT )?NAME(?: [A-Z][A-Z()/_-]{1,30}){1,20}$/;
const LOG_START =
  /^(?:\d{1,7}:[A-Z] \d|[IWEF]\d{4} \d\d:|\[?\d{4}[/-]\d\d[/-]\d\d[ T]\d\d:|(?:[A-Z][a-z]{2}|\d{1,2}月) [ \d]?\d \d\d:\d\d:|time="|level=|\{"|\[[A-Za-z]{3,10}\]|\[pod\/|\(error\) |TASK \[|at \S{1,200} \(|(?:Error|ERROR|FATAL|panic|fatal|error)\b ?[: ])/;
const ROW_START =
  /^(?:[a-z0-9-]{1,63} +)?[a-z0-9][a-z0-9./-]{0,252} +(?:\d{1,2}\/\d{1,2}|ClusterIP|NodePort|LoadBalancer|Ready|NotReady|Bound|Pending)(?: |$)/;
const FIELD = /^(?:[a-z/][\w./-]{0,80}|[A-Z][\w-]{0,30}(?: [A-Z]\w{0,20})?):/;

export function isEvent(text: string): boolean {
  return EVENT.test(text) || EVENTS_HEADER.test(text);
}

export function isDescribeField(text: string): boolean {
  return DESCRIBE_FIELD.test(text);
}

export function isTableHeader(text: string): boolean {
  return TABLE_HEADER.test(text);
}

/** A line that a program clearly began. */
export function isProgramLine(text: string): boolean {
  return LOG_START.test(text) || isEvent(text) || isDescribeField(text) || isTableHeader(text);
}

/** A line that starts a new record, and so does not continue a wrapped one. */
export function startsRecord(text: string): boolean {
  const isProgram = isProgramLine(text.replace(/ {2,}/g, " ")) && !text.startsWith("error");
  // A cluster's list of its members has an id and then ADDRESS:PORT@PORT on each line.
  if (/^\S+ \S*:\d+@\d/.test(text)) return true;
  return isProgram || ROW_START.test(text) || PROMPT.test(text) || /^(?:kubectl|helm|oc) |^\[\/?[a-z]/.test(text);
}

/** `name: value` or `program: message`, which a wrapped message can also look like. */
export function startsField(text: string): boolean {
  return FIELD.test(text);
}

/** The name of a StatefulSet's, Deployment's or DaemonSet's pod. Generated suffixes have no vowels. */
export function isPodName(name: string): boolean {
  return /^[a-z][a-z0-9-]{0,200}-(?:\d{1,2}|[b-df-hj-np-tv-z0-9]{5}|[0-9a-f]{8,10}-[a-z0-9]{5})$/.test(name);
}

/** `web-6d5566977c-q9rg6` and `web-0` both belong to `web`. */
export function workloadOf(pod: string): string {
  return pod.replace(/(?:-[a-z0-9]{6,10})?-[b-df-hj-np-tv-z0-9]{5}$|-[0-9a-f]{8,10}-[a-z0-9]{5}$|-\d{1,2}$/, "");
}

export function isValidName(name: string): boolean {
  return /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/.test(name);
}

export function toMinutes(age: string): number | null {
  const parts = age.match(/\d+[smhdy]/g);
  return parts?.reduce((sum, part) => sum + Number.parseInt(part, 10) * (MINUTES[part.slice(-1)] ?? 0), 0) ?? null;
}
