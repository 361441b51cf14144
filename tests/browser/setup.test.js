// These tests go from the setup link to pupils who play, and check what crosses a plain connection.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, findProgram, startServer } from "./harness.js";
import { bannerSays, control, logIn, press, sees, takesTaps } from "./steps.js";

const fromAfar = (url) => url.replace("127.0.0.1", "pi.lan");

/** Prints the page, and reads the QR codes on the paper as a camera would. */
async function scanPrint(page, folder) {
  await control(page, "Print").click({ trial: true });
  const [pdf, picture] = [join(folder, "cards.pdf"), join(folder, "cards")];
  await page.pdf({ path: pdf, format: "A4" });
  execFileSync(findProgram("pdftoppm"), ["-r", "150", "-png", "-singlefile", pdf, picture]);
  const options = ["--quiet", "--raw", "--nodbus", `${picture}.png`];
  return execFileSync(findProgram("zbarimg"), options, { encoding: "utf8" }).trim().split("\n");
}

test("the setup link leads to a tournament, whose pupils come in by the codes on their printed cards", async (t) => {
  const server = await startServer(t);
  const at = fromAfar(JSON.parse(server.admin("setup", "--json")).url);
  const lee = await server.browse({ at, device: DESKTOP, ignoreHTTPSErrors: true });
  await lee.getByLabel("The name that your pupils see").fill("Ms Lee");
  await lee.getByLabel("New password", { exact: true }).fill("open sesame");
  await lee.getByLabel("New password again").fill("open sesame");
  await press(lee, "Make my account");
  await lee.getByLabel("Names, one a line").waitFor();
  assert.doesNotMatch(lee.url(), /setup/);
  await lee.locator("textarea").fill("Ann Lund\nJörg Weiß");
  await lee.getByPlaceholder("7b").fill("7b");
  await press(lee, "Show the list");
  await press(lee, "Make the accounts");
  const codes = await scanPrint(lee, server.folder);
  assert.equal(codes.length, 2);
  await press(lee, "New tournament");

  const pupils = [];
  for (const code of codes) {
    assert.ok(code.startsWith(`${fromAfar(server.url)}#card=`), code);
    const pupil = await server.browse({ at: code });
    await pupil.locator("#account").waitFor();
    assert.equal(pupil.url(), fromAfar(server.url));
    await pupil.goBack();
    await pupil.goForward();
    assert.doesNotMatch(pupil.url(), /card/);
    pupils.push(pupil);
  }
  for (const label of ["Create the tournament", "Start"]) await press(lee, label);
  for (const pupil of pupils) await bannerSays(pupil, "round 1");

  const late = await server.browse({ at, ignoreHTTPSErrors: true });
  await late.getByLabel("The name that your pupils see").fill("Eve");
  for (const field of await late.locator("[type=password]").all()) await field.fill("x");
  await press(late, "Make my account");
  await sees(late, ".problem", "has been used");
});

test("a card that is scanned in an open tab replaces its visitor, and an old card says what to do", async (t) => {
  const server = await startServer(t);
  const lee = await server.bot("Lee", server.account("Lee"));
  server.admin("role", "Lee", "organizer");
  server.account("Ann");
  const reset = () => lee.ask("admin", { words: ["reset-password", "Ann"] }, "admin");
  const [old, { card }] = [await reset(), await reset()];
  const page = await server.visit("Kim");
  await page.goto(`${server.url}#card=${old.card}`);
  await sees(page, ".problem", "Ask your teacher");
  await page.goto(`${server.url}#card=${card}`);
  await bannerSays(page, "Ann");
  assert.equal(page.url(), server.url);
});

test("on a plain connection a pupil is handed a password, and it logs in", async (t) => {
  const server = await startServer(t);
  const at = fromAfar(server.url);
  const kim = await server.visit("Kim", { at });
  await kim.locator("#account").click();
  await takesTaps(control(kim, "Register"));
  assert.equal(await kim.locator("[type=password]").count(), 0);
  const password = await kim.getByLabel("New password").inputValue();
  await press(kim, "Register");
  await kim.locator(".sheet").waitFor({ state: "hidden" });
  await server.member("Kim", password, { at });
});

test("an organizer on a plain connection is taken to HTTPS before her password is sent", async (t) => {
  const server = await startServer(t);
  const password = server.account("Lee");
  server.admin("role", "Lee", "organizer");
  server.admin("set", "guests", "off");
  const lee = await server.browse({
    at: `${fromAfar(server.url)}#organize`,
    ignoreHTTPSErrors: true,
  });
  // The server trusts loopback, so the test answers as the server does to another machine.
  await lee.routeWebSocket(/^ws:/, (socket) =>
    socket.onMessage((text) => {
      const { type, id, password } = JSON.parse(text);
      assert.equal(password, undefined);
      if (type !== "hello") return;
      socket.send(JSON.stringify({ type: "error", id, code: "encryption_needed", message: "" }));
    }),
  );
  await lee.reload();
  await lee.getByLabel("Your name").fill("Lee");
  await logIn(lee, password);
  await lee.waitForURL(/^https:.*#organize/);
  await lee.getByLabel("Your name").fill("Lee");
  await logIn(lee, password);
  await bannerSays(lee, "Organize");
});
