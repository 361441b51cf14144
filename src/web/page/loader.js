// Loads a screen or a sheet that the first game does not need, when it is first shown. The build
// script serves each such module under its file name, whichever folder holds it.

/** @import { Screen, SheetView } from "./types.js" */
import { button, spinner } from "./screens/controls.js";
import { redraw, state } from "./state.js";
import { loadLazyWords, t } from "./words.js";

/**
 * A browser never imports again what has once failed to, so only a reload mends a broken module.
 * @type {Map<string, {default: () => any} | "loading" | "broken">}
 */
const modules = new Map();
/** @type {Promise<unknown> | undefined} */
let lazyStyles;

/** @param {string} name @returns {Screen} */
export const lazyScreen = (name) => drawLazy(name);
/** @param {string} name @returns {SheetView} */
export const lazySheet = (name) => drawLazy(name);

/** @param {string} name */
function drawLazy(name) {
  const module = modules.get(name);
  if (typeof module === "object") return module.default();
  if (module === "broken" || state.failures[`load ${name}`]) {
    const retry = () => (module ? location.reload() : delete state.failures[`load ${name}`]);
    return {
      title: t("page-not-loaded"),
      // With no network, a reload would put the browser's error page in place of the game.
      body: [button(t("page-try-again"), retry, { disabled: state.isOffline })],
    };
  }
  if (!module) load(name);
  return { title: t("page-loading"), body: [spinner()] };
}

/**
 * Loads a module. It is fetched before it is imported, so that a lost network is only a failure,
 * which ends with the next connection.
 * @param {string} name
 */
async function load(name) {
  modules.set(name, "loading");
  try {
    const file = await fetch(new URL(`${name}.js`, import.meta.url));
    // After an upgrade the server has none of this version's files, and the page starts anew.
    if (file.status === 404) return location.reload();
    await Promise.all([file.text(), loadLazyWords(), (lazyStyles ??= loadStyles())]);
    modules.set(name, await import(`./${name}.js`).catch(() => "broken"));
  } catch {
    modules.delete(name);
    state.failures[`load ${name}`] = name;
  }
  redraw();
}

function loadStyles() {
  return new Promise((onload, onerror) => {
    const href = new URL("lazy.css", import.meta.url);
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  }).catch((failure) => {
    lazyStyles = undefined;
    throw failure;
  });
}
