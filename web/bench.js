// The page's frames in the heaviest scenes, in a desktop's window and on a phone's slower processor.
// With `party`, the time that a guest takes to be back in play after a reload.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { carnival, host, launch, scratchFolder, serve } from "./driver.js";

const SECONDS = 14;
const RELOADS = 7;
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

/** @param {import("playwright-core").Browser} browser */
async function measureFrames(browser) {
  const folder = scratchFolder();
  const bricks = join(folder, "worst-case.rec");
  carnival("simulate", "bricks", "--levels", "benches/worst-case.toml", "--seed", "1", "--record", bricks);
  const scenes = [
    { name: "Bricks", code: carnival("share", bricks), keys: [] },
    {
      name: "Parade",
      code: carnival("share", "tests/fixtures/v2/recordings/parade2-wildest.rec"),
      keys: ["End", "ArrowLeft", "ArrowLeft"],
    },
  ];
  rmSync(folder, { recursive: true });

  const server = await serve();
  for (const { name, slowdown, ...screen } of SCREENS) {
    for (const scene of scenes) {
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
  server.stop();
}

/** @param {import("playwright-core").Browser} browser */
async function measureReloads(browser) {
  for (const { name, slowdown, ...screen } of [SCREENS[0], SCREENS[2]]) {
    const [server, context] = [await host(150), await browser.newContext(screen)];
    const page = await context.newPage();
    /** @param {string} words */
    const shows = (words) => page.waitForFunction((words) => document.querySelector("canvas")?.ariaLabel?.includes(words), words);
    await page.goto(server.site + server.hash);
    await shows("Start when your friends are in.");
    await page.waitForTimeout(1000);
    await page.keyboard.press("Enter");
    await shows("You are");
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const times = [];
    for (let reload = 0; reload < RELOADS; reload++) {
      await page.waitForTimeout(2000);
      const began = performance.now();
      await page.reload({ waitUntil: "commit" });
      await shows("You are");
      times.push(Math.round(performance.now() - began));
    }
    times.sort((one, other) => one - other);
    console.log(`Back in a Duel at 150 ms, ${name}: median ${times[RELOADS >> 1]} ms, at most ${times.at(-1)} ms`);
    await context.close();
    server.stop();
  }
}

const browser = await launch();
await (process.argv[2] === "party" ? measureReloads : measureFrames)(browser);
await browser.close();
