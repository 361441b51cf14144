import test from "node:test";
import { firefox } from "playwright-core";
import { DESKTOP, findProgram, openClub, useBrowser } from "./club.js";
import { beat, press, reads, register, sayBye, seat } from "./steps.js";

/** Firefox cannot be told to pretend these. */
const NO_EMULATION = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };

test("in Firefox: enter, register, play, reload, replay and leave", async (t) => {
  // This channel drives the system's own Firefox, by WebDriver BiDi.
  useBrowser(firefox.launch({ channel: "moz-firefox", executablePath: findProgram("firefox-esr", "firefox") }));
  const club = await openClub(t);
  const [ann, bob] = [await club.visit("Ann", { device: DESKTOP, ...NO_EMULATION }), await club.bot("Bob")];
  await register(ann, "secret");
  await seat(ann, bob);
  await ann.reload();
  await beat(ann, bob);
  if (process.env.PARLOR_SCREENSHOTS) await ann.screenshot({ path: `${process.env.PARLOR_SCREENSHOTS}/firefox.png` });
  await press(ann, "Replay");
  await press(ann, "Next");
  await reads(ann, "Move 1 of 7");
  await sayBye(ann);
});
