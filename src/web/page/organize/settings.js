// This tool changes the server's stored settings. A button shows as chosen only once the server
// says so.

import { h } from "../dom.js";
import { openSheet } from "../routes.js";
import { button } from "../screens/controls.js";
import { languageName } from "../sheets/language.js";
import { state } from "../state.js";
import { LANGUAGES, t } from "../words.js";
import { LIVE_MILLIS, adminButton, queryListing, withListing } from "./admin.js";
import { formatDuration } from "./durations.js";

const DAY_SECONDS = 86_400;

export function settingsScreen() {
  /** @param {string[]} values @returns {[string, string][]} */
  const worded = (...values) => values.map((value) => [value, t("page-setting-value", { value })]);
  const kept = state.settings?.talk_log_seconds;
  const lengths = new Set([1, 7, 30].map((days) => days * DAY_SECONDS).concat(kept ?? []));
  /** @type {[string, string][]} */
  const logs = [...lengths].map((seconds) => [`${seconds}s`, formatDuration(seconds)]);
  /** @type {[string, string][]} */
  const languages = LANGUAGES.map((tag) => [tag, languageName(tag)]);
  return {
    detail: t("page-settings-detail"),
    body: [
      withListing(queryListing(["settings"], LIVE_MILLIS), (now) =>
        h(
          ".stack",
          {},
          setting("guests", worded("on", "off"), now.guests),
          setting("registration", worded("on", "off"), now.registration),
          setting("chat", worded("all", "games", "phrases", "off"), now.chat),
          setting("talk-log", [...worded("off"), ...logs], kept ? `${kept}s` : "off"),
          setting("language", languages, now.language),
        ),
      ),
    ],
  };
}

/** @param {string} name @param {[value: string, text: string][]} options @param {string} chosen */
function setting(name, options, chosen) {
  const id = name === "talk-log" ? "log" : name;
  const title = t("page-setting", { id });
  return h(
    "section.card.stack",
    { "aria-label": title },
    h("", {}, h("h2", {}, title), h("small.soft", {}, t("page-setting-text", { id }))),
    h(
      ".fields.values",
      {},
      options.map(([value, text]) =>
        erasesTalk(name, value)
          ? button(text, () => openSheet("shorten-log", value), { "aria-pressed": "false" })
          : adminButton(text, ["set", name, value], {
              class: value === chosen && "chosen",
              "aria-pressed": `${value === chosen}`,
            }),
      ),
    ),
  );
}

/** @param {string} name @param {string} value */
const erasesTalk = (name, value) =>
  name === "talk-log" && (parseInt(value) || 0) < (state.settings?.talk_log_seconds ?? 0);
