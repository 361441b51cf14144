// In the lobby the visitor chooses a game and waits for one.

/** @import { Game, Messages } from "../protocol.js" */
/** @import { Screen } from "../types.js" */
import { termsLine } from "../boards/commentary.js";
import { h } from "../dom.js";
import { addressOf, openSheet } from "../routes.js";
import { query } from "../rpc.js";
import { chosenTerms, seekGame } from "../seeking.js";
import { state } from "../state.js";
import { GAMES, formatList, gameName, shortName, t } from "../words.js";
import { button, choices, picture, serverButton } from "./controls.js";
import { peopleCard } from "./people.js";
import { practiceRow } from "./practice.js";
import { computerButton, waitingCard } from "./waiting.js";

const LEVEL_FACES = ["🐣", "🐰", "🦊", "🦉", "🤖"];

/** @returns {Screen} */
export function lobbyScreen() {
  const { me, lobby, inviting, seek, links } = state;
  const tournament = lobby?.tournament;
  const news = tournament
    ? t("page-tournament-sign", { name: shortName(tournament.name), state: tournament.state })
    : lobby && t("page-players-here", { count: lobby.players_online });
  const invited = inviting.map(({ name }) => shortName(name));
  const waiting = waitingCard();
  const reply = query("learn", { brief: true });
  const progress = reply?.type === "learn" ? reply : undefined;
  // The order is settled once, so that nothing moves when somebody comes or goes.
  const isFirst = (state.practiceFirst ??=
    lobby && progress && (lobby.players_online < 2 || progress.open_homework > 0));
  const practice = progress && practiceRow(progress, Boolean(isFirst));
  return {
    title: t("page-hello", { name: shortName(me?.name ?? "") }),
    detail: tournament || !hasTerms() ? news : undefined,
    facts: [
      !waiting && hasTerms() && `${termsLine(chosenTerms())}.`,
      invited.length > 0 && `${t("page-you-invited", { name: formatList(invited) })}.`,
      seek.isLinkDead ? t("page-link-dead") : seek.request && !waiting && t("page-search-ended"),
    ],
    buttons: [
      links.length > 0 &&
        !waiting &&
        button(t("page-own-links"), () => openSheet("links"), { "data-count": links.length }),
      tournament &&
        h(
          "a.button.go",
          { key: tournament.name, href: addressOf({ tournament: tournament.name }) },
          t("page-tournament"),
        ),
    ],
    // The cards lie on each other, so the list below stays where it is.
    body: [
      state.groupNotice && h("p.card", { dir: "auto" }, `📌 ${state.groupNotice}`),
      Boolean(state.question?.number) &&
        h("a.button.primary", { href: "#question" }, t("page-class-question")),
      h(
        ".lobby",
        {},
        h(
          ".stack",
          {},
          isFirst && practice,
          h(".pile", {}, chooser(Boolean(waiting), progress?.levels), waiting),
          isFirst === false && practice,
        ),
        peopleCard(),
      ),
    ],
  };
}

const hasTerms = () => Object.values(state.choice.terms).some((term) => term !== undefined);

/** @param {Game} game */
function chooseGame(game) {
  state.choice.game = game;
  state.choice.terms.opening = undefined;
}

/** @param {boolean} inert @param {Messages["learn"]["levels"]} [beaten] */
function chooser(inert, beaten) {
  const { choice } = state;
  const { game, level } = choice;
  return h(
    ".stack",
    { inert, key: `${inert}` },
    choices(
      t("page-choose-game"),
      GAMES.map((it) => [it, picture(it), gameName(it)]),
      game,
      chooseGame,
      "tiles",
    ),
    h(
      ".row.even",
      {},
      button(t("page-terms"), () => openSheet("terms"), {
        icon: "history",
        class: ["big", hasTerms() && "chosen"],
      }),
      serverButton(
        t("page-quick-play"),
        "play",
        () => seekGame(["play", { ...chosenTerms(), keep_searching: true }]),
        { class: "go big" },
      ),
      serverButton(
        t("page-invite-friend"),
        "create_link",
        () => seekGame(["create_link", chosenTerms()]),
        { class: "primary big" },
      ),
    ),
    h(
      ".card.stack",
      {},
      choices(
        t("page-computer-level"),
        LEVEL_FACES.map((face, index) => [
          index + 1,
          h("span.face", { "aria-hidden": "true" }, face),
          t("page-level-name", { level: index + 1 }),
          beaten?.[game]?.includes(index + 1) &&
            h("span.beaten", { title: t("page-beaten") }, "⭐"),
        ]),
        level,
        (it) => (choice.level = it),
        "levels",
      ),
      computerButton(),
    ),
  );
}
