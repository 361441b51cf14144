import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { startServer } from "./harness.js";
import { LONGEST_NAME, inspect } from "./inspect.js";
import {
  bannerSays,
  beat,
  choose,
  control,
  doubleTap,
  giveName,
  place,
  press,
  sees,
  sentOf,
} from "./steps.js";

const create = (server, name, format, ...flags) =>
  server.admin("tournament", "create", name, "--format", format, ...flags);
const standings = (server, name) =>
  JSON.parse(server.admin("tournament", "standings", name, "--json"));
const says = (page, text) => sees(page, ".entry-card", text);

test("a pupil finds a tournament in the lobby, sees who is in, joins once, plays, and ends on the podium", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.visit("Ann"), await server.bot("Bob")];
  create(server, "Spring Cup", "swiss", "--starts-in", "10m");
  server.admin("tournament", "add", "Spring Cup", "Bob", "computer:2");
  await bannerSays(ann, "Spring Cup is open");
  await press(ann, "Tournament");
  await sees(ann, ".entrants", /Bob.*🤖Computer 2/);
  await says(ann, /Starts in 9:[0-5]\d/);
  await doubleTap(ann, control(ann, "Join"));
  await says(ann, "You are in!");
  assert.deepEqual([sentOf(ann, "join").length, sentOf(ann, "withdraw").length], [1, 0]);
  await press(ann, "Withdraw");
  await says(ann, "You have withdrawn");
  await press(ann, "Join");
  await ann.reload();
  await says(ann, "You are in!");

  server.admin("tournament", "remove", "Spring Cup", "computer:2");
  server.admin("tournament", "start", "Spring Cup");
  await bannerSays(ann, "Spring Cup, round 1");
  await press(ann, "Resign");
  await sees(ann, ".sheet", "Keep playing");
  assert.equal(await ann.getByRole("button", { name: /call|take back/i }).count(), 0);
  await press(ann, "Keep playing");
  if (!ann.received.findLast(({ type }) => type === "turn").your_turn) await bob.move(1);
  await beat(ann, bob);
  await bannerSays(ann, "Spring Cup is over. Your rank: 1.");
  assert.equal(await control(ann, "Play again").count(), 0);
  await press(ann, "Standings");
  await sees(ann, '.podium [data-rank="1"]', "Ann");
  await sees(ann, ".ranks .own", /^1Ann1$/);
  await press(ann, "Details");
  await sees(ann, ".ranking .own", /1\/0\/0.*±\d+/);
  await press(ann, "Tournaments");
  await sees(ann, ".tournaments", "Finished · you took part");
  await press(ann, "Play");
  await bannerSays(ann, "2 players");
});

test("the lobby says that a tournament is paused once it has been adjourned", async (t) => {
  const server = await startServer(t);
  const [ann] = [await server.visit("Ann"), await server.bot("Bob"), await server.bot("Cem")];
  create(server, "Cup", "round-robin");
  server.admin("tournament", "add", "Cup", "Bob", "Cem");
  server.admin("tournament", "start", "Cup");
  await bannerSays(ann, "Cup is under way.");
  server.admin("tournament", "adjourn", "Cup");
  await bannerSays(ann, "Cup is paused.");
});

test("between rounds a player sees the next opponent and why each game was lost, also after a lost connection", async (t) => {
  const server = await startServer(t);
  const network = await server.network();
  create(server, "Cup", "round-robin", "--pause", "10m");
  const ann = await server.browse({ at: `${network.url}#tournament=Cup` });
  await giveName(ann, "Ann");
  await press(ann, "Join");
  await says(ann, "You are in!");
  const bots = [await server.bot("Bob"), await server.bot("Cem"), await server.bot("Dee")];
  await bots[0].ask("register", { password: "secret" }, "registered");
  for (const bot of bots) await bot.ask("join", {}, "joined");
  server.admin("tournament", "start", "Cup");
  const turns = await Promise.all(bots.map((bot) => bot.until("turn")));
  const rival = bots.find((_, at) => turns[at].players.some(({ name }) => name === "Ann"));
  const [quitter, winner] = bots.filter((bot) => bot !== rival);
  if (turns[bots.indexOf(rival)].your_turn) rival.send("move", { move: 1 });
  await place(ann, 4);
  rival.send("resign");
  await press(ann, "Standings");
  await choose(ann, "Pairings");
  await ann.locator(".pairing", { hasText: "under way" }).click();
  await press(ann, "Watch");
  await bannerSays(ann, "Cup, round 1");
  await press(ann, "Standings");

  network.cut();
  await bannerSays(ann, "No connection");
  await quitter.ask("resign", {}, "ended");
  network.restore();
  await says(ann, /Round 2 in \d+:\d\d.*Your next opponent: (Bob|Cem|Dee)/);
  await choose(ann, "Cross table");
  await ann.locator(".cross [data-result]").nth(3).waitFor();
  assert.deepEqual(
    (await ann.locator(".cross tr:has([data-result=win]) .who").allTextContents()).sort(),
    ["Ann", winner.name],
  );
  await choose(ann, "Pairings");
  await press(ann, "Previous");
  await ann.reload();
  await ann.locator(".pairing.own", { hasText: "resigned" }).click();
  await sees(ann, ".sheet", `Ann won${rival.name}: resigned`);
  await press(ann, "Replay");
  await sees(ann, ".seats", rival.name);
  await ann.goBack();
  await press(ann, "Withdraw");
  await sees(ann, ".sheet", "Leave this tournament?");
  await ann.locator(".sheet .danger").click();
  await says(ann, "You have withdrawn");
});

