import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createPasses } from "../../../bot/console/access/session.ts";
import { makeSignInPath } from "../../../bot/console/index.ts";
import { useRedis } from "../../support/redis.ts";
import { openStage } from "../../support/stage.ts";

const TOKEN = "a token for tests";
const PAGES = ["", "/inbox", "/try", "/cases", "/outcomes", "/knowledge", "/knowledge/disk-full", "/status"];
const ACTIONS = ["/try", "/reanalyze", "/approve", "/dismiss", "/batches", "/run", "/retry", "/sign-out"];
const server = useRedis();

async function open(env = { PODMEDIC_CONSOLE_TOKEN: TOKEN }) {
  const { bot, addBot } = await openStage(server, { env });
  const get = (path, headers = {}) => fetch(`${bot.url}/console${path}`, { headers, redirect: "manual" });
  const post = (path, fields, headers = {}) =>
    fetch(`${bot.url}/console${path}`, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers,
      redirect: "manual",
    });
  async function signIn() {
    const [cookie] = (await post("/sign-in", { token: TOKEN })).headers.getSetCookie()[0].split(";");
    const [, form] = /name="form" value="([^"]+)"/.exec(await (await get("/try", { cookie })).text());
    return { cookie, form };
  }
  return { bot, addBot, get, post, signIn };
}

describe("the console's door", () => {
  it("does not exist without a token", async () => {
    const { get } = await open({});
    for (const path of [...PAGES, "/sign-in"]) expect((await get(path)).status).toBe(404);
  });

  it("lets no page or action through without a session of this token", async () => {
    const { bot, get, post } = await open();
    const other = `podmedic-session=${encodeURIComponent(createPasses("an earlier token", "session").issue())}`;
    for (const headers of [{}, { cookie: other }]) {
      for (const path of PAGES)
        expect((await get(path, headers)).headers.get("location")).toMatch(/^\/console\/sign-in/);
      for (const path of ACTIONS) expect((await post(path, { topic: 1, post: "x" }, headers)).status).toBe(401);
    }
    expect((await bot.store.load(1)).reanalysis).toBeNull();
  });

  it("sets an HttpOnly cookie, Secure behind TLS, and returns only to its own pages", async () => {
    const { post } = await open();
    const plain = await post("/sign-in", { token: TOKEN, next: "/console/cases?label=wrong" });
    expect(plain.headers.get("set-cookie")).toMatch(/Path=\/console; HttpOnly; SameSite=Lax$/);
    expect(plain.headers.get("location")).toBe("/console/cases?label=wrong");
    const proxied = await post("/sign-in", { token: TOKEN, next: "//example.org/" }, { "x-forwarded-proto": "https" });
    expect(proxied.headers.get("set-cookie")).toContain("Secure");
    expect(proxied.headers.get("location")).toBe("/console/inbox");
  });

  it("pauses sign-in after ten wrong tokens, and keeps those who are in", async () => {
    const { get, post, signIn } = await open();
    const { cookie } = await signIn();
    for (let tries = 0; tries < 10; tries++) expect((await post("/sign-in", { token: "wrong" })).status).toBe(401);
    expect((await post("/sign-in", { token: TOKEN })).status).toBe(429);
    expect((await get("/status", { cookie })).status).toBe(200);
  });

  it("refuses an action without this session's form token, or from another site", async () => {
    const { post, signIn } = await open();
    const [{ cookie, form }, second] = [await signIn(), await signIn()];
    for (const path of ACTIONS) {
      const approval = { source: "posts", posts: "", revision: "", hashes: "" };
      const preview = (await post("/batches", { cause: "", form }, { cookie })).headers
        .get("location")
        .split("/")
        .at(-1);
      const fields = { topic: 1, case: 1, stamp: "s", cause: "", post: "x", ...approval, preview };
      expect((await post(path, fields, { cookie })).status).toBe(403);
      expect((await post(path, { ...fields, form: second.form }, { cookie })).status).toBe(403);
      expect((await post(path, { ...fields, form }, { cookie, "sec-fetch-site": "same-site" })).status).toBe(403);
      expect((await post(path, { ...fields, form }, { cookie })).status).toBeLessThan(400);
    }
    expect((await post("/sign-in", { token: TOKEN }, { "sec-fetch-site": "cross-site" })).status).toBe(403);
  });

  it("takes an entry link, and no damaged one", async () => {
    const { get } = await open();
    const path = makeSignInPath(TOKEN).replace("/console", "");
    expect((await get(path)).headers.get("set-cookie")).toContain("podmedic-session=");
    expect((await get(path.slice(0, -4))).status).toBe(401);
  });

  it("ends a session in every process at sign-out, and no other session", async () => {
    const { addBot, get, post, signIn } = await open();
    const other = await addBot({ role: "web" });
    const [{ cookie, form }, second] = [await signIn(), await signIn()];
    const ask = async (cookie) =>
      (await fetch(`${other.url}/console/status`, { headers: { cookie }, redirect: "manual" })).status;
    expect(await ask(cookie)).toBe(200);
    await post("/sign-out", { form }, { cookie });
    expect([await ask(cookie), (await get("/status", { cookie })).status, await ask(second.cookie)]).toEqual([
      303, 303, 200,
    ]);
    expect((await get(`/enter?session=${cookie.split("=")[1]}`)).status).toBe(401);
  });

  it("ends a session after twelve hours", () => {
    const sessions = createPasses(TOKEN, "session");
    const session = sessions.issue();
    expect(sessions.read(session)).not.toBeNull();
    vi.setSystemTime(Date.now() + 12 * 3_600_000);
    onTestFinished(() => vi.useRealTimers());
    expect(sessions.read(session)).toBeNull();
  });

  it("answers bad input with a page that says what is wrong", async () => {
    const { get, post, signIn } = await open();
    const { cookie, form } = await signIn();
    const answers = [
      await post("/try", { form, post: "x".repeat(1_000_001) }, { cookie }),
      await post("/reanalyze", { form, topic: "seven" }, { cookie }),
      await post("/try", { form, post: "x", kept: "{" }, { cookie }),
      await get("/nothing", { cookie }),
      await get("/knowledge/nothing", { cookie }),
      await get("/batches/nothing", { cookie }),
      await get("/cases?page=-1&label=a&label=b&lang=xx&reanalysis=1", { cookie }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([413, 400, 400, 404, 404, 404, 200]);
    expect(await answers[0].text()).toContain("up to a million characters");
  });

  it("refuses an oversized file by name, and still tries the post", async () => {
    const { bot, signIn } = await open();
    const { cookie, form } = await signIn();
    const body = new FormData();
    for (const [name, value] of Object.entries({ form, post: "Redis is down." })) body.set(name, value);
    body.set("files", new File([Buffer.alloc(11e6, "a")], "big.log"));
    const response = await fetch(`${bot.url}/console/try`, { method: "POST", body, headers: { cookie } });
    expect(await response.text()).toMatch(/big.log was not read: it is over 10 MB[\s\S]*id="reply"/);
  });

  it("says that Redis is away, and goes on trying posts", async () => {
    const { bot, get, post, signIn } = await open();
    const { cookie, form } = await signIn();
    bot.redis.disconnect();
    expect(await (await get("/status", { cookie })).text()).toContain("Redis is away");
    expect((await get("/cases", { cookie })).status).toBe(503);
    const tried = await post("/try", { form, post: "redis" }, { cookie });
    expect([tried.status, await tried.text()]).toEqual([200, expect.stringContaining("Redis is away")]);
    await post("/sign-out", { form }, { cookie });
    expect((await get("/try", { cookie })).status).toBe(303);
  });
});
