// What a visitor types reaches whom it was meant for, stays text, and goes with Bye.

import assert from "node:assert/strict";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import {
  bannerSays,
  control,
  giveName,
  logIn,
  press,
  register,
  sayBye,
  seat,
  sees,
  sentOf,
  typePasswords,
} from "./steps.js";

async function writeTo(page, name, text) {
  await press(page, name);
  await press(page, "Write a private message");
  await page.getByPlaceholder(`Only ${name}`).fill(text);
}

test("each partner has a draft, which outlasts a refusal and a reload", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob"), await server.bot("Cem")];
  await writeTo(ann, "Bob", "psst");
  await press(ann, "Send");
  assert.equal((await bob.until("talk")).channel, "private");
  await sees(ann, ".private .log", "psst");
  await ann.getByLabel("Message").fill("a secret");
  await press(ann, "Close");
  await press(ann, "Cem");
  await press(ann, "Write a private message");
  assert.equal(await ann.getByPlaceholder("Only Cem").inputValue(), "");
  await bob.ask("bye", {}, "goodbye");
  await ann.reload();
  await ann.locator(".threads").getByRole("button", { name: "Bob" }).click();
  await sees(ann, ".log", "psst");
  await press(ann, "Send");
  await sees(ann, ".problem", "Nobody of that name");
  assert.equal(await ann.getByLabel("Message").inputValue(), "a secret");
});

test("a private message behind a sheet is marked as unread, and its sender can be ignored", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await press(ann, "Help");
  bob.send("tell", { name: "Ann", text: "psst" });
  await bannerSays(ann, "Bob says: psst");
  assert.equal(await ann.title(), "(1) Parlor");
  await ann.locator("header [data-count='1']").click();
  await ann.locator(".log").getByRole("button", { name: "Bob" }).click();
  assert.equal(await ann.title(), "Parlor");
  await press(ann, "Ignore");
  await control(ann, "Stop ignoring").waitFor();
  await ann.reload();
  await press(ann, "Stop ignoring");
  await control(ann, "Ignore").waitFor();
});

test("a private message is unread while the log is scrolled up, and one that is too long is kept", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann", { device: DESKTOP }), await server.bot("Bob")];
  await writeTo(ann, "Bob", "민".repeat(300));
  await press(ann, "Send");
  await sees(ann, ".problem", "Make it a little shorter");
  assert.equal((await ann.getByLabel("Message").inputValue()).length, 300);
  for (let line = 0; line < 4; line++) bob.send("tell", { name: "Ann", text: "long ".repeat(90) });
  await ann.locator(".log p").nth(3).waitFor();
  await ann.locator(".log").evaluate((log) => (log.scrollTop = -log.scrollHeight));
  bob.send("tell", { name: "Ann", text: "psst" });
  await ann.locator(".threads [data-count='1']").waitFor();
  await ann.locator(".log").evaluate((log) => (log.scrollTop = 0));
  await ann.locator(".threads [data-count]").waitFor({ state: "detached" });
});

test("what is said on the result goes to the table, until one leaves it", async (t) => {
  const server = await startServer(t);
  const [ann, bob, cem] = [
    await server.visit("Ann", { device: DESKTOP }),
    await server.bot("Bob"),
    await server.bot("Cem"),
  ];
  await seat(ann, bob);
  bob.send("resign");
  await bannerSays(ann, "You win");
  await ann.getByPlaceholder("Write to this game").fill("good game");
  await ann.keyboard.press("Enter");
  assert.equal((await bob.until("talk")).channel, "game");
  await press(ann, "Lobby");
  await ann.getByPlaceholder("Write to everybody").fill("anyone?");
  await ann.keyboard.press("Enter");
  assert.equal((await cem.until("talk")).text, "anyone?");
});

test("Bye leaves nothing for the next pupil, not even behind Back", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Annabel"), await server.bot("Bob")];
  await register(ann, "secret");
  bob.send("tell", { name: "Annabel", text: "whispered" });
  await writeTo(ann, "Bob", "unsent");
  await press(ann, "Close");
  await press(ann, "My games");
  await press(ann, "Ladder");
  await sayBye(ann);
  const traces = () =>
    ann.evaluate(() =>
      JSON.stringify([
        location.href,
        document.documentElement.outerHTML,
        [...document.querySelectorAll("input")].map((field) => field.value),
      ]),
    );
  assert.doesNotMatch(await traces(), /Annabel|whispered|unsent|secret/);
  assert.equal(await ann.evaluate(() => localStorage.length + sessionStorage.length), 0);
  for (let steps = 0; steps < 2; steps++) {
    await ann.goBack();
    assert.doesNotMatch(await traces(), /Annabel/);
  }
  await giveName(ann, "Cem");
  await press(ann, "Chat");
  assert.doesNotMatch(await traces(), /whispered|unsent|secret/);
});

