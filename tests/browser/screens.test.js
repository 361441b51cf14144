// Every screen of the lobby, the games and the records fits, and is accessible.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, startServer } from "./harness.js";
import { LONGEST_NAME, inspect } from "./inspect.js";
import {
  bannerSays,
  choose,
  giveName,
  logIn,
  place,
  press,
  register,
  sayBye,
  seat,
  sees,
} from "./steps.js";

test("every screen fits and is accessible", async (t) => {
  const server = await startServer(t);
  const ann = Object.assign(await server.browse(), { flaws: [] });
  await bannerSays(ann, "Come and play");
  await inspect(ann, "entry");
  await giveName(ann, "Ann");
  await register(ann, "secret");
  const [bob, minji, long] = [
    await server.bot("Christopher Jones"),
    await server.bot("민지"),
    await server.bot(LONGEST_NAME),
  ];
  await bob.ask("register", { password: "secret" }, "registered");
  long.send("play_computer");
  minji.send("wait", { game: "tic-tac-toe" });
  await sees(ann, "#players", "Wants Tic Tac Toe");
  await inspect(ann, "lobby");
  await ann.locator("#players").scrollIntoViewIfNeeded();
  await inspect(ann, "people");
  await ann.locator("#account").click();
  await sees(ann, ".sheet", "Change password");
  await inspect(ann, "account");
  await press(ann, "Help");
  await sees(ann, ".sheet", "Finding a game");
  await inspect(ann, "help");
  await press(ann, "Close");
  await press(ann, "Clock and options");
  await choose(ann, "A clock each");
  await inspect(ann, "terms");
  await choose(ann, "No clock");
  await press(ann, "Done");
  await press(ann, LONGEST_NAME);
  await sees(ann, ".sheet", "Ignore");
  await inspect(ann, "player");
  await press(ann, "Close");
  minji.send("say", { text: "Anyone for a quick game before lunch?" });
  bob.send("tell", { name: "Ann", text: "Shall we play?" });
  await press(ann, "Chat");
  await ann.getByLabel("Message").fill("Me! After this one.");
  await press(ann, "Send");
  await sees(ann, ".log", "After this one");
  await inspect(ann, "chat");
  await press(ann, "Close");
  await press(ann, "Invite a friend");
  await ann.getByLabel("Link for a friend").waitFor();
  await inspect(ann, "waiting");
  await press(ann, "Cancel");
  bob.send("challenge", {
    name: "Ann",
    first: "me",
    clock: { base_millis: 600_000, increment_millis: 5000 },
  });
  await bannerSays(ann, "invites you");
  await inspect(ann, "invited");
  await press(ann, "Yes");

  for (const [theirs, mine] of [
    [4, 4],
    [3, 5],
    [5, 3],
    [6, 2],
    [6, 4],
    [1, 5],
  ]) {
    await bob.move(theirs);
    await place(ann, mine);
  }
  await bob.move(1);
  await bannerSays(ann, "Your turn");
  await inspect(ann, "connect-four");
  await place(ann, 5);
  await bannerSays(ann, "Your rating");
  await inspect(ann, "ended");
  await press(ann, "Lobby");
  await seat(ann, bob, "tic-tac-toe");
  await place(ann, 5);
  await bob.move(0);
  await place(ann, 3);
  await inspect(ann, "tic-tac-toe");
  await bob.move(1);
  await place(ann, 7);
  await press(ann, "Lobby");

  await press(ann, "Ladder");
  await sees(ann, "tbody", "Christopher");
  await inspect(ann, "ladder");
  await press(ann, "My games");
  await sees(ann, "main", "Latest games");
  await inspect(ann, "history");
  await press(ann, "Replay game 1, Connect Four");
  for (let step = 0; step < 5; step++) await press(ann, "Next");
  await inspect(ann, "replay");
  await press(ann, "Review");
  await ann.locator(".strip [data-leader]").nth(13).waitFor();
  await press(ann, "Next mistake");
  await ann.locator("[data-verdict]").nth(6).waitFor();
  await inspect(ann, "review");
  await sayBye(ann);
  await giveName(ann, "Ann");
  await logIn(ann, "wrong");
  await sees(ann, ".problem", "Wrong password");
  const { y, height } = await ann.locator(".problem").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height + 1, "the failure is below the fold");
  await inspect(ann, "login");
  assert.deepEqual(ann.flaws, []);
});

