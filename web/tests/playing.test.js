import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, carnival } from "../driver.js";
import { SIDEWAYS, UPRIGHT, visit } from "./visit.js";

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
  assert.equal(await tab.page.locator(".touch:visible").count(), 0);
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1280, height: 720 });
  await tab.press("ArrowRight Enter w");
  await tab.gameOver();
  await tab.press("k e y Enter");
  await tab.shows("Saved as KEY");
  await tab.reload();
  await tab.press("ArrowRight Tab");
  await tab.shows("1 KEY");
  await tab.shot("desktop-scores");
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  visit(`a game is played by touch on a phone held ${name} to a score that survives a reload`, phone, async ({ open }) => {
    const tab = await open();
    await tab.shot(`${name}-title`);
    await tab.button("OK").tap();
    await tab.shot(`${name}-snake`);
    await tab.stroke([240, 200], [240, 180], [240, 160]);
    await tab.gameOver();
    await tab.page.locator("#cross i").first().tap();
    await tab.button("Save").tap();
    await tab.shows("Saved as BAA");
    await tab.shot(`${name}-game-over`);
    await tab.reload();
    await tab.button("Scores").tap();
    await tab.shows("1 BAA");
  });

  visit(`the paddle follows a finger, and the editor paints and takes a name, held ${name}`, phone, async ({ open }) => {
    const tab = await open();
    await tab.stroke([260, 190]);
    await tab.stroke([240, 190]);
    await tab.shows("to release the ball");
    await tab.stroke([240, 230], [200, 230], [120, 230]);
    await tab.button("Fire").tap();
    await tab.shows("TIME 0:01");
    await tab.shot(`${name}-bricks`);
    await tab.button("Pause").tap();
    await tab.stroke([240, 161]);
    await tab.button("Editor").tap();
    await tab.shot(`${name}-picker`);
    await tab.button("Edit").tap();
    await tab.stroke([100, 60], [200, 60], [300, 100]);
    await tab.shot(`${name}-editor`);
    await tab.button("Menu").tap();
    await tab.button("OK").tap();
    await tab.page.getByPlaceholder("Type").fill("Thumbs");
    await tab.button("Done").tap();
    await tab.shows("Level 1 of 1 · Thumbs");
  });
}

visit("each game and the editor open by mouse and keys", {}, async ({ open }) => {
  const tab = await open();
  for (const [place, game] of ["Snake", "Sprint", "Duel", "Brick Carnival", "Parade"].entries()) {
    const { x, y } = await tab.at(46 + 67 * place, 190);
    await tab.page.mouse.click(x, y);
    await tab.shows(`${game} - Pixel Carnival`);
    await tab.press("q q ArrowRight");
  }
  await tab.press("e Enter Space s");
  await tab.shows("Saved as levels/");
});

visit("sound begins at the first key, and stops with the game while the page is hidden", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      window.ear = connect.call(this, this.context.createAnalyser());
      return connect.call(this, destination);
    };
  });
  const tab = await open();
  assert.equal(await tab.page.evaluate(() => window.ear), undefined);
  await tab.press("Enter t d");
  await tab.page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples) > 0.02;
  });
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
