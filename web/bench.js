// The page's frames in the heaviest scenes, in a desktop's window and on a phone's slower processor.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { carnival, launch, scratchFolder, serve } from "./driver.js";

const SECONDS = 14;
const SCREENS = [
  { name: "1280×720", viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1, slowdown: 1 },
  { name: "1920×1080", viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1, slowdown: 1 },
  { name: "a phone, slowed 4×", viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, slowdown: 4 },
];

/** Times each frame's work, and notes when it began. */
function watchFrames() {
  /** @type {Array<[number, number]>} */
  const frames = [];
  const ask = window.requestAnimationFrame;
  window.requestAnimationFrame = (work) =>
    ask((time) => {
      const began = performance.now();
      work(time);
      frames.push([time, performance.now() - began]);
    });
  Object.assign(window, { timedFrames: frames });
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string>}
 */
async function measure(page) {
  await page.evaluate("timedFrames.length = 0");
  await page.waitForTimeout(1000 * SECONDS);
  /** @type {Array<[number, number]>} */
  const frames = await page.evaluate("timedFrames");
  const rate = (1000 * (frames.length - 1)) / (frames[frames.length - 1][0] - frames[0][0]);
  const work = frames.map(([, spent]) => spent).sort((one, other) => one - other);
  const [median, most] = [0.5, 0.99].map((share) => work[Math.floor(share * work.length)].toFixed(1));
  return `${rate.toFixed(1)} frames a second; work: median ${median} ms, 99% under ${most} ms`;
}

const folder = scratchFolder();
const bricks = join(folder, "worst-case.rec");
carnival("simulate", "bricks", "--levels", "benches/worst-case.toml", "--seed", "1", "--record", bricks);
const SCENES = [
  { name: "Bricks", code: carnival("share", bricks), keys: [] },
  {
    name: "Parade",
    code: carnival("share", "tests/fixtures/v2/recordings/parade2-wildest.rec"),
    keys: ["End", "ArrowLeft", "ArrowLeft"],
  },
];
rmSync(folder, { recursive: true });

const [browser, server] = await Promise.all([launch(), serve()]);
for (const { name, slowdown, ...screen } of SCREENS) {
  for (const scene of SCENES) {
    const context = await browser.newContext(screen);
    await context.addInitScript(watchFrames);
    const page = await context.newPage();
    await page.goto(`${server.site}#${scene.code}`);
    await page.waitForFunction(() => document.title.startsWith("A challenge"));
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    for (const key of ["v", ...scene.keys]) await page.keyboard.press(key);
    console.log(`${scene.name}, ${name}: ${await measure(page)}`);
    await context.close();
  }
}
await browser.close();
server.stop();
