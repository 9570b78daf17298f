import { createHmac } from "node:crypto";
import { fileURLToPath } from "node:url";
import { Pool } from "undici";
import { launch } from "../../test/support/program.ts";
import { compare, type Row, takeTurns, timeOnce } from "../measure.ts";
import { FAILING, makePost } from "../posts.ts";
import { startRig } from "../rig.ts";

const BODY_BYTES = 5000;
const CONNECTIONS = 16;
const PER_ROUND = 3000;
const BARE = fileURLToPath(new URL("../bare-webhook.ts", import.meta.url));

export const webhooks: Row = async (cleanup) => {
  const { forum, url, redisUrl } = await startRig(cleanup, {}, "web");
  const secret = forum.settings.webhookSecret ?? "";
  const bare = launch(process.execPath, ["--import", import.meta.resolve("tsx"), BARE, redisUrl, secret]);
  cleanup.add(() => bare.stop());
  const [bareUrl] = await bare.waitFor(/http\S+/);

  // A real delivery's fields, with its text grown until the body has its size.
  const { id } = forum.openTopic(FAILING);
  const { post } = JSON.parse(forum.deliveries().find(({ postId }) => postId === id)?.body ?? "");
  const textBytes = (BODY_BYTES - Buffer.byteLength(JSON.stringify({ ...post, raw: "", cooked: "" }))) / 2;
  const raw = makePost(textBytes);
  let topicId = 1;

  /** Every webhook is for a new topic, so none is dropped as a repeat. */
  async function measureRate(origin: string): Promise<number> {
    const deliveries = Array.from({ length: PER_ROUND }, () => {
      const body = Buffer.from(JSON.stringify({ post: { ...post, raw, cooked: raw, topic_id: ++topicId } }));
      const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
      const headers = {
        "content-type": "application/json",
        "x-discourse-event": "post_created",
        "x-discourse-event-signature": signature,
      };
      return { method: "POST", path: "/webhooks/discourse", headers, body };
    });
    const pool = new Pool(origin, { connections: CONNECTIONS });
    async function sendAll(): Promise<void> {
      for (let delivery = deliveries.pop(); delivery; delivery = deliveries.pop()) {
        const { statusCode, body } = await pool.request(delivery);
        await body.dump();
        if (statusCode !== 202) throw new Error(`${origin} answered ${statusCode}`);
      }
    }
    const ms = await timeOnce(() => Promise.all(Array.from({ length: CONNECTIONS }, sendAll))).finally(() =>
      pool.destroy(),
    );
    return (PER_ROUND / ms) * 1000;
  }

  const rates = await takeTurns(
    { warmUp: 2, rounds: 7 },
    () => measureRate(url),
    () => measureRate(bareUrl),
  );
  return [compare({ name: "Webhooks of 5 KB a second, over the bare route", unit: "/s", ...rates, atLeast: 0.8 })];
};
