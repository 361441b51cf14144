// This tool shows the talk log. The server records each reading, so the page does not poll it.

import { h } from "../dom.js";
import { navigate } from "../routes.js";
import { invalidateQueries } from "../rpc.js";
import { button, form, textField } from "../screens/controls.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { downloadButton, queryListing, withListing } from "./admin.js";
import { formatDuration } from "./durations.js";
import { flag } from "./fields.js";

export function talkLogScreen() {
  const kept = state.settings?.talk_log_seconds;
  if (!kept) return { body: [h("p.card.soft", {}, t("page-talk-log-off"))] };
  const { name, since } = state.route;
  state.drafts["talk name"] ??= name;
  state.drafts["talk since"] ??= since;
  const words = ["talk", ...flag("--since", since), ...(name ? ["--", name] : [])];
  return {
    detail: t("talk_log_on", { duration: formatDuration(kept) }),
    body: [
      form(
        "form.fields",
        show,
        h(
          "label",
          {},
          t("page-name"),
          textField("talk name", { maxlength: 96, placeholder: t("page-all-groups") }),
        ),
        h("label", {}, t("page-since"), textField("talk since", { type: "date" })),
        button(t("page-show"), undefined, { type: "submit", class: "primary" }),
        downloadButton(words, "talk.csv"),
      ),
      h(
        ".card",
        {},
        withListing(queryListing(words), ({ talk }) =>
          h("ul.rows", { "data-empty": t("page-talk-log-empty") }, talk.map(loggedLine).reverse()),
        ),
      ),
    ],
  };
}

function show() {
  const [name, since] = [state.drafts["talk name"]?.trim(), state.drafts["talk since"]];
  navigate({ organize: "talk", ...(name && { name }), ...(since && { since }) }, "replace");
  invalidateQueries();
}

/** @param {{time: string, channel: string, from: string, to: string | null, text: string}} line */
function loggedLine({ time, channel, from, to, text }) {
  const hearers = to ?? (channel === "game" ? t("page-game-heading") : t("page-to-lobby"));
  return h(
    "li",
    {},
    h(
      ".grow",
      {},
      h("small", {}, `${time} · `, h("bdi", {}, from), " → ", h(to ? "bdi" : "i", {}, hearers)),
      h("p", { dir: "auto" }, text),
    ),
  );
}
