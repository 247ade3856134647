import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, carnival } from "../driver.js";
import { addEar, visit } from "./visit.js";

visit("every fixture recording plays back to its result", {}, async ({ open }) => {
  const tab = await open();
  const fixtures = join(PROJECT, "tests/fixtures");
  const recordings = readdirSync(fixtures, { recursive: true }).filter((name) => name.endsWith(".rec"));
  assert.ok(recordings.length > 50);
  for (const name of recordings) {
    await tab.upload(join(fixtures, name));
    await tab.shows("challenges you").catch((error) => assert.fail(`${name}: ${error.message}`));
    await tab.press("Escape");
    await tab.shows("TOP FIVE");
  }
});

visit("a game is played by keys to a score that survives a reload", {}, async ({ open }) => {
  const tab = await open();
  await tab.shot("desktop-title");
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });
  await tab.press("ArrowRight Enter w");
  await tab.gameOver();
  await tab.press("k e y Enter");
  await tab.shows("Saved as KEY");
  await tab.reload();
  await tab.press("Tab");
  await tab.shows("1 KEY");
  await tab.shot("desktop-scores");
});

visit("each game and the editor open by mouse and keys", {}, async ({ open }) => {
  const tab = await open();
  for (const game of ["Snake", "Sprint", "Duel", "Brick Carnival", "Parade"]) {
    await tab.settle();
    await tab.button(game).click();
    await tab.shows(`${game} - Pixel Carnival`);
    await tab.press("q q ArrowRight");
  }
  await tab.press("e Enter Space s");
  await tab.shows("Saved among your levels");
});

visit("sound begins at the first key, and stops with the game while the page is hidden", {}, async ({ open, context }) => {
  await addEar(context);
  const tab = await open();
  assert.equal(await tab.page.evaluate(() => window.ear), undefined);
  await tab.press("Enter t d");
  await tab.hears();
  const setHidden = (hidden) =>
    tab.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  await tab.page.waitForFunction(() => window.ear.context.state === "suspended");
  await setHidden(false);
  await tab.shows("PAUSED");
  await tab.page.waitForFunction(() => window.ear.context.state === "running");
});

visit("full screen comes by its key, and leaving it pauses", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("Enter t d F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.shows("PAUSED");
  await tab.press("ArrowDown ArrowDown Enter");
  await tab.shows("Full screen Off");
});

visit("keys from each part of the keyboard have their names", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("o Tab");
  const names = { Digit0: "0", Backslash: "\\", Slash: "/", F10: "F10", PageDown: "PgDn", NumpadDecimal: "Num.", ContextMenu: "Menu", ShiftRight: "RShift" };
  for (const [code, name] of Object.entries(names)) {
    await tab.press(`Enter ${code}`);
    await tab.shows(`Up ${name} Left`);
  }
});

visit("a replay downloads as a GIF", {}, async ({ open }) => {
  const tab = await open(`#${carnival("share", "tests/fixtures/v1/recordings/sprint.rec")}`);
  await tab.shows("challenges you");
  assert.match(await tab.download(() => tab.press("v f")), /carnival-.*\.gif$/);
});
