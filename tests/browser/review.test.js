import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./harness.js";
import { inspect } from "./inspect.js";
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
  await bannerSays(ann, "Move 5: Ann slipped");
  await ann.goBack();
  await bannerSays(ann, "You have lost");
  await ann.goForward();
  await bannerSays(ann, /Bob needed just one more.*top middle would have stopped that, and saved/);
  assert.equal(await ann.locator(".place:nth-child(2).hinted").count(), 1);
  const secondStroke = await ann
    .locator(".last .mark")
    .evaluate((cross) => getComputedStyle(cross, "::after").content);
  assert.equal(secondStroke, '""', "the mistaken cross is whole");
  await ann.reload();
  await sees(ann, ".place:nth-child(2) .label", "=");
  await ann.getByRole("img", { name: /top middle.*This move draws/ }).waitFor();
  const cyd = await server.visit("Cyd");
  await cyd.goto(ann.url());
  await bannerSays(cyd, "only Ann can see it");
  await press(ann, "Try again from here");
  await bannerSays(ann, "Your turn");
  await sees(ann, ".seats", "Perfect");
  assert.equal(await pieces(ann), 4);
});

/** Plays a game between a page, which begins, and a bot. */
async function playOut(page, bot, moves) {
  for (const [index, move] of [...moves].map(Number).entries()) {
    await (index % 2 ? bot.move(move) : place(page, move));
  }
}

test("a review opens on the missed block, plays its line, and stays the same game after practice", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await playOut(ann, bob, "4344341474");
  await press(ann, "Review");
  const lesson =
    /Move 9: Ann.*Bob had three discs stacked here.*column 4 would have stopped that\./;
  await bannerSays(ann, lesson);
  await ann.locator("[data-verdict]").nth(6).waitFor();
  assert.equal(await ann.locator(".cell.wins").count(), 4);
  await sees(ann, ".legend", "could have beaten Ann anyway");
  await press(ann, "Show me");
  await sees(ann, ".legend", "This is how Bob can win");
  await ann.locator(".cell.wins .piece").nth(3).waitFor();
  await press(ann, "Next");
  await bannerSays(ann, "Bob played column 4, and won.");

  await press(ann, "Try again from here");
  for (const next of ["Play again", undefined]) {
    await bannerSays(ann, "Your turn");
    assert.equal(await pieces(ann), 8);
    await press(ann, "Hint");
    await bannerSays(ann, "Try column 4. It stops the computer from making a winning line.");
    await place(ann, 1);
    await bannerSays(ann, "You have lost");
    if (next) await press(ann, next);
  }
  await ann.goBack();
  await press(ann, "Next mistake");
  await bannerSays(ann, lesson);
});

test("the longest lesson fits a phone in German", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [
    await server.bot("Annemarie", server.account("Annemarie")),
    await server.bot("Maximilian"),
  ];
  await bob.ask("wait", { opening: [4, 4, 3, 3, 5, 6] }, "waiting");
  ann.send("invite", { name: "Maximilian" });
  await bob.until("invited");
  bob.send("accept");
  await ann.move(2);
  await ann.until("saved");
  const page = await server.browse({ at: `${server.url}#review=1`, locale: "de" });
  await bannerSays(page, /Zug 4: Maximilian.*Dreier mit zwei freien Enden.*gerettet/);
  await page.locator("[data-verdict]").nth(6).waitFor();
  page.flaws = [];
  await inspect(page, "lesson-de");
  assert.deepEqual(page.flaws, []);
});

test("at a mistake the sentence, the ghost disc and the ticks are of one position", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  await seat(ann, bob);
  await playOut(ann, bob, "4433");
  bob.send("bye");
  await press(ann, "Review");
  await bannerSays(ann, /Move 4: Player 2 slipped.*both ends free/);
  await sees(ann, ".hinted .label", "5✓");
  await press(ann, "Next mistake");
  await bannerSays(ann, /Move 3: Ann.*column 4 would have won/);
  await sees(ann, ".hinted .label", "4✓");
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
  await bannerSays(page, "Move 6: Bob slipped");
  await page.getByRole("slider").fill("0");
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
  await sees(ann, ".legend", /wins|anyway/);
  bob.send("rematch");
  await bannerSays(ann, "Bob wants to play again");
  await press(ann, "Yes");
  await bannerSays(ann, "Bob to move");
  await bob.move(4);
  await bannerSays(ann, "Your turn");
  bob.send("resign");
  await press(ann, "Review");
  await sees(ann, ".legend", /wins|anyway/);
  await ann.goBack();
  await press(ann, "Play again");
  await bob.until("rematch_requested");
  await press(ann, "Review");
  await sees(ann, ".legend", /wins|anyway/);
  await press(ann, "Lobby");
  await bob.until("rematch_closed");
});
