import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import { bannerSays, beat, pieces, place, press, register, seat, sees } from "./steps.js";

test("a guest finds the losing move, sees what would have held, and tries again from there", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob, "tic-tac-toe");
  // Only Ann's third move is a mistake: it leaves the top row open.
  for (const [mine, theirs] of [
    [5, 0],
    [9, 2],
    [4, 1],
  ]) {
    await place(ann, mine);
    await bob.move(theirs);
  }
  await press(ann, "Review");
  await bannerSays(ann, "One move changed");
  await ann.goBack();
  await bannerSays(ann, "You have lost");
  await ann.goForward();
  await press(ann, "Next mistake");
  await bannerSays(ann, /Move 5: Ann slipped.*top middle would have held a draw/);
  assert.equal(await ann.locator(".place:nth-child(2).hinted").count(), 1);
  const secondStroke = await ann
    .locator(".last .mark")
    .evaluate((cross) => getComputedStyle(cross, "::after").content);
  assert.equal(secondStroke, '""', "the mistaken cross is whole");
  await ann.reload();
  await sees(ann, ".place:nth-child(2) .label", "✓");
  const cyd = await server.visit("Cyd");
  await cyd.goto(ann.url());
  await bannerSays(cyd, "only Ann can see it");
  await press(ann, "Try again from here");
  await bannerSays(ann, "Your turn");
  await sees(ann, ".seats", "level 5");
  assert.equal(await pieces(ann), 4);
});

test("a stored game's review opens from its replay without a name, and judges all seven columns", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await register(ann, "secret");
  await seat(ann, bob);
  await beat(ann, bob);
  await bob.until("saved");
  const page = await server.browse({ at: `${server.url}#replay=1` });
  await press(page, "Review");
  await page.locator("[data-verdict]").nth(6).waitFor();
  assert.equal((await page.locator(".label").allTextContents()).join(" "), "1✗ 2✗ 3= 4✓ 5= 6✗ 7✗");
  await page.locator(".strip [data-leader]").nth(6).waitFor();
});

test("the rematch stays open during a review, and can be agreed to there", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await beat(ann, bob);
  await press(ann, "Review");
  await sees(ann, ".legend", "Next move");
  bob.send("rematch");
  await bannerSays(ann, "Bob wants to play again");
  await press(ann, "Yes");
  await bannerSays(ann, "Bob to move");
  await bob.move(4);
  await bannerSays(ann, "Your turn");
  bob.send("resign");
  await press(ann, "Review");
  await sees(ann, ".legend", "Next move");
  await ann.goBack();
  await press(ann, "Play again");
  await bob.until("rematch_requested");
  await press(ann, "Review");
  await sees(ann, ".legend", "Next move");
  await press(ann, "Lobby");
  await bob.until("rematch_closed");
});
