import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { findProgram, startServer } from "./harness.js";
import { beat, press, seat, sees } from "./steps.js";

/** nginx cannot pick a port itself. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Runs packaging/nginx.conf with only its ports and its certificate changed. */
async function startNginx(t, { folder, port: { web } }) {
  const [certificate, key, port] = [
    join(folder, "tls.pem"),
    join(folder, "tls.key"),
    await freePort(),
  ];
  const subject = ["-subj", "/CN=localhost", "-out", certificate, "-keyout", key];
  execFileSync(
    findProgram("openssl"),
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject],
    { stdio: "ignore" },
  );
  const site = readFileSync(join(import.meta.dirname, "../../packaging/nginx.conf"), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":8999/", `:${web}/`)
    .replace(/\/etc\S+\.pem/, certificate)
    .replace(/\/etc\S+\.key/, key);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${use};`)
    .join(" ");
  const whole = `daemon off; pid nginx.pid; error_log stderr notice; events {} http { access_log off; ${scratch}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  t.after(() => nginx.kill());
  const log = [];
  for await (const line of createInterface(nginx.stderr)) {
    if (line.includes("start worker process")) return `https://127.0.0.1:${port}`;
    log.push(line);
  }
  assert.fail(log.join("\n"));
}

test("behind nginx, with TLS and under a sub-path, a game is played and resumed", async (t) => {
  const server = await startServer(t, "--trusted-proxy", "127.0.0.1");
  const site = await startNginx(t, server);
  const ann = await server.visit("Ann", { at: `${site}/parlor`, ignoreHTTPSErrors: true });
  await press(ann, "Invite a friend");
  assert.ok(
    (await ann.getByLabel("Link for a friend").inputValue()).startsWith(`${site}/parlor/#`),
  );
  await press(ann, "Cancel");
  const bob = await server.bot("Bob");
  await seat(ann, bob);
  await ann.reload();
  await beat(ann, bob);
  await press(ann, "Help");
  await sees(ann, ".sheet", "Finding a game");
  assert.equal((await ann.request.get(`${site}/parlor/metrics`)).status(), 404);
});
