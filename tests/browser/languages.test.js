// The page picks the right language, and the longer German and Korean words still fit. With
// PARLOR_SCREENSHOTS set to a folder, each screen is saved there.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { particleAfter } from "../../src/web/page/particles.js";
import { startServer } from "./harness.js";
import {
  BETWEEN_TAPS_MILLIS,
  bannerSays,
  control,
  giveName,
  logIn,
  press,
  register,
  sayBye,
  sees,
} from "./steps.js";

const langOf = (page) => page.locator("html").getAttribute("lang");

test("the page follows the browser, has a switch, and an account keeps the choice", async (t) => {
  const server = await startServer(t);
  const ann = await server.browse({ locale: "de-AT" });
  await bannerSays(ann, "Komm und spiel mit");
  assert.equal(await langOf(ann), "de");
  await press(ann, "Sprache");
  await press(ann, "English");
  await bannerSays(ann, "Come and play");
  await ann.reload();
  await giveName(ann, "Ann");
  await register(ann, "secret");
  await press(ann, "Language");
  await press(ann, "한국어");
  await bannerSays(ann, "Ann 님");
  assert.equal(await langOf(ann), "ko");

  const elsewhere = await server.browse({ locale: "fr" });
  await giveName(elsewhere, "Ann");
  await logIn(elsewhere, "secret");
  await bannerSays(elsewhere, "Ann 님");
  await press(elsewhere, "언어");
  await press(elsewhere, "English");
  await control(elsewhere, "Quick play").waitFor();
  await sayBye(elsewhere);

  const next = await server.browse({ locale: "de" });
  await next.getByLabel("Dein Name").fill("Ann");
  await press(next, "Los");
  await next.getByLabel("Passwort", { exact: true }).fill("wrong");
  await press(next, "Anmelden");
  await sees(next, ".problem", "Falsches Passwort");
});

test("a particle follows the last sound, as on the server", () => {
  const cases = {
    vowel: "민수 '틱택토' 2 14 1509 Peter Max Zoé B computer",
    rieul: "하늘 4열 1 17 28 Paul Nicole R",
    consonant: "지훈 [게임] 3 10 1500 Ann Bob Jack Jane",
    both: "Иван ---",
  };
  for (const [form, words] of Object.entries(cases)) {
    for (const word of words.split(" ")) {
      assert.equal(particleAfter(Object.keys(cases), word), form, word);
    }
  }
});

/** Runs in the page, and lists overflowing controls and titles, and words that are broken. */
function findOverflows() {
  const boxes = document.querySelectorAll(
    "main, .sheet, h1, .banner p, button:not(.round, .place), .button, nav a, th, .choices label",
  );
  const found = [...boxes]
    .filter((box) => {
      const isTooHigh =
        box.matches(".banner p, button:not(.person)") && box.scrollHeight > box.clientHeight + 4;
      return box.scrollWidth > box.clientWidth + 2 || isTooHigh;
    })
    .map((box) => box.textContent.slice(0, 60));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    // The box of the letter after a soft hyphen includes that hyphen, on the line before.
    for (const { 0: word, index } of text.data.matchAll(/(?<!\u00ad)\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(word);
    }
  }
  return found;
}

const WORDS = {
  de: {
    help: "Hilfe",
    close: "Schließen",
    terms: "Uhr und Optionen",
    computer: "Gegen Computer",
    turn: "Du bist dran",
    won: "Gewonnen",
    lobby: "Lobby",
    review: "Analyse",
    mistake: "Nächster Fehler",
    roll: "Würfeln",
    friend: "Freunde einladen",
    cancel: "Abbrechen",
    rolled: /Computer würfelt eine \d/,
  },
  ko: {
    help: "도움말",
    close: "닫기",
    terms: "시계와 옵션",
    computer: "컴퓨터와 하기",
    turn: "내 차례",
    won: "이겼어요",
    lobby: "로비",
    review: "복기",
    mistake: "다음 실수",
    roll: "굴리기",
    friend: "친구 초대",
    cancel: "취소",
    rolled: /컴퓨터가 ([136]을|[245]를) 굴/,
  },
};

for (const [locale, words] of Object.entries(WORDS)) {
  test(`the screens fit a phone in ${locale}, within the first game's bytes`, async (t) => {
    const server = await startServer(t);
    const network = await server.network();
    const [ann, overflows] = [await server.browse({ locale, at: network.url }), []];
    async function inspect(screen) {
      await ann.waitForFunction(() => !document.querySelector(".spinner"));
      const folder = process.env.PARLOR_SCREENSHOTS;
      if (folder) await ann.screenshot({ path: `${folder}/${locale}-${screen}.png` });
      overflows.push(...(await ann.evaluate(findOverflows)).map((text) => `${screen}: ${text}`));
    }
    async function inspectSheet(screen, opener) {
      await opener.click();
      await inspect(screen);
      await press(ann, words.close);
    }
    async function place(number) {
      await bannerSays(ann, words.turn);
      await pause(BETWEEN_TAPS_MILLIS);
      await ann
        .locator(".place")
        .nth(number - 1)
        .click();
    }

    await ann.locator("input").fill("Ann");
    await inspect("entry");
    await ann.locator("[type=submit]").click();
    await control(ann, words.computer).waitFor();
    t.diagnostic(`${network.bytes.down} bytes down`);
    assert.deepEqual(
      network.paths
        .filter((path) => /(main|lazy)-/.test(path))
        .map((path) => path.split("-").at(-1)),
      [`${locale}.json`],
    );
    assert.ok(network.bytes.down <= 45_000);
    await inspect("lobby");
    await inspectSheet("help", control(ann, words.help));
    await inspectSheet("terms", control(ann, words.terms));
    await ann.locator("#account").click();
    for (const index of [0, 1]) await ann.locator("[type=password]").nth(index).fill("secret");
    await inspect("account");
    await ann.locator(".sheet [type=submit]").click();
    await ann.locator(".sheet").waitFor({ state: "detached" });
    await press(ann, words.friend);
    await ann.locator("#waiting input").waitFor();
    await inspect("link");
    await press(ann, words.cancel);

    const bob = await server.bot("Christopher");
    await bob.ask("register", { password: "secret" }, "registered");
    bob.send("challenge", {
      name: "Ann",
      first: "you",
      clock: { base_millis: 600_000, increment_millis: 5000 },
    });
    await ann.locator(".questions .go").waitFor();
    await inspect("invited");
    await ann.locator(".questions .go").click();
    for (let move = 0; move < 3; move++) {
      await place(4);
      await bob.move(5);
    }
    await bannerSays(ann, words.turn);
    await inspect("game");
    await bob.ask("offer_draw", {}, "offer_sent");
    await bannerSays(ann, /Christopher (bietet|님이)/);
    await inspect("offer");
    await place(4);
    await bannerSays(ann, words.won);
    await bannerSays(ann, "→");
    await inspect("ended");
    await press(ann, words.review);
    await ann.locator(".strip [data-leader]").nth(6).waitFor();
    await press(ann, words.mistake);
    await inspect("review");
    for (const [index, screen] of [
      [1, "ladder"],
      [2, "history"],
      [0, "lobby"],
    ]) {
      await ann.evaluate(
        (hash) => (location.hash = hash),
        ["", "ladder=connect-four", "history=Ann"][index],
      );
      await sees(ann, "main", index ? "Christopher" : words.computer);
      await inspect(screen);
    }

    await ann.locator(".tiles input").last().check();
    await press(ann, words.computer);
    await press(ann, words.roll);
    await bannerSays(ann, words.rolled);
    await inspect("race");
    assert.deepEqual(overflows, []);
  });
}
