// Players find a game by search, challenge or link.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import {
  answer,
  bannerSays,
  beat,
  choose,
  control,
  giveName,
  press,
  register,
  seat,
  sees,
} from "./steps.js";

test("an idle classmate among 120 is found by two letters and challenged, on terms that both see", async (t) => {
  const server = await startServer(t);
  for (let number = 1; number <= 120; number++) await server.bot(`Pupil ${number}`);
  const [zoe, ann] = [await server.visit("Zoe"), await server.visit("Ann")];
  await press(ann, "Show all");
  await press(ann, "Next");
  await control(ann, "Zoe").waitFor();
  await server.bot("Zz");
  await control(ann, "Zz").waitFor();
  await press(ann, "Clock and options");
  await choose(ann, "A clock each");
  await choose(ann, "The other");
  await press(ann, "Done");
  await ann.getByLabel("Find somebody").fill("zo");
  await press(ann, "Invite Zoe");
  await bannerSays(zoe, /Ann invites you.*3 min \+ 2 s · you begin/);
  assert.equal(await zoe.title(), "● Ann invites you · Parlor");
  await zoe.reload();
  await press(zoe, "Yes");
  await bannerSays(zoe, "Your turn");
  await sees(ann, ".seats", /Zoe.*\d:\d\d.*Ann.*3:00/);
});

test("challenges are answered one by one, and one that comes during a game waits for its end", async (t) => {
  const server = await startServer(t);
  const [ann, bob, cem] = [
    await server.visit("Ann"),
    await server.bot("Bob"),
    await server.bot("Cem"),
  ];
  for (const bot of [bob, cem]) {
    await bot.ask("challenge", { name: "Ann", first: "you" }, "challenging");
  }
  await bannerSays(ann, "Bob invites you");
  await answer(ann, "Bob", "No");
  assert.equal((await bob.until("challenge_closed")).reason, "declined");
  await bannerSays(ann, "Cem invites you");
  await answer(ann, "Cem", "Yes");
  await bannerSays(ann, "Your turn");
  bob.send("challenge", { name: "Ann", game: "tic-tac-toe" });
  await bannerSays(ann, /Your turn.*answer after this game/);
  cem.send("resign");
  await bannerSays(ann, "You win");
  await bannerSays(ann, /Bob invites you.*Tic Tac Toe/);
  await press(ann, "Yes");
  await bannerSays(ann, "Bob to move");
});

test("Quick play goes on after a refusal", async (t) => {
  const server = await startServer(t);
  const [ann, bob, cem] = [
    await server.visit("Ann"),
    await server.bot("Bob"),
    await server.bot("Cem"),
  ];
  await bob.ask("wait", {}, "waiting");
  await press(ann, "Quick play");
  await bob.until("invited");
  bob.send("decline");
  await sees(ann, "#waiting", "Looking for a player");
  cem.send("play");
  await bannerSays(ann, "Your turn");
});

test("a link waits for its host, outlasts a reload, starts the game, and works once", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Änn 민");
  await choose(ann, "Tic Tac Toe");
  await press(ann, "Invite a friend");
  const link = await ann.getByLabel("Link for a friend").inputValue();
  await ann.reload();
  await sees(ann, "#waiting", "Tic Tac Toe");
  await ann.goto("about:blank");
  const bob = await server.browse({ at: link });
  await bannerSays(bob, /Änn 민 invites you.*Tic Tac Toe/);
  await giveName(bob, "Bob");
  await sees(bob, "#waiting", "away for a moment");
  await ann.goto(server.url);
  for (const page of [ann, bob]) await page.locator(".board.tic-tac-toe").waitFor();
  await bannerSays(await server.visit("Cem", { at: link }), "does not work any more");
});

/** Makes an invitation link for a game, and returns its address. */
async function makeLink(page, game) {
  await choose(page, game);
  await press(page, "Invite a friend");
  return page.getByLabel("Link for a friend").inputValue();
}

test("a link keeps its game while its host turns to other games, refuses a stranger, and watches", async (t) => {
  const server = await startServer(t);
  const [ann, cem] = [await server.visit("Ann"), await server.bot("Cem")];
  const link = await makeLink(ann, "Connect Four");
  await press(ann, "Keep it, and go back");
  await choose(ann, "Tic Tac Toe");
  await cem.ask("challenge", { name: "Ann" }, "challenging");
  await press(ann, "No");
  await cem.ask("play_computer", {}, "turn");
  await press(ann, "Watch Cem");
  await ann.locator(".board").waitFor();
  const bob = await server.visit("Bob", { at: link });
  await sees(bob, "#waiting", "Waiting for Ann");
  await bannerSays(ann, /Bob has opened your link/);
  await bob.reload();
  await sees(bob, "#waiting", "Waiting for Ann");
  await ann.goBack();
  await bannerSays(ann, "Your turn");
  await bob.locator(".board.connect-four").waitFor();
});

test("a dice link leads past a waiting stranger to a private table, and ends when its host cancels", async (t) => {
  const server = await startServer(t);
  const [ann, cem] = [await server.visit("Ann"), await server.bot("Cem")];
  await cem.ask("play", { game: "dice" }, "waiting");
  const link = await makeLink(ann, "Dice Race");
  const bob = await server.visit("Bob", { at: link });
  await sees(bob, "#waiting", /2 .*Ann and Bob/);
  await ann.reload();
  await sees(ann, "#waiting", /Ann and Bob/);
  assert.equal(await ann.getByLabel("Link for a friend").inputValue(), link);
  await press(ann, "Cancel");
  await bannerSays(bob, "does not work any more");
  await bob.goto(await makeLink(ann, "Dice Race"));
  await press(bob, "Start the race");
  await sees(ann, ".seats", /Ann.*Bob/);
});

test("a watcher is taken along to the rematch", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await bob.ask("play_computer", { first: "you" }, "turn");
  await press(ann, "Watch Bob");
  await ann.locator(".board").waitFor();
  bob.send("resign");
  await bannerSays(ann, /wins|won/);
  bob.send("rematch");
  await bannerSays(ann, "Bob to move");
});

test("a link of the first release still leads to a game", async (t) => {
  const server = await startServer(t);
  const bob = await server.bot("Bob");
  const ann = await server.visit("Ann", { at: `${server.url}#invite=Bob&game=tic-tac-toe` });
  assert.equal((await bob.until("challenged")).game, "tic-tac-toe");
  bob.send("accept");
  await bannerSays(ann, "Your turn");
});

test("a rematch holds while one registers and reloads on the result", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await beat(ann, bob);
  await register(ann, "secret");
  await ann.reload();
  await press(ann, "Play again");
  await bob.until("rematch_requested");
});

test("the waiting card gives the terms of the player whom it offers", async (t) => {
  const server = await startServer(t);
  const [ann, eve] = [await server.visit("Ann"), await server.bot("Eve")];
  await eve.ask("play", { move_millis: 50 }, "waiting");
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Eve waits for it too: Connect Four · 0.05 s a move");
});

test("one who opens a link during a game is told what to do, in the same tab or a new one", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  const address = `${server.url}#link=${(await bob.ask("create_link", {}, "link")).secret}`;
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  await ann.goto(address);
  await bannerSays(ann, "open the link again");
  const tab = await server.openTab(ann.context(), address);
  await giveName(tab, "Ann");
  await press(tab, "Play here");
  await bannerSays(tab, /Your turn.*open the link again/);
});
