// In this sheet the visitor invites, writes to, ignores or reports another player.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { addressOf, closeSheet, openSheet } from "../routes.js";
import { can, query, request } from "../rpc.js";
import { isChatBeside } from "../screens/chat.js";
import { button, errorText, requestButton, serverButton, spinner } from "../screens/controls.js";
import { inviteButton } from "../screens/people.js";
import { notify, state } from "../state.js";
import { privateThread } from "../threads.js";
import { t } from "../words.js";

/** The server is asked this often whether the player is still here. */
const FRESH_MILLIS = 2000;

/** @returns {SheetView} */
export default function playerSheet() {
  const { ignored, me, sheet } = state;
  const name = sheet?.name ?? "";
  const who = query("who", { names: [name] }, FRESH_MILLIS);
  if (!who && !state.isOffline) return { title: name, body: [spinner()] };
  const player = who?.type === "who" ? who.players[0] : undefined;
  if (!ignored && state.me && !state.isOffline && !state.failures.ignore) request("ignore", {});
  const isIgnored = ignored?.includes(name);
  return {
    title: t("speaker", { name, is_organizer: player?.organizer }),
    body: [
      h(
        "p.soft",
        {},
        player
          ? t("page-score", { wins: player.wins, losses: player.losses, draws: player.draws })
          : who?.type === "who" && t("page-has-left"),
      ),
      can("challenge") &&
        (player
          ? inviteButton(name, false)
          : button(t("page-invite"), undefined, { disabled: true })),
      button(t("page-write-to"), () => openThread(name), { class: "primary", disabled: !player }),
      requestButton(
        isIgnored ? t("page-stop-ignoring") : t("page-ignore"),
        isIgnored ? "unignore" : "ignore",
        { name },
        { disabled: !ignored },
      ),
      player?.registered &&
        can("history") &&
        h("a.button", { href: addressOf({ history: name }) }, t("page-past-games")),
      me?.organizer
        ? !player?.organizer && button(t("page-manage"), () => openSheet("manage", name))
        : reportButton(name),
      errorText("report"),
    ],
  };
}

/** @param {string} name */
function reportButton(name) {
  const report = () =>
    request(
      "report",
      { name },
      {
        onReply(reply) {
          if (reply.type !== "reported") return;
          closeSheet();
          notify(t("reported", { name }));
        },
      },
    );
  return h(
    ".stack",
    {},
    serverButton(t("page-report"), "report", report, { class: "danger" }),
    h("small.soft", {}, t("page-report-text")),
  );
}

/** @param {string} name */
function openThread(name) {
  state.thread = privateThread(name);
  if (isChatBeside()) closeSheet();
  else openSheet("chat");
  setTimeout(() => document.getElementById("message")?.focus());
}
