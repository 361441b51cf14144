// Every screen is made of these buttons, fields and pictures.

/** @import { Game } from "../protocol.js" */
/** @import { Requests } from "../requests.js" */
/** @import { Child } from "../types.js" */
import { h } from "../dom.js";
import { can, isBusy, request } from "../rpc.js";
import { redraw, state } from "../state.js";

const ICONS = {
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  help: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 19.5v.1",
  language: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8.5a5 5 0 0 1 0 7",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5m0-5-5 5",
  close: "M6 6l12 12M18 6 6 18",
  play: "M7 4l13 8-13 8z",
  ladder: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  history: "M12 3a9 9 0 1 0 .1 0M12 7v5l3 3",
  organize: "M3 4h18v12H3zM8 21l2-5m6 5-2-5M7 9h6",
  bracket: "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  send: "M12 20V5M5 11l7-7 7 7",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

/**
 * Each game's picture is a list of strokes: a path, its colour and its width.
 * @type {Record<Game, [string, string, number][]>}
 */
const PICTURES = {
  "connect-four": [
    ["M18 18h.1M38 18h.1M58 18h.1M18 38h.1M38 38h.1M18 58h.1", "#1740a8", 16],
    ["M18 78h.1M38 58h.1M58 38h.1M78 18h.1M78 58h.1M58 78h.1", "#ff6159", 16],
    ["M38 78h.1M58 58h.1M78 38h.1M78 78h.1", "#ffcb2e", 16],
    ["M18 78 78 18", "#fff", 3],
  ],
  "tic-tac-toe": [
    ["M36 13v70M60 13v70M13 36h70M13 60h70", "#fff6", 2],
    ["m17 17 12 12m0-12L17 29m25 13 12 12m0-12L42 54m25 13 12 12m0-12L67 79", "#fff", 5],
    ["M73 16a7 7 0 1 0 .1 0M23 41a7 7 0 1 0 .1 0", "#ffcb2e", 5],
  ],
  dice: [
    ["M30 37 59 30 66 59 37 66z", "#fff", 30],
    ["M32 38h.1M58 32h.1M48 48h.1M38 64h.1M64 58h.1", "#2a2152", 10],
  ],
};

/** @param {Game} game */
export function picture(game) {
  const strokes = PICTURES[game].map(([d, stroke, width]) =>
    h("path", { d, stroke, "stroke-width": width }),
  );
  return h(
    "svg.picture",
    { class: `of-${game}`, viewBox: "0 0 96 96", "aria-hidden": "true" },
    strokes,
  );
}

/** @param {string} name */
export function avatar(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 47 + letter.charCodeAt(0) * 67) % 360, 0);
  return h(
    "span.avatar",
    { "aria-hidden": "true", style: { "--hue": hue } },
    letters[0]?.toUpperCase(),
  );
}

export const spinner = () => h(".spinner", { "aria-hidden": "true" });

/**
 * Draws a button. Its label is its key, so a button whose meaning changes is a new element, which
 * ignores taps for a moment.
 * @param {string} label
 * @param {(() => void) | undefined} act
 * @param {Record<string, any>} props `icon` is shown in place of the label; `disabled` disables it.
 */
export function button(label, act, { icon: shape, disabled, ...props } = {}) {
  const onclick = () => {
    act?.();
    redraw();
  };
  const named = shape && {
    "aria-label": label,
    title: label,
    class: ["round", props.class].flat(),
  };
  return h(
    "button",
    {
      key: label,
      type: "button",
      onclick,
      "aria-disabled": Boolean(disabled) && "true",
      ...props,
      ...named,
    },
    shape ? icon(shape) : label,
  );
}

/**
 * Draws a button that needs the server. It shows when the request with `key` is under way. If the
 * key begins with a type of request, the button works only while the server would take that.
 * @param {string} label
 * @param {string} key
 * @param {(() => void) | undefined} act
 * @param {Record<string, any>} props
 */
export function serverButton(label, key, act, props = {}) {
  return button(label, act, {
    ...props,
    "aria-busy": isBusy(key) && "true",
    disabled: props.disabled || isBusy(key) || state.isOffline || !can(key.split(" ")[0]),
  });
}

/**
 * @template {keyof Requests} Type
 * @param {string} label
 * @param {Type} type
 * @param {Requests[Type]} fields
 * @param {Record<string, any>} props
 */
export function requestButton(label, type, fields, props = {}) {
  const key = `${type} ${JSON.stringify(fields)}`;
  return serverButton(label, key, () => request(type, fields, { key }), props);
}

/**
 * Draws a field whose text lives in the state, and so outlasts a failure and a change of screen.
 * @param {string} name
 * @param {Record<string, any>} props
 */
export function textField(name, props) {
  const texts = () => (props.type === "password" ? state.passwords : state.drafts);
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    texts()[name] = target.value;
    props.oninput?.();
    redraw();
  };
  return h("input", { autocomplete: "off", ...props, value: texts()[name] ?? "", oninput });
}

/** @param {string} selector @param {() => void} submit @param {Child[]} children */
export function form(selector, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
    redraw();
  };
  return h(selector, { onsubmit }, children);
}

/**
 * Shows why the request with `key` failed, and scrolls that into view.
 * @param {string} key
 */
export function errorText(key) {
  const text = state.failures[key];
  /** @param {HTMLElement} shown */
  const oncreate = (shown) => shown.parentElement?.scrollIntoView({ block: "nearest" });
  return h("p.problem", { role: "alert" }, text && h("span", { key: text, oncreate }, text));
}

/**
 * Draws radio buttons as a row of choices.
 * @template Value
 * @param {string} label
 * @param {[Value, ...Child[]][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choices(label, options, chosen, choose, className = "") {
  return h(
    ".choices",
    { role: "radiogroup", "aria-label": label, class: className },
    options.map(([value, ...content]) => {
      const onchange = () => {
        choose(value);
        redraw();
      };
      return h(
        "label",
        { class: value === chosen && "picked" },
        h("input", { type: "radio", name: label, checked: value === chosen, onchange }),
        content,
      );
    }),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function checkbox(label, checked, set) {
  const onchange = () => {
    set(!checked);
    redraw();
  };
  return h("label.check", {}, h("input", { type: "checkbox", checked, onchange }), label);
}
