import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeApi } from "../../../bot/forum/discourse/api.ts";
import { createHttp } from "../../../bot/forum/http.ts";
import { DIRECT } from "../../../cli/commands/doctor/forum.ts";

test.each([
  ["", 1],
  ["127.0.0.1", 0],
])("with NO_PROXY=%j, HTTPS_PROXY is asked for %d tunnels", async (noProxy, count) => {
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  // It stands in for the forum too, where it fails for want of TLS.
  const host = `127.0.0.1:${proxy.address().port}`;
  const variables = { https_proxy: undefined, no_proxy: undefined, HTTPS_PROXY: `http://${host}`, NO_PROXY: noProxy };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    proxy.close();
  });

  const http = createHttp(describeApi(`https://${host}`, "key", null), DIRECT);
  await expect(http.get("posts.json").finally(http.close)).rejects.toThrow("got no answer");
  expect(tunnels).toEqual(Array(count).fill(host));
});
