// Every screen has an address, which outlasts a reload and Back and means the same to anybody.

import assert from "node:assert/strict";
import test from "node:test";
import { openClub } from "./club.js";
import {
  beat,
  choose,
  control,
  giveName,
  pieces,
  place,
  press,
  reads,
  register,
  seat,
  sees,
  settled,
} from "./steps.js";

test("records show the same to whoever is sent their address", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [await club.visit("Ann", { at: network.url }), await club.bot("Bob")];
  await register(ann, "secret");
  await bob.ask("register", { password: "secret" }, "registered");
  await seat(ann, bob);
  await beat(ann, bob);
  await reads(ann, /Your rating: 1500 → 1\d\d\d/);
  await press(ann, "Lobby");
  await press(ann, "My games");
  const history = ann.url();
  await press(ann, "Replay game 1, Connect Four");
  await reads(ann, "Move 0 of 7");
  for (let step = 0; step < 3; step++) await ann.keyboard.press("ArrowRight");
  await reads(ann, "Move 3 of 7");
  network.cut();
  await reads(ann, "No connection");
  network.mend();
  await reads(ann, /Move 3 of 7.*Ann played/);
  await ann.reload();
  await reads(ann, "Move 3 of 7");
  const replay = ann.url();
  await ann.getByRole("slider").press("End");
  await reads(ann, "Ann won");
  await ann.goBack();
  await reads(ann, "My games");

  const cem = await club.visit("Cem");
  await register(cem, "secret");
  await cem.goto(history.replace(network.url, club.url));
  await reads(cem, "Games of Ann");
  assert.equal(await cem.locator("nav [aria-current]").count(), 0);

  const nameless = await club.browse({ at: replay.replace(network.url, club.url) });
  await reads(nameless, "Move 3 of 7");
  assert.equal(await pieces(nameless), 3);
  await nameless.goto(`${club.url}#ladder=connect-four`);
  await sees(nameless, "tbody tr:first-child", /Ann1\d\d\d\?/);
  await press(nameless, "Bob");
  await nameless.getByRole("img", { name: /went from 1500 to 1[0-4]\d\d in one game/ }).waitFor();
  await press(nameless, "Play");
  await giveName(nameless, "Dana");
  await reads(nameless, "Hello, Dana");
});

test("an address that leads nowhere says so", async (t) => {
  const club = await openClub(t);
  const ann = await club.visit("Ann");
  for (const fragment of [
    "replay=999",
    "replay=abc",
    "ladder=chess",
    "history=Nobody",
    "game=Nobody",
  ]) {
    await ann.goto(`${club.url}#${fragment}`);
    await reads(ann, /Not found|is not playing/);
    await press(ann, "Play");
    await reads(ann, "Hello, Ann");
  }
});

test("a player's address lets others watch, through a reload, Back and Forward", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.bot("Bob")];
  await seat(ann, bob);
  await ann.goBack();
  await place(ann, 1);
  const cem = await club.visit("Cem");
  await cem.goto(ann.url());
  await reads(cem, "Ann played column 1");
  await cem.reload();
  await bob.move(2);
  await reads(cem, "Bob played column 2");
  await cem.goBack();
  await reads(cem, "Hello, Cem");
  await place(ann, 3);
  await choose(cem, "Games (1)");
  await press(cem, "Watch Ann");
  await reads(cem, "Ann played column 3");
  bob.send("resign");
  await reads(cem, /Ann won.*Bob gave up/);
});

test("Back closes a sheet", async (t) => {
  const ann = await (await openClub(t)).visit("Ann");
  await press(ann, "Help");
  await ann.reload();
  await sees(ann, ".sheet", "Finding a game");
  await ann.goBack();
  await ann.locator(".sheet").waitFor({ state: "detached" });
  await settled(control(ann, "Quick play"));
});
