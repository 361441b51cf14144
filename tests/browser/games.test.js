import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import {
  bannerSays,
  beat,
  choose,
  control,
  keepRolling,
  pieces,
  place,
  press,
  seat,
  sees,
} from "./steps.js";

test("two browsers meet by Quick play, finish Connect Four, and swap sides for the rematch", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.visit("Bob")];
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
  await press(bob, "Quick play");
  await sees(bob, ".seats [aria-current]", /Ann.*\d:\d\d/);
  assert.deepEqual([await ann.title(), await bob.title()], ["● Your turn · Parlor", "Parlor"]);
  for (const [index, column] of [4, 5, 4, 5, 4, 5, 4].entries()) {
    await place(index % 2 ? bob : ann, column);
  }
  await bannerSays(ann, "You win");
  await bannerSays(bob, "You have lost");
  assert.equal(await bob.locator(".place:nth-child(4) .wins").count(), 4);

  await press(ann, "Play again");
  await bannerSays(bob, "Ann wants to play again");
  await press(bob, "Play again");
  await bannerSays(bob, "Your turn");
  assert.equal(await pieces(bob), 0);
});

test("every cell of a winning line is marked, and leaving the result ends the vote", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob, "tic-tac-toe");
  for (const cell of [1, 2]) {
    await place(ann, cell);
    await bob.move(cell + 2);
  }
  await place(ann, 3);
  await bannerSays(ann, "You win");
  const outlines = await ann
    .locator(".wins")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).outlineStyle));
  assert.deepEqual(outlines, ["solid", "solid", "solid"]);
  await press(ann, "Lobby");
  await bob.until("rematch_closed");
  await bannerSays(ann, "Hello, Ann");
});

test("a game is played by keyboard alone, and the keys outlast Help and a click beside the board", async (t) => {
  const server = await startServer(t);
  const [bob, ann] = [await server.bot("Bob"), await server.browse({ device: DESKTOP })];
  await bob.ask("wait", {}, "waiting");
  await ann.locator("input:focus").waitFor();
  await ann.keyboard.type("Ann\n");
  for (
    let presses = 0;
    !(await control(ann, "Invite Bob").evaluate((it) => it.matches(":focus")));
    presses++
  ) {
    assert.ok(presses < 30, "Tab never reaches Invite");
    await ann.keyboard.press("Tab");
  }
  await ann.keyboard.press("Enter");
  await bob.until("invited");
  bob.send("accept");
  const moves = [["ArrowRight", "ArrowRight", "Enter"], ["Space"], ["5"]];
  for (const [index, keys] of moves.entries()) {
    await ann.locator(".place[aria-disabled=false] >> nth=6").waitFor();
    for (const key of keys) await ann.keyboard.press(key);
    await bob.move(1);
    await ann
      .locator(".board .piece:not(.ghost)")
      .nth(2 * index + 1)
      .waitFor();
  }
  await control(ann, "column 1: Bob, Bob, Bob").waitFor();
  await press(ann, "Help");
  await sees(ann, ".sheet", "Finding a game");
  await ann.keyboard.press("Escape");
  await ann.mouse.click(5, 400);
  await ann.keyboard.press("5");
  await bannerSays(ann, "You win");
});

test("the computer plays at the chosen level, gives a hint, and takes a resignation", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await choose(ann, "Tic Tac Toe");
  await choose(ann, "Perfect");
  await press(ann, "Clock and options");
  await choose(ann, "The other");
  await press(ann, "Done");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  await sees(ann, ".seats", "Perfect");
  assert.equal(await pieces(ann), 1);
  await press(ann, "Hint");
  const [place, holds] = (await ann.locator(".hinted").getAttribute("aria-label")).split(": ");
  assert.equal(holds, "empty");
  await bannerSays(ann, `Try ${place}.`);
  await press(ann, "Resign");
  await press(ann, "Give up");
  await bannerSays(ann, "You gave up");
});

test("a turn chimes, unless the sound is turned off", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await ann.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
  });
  const notesOfNextTurn = async () => {
    const before = await ann.evaluate(() => window.notes);
    await place(ann, 1);
    await bob.move(2);
    await bannerSays(ann, "Your turn");
    return (await ann.evaluate(() => window.notes)) - before;
  };
  assert.ok((await notesOfNextTurn()) > 0);
  await press(ann, "Sound");
  assert.equal(await notesOfNextTurn(), 0);
});

test("a result outlasts a reload", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await beat(ann, bob);
  await ann.reload();
  await bannerSays(ann, "You win");
  assert.equal(await ann.locator(".wins").count(), 4);
});

test("a race of three ends with places, and says who ran out of time", async (t) => {
  const server = await startServer(t, "--dice-squares", "10", "--move-seconds", "8");
  const [ann, bots] = [
    await server.visit("Ann"),
    [await server.bot("Idle"), await server.bot("Bob"), await server.bot("Cem")],
  ];
  for (const [index, bot] of bots.entries()) {
    await bot.ask("play", { game: "dice" }, index ? "gathering" : "waiting");
  }
  await choose(ann, "Dice Race");
  await press(ann, "Quick play");
  await press(ann, "Start the race");
  await bannerSays(ann, "Idle ran out of time");
  const racing = Promise.all(bots.slice(1).map(keepRolling));
  while (!(await control(ann, "Lobby").count())) await ann.keyboard.press("r", { delay: 50 });
  await racing;
  const notes = await ann.locator(".seats small").allTextContents();
  assert.deepEqual(
    notes.map((note) => /1st|2nd|3rd/.test(note)),
    [false, true, true, true],
  );
  await bannerSays(ann, notes[3].includes("1st") ? "You win" : /You came (2nd|3rd)/);
});

test("a resting racer plainly sits a turn out, and keeps a square", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await choose(ann, "Dice Race");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  const start = { ...ann.received.findLast(({ type }) => type === "turn"), id: undefined };
  const pieces = [
    { square: 7, resting: true },
    { square: 3, resting: false },
  ];
  network.inject({ ...start, cause: "show", pieces });
  await bannerSays(ann, "Press Roll to pass");
  await sees(ann, ".seats .own", "on 7");
  const last = { seat: 0, die: 6, effect: "rested", square: 7, caught: [] };
  network.inject({ ...start, cause: "move", pieces, last, your_turn: false, to_move: 1 });
  await bannerSays(ann, "You sat out a turn");
  assert.equal(await ann.locator(".die .pip").count(), 0);
  const caught = { seat: 1, die: 4, effect: "plain", square: 7, caught: [0] };
  network.inject({ ...start, cause: "move", pieces, last: caught });
  await bannerSays(ann, "You go back to the start!");
  await press(ann, "Resign");
  await press(ann, "Give up");
  await sees(ann, ".seats .own", "left");
});

test("a rematch that lapses blames nobody, and its news is gone in the next game", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await seat(ann, bob);
  await bob.ask("resign", {}, "ended");
  bob.send("rematch");
  await bannerSays(ann, "Bob wants to play again");
  network.inject({ type: "rematch_closed", name: "Bob", reason: "expired" });
  await bannerSays(ann, "The offer to play again has run out");
  assert.equal(await control(ann, "Play again").getAttribute("aria-disabled"), "true");
  await press(ann, "Lobby");
  bob.send("tell", { name: "Ann", text: "old news" });
  await bannerSays(ann, "old news");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  assert.doesNotMatch(await ann.locator(".banner").textContent(), /old news/);
});
