import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, carnival } from "../driver.js";
import { UPRIGHT, lines, visit } from "./visit.js";

const desktopCode = () => carnival("share", "tests/fixtures/v2/recordings/keys-sprint-daily.rec");
const clipboard = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());

visit("a desktop's code opens as a race, and the page's link verifies on the desktop", {}, async ({ open, server }) => {
  const tab = await open(`#${desktopCode()}`);
  await tab.shows("JO challenges you");
  await tab.shot("desktop-challenge");
  await tab.press("Enter");
  await tab.shows("TO BEAT 5.33 s");
  assert.equal(tab.page.url(), server.site);
  await tab.press("w");
  await tab.gameOver();
  await tab.shows("JO's ghost wins");
  await tab.press("w e b Enter Control+c");
  await tab.shows("Copied as a link");
  const [caption, link] = (await clipboard(tab)).split("\n");
  assert.match(caption, /^Pixel Carnival · Sprint · .* by WEB$/);
  assert.ok(link.startsWith(`${server.site}#PXC1R`));
  const [{ game, outcome }] = lines(carnival("verify", link, "--json"));
  assert.deepEqual([game, outcome], ["sprint", "lost"]);
  await tab.press("r Control+v");
  await tab.shows("WEB challenges you");
});

visit("a link opens on a phone, and another in the same tab", UPRIGHT, async ({ open, server }) => {
  const tab = await open(`#${desktopCode()}`);
  await tab.shows("challenges you");
  await tab.shot("upright-challenge");
  await tab.tap("Race it");
  for (const code of readFileSync(join(PROJECT, "tests/fixtures/v2/codes.txt"), "utf8").trim().split("\n")) {
    await tab.page.goto(`${server.site}#${code}`);
    await tab.shows(code.startsWith("PXC1R") ? "challenges you" : "Not kept yet");
    await tab.tap(/^(Not now|Back)$/);
    await tab.shows("TOP FIVE");
  }
});

visit("a bad link says what is wrong with it", {}, async ({ open }) => {
  const code = desktopCode();
  const bad = {
    "cut short": code.slice(0, 50),
    "has been altered": code.slice(0, 40) + (code[40] === "a" ? "b" : "a") + code.slice(41),
    "newer version": "PXC2Rfromthefuture",
    "its checksum is wrong": `PXC2${code.slice(4)}`,
    "no code in it": "<img src=x onerror=alert(1)>",
  };
  for (const [cause, hash] of Object.entries(bad)) {
    const tab = await open(`#${hash}`);
    await tab.shows(cause);
    if (cause === "cut short") await tab.shot("desktop-bad-link");
    await tab.press("Enter");
    await tab.shows("TOP FIVE");
    await tab.page.close();
  }
});

visit("a set's name stays text, and the set can be kept", UPRIGHT, async ({ open, folder }) => {
  const file = join(folder, "gift.toml");
  writeFileSync(file, `game = "bricks"\nname = "<img src=x>"\n[[level]]\ngrid = "GG"\n`);
  const tab = await open(`#${carnival("share", file)}`);
  await tab.shows("<img src=x>");
  await tab.tap("Keep it, and more", "Keep it in your levels");
  await tab.shows("It is now among your levels");
  assert.equal(await tab.page.locator("img").count(), 0);
});

visit("a browser that keeps its clipboard to itself gets a field to copy from and paste in", { permissions: [] }, async ({ open, context }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const tab = await open();
  await tab.press("v");
  await tab.page.getByLabel("Paste a code").fill(desktopCode());
  await tab.press("Escape");
  await tab.settle();
  await tab.shows("TOP FIVE");
  await tab.press("v");
  await tab.page.getByLabel("Paste a code").fill(desktopCode());
  await tab.button("Done").click();
  await tab.shows("challenges you");
  await tab.press("v c");
  assert.match(await tab.page.getByLabel("Copy this").inputValue(), /by JO · 🥇 Gold\nhttp.*#PXC1R/);
  await tab.shot("desktop-copy-by-hand");
  assert.doesNotMatch(await tab.words(), /Copied/);
});

visit("a level file reads the same in each encoding that editors save", {}, async ({ open, folder }) => {
  const tab = await open();
  const text = `game = "bricks"\r\nname = "Café"\r\n[[level]]\r\ngrid = "GG"\r\n`;
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(text, "latin1"), utf16(), utf16().swap16()]) {
    const file = join(folder, "gift.toml");
    writeFileSync(file, bytes);
    await tab.upload(file);
    await tab.shows("Café");
    await tab.press("Escape");
    await tab.shows("TOP FIVE");
  }
});

visit("a link stays in the address until it is answered, and a reload then offers Continue", {}, async ({ open, server }) => {
  const tab = await open(`#${desktopCode()}`);
  await tab.shows("challenges you");
  await tab.page.mouse.click(5, 400);
  await tab.page.reload();
  await tab.shows("challenges you");
  await tab.press("Enter");
  await tab.shows("TO BEAT");
  await tab.press("d Escape");
  assert.equal(tab.page.url(), server.site);
  await tab.reload();
  await tab.shows("Continue from 0:00");
});

visit("Back pauses or closes the screen on top, and leaves only from the title", {}, async ({ open, server }) => {
  const tab = await open();
  const back = () => tab.page.evaluate(() => history.back());
  await tab.press("h");
  await back();
  await tab.shows("TOP FIVE");
  await tab.press("Enter t d");
  await back();
  await tab.shows("PAUSED");
  await tab.press("ArrowUp Enter");
  await tab.shows("TOP FIVE");
  await tab.settle();
  assert.equal(tab.page.url(), server.site);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});
