// Checks the page's protocol.d.ts against the server: every message that a test's page receives
// goes to the type checker, and the server must understand every request.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROTOCOL = join(import.meta.dirname, "../../src/web/page/protocol.d.ts");
const MISUNDERSTOOD = ["unknown_type", "missing_field", "bad_field", "bad_json"];

/** One received message of each shape, as input for the type checker. */
const examples = new Map();

/** Gives the page `sent` and `received`, the lists of its requests and messages. */
export function recordMessages(page, faults) {
  Object.assign(page, { sent: [], received: [] });
  page.on("websocket", (socket) => {
    page.socket = socket;
    const answered = new Set();
    socket.on("framesent", ({ payload }) => page.sent.push(JSON.parse(payload)));
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      page.received.push(message);
      if (MISUNDERSTOOD.includes(message.code)) faults.push(payload);
      if ("id" in message && message.type !== "admin_progress") {
        if (answered.has(message.id)) faults.push(`a second reply: ${payload}`);
        answered.add(message.id);
      }
      examples.set(payload.replace(/\d+/g, "0"), message);
    });
  });
}

export function checkTypes() {
  if (!examples.size) return;
  const folder = mkdtempSync(join(tmpdir(), "parlor-types-"));
  // Unknown fields are allowed, as the protocol says, and messages of unknown types are skipped.
  const lines = [...examples.values()].map(
    (message) => `check("${message.type}")(${JSON.stringify(message)});`,
  );
  writeFileSync(join(folder, "protocol.d.ts"), readFileSync(PROTOCOL));
  writeFileSync(
    join(folder, "received.ts"),
    `import type { Messages } from "./protocol.js";
    declare function check<Type extends string>(type: Type):
      <Seen extends (Type extends keyof Messages ? Messages[Type] : object)>(message: Seen) => void;
    ${lines.join("\n")}`,
  );
  const tsc = join(import.meta.dirname, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["--strict", "--noEmit", "--pretty", "received.ts"], {
    cwd: folder,
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  assert.equal(status, 0, stdout);
}
