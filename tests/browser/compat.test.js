// The lint knows what old browsers lack, and a browser that is older still is told so.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { ESLint } from "eslint";
import { startServer } from "./harness.js";
import { sees } from "./steps.js";

test("the lint finds what Safari 14 or Chrome 86 lacks, and allows a fallback", async () => {
  const eslint = new ESLint({
    cwd: join(import.meta.dirname, "../.."),
    overrideConfigFile: join(import.meta.dirname, "eslint.config.js"),
  });
  const isRefused = async (text) => {
    const filePath = `src/web/page/a.${text.endsWith(";") ? "js" : "css"}`;
    return (await eslint.lintText(text, { filePath }))[0].errorCount > 0;
  };
  for (const text of [
    "[].at(0);",
    "Map.groupBy([], String);",
    "structuredClone({});",
    "new Intl.ListFormat();",
    "document.body.checkVisibility();",
    "await 1;",
    "/(?<=a)b/.test('');",
    "document.querySelector('a:not(b c)');",
    "a { inset: 0 }",
    "a { width: 9cqw }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { display: flex; gap: 1em }",
    "a { user-select: none }",
    "a:has(b) { top: 0 }",
    "a, b:focus-visible { top: 0 }",
  ]) {
    assert.ok(await isRefused(text), text);
  }
  for (const text of [
    "document.body.replaceChildren([].flat());",
    "a { height: 1vh; height: 1dvh }",
    "a { display: grid; gap: 1em }",
    "@supports (inset: 0) { a { inset: 0 } }",
  ]) {
    assert.ok(!(await isRefused(text)), text);
  }
});

test("a browser that is too old, or has no JavaScript, is told so in its language", async (t) => {
  const server = await startServer(t);
  const old = await server.browse({ locale: "de" });
  // Such a browser cannot even parse the page's script.
  await old.route("**/main.js", (route) => route.abort());
  await old.reload();
  assert.equal(await old.locator("p").isVisible(), false);
  await old.addInitScript(() => delete Element.prototype.replaceChildren);
  await old.reload();
  await sees(old, "p", "zu alt");
  await sees(await server.browse({ javaScriptEnabled: false }), "p", "too old");
});
