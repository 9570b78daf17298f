import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import type { WebhookReader } from "../forum/index.ts";
import type { Intake } from "../intake/index.ts";
import { describeError, type Logger, type Metrics } from "../monitor/index.ts";

export type WebhookOptions = {
  reader: WebhookReader;
  intake: Intake;
  isConnected: () => boolean;
  onSigned?: () => void;
};

const MAX_BODY_BYTES = 2 * 1024 * 1024;

export function registerWebhook(app: FastifyInstance, options: WebhookOptions, metrics: Metrics, log: Logger): void {
  const { path, forumName, secretSetting, read } = options.reader;
  // The forum shows these bodies to its admins, beside each delivery.
  const answers = {
    queued: [202, undefined],
    ignored: [200, { status: "ignored" }],
    unreadable: [400, { error: `The body is not a ${forumName} event in JSON.` }],
    unsigned: [401, { error: `The signature is missing, or was not made with ${secretSetting}.` }],
    "too-large": [413, { error: "The body is over 2 MB." }],
    unavailable: [503, { error: "Redis is away. The sweep will find this post." }],
  } as const;

  function answer(reply: FastifyReply, result: keyof typeof answers): FastifyReply {
    const [status, body] = answers[result];
    metrics.webhooks.inc({ result });
    return reply.code(status).send(body);
  }

  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler((error: FastifyError, _request, reply) => {
    if ((error.statusCode ?? 500) >= 500) throw error;
    return answer(reply, error.statusCode === 413 ? "too-large" : "unreadable");
  });

  app.post<{ Body?: Buffer }>(path, { bodyLimit: MAX_BODY_BYTES }, async (request, reply) => {
    const webhook = read(request.headers, request.body ?? Buffer.alloc(0));
    // A forum sends a ping even while its webhook is switched off, so a ping does not show that webhooks arrive.
    if (webhook.state !== "unsigned" && !("ping" in webhook)) options.onSigned?.();
    if (webhook.state !== "notice") return answer(reply, webhook.state);
    if (!options.isConnected()) return answer(reply, "unavailable");
    try {
      return answer(reply, (await options.intake(webhook.notice, { wake: true })) ? "queued" : "ignored");
    } catch (error) {
      log.warn({ topicId: webhook.notice.topicId, reason: describeError(error) }, "A webhook could not be queued");
      return answer(reply, "unavailable");
    }
  });
}
