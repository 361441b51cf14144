// The page asks whose device it is where it cannot know, and a second tab disturbs no other.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import { inspect, LONGEST_NAME } from "./inspect.js";
import {
  bannerSays,
  beat,
  control,
  giveName,
  logIn,
  place,
  press,
  register,
  sayBye,
  seat,
  sees,
  sentOf,
  typePasswords,
} from "./steps.js";

const passwordOf = (page) => page.getByLabel("Password", { exact: true });
const storedOf = (page) => page.evaluate(() => Object.keys(localStorage));

async function stayingVisitor(server, name, options) {
  const page = await server.visit(name, options);
  await typePasswords(page, "secret");
  await page.getByLabel("Stay logged in").check();
  await press(page, "Register");
  await page.waitForFunction(() => localStorage.getItem("parlor / login"));
  return page;
}

test("a device whose account has logged in elsewhere says whom it remembers, and forgets", async (t) => {
  const server = await startServer(t);
  const phone = await stayingVisitor(server, "Ann");
  await server.bot("Ann", "secret");
  await sees(phone, ".problem", "another connection");
  await sees(phone, "main", "This device remembers Ann");
  await press(phone, "That is me");
  await bannerSays(phone, "Hello, Ann");

  await server.bot("Ann", "secret");
  await giveName(phone, "Bob");
  await sayBye(phone);
  const { token } = JSON.parse(await phone.evaluate(() => localStorage.getItem("parlor / login")));
  await phone.reload();
  await sees(phone, "main", "This device remembers Ann");
  await press(phone, "Forget");
  await phone.waitForFunction(() => !localStorage.length);
  assert.equal(await control(phone, "That is me").count(), 0);
  await phone.evaluate((kept) => localStorage.setItem("parlor / login", JSON.stringify(kept)), {
    name: "Ann",
    token,
  });
  await phone.reload();
  await sees(phone, ".problem", "The login of Ann on this device has ended");
});

test("the login of a renamed or deleted account ends with a word, and the address is kept", async (t) => {
  const server = await startServer(t);
  const password = server.account("Cem");
  for (const [name, ...change] of [
    ["Ann", "rename", "Ann", "Anna"],
    ["Bob", "delete", "Bob"],
  ]) {
    const first = await stayingVisitor(server, name);
    await first.goto("about:blank");
    server.admin("accounts", ...change);
    const page = await server.openTab(first.context(), `${server.url}#tournaments=`);
    await sees(page, ".problem", `The login of ${name} on this device has ended`);
    assert.deepEqual(await storedOf(page), []);
    if (name === "Ann") {
      await logIn(page, "secret");
      await bannerSays(page, "This name has no account");
    } else {
      await giveName(page, "Cem");
      await logIn(page, password);
    }
    await sees(page, "h1", "Tournaments");
  }
});

test("a tab that comes back to a deleted account does not enter as a guest", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.member("Ann", server.account("Ann"), { at: network.url });
  network.cut();
  server.admin("accounts", "delete", "Ann");
  network.restore();
  await sees(ann, ".problem", "log in again");
  assert.equal(await ann.locator("#account").count(), 0);
});

test("a password is asked for with a reason, and is not kept for another form or name", async (t) => {
  const server = await startServer(t);
  const password = server.account("Ann");
  server.account("Bob");
  const page = await server.browse();
  await giveName(page, "Bob");
  await sees(page, "form", "This name has an account");
  await passwordOf(page).fill("Bob's");
  await giveName(page, "Ann");
  assert.equal(await passwordOf(page).inputValue(), "");
  await logIn(page, password);
  await typePasswords(page, "new", password);
  await press(page, "Close");
  await page.locator("#account").click();
  assert.equal(await page.getByLabel("New password again").inputValue(), "");
  await page.getByLabel("Your password now").fill(password);
  await press(page, "Delete account");
  await sees(page, ".sheet", "Delete your account?");
  assert.equal(await page.getByLabel("Your password now").inputValue(), "");
});

test("a second tab shows a replay while the first plays, and reviews it only afterwards", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await register(ann, "secret");
  await bob.ask("register", { password: "secret" }, "registered");
  await seat(ann, bob);
  await beat(ann, bob);
  await press(ann, "Lobby");
  await seat(ann, bob);
  const second = await server.openTab(ann.context(), `${server.url}#replay=1`);
  await second.locator("#account").waitFor();
  await press(second, "Review");
  await bannerSays(second, "You are in a game in another tab");
  await place(ann, 4);
  assert.equal(sentOf(ann, "hello").length, 1);
  await bob.ask("resign", {}, "ended");
  await press(second, "Try again");
  await second.locator(".board").waitFor();
  await bannerSays(ann, "You win");
});

