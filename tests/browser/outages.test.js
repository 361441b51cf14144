// The network fails at every step of a game and of a password change.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "./harness.js";
import {
  BETWEEN_TAPS_MILLIS,
  bannerLacks,
  bannerSays,
  control,
  cutAndMend,
  giveName,
  pieces,
  place,
  press,
  register,
  seat,
  sees,
  sentOf,
  takesTaps,
  typePasswords,
} from "./steps.js";

/** Resolves once the page has sent more requests of this type than `before`. */
async function hasSent(page, type, before = 0) {
  for (const giveUp = Date.now() + 30_000; sentOf(page, type).length <= before;) {
    assert.ok(Date.now() < giveUp, `no ${type} after ${page.sent.map((request) => request.type)}`);
    await pause(20);
  }
}

test("a game is cut before, during and after each move, and no move is lost or doubled", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
  await cutAndMend(network, ann);
  await hasSent(ann, "play", 1);
  bob.send("play");
  await bannerSays(ann, "Your turn");
  const column = ann.locator(".place").nth(3);
  for (let round = 0; round < 3; round++) {
    await cutAndMend(network, ann, async () =>
      assert.equal(await column.getAttribute("aria-disabled"), "true"),
    );
    for (const way of ["up", "down"]) {
      await Promise.all([takesTaps(column), pause(BETWEEN_TAPS_MILLIS)]);
      const before = sentOf(ann, "move").length;
      network.drops = way;
      await column.click();
      await hasSent(ann, "move", before);
      if (way === "down") await bob.until("turn", (turn) => turn.your_turn);
      await cutAndMend(network, ann);
    }
    await bannerSays(ann, "Bob to move");
    await cutAndMend(network, ann, () => bob.ask("move", { move: 5 }, "turn"));
    await bannerSays(ann, "Your turn");
    assert.equal(await pieces(ann), 2 * round + 2);
  }
  await pause(BETWEEN_TAPS_MILLIS);
  await place(ann, 4);
  await bannerSays(ann, "You win");
  await cutAndMend(network, ann);
  await bannerSays(ann, "You win");
});

test("a game that ends during a cut shows its result", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await seat(ann, bob);
  await cutAndMend(network, ann, () =>
    bob.until("player_away").then(() => bob.ask("resign", {}, "ended")),
  );
  await bannerSays(ann, /You win.*while you were away.*Bob gave up/);
});

test("a phone that is unlocked comes back at once, without waiting for its next retry", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await ann.clock.install({ time: 0 });
  await ann.clock.pauseAt(60_000);
  network.cut();
  await bannerSays(ann, "No connection");
  network.restore();
  await ann.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bannerLacks(ann, "No connection");
});

test("a network that only falls silent is noticed", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await ann.clock.install();
  await ann.reload();
  await takesTaps(control(ann, "Quick play"));
  network.drops = "up";
  await press(ann, "Quick play");
  await ann.locator("button[aria-busy]").waitFor();
  await ann.clock.runFor(12_000);
  await bannerSays(ann, "No connection");
  assert.equal(await control(ann, "Quick play").getAttribute("aria-disabled"), "true");
  network.restore();
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
});

test("a slow login shows its wait and its place in the queue, and is not taken for a lost connection", async (t) => {
  const server = await startServer(t);
  await (await server.bot("Ann")).ask("register", { password: "secret" }, "registered");
  const network = await server.network();
  const ann = await server.browse({ at: network.url });
  await ann.clock.install();
  await ann.reload();
  await giveName(ann, "Ann");
  await ann.getByLabel("Password", { exact: true }).fill("secret");
  network.rewrite = (chunk) => (chunk.includes("GET /") ? chunk : "");
  await press(ann, "Log in");
  await hasSent(ann, "hello", 1);
  network.inject({ type: "queued", ahead: 29 });
  await bannerSays(ann, "behind 29 others");
  await ann.clock.runFor(20_000);
  assert.equal(await control(ann, "Log in").getAttribute("aria-busy"), "true");
  assert.equal(await ann.locator(".problem").textContent(), "");
});

test("while one is away, the other's mark outlasts a reload and nobody can take the name", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann"), await server.visit("Bob", { at: network.url })];
  const thief = await server.browse();
  await cutAndMend(network, bob, async () => {
    await sees(ann, "#players", "Has left");
    await giveName(thief, "Bob");
    await sees(thief, ".problem", "taken");
  });
  for (const page of [ann, bob]) await press(page, "Quick play");
  await bob.locator(".board").waitFor();
  network.cut();
  await bannerSays(ann, "Bob has lost the connection");
  await ann.reload();
  await sees(ann, ".seats li", /Bob.*away/);
  network.restore();
  await bannerSays(ann, "Bob is back");
});

