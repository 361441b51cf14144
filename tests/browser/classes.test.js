// Tests a term in a teacher's hands: whose a group is, its progress, its notice and its question.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import { LONGEST_NAME, inspect } from "./inspect.js";
import { bannerSays, control, press, sees, takesTaps } from "./steps.js";

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const go = (page, hash) => page.evaluate((it) => (location.hash = it), hash);

async function school(t) {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  return { server, lee: await server.organizer("Lee", { device: DESKTOP }) };
}

/** Inspects a screen, and gives the page its size back. */
async function looksRight(page, screen) {
  const size = page.viewportSize();
  await inspect(Object.assign(page, { flaws: [] }), screen);
  assert.deepEqual(page.flaws, []);
  await page.setViewportSize(size);
}

async function tapColumn(page, column) {
  const place = page.locator("button.place").nth(column - 1);
  await takesTaps(place);
  await place.click();
}

test("a colleague is made on the page, and is offered only what works until the group is shared", async (t) => {
  const { server, lee } = await school(t);
  server.account("Ann", "--group", "7b");
  server.admin("group", "share", "7b", "Lee", "--only");
  server.admin("tournament", "create", "Cup", "--format", "swiss", "--group", "7b");
  await go(lee, "organize=accounts");
  await press(lee, "Add a colleague");
  await lee.getByLabel("Name", { exact: true }).fill("Kim");
  await lee.keyboard.press("Enter");
  const kim = await server.member("Kim", await lee.locator(".login-card code").textContent());

  await go(kim, "organize=class");
  await sees(kim, "main", "You have no group yet");
  await go(kim, "tournament=Cup");
  await control(kim, "More").waitFor();
  await go(kim, "organize=accounts&group=7b");
  await sees(kim, "main", "belongs to other organizers");
  await press(kim, "Manage Ann");
  await control(kim, "Mute").waitFor();
  assert.equal(await control(kim, "New password").count(), 0);
  await looksRight(kim, "a colleague's pupil");

  await go(lee, "organize=accounts&group=7b");
  await press(lee, "Share the group");
  assert.ok(await lee.getByRole("checkbox", { name: "Lee" }).isDisabled());
  await lee.getByRole("checkbox", { name: "Kim" }).click();
  await lee.getByRole("checkbox", { name: "Kim", checked: true }).waitFor();
  await looksRight(lee, "sharing a group");
  await go(kim, "tournament=Cup");
  await control(kim, "Start").waitFor();
});

test("the class shows its mistakes, downloads, and has a notice that stays text", async (t) => {
  const { server, lee } = await school(t);
  const passwords = ["Ann", LONGEST_NAME].map((name) => server.account(name, "--group", "7b"));
  const bots = [
    await server.bot("Ann", passwords[0]),
    await server.bot(LONGEST_NAME, passwords[1]),
  ];
  await bots[1].ask("wait", { game: "connect-four", first: "you" }, "waiting");
  await bots[0].ask("invite", { name: LONGEST_NAME }, "inviting");
  await bots[1].ask("accept", {}, "turn");
  await bots[0].until("turn");
  for (const [index, move] of [1, 7, 1, 6, 1, 3, 7, 2].entries()) {
    await bots[index % 2].ask("move", { move }, "turn");
    await bots[1 - (index % 2)].until("turn");
  }
  await bots[1].ask("resign", {}, "saved");

  await go(lee, "organize=class");
  await sees(lee, ".weakness", "2 mistakes");
  await lee.setViewportSize({ width: 1000, height: 700 });
  assert.equal(
    await lee.locator(".class-table").evaluate((it) => it.scrollWidth - it.clientWidth),
    0,
  );
  const [file] = await Promise.all([
    lee.waitForEvent("download"),
    press(lee, "Download for a spreadsheet"),
  ]);
  assert.match(readFileSync(await file.path(), "utf8"), /name,last_seen,games,.*\r\nAnn,20\d\d-/);
  const ann = await server.member("Ann", passwords[0], { device: SMALL_PHONE });
  await lee.getByLabel("A notice").fill("<b>Bring</b> a pen");
  await press(lee, "Save the notice");
  await sees(ann, "main", "<b>Bring</b> a pen");
  await looksRight(lee, "the class");
  await looksRight(ann, "a lobby with a notice");
  await press(lee, "Remove it");
  await ann.getByText("a pen").waitFor({ state: "detached" });

  await press(lee, "Set as homework");
  await bannerSays(lee, "Homework");
  assert.match(server.admin("homework", "list", "7b"), /block/);
  await go(lee, "puzzle=1");
  await control(lee, "Ask the class").waitFor();

  await go(lee, "organize=class");
  await press(lee, "Ann");
  await press(lee, "Replay game 1, Connect Four");
  await go(lee, "replay=1&move=5");
  await press(lee, "Ask the class");
  await press(lee, "Ask 7b");
  await bannerSays(ann, "What should Yellow play?");
});

test("a pupil whose game is adjourned is led to the question that was asked meanwhile", async (t) => {
  const server = await startServer(t);
  const passwords = ["Ann", "Bob"].map((name) => server.account(name, "--group", "7b"));
  const ann = await server.member("Ann", passwords[0], { device: SMALL_PHONE });
  const bob = await server.bot("Bob", passwords[1]);
  server.admin("tournament", "create", "Cup", "--format", "swiss");
  server.admin("tournament", "add", "Cup", "Ann", "Bob");
  server.admin("tournament", "start", "Cup");
  await bob.until("turn");
  server.admin("question", "ask", "7b", "44");
  server.admin("tournament", "adjourn", "Cup");
  await sees(ann, ".questions", "Question for your class");
  await looksRight(ann, "an adjourned game with a question");
  await press(ann, "Show");
  await bannerSays(ann, "What should Red play?");
});

test("a class votes, also late, and the wall reveals the votes without names", async (t) => {
  const { server, lee } = await school(t);
  const passwords = ["Ann", "Bob"].map((name) => server.account(name, "--group", "7b"));
  const network = await server.network();
  const ann = await server.member("Ann", passwords[0], { device: SMALL_PHONE, at: network.url });
  await go(lee, "organize=question");
  await tapColumn(lee, 4);
  await lee.locator("button.place").nth(3).dblclick();
  await lee.waitForURL(/moves=444$/);
  await press(lee, "One move back");
  await tapColumn(lee, 3);
  await looksRight(lee, "setting up a question");
  await press(lee, "Ask 7b");
  await control(lee, "Reveal").waitFor();
  await press(lee, "Projector");
  await tapColumn(ann, 4);
  await bannerSays(ann, "You have voted for column 4");
  await looksRight(ann, "a vote");

  const bob = await server.member("Bob", passwords[1]);
  await tapColumn(bob, 5);
  await sees(lee, ".voted", "2");
  await looksRight(lee, "the wall during a vote");
  await press(lee, "Reveal");
  for (const page of [lee, ann]) await sees(page, ".answers", "Allows a win in 2");
  assert.deepEqual(await lee.locator(".tally").allTextContents(), [..."0001100"]);
  assert.doesNotMatch(await lee.locator("body").innerText(), /Ann|Bob/);
  await looksRight(lee, "the wall with the answers");
  await looksRight(ann, "the answers on a phone");

  // Ann's phone is locked while the teacher plays on.
  network.cut();
  await tapColumn(lee, 5);
  await bannerSays(bob, "What should Red play?");
  network.restore();
  await bannerSays(ann, "What should Red play?");
  await press(lee, "End the question");
  await bannerSays(ann, "no question now");
});
