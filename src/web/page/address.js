// The page's two addresses: the one that pupils can open, and the encrypted one for organizers.

import { redraw } from "./state.js";

const ownAddress = location.origin + location.pathname;
/**
 * Only `localhost` and HTTPS may be of no use to pupils, and both count as secure.
 * @type {string | undefined}
 */
let sharedAddress = isSecureContext ? undefined : ownAddress;
let isAsked = false;

/** Returns the address for cards and links, once the server has told it. */
export function addressForPupils() {
  if (!sharedAddress && !isAsked) {
    isAsked = true;
    fetch("address")
      .then((response) => (response.ok ? response.text() : ""))
      .then((other) => (sharedAddress = other || ownAddress))
      .then(redraw, () => (isAsked = false));
  }
  return sharedAddress;
}

/** Returns the present address with HTTPS, which the server speaks on the same port. */
export const encryptedAddress = () =>
  `https://${location.hostname}:${location.port || 80}${location.pathname}${location.hash}`;

export const isEncrypted = location.protocol === "https:";
