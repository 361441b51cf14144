import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { once } from "node:events";
import test from "node:test";
import { choose, giveName, openClub, playOut, press, register, seat, sees } from "./club.js";

test("a reload mid-game resumes it, for a guest too", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await seat(ann, bob, "Connect Four");
  await playOut([ann, bob], [4, 5, 4, 5]);
  await sees(ann, "#status", "Your turn");
  await ann.reload();
  await sees(ann, "#status", "Your turn");
  assert.equal(await ann.locator("#board .piece:not(.ghost)").count(), 4);
  await playOut([ann, bob], [4, 5, 4]);
  await sees(ann, "#status", "You win");
});

test("a dropped network resumes the game without a reload", async (t) => {
  const club = await openClub(t);
  const links = [];
  let isUp = true;
  const network = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(club.port.web, "127.0.0.1");
    links.push(near.on("error", () => {}), far.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  t.after(() => network.close());
  await once(network, "listening");
  const ann = await club.visit("Ann", { at: `http://127.0.0.1:${network.address().port}/` });
  const bob = await club.visit("Bob");
  await seat(ann, bob, "Tic Tac Toe");
  await playOut([ann], [5]);

  isUp = false;
  links.forEach((link) => link.destroy());
  await sees(ann, "#offline", "connection is lost");
  await sees(bob, "#seats", "away");
  await playOut([bob], [1]);
  isUp = true;
  await sees(ann, "#detail", "Bob played top left");
  await playOut([ann, bob], [4, 2, 6]);
  await sees(ann, "#status", "You win");
});

test("a link invites a friend, and outlives a reload of the one who waits", async (t) => {
  const club = await openClub(t);
  const ann = await club.visit("Änn 민");
  await choose(ann, "Tic Tac Toe");
  await press(ann, "Invite a friend");
  await sees(ann, "#pending", "Waiting for Tic Tac Toe");
  const link = await ann.getByLabel("Link for a friend").inputValue();
  await ann.reload();
  await sees(ann, "#pending", "Waiting for Tic Tac Toe");
  const bob = await club.browse({ at: link });
  await sees(bob, "#door", /Änn 민.* invites you to play Tic Tac Toe/);
  await giveName(bob, "Bob");
  await press(ann, "No");
  await sees(bob, "#toast", "said no");
  await press(ann, "Invite a friend");
  await sees(ann, "#pending", "Waiting");
  await bob.goto(link);
  await press(ann, "Yes");
  await sees(bob, "#status", "Your turn");
});

test("a friend who follows the link too early waits, and is offered", async (t) => {
  const club = await openClub(t);
  const bob = await club.visit("Bob", { at: `${club.url}#invite=Ann&game=connect-four` });
  await sees(bob, "#pending", "Waiting for Connect Four");
  const ann = await club.visit("Ann");
  await press(ann, "Invite a friend");
  await press(ann, "Play Bob");
  await press(bob, "Yes");
  await sees(ann, "#status", "Your turn");
});

test("hostile names and talk stay text", async (t) => {
  const club = await openClub(t);
  const markup = `<img src=x onerror="document.title='hit'"><b>bold</b>&amp;`;
  const ann = await club.browse({ at: `${club.url}#game=dice&invite=${encodeURIComponent("<i>Eve</i>")}` });
  await sees(ann, "#door", "<i>Eve</i> invites you");
  await ann.goto(`${club.url}#`);
  await giveName(ann, "<b>Ann</b>");
  await sees(ann, "#door-problem", "not allowed");
  await giveName(ann, "__proto__");
  await sees(ann, "#players", "__proto__");
  const eve = await club.telnet("constructor");
  eve.type(`say ${markup}`);
  await sees(ann, "#chat-log", `constructor: ${markup}`);
  await ann.getByLabel("Message", { exact: true }).fill(`"}${markup}`);
  await ann.keyboard.press("Enter");
  await eve.until(`"}${markup}`);
  await sees(ann, "#chat-log", `__proto__: "}${markup}`);
  assert.equal(await ann.locator("#chat-log img, #chat-log bdi *").count(), 0);
  assert.equal(await ann.title(), "Parlor");
});

test("a private message reaches one player, who can ignore its sender", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await press(ann, "Bob");
  await ann.keyboard.type("psst\n");
  await sees(bob, "#chat-log", "Ann (to you): psst");
  await bob.locator("#chat-log").getByRole("button", { name: "Ann" }).click();
  await press(bob, "Ignore");
  await sees(bob, "#toast", "no longer hear from Ann");
});

test("accounts: register, a rated game, the ladder, a replay, and logging in again", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await register(ann, " a secret ");
  await register(bob, "another");
  await seat(ann, bob, "Connect Four");
  await playOut([ann, bob], [4, 5, 4, 5, 4, 5, 4]);
  await sees(ann, "#saved", /Saved as game 1.*1500 → 1\d\d\d/);
  await press(ann, "No");
  await ann.getByRole("link", { name: "Ladder" }).click();
  await ann.locator("#ladder tbody tr").first().getByRole("link", { name: "Ann" }).click();
  await ann.getByRole("link", { name: "Replay game 1" }).click();
  for (let step = 0; step < 3; step++) await press(ann, "Next");
  assert.equal(await ann.locator("#replay-board .piece").count(), 3);
  await ann.getByRole("slider").press("End");
  await sees(ann, "#replay-status", "Ann won");
  assert.equal(await ann.locator("#replay-board .wins").count(), 4);
  await ann.goBack();
  await sees(ann, "h1", "Your games");

  const elsewhere = await club.browse();
  await giveName(elsewhere, "ann");
  await elsewhere.getByLabel("Password", { exact: true }).fill("wrong");
  await press(elsewhere, "Log in");
  await sees(elsewhere, "#door-problem", "Wrong password");
  await elsewhere.keyboard.type(" a secret \n");
  await sees(elsewhere, "#open-account", "Ann");
  await sees(ann, "#door-problem", "another connection");
});

test("an account changes its password, and is deleted", async (t) => {
  const ann = await (await openClub(t)).visit("Ann");
  await register(ann, "old");
  await ann.locator("#open-account").click();
  await ann.getByLabel("Present password").fill("old");
  await ann.getByLabel("New password").fill("new");
  await ann.getByLabel("Repeat it").fill("now");
  await press(ann, "Change password");
  await sees(ann, "#account", "differ");
  await ann.getByLabel("Repeat it").fill("new");
  await press(ann, "Change password");
  await sees(ann, "#toast", "password is changed");
  await ann.locator("#open-account").click();
  await ann.getByLabel("Present password").fill("new");
  await press(ann, "Delete account");
  await press(ann, "Yes");
  await sees(ann, "#toast", "account is deleted");
});

test("Bye frees the name at once, and a shutdown is explained", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await ann.locator("#open-account").click();
  await press(ann, "Bye: leave Parlor");
  await bob.locator("#players li", { hasText: "Ann" }).waitFor({ state: "detached" });
  await ann.reload();
  await giveName(ann, "Ann");
  await sees(bob, "#players", "Ann");
  club.server.kill();
  await sees(bob, "#door-problem", "shutting down");
});