test("a teacher takes a group from the form to a knockout's end, corrects it, saves it and deletes it", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  const passwords = Object.fromEntries(
    ["Ann", "Bob", "Cem", "Dee"].map((name) => [name, server.account(name, "--group", "5a")]),
  );
  server.admin("ban", "Dee");
  const ann = await server.bot("Ann", passwords.Ann);
  await server.bot("Bob", passwords.Bob);
  const teacher = await server.organizer("Teacher");
  await press(teacher, "Tournaments");
  await press(teacher, "New tournament");
  await choose(teacher, "Knockout");
  await teacher.getByLabel("Group").selectOption("5a");
  await teacher.getByLabel("Name").fill("no<good");
  await teacher.reload();
  await press(teacher, "Create the tournament");
  await sees(teacher, ".problem", /\w/);
  assert.equal(await teacher.getByLabel("Name").inputValue(), "no<good");
  await teacher.getByLabel("Name").fill("");
  await doubleTap(teacher, control(teacher, "Create the tournament"));
  await sees(teacher, "h1", "Cup 1");
  await sees(teacher, ".choices", "Entered (3)");
  assert.equal(standings(server, "Cup 1").format, "knockout");

  await press(teacher, "Entrants");
  await teacher.getByLabel("Show").selectOption("entered");
  await press(teacher, "Take out all who are not here (1)");
  await sees(teacher, ".sheet h2", "Entered (2)");
  await teacher.getByLabel("Or type a name").fill("Nobody");
  await press(teacher, "Enter");
  await sees(teacher, ".sheet .problem", "Nobody");
  await press(teacher, "Close");
  await press(teacher, "Start");
  await ann.until("turn");
  await press(teacher, "Pause");
  await says(teacher, "Paused");
  await press(teacher, "Resume");
  await choose(teacher, "Bracket");
  await ann.ask("resign", {}, "ended");
  await sees(teacher, ".match .ahead", "Bob");
  await teacher.locator("button.match").click();
  await teacher.getByText("Correct the result").click();
  await press(teacher, "Ann won");
  await sees(teacher, ".sheet", "set by the organizer");
  assert.equal(standings(server, "Cup 1").standings[0].name, "Ann");
  await press(teacher, "Close");

  await press(teacher, "More");
  for (const [what, row] of [
    ["standings", /\n1,Ann,1,/],
    ["games", /\n1,(Ann,Bob|Bob,Ann),Ann,corrected/],
  ]) {
    const [download] = await Promise.all([
      teacher.waitForEvent("download"),
      press(teacher, `Download the ${what}`),
    ]);
    assert.match(readFileSync(await download.path(), "utf8"), row);
  }
  await press(teacher, "Delete the tournament");
  await press(teacher, "Delete it");
  await sees(teacher, "h1", "Tournaments");
  await teacher.goto(`${server.url}#tournament=Cup+1`);
  await bannerSays(teacher, "No tournament has that name");
});

