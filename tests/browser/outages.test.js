// The network fails at every step of a game and of a password change.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { openClub } from "./club.js";
import {
  BETWEEN_TAPS_MILLIS,
  control,
  giveName,
  logIn,
  pieces,
  place,
  press,
  reads,
  register,
  seat,
  sees,
  sentOf,
  settled,
  typePasswords,
} from "./steps.js";

async function cutAndMend(network, page, meanwhile) {
  network.cut();
  await reads(page, "No connection");
  await meanwhile?.();
  network.mend();
  await page.locator(".banner:not(.offline)").waitFor();
}

/** Resolves once the page has sent more requests of this type than `before`. */
async function hasSent(page, type, before = 0) {
  for (const giveUp = Date.now() + 30_000; sentOf(page, type).length <= before;) {
    assert.ok(Date.now() < giveUp, `no ${type} after ${page.sent.map((request) => request.type)}`);
    await pause(20);
  }
}

test("a game is cut before, during and after each move, and no move is lost or doubled", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [await club.visit("Ann", { at: network.url }), await club.bot("Bob")];
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
  await cutAndMend(network, ann);
  await hasSent(ann, "play", 1);
  bob.send("play");
  await reads(ann, "Your turn");
  const column = ann.locator(".place").nth(3);
  for (let round = 0; round < 3; round++) {
    await cutAndMend(network, ann, async () =>
      assert.equal(await column.getAttribute("aria-disabled"), "true"),
    );
    for (const way of ["up", "down"]) {
      await Promise.all([settled(column), pause(BETWEEN_TAPS_MILLIS)]);
      const before = sentOf(ann, "move").length;
      network.loses = way;
      await column.click();
      await hasSent(ann, "move", before);
      if (way === "down") await bob.until("turn", (turn) => turn.your_turn);
      await cutAndMend(network, ann);
    }
    await reads(ann, "Bob to move");
    await cutAndMend(network, ann, () => bob.ask("move", { move: 5 }, "turn"));
    await reads(ann, "Your turn");
    assert.equal(await pieces(ann), 2 * round + 2);
  }
  await pause(BETWEEN_TAPS_MILLIS);
  await place(ann, 4);
  await reads(ann, "You win");
  await cutAndMend(network, ann);
  await reads(ann, "You win");
});

test("a game that ends during a cut shows its result", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [await club.visit("Ann", { at: network.url }), await club.bot("Bob")];
  await seat(ann, bob);
  await cutAndMend(network, ann, () =>
    bob.until("player_away").then(() => bob.ask("resign", {}, "ended")),
  );
  await reads(ann, /You win.*while you were away.*Bob gave up/);
});

test("a network that only falls silent is noticed", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const ann = await club.visit("Ann", { at: network.url });
  await ann.clock.install();
  await ann.reload();
  await settled(control(ann, "Quick play"));
  network.loses = "up";
  await press(ann, "Quick play");
  await ann.locator("button[aria-busy]").waitFor();
  await ann.clock.runFor(12_000);
  await reads(ann, "No connection");
  assert.equal(await control(ann, "Quick play").getAttribute("aria-disabled"), "true");
  network.mend();
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
});

test("a slow login shows its wait and its place in the queue, and is not taken for a lost connection", async (t) => {
  const club = await openClub(t);
  await (await club.bot("Ann")).ask("register", { password: "secret" }, "registered");
  const network = await club.network();
  const ann = await club.browse({ at: network.url });
  await ann.clock.install();
  await ann.reload();
  await giveName(ann, "Ann");
  await ann.getByLabel("Password", { exact: true }).fill("secret");
  network.rewrite = (chunk) => (chunk.includes("GET /") ? chunk : "");
  await press(ann, "Log in");
  await hasSent(ann, "hello", 1);
  network.inject({ type: "queued", ahead: 29 });
  await reads(ann, "behind 29 others");
  await ann.clock.runFor(20_000);
  assert.equal(await control(ann, "Log in").getAttribute("aria-busy"), "true");
  assert.equal(await ann.locator(".problem").textContent(), "");
});

test("while one is away, the other's mark outlasts a reload and nobody can take the name", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob", { at: network.url })];
  const thief = await club.browse();
  await cutAndMend(network, bob, async () => {
    await sees(ann, "#players", "Has left");
    await giveName(thief, "Bob");
    await sees(thief, ".problem", "taken");
  });
  for (const page of [ann, bob]) await press(page, "Quick play");
  await bob.locator(".board").waitFor();
  network.cut();
  await reads(ann, "Bob has lost the connection");
  await ann.reload();
  await sees(ann, ".seats li", /Bob.*away/);
  network.mend();
  await reads(ann, "Bob is back");
});

