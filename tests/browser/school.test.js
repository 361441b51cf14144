// Tests an organizer's tools, and what pupils see of the server's settings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import { LONGEST_NAME, inspect } from "./inspect.js";
import {
  bannerSays,
  choose,
  control,
  doubleTap,
  logIn,
  press,
  sayBye,
  sees,
  sentOf,
  takesTaps,
} from "./steps.js";

const adminCommandsOf = (page, word) =>
  sentOf(page, "admin").filter(({ words }) => words.includes(word));
const cardsOf = (page) =>
  page
    .locator(".login-card")
    .evaluateAll((cards) =>
      cards.map((card) => [...card.querySelectorAll("dd")].map((it) => it.textContent)),
    );
const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }, history.state]));

async function openTool(page, name) {
  await page.getByRole("link", { name: "Organize" }).click();
  await press(page, name);
  await bannerSays(page, name);
}

async function showNames(page, names, group = "7b") {
  await openTool(page, "Class list");
  await page.getByLabel("Names, one a line").fill(names);
  await page.getByLabel("Group").fill(group);
  await press(page, "Show the list");
}

async function importNames(page, names) {
  await showNames(page, names);
  await press(page, "Make the accounts");
}

/** Opens a step of a player's sheet, and confirms it. */
async function act(page, name, action, prepare) {
  await press(page, `Manage ${name}`);
  await press(page, action);
  await control(page, "Cancel").waitFor();
  await prepare?.();
  await press(page, action);
}

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download for a spreadsheet"),
  ]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

async function playAndResign(winner, loser) {
  await loser.ask("wait", { game: "connect-four" }, "waiting");
  winner.send("invite", { name: loser.name });
  await loser.until("invited");
  await loser.ask("accept", {}, "turn");
  await loser.ask("resign", {}, "saved");
}

test("the lesson of the manual leads from a class list to a tournament's results, and to forgetting", async (t) => {
  const server = await startServer(t);
  const lee = await server.organizer("Ms Lee", { device: DESKTOP });
  await importNames(lee, "Ann Lund\nJörg Weiß");
  await bannerSays(lee, "Login cards");
  const [[name, password], other] = await cardsOf(lee);
  const [ann, joerg] = [await server.browse(), await server.bot(...other)];
  await ann.getByLabel("Your name").fill(name);
  await logIn(ann, password);
  await openTool(lee, "Accounts");
  await lee.getByLabel("Group").selectOption("7b");
  await bannerSays(lee, "2 of 2 are here");
  for (const label of ["New tournament", "Create the tournament", "Start"]) await press(lee, label);
  await bannerSays(ann, "round 1");
  await joerg.ask("resign", {}, "saved");
  await openTool(lee, "Results");
  assert.match((await download(lee))[1], /Ann Lund,7b,connect-four,1,/);

  await openTool(lee, "Accounts");
  await lee.getByLabel("Group").selectOption("7b");
  await press(lee, "Delete the group");
  await lee.getByLabel("Take the name out").check();
  await press(lee, "Delete the group");
  await sees(ann, ".problem", "deleted");
  await bannerSays(lee, "Deleted 2 accounts");
  assert.doesNotMatch(
    server.admin("export", "games") + server.admin("tournament", "games", "Cup 1"),
    /Lund|Weiß/,
  );
});

test("a group's tournament enters those who came while its form was open, and does not ask the teacher to join", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  server.account("Ann", "--group", "7b");
  const lee = await server.organizer("Lee", {
    device: DESKTOP,
    at: `${server.url}#new-tournament&group=7b`,
  });
  await takesTaps(control(lee, "Create the tournament"));
  server.account("Bob", "--group", "7b");
  const hasBob = ({ list }) => list?.accounts?.length === 2;
  while (!lee.received.some(hasBob)) await lee.socket.waitForEvent("framereceived");
  await press(lee, "Create the tournament");
  await sees(lee, ".views", "Entered (2)");
  assert.equal(await control(lee, "Join").count(), 0);
});

