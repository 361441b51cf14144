// Every screen for the wall has these buttons in its corner.

import { h } from "../dom.js";
import { button, icon } from "../screens/controls.js";
import { t } from "../words.js";

/* eslint-disable compat/scripts -- A browser without a full screen gets no button for it. */
const hasFullScreen = document.fullscreenEnabled;
const leaveFullScreen = () => void (document.fullscreenElement && document.exitFullscreen());
const toggleFullScreen = () =>
  document.fullscreenElement ? leaveFullScreen() : document.documentElement.requestFullscreen();
/* eslint-enable compat/scripts */

/** @param {string} href The address that closing leads to. */
export const exitButtons = (href) => [
  hasFullScreen && button(t("page-full-screen"), toggleFullScreen, { class: "quiet" }),
  h(
    "a.button.round",
    {
      href,
      "aria-label": t("page-close"),
      onclick: leaveFullScreen,
    },
    icon("close"),
  ),
];
