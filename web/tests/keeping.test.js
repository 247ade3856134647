import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "../driver.js";
import { visit } from "./visit.js";

/** A tab at the back gets hardly any frames, and so pauses. */
async function crash(tab) {
  await tab.page.bringToFront();
  // The title opens on the game that was played last.
  if (!(await tab.words()).includes("A race to length 8")) await tab.press("ArrowRight");
  await tab.press("Enter w");
  await tab.gameOver();
}

async function loseASprint(tab, initials) {
  await crash(tab);
  await tab.press(`${initials} Enter`);
}

/** The title, once `everything.export` has been imported. */
async function showsTheImportedSnake(tab) {
  // The title opens on the game of the latest recording, and the import wrote two at once.
  if ((await tab.words()).includes("A race to length 8")) await tab.press("ArrowLeft");
  await tab.shows("Continue from 0:03 ↓ New run Snake Tour Level 5 of 30");
}

const initialsOf = async (tab) => (await tab.scoresOnADesktop()).map(({ initials }) => initials).sort();

visit("a run, a setting and a draft survive a tab that is closed at once", {}, async ({ open }) => {
  let tab = await open();
  await tab.press("o ArrowLeft Escape Enter t d");
  await tab.shows("TIME 0:02");
  await tab.page.close({ runBeforeUnload: true });
  tab = await open();
  await tab.shows("Continue from 0:02");
  await tab.press("o");
  await tab.shows("Music 60%");
  await tab.press("Escape e Enter Space");
  await tab.reload();
  await tab.press("e");
  await tab.shows("unsaved draft");
});

visit("two tabs that save at the same moment keep both scores, even if one writes over the other", {}, async ({ open }) => {
  const [one, other] = [await open(), await open()];
  // Its booth is entered first, or Enter would continue the other tab's run, which waits for initials.
  await other.press("ArrowRight Enter");
  await crash(one);
  await other.page.bringToFront();
  await other.press("w");
  await other.gameOver();
  await Promise.all([one.press("o n e Enter"), other.press("t w o Enter")]);
  await Promise.all([one, other].map((tab) => tab.press("r")));
  assert.deepEqual([await initialsOf(one), await initialsOf(other)], [["ONE", "TWO"], ["ONE", "TWO"]]);
  const stale = await other.page.evaluate(() => localStorage["pixel-carnival/scores.bin"]);
  await crash(one);
  await other.page.evaluate((stale) => (localStorage["pixel-carnival/scores.bin"] = stale), stale);
  await one.settle();
  await Promise.all([one, other].map((tab) => tab.page.close()));
  assert.equal((await initialsOf(await open())).length, 3);
});

visit("a second tab takes up the first one's settings, and offers its paused run", {}, async ({ open }) => {
  const [other, one] = [await open(), await open()];
  await one.press("o ArrowLeft Escape Enter t d");
  await one.shows("TIME 0:02");
  await one.press("Escape");
  await other.page.bringToFront();
  await other.shows("Continue from 0:0");
  await other.press("o");
  await other.shows("Music 60%");
});

visit("once there is work it asks for lasting storage, and warns of Safari's once", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const persist = async () => (window.hasAsked = true);
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const tab = await open();
  await tab.page.waitForTimeout(1500);
  assert.equal(await tab.page.evaluate(() => window.hasAsked), undefined);
  await loseASprint(tab, "s a f");
  await tab.shows("seven days");
  await tab.shot("desktop-safari-warning");
  await tab.reload();
  await tab.page.waitForFunction(() => window.hasAsked);
  await tab.settle();
  assert.doesNotMatch(await tab.words(), /seven days/);
});

visit("a desktop's export merges with what is here, and all of it survives a reload", {}, async ({ open }) => {
  const tab = await open();
  await loseASprint(tab, "w e b");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("r o ArrowUp Enter")]);
  await chooser.setFiles(join(PROJECT, "tests/fixtures/v2/everything.export"));
  await tab.shows("Added 1 score, progress and prizes, settings, 2 recordings");
  await tab.reload();
  await showsTheImportedSnake(tab);
  await tab.shot("desktop-scanlines");
  assert.deepEqual(await initialsOf(tab), ["JO", "WEB"]);
});

visit("what the first site stored opens whole", {}, async ({ open }) => {
  const tab = await open();
  const items = JSON.parse(readFileSync(join(PROJECT, "tests/fixtures/v2/browser-storage.json"), "utf8"));
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await tab.reload();
  await showsTheImportedSnake(tab);
  const scores = await tab.scoresOnADesktop();
  assert.deepEqual(scores.map(({ initials, recording }) => [initials, recording !== null]).sort(), [["JO", true], ["WEB", true]]);
  await tab.press("o");
  await tab.shows("Music 20%");
  await tab.press("Escape l");
  await tab.shows("mine");
  await tab.press("Escape e");
  await tab.shows("unsaved draft");
});

visit("with storage full it plays on, says so, exports, and saves once there is room", {}, async ({ open }) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
      try {
        localStorage[`${number}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await loseASprint(tab, "f u l");
  await tab.shows("storage is full");
  await tab.shot("desktop-storage-full");
  await tab.press("r");
  assert.deepEqual(await initialsOf(tab), ["FUL"]);
  await tab.page.evaluate(() => localStorage.removeItem("0"));
  await tab.reload();
  assert.deepEqual(await initialsOf(tab), ["FUL"]);
});

visit("with storage denied it plays on, says so, and exports", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const tab = await open();
  await tab.shows("lets the game store nothing");
  await tab.shot("desktop-storage-denied");
  await loseASprint(tab, "d e n");
  await tab.shows("Not on disk yet");
  await tab.press("r");
  assert.deepEqual(await initialsOf(tab), ["DEN"]);
});

visit("once visited it plays with its server gone", {}, async ({ open, server }) => {
  const first = await open();
  await first.page.evaluate(() => navigator.serviceWorker.ready);
  await first.page.close();
  server.stop();
  const tab = await open("?from=a-chat");
  await loseASprint(tab, "o f f");
  await tab.shows("Saved as OFF");
  assert.doesNotMatch(await tab.words(), /no sound/);
});

let edition = "first";
const alter = (name, bytes) => (name === "index.html" ? `${bytes}<!-- ${edition} -->` : bytes);
visit("online, a page that is kept for offline gives way to a newer one", { alter }, async ({ open }) => {
  const tab = await open();
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  edition = "second";
  await tab.reload();
  assert.ok(await tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.equal(await tab.page.evaluate(() => document.lastChild.data), " second ");
});
