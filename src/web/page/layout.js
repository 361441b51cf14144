// Measures what a style sheet cannot in an old browser.

import { ignoreTapsBriefly } from "./taps.js";

/**
 * Tells each stage its own size, so that the board on it can be as large as fits. A board that has
 * moved ignores taps for a moment.
 */
export function measureStages() {
  const stages = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".stage, .winners")]);
  const sizes = stages.map((stage) => [`${stage.clientWidth}px`, `${stage.clientHeight}px`]);
  stages.forEach((stage, index) => {
    const [width, height] = sizes[index];
    if (stage.style.getPropertyValue("--stage-height") !== height) {
      stage.querySelectorAll("button").forEach(ignoreTapsBriefly);
    }
    stage.style.setProperty("--stage-width", width);
    stage.style.setProperty("--stage-height", height);
  });
}
