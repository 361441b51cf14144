// Tests the course, puzzles and homework.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { BINARY, startServer } from "./harness.js";
import { inspect } from "./inspect.js";
import { bannerSays, control, pieces, press, sees, takesTaps } from "./steps.js";

const PUZZLES = execFileSync(BINARY, ["puzzles", "--json"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

async function drop(page, column) {
  const place = page.locator("button.place").nth(column - 1);
  await takesTaps(place);
  await page.keyboard.press(`${column}`);
}

/** Makes the first move of the puzzle in the address, and returns that puzzle. */
async function answer(page, isRight) {
  await page.waitForURL(/(number|puzzle)=\d/);
  const puzzle = PUZZLES[page.url().match(/(?:number|puzzle)=(\d+)/)[1] - 1];
  await bannerSays(page, /Win|Defend/);
  const isOpen = (column) => puzzle.moves.filter((it) => it === column).length < 6;
  const columns = [1, 2, 3, 4, 5, 6, 7].filter(isOpen);
  await drop(
    page,
    columns.find((it) => puzzle.solutions.includes(it) === isRight),
  );
  return puzzle;
}

test("a newcomer who is alone is offered the course first, and learns from a wrong move", async (t) => {
  const server = await startServer(t);
  const ann = Object.assign(await server.visit("Ann"), { flaws: [] });
  const top = async (name) => (await control(ann, name).boundingBox()).y;
  assert.ok((await top("Learn 0/8")) < (await top("Quick play")));
  await press(ann, "Learn 0/8");
  await sees(ann, ".tasks", "Zugzwang");
  await inspect(ann, "learn");
  await ann.locator(".tasks .to-do").click();
  await sees(ann, "main", "your disc falls");
  await inspect(ann, "step");
  await press(ann, "Try it");
  await answer(ann, false);
  await sees(ann, "main", "your opponent answers");
  await press(ann, "Solution");
  await inspect(ann, "failed");
  await press(ann, "Try again");
  for (const onward of ["Next puzzle", "Next puzzle", "Continue"]) {
    await answer(ann, true);
    await bannerSays(ann, "Solved!");
    await press(ann, onward);
  }
  await bannerSays(ann, "Four in a line");
  await press(ann, "Lobby");
  await control(ann, "Learn 1/8").waitFor();
  assert.deepEqual(ann.flaws, []);
});

test("a puzzle goes on after a reload, comes back after a restart, and gives way to a game", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url });
  const { number, moves } = PUZZLES.find((it) => it.goal === "win" && it.in === 3);
  await ann.goto(`${network.url}#puzzle=${number}`);
  await answer(ann, true);
  await bannerSays(ann, "Win in 2 moves");
  await ann.reload();
  await bannerSays(ann, "Win in 2 moves");
  assert.equal(await pieces(ann), moves.length + 2);
  await server.stop();
  await server.start();
  await bannerSays(ann, "Win in 3 moves");
  const bob = await server.bot("Bob");
  bob.send("challenge", { name: "Ann" });
  await press(ann, "Yes");
  await bannerSays(ann, "Bob to move");
  bob.send("resign");
  await bannerSays(ann, "You win");
  await ann.goto(`${network.url}#puzzle=99999`);
  await sees(ann, "main", "There is no such puzzle");
});

test("a teacher sets homework, and sees who has done it and what was hard", async (t) => {
  const server = await startServer(t);
  const ann = await server.member("Ann", server.account("Ann", "--group", "7b"));
  server.account("Bob", "--group", "7b");
  const lee = Object.assign(await server.organizer("Ms Lee"), { flaws: [] });
  await press(lee, "Organize");
  await press(lee, "Homework");
  await lee.getByLabel("Puzzles").selectOption("3");
  await lee.getByLabel("Name").fill("<b>Week 1</b>");
  await inspect(lee, "homework-form");
  await press(lee, "Set homework");
  await sees(lee, "tbody", "0/3");

  await ann.getByRole("link", { name: "Homework" }).click();
  await ann.getByRole("link", { name: "<b>Week 1</b>" }).click();
  const { number } = await answer(ann, false);
  await press(ann, "Try again");
  for (const onward of ["Next puzzle", "Next puzzle", "Continue"]) {
    await answer(ann, true);
    await press(ann, onward);
  }
  await sees(ann, ".tasks .done", "3/3");
  await sees(lee, "tbody tr", /Ann\s*3\/3\s*2/);
  await sees(lee, ".tasks", `Puzzle ${number}`);
  await inspect(lee, "homework-results");
  await press(lee, "Delete homework");
  await sees(lee, "main", "with its results?");
  await press(lee, "Delete homework");
  await lee.locator(".tasks:empty").waitFor();
  assert.deepEqual(lee.flaws, []);
});
