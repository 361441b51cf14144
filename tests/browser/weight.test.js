// Tests what the page costs on the wire, and what an upgrade does to it.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import { bannerSays, place, press, sees } from "./steps.js";

test("the first game takes 45,000 bytes and 6 connections at most, and a repeat visit one request", async (t) => {
  const server = await startServer(t);
  for (let number = 1; number <= 30; number++) await server.bot(`Pupil ${number}`);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await press(ann, "Play the computer");
  await place(ann, 4);
  const { bytes, connections, paths } = network;
  t.diagnostic(
    `${bytes.down} bytes down and ${bytes.up} up, in ${connections} connections: ${paths.join(" ")}`,
  );
  assert.ok(bytes.down <= 45_000 && connections <= 6);

  await ann.goto("about:blank");
  network.paths = [];
  const again = await server.openTab(ann.context(), network.url);
  await press(again, "That is me");
  await bannerSays(again, "Your turn");
  assert.deepEqual(network.paths, ["/", "/ws"]);
});

test("a page whose files have been replaced by an upgrade starts anew, where it was", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  // The server sees what it would after an upgrade: requests for a version that it does not have.
  network.rewrite = (chunk) => {
    const text = chunk.toString("latin1");
    if (text.startsWith("GET / ")) network.rewrite = (same) => same;
    return Buffer.from(text.replace(/^(GET|HEAD) \/[0-9a-f]{12}\//, "$1 /000000000000/"), "latin1");
  };
  network.paths = [];
  await press(ann, "Ladder");
  await sees(ann, "main", "Nothing here yet");
  assert.equal(network.paths.filter((path) => path === "/").length, 1);
  await ann.locator("#account").waitFor();
});

test("the manifest has icons that load, for a phone's home screen", async (t) => {
  const server = await startServer(t);
  const page = await server.browse();
  const { url, errors, data } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getAppManifest");
  const { start_url, icons } = JSON.parse(data);
  assert.deepEqual([errors, new URL(start_url, url).href], [[], server.url]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
