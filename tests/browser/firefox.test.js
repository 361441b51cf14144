// The main path in the system's Firefox. Playwright drives only its own build, so this uses Puppeteer.

import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, openClub } from "./club.js";

test("in Firefox: enter, register, play, reload, replay and leave", async (t) => {
  const club = await openClub(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const [page, bob, faults] = [await browser.newPage(), await club.bot("Bob"), []];
  page.on("pageerror", (error) => faults.push(error.message));
  const reads = (text) => page.waitForSelector(`.banner ::-p-text(${text})`);
  const takesTaps = (control) => control.ariaDisabled !== "true" && !control.getAnimations().length;
  const click = (selector) => page.locator(selector).filter(takesTaps).click();
  const press = (label) => click(`:is(button, a)::-p-text(${label})`);

  await page.goto(club.url);
  await page.locator("input").fill("Ann");
  await press("Start");
  await click("#account");
  await page.waitForSelector("[type=password]");
  for (const field of await page.$$("[type=password]")) await field.type("secret");
  await press("Register");
  await reads("You have an account");
  await press("Quick play");
  await page.waitForSelector("#waiting");
  bob.send("play");
  await reads("Your turn");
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
  await reads("You win");
  if (process.env.PARLOR_SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.PARLOR_SCREENSHOTS}/firefox.png` });
  }
  await press("Lobby");
  await press("My games");
  await press("Replay");
  await click("[aria-label=Next]");
  await reads("Move 1 of 7");
  await click("#account");
  await press("Bye");
  await reads("Come and play");
  assert.deepEqual(faults, []);
});
