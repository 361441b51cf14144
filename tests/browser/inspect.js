// Checks a screen at three sizes, light and dark, and adds what is wrong to `page.flaws`. No screen
// may scroll sideways, a game may not scroll at all, and axe must find no violation. With
// PARLOR_SCREENSHOTS set to a folder, a screenshot of each is saved there.

import axe from "axe-core";
import { DESKTOP, PHONE } from "./harness.js";

const VIEWPORTS = [
  ["phone", PHONE.viewport, "light"],
  ["phone", PHONE.viewport, "dark"],
  ["sideways", { width: 640, height: 320 }, "light"],
  ["desktop", DESKTOP.viewport, "dark"],
];
export const LONGEST_NAME = "W".repeat(32);

/** Runs in the page, and lists what is cut off, out of view or covered. */
function findLayoutFaults() {
  const main = document.querySelector("main");
  const faults = main.scrollWidth > main.clientWidth ? ["main scrolls sideways"] : [];
  const inGame = document.querySelector(".sheet")
    ? []
    : document.querySelectorAll(".play :is(.board, .seats li, .bar > *, .rolling > *)");
  for (const element of [
    ...inGame,
    ...document.querySelectorAll("h1, header > *, .banner > :is(button, a), .questions button"),
  ]) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTop = [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint((left + right) / 2, y)),
    );
    if (!isInView || !isOnTop || element.scrollWidth > element.clientWidth + 6) {
      faults.push(element.outerHTML.slice(0, 100));
    }
  }
  return faults;
}

export async function inspect(page, screen) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  for (const [size, viewport, colorScheme] of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.waitForFunction(() => !document.getAnimations().length);
    const name = `${screen}-${size}-${colorScheme}`;
    const folder = process.env.PARLOR_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
    const options = { preload: false, runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] };
    const { violations } =
      size === "phone"
        ? await page.evaluate((it) => globalThis.axe.run(it), options)
        : { violations: [] };
    const inaccessible = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}`),
    );
    page.flaws.push(
      ...[...(await page.evaluate(findLayoutFaults)), ...inaccessible].map(
        (flaw) => `${name}: ${flaw}`,
      ),
    );
  }
  await page.setViewportSize(PHONE.viewport);
}
