import { execFileSync, spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { forumEnvironment } from "../support/program.ts";
import { makeFolder, useRedis } from "../support/redis.ts";
import { findFreePort, launchRedis } from "../support/redis-process.ts";
import { runToEnd, serve } from "../support/served.ts";
import { failing, OUTAGE_TIMING, openBot, openForum } from "../support/stage.ts";

// Fetches the program, if need be, under the hooks' longer time limit.
useRedis();

const PASSWORD = "p@ss/word";
const LOGIN = `:${encodeURIComponent(PASSWORD)}@`;

async function startRedis(args) {
  const server = await launchRedis(await makeFolder(), args.map(String));
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

const countReplies = (forum, posts) =>
  posts.map(({ topicId }) => forum.posts({ topicId, author: forum.botUsername }).length);
const openTopics = (forum, length) => Array.from({ length }, () => forum.openTopic(failing));

test("two web and two worker processes share one Redis with a password", async () => {
  const [forum, port] = [await openForum(), await findFreePort()];
  await startRedis(["--port", port, "--requirepass", PASSWORD]);
  const env = { ...forumEnvironment(forum), REDIS_URL: `redis://${LOGIN}127.0.0.1:${port}/3` };
  const [first, second, ...workers] = await Promise.all(
    ["web", "web", "worker", "worker"].map((role) => serve(forum, env, role)),
  );
  // A worker runs eight jobs at once, so the ninth read shows that both have begun.
  const bothBusy = Promise.withResolvers();
  forum.disrupt.request = ({ action }) => {
    if (forum.requestCount("read-topic") > 8) bothBusy.resolve();
    return action === "read-topic" ? bothBusy.promise : undefined;
  };

  forum.configure({ webhookUrl: `${first.url}/webhooks/discourse` });
  const posts = openTopics(forum, 40);
  forum.configure({ webhookUrl: `${second.url}/webhooks/discourse` });
  await Promise.all(forum.deliveries().map(forum.redeliver));
  await first.settled();
  expect(countReplies(forum, posts)).toEqual(Array(40).fill(1));
  for (const worker of workers) expect(await worker.metrics()).toContain("podmedic_jobs_total{");
  expect(await first.metrics()).not.toContain("podmedic_jobs_total{");

  for (const login of [":wrong-password@", ""]) {
    const { code, stderr } = await runToEnd(["serve"], { ...env, REDIS_URL: `redis://${login}127.0.0.1:${port}` });
    expect([code, stderr]).toEqual([1, expect.stringContaining("Cannot use the Redis that REDIS_URL names")]);
    expect(stderr).not.toContain("wrong-password");
  }
});

test.skipIf(spawnSync("openssl", ["version"]).error)(
  "works over TLS, and refuses a certificate that it cannot trust (needs openssl)",
  async () => {
    const [forum, port, folder] = [await openForum(), await findFreePort(), await makeFolder()];
    const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
    await startRedis([
      "--port",
      0,
      "--tls-port",
      port,
      "--tls-cert-file",
      certificate,
      "--tls-key-file",
      key,
      "--tls-auth-clients",
      "no",
    ]);

    const env = { ...forumEnvironment(forum), REDIS_URL: `rediss://127.0.0.1:${port}` };
    expect(await runToEnd(["serve"], env)).toMatchObject({ code: 1, stderr: expect.stringContaining("certificate") });
    const bot = await serve(forum, { ...env, REDIS_CA_FILE: certificate });
    const posts = openTopics(forum, 1);
    await bot.settled();
    expect(countReplies(forum, posts)).toEqual([1]);
  },
);

test("follows Sentinel to a new master when the old one is killed in mid-work", async () => {
  const [forum, folder] = [await openForum(), await makeFolder()];
  const [masterPort, replicaPort, sentinelPort, deadPort] = await Promise.all([1, 2, 3, 4].map(findFreePort));
  const common = ["--requirepass", PASSWORD, "--masterauth", PASSWORD, "--repl-diskless-sync-delay", 0];
  const master = await startRedis(["--port", masterPort, ...common]);
  const replica = await startRedis(["--port", replicaPort, ...common, "--replicaof", "127.0.0.1", masterPort]);
  await replica.waitFor(/sync: Finished with success/);
  const configuration = [
    `port ${sentinelPort}`,
    "requirepass sentinel-password",
    `sentinel monitor Main 127.0.0.1 ${masterPort} 1`,
    `sentinel auth-pass Main ${PASSWORD}`,
    "sentinel down-after-milliseconds Main 5000",
    "sentinel failover-timeout Main 10000",
  ];
  await writeFile(join(folder, "sentinel.conf"), configuration.join("\n"));
  const sentinel = await startRedis([join(folder, "sentinel.conf"), "--sentinel"]);
  await sentinel.waitFor(/\+slave/);

  const env = {
    REDIS_URL: `redis://${LOGIN}Main`,
    REDIS_SENTINELS: `127.0.0.1:${deadPort},127.0.0.1:${sentinelPort}`,
    REDIS_SENTINEL_PASSWORD: "sentinel-password",
    PODMEDIC_SWEEP_SECONDS: "1",
  };
  const bot = await openBot(forum, { env, timing: OUTAGE_TIMING });
  await openBot(forum, { env, role: "worker", timing: OUTAGE_TIMING });
  forum.disrupt.request = ({ action }) => {
    if (action === "create-post" && forum.requestCount(action) === 5) master.child.kill("SIGKILL");
    return { latencyMs: 50 };
  };
  const posts = openTopics(forum, 30);
  await master.exited;
  posts.push(...openTopics(forum, 5));
  await sentinel.waitFor(/\+switch-master/);

  const dealtWith = () => Promise.all(posts.map(({ topicId, id }) => bot.store.isDealtWith(topicId, id)));
  await expect.poll(dealtWith).not.toContain(false);
  expect(countReplies(forum, posts)).toEqual(Array(35).fill(1));
  expect(await bot.redis.info("server")).toContain(`tcp_port:${replicaPort}`);
});
