// The lobby: choosing a game, and waiting for one.

/** @import { Game } from "../protocol.js" */
/** @import { Child, Screen, Seek } from "../types.js" */
import { termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { seekGame } from "../follow.js";
import { addressOf, openSheet } from "../routes.js";
import { notify, state } from "../state.js";
import { GAMES, gameName, listed, shortName, t } from "../words.js";
import { button, checkbox, choices, picture, requestButton, serverButton } from "./controls.js";
import { peopleCard } from "./people.js";

const LEVEL_FACES = ["🐣", "🐰", "🦊", "🦉", "🤖"];

/** @returns {Screen} */
export function lobbyScreen() {
  const { me, lobby, failures, choice } = state;
  const crowd = lobby && t("page-players-here", { count: lobby.players_online });
  const waiting = waitingCard();
  return {
    title: t("page-hello", { name: shortName(me?.name ?? "") }),
    detail: failures.play ?? failures.wait ?? (hasTerms() ? termsLine({ ...choice.terms, game: choice.game }) : crowd),
    // The cards lie on each other, so the list below stays where it is.
    body: [h(".lobby", {}, h(".pile", {}, chooser(Boolean(waiting)), waiting), peopleCard())],
  };
}

const hasTerms = () => Object.values(state.choice.terms).some((term) => term !== undefined);

/** @param {Game} game */
function chooseGame(game) {
  state.choice.game = game;
  state.choice.terms.opening = undefined;
}

/** @param {boolean} inert */
function chooser(inert) {
  const { choice } = state;
  const { game, level } = choice;
  const invitation = game === "dice" ? "play" : "wait";
  return h(".stack", { inert, key: `${inert}` },
    choices(t("page-choose-game"), GAMES.map((it) => [it, picture(it), gameName(it)]), game, chooseGame, "tiles"),
    h(".row.even", {},
      button(t("page-terms"), () => openSheet("terms"), { icon: "history", class: ["big", hasTerms() && "chosen"] }),
      serverButton(t("page-quick-play"), "play", () => seekGame("play", game), { class: "go big" }),
      serverButton(t("page-invite-friend"), "wait", () => seekGame(invitation, game), { class: "primary big" })),
    h(".card.stack", {},
      choices(t("page-computer-level"), LEVEL_FACES.map((face, index) => [
        index + 1,
        h("span.face", { "aria-hidden": "true" }, face),
        t("page-level-name", { level: index + 1 }),
      ]), level, (it) => (choice.level = it), "levels"),
      h(".row", {},
        checkbox(t("page-go-second"), choice.terms.first === "you", (it) => (choice.terms.first = it ? "you" : undefined)),
        computerButton(game))));
}

/** @param {Game} game */
function computerButton(game) {
  return requestButton(t("page-play-computer"), "play_computer", { ...state.choice.terms, game, level: state.choice.level }, { class: "grow" });
}

function waitingCard() {
  const { seek, inviting: [invitation] } = state;
  if (invitation) return waitingFor(invitation.game, t("page-you-invited", { name: shortName(invitation.name) }), t("page-awaiting-answer"));
  if (!seek) return undefined;
  if (seek.names) {
    const start = requestButton(t("page-start-race"), "go", {}, { class: "go grow" });
    return waitingFor(seek.game, t("page-at-table", { count: seek.names.length }), listed(seek.names.map((name) => shortName(name))), shareRow(seek), start);
  }
  const rival = state.lobby?.players.find((it) => it.status === "waiting" && it.game === seek.game && it.name !== state.me?.name);
  const text = rival ? t("page-waits-too", { name: shortName(rival.name) }) : t("page-send-link");
  const instead = rival
    ? requestButton(t("page-play-name", { name: shortName(rival.name, 14) }), "invite", { name: rival.name }, { class: "go grow" })
    : computerButton(seek.game);
  return waitingFor(seek.game, t("page-waiting-for", { game: gameName(seek.game) }), text, shareRow(seek), instead);
}

/** @param {Game} game @param {string} title @param {string} text @param {Child} [share] @param {Child} [action] */
function waitingFor(game, title, text, share, action) {
  return h(".card.stack.waiting", { id: "waiting" },
    picture(game),
    h(".grow", { role: "status" }, h("h2", {}, title), h("p.soft", {}, text)),
    share,
    h(".row.even", {}, requestButton(t("page-cancel"), "cancel", {}), action ?? h("span")));
}

/** @param {Seek} seek */
function shareRow({ game }) {
  const link = new URL(addressOf({ invite: state.me?.name ?? "", game }), location.href).href;
  return h(".row", {},
    h("input.grow", { id: "link", readonly: true, value: link, "aria-label": t("page-link") }),
    button(t("page-copy-link"), copyLink, { class: "primary" }));
}

async function copyLink() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("link"));
  field.select();
  // The clipboard interface needs TLS, which a classroom's server may well lack.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  notify(isCopied || document.execCommand("copy") ? t("page-link-copied") : t("page-copy-yourself"));
}
