// All that the tests of loading and of other browsers know about the game's screens.
// A `tab` has `words()`, `press(key)`, `evaluate(script)` and `reload()`, whichever browser is behind it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Run in the page, this gives what a screen reader would be told. */
export const WORDS = `document.title + " | " + document.querySelector("canvas")?.getAttribute("aria-label")`;

export const TITLE = /TOP FIVE/;
/** From the title, each of these downloads a file. */
export const EXPORT_KEYS = ["o", "ArrowUp", "ArrowUp", "Enter"];
export const GIF_KEYS = ["v", "f"];
export const CHALLENGE = /challenges you/;

const WAIT_MS = 60_000;
const POLL_MS = 100;

/** Waits until `check` gives something true. */
export async function until(check, describe = () => `${check} never came true`) {
  for (const end = Date.now() + WAIT_MS; Date.now() < end; await sleep(POLL_MS)) {
    if (await check()) return;
  }
  assert.fail(await describe());
}

/** Waits for some words, and does `meanwhile` with any others. */
export function shows(tab, pattern, meanwhile = () => {}) {
  const check = async () => {
    const words = await tab.words();
    if (pattern.test(words)) return true;
    await meanwhile(words);
  };
  return until(check, async () => `${pattern} is not in: ${await tab.words()}`);
}

/** The game over is deaf for a moment of the game's own time, which stands still while there are no frames. */
async function settle(tab) {
  await tab.evaluate(`(async () => { for (let left = 60; left > 0; left--) await new Promise(requestAnimationFrame); })()`);
  await sleep(500);
}

/** Loses a Sprint, signs it, and finds the score after a reload. */
export async function playToASavedScore(tab) {
  await shows(tab, TITLE);
  await tab.press("ArrowRight");
  await tab.press("Enter");
  await shows(tab, /^Sprint/);
  // A busy machine can stall the page, which then pauses as it should.
  await shows(tab, /^Game over/, async (words) => {
    await tab.press(words.startsWith("Paused") ? "Escape" : "w");
    await sleep(500);
  });
  await settle(tab);
  for (const key of ["k", "e", "y", "Enter"]) await tab.press(key);
  await shows(tab, /Saved as KEY/);
  await tab.reload();
  await shows(tab, TITLE);
  await tab.press("Tab");
  await shows(tab, /1 KEY/);
}
