// This link takes a position from another screen to an organizer's question for the class.

/** @import { Game } from "../protocol.js" */
import { h } from "../dom.js";
import { addressOf } from "../routes.js";
import { state } from "../state.js";
import { t } from "../words.js";

/** @param {Game} game @param {number[]} moves */
export const askLink = (game, moves) =>
  state.me?.organizer &&
  game !== "dice" &&
  h(
    "a.button",
    { href: addressOf({ organize: "question", game, moves: moves.join("") }) },
    t("page-ask"),
  );
