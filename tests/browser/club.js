// What the browser tests share: a server of their own, Chromium, visitors and a telnet player.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const BINARY = process.env.PARLOR_BIN ?? join(import.meta.dirname, "../../target/debug/parlor");
const PATIENCE_MILLIS = 30_000;

export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `this test needs ${names[0]} on PATH`);
  return found;
}

let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    // Chromium will not start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
});
after(() => browser?.close());

/** Starts a server that ends with the test `t`. Any script error or policy breach fails that test. */
export async function openClub(t, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const ports = ["--port", "0", "--web-port", "0", "--ttt-port", "0", "--dice-port", "0"];
  const server = spawn(BINARY, ["--bind", "127.0.0.1", ...ports, "--data", join(folder, "data"), ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, RUST_LOG: "warn" },
  });
  const exited = once(server, "exit");
  const [faults, contexts, sockets, port] = [[], [], [], {}];
  t.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    sockets.forEach((socket) => socket.destroy());
    server.kill();
    await exited;
    rmSync(folder, { recursive: true, maxRetries: 5 });
    assert.deepEqual(faults, []);
  });
  for await (const line of createInterface(server.stdout)) {
    if (line === "ready") break;
    port[line.split(" ")[1]] = Number(line.split(":").at(-1));
  }
  const url = `http://127.0.0.1:${port.web}/`;

  async function browse({ at = url, ...options } = {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MILLIS);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Content Security|Trusted|404/.test(line.text()) && faults.push(line.text()));
    await page.goto(at);
    return page;
  }

  async function visit(name, options) {
    const page = await browse(options);
    await giveName(page, name);
    await page.locator("#open-account").waitFor();
    return page;
  }

  async function telnet(name) {
    const socket = connect(port["connect-four"], "127.0.0.1");
    sockets.push(socket);
    const lines = createInterface(socket)[Symbol.asyncIterator]();
    const type = (line) => socket.write(`${line}\r\n`);
    async function until(text) {
      const giveUp = setTimeout(() => socket.end(), PATIENCE_MILLIS);
      for (let line; !(line = await lines.next()).done; ) {
        if (line.value.includes(text)) return clearTimeout(giveUp);
      }
      assert.fail(`${name} never got: ${text}`);
    }
    type(name);
    await until("Welcome");
    return { type, until };
  }

  return { url, port, folder, server, browse, visit, telnet };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, where, text) => page.locator(where).filter({ hasText: text, visible: true }).first().waitFor();
export const choose = (page, game) => page.getByRole("radio", { name: game }).check();

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
}

export async function register(page, password) {
  await page.locator("#open-account").click();
  await page.getByLabel("New password").fill(password);
  await page.getByLabel("Repeat it").fill(password);
  await press(page, "Register");
  await sees(page, "#toast", "Registered");
}

/** Seats two visitors at a board game; `first` moves first. */
export async function seat(first, second, game) {
  await choose(second, game);
  await press(second, "Invite a friend");
  await press(first, `Invite ${await second.locator("#open-account").textContent()}`);
  await press(second, "Yes");
  await sees(first, "#status", "Your turn");
}

/** Plays the board's buttons, counted from 1, with the pages taking turns. */
export async function playOut(pages, places) {
  for (const [index, place] of places.entries()) {
    const board = pages[index % pages.length].locator("#board");
    await board.locator(".place").nth(place - 1).click();
    await board.locator("[aria-disabled=false]").first().waitFor({ state: "detached" });
  }
}

/** Rolls whenever it is this page's turn, and gives the result. */
export async function race(page) {
  for (;;) {
    const status = page.locator("#status", { hasText: /Your turn|You win|You have lost/ });
    const text = await status.textContent();
    if (text !== "Your turn") return text;
    const heard = await page.locator("#spoken p").last().elementHandle();
    await press(page, "Roll the die");
    await page.waitForFunction((line) => line.nextSibling || !line.isConnected, heard);
  }
}
