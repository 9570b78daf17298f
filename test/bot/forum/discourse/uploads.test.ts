import { expect, test } from "vitest";
import { findUploads, locateUpload } from "../../../../bot/forum/discourse/uploads.ts";

const FORUM = "https://forum.test/sub";
const SHA = "7b".padStart(40, "0");
const find = (raw) => findUploads(raw, FORUM);

test.each([
  ["[redis.log.1|attachment](upload://aB3.1) (2 KB)", "redis.log.1", "aB3.1"],
  ["[nohup.out|attachment](upload://aB3.out)", "nohup.out", "aB3.out"],
  ["[events.yaml|attachment](upload://aB3.yaml)", "events.yaml", "aB3.yaml"],
  ["[events.log.gz|attachment](upload://aB3.gz)", "events.log.gz", "aB3.gz"],
  ["[events[1].log|attachment](upload://aB3.log)", "events[1].log", "aB3.log"],
  ["[events\\[1\\]\\_a.log\\|attachment](upload://aB3.log)", "events[1]_a.log", "aB3.log"],
  ["[日志|attachment](upload://aB3)", "日志", "aB3"],
  ["[b.txt](/uploads/short-url/bb.txt)", "b.txt", "bb.txt"],
  ["[b.txt](/sub/uploads/short-url/bb.txt)", "b.txt", "bb.txt"],
  [`see ${FORUM}/uploads/short-url/bb.txt please`, "bb.txt", "bb.txt"],
])("finds the file in %s", (raw, name, ref) => {
  expect(find(raw)).toEqual([{ name, ref, image: false }]);
});

test.each([
  ["![shot|690x388, 50%](upload://cc.png)", "uploads/short-url/cc.png"],
  ["![](upload://cc.JPEG)", "uploads/short-url/cc.JPEG"],
  ['<img src="upload://cc.png" width="300">', "uploads/short-url/cc.png"],
  [`![a](${FORUM}/uploads/default/optimized/2X/0/${SHA}_2_690x388.png)`, "uploads/short-url/1Z.png"],
])("fetches the image in %s at its full size", (raw, path) => {
  expect(find(raw).map((upload) => [upload.image, locateUpload(upload)])).toEqual([[true, path]]);
});

test.each([
  `https://cdn.forum.test/uploads/default/original/2X/0/${SHA}.log`,
  `//bucket.s3.amazonaws.com/original/3X/a/b/${SHA}.log`,
  `/sub/secure-uploads/original/1X/${SHA}.log`,
])("asks the forum itself for the file behind %s", (link) => {
  expect(find(`[a.log](${link})`).map(locateUpload)).toEqual(["uploads/short-url/1Z.log"]);
});

test("finds a file that is linked twice once", () => {
  expect(find("[a.log|attachment](upload://aa.log) and [a.log|attachment](upload://aa.log)")).toHaveLength(1);
});

test.each([
  "[e.log](https://elsewhere.test/sub/uploads/short-url/ee.log)",
  "![e](//elsewhere.test/uploads/short-url/ee.png)",
  "[e.log](https://forum.test/other/uploads/short-url/ee.log)",
  "[f.log](upload://../ff.log)",
  "[g.log](/sub/uploads/short-url/../../admin/backups.log)",
])("leaves out %s, which is not in the forum's storage", (raw) => {
  expect(find(raw)).toEqual([]);
});
