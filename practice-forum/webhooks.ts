import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Agent, request } from "undici";
import { appendBounded } from "./bounded-log.ts";
import type { ForumEvent } from "./core/model.ts";
import type { Site } from "./core/site.ts";
import type { Delivery, DisruptionHooks } from "./disruptions.ts";
import { type Json, webhookPostJson } from "./json/post.ts";
import { webhookTopicJson } from "./json/topic.ts";

export interface WebhookControl {
  /** The newest thousand, oldest first. Nothing is recorded while there is no webhook URL. */
  deliveries(): Delivery[];
  /** Sends the stored headers and body again, past any disruption hook, and gives the receiver's status. */
  redeliver(delivery: Delivery): Promise<number>;
  ping(): Promise<number>;
  /** Resolves when no webhook is delayed or in flight. */
  webhooksSettled(): Promise<void>;
}

const TIMEOUT_MS = 20_000;

/** Sends a webhook for each of the site's events. Like Discourse by default, it never retries one. */
export function startWebhooks(site: Site, disrupt: DisruptionHooks, closing: AbortSignal): WebhookControl {
  // Without a limit on connections, a test that opens thousands of topics in one loop would run out of sockets.
  const dispatcher = new Agent({ connections: 16, headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
  const log: Delivery[] = [];
  const pending = new Set<Promise<number>>();

  function record(draft: Draft): Delivery {
    const id = (log.at(-1)?.id ?? 0) + 1;
    const delivery = { ...draft, id, headers: { ...draft.headers, "X-Discourse-Event-Id": String(id) }, status: null };
    appendBounded(log, delivery);
    return delivery;
  }

  function send(delivery: Delivery, delayMs = 0): Promise<number> {
    const url = site.settings.webhookUrl;
    if (url === null) throw new Error("The practice forum has no webhook URL");
    const sending = (delayMs > 0 ? sleep(delayMs, undefined, { signal: closing }) : Promise.resolve())
      .then(() => transmit(url, delivery, dispatcher))
      .catch(() => -1)
      .then((status) => {
        delivery.status = status;
        pending.delete(sending);
        return status;
      });
    pending.add(sending);
    return sending;
  }

  site.events.on("event", (event) => {
    if (site.settings.webhookUrl === null || !site.settings.webhookActive) return;
    const draft = draftEvent(site, event);
    const delivery = record(draft);
    const { drop, repeat = 0, delayMs } = disrupt.webhook?.(delivery) ?? {};
    if (drop) return;
    void send(delivery, delayMs);
    for (let copy = 0; copy < repeat; copy += 1) void send(record(draft), delayMs);
  });
  closing.addEventListener("abort", () => void dispatcher.destroy());

  return {
    deliveries: () => [...log],
    redeliver: (delivery) => send(delivery),
    ping: () => send(record({ ...sign(site, "ping", "ping", "OK"), topicId: null, postId: null })),
    async webhooksSettled() {
      while (pending.size > 0) await Promise.all(pending);
    },
  };
}

type Draft = Omit<Delivery, "id" | "status">;

async function transmit(url: string, { headers, body }: Delivery, dispatcher: Agent): Promise<number> {
  const response = await request(url, { method: "POST", headers, body, dispatcher, reset: true });
  await response.body.dump();
  return response.statusCode;
}

function draftEvent(site: Site, event: ForumEvent): Draft {
  if ("topic" in event) {
    const { name, topic } = event;
    return { ...sign(site, "topic", name, webhookTopicJson(site, topic)), topicId: topic.id, postId: null };
  }
  const { name, post } = event;
  const type = name.endsWith("_solution") ? "solved" : "post";
  return { ...sign(site, type, name, webhookPostJson(site, post)), topicId: post.topicId, postId: post.id };
}

function sign(site: Site, type: string, event: string, payload: Json | string): Omit<Draft, "topicId" | "postId"> {
  const { webhookSecret } = site.settings;
  const body = JSON.stringify({ [type]: payload });
  const headers: Record<string, string> = {
    Accept: "*/*",
    "Content-Type": "application/json",
    "User-Agent": "Discourse/practice-forum",
    "X-Discourse-Instance": site.url,
    "X-Discourse-Event-Type": type,
    "X-Discourse-Event": event,
  };
  if (webhookSecret !== null) {
    headers["X-Discourse-Event-Signature"] = `sha256=${createHmac("sha256", webhookSecret).update(body).digest("hex")}`;
  }
  return { event, headers, body };
}