test("a password change that is cut off says what became of it", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const ann = await club.visit("Ann", { at: network.url });
  await register(ann, "old");
  await typePasswords(ann, "new", "old");
  await cutAndMend(network, ann, async () =>
    assert.equal(await control(ann, "Change password").getAttribute("aria-disabled"), "true"),
  );

  network.loses = "up";
  await press(ann, "Change password");
  await hasSent(ann, "change_password");
  await cutAndMend(network, ann);
  await ann
    .locator("form:not(:has([aria-busy])) .problem", { hasText: "nothing was changed" })
    .waitFor();
  assert.equal(await ann.getByLabel("New password again").inputValue(), "new");

  const replied = network.carries("password_changed");
  network.loses = "down";
  await press(ann, "Change password");
  await replied;
  await cutAndMend(network, ann);
  await reads(ann, "Your password is changed");
  await club.bot("Ann", "new");
});

test("after a restart a guest is back by itself, and an account is told why it must log in", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [
    await club.visit("Ann", { at: network.url }),
    await club.visit("Bob", { at: network.url }),
  ];
  await register(ann, "secret");
  await press(ann, "Bob");
  await press(ann, "Ignore");
  await control(ann, "Stop ignoring").waitFor();
  await club.stop();
  await reads(bob, "No connection");
  await club.start();
  await sees(ann, ".problem", "the server was restarted");
  await logIn(ann, "secret");
  await control(bob, "Ann").waitFor();
  await press(ann, "Bob");
  await control(ann, "Stop ignoring").waitFor();
});

test("a game outlives the server: the pages come back by themselves, and one can wait or abort", async (t) => {
  const club = await openClub(t);
  const [near, far] = [await club.network(), await club.network()];
  const [ann, bob] = [
    await club.visit("Ann", { at: near.url }),
    await club.visit("Bob", { at: far.url }),
  ];
  await register(ann, "secret");
  await ann.keyboard.press("Escape");
  await press(ann, "Quick play");
  await sees(ann, "#waiting", "Connect Four");
  await press(bob, "Quick play");
  await place(ann, 4);
  await reads(bob, "Your turn");
  async function restartWithoutBob() {
    far.cut();
    await club.stop();
    await club.start();
    await reads(ann, /Adjourned.*missing: Bob/);
  }
  await restartWithoutBob();
  far.mend();
  await place(bob, 5);
  await reads(ann, "Your turn");
  assert.equal(await pieces(ann), 2);
  await restartWithoutBob();
  await press(ann, "Call it off, with no winner");
  far.mend();
  await reads(bob, /while you were away/);
});

test("whoever opens the page after a guest's seat has gone is not taken for that guest", async (t) => {
  const club = await openClub(t);
  const ann = await club.browse();
  await ann.evaluate(() => {
    const seat = { name: "Ann", token: "0".repeat(32), leftInGame: true, at: Date.now() };
    localStorage.setItem("parlor / seat", JSON.stringify(seat));
  });
  await ann.reload();
  await ann.waitForFunction(() => !localStorage.length);
  await giveName(ann, "Bob");
  await reads(ann, "Hello, Bob");
});

test("a guest who closes the tab in a game gets the seat in a new one", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.bot("Bob")];
  await seat(ann, bob);
  await place(ann, 4);
  await ann.goto("about:blank");
  await bob.until("player_away");
  const second = await club.openTab(ann.context());
  await reads(second, "Bob to move");
  // A tab that is opened beside a live one takes nothing from it unasked.
  const third = await club.openTab(ann.context());
  await giveName(third, "ann");
  await reads(third, "Bob to move");
  await sees(second, ".problem", "another connection");
});

test("the host of a link is told that a restart has ended it, but not after a mere cut", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const ann = await club.visit("Ann", { at: network.url });
  await press(ann, "Invite a friend");
  await sees(ann, "#waiting", "Send this link");
  await cutAndMend(network, ann, () => club.bot("Bob"));
  await reads(ann, "2 players are here");
  await sees(ann, "#waiting", "Send this link");
  await club.stop();
  await club.start();
  await reads(ann, "That link does not work any more");
});

test("a sheet that did not load offers no reload until the network is back", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const ann = await club.visit("Ann", { at: network.url });
  await cutAndMend(network, ann, async () => {
    await press(ann, "Help");
    await sees(ann, ".sheet [aria-disabled=true]", "Try again");
  });
  await press(ann, "Try again");
  await sees(ann, ".sheet", "Finding a game");
});

test("a move that comes just after the end does not hide how the game ended", async (t) => {
  const club = await openClub(t);
  const network = await club.network();
  const [ann, bob] = [await club.visit("Ann", { at: network.url }), await club.bot("Bob")];
  await seat(ann, bob);
  network.loses = "up";
  await ann.locator(".place").first().click();
  bob.send("resign");
  await reads(ann, "Bob gave up");
  network.mend();
  network.inject({ type: "error", code: "not_in_game", message: "You are not in a game." });
  bob.send("rematch");
  await ann.locator(".banner.urgent").waitFor();
  assert.equal(await ann.locator(".banner p").innerText(), "Bob wants to play again!");
});