for (const [squares, racers] of [
  [25, 4],
  [25, 8],
  [200, 8],
]) {
  test(`so does a race of ${racers} over ${squares} squares`, async (t) => {
    const server = await startServer(t, "--dice-squares", `${squares}`);
    const ann = Object.assign(await server.visit("Ann"), { flaws: [] });
    await choose(ann, "Dice Race");
    await press(ann, "Quick play");
    await sees(ann, "#waiting", "Dice Race");
    const names = [
      "Christopher Jones",
      "Christopher James",
      LONGEST_NAME,
      "민지",
      "Mia",
      "Uwe",
      "Zoe",
    ].slice(0, racers - 1);
    const bots = [];
    for (const name of names) {
      bots.push(await server.bot(name));
      await bots.at(-1).ask("play", { game: "dice" }, bots.length === 7 ? "turn" : "gathering");
    }
    if (racers < 8) await inspect(ann, "gathering").then(() => press(ann, "Start the race"));
    await press(ann, "Roll");
    for (const bot of bots.slice(0, 2)) {
      await bot.until("turn", (turn) => turn.your_turn).then(() => bot.send("roll"));
    }
    await bannerSays(ann, /W to move/);
    await inspect(ann, `race-${racers}-${squares}`);
    const shown = await ann.locator(".seats b").allTextContents();
    assert.equal(new Set(shown).size, racers);
    assert.deepEqual(ann.flaws, []);
  });
}

test("with big text at 320 px, the banner is whole and the header fits", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Ann");
  await ann.setViewportSize({ width: 320, height: 640 });
  const session = await ann.context().newCDPSession(ann);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await bannerSays(ann, "first one here");
  const boxOf = (selector) => ann.locator(selector).boundingBox();
  const [lines, main, account] = await Promise.all([".lines", "main", "#account"].map(boxOf));
  assert.ok(lines.y + lines.height <= main.y + 1 && account.x + account.width <= 320);
  assert.equal(await ann.getByRole("link", { name: "Parlor" }).count(), 1);
});

test("an upright phone keeps its whole width for a field while the keyboard is up", async (t) => {
  const server = await startServer(t);
  const ann = await server.browse();
  await ann.setViewportSize({ width: 360, height: 290 });
  const widthOf = async (selector) => (await ann.locator(selector).boundingBox()).width;
  assert.equal(await widthOf("main"), 360);
  await giveName(ann, "Ann");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  await press(ann, "Chat");
  assert.equal(await widthOf(".chat"), 360);
});

test("the banner shows all of a long text, such as every term of a challenge on a result", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [
    await server.visit("Ann"),
    await server.bot("Maximiliane-Charlotte von Berg"),
  ];
  const hiddenPixels = () =>
    ann.locator(".banner .notice").evaluate((text) => text.scrollHeight - text.clientHeight);
  server.admin(
    "announce",
    "The lesson ends in five minutes. Finish your games, say Bye, and put the phones away.",
  );
  await bannerSays(ann, "phones away");
  assert.ok((await hiddenPixels()) <= 4);
  await seat(ann, bob);
  bob.send("resign");
  await bannerSays(ann, "You win");
  bob.send("challenge", {
    name: "Ann",
    clock: { base_millis: 30_000, increment_millis: 1000 },
    first: "random",
    opening: [1, 2, 1, 2, 1, 2],
  });
  await bannerSays(ann, "from 121212");
  const { y, height } = await ann.locator(".questions p").boundingBox();
  assert.ok(y + height <= (await ann.locator(".bar").boundingBox()).y);
});