test("the projector shows the way in, the boards and the podium, and nothing private", async (t) => {
  const server = await startServer(t);
  create(server, "Cup", "arena", "--game", "tic-tac-toe");
  const wall = await server.organizer("Teacher", {
    device: { viewport: { width: 1280, height: 720 } },
  });
  await wall.goto(`${server.url}#projector=Cup`);
  await wall
    .getByRole("img", { name: `${server.url}#tournament=Cup` })
    .locator('path[d^="M0 0h7"]')
    .waitFor();
  await sees(wall, ".join", "on this computer only");
  await press(wall, "Start");
  await sees(wall, ".heading", "at least two entrants");
  const bots = [await server.bot("Ann"), await server.bot("Bob")];
  for (const bot of bots) await bot.ask("join", {}, "joined");
  await bots[0].ask("tell", { name: "Teacher", text: "I feel ill" }, "talk");
  await sees(wall, ".entrants", /Ann.*Bob/);
  assert.doesNotMatch(await wall.locator("body").innerText(), /feel ill/);
  await press(wall, "Start");
  const turns = await Promise.all(bots.map((bot) => bot.until("turn")));
  bots[turns[0].to_move === turns[0].you ? 0 : 1].send("move", { move: 4 });
  await wall.locator(".boards .place:nth-child(5) .piece").waitFor();
  await sees(wall, ".heading", /29:\d\d left/);
  await bots[0].ask("resign", {}, "ended");
  await press(wall, "Close");
  await press(wall, "More");
  await press(wall, "Stop the tournament");
  await press(wall, "Stop it");
  await press(wall, "Projector");
  await sees(wall, '.winners [data-rank="1"]', "Bob");
});

test("the projector says who has a bye", async (t) => {
  const server = await startServer(t);
  create(server, "Cup", "swiss");
  const bots = [await server.bot("Ann"), await server.bot("Bob"), await server.bot("Cy")];
  for (const bot of bots) await bot.ask("play_computer", {}, "turn");
  server.admin("tournament", "add", "Cup", "Ann", "Bob", "Cy");
  server.admin("tournament", "start", "Cup");
  const wall = await server.visit("Wall");
  await wall.goto(`${server.url}#projector=Cup`);
  await sees(wall, ".next .who", "bye");
});

test("a game that follows at once says how the last one ended, and a player sees none of the organizer's controls", async (t) => {
  const server = await startServer(t);
  create(server, "Cup", "round-robin", "--games", "2");
  const [ann, bob] = [
    await server.visit("Ann", { at: `${server.url}#new-tournament` }),
    await server.bot("Bob"),
  ];
  await bannerSays(ann, /organizer/);
  await ann.goto(`${server.url}#tournament=Cup`);
  await says(ann, "Open to join");
  assert.equal(await control(ann, "Start").count(), 0);
  server.admin("tournament", "add", "Cup", "Ann", "Bob");
  server.admin("tournament", "start", "Cup");
  await bob.until("turn");
  await bannerSays(ann, "Cup, round 1");
  bob.send("resign");
  await bannerSays(ann, "You won your last game");
});

test("one who plays the computer when a round begins is told, for as long as it lasts, who is waiting", async (t) => {
  const server = await startServer(t);
  create(server, "Cup", "round-robin");
  const [ann] = [await server.visit("Ann"), await server.bot("Bob")];
  server.admin("tournament", "add", "Cup", "Ann", "Bob");
  await press(ann, "Play the computer");
  await bannerSays(ann, "Your turn");
  server.admin("tournament", "start", "Cup");
  await bannerSays(ann, "Your tournament game against Bob is waiting");
  await ann.reload();
  await place(ann, 4);
  await bannerSays(ann, /Your turn.*against Bob is waiting/);
  await press(ann, "Resign");
  await press(ann, "Give up");
  await bannerSays(ann, "Cup, round 1");
});

test("a teacher sets class against class, stops waiting, ends the lesson and resumes, and no screen polls", async (t) => {
  const server = await startServer(t);
  server.admin("set", "guests", "on");
  const groups = { Ann: "6a", Bob: "8c", Cem: "6a", Dee: "8c" };
  const passwords = Object.entries(groups).map(([name, group]) =>
    server.account(name, "--group", group),
  );
  const [bob, cem] = [await server.bot("Bob", passwords[1]), await server.bot("Cem", passwords[2])];
  const ann = await server.bot("Ann", passwords[0]);
  const teacher = Object.assign(await server.organizer("Teacher"), { flaws: [] });
  await teacher.goto(`${server.url}#new-tournament&group=6a`);
  await choose(teacher, "Round robin");
  await teacher.getByLabel("Against").selectOption("8c");
  await teacher.getByText("More options").click();
  await teacher.getByLabel("Just for fun").check();
  await press(teacher, "Create the tournament");
  await sees(teacher, ".choices", "Entered (4)");
  assert.equal(standings(server, "Cup 1").league, true);
  await press(teacher, "More");
  await press(teacher, "Change the options");
  await teacher.getByLabel("As a league").uncheck();
  await teacher.getByLabel("Just for fun").uncheck();
  await teacher.getByLabel("Break between rounds").selectOption("0");
  await inspect(teacher, "tournament-edit");
  await press(teacher, "Save");
  await press(teacher, "Start");
  const turn = await bob.until("turn");
  assert.equal(turn.rated, true);
  await sees(teacher, ".awaited", /Dee.*not here/);
  await inspect(teacher, "tournament-awaited");
  await press(teacher, "Projector");
  await sees(teacher, ".side .awaited", "Dee");
  await inspect(teacher, "tournament-awaited-projector");
  await press(teacher, "Do not wait");
  await sees(teacher, ".side .teams", /6a.*8c/);

  const isBobFirst = turn.your_turn;
  const rival = turn.players.some(({ name }) => name === "Ann") ? ann : cem;
  (isBobFirst ? bob : rival).send("move", { move: 4 });
  await teacher.locator(".boards .piece").nth(2).waitFor();
  await press(teacher, "End the lesson");
  assert.equal((await bob.until("ended")).adjourned, true);
  await sees(teacher, ".heading", "Adjourned");
  await teacher.waitForTimeout(1000);
  const asked = () =>
    ["follow_tournament", "standings", "pairings", "boards"].map(
      (type) => sentOf(teacher, type).length,
    );
  const before = asked();
  await teacher.waitForTimeout(2500);
  assert.deepEqual(asked(), before);
  await press(teacher, "Resume");
  assert.deepEqual((await bob.until("turn")).moves, [4]);
  assert.deepEqual(teacher.flaws, []);
});

