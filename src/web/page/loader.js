// Loads a screen or a sheet that the first game does not need, when it is first shown. The build
// script serves each such module under its file name, whichever folder holds it.

/** @import { Screen, SheetView } from "./types.js" */
import { button, spinner } from "./screens/controls.js";
import { redraw, state } from "./state.js";
import { loadLazyWords, t } from "./words.js";

/** @type {Map<string, {default: () => any} | "loading" | "failed">} */
const modules = new Map();
/** @type {Promise<unknown> | undefined} */
let sharedFiles;

/** @param {string} name @returns {Screen} */
export const lazyScreen = (name) => drawLazy(name);
/** @param {string} name @returns {SheetView} */
export const lazySheet = (name) => drawLazy(name);

/** @param {string} name */
function drawLazy(name) {
  const module = modules.get(name);
  if (typeof module === "object") return module.default();
  // With no network, a reload would put the browser's error page in place of the game.
  if (module === "failed") {
    return {
      title: t("page-not-loaded"),
      body: [button(t("page-try-again"), () => location.reload(), { disabled: state.isOffline })],
    };
  }
  if (!module) load(name);
  return { title: t("page-loading"), body: [spinner()] };
}

/** @param {string} name */
async function load(name) {
  modules.set(name, "loading");
  try {
    sharedFiles ??= Promise.all([loadLazyWords(), loadStyles()]);
    modules.set(name, (await Promise.all([import(`./${name}.js`), sharedFiles]))[0]);
  } catch {
    // After an upgrade the server has none of this version's files, and the page starts anew.
    const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
      () => undefined,
    );
    if (own?.status === 404) return location.reload();
    modules.set(name, "failed");
  }
  redraw();
}

function loadStyles() {
  return new Promise((onload, onerror) => {
    const href = new URL("lazy.css", import.meta.url);
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
}
