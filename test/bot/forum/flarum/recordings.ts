import nock from "nock";
import { expect, onTestFinished } from "vitest";
import { readRecording } from "./read-recording.ts";

const ORIGIN = "https://forum.test";

/** The test fails unless the client sends the recorded requests, with the same bodies and key. */
export async function playRecording(name) {
  const { scene, exchanges } = readRecording(name);
  nock.disableNetConnect();
  for (const { method, path, key, request, status, json, text } of exchanges) {
    const headers = key ? { reqheaders: { authorization: `Token ${key}` } } : { badheaders: ["authorization"] };
    nock(ORIGIN, headers)
      .intercept(path, method, request)
      .reply(status, json ?? text);
  }
  onTestFinished(() => {
    const unused = nock.pendingMocks();
    nock.cleanAll();
    expect(unused).toEqual([]);
  });
  return { ...scene, url: `${ORIGIN}/forum`, apiKey: "recorded-key" };
}