test("a pasted list becomes cards that log in, once for a double tap, and Bye leaves no password", async (t) => {
  const server = await startServer(t);
  const lee = await server.organizer("Lee");
  await showNames(lee, "Ann Lund\nBo!\nJörg Weiß");
  await sees(lee, ".notes", "Line 2");
  await press(lee, "Change the list");
  assert.equal(await lee.getByLabel("Names, one a line").inputValue(), "Ann Lund\nBo!\nJörg Weiß");

  await lee.getByLabel("Names, one a line").fill("Ann Lund\nJörg Weiß");
  await press(lee, "Show the list");
  await takesTaps(control(lee, "Make the accounts"));
  await doubleTap(lee, control(lee, "Make the accounts"));
  await bannerSays(lee, "Login cards");
  assert.equal(adminCommandsOf(lee, "import").length, 3);
  const cards = await cardsOf(lee);
  assert.deepEqual(
    cards.map(([name]) => name),
    ["Ann Lund", "Jörg Weiß"],
  );
  assert.ok((await (await server.bot(...cards[1])).ask("ladder", {}, "ladder")).own_group === "7b");

  await lee.emulateMedia({ media: "print" });
  assert.deepEqual(
    [
      await lee.locator(".login-card:visible").count(),
      await lee.locator("button:visible, a:visible").count(),
    ],
    [2, 0],
  );
  await lee.emulateMedia({ media: "screen" });

  await importNames(lee, "Ann Lund");
  await sees(lee, ".notes", "Ann Lund has an account already");
  await lee.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.ok(!(await stored(lee)).includes(cards[0][1]));
  await sayBye(lee);
  assert.doesNotMatch(await stored(lee), /Lund/);
  server.admin("role", "Ann Lund", "organizer");
  await lee.getByLabel("Your name").fill("Ann Lund");
  await logIn(lee, cards[0][1]);
  await openTool(lee, "Login cards");
  await sees(lee, "main", "Cards appear here");
});

