// A control is offered only if the server would take it, and does what it says.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import {
  answer,
  bannerLacks,
  bannerSays,
  choose,
  control,
  isOffered,
  place,
  press,
  seat,
  sees,
  sentOf,
} from "./steps.js";

test("a game offers no takeback before a move, no fourth offer, no late abort and no password", async (t) => {
  const server = await startServer(t);
  const ann = await server.member("Ann", server.account("Ann"));
  const bob = await server.bot("Bob");
  await seat(ann, bob);
  assert.equal(await isOffered(ann, "Take back"), false);
  await place(ann, 4);
  assert.equal(await isOffered(ann, "Take back"), true);
  for (let offer = 0; offer < 3; offer++) {
    await press(ann, "Offer a draw");
    await bob.until("draw_offered");
    bob.send("decline_draw");
    await bannerLacks(ann, "You have offered");
  }
  await ann.locator(".bar [aria-disabled=true]:not([aria-busy])").nth(1).waitFor();
  await ann.locator("#account").click();
  await sees(ann, ".sheet", "after this game");
  await press(ann, "Close");

  await bob.ask("resign", {}, "ended");
  bob.send("challenge", { name: "Ann", game: "dice", first: "me" });
  await answer(ann, "Dice Race", "Yes");
  await bob.until("turn", (turn) => turn.your_turn);
  bob.send("roll");
  await press(ann, "Roll");
  await bannerSays(ann, "Bob to move");
  await press(ann, "Resign");
  await control(ann, "Give up").waitFor();
  assert.equal(await isOffered(ann, "Call it off, with no winner"), false);
  assert.ok(!ann.received.some(({ type, code }) => type === "error" && code !== "password_needed"));
});

test("while an invitation is open, nothing else that starts a game is offered", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await press(ann, "Quick play");
  await control(ann, "Cancel").waitFor();
  bob.send("invite", { name: "Ann" });
  await bannerSays(ann, "Bob invites you");
  assert.equal(await isOffered(ann.locator("#waiting"), "Play the computer"), false);
  await answer(ann, "Bob", "Yes");
  await ann.locator(".board").waitFor();
});

test("the options are checked where they are typed, and who begins is the truth", async (t) => {
  const ann = await (await startServer(t)).visit("Ann");
  await press(ann, "Clock and options");
  await choose(ann, "A clock each");
  for (const [label, typed, complaint, good] of [
    ["Minutes each", "0", "How many minutes", "3"],
    ["Minutes each", "abc", "How many minutes", "3"],
    ["Minutes each", "", "How many minutes", "3"],
    ["Minutes each", "9999", "too long", "1:30"],
    ["Extra seconds", "-1", "How many extra seconds", "0"],
    ["Start after", "48", "digits 1 to 7", ""],
    ["Start after", "12233434474", "over already", "4"],
  ]) {
    await ann.getByLabel(label).fill(typed);
    await press(ann, "Done");
    await sees(ann, ".problem", complaint);
    assert.equal(await ann.getByLabel(label).inputValue(), typed);
    await ann.getByLabel(label).fill(good);
  }
  await choose(ann, "I do");
  await press(ann, "Done");
  await bannerSays(ann, "1.5 min each · you begin · from 4");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  assert.deepEqual(ann.received.find(({ type }) => type === "turn").moves, [4]);
});

test("on a clock, a digit that is pressed twice plays one move", async (t) => {
  const ann = await (await startServer(t)).visit("Ann", { device: DESKTOP });
  await press(ann, "Clock and options");
  await choose(ann, "A clock each");
  await press(ann, "Done");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  // The page's time is in the test's hand, however slow the machine is.
  const setTime = (millis) => ann.evaluate((at) => (performance.now = () => 1e9 + at), millis);
  await setTime(0);
  await ann.keyboard.press("4");
  await bannerSays(ann, "Computer played");
  await setTime(420);
  await ann.keyboard.press("4");
  await ann.keyboard.press("1");
  await ann.locator(".board .piece:not(.ghost)").nth(3).waitFor();
  assert.deepEqual(
    sentOf(ann, "move").map(({ move }) => move),
    [4, 1],
  );
});

test("a game that starts closes a sheet, even one that is being typed in", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await press(ann, "Invite Bob");
  await press(ann, "Clock and options");
  await ann.getByLabel("Start after").fill("4");
  bob.send("accept");
  await ann.locator(".board").waitFor();
  assert.equal(await ann.locator(".sheet").count(), 0);
});

test("the focus stays on Invite and returns from a sheet, and a capital R rolls", async (t) => {
  const server = await startServer(t);
  const [ann] = [await server.visit("Ann", { device: DESKTOP }), await server.bot("Bob")];
  const hasFocus = (name) => control(ann, name).and(ann.locator(":focus")).waitFor();
  await control(ann, "Invite Bob").press("Enter");
  await hasFocus("Cancel");
  for (const [opener, text] of [
    ["Clock and options", "Who begins"],
    ["Help", "Finding a game"],
  ]) {
    await control(ann, opener).press("Enter");
    await sees(ann, ".sheet", text);
    await ann.keyboard.press("Escape");
    await hasFocus(opener);
  }
  await choose(ann, "Dice Race");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  await ann.keyboard.press("Shift+R");
  await bannerSays(ann, "rolled");
});

test("a removal that has asked again is disarmed by a reload", async (t) => {
  const server = await startServer(t);
  await Promise.all(["Bob", "Cem"].map((name) => server.bot(name)));
  server.admin("tournament", "create", "Cup", "--format", "swiss");
  server.admin("tournament", "add", "Cup", "Bob", "Cem");
  server.admin("tournament", "start", "Cup");
  const lee = await server.organizer("Lee", { at: `${server.url}#tournament=Cup` });
  await press(lee, "Entrants");
  await press(lee, "Take out Bob");
  await sees(lee, ".sheet", "Really");
  await lee.reload();
  await control(lee, "Take out Bob").waitFor();
  assert.doesNotMatch(await lee.locator(".sheet").innerText(), /Really/);
});

test("a guest who ends a game behind a closed door is offered no rematch", async (t) => {
  const server = await startServer(t);
  const gus = await server.bot("Gus");
  await gus.ask("play_computer", {}, "turn");
  server.account("Pia", "--group", "7b");
  await gus.until("settings", ({ guests }) => !guests);
  assert.equal((await gus.ask("resign", {}, "ended")).rematch, false);
  await gus.until("goodbye");
});
