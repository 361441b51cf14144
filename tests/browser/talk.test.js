// A line reaches those whom it was begun for or nobody, and each thread keeps its own history.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, startServer } from "./harness.js";
import { bannerSays, control, press, seat, sees } from "./steps.js";

const field = (page) => page.getByLabel("Message");
const openThread = (page) => page.locator(".threads [aria-pressed=true]").innerText();
const chooseThread = (page, name) => page.locator(".threads").getByRole("button", { name }).click();

/** Has the visitor write to the lobby, and checks that this is the next line that the bot hears. */
async function assertHeardNothing(page, bot) {
  await chooseThread(page, "Everybody");
  await field(page).fill("hello all");
  await press(page, "Send");
  assert.equal((await bot.until("talk")).text, "hello all");
}

test("a line for the table is held back however the opponent goes", async (t) => {
  const server = await startServer(t);
  const [ann, cem] = [await server.visit("Ann", { device: DESKTOP }), await server.bot("Cem")];
  const ways = [["bye"], ["resign", "decline"], ["resign", "drop"], ["resign", "play_computer"]];
  for (const [index, steps] of ways.entries()) {
    const bob = await server.bot(`Bob${index}`);
    await seat(ann, bob);
    await ann.getByPlaceholder("Write to this game").fill("my sec");
    for (const step of steps) step === "drop" ? bob.drop() : bob.send(step);
    await sees(ann, ".rules", "The talk at this game is over");
    await ann.keyboard.type("ret\n");
    assert.equal(await field(ann).inputValue(), "my secret");
    await press(ann, "Lobby");
    await sees(ann, ".threads [aria-pressed=true]", "Earlier game");
    await assertHeardNothing(ann, cem);
    assert.doesNotMatch(await ann.locator(".log").innerText(), /secret/);
  }
});

test("a line outlasts a rematch, and one for the lobby waits for the lobby", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann", { device: DESKTOP }), await server.bot("Bob")];
  await field(ann).fill("who wants to play?");
  await seat(ann, bob);
  await sees(ann, ".rules", "The lobby cannot hear you");
  await chooseThread(ann, "This game");
  bob.send("say", { text: "good luck" });
  await field(ann).fill("once more");
  bob.send("resign");
  bob.send("rematch");
  await bannerSays(ann, "wants to play again");
  await control(ann, "Play again").or(control(ann, "Yes")).last().click();
  await bannerSays(ann, "Bob to move");
  await sees(ann, ".log", "good luck");
  await press(ann, "Send");
  assert.equal((await bob.until("talk", ({ from }) => from === "Ann")).text, "once more");
  await chooseThread(ann, "Everybody");
  assert.equal(await field(ann).inputValue(), "who wants to play?");
  assert.doesNotMatch(await ann.locator(".log").innerText(), /good luck/);
});

test("the server holds a line back when the page has not heard of the end", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  const ann = await server.visit("Ann", { at: network.url, device: DESKTOP });
  const [bob, cem] = [await server.bot("Bob"), await server.bot("Cem")];
  await seat(ann, bob);
  await field(ann).fill("my secret");
  network.drops = "down";
  await bob.ask("bye", {}, "goodbye");
  const refused = network.serverSends("audience_changed");
  await press(ann, "Send");
  await refused;
  network.cut();
  network.restore();
  await sees(ann, ".rules", "The talk at this game is over");
  assert.equal(await field(ann).inputValue(), "my secret");
  await assertHeardNothing(ann, cem);
});

test("a watcher is told who hears, and a line does not outlive the game", async (t) => {
  const server = await startServer(t);
  const [bob, cem] = [await server.bot("Bob"), await server.bot("Cem")];
  for (const bot of [bob, cem]) await bot.ask("register", { password: "secret" }, "registered");
  for (const bot of [bob, cem]) bot.send("play");
  await bob.until("turn");
  const ann = await server.visit("Ann", { at: `${server.url}#game=Bob`, device: DESKTOP });
  await sees(ann, ".rules", "Only other watchers hear you");
  await field(ann).fill("what a blunder");
  bob.send("resign");
  await sees(ann, ".rules", "The talk at this game is over");
  await field(ann).press("Enter");
  await assertHeardNothing(ann, cem);
});

test("Chat opens on who has written, and a busy lobby erases no other thread", async (t) => {
  const server = await startServer(t);
  const [ann, ida] = [await server.visit("Ann"), await server.bot("Ida")];
  ida.send("tell", { name: "Ann", text: "psst" });
  await bannerSays(ann, "Ida says");
  for (let number = 0; number < 30; number++) {
    const bot = await server.bot(`Pupil ${number}`);
    for (let line = 0; line < 7; line++) bot.send("say", { text: `line ${number} ${line}` });
    await bot.until("talk", ({ text }) => text === `line ${number} 6`);
    bot.drop();
  }
  await ann.locator("header [data-count='1']").click();
  await sees(ann, ".log", "psst");
  assert.equal(await openThread(ann), "Ida");
  await ann.locator("[data-count]").first().waitFor({ state: "detached" });
  await chooseThread(ann, "Everybody");
  await sees(ann, ".log", "line 29 6");
  assert.equal(await ann.locator(".log p").count(), 200);
});

test("a reply to a guest whose name has passed on is warned of first", async (t) => {
  const server = await startServer(t);
  const [ann, kim] = [await server.visit("Ann"), await server.bot("Kim")];
  await kim.ask("tell", { name: "Ann", text: "tell me" }, "talk");
  await kim.ask("bye", {}, "goodbye");
  const namesake = await server.bot("kim");
  await ann.locator("header [data-count='1']").click();
  await field(ann).fill("my secret");
  await ann.reload();
  await press(ann, "Send");
  await sees(ann, ".problem", "somebody else may have that name");
  await field(ann).fill("who are you?");
  await press(ann, "Send");
  assert.equal((await namesake.until("talk")).text, "who are you?");

  await namesake.ask("bye", {}, "goodbye");
  (await server.bot("KIM")).send("tell", { name: "Ann", text: "it is me" });
  await sees(ann, ".log", /somebody else called KIM.*it is me/);
});

test("a search ignores case, accents and spacing, in a short list and in a long one", async (t) => {
  const server = await startServer(t);
  const ann = await server.visit("Ann");
  const searches = {
    "İpek Yılmaz": ["İpek", "ipek", "yilmaz", "ipek  yil"],
    Müller: ["muller"],
    Zoë: ["zoe"],
    Weiß: ["weiss"],
  };
  for (const name in searches) await server.bot(name);
  for (const crowd of [0, 50]) {
    for (let number = 0; number < crowd; number++) await server.bot(`Pupil ${number}`);
    await sees(ann, ".people", `Players (${5 + crowd})`);
    for (const [name, typed] of Object.entries(searches)) {
      for (const search of typed) {
        await ann.getByRole("searchbox").fill(search);
        await sees(ann, "#players li:only-child", name);
      }
    }
  }
});
