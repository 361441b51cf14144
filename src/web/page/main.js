// Draws the page from the state, whenever that has changed.

/** @import { Screen } from "./types.js" */
import { patch } from "./dom.js";
import { deviceLanguage } from "./language.js";
import { keepFocus, measureStages, restoreScroll } from "./layout.js";
import { lazyScreen, lazySheet } from "./loader.js";
import { lazyScreenName, readAddress } from "./routes.js";
import { entryScreen } from "./screens/entry.js";
import { frame } from "./screens/frame.js";
import { lobbyScreen } from "./screens/lobby.js";
import { tableScreen } from "./screens/table.js";
import { startSession } from "./session.js";
import { drawWith, state } from "./state.js";
import { syncSubscriptions } from "./subscriptions.js";
import { loadWords } from "./words.js";

/** @type {Record<string, () => Screen>} */
const SCREENS = { entry: entryScreen, lobby: lobbyScreen, table: tableScreen };

let lastAddress = "";

/** @returns {string} */
function screenName() {
  const { route, me } = state;
  if (me?.companion) return lazyScreenName() ?? "other-tab";
  return lazyScreenName() ?? (!me ? "entry" : route.game && !route.invite ? "table" : "lobby");
}

function draw() {
  const address = `${screenName()} ${state.route.game} ${state.route[screenName()]}`;
  if (address !== lastAddress) {
    // What was fetched for another screen would be old by the time that it is shown again.
    Object.assign(state, { queries: {}, practiceFirst: undefined, slots: { list: "", all: [] } });
    delete state.failures.watch;
    delete state.drafts.search;
    lastAddress = address;
  }
  syncSubscriptions(screenName() === "lobby");
  const name = screenName();
  const screen = SCREENS[name]?.() ?? lazyScreen(name);
  const kind = state.sheet?.kind;
  const sheet = kind && kind !== "chat" ? lazySheet(kind) : undefined;
  keepFocus(() => patch(document.body, frame(address, screen, sheet)));
  measureStages();
  restoreScroll();
}

loadWords(deviceLanguage()).then(() => {
  document.body.replaceChildren();
  drawWith(draw);
  readAddress();
  startSession();
});
