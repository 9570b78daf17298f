import { expect, it } from "vitest";
import { safeText } from "../../../bot/reply/index.ts";
import { knowledge } from "../../support/knowledge.ts";

it.each([
  "password: SECRET",
  '{"redisPassword":"SECRET"}',
  "--set auth=true,redisPassword=SECRET",
  "REDIS_PASSWORD=SECRET redis-cli ping",
  "dial redis://default:SECRET@redis:6379/0",
  "redis-cli -h redis -a SECRET ping",
  "redis-cli -a 'SECRET'",
  "masterauth SECRET",
  "sentinel auth-pass mymaster SECRET",
  "127.0.0.1:6379> AUTH SECRET",
  "tcp-check send AUTH\\ SECRET",
  "密码是SECRET，没有改过",
  "Authorization: Bearer SECRETSECRET",
  "jwtSecret: SECRET",
  "-----BEGIN RSA PRIVATE KEY-----\nSECRET\n-----END RSA PRIVATE KEY-----",
])("hides the secret in %j", (text) => {
  expect(safeText(text.replaceAll("SECRET", "Zx81kQ7vw"), knowledge)).toBe(text.replace(/\n?(SECRET)+\n?/, "******"));
});

it.each([
  "WRONGPASS invalid username-password pair or user is disabled.",
  "Warning: Using a password with '-a' or '-u' option on the command line interface may not be safe.",
  'redis-cli -a "$AUTH" ping',
  'existingSecret: "redis-password"',
  "automountServiceAccountToken: false",
  'password: ""',
  "(error) ERR Client sent AUTH, but no password is set",
  "requirepass is set, and masterauth too",
  "Unable to AUTH to MASTER: -WRONGPASS invalid username-password pair",
  "ERR AUTH <password> called without any password configured for the default user",
  "AUTH failed: ERR invalid password: dial tcp 10.0.0.1:6379",
  "NOAUTH Authentication required.",
  "AUTH: <set to the key 'auth' in secret 'redis-secret'>",
  "auth: true",
  "PWD=/data/conf",
  "Image ID: docker-pullable://redis@sha256:0a1b2c",
  "see https://example.com/@someone and https://example.com:8443/a@b",
])("leaves %j alone", (text) => {
  expect(safeText(text, knowledge)).toBe(text);
});

it("hides a secret that another line gave away", () => {
  expect(safeText("unknown command Zx81kQ7vw", knowledge, ["Zx81kQ7vw"])).toBe("unknown command ******");
});

it("hides a line whole when it holds too many secrets to go through", () => {
  const line = Array.from({ length: 300 }, (_, n) => `password=Zx81k${n}`).join(" ");
  expect(safeText(`before\n${line}\nafter`, knowledge)).toBe("before\n******\nafter");
});
