import assert from "node:assert/strict";
import test from "node:test";
import { choose, openClub, playOut, press, race, seat, sees } from "./club.js";

test("two browsers finish Connect Four, and swap sides for the rematch", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await seat(ann, bob, "Connect Four");
  await sees(bob, "#seats [aria-current]", /Ann.*\d:\d\d/);
  await playOut([ann, bob], [4, 5, 4, 5, 4, 5, 4]);
  await sees(ann, "#status", "You win");
  await sees(bob, "#status", "You have lost");
  assert.equal(await bob.locator("#board .place:nth-child(4) .wins").count(), 4);
  await sees(bob, "#spoken", "Ann played column 4.");

  await press(ann, "Yes");
  await sees(bob, "#rematch", "Ann wants to play again");
  await press(bob, "Yes");
  await sees(bob, "#status", "Your turn");
  assert.equal(await bob.locator("#board .piece:not(.ghost)").count(), 0);
});

test("two browsers draw at Tic Tac Toe, and a no ends the vote", async (t) => {
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann"), await club.visit("Bob")];
  await seat(ann, bob, "Tic Tac Toe");
  assert.equal(await ann.locator("#board button").count(), 9);
  await playOut([ann, bob], [1, 2, 3, 5, 4, 6, 8, 7, 9]);
  await sees(ann, "#status", "Draw");
  await press(ann, "Yes");
  await press(bob, "No");
  await sees(bob, "h1", "Choose a game");
  await ann.getByRole("link", { name: "Back to the lobby" }).click();
  await sees(ann, "h1", "Choose a game");
});

test("two browsers finish a dice race, with its animations on", async (t) => {
  const club = await openClub(t, "--dice-squares", "10");
  const moving = { reducedMotion: "no-preference" };
  const pages = [await club.visit("Ann", moving), await club.visit("Bob", moving)];
  for (const page of pages) {
    await choose(page, "Dice race");
    await press(page, "Quick play");
  }
  await press(pages[0], "Start the race");
  assert.deepEqual((await Promise.all(pages.map(race))).sort(), ["You have lost", "You win!"]);
  assert.equal(await pages[1].locator("#board .goal .pawn").count(), 1);
});

test("a browser plays a telnet client, by keyboard alone", async (t) => {
  const club = await openClub(t);
  const [bob, ann] = [await club.telnet("Bob"), await club.browse()];
  const tabTo = async (name) => {
    const target = ann.getByRole("button", { name, exact: true });
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((button) => button.matches(":focus"))); presses++) {
      assert.ok(presses < 30, `Tab never reaches ${name}`);
      await ann.keyboard.press("Tab");
    }
  };
  bob.type("wait for game");
  await tabTo("Start");
  await ann.keyboard.press("Shift+Tab");
  await ann.keyboard.type("Ann\n");
  await tabTo("Invite Bob");
  await ann.keyboard.press("Enter");
  await bob.until("Do you want to play");
  bob.type("y");
  for (const keys of [["ArrowRight", "Enter"], ["Space"], ["5"]]) {
    await sees(ann, "#status", "Your turn");
    for (const key of keys) await ann.keyboard.press(key);
    await bob.until("Make your move");
    await sees(ann, "#status", "Bob to move");
    bob.type("1");
  }
  await ann.getByRole("button", { name: "column 1: from the bottom Bob, Bob, Bob" }).waitFor();
  await ann.keyboard.press("5");
  await bob.until("You have lost.");
  await sees(ann, "#status", "You win");
});

test("the computer plays at the chosen level, gives a hint, and takes a resignation", async (t) => {
  const ann = await (await openClub(t)).visit("Ann");
  await choose(ann, "Tic Tac Toe");
  await ann.getByLabel("The computer's level").selectOption("5");
  await ann.getByLabel("I go second").check();
  await press(ann, "Play the computer");
  await sees(ann, "#status", "Your turn");
  await sees(ann, "#seats", "level 5");
  assert.equal(await ann.locator("#board .piece:not(.ghost)").count(), 1);
  await press(ann, "Hint");
  await sees(ann, "#detail", "It holds the draw");
  assert.equal(await ann.locator("#board .hinted:focus").count(), 1);
  await press(ann, "Resign");
  await press(ann, "Yes");
  await sees(ann, "#detail", "You resigned");
});

test("one who waits alone can race the computer instead", async (t) => {
  const ann = await (await openClub(t, "--dice-squares", "10")).visit("Ann");
  await choose(ann, "Dice race");
  await press(ann, "Quick play");
  await press(ann, "Play the computer instead");
  assert.match(await race(ann), /You win|You have lost/);
});

test("a watcher follows a game, and can walk away from it", async (t) => {
  const club = await openClub(t);
  const [ann, bob, cem] = [await club.visit("Ann"), await club.visit("Bob"), await club.visit("Cem")];
  await seat(ann, bob, "Connect Four");
  await playOut([ann, bob], [1, 2]);
  await cem.locator("#games").getByRole("button", { name: "Watch" }).click();
  await sees(cem, "h1", "Watching Connect Four");
  await playOut([ann], [3]);
  await sees(cem, "#detail", "Ann played column 3");
  await cem.getByRole("link", { name: "Back to the lobby" }).click();
  await playOut([bob], [4]);
  await cem.locator("#players").getByRole("button", { name: "Watch Bob" }).click();
  await sees(cem, "#detail", "Bob played column 4");
  await press(ann, "Resign");
  await press(ann, "Yes");
  await sees(cem, "#status", "Bob won");
});
