// Tests clocks, openings and offers.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import {
  answer,
  bannerSays,
  choose,
  control,
  pieces,
  place,
  press,
  register,
  seat,
  sees,
} from "./steps.js";

test("bad terms are explained; good ones give both clocks, a takeback, and times in the replay", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await register(ann, "secret");
  await press(ann, "Clock and options");
  await choose(ann, "A clock each");
  await choose(ann, "5 + 3");
  await ann.getByLabel("Start after").fill("1111111");
  await press(ann, "Done");
  await sees(ann, ".problem", "Column 1 has room for only six discs");
  await ann.getByLabel("Minutes each").fill("2,5");
  await ann.getByLabel("Start after").fill("4 4");
  await press(ann, "Done");
  await press(ann, "Play the computer");
  await sees(ann, ".seats", /Ann.*2:\d\d.*2:30/);
  await place(ann, 1);
  await bannerSays(ann, "Computer played");
  await press(ann, "Take back");
  await ann.locator(".board .piece:not(.ghost)").nth(2).waitFor({ state: "detached" });
  assert.equal(await pieces(ann), 2);
  await place(ann, 2);
  await press(ann, "Resign");
  await press(ann, "Give up");
  await press(ann, "Lobby");
  await press(ann, "My games");
  await press(ann, "Replay game 1, Connect Four");
  await bannerSays(ann, /2.5 min \+ 3 s.*from 44/);
  for (let step = 0; step < 3; step++) await press(ann, "Next");
  await bannerSays(ann, /Ann played column 2. That took [\d.]+ s/);
});

test("an offer is declined by a move, outlasts a reload, and is agreed to", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await place(ann, 4);
  await press(ann, "Take back");
  await bob.until("takeback_requested");
  bob.send("move", { move: 5 });
  await bannerSays(ann, "The move stays");
  bob.send("offer_draw");
  await bannerSays(ann, "Bob offers a draw");
  await ann.reload();
  await answer(ann, "draw", "Yes");
  await bannerSays(ann, /It is a draw.*Both agreed/);
});

test("a game can be called off until both have moved", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await press(ann, "Resign");
  await press(ann, "Call it off, with no winner");
  await bannerSays(ann, /No result.*You called the game off/);
  await control(ann, "Lobby").waitFor();
});