test("a guest's game is adjourned on the page, and the code brings the place to another device", async (t) => {
  const server = await startServer(t);
  create(server, "Cup", "round-robin");
  const [ann] = [await server.visit("Ann"), await server.bot("Bob")];
  server.admin("tournament", "add", "Cup", "Ann", "Bob");
  server.admin("tournament", "start", "Cup");
  await place(ann, 4);
  await ann.locator(".board .piece").first().waitFor();
  server.admin("tournament", "adjourn", "Cup");
  await bannerSays(ann, "The game is adjourned");
  await press(ann, "Standings");
  const { code } = ann.received.find(({ type }) => type === "place_code");
  await says(ann, code);
  const annie = await server.visit("Annie");
  await annie.goto(`${server.url}#tournament=Cup`);
  await annie.getByText("I have a code").click();
  await annie.getByLabel("Code").fill(code);
  await press(annie, "Take my place");
  await sees(annie, ".ranks .own", "Annie");
  server.admin("tournament", "resume", "Cup");
  await annie.locator(".board .piece").first().waitFor();
});

test("a tournament's screens fit and are accessible, with long names and a full class", async (t) => {
  const server = await startServer(t);
  const page = Object.assign(await server.organizer("Teacher"), { flaws: [] });
  const names = [
    LONGEST_NAME,
    "민지",
    ...Array.from({ length: 28 }, (_, at) => `Christopher Jones ${at}`),
  ];
  const bots = [];
  for (const name of names) bots.push(await server.bot(name));
  async function look(screen, address, shown) {
    if (address) await page.goto(server.url + address);
    await page.locator(shown).first().waitFor();
    await inspect(page, `tournament-${screen}`);
  }
  for (const [name, format] of [
    ["Swiss", "swiss"],
    ["Knockout", "knockout"],
  ]) {
    create(server, name, format, "--pause", "10m");
    server.admin("tournament", "add", name, ...names);
  }
  await look("new", "#new-tournament", "summary");
  await look("list", "#tournaments", ".tournaments li");
  await look("open", "#tournament=Swiss", ".entrants li");
  await press(page, "Entrants");
  await look("entrants", "", ".sheet li");
  await look("invitation", "#projector=Swiss", '.qr path[d^="M"]');
  server.admin("tournament", "start", "Swiss");
  await look("boards", "", ".boards li");
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.waitForFunction(
    () => document.querySelector(".boards li:last-child").getBoundingClientRect().bottom < 720,
  );
  for (const bot of bots) {
    await bot.until("turn").then((turn) => turn.your_turn && bot.ask("resign", {}, "ended"));
  }
  await look(
    "pairings",
    "#tournament=Swiss&view=pairings&round=1",
    ".pairing[data-state=complete]",
  );
  await look("cross-table", "#tournament=Swiss&view=table", ".cross");
  server.admin("tournament", "stop", "Swiss");
  await look("podium", "#tournament=Swiss", ".podium");
  await look("details", "#tournament=Swiss&view=details", ".ranking");
  await look("winners", "#projector=Swiss", ".winners");
  server.admin("tournament", "start", "Knockout");
  await look("bracket", "#tournament=Knockout&view=table", ".match");
  assert.deepEqual(page.flaws, []);
});
