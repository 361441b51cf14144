// Plays the main path in the system's Firefox. Playwright drives only its own build, so this uses
// Puppeteer.

import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, startServer } from "./harness.js";

test("in Firefox: enter, register, play, reload, replay and leave", async (t) => {
  const server = await startServer(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const [page, bob, faults] = [await browser.newPage(), await server.bot("Bob"), []];
  page.on("pageerror", (error) => faults.push(error.message));
  const bannerSays = (text) => page.waitForSelector(`.banner ::-p-text(${text})`);
  const takesTaps = (control) => control.ariaDisabled !== "true" && !control.getAnimations().length;
  const click = (selector) => page.locator(selector).filter(takesTaps).click();
  const press = (label) => click(`:is(button, a)::-p-text(${label})`);

  await page.goto(server.url);
  await page.locator("input").fill("Ann");
  await press("Start");
  await click("#account");
  await page.waitForSelector("[type=password]");
  for (const field of await page.$$("[type=password]")) await field.type("secret");
  await press("Register");
  await bannerSays("You have an account");
  await press("Quick play");
  await page.waitForSelector("#waiting");
  bob.send("play");
  await bannerSays("Your turn");
  await page.reload();
  for (let move = 0; move < 4; move++) {
    await page.waitForFunction(
      (count) => document.querySelectorAll(".board .piece:not(.ghost)").length === count,
      {},
      2 * move,
    );
    await click(".place:nth-child(4)");
    if (move < 3) await bob.move(5);
  }
  await bannerSays("You win");
  if (process.env.PARLOR_SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.PARLOR_SCREENSHOTS}/firefox.png` });
  }
  await press("Lobby");
  await press("My games");
  await press("Replay");
  await click("[aria-label=Next]");
  await bannerSays("Move 1 of 7");
  await click("#account");
  await press("Bye");
  await bannerSays("Come and play");
  assert.deepEqual(faults, []);
});
