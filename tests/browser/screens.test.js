// Every screen, on a phone and a desktop, light and dark: none scrolls sideways, and axe finds no
// barrier. With PARLOR_SCREENSHOTS set to a folder, each is also saved there to be looked at.

import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { choose, giveName, openClub, playOut, press, race, register, seat, sees } from "./club.js";

const SIZES = { phone: { width: 360, height: 700 }, desktop: { width: 1200, height: 800 } };
const LONGEST_NAME = "W".repeat(32);

async function inspect(page, screen) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.mouse.move(0, 0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const name = `${screen}-${size}-${colorScheme}`;
      const folder = process.env.PARLOR_SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: !(await page.locator("dialog[open]").count()) });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, name);
      const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false, runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] }));
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id}: ${node.html}`)), []);
    }
  }
}

test("every screen fits and is accessible", async (t) => {
  const club = await openClub(t);
  const ann = await club.browse();
  await inspect(ann, "door");
  await giveName(ann, "Ann");
  await ann.locator("#open-account").click();
  await inspect(ann, "account");
  await press(ann, "Close");
  await register(ann, "secret");
  const bob = await club.visit("Bob");
  await register(bob, "secret");
  const [minji, long] = [await club.telnet("민지"), await club.telnet(LONGEST_NAME)];
  long.type("play computer");
  minji.type("wait for game: tic tac toe");
  minji.type("say Anyone for a quick game before lunch?");
  await sees(ann, "#games", LONGEST_NAME);
  await sees(ann, "#players", "Waits for");
  await inspect(ann, "lobby");
  await press(ann, "Help");
  await inspect(ann, "help");
  await press(ann, "Close");
  await press(ann, LONGEST_NAME);
  await inspect(ann, "player");
  await press(ann, "Close");
  await ann.locator("#games").getByRole("button", { name: "Watch" }).click();
  await sees(ann, "h1", "Watching");
  await inspect(ann, "watching");
  await ann.getByRole("link", { name: "Back to the lobby" }).click();
  await press(ann, "Invite a friend");
  await sees(ann, "#pending", "Waiting");
  await inspect(ann, "waiting");
  await press(bob, "Invite Ann");
  await sees(ann, "#question", "Bob invites you");
  await inspect(ann, "invited");
  await press(ann, "Yes");

  await playOut([bob, ann], [4, 4, 3, 5, 5, 3, 6, 2, 6]);
  await bob.getByLabel("Message", { exact: true }).fill("Your move. Take your time!");
  await press(bob, "Send");
  await sees(ann, "#chat-log", "Take your time");
  await inspect(ann, "connect-four");
  await playOut([ann, bob], [4, 1, 5, 1, 5]);
  await sees(ann, "#saved", "Saved");
  await inspect(ann, "ended");
  await press(ann, "No");
  await bob.getByRole("link", { name: "Back to the lobby" }).click();

  await seat(ann, bob, "Tic Tac Toe");
  await playOut([ann, bob], [5, 1, 3, 2]);
  await sees(ann, "#status", "Your turn");
  await inspect(ann, "tic-tac-toe");
  await playOut([ann], [7]);
  await sees(ann, "#saved", "Saved");
  await inspect(ann, "tic-tac-toe-ended");
  await press(ann, "No");
  await bob.getByRole("link", { name: "Back to the lobby" }).click();

  for (const page of [ann, bob]) {
    await choose(page, "Dice race");
    await press(page, "Quick play");
    await sees(page, "#pending", /dice/i);
  }
  minji.type("play dice");
  await sees(ann, "#pending", "3 at the dice table");
  await inspect(ann, "gathering");
  await press(ann, "Start the race");
  await press(ann, "Roll the die");
  await press(bob, "Roll the die");
  await sees(ann, "#detail", "Bob rolled");
  await inspect(ann, "dice");
  minji.type("resign");
  await Promise.all([ann, bob].map(race));
  await sees(ann, "#saved", "Saved");

  await ann.getByRole("button", { name: "No" }).or(ann.getByRole("link", { name: "Back to the lobby" })).click();
  await ann.getByRole("link", { name: "Ladder" }).click();
  await sees(ann, "#ladder", "Bob");
  await inspect(ann, "ladder");
  await ann.getByRole("link", { name: "My games" }).click();
  await sees(ann, "#history", "Latest games");
  await inspect(ann, "history");
  await ann.getByRole("link", { name: /Replay.*Dice race/ }).click();
  for (let step = 0; step < 2; step++) await press(ann, "Next");
  await inspect(ann, "replay");

  await ann.locator("#open-account").click();
  await press(ann, "Bye: leave Parlor");
  await press(ann, "Start");
  await ann.getByLabel("Password", { exact: true }).fill("wrong");
  await press(ann, "Log in");
  await sees(ann, "#door-problem", "Wrong password");
  await inspect(ann, "login");
});

test("so do a crowded lobby, a full dice table and the longest track", async (t) => {
  const club = await openClub(t, "--dice-squares", "200");
  const ann = await club.visit(LONGEST_NAME);
  const pupils = [];
  for (let number = 1; number <= 110; number++) pupils.push(await club.telnet(`Pupil ${number}`));
  await sees(ann, "#player-count", "111");
  await press(ann, "Show all");
  await press(ann, "Next");
  await sees(ann, "#directory", /2 of 2.*Pupil 110/s);
  await inspect(ann, "directory");
  await press(ann, "Close");
  await choose(ann, "Dice race");
  await press(ann, "Quick play");
  await sees(ann, "#pending", "Waiting");
  pupils.slice(0, 7).forEach((pupil) => pupil.type("play dice"));
  await sees(ann, "#status", "Your turn");
  await inspect(ann, "long-race");
});
