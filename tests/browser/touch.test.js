// A tap or a key does what was meant, and nothing more.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { DESKTOP, startServer } from "./harness.js";
import {
  bannerSays,
  centreOf,
  choose,
  control,
  doubleTap,
  keepRolling,
  pieces,
  press,
  register,
  seat,
  sees,
  sentOf,
  typePasswords,
} from "./steps.js";

test("a double tap and a held key each play one move", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await choose(ann, "Easy");
  await doubleTap(ann, control(ann, "Play the computer"));
  await doubleTap(ann, ann.locator(".place").nth(3));
  await bannerSays(ann, /Your turn.*Computer played/);
  assert.equal(await pieces(ann), 2);
  for (const key of ["1", "Enter"]) {
    await ann.locator(".place").last().focus();
    const before = await pieces(ann);
    while ((await pieces(ann)) < before + 2) await ann.keyboard.down(key);
    for (let repeats = 0; repeats < 20; repeats++) {
      await ann.keyboard.down(key).then(() => pause(30));
    }
    await ann.keyboard.up(key);
  }
  assert.deepEqual(
    sentOf(ann, "move").map(({ move }) => move),
    [4, 1, 7],
  );
});

test("a double tap on Quick play does not cancel it", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await doubleTap(ann, control(ann, "Quick play"));
  await centreOf(control(ann, "Cancel"));
  assert.deepEqual([sentOf(ann, "play").length, sentOf(ann, "cancel").length], [1, 0]);
});

test("typing in the chat goes on while a game starts, on a phone and on a desktop", async (t) => {
  const server = await startServer(t);
  for (const [name, device] of [
    ["Ann", undefined],
    ["Cem", DESKTOP],
  ]) {
    const [page, bob] = [await server.visit(name, { device }), await server.bot(`Bob of ${name}`)];
    await press(page, "Quick play");
    if (!device) await press(page, "Chat");
    await page.getByLabel("Message").click();
    await page.keyboard.type("see you");
    bob.send("play");
    await bannerSays(page, "Your turn");
    await page.keyboard.type(" at 4");
    assert.equal(await page.getByLabel("Message").inputValue(), "see you at 4");
    assert.deepEqual(sentOf(page, "move"), []);
  }
});

test("the result of a race stays for one who keeps tapping Roll", async (t) => {
  const server = await startServer(t, "--dice-squares", "10");
  const [ann, bob] = [
    await server.visit("Ann", { reducedMotion: "no-preference" }),
    await server.bot("Bob"),
  ];
  await choose(ann, "Dice Race");
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Dice Race");
  bob.send("play", { game: "dice" });
  const racing = keepRolling(bob);
  await press(ann, "Start the race");
  const spot = await centreOf(control(ann, "Roll"));
  for (
    let tapsAfterEnd = 0;
    tapsAfterEnd < 10;
    tapsAfterEnd += await control(ann, "Play again").count()
  ) {
    await ann.touchscreen.tap(...spot);
    await pause(150);
  }
  await racing;
  await bannerSays(ann, /You win|You have lost/);
  assert.equal(await ann.locator(".goal .pawn").count(), 1);
  assert.deepEqual([...sentOf(ann, "rematch"), ...sentOf(ann, "cancel")], []);
});

test("a button that appears under a tapping finger waits until the tapping stops", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  const [x, y] = await centreOf(control(ann, "Resign"));
  bob.send("resign");
  await bannerSays(ann, "You win");
  await Promise.all(
    Array.from({ length: 12 }, (_, tap) =>
      pause(100 * tap).then(() => ann.touchscreen.tap(x + 40, y)),
    ),
  );
  assert.deepEqual(sentOf(ann, "rematch"), []);
  await press(ann, "Play again");
  await bob.until("rematch_requested");
});

test("rows hold still while a crowd comes, goes and starts to wait", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Ann");
  const pupils = [];
  for (let number = 1; number <= 30; number++) pupils.push(await server.bot(`Pupil ${number}`));
  await pupils[19].ask("wait", {}, "waiting");
  await sees(ann, "#players li:has-text('Pupil 20')", "Wants");
  const spot = await centreOf(control(ann, "Invite Pupil 20"));
  pupils[0].drop();
  pupils[2].send("wait");
  pupils[24].send("wait");
  await server.bot("Latecomer");
  await control(ann, "Latecomer").waitFor();
  await sees(ann, "#players li:has-text('Pupil 25')", "Wants Connect Four");
  await ann.touchscreen.tap(...spot);
  await pupils[19].until("invited");
});

test("the list of games and the waiting card are live", async (t) => {
  const server = await startServer(t);
  const [ann, noah, pupils] = [await server.visit("Ann"), await server.bot("Noah"), []];
  await choose(ann, "Tic Tac Toe");
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Looking for a player");
  await noah.ask("wait", { game: "tic-tac-toe", rated: false }, "waiting");
  await sees(ann, "#waiting", "Noah waits for it too");
  noah.send("cancel");
  await sees(ann, "#waiting", "starts as soon as");
  for (let number = 1; number <= 18; number++) pupils.push(await server.bot(`Pupil ${number}`));
  for (const pupil of pupils) await pupil.ask("play_computer", {}, "turn");
  await choose(ann, "Games (18)");
  await press(ann, "Show all");
  await control(ann, "Watch Pupil 18").waitFor();
  pupils[17].send("resign");
  await sees(ann, "#games li:has-text('Pupil 18')", "Game over");
});

test("while a hint is being found, that shows and taps are not kept", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await press(ann, "Play the computer");
  const spot = await centreOf(ann.locator(".place").first());
  network.drops = "down";
  await press(ann, "Hint");
  await bannerSays(ann, "Looking for the best move");
  await ann.touchscreen.tap(...spot);
  assert.deepEqual(sentOf(ann, "move"), []);
});

test("a double tap on Change password sends one request, and tells the truth", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await register(ann, "old");
  await typePasswords(ann, "new", "old");
  await doubleTap(ann, control(ann, "Change password"));
  await bannerSays(ann, "Your password is changed");
  assert.deepEqual(
    ann.sent
      .slice(ann.sent.findIndex(({ type }) => type === "change_password") + 1)
      .filter(({ type }) => !["ping", "learn"].includes(type)),
    [],
  );
});
