// The least that a webhook receiver can do: the baseline for the bot's own.
import { createHmac, timingSafeEqual } from "node:crypto";
import { Queue } from "bullmq";
import { fastify } from "fastify";
import { Redis } from "ioredis";
import { toRedisOptions } from "../workers/index.ts";

const [url = "", secret = ""] = process.argv.slice(2);
const queue = new Queue("bare", { connection: new Redis(toRedisOptions({ url })) });
const app = fastify();

app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
app.post<{ Body: Buffer }>("/webhooks/discourse", async ({ headers, body }, reply) => {
  const expected = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  if (!timingSafeEqual(expected, Buffer.from(String(headers["x-discourse-event-signature"]))))
    return reply.code(401).send();
  await queue.add("topic", { topicId: JSON.parse(body.toString()).post.topic_id });
  return reply.code(202).send();
});
console.log(await app.listen({ host: "127.0.0.1", port: 0 }));
