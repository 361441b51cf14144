// The tests share these steps, each of which a visitor does or sees.

import { setTimeout as pause } from "node:timers/promises";

/** Two taps this far apart are not taken for a double tap. */
export const BETWEEN_TAPS_MILLIS = 400;

export const control = (page, name) =>
  page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true }));
/** Waits for a fact, a notice or a question. */
export const bannerSays = (page, text) => sees(page, ".banner, .questions", text);
export const bannerLacks = (page, text) => page.locator(".banner", { hasNotText: text }).waitFor();
export const isOffered = (page, name) =>
  control(page, name).evaluateAll((all) => all.some((it) => it.ariaDisabled !== "true"));
export const answer = (page, question, label) =>
  control(page.locator(".questions li", { hasText: question }), label).click();
export const choose = (page, name) => page.getByRole("radio", { name }).check();
export const pieces = (page) => page.locator(".board .piece:not(.ghost)").count();
export const sentOf = (page, type) => page.sent.filter((request) => request.type === type);

export async function press(page, name) {
  if (page.pressed?.name === name) {
    await pause(Math.max(0, page.pressed.at + BETWEEN_TAPS_MILLIS - Date.now()));
  }
  await control(page, name).last().click();
  page.pressed = { name, at: Date.now() };
}

export async function sees(page, where, text) {
  await page
    .locator(where)
    .filter({ hasText: text, visible: true })
    .first()
    .waitFor()
    .catch(async (error) => {
      const [shown, sent] = [
        await page.locator("body").innerText(),
        page.sent.map(({ type }) => type),
      ];
      throw new Error(
        `no ${text} in ${where}, after sending ${sent}. The page says:\n${shown.replace(/\s+/g, " ")}`,
        { cause: error },
      );
    });
}

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
}

export async function logIn(page, password) {
  await page.getByLabel("Password", { exact: true }).fill(password);
  await press(page, "Log in");
}

/** Opens the account's sheet, and fills in its form. */
export async function typePasswords(page, chosen, present) {
  await page.locator("#account").click();
  if (present) await page.getByLabel("Your password now").fill(present);
  await page.getByLabel("New password", { exact: true }).fill(chosen);
  await page.getByLabel("New password again").fill(chosen);
}

export async function register(page, password) {
  await typePasswords(page, password);
  await press(page, "Register");
  await bannerSays(page, "You have an account");
}

export async function sayBye(page) {
  await page.locator("#account").click();
  await press(page, "Bye");
  await page.getByLabel("Your name").waitFor();
}

/** Starts a board game against a bot, with the visitor to move. */
export async function seat(page, bot, game = "connect-four") {
  await bot.ask("wait", { game }, "waiting");
  await page
    .locator(".go")
    .and(control(page, `Invite ${bot.name}`))
    .click();
  await bot.until("invited");
  bot.send("accept");
  await bannerSays(page, "Your turn");
}

/** Plays a board's button, counted from 1, and waits until the piece is there. */
export async function place(page, number) {
  await bannerSays(page, "Your turn");
  const before = await pieces(page);
  await page
    .locator(".place")
    .nth(number - 1)
    .click();
  await page.locator(".board .piece:not(.ghost)").nth(before).waitFor();
}

/** Has the visitor win at Connect Four, in seven moves. */
export async function beat(page, bot) {
  for (let move = 0; move < 3; move++) {
    await place(page, 4);
    await bot.move(5);
  }
  await place(page, 4);
  await bannerSays(page, "You win");
}

/**
 * Waits until a control takes taps. A trial click would count as the first half of a double tap.
 */
export const takesTaps = (locator) =>
  locator.and(locator.page().locator(":not([aria-disabled=true])")).hover();

/** Returns the centre of a control, once it takes taps. */
export async function centreOf(locator) {
  await takesTaps(locator);
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Touches one spot twice, 120 ms apart. The touches carry time stamps, as a real screen's do. */
export async function doubleTap(page, locator) {
  const [[x, y], session] = [await centreOf(locator), await page.context().newCDPSession(page)];
  const start = Date.now();
  for (const [index, millis] of [0, 30, 120, 150].entries()) {
    await pause(Math.max(0, start + millis - Date.now()));
    const touch =
      index % 2
        ? { type: "touchEnd", touchPoints: [] }
        : { type: "touchStart", touchPoints: [{ x, y }] };
    await session.send("Input.dispatchTouchEvent", {
      ...touch,
      timestamp: (start + millis) / 1000,
    });
  }
}

/** Has a bot roll at each of its turns, until the race is over. */
export async function keepRolling(bot) {
  for (;;) {
    const turn = await bot.until("turn");
    if (turn.your_turn) bot.send("roll");
    if (turn.to_move === null) return;
  }
}

export async function cutAndMend(network, page, meanwhile) {
  network.cut();
  await bannerSays(page, "No connection");
  await meanwhile?.();
  network.restore();
  await page.locator(".banner:not(.offline)").waitFor();
}