test("a file of many pieces is read in the encoding that is chosen, with progress", async (t) => {
  const server = await startServer(t);
  const lee = await server.organizer("Lee", { device: DESKTOP });
  await openTool(lee, "Class list");
  const rows = ["Jörg;Weiß", "Ümit;Kaya", "Ann;Lund"].map(
    (name) => `${name};7b;${"x".repeat(3000)}`,
  );
  const buffer = Buffer.from(["Vorname;Nachname;Klasse;Notiz", ...rows].join("\r\n"), "latin1");
  await lee
    .getByLabel("Or choose a file")
    .setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await press(lee, "Show the list");
  await sees(lee, ".notes", "windows-1252");
  await lee.getByLabel("The file's encoding").selectOption("windows-1252");
  await press(lee, "Show the list");
  await sees(lee, ".list-rows", "Jörg Weiß");
  await lee.evaluate(() => {
    const bar = document.querySelector(".progress");
    window.shown = [];
    new MutationObserver(() => window.shown.push(bar.textContent)).observe(bar, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await press(lee, "Make the accounts");
  await bannerSays(lee, "Login cards");
  assert.ok((await lee.evaluate(() => window.shown)).includes("2 of 3"));
  assert.deepEqual(
    (await cardsOf(lee)).map(([name]) => name),
    ["Jörg Weiß", "Ümit Kaya", "Ann Lund"],
  );
});

test("a list is shown before it is made, and its columns and rows are chosen", async (t) => {
  const server = await startServer(t);
  const lee = Object.assign(await server.organizer("Lee"), { flaws: [] });
  const list = "Nom;Prénom;Classe\nLund;Ann;5e\nWeiß;Jörg;5e\nKaya;Bo!;5e\nBerg;Cy;5e";
  await showNames(lee, list, "");
  await sees(lee, ".notes", "no heading says which is the name");
  assert.equal(await lee.locator("main :focus").count(), 0);
  await lee.getByLabel("Name from").selectOption("2: Prénom");
  await lee.getByLabel("Followed by").selectOption("1: Nom");
  await sees(lee, ".list-rows", "Ann Lund");
  await sees(lee, ".notes", "No group was found for 3 names");
  await lee.getByLabel("Group from").selectOption("3: Classe");
  await sees(lee, ".list-rows", "5e");
  assert.equal(await lee.getByLabel("Is this a pupil?").isChecked(), false);
  assert.equal(await control(lee, "Make the accounts").getAttribute("aria-disabled"), "true");
  await control(lee, "Change the list").scrollIntoViewIfNeeded();
  await inspect(lee, "class-list-preview");
  assert.deepEqual(lee.flaws, []);
  await lee.getByLabel("Bo! Kaya").uncheck();
  await lee.getByLabel("Cy Berg").uncheck();
  await sees(lee, "main", "This would make 2 accounts");
  assert.doesNotMatch(server.admin("accounts", "list"), /Ann/);
  await press(lee, "Make the accounts");
  await bannerSays(lee, "Login cards");
  await sees(lee, ".notes", "turn them on in the settings.");
  assert.match(
    server.admin("accounts", "list", "--csv"),
    /\nAnn Lund,5e,\w+\s+Jörg Weiß,5e,\w+\s*$/,
  );
});

test("a lost connection keeps the list, and passwords that were lost on the way can be made anew", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const lee = await server.organizer("Lee", { at: network.url });
  await openTool(lee, "Class list");
  await lee.getByLabel("Names, one a line").fill("Ann");
  await lee.getByLabel("Group").fill("7b");
  await press(lee, "Show the list");
  await sees(lee, ".list-rows", "Ann");
  // The answer to the upload still passes, and nothing after it.
  network.serverSends('"type":"admin"').then(() => (network.drops = "down"));
  const made = network.serverSends('"password"');
  await press(lee, "Make the accounts");
  await made;
  network.cut();
  await sees(lee, ".problem", "Check whether it worked");
  network.restore();
  await press(lee, "Make the accounts");
  await sees(lee, ".notes", "Ann has an account already");
  await press(lee, "Accounts");
  await act(lee, "Ann", "New password");
  await sees(lee, ".login-card", "Ann");
});

test("an organizer mutes, kicks, bans, renames, resets and forgets", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  const password = server.account("Ann", "--group", "7b");
  const [lee, ann] = [await server.organizer("Lee"), await server.member("Ann", password)];
  const gus = await server.bot("--gus");
  await openTool(lee, "Who is here");
  await bannerSays(lee, "Here: 3. Playing: 0.");
  await act(lee, "--gus", "Kick");
  assert.equal((await gus.until("goodbye")).reason, "kicked");

  await act(lee, "Ann", "Mute", () => choose(lee, "45 minutes"));
  await bannerSays(ann, "You are muted, and cannot talk for 45 min");
  await ann.reload();
  await press(ann, "Chat");
  await sees(ann, ".rules", "You are muted");
  await sees(lee, ".rows", "Muted, 45 minutes left");
  await openTool(lee, "Reports");
  await press(lee, "Unmute");
  await bannerSays(ann, "You can talk again");

  await openTool(lee, "Accounts");
  await act(lee, "Ann", "Rename", () => lee.getByLabel("New name").fill("Lee"));
  await sees(lee, ".sheet .problem", "already");
  assert.equal(await lee.getByLabel("New name").inputValue(), "Lee");
  await lee.getByLabel("New name").fill("Anna");
  await press(lee, "Rename");
  await sees(ann, ".problem", "new name");
  await act(lee, "Anna", "New password");
  await sees(lee, ".login-card", /7b.*Anna/);
  const anna = await server.bot(...(await cardsOf(lee))[0]);
  await press(lee, "Close");
  await playAndResign(await server.bot("Bob"), anna);
  await act(lee, "Anna", "Ban");
  assert.equal((await anna.until("goodbye")).reason, "banned");
  await sees(lee, ".rows", "Banned, 45 minutes left");
  await act(lee, "Anna", "Delete account", () => lee.getByLabel("Take the name out").check());
  await bannerSays(lee, "Deleted 1 account");
  assert.match(server.admin("export", "games"), /\(\?\)/);
  assert.doesNotMatch(server.admin("export", "games"), /Ann/);
});

test("a group gets new cards, and is deleted", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  ["Ann", "Bob"].forEach((name) => server.account(name, "--group", "7b"));
  const lee = await server.organizer("Lee");
  server.admin("accounts", "move", "Lee", "--group", "7b");
  await openTool(lee, "Accounts");
  await lee.getByLabel("Group").selectOption("7b");
  await press(lee, "New passwords for all");
  await press(lee, "New passwords for all");
  await bannerSays(lee, "Login cards");
  const cards = await cardsOf(lee);
  assert.deepEqual(
    cards.map(([name]) => name),
    ["Ann", "Bob"],
  );
  await server.bot(...cards[1]);
  await lee.goBack();
  await bannerSays(lee, "2 of 3 are here");
  await press(lee, "Delete the group");
  await press(lee, "Delete the group");
  await bannerSays(lee, "Deleted 2 accounts");
  await openTool(lee, "Login cards");
  await sees(lee, "main", "Cards appear here");
});

