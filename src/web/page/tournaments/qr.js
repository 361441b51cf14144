// Draws an address as a QR code, which the server encodes.

/** @import { QrShape } from "../types.js" */
import { h } from "../dom.js";
import { query } from "../rpc.js";

/** A scanner needs this many white squares round a code. */
const MARGIN = 4;

/** Tells whether an address works on this computer only. @param {string} address */
export const isLocal = (address) => /^(\w+:\/\/)?(localhost|127\.|\[::1\])/.test(address);

/** @param {string} text */
export function qrCode(text) {
  const answer = query("qr_code", { text });
  return drawQrShape(qrShape(answer?.type === "qr_code" ? answer.rows : []), text);
}

/** @param {string[]} rows @returns {QrShape} */
export function qrShape(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return { path: runs.join(""), size: rows.length + 2 * MARGIN };
}

/** @param {QrShape} shape @param {string} label */
export const drawQrShape = ({ path, size }, label) =>
  h(
    "svg.qr",
    { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img", "aria-label": label },
    h("path", { d: path }),
  );