test("the game moves to another tab only when asked, and Bye in one tab ends both", async (t) => {
  const server = await startServer(t);
  const [first, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(first, bob);
  const second = await server.openTab(first.context());
  await sees(second, "main", "Ann is here in another tab");
  await press(second, "That is me");
  await bannerSays(second, "You play in another tab");
  await second.reload();
  await bannerSays(second, "You play in another tab");
  await place(first, 4);
  await first.reload();
  await bannerSays(first, "Bob to move");
  await press(second, "Play here");
  await bannerSays(second, "Bob to move");
  await bannerSays(first, "You play in another tab");
  await bob.move(5);
  await place(second, 4);

  await sayBye(first);
  await second.getByLabel("Your name").waitFor();
  await bob.until("ended");
  for (const page of [first, second]) {
    await control(page, "That is me").waitFor({ state: "hidden" });
  }
  await first.waitForFunction(() => !localStorage.length);
});

test("a copy of a tab takes nothing over, and two guests can share a browser", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Ann");
  const [copy] = await Promise.all([ann.waitForEvent("popup"), ann.evaluate(() => void open("/"))]);
  await copy.getByText("You play in another tab").waitFor();
  const bob = await server.openTab(ann.context());
  await giveName(bob, "Bob");
  await bannerSays(bob, "Hello, Bob");
  await sayBye(ann);
  await copy.getByLabel("Your name").waitFor();
  await press(bob, "Play the computer");
  await place(bob, 4);
});

test("a second tab on a tournament offers to play there, and then to join", async (t) => {
  const server = await startServer(t);
  server.admin("tournament", "create", "Cup", "--format", "arena");
  const first = await server.visit("Ann");
  const second = await server.openTab(first.context(), `${server.url}#tournament=Cup`);
  for (const label of ["Play here", "Join"]) await press(second, label);
  await control(second, "Withdraw").waitFor();
  await bannerSays(first, "You play in another tab");
});

test("the projector runs beside the teacher's cards, through a restart, silence and a new login", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  server.admin("tournament", "create", "Cup", "--format", "arena");
  const password = server.account("Lee");
  server.admin("role", "Lee", "organizer");
  server.admin("set", "guests", "on");
  const lee = await server.member("Lee", password, { at: network.url, device: DESKTOP });
  await lee.goto(`${network.url}#organize=import`);
  await lee.getByLabel("Names, one a line").fill("Ann Lund");
  await lee.getByLabel("Group").fill("7b");
  await press(lee, "Show the list");
  await press(lee, "Make the accounts");
  await sees(lee, ".login-card", "Ann Lund");
  await lee.context().clock.install();
  const wall = await server.openTab(lee.context(), `${network.url}#projector=Cup`);
  const bothWork = async (entrant) => {
    await (await server.bot(entrant)).ask("join", {}, "joined");
    await sees(wall, "main", entrant);
    await lee.locator(".banner:not(.offline)").waitFor();
    await sees(lee, ".login-card", "Ann Lund");
  };
  await bothWork("Bob");

  await server.stop();
  await server.start();
  await bothWork("Cem");

  network.drops = "down";
  await lee.context().clock.runFor(70_000);
  await bannerSays(lee, "No connection");
  network.restore();
  await lee.context().clock.runFor(20_000);
  await bothWork("Dee");

  network.cut();
  await server.bot("Lee", password);
  network.restore();
  await sees(lee, ".problem", "log in again");
  assert.equal(await lee.locator(".login-card").count(), 0);
  await logIn(lee, password);
  await bothWork("Eve");
});

test("the offers and the second tab fit every size", async (t) => {
  const server = await startServer(t);
  const first = await stayingVisitor(server, LONGEST_NAME);
  await server.bot(LONGEST_NAME, "secret");
  await giveName(first, "Bob");
  await bannerSays(first, "Hello, Bob");
  const page = Object.assign(await server.openTab(first.context()), { flaws: [] });
  await sees(page, "main", "Bob is here in another tab");
  await inspect(page, "entry-offers");
  await control(page, "That is me").first().click();
  await control(page, "Play here").waitFor();
  await inspect(page, "other-tab");
  assert.deepEqual(page.flaws, []);
});
