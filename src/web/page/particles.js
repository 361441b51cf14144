// Chooses the form of a Korean particle, by the rules of the server's `words/particles/`.

/**
 * @typedef {[afterVowel: string, afterRieul: string, afterConsonant: string, both: string]}
 *   Particle
 */

/** @param {Particle} forms @param {string} before */
export function particleAfter(forms, before) {
  // A decomposed syllable ends in its vowel or in its last consonant.
  const tail = before
    .replace(/[^\p{L}\p{N}]+$/u, "")
    .replace(/[가-힣]$/, (syllable) => syllable.normalize("NFD"));
  if (/([\u11af178l]|le|\br)$/i.test(tail)) return forms[1];
  if (/([\u11a8-\u11c2036mn]|n[eg]|ck|\B[bp])$/i.test(tail)) return forms[2];
  return forms[/[0-\u024f\u1161-\u1175]$/.test(tail) ? 0 : 3];
}