test("a password change that is cut off says what became of it", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await register(ann, "old");
  await typePasswords(ann, "new", "old");
  await cutAndMend(network, ann, async () =>
    assert.equal(await control(ann, "Change password").getAttribute("aria-disabled"), "true"),
  );

  network.drops = "up";
  await press(ann, "Change password");
  await hasSent(ann, "change_password");
  await cutAndMend(network, ann);
  await ann
    .locator("form:not(:has([aria-busy])) .problem", { hasText: "nothing was changed" })
    .waitFor();
  assert.equal(await ann.getByLabel("New password again").inputValue(), "new");

  const replied = network.serverSends("password_changed");
  network.drops = "down";
  await press(ann, "Change password");
  await replied;
  await cutAndMend(network, ann);
  await bannerSays(ann, "Your password is changed");
  await server.bot("Ann", "new");
});

test("after a restart a guest and an account are back by themselves", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [
    await server.visit("Ann", { at: network.url }),
    await server.visit("Bob", { at: network.url }),
  ];
  await register(ann, "secret");
  await press(ann, "Bob");
  await press(ann, "Ignore");
  await control(ann, "Stop ignoring").waitFor();
  await server.stop();
  await bannerSays(bob, "No connection");
  await server.start();
  await bob.locator(".banner", { hasNotText: "No connection" }).waitFor();
  await control(bob, "Ann").waitFor();
  await ann.locator(".banner", { hasNotText: "No connection" }).waitFor();
  await control(ann, "Stop ignoring").waitFor();
  assert.ok(!sentOf(ann, "hello").some((hello) => hello.password));
});

test("a game outlives the server: the pages come back by themselves, and one can wait or abort", async (t) => {
  const server = await startServer(t);
  const [near, far] = [await server.network(), await server.network()];
  const [ann, bob] = [
    await server.visit("Ann", { at: near.url }),
    await server.visit("Bob", { at: far.url }),
  ];
  await register(ann, "secret");
  await ann.keyboard.press("Escape");
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
  await press(bob, "Quick play");
  await place(ann, 4);
  await bannerSays(bob, "Your turn");
  async function restartWithoutBob() {
    far.cut();
    await server.stop();
    await server.start();
    await bannerSays(ann, /Adjourned.*missing: Bob/);
  }
  await restartWithoutBob();
  far.restore();
  await place(bob, 5);
  await bannerSays(ann, "Your turn");
  assert.equal(await pieces(ann), 2);
  await restartWithoutBob();
  await press(ann, "Call it off, with no winner");
  far.restore();
  await bannerSays(bob, /while you were away/);
});

test("whoever opens the page after a guest's seat has gone is not taken for that guest", async (t) => {
  const server = await startServer(t);
  const ann = await server.browse();
  await ann.evaluate(() => {
    const seat = { name: "Ann", token: "0".repeat(32), leftInGame: true, at: Date.now() };
    localStorage.setItem("parlor / seat", JSON.stringify(seat));
  });
  await ann.reload();
  await press(ann, "That is me");
  await sees(ann, ".problem", "You were away");
  await ann.waitForFunction(() => !localStorage.length);
  await giveName(ann, "Bob");
  await bannerSays(ann, "Hello, Bob");
});

test("a guest who closes the tab in a game is offered the seat in a new one", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await place(ann, 4);
  await ann.goto("about:blank");
  await bob.until("player_away");
  const second = await server.openTab(ann.context());
  await sees(second, "main", "This device remembers Ann");
  assert.deepEqual(second.sent, []);
  await press(second, "That is me");
  await bannerSays(second, "Bob to move");
  // A tab that is opened beside a live one takes nothing from it unasked.
  const third = await server.openTab(ann.context());
  await giveName(third, "ann");
  await bannerSays(third, "You play in another tab");
  await bannerSays(second, "Bob to move");
});

test("the host of a link is told that a restart has ended it, but not after a mere cut", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await press(ann, "Invite a friend");
  await sees(ann, "#waiting", "Send this link");
  await cutAndMend(network, ann, () => server.bot("Bob"));
  await bannerSays(ann, "2 players are here");
  await sees(ann, "#waiting", "Send this link");
  await server.stop();
  await server.start();
  await bannerSays(ann, "That link does not work any more");
});

test("a sheet that did not load in a cut loads by itself afterwards, as do the others", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  await cutAndMend(network, ann, async () => {
    await press(ann, "Help");
    await sees(ann, ".sheet [aria-disabled=true]", "Try again");
  });
  await sees(ann, ".sheet", "Finding a game");
  await press(ann, "Language");
  await sees(ann, ".sheet", "Deutsch");
  assert.equal(network.paths.filter((path) => path === "/").length, 1);
});

test("a move that comes just after the end does not hide how the game ended", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const [ann, bob] = [await server.visit("Ann", { at: network.url }), await server.bot("Bob")];
  await seat(ann, bob);
  network.drops = "up";
  await ann.locator(".place").first().click();
  bob.send("resign");
  await bannerSays(ann, "Bob gave up");
  network.restore();
  const [{ id }] = sentOf(ann, "move");
  network.inject({ type: "error", id, code: "not_in_game", message: "You are not in a game." });
  bob.send("rematch");
  await bannerSays(ann, "Bob wants to play again!");
  assert.equal(await ann.locator(".lines").innerText(), "Bob gave up.");
});
