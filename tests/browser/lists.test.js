// The lists are true and hold still, in a lobby of 100 too.

import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import { bannerSays, choose, control, isOffered, press, sees } from "./steps.js";

test("among 100, a row tells who has left and who has only dropped out of the feed", async (t) => {
  const server = await startServer(t);
  const pupils = [];
  for (let number = 100; number < 200; number++) pupils.push(await server.bot(`Pupil ${number}`));
  const ann = await server.visit("Ann");
  const row = (name) => `li:has-text('Pupil ${name}')`;
  await sees(ann, row(147), "Is here");
  const before = await ann.locator("#players b").allTextContents();
  // Those who wait come first in the feed, and push its last rows out.
  await pupils[90].ask("wait", {}, "waiting");
  await pupils[91].ask("wait", { game: "dice" }, "waiting");
  await sees(ann, row(191), "Wants");
  await pupils[47].ask("play_computer", {}, "turn");
  await sees(ann, row(147), "Plays");
  pupils[3].drop();
  await sees(ann, row(103), "Has left");
  assert.deepEqual((await ann.locator("#players b").allTextContents()).slice(0, 48), before);

  await ann.getByLabel("Find somebody").fill("180");
  await press(ann, "Pupil 180");
  await sees(ann, ".sheet", "0 won");
  assert.equal(await isOffered(ann, "Past games"), false);
  pupils[80].drop();
  await sees(ann, ".sheet", "Has left");
  assert.equal(await isOffered(ann, "Write a private message"), false);
  await press(ann, "Close");

  for (const pupil of pupils.slice(10, 30)) await pupil.ask("play_computer", {}, "turn");
  await press(ann, "Play the computer");
  await press(ann, "Resign");
  await press(ann, "Give up");
  await press(ann, "Lobby");
  assert.equal(await ann.getByLabel("Find somebody").inputValue(), "");
  await choose(ann, "Games (21)");
  await sees(ann, row(110), "Connect Four");
  pupils[10].send("resign");
  await sees(ann, row(110), "Game over");
});

test("Back from a replay leads to where the history was, and equal records share a rank", async (t) => {
  const server = await startServer(t);
  for (const number of [1, 2]) {
    const [winner, loser] = await Promise.all(
      [`Win ${number}`, `Lose ${number}`].map((name) => server.bot(name, server.account(name))),
    );
    await winner.ask("play", {}, "waiting");
    loser.send("play");
    for (const bot of [winner, loser]) await bot.move(4);
    await loser.ask("resign", {}, "saved");
    for (let game = 0; game < 8; game++) {
      await winner.ask("play_computer", {}, "turn");
      await winner.ask("resign", {}, "saved");
    }
  }
  const page = await server.browse({ at: `${server.url}#ladder` });
  await sees(page, "tbody", "Lose 2");
  assert.deepEqual(await page.locator(".rank").allTextContents(), ["🥇", "🥇", "🥉", "🥉"]);
  await press(page, "Win 1");
  const oldest = control(page, "Replay game 1, Connect Four");
  await oldest.hover();
  const { y } = await oldest.boundingBox();
  await oldest.click();
  await bannerSays(page, "Move 0 of 2");
  await page.goBack();
  assert.equal((await oldest.boundingBox()).y, y);
});
