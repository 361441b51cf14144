// The browser synthesizes the chimes, so that no sound file is loaded.

import { redraw, stored } from "./state.js";

/** The notes of each tune, in hertz. */
const TUNES = { turn: [660], call: [523, 784], win: [523, 659, 784, 1047], end: [392, 330] };
const NOTE_SECONDS = 0.12;

const Synthesizer = window.AudioContext ?? /** @type {any} */ (window).webkitAudioContext;

export const storedMute = stored("localStorage", "mute");
/** @type {AudioContext | undefined} */
let audio;

export function toggleSound() {
  storedMute.set(!storedMute.get());
  chime("turn");
  redraw();
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (audio?.state !== "running" || storedMute.get()) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [audio.createOscillator(), audio.createGain()];
    note.type = "triangle";
    note.frequency.value = frequency;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume);
    volume.connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}

// A browser lets a page begin to sound only in answer to a tap or a key.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => (audio ??= new Synthesizer()).resume(), true);
}
