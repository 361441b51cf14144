// Every screen has an address, which outlasts a reload and Back and means the same to anybody.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import {
  bannerSays,
  beat,
  choose,
  control,
  giveName,
  pieces,
  place,
  press,
  register,
  seat,
  sees,
  takesTaps,
} from "./steps.js";

test("records show the same to whoever is sent their address", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await register(ann, "secret");
  await bob.ask("register", { password: "secret" }, "registered");
  await seat(ann, bob);
  await beat(ann, bob);
  await bannerSays(ann, /Your rating: 1500 → 1\d\d\d/);
  await press(ann, "Lobby");
  await press(ann, "My games");
  const history = ann.url();
  await press(ann, "Replay game 1, Connect Four");
  await bannerSays(ann, "Move 0 of 7");
  for (let step = 0; step < 3; step++) await ann.keyboard.press("ArrowRight");
  await bannerSays(ann, "Move 3 of 7");
  network.cut();
  await bannerSays(ann, "No connection");
  network.restore();
  await bannerSays(ann, /Move 3 of 7.*Ann played/);
  await ann.reload();
  await bannerSays(ann, "Move 3 of 7");
  const replay = ann.url();
  await ann.getByRole("slider").press("End");
  await bannerSays(ann, "Ann won");
  await ann.goBack();
  await bannerSays(ann, "My games");

  const cem = await server.visit("Cem");
  await register(cem, "secret");
  await cem.goto(history.replace(network.url, server.url));
  await bannerSays(cem, "Games of Ann");
  assert.equal(await cem.locator("nav [aria-current]").count(), 0);

  const nameless = await server.browse({ at: replay.replace(network.url, server.url) });
  await bannerSays(nameless, "Move 3 of 7");
  assert.equal(await pieces(nameless), 3);
  await nameless.goto(`${server.url}#ladder=connect-four`);
  await sees(nameless, "tbody tr:first-child", /Ann1\d\d\d\?/);
  await press(nameless, "Bob");
  await nameless.getByRole("img", { name: /went from 1500 to 1[0-4]\d\d in one game/ }).waitFor();
  await press(nameless, "Play");
  await giveName(nameless, "Dana");
  await bannerSays(nameless, "Hello, Dana");
});

test("an address that leads nowhere says so", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Ann");
  for (const fragment of [
    "replay=999",
    "replay=abc",
    "ladder=chess",
    "history=Nobody",
    "game=Nobody",
  ]) {
    await ann.goto(`${server.url}#${fragment}`);
    await bannerSays(ann, /Not found|is not playing/);
    await press(ann, "Play");
    await bannerSays(ann, "Hello, Ann");
  }
});

test("a player's address lets others watch, through a reload, Back and Forward", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await ann.goBack();
  await place(ann, 1);
  const cem = await server.visit("Cem");
  await cem.goto(ann.url());
  await bannerSays(cem, "Ann played column 1");
  await cem.reload();
  await bob.move(2);
  await bannerSays(cem, "Bob played column 2");
  await cem.goBack();
  await bannerSays(cem, "Hello, Cem");
  await place(ann, 3);
  await choose(cem, "Games (1)");
  await press(cem, "Watch Ann");
  await bannerSays(cem, "Ann played column 3");
  bob.send("resign");
  await bannerSays(cem, /Ann won.*Bob gave up/);
});

test("Back closes a sheet", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await press(ann, "Help");
  await ann.reload();
  await sees(ann, ".sheet", "Finding a game");
  await ann.goBack();
  await ann.locator(".sheet").waitFor({ state: "detached" });
  await takesTaps(control(ann, "Quick play"));
});
