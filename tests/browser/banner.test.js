// A fact stays while it is true, each question has its own answers, and a notice ends with its cause.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import { inspect } from "./inspect.js";
import {
  answer,
  bannerLacks,
  bannerSays,
  beat,
  cutAndMend,
  place,
  press,
  seat,
  sees,
} from "./steps.js";

/** Seats a visitor and a bot, behind a network that can fail. */
async function atTable(t) {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await seat(ann, bob);
  return { server, network, ann, bob };
}

test("why a game was lost outlasts a rematch request, a message and the opponent's leaving", async (t) => {
  const server = await startServer(t);
  const [ann, tom] = [await server.visit("Ann"), await server.bot("Tom")];
  tom.send("challenge", { name: "Ann", first: "you", move_millis: 300 });
  await answer(ann, "Tom invites you", "Yes");
  await tom.until("ended");
  tom.send("rematch");
  tom.send("tell", { name: "Ann", text: "again?" });
  await sees(ann, ".questions", "Tom wants to play again");
  await bannerSays(ann, /You have lost.*You ran out of time.*again\?/);
  tom.drop();
  await bannerSays(ann, /You ran out of time.*Tom has left/);
  assert.equal(await ann.locator(".questions li").count(), 0);
});

test("a draw and a takeback are asked at once, and each is answered by itself", async (t) => {
  const { ann, bob } = await atTable(t);
  await place(ann, 4);
  await bob.move(5);
  bob.send("offer_draw");
  bob.send("takeback");
  await sees(ann, ".questions", /offers a draw.*take a move back/);
  await inspect(Object.assign(ann, { flaws: [] }), "two-questions");
  assert.deepEqual(ann.flaws, []);
  await press(ann, "Help");
  await answer(ann, "draw", "No");
  assert.equal((await bob.until("offer_closed")).what, "draw");
  await answer(ann, "move back", "Yes");
  await bannerSays(ann, "The move is taken back");
});

test("a warning of the time ends with the move, and a lost request's notice with the cut", async (t) => {
  const { network, ann, bob } = await atTable(t);
  // No notice can now end by mere time.
  await ann.evaluate(() => (performance.now = () => 1e9));
  network.inject({ type: "time_warning", seconds: 6 });
  await bannerSays(ann, "Hurry");
  await place(ann, 4);
  await bannerLacks(ann, "Hurry");
  await bob.move(5);
  await bannerSays(ann, "Your turn");
  network.drops = "down";
  await ann.locator(".place").first().click();
  await bob.until("turn", (turn) => turn.moves.length === 3);
  await cutAndMend(network, ann, () => bannerSays(ann, "cannot be reached"));
  await bannerSays(ann, "You played column 1");
  await bannerLacks(ann, "cannot be reached");
});

test("a rematch that a cut has ended is said to be over, and one that it has not stays", async (t) => {
  const { network, ann, bob } = await atTable(t);
  await beat(ann, bob);
  await cutAndMend(network, ann);
  await press(ann, "Play again");
  await bannerSays(ann, "Waiting for Bob");
  await bannerLacks(ann, /ended the rematch|while you were away/);
  await cutAndMend(network, ann);
  await bannerSays(ann, "ended the rematch");
});

test("a search that ends by a refusal or by Watch is said to have ended", async (t) => {
  const server = await startServer(t);
  const [ann, eve] = [await server.visit("Ann"), await server.bot("Eve")];
  await eve.ask("wait", { move_millis: 5000 }, "waiting");
  await press(ann, "Quick play");
  await press(ann, "Play Eve");
  await eve.until("invited");
  await eve.ask("decline", {}, "invitation_closed");
  await bannerSays(ann, /no longer looking.*Eve said no/);
  await eve.ask("play_computer", {}, "turn");
  await press(ann, "Quick play");
  await bannerLacks(ann, "no longer looking");
  await press(ann, "Watch Eve");
  await bannerSays(ann, /Eve to move.*no longer looking/);
});

test("a kept link is listed, its guest is a question while he waits, and it can be withdrawn", async (t) => {
  const server = await startServer(t);
  const [ann, bob, cem] = [
    await server.visit("Ann"),
    await server.bot("Bob"),
    await server.bot("Cem"),
  ];
  await cem.ask("play_computer", {}, "turn");
  await press(ann, "Invite a friend");
  await press(ann, "Keep it, and go back");
  const { secret } = ann.received.find(({ type }) => type === "link");
  await press(ann, "Watch Cem");
  await bannerSays(ann, "Cem to move");
  await bob.ask("open_link", { secret }, "awaiting_host");
  await sees(ann, ".questions", "Bob has opened your link");
  bob.send("cancel");
  await ann.locator(".questions li").waitFor({ state: "detached" });
  await press(ann, "Lobby");
  await ann.locator(".banner button", { hasText: "Links" }).click();
  await press(ann, "Withdraw");
  await sees(ann, ".sheet ul:empty", "");
  await ann.goto(`${server.url}#link=${secret}`);
  await sees(ann, ".facts", "does not work any more");

  await press(ann, "Invite a friend");
  const address = await ann.getByLabel("Link for a friend").inputValue();
  await press(ann, "Watch Cem");
  await bannerSays(ann, "Cem to move");
  bob.send("open_link", { secret: /link=(\w+)/.exec(address)[1] });
  await answer(ann, "Bob", "Yes");
  await sees(ann, ".seats", /Ann.*Bob/);
});

test("a watcher keeps a race whose first player has left, and gets a result that came in a cut", async (t) => {
  const server = await startServer(t);
  const racers = [];
  for (const name of ["R1", "R2", "R3"]) {
    racers.push(await server.bot(name));
    await racers.at(-1).ask("play", { game: "dice" }, name === "R1" ? "waiting" : "gathering");
  }
  await racers[0].ask("go", {}, "turn");
  const network = await server.network();
  const wes = await server.visit("Wes", { at: `${network.url}#game=R1` });
  await bannerSays(wes, "R1 to move");
  await racers[0].ask("resign", {}, "ended");
  await wes.reload();
  await bannerSays(wes, "R2 to move");
  await cutAndMend(network, wes, () => racers[1].ask("resign", {}, "ended"));
  await bannerSays(wes, /R3 won.*R2 gave up/);
});

test("who is away is a fact, beside the last move", async (t) => {
  const { network, ann } = await atTable(t);
  network.inject({ type: "player_away", name: "Bob", seconds: 60 });
  await place(ann, 4);
  await sees(ann, ".facts", /Bob has lost the connection, and has up to \d0 s/);
  await bannerSays(ann, "You played column 4");
  network.inject({ type: "player_back", name: "Bob" });
  await bannerLacks(ann, "lost the connection");
});
