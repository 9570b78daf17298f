import { expect, test } from "vitest";
import { buttonToUpload, linkToUpload, locateUpload } from "../../../../bot/forum/flarum/uploads.ts";

const URLS = ["http://flarum:8888", "https://forum.test/forum"];

test("fetches a link to the forum's public address from the configured one, without the key", () => {
  const upload = linkToUpload("https://forum.test/forum/assets/files/2026-01-02/17-23-a.png?x=1", URLS);
  expect(upload).toMatchObject({ name: "a.png", image: true });
  expect(locateUpload(upload)).toEqual({ path: "assets/files/2026-01-02/17-23-a.png", withKey: false });
});

test("fetches an upload on another host only if the forum keeps its assets there", () => {
  const link = "https://cdn.test/files/2026-01-02/1767312000-123456-a.log";
  const upload = linkToUpload(link, URLS);
  expect(upload).toMatchObject({ name: "a.log" });
  expect(locateUpload(upload, "https://cdn.test/assets")).toEqual({ path: link, withKey: false });
  expect(() => locateUpload(upload, "https://forum.test/forum/assets")).toThrow("cdn.test");
});

test.each([
  "https://else.test/forum/assets/files/a.png",
  "https://forum.test/assets/files/a.png",
  "https://forum.test/forum/assets/avatars/a.png",
  "https://forum.test/forum/assets/files/../../api/users",
  "https://forum.test/forum/assets/files/a%2F..%2F..%2Fb",
  "#podmedic-abc",
])("leaves out %s, which is not in the forum's storage", (link) => {
  expect(linkToUpload(link, URLS)).toBeNull();
});

test("takes only an id from a download button", () => {
  expect(buttonToUpload("../../users", "a.log")).toBeNull();
});
