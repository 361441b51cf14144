// These listeners guard against stray input: a tap never works a control that has only just
// appeared, and a held key counts once.

/**
 * A new control ignores taps for this long: more than a double tap takes, and less than reading a
 * button and aiming at it.
 */
const IGNORE_TAPS_MILLIS = 450;
const DOUBLE_TAP_MILLIS = 350;
const FINGER_PIXELS = 24;
/** Keys that follow typing this closely were meant for the field, even if it has gone. */
const TYPING_MILLIS = 1000;

/** @type {Map<Element, Animation>} */
const pausedControls = new Map();
let typedAt = -Infinity;
let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/**
 * Makes a new control ignore the pointer for a moment.
 * @param {Element} control
 */
export function ignoreTapsBriefly(control) {
  pausedControls.get(control)?.cancel();
  const pause = control.animate({ pointerEvents: ["none", "none"] }, IGNORE_TAPS_MILLIS);
  pausedControls.set(control, pause);
  pause.onfinish = () => pausedControls.delete(control);
}

/**
 * Finds the controls that no sheet covers.
 * @param {string} selector
 */
export const usableControls = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter(
    (control) => !control.closest("[inert]"),
  );

export const isTyping = () =>
  Boolean(
    document.activeElement?.matches(
      "input:not([type=radio]):not([type=checkbox]):not([type=range]), select, textarea",
    ),
  );

// Repeated taps on one spot are meant for what was there before, so they extend the pause.
addEventListener(
  "pointerdown",
  ({ clientX, clientY }) => {
    for (const [control, pause] of pausedControls) {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      if (left <= clientX && clientX <= right && top <= clientY && clientY <= bottom) {
        pause.currentTime = 0;
      }
    }
  },
  true,
);

// Controls use `aria-disabled`, because `disabled` would drop the focus and hide them from the
// keyboard. A double tap is detected by the events' time stamps, which are right even on a phone
// that lags.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (!control) return;
    const { timeStamp, clientX, clientY } = event;
    // Old Safari does not animate `pointer-events`, so a tap can reach a paused control.
    const isEarly = pausedControls.get(control)?.playState === "running";
    const isSecondTap =
      !control.closest(".repeats") &&
      timeStamp - lastTap.timeStamp < DOUBLE_TAP_MILLIS &&
      Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < FINGER_PIXELS;
    if (control.matches("[aria-disabled=true]") || (event.detail && (isEarly || isSecondTap))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { timeStamp, clientX, clientY };
    }
  },
  true,
);

// A control names its key in `aria-keyshortcuts`, which then works wherever the focus is.
addEventListener("keydown", (event) => {
  const { key, repeat, timeStamp } = event;
  const isBurst = timeStamp - typedAt < TYPING_MILLIS;
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  if (repeat && (key === "Enter" || (key === " " && !isTyping()))) return event.preventDefault();
  if (isTyping() || isBurst) {
    typedAt = key.length === 1 ? timeStamp : -Infinity;
    return;
  }
  if (document.activeElement?.matches("[type=range]")) return;
  const [control] = usableControls(`[aria-keyshortcuts~="${CSS.escape(key)}" i]`);
  if (!control) return;
  event.preventDefault();
  if (!repeat || key.startsWith("Arrow")) control.click();
});
addEventListener("pointerdown", () => (typedAt = -Infinity));