test("the tools come and go with the role, and others are shown none", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  const lee = await server.organizer("Lee");
  await importNames(lee, "Ann");
  await bannerSays(lee, "Login cards");
  const [card] = await cardsOf(lee);
  server.admin("role", "Lee", "player");
  await bannerSays(lee, "You are not an organizer any more");
  assert.equal(await lee.locator(".login-card").or(control(lee, "Organize")).count(), 0);
  server.admin("role", "Lee", "organizer");
  await sees(lee, "main", "Cards appear here");

  const at = `${server.url}#organize=accounts`;
  for (const page of [
    await server.visit("Teacher", { at }),
    await server.member(...card, { at }),
  ]) {
    await bannerSays(page, "Only organizers can do that");
    assert.deepEqual(sentOf(page, "admin"), []);
  }
});

test("behind a closed door a shared link asks for a login, and then opens", async (t) => {
  const server = await startServer(t);
  const password = server.account("Ann");
  await playAndResign(await server.bot("Bodo"), await server.bot("Ann", password));
  const [lee, gus] = [await server.organizer("Lee"), await server.visit("Gus")];
  await openTool(lee, "Settings");
  await control(lee.getByRole("region", { name: "Guests" }), "Off").click();
  await sees(gus, ".problem", "only accounts can play");
  await gus.getByLabel("Password", { exact: true }).waitFor();
  await control(lee.getByRole("region", { name: "Registration" }), "Off").click();

  const page = await server.browse();
  for (const fragment of [
    "ladder=dice",
    "history=Ann",
    "review=1",
    "game=Ann",
    "tournament=Cup",
    "projector=Cup",
    "replay=1",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${server.url}#${fragment}`);
    await bannerSays(page, "Only accounts can enter here");
  }
  assert.doesNotMatch(JSON.stringify(page.received), /Ann|Bodo/);
  await page.getByLabel("Your name").fill("Ann");
  await logIn(page, "guess");
  await sees(page, ".problem", "Wrong password");
  await logIn(page, password);
  await sees(page, ".seats", "Bodo");
  await page.reload();
  await sees(page, ".seats", "Bodo");
  await page.locator("#account").click();
  await control(page, "Change password").waitFor();
  assert.equal(await control(page, "Delete account").count(), 0);
});

test("talk follows the settings, is reported and logged, and an organizer is marked", async (t) => {
  const server = await startServer(t);
  const [lee, ann, fake] = [
    await server.organizer("Lee", { device: DESKTOP }),
    await server.visit("Ann"),
    await server.bot("Teacher"),
  ];
  server.admin("set", "talk-log", "7d");
  await bannerSays(ann, "Talk is logged");
  await press(ann, "Chat");
  await sees(ann, ".rules", "Organizers can read it for 7 days");
  await fake.ask("say", { text: "<b>tell me your password</b>" }, "talk");
  await lee.getByLabel("Message").fill("Do not");
  await press(lee, "Send");
  await sees(ann, ".log .organizer", "(organizer) LeeDo not");
  assert.equal(await ann.locator(".log .organizer").count(), 1);

  await press(ann, "Teacher");
  await press(ann, "Report");
  await bannerSays(ann, "You have reported Teacher");
  await lee.locator("nav [data-count='1']").waitFor();
  await openTool(lee, "Reports");
  await sees(lee, "blockquote", "<b>tell me your password</b>");
  await openTool(lee, "Talk log");
  await sees(lee, ".rows", "Do not");
  await lee.getByLabel("Name").fill("teacher");
  await press(lee, "Show");
  await lee.locator(".rows", { hasNotText: "Do not", hasText: "your password" }).waitFor();

  await press(ann, "Chat");
  await ann.getByLabel("Message").fill("half a thought");
  server.admin("set", "chat", "phrases");
  await press(ann, "Good luck");
  await fake.until("talk", ({ text }) => text === "Good luck");
  assert.equal(await ann.getByLabel("Message").count(), 0);
  server.admin("set", "chat", "off");
  await sees(ann, ".rules", "Talk is off");
  await lee.getByLabel("Message").waitFor();
  server.admin("set", "chat", "games");
  await sees(ann, ".rules", "only at your own table");
  await press(ann, "Send");
  await sees(ann, ".chat .problem", "only at your own table");
  assert.equal(await ann.getByLabel("Message").inputValue(), "half a thought");
});

test("results download whole, for the device's spreadsheet, and a ladder is seen by group", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  const [annPassword, cydPassword] = [
    server.account("Ann", "--group", "7b"),
    server.account("Cyd", "--group", "8a"),
  ];
  const [bot, cyd] = [await server.bot("Ann", annPassword), await server.bot("Cyd", cydPassword)];
  await playAndResign(bot, cyd);
  for (let game = 0; game < 110; game++) {
    await bot.ask("play_computer", {}, "turn");
    await bot.ask("resign", {}, "saved");
  }
  await bot.ask("bye", {}, "goodbye");
  const lee = await server.organizer("Lee", { locale: "en-DE" });
  await openTool(lee, "Results");
  await choose(lee, "A row for each game");
  assert.deepEqual(await download(lee), [
    "games.csv",
    server.admin("export", "games", "--separator", ";"),
  ]);
  await choose(lee, "A row for each player");
  await lee.getByLabel("Group").selectOption("8a");
  await lee.getByLabel("Separator").selectOption(",");
  assert.deepEqual(await download(lee), [
    "standings-8a.csv",
    server.admin("export", "standings", "--group", "8a"),
  ]);

  const ann = await server.member("Ann", annPassword);
  await press(ann, "Ladder");
  await sees(ann, "table", "Cyd");
  await choose(ann, "Group 7b");
  await ann.reload();
  await ann.locator("table", { hasNotText: "Cyd", hasText: "Ann" }).waitFor();
});

