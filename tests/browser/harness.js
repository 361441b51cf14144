// The harness gives each browser test a server of its own, a browser, visitors and bots.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { openNetwork } from "./network.js";
import { giveName, logIn } from "./steps.js";
import { checkTypes, recordMessages } from "./types.js";

export const BINARY =
  process.env.PARLOR_BIN ?? join(import.meta.dirname, "../../target/debug/parlor");
const TIMEOUT_MILLIS = 30_000;
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `this test needs ${names[0]} on PATH`);
  return found;
}

let browser;
after(async () => {
  await (await browser)?.close();
  checkTypes();
});

function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    // Chromium will not start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    // Under these names, a page on loopback takes itself for one on another machine.
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP pi.lan 127.0.0.1, MAP stranger.example 127.0.0.1",
    ],
  });
}

/**
 * Starts a server that ends with the test `t`. Any script error or policy breach fails that test.
 */
export async function startServer(t, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const [faults, contexts, sockets, port] = [[], [], [], {}];
  let child, exited;

  async function start() {
    const ports = ["--port", "0", "--web-port", "0", "--ttt-port", "0", "--dice-port", "0"];
    child = spawn(
      BINARY,
      ["--bind", "127.0.0.1", ...ports, "--data", join(folder, "data"), ...flags],
      {
        stdio: ["ignore", "pipe", "inherit"],
        env: { ...process.env, RUST_LOG: "warn" },
      },
    );
    exited = once(child, "exit");
    for await (const line of createInterface(child.stdout)) {
      if (line === "ready") break;
      port[line.split(" ")[1]] = Number(line.split(":").at(-1));
    }
  }

  async function stop(signal) {
    child.kill(signal);
    await exited;
  }

  t.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    sockets.forEach((socket) => socket.destroy());
    await stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
    assert.deepEqual(faults, []);
  });
  await start();
  const url = `http://127.0.0.1:${port.web}/`;

  /** Opens another tab of the same browser. */
  async function openTab(context, at = url) {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()),
    );
    recordMessages(page, faults);
    await page.goto(at);
    return page;
  }

  /** Opens the page in a new browser context, which is a phone unless `device` says otherwise. */
  async function browse({ at, device = PHONE, ...options } = {}) {
    const context = await (
      await (browser ??= launchChromium())
    ).newContext({ reducedMotion: "reduce", ...device, ...options });
    contexts.push(context);
    context.setDefaultTimeout(TIMEOUT_MILLIS);
    return openTab(context, at);
  }

  async function visit(name, options) {
    const page = await browse(options);
    await giveName(page, name);
    await page.locator("#account").waitFor();
    return page;
  }

  /** Runs `parlor admin`, and gives its output. */
  const admin = (...words) =>
    execFileSync(BINARY, ["admin", "--data", join(folder, "data"), ...words], {
      encoding: "utf8",
      stdio: "pipe",
    });

  /** Makes an account, and gives its password. */
  const account = (name, ...options) =>
    JSON.parse(admin("accounts", "add", name, "--json", ...options)).accounts[0].password;

  async function member(name, password, options) {
    const page = await browse(options);
    // The button is Start or, where only accounts can enter, Log in.
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await logIn(page, password);
    await page.locator("#account").waitFor();
    return page;
  }

  function organizer(name, options) {
    const password = account(name);
    admin("role", name, "organizer");
    return member(name, password, options);
  }

  /** Connects a player who speaks JSON. Its `until` skips other messages. */
  async function bot(name, password) {
    const socket = connect(port["connect-four"], "127.0.0.1").on("error", () => {});
    sockets.push(socket);
    const lines = createInterface(socket)[Symbol.asyncIterator]();
    const send = (type, fields) => socket.write(`${JSON.stringify({ type, ...fields })}\n`);
    async function until(type, isWanted = () => true) {
      const giveUp = setTimeout(() => socket.end(), TIMEOUT_MILLIS);
      for (let line; !(line = await lines.next()).done;) {
        const message = line.value.startsWith("{") && JSON.parse(line.value);
        if (message.type !== type || !isWanted(message)) continue;
        clearTimeout(giveUp);
        return message;
      }
      assert.fail(`${name} never got ${type}`);
    }
    const ask = (type, fields, reply) => (send(type, fields), until(reply));
    async function move(at) {
      await until("turn", (turn) => turn.your_turn);
      send("move", { move: at });
    }
    await ask("hello", { name, password }, "welcome");
    return { name, send, until, ask, move, drop: () => socket.destroy() };
  }

  return {
    url,
    port,
    folder,
    start,
    stop,
    openTab,
    browse,
    visit,
    admin,
    account,
    member,
    organizer,
    bot,
    network: () => openNetwork(t, port),
  };
}