test("an account logs in elsewhere, and is deleted there", async (t) => {
  const server = await startServer(t);
  const [ann, elsewhere] = [await server.visit("Ann"), await server.browse()];
  await register(ann, " a secret ");
  await giveName(elsewhere, "ann");
  await logIn(elsewhere, "wrong");
  await sees(elsewhere, ".problem", "Wrong password");
  await logIn(elsewhere, " a secret ");
  await sees(ann, ".problem", "another connection");
  await press(elsewhere, "My games");
  await sees(elsewhere, "main", "Latest games");
  await elsewhere.locator("#account").click();
  await press(elsewhere, "Delete account");
  await sees(elsewhere, ".sheet", "Delete your account?");
  await elsewhere.getByLabel("Your password now").fill(" a secret ");
  await press(elsewhere, "Delete account");
  await bannerSays(elsewhere, /Not found.*Your account is deleted/);
});

test("hostile names and talk stay text", async (t) => {
  const server = await startServer(t);
  const markup = `<img src=x onerror="document.title='hit'"><b>bold</b>&amp;`;
  const ann = await server.browse({
    at: `${server.url}#game=dice&invite=${encodeURIComponent("<i>Eve</i>")}`,
  });
  await bannerSays(ann, "<i>Eve</i> invites you");
  await ann.goto(`${server.url}#`);
  await giveName(ann, "<b>Ann</b>");
  await sees(ann, ".problem", "That name");
  await giveName(ann, "__proto__");
  await press(ann, "Chat");
  const eve = await server.bot("constructor");
  eve.send("say", { text: markup });
  await sees(ann, ".log", markup);
  await ann.getByLabel("Message").fill(`"}${markup}`);
  await ann.keyboard.press("Enter");
  await eve.until("talk", ({ text }) => text === `"}${markup}`);
  await sees(ann, ".log .mine", markup);
  assert.equal(await ann.locator(".log img, .log bdi *").count(), 0);
  assert.equal(await ann.title(), "Parlor");
});

test("Stay logged in outlasts the tab, a restart and one's own new password, and ends with Bye", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  await (await server.bot("Ann")).ask("register", { password: "old" }, "registered");
  const first = await server.browse({ at: network.url });
  const storedToken = async (page, unlike) =>
    (
      await page.waitForFunction((old) => {
        const token = JSON.parse(localStorage.getItem("parlor / login"))?.token;
        return token !== old && token;
      }, unlike)
    ).jsonValue();
  await giveName(first, "Ann");
  await first.getByLabel("Stay logged in").check();
  await logIn(first, "old");
  const old = await storedToken(first);
  await typePasswords(first, "new", "old");
  await press(first, "Change password");
  const token = await storedToken(first, old);
  await first.close();
  await server.stop();
  await server.start();

  const second = await server.openTab(first.context(), network.url);
  await bannerSays(second, "Hello, Ann");
  await second.reload();
  await bannerSays(second, "Hello, Ann");
  await sayBye(second);
  assert.equal(await second.evaluate(() => localStorage.length), 0);
  await second.evaluate((kept) => localStorage.setItem("parlor / login", JSON.stringify(kept)), {
    name: "Ann",
    token,
  });
  await second.reload();
  await second.getByLabel("Password", { exact: true }).waitFor();
});

async function registerToStay(server, network) {
  const phone = await server.visit("Ann", { at: network.url });
  await typePasswords(phone, "secret");
  await phone.getByLabel("Stay logged in").check();
  await press(phone, "Register");
  return phone;
}

test("a hidden tab that stays logged in does not take the account back from another device", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const phone = await registerToStay(server, network);
  await phone.waitForFunction(() => localStorage.getItem("parlor / login"));
  const setHidden = (value) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  network.cut();
  await setHidden(true);
  const laptop = await server.bot("Ann", "secret");
  const refused = network.serverSends("bad_token");
  network.restore();
  await refused;
  await laptop.ask("play_computer", {}, "turn");
  assert.ok(!sentOf(phone, "hello").some((hello) => hello.login_token));
  await setHidden(false);
  await bannerSays(phone, "Your turn");
});

test("after a Bye without a network, the next connection ends the tokens", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const phone = await registerToStay(server, network);
  const login = await phone.waitForFunction(() => localStorage.getItem("parlor / login"));
  const { token } = JSON.parse(await login.jsonValue());
  await phone.keyboard.press("Escape");
  network.cut();
  await sayBye(phone);
  network.restore();
  await phone.reload();
  await phone.waitForFunction(() => localStorage.length === 0);
  const thief = connect(server.port["connect-four"], "127.0.0.1");
  t.after(() => thief.destroy());
  thief.write(`${JSON.stringify({ type: "hello", name: "Ann", login_token: token })}\n`);
  for await (const line of createInterface(thief)) {
    if (line.startsWith("{")) return assert.equal(JSON.parse(line).code, "bad_login_token");
  }
  assert.fail("no answer");
});

test("a script reads nothing under a name that a stranger has pointed at the server", async (t) => {
  const server = await startServer(t);
  const statusUnder = async (host) => {
    const page = await server.browse({ at: server.url.replace("127.0.0.1", host) });
    return page.evaluate(async () => (await fetch("/metrics")).status);
  };
  assert.equal(await statusUnder("pi.lan"), 200);
  assert.equal(await statusUnder("stranger.example"), 403);
});