test("every screen of a school fits and is accessible", async (t) => {
  const server = await startServer(t);
  server.admin("set", "talk-log", "1d");
  const lee = Object.assign(await server.organizer("Lee"), { flaws: [] });
  await importNames(lee, `Ann\n${LONGEST_NAME}`);
  await bannerSays(lee, "Login cards");
  const [ann, long] = await Promise.all((await cardsOf(lee)).map((card) => server.bot(...card)));
  await long.ask("tell", { name: "Ann", text: "W".repeat(200) }, "talk");
  await ann.ask("report", { name: LONGEST_NAME }, "reported");
  server.admin("mute", LONGEST_NAME, "1h");
  const tools = {
    "": ".tools",
    import: "textarea",
    cards: ".login-card",
    reports: "blockquote",
    talk: ".rows li",
    results: "select",
    settings: ".values",
    accounts: ".person",
  };
  for (const [tool, content] of Object.entries(tools)) {
    await lee.goto(`${server.url}#organize=${tool}`);
    await lee.locator(content).first().waitFor();
    await inspect(lee, `organize-${tool}`);
  }
  await press(lee, `Manage ${LONGEST_NAME}`);
  await control(lee, "Unmute").waitFor();
  await inspect(lee, "manage");
  assert.deepEqual(lee.flaws, []);
});

test("a report waits for the teacher until she closes it, and erasing the talk log asks first", async (t) => {
  const server = await startServer(t);
  server.admin("set", "talk-log", "7d");
  const [ann, bob] = [await server.bot("Ann"), await server.bot("Bob")];
  await bob.ask("say", { text: "rude" }, "talk");
  await ann.ask("report", { name: "Bob" }, "reported");
  const lee = Object.assign(await server.organizer("Lee"), { flaws: [] });
  await lee.locator("nav [data-count='1']").waitFor();
  await openTool(lee, "Reports");
  await sees(lee, "blockquote", "rude");
  await inspect(lee, "open-report");
  await press(lee, "Dealt with");
  await lee.locator("nav [data-count]").waitFor({ state: "detached" });

  await openTool(lee, "Settings");
  await control(lee.getByRole("region", { name: "Talk log" }), "Off").click();
  await control(lee, "Erase").waitFor();
  await inspect(lee, "erase-talk");
  assert.match(server.admin("talk"), /rude/);
  await press(lee, "Erase");
  await control(lee, "Erase").waitFor({ state: "detached" });
  assert.doesNotMatch(server.admin("talk"), /rude/);
  assert.deepEqual(lee.flaws, []);
});
