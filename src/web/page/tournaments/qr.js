// Draws a text as a QR code, which the server encodes.

import { h } from "../dom.js";
import { query } from "../rpc.js";

/** A scanner needs this many white squares round a code. */
const MARGIN = 4;

/** @param {string} text */
export function qrCode(text) {
  const answer = query("qr_code", { text });
  const rows = answer?.type === "qr_code" ? answer.rows : [];
  const d = rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    )
    .join("");
  const size = rows.length + 2 * MARGIN;
  return h(
    "svg.qr",
    { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": text },
    h("path", { d }),
  );
}
