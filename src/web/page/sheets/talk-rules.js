// These notes and phrases appear above the chat's field when chat is limited or logged, or the
// visitor is muted.

/** @import { SheetView } from "../types.js" */
import { h } from "../dom.js";
import { formatDuration } from "../organize/durations.js";
import { serverButton } from "../screens/controls.js";
import { isBefore, state } from "../state.js";
import { isHeard, sendLine } from "../threads.js";
import { t } from "../words.js";

const MINUTE_MILLIS = 60_000;

/** @returns {SheetView} */
export default function talkRules() {
  const { me, settings, mutedUntil } = state;
  const minutes = Math.ceil((mutedUntil - performance.now()) / MINUTE_MILLIS);
  const isMuted = minutes > 0 && isBefore(mutedUntil - (minutes - 1) * MINUTE_MILLIS);
  const limit =
    settings?.chat === "off" ? t("chat_off") : settings?.chat === "games" && t("chat_games");
  const rule = isMuted ? t("muted", { minutes }) : !me?.organizer && limit;
  const kept = settings?.talk_log_seconds;
  return {
    title: "",
    body: [
      kept ? h("p.soft", {}, t("talk_log_on", { duration: formatDuration(kept) })) : null,
      rule && h("p.rule", {}, rule),
      !me?.organizer &&
        settings?.phrases &&
        h(
          ".phrases",
          {},
          settings.phrases.map((text) => phraseButton(text, isMuted)),
        ),
    ],
  };
}

/** @param {string} text @param {boolean} isMuted */
const phraseButton = (text, isMuted) =>
  serverButton(text, state.thread, () => sendLine(text), {
    disabled: isMuted || !isHeard(state.thread),
  });
