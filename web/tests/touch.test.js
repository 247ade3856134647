import assert from "node:assert/strict";
import { shows } from "./screens.js";
import { SIDEWAYS, SMALL, UPRIGHT, visit } from "./visit.js";

const isPaused = async (tab) => (await tab.page.title()).startsWith("Paused");

/** A busy machine can stall the page, which then pauses as it should. */
async function pause(tab) {
  await tab.settle();
  if (!(await isPaused(tab))) await tab.tap("Pause");
}

/** Waits until a game's clock has moved on. */
async function isRunning(tab, clock = /TIME 0:(?!00)/) {
  await shows(tab, clock, async () => (await isPaused(tab)) && tab.tap("Resume"));
}

async function toTheTitle(tab) {
  await pause(tab);
  await tab.tap("Title");
}

for (const [name, phone] of Object.entries({ upright: UPRIGHT, small: SMALL, sideways: SIDEWAYS })) {
  visit(`${name}: a game is played by touch to a score that survives a reload`, phone, async ({ open }) => {
    const tab = await open();
    await tab.shot(`${name}-title`);
    const [box, { width, height }] = [await tab.page.locator("canvas").boundingBox(), phone.viewport];
    assert.ok(box.width > width - 2 && box.height > height - 2, JSON.stringify(box));
    for (const button of await tab.page.getByRole("button").all()) {
      const sides = await button.boundingBox();
      assert.ok(Math.min(sides.width, sides.height) >= 44, await button.getAttribute("aria-label"));
    }
    await tab.tap("Play");
    await tab.shot(`${name}-snake`);
    await tab.swipe("up");
    await tab.gameOver();
    await tab.tap("Initials");
    // A phone's keyboard tells of text, and of no keys.
    await tab.page.keyboard.insertText("zoe");
    await tab.shot(`${name}-initials`);
    await tab.tap("Save");
    await tab.shows("Saved as ZOE");
    await tab.shot(`${name}-game-over`);
    await tab.reload();
    await tab.tap("Scores");
    await tab.shows("1 ZOE");
  });

  visit(`${name}: the other four games and a Tour start and steer by touch`, phone, async ({ open }) => {
    const tab = await open();
    await tab.tap(/^Snake Tour/, "Play level 1");
    await tab.swipe("left");
    await pause(tab);
    await tab.tap("Tour map");
    await tab.shot(`${name}-tour`);
    await tab.tap("Back", "Sprint", "Play");
    await tab.swipe("up");
    await tab.gameOver();
    await tab.tap("Skip saving", "Restart from title", "Duel", "Play");
    await tab.shot(`${name}-duel`);
    await tab.tap("Start");
    await isRunning(tab);
    await toTheTitle(tab);
    await tab.tap("Brick Carnival", "Play");
    await tab.settle();
    // On a small screen the choice of players has the button's place, until a tap releases the ball.
    await tab.stroke([0.5, 0.8]);
    await tab.tap("Fire");
    await tab.stroke([0.5, 0.8], [0.4, 0.8], [0.3, 0.8]);
    await isRunning(tab);
    await tab.shot(`${name}-bricks`);
    await toTheTitle(tab);
    await tab.tap("Parade", "Play");
    await tab.swipe("up");
    await tab.tap("Spit, whip");
    await isRunning(tab, /TIME LEFT [1-5]\d s/);
    await tab.shot(`${name}-parade`);
  });

  visit(`${name}: the editor paints, takes a name and saves by touch`, phone, async ({ open }) => {
    const tab = await open();
    await tab.tap("More", "Editor");
    await tab.shot(`${name}-picker`);
    await tab.tap("Edit", "Red");
    await tab.stroke([0.3, 0.2], [0.5, 0.2], [0.7, 0.3]);
    await tab.shot(`${name}-editor`);
    await tab.tap("Details", "Name");
    await tab.page.keyboard.insertText("Thumbs");
    await tab.tap("Done", "Back", "Save");
    await tab.shows("Saved among your levels");
    await tab.shows("Level 1 of 1 · Thumbs");
    await tab.tap("Play it");
    await tab.shows("to release the ball");
  });
}

visit("Pause answers while another finger is down, and turning the phone pauses", UPRIGHT, async ({ open }) => {
  const tab = await open();
  await tab.tap("Play", /^Wrap/);
  await tab.swipe("up");
  await tab.fingers("touchStart", [0.4, 0.8]);
  await tab.fingers("touchStart", [0.4, 0.8], [0.06, 0.03]);
  await tab.fingers("touchEnd", [0.4, 0.8]);
  await tab.fingers("touchEnd");
  await tab.shows("PAUSED");
  await tab.tap("Resume");
  await tab.shows("Snake - Pixel Carnival");
  await tab.page.setViewportSize(SIDEWAYS.viewport);
  await tab.shows("PAUSED");
});

visit("a crash buzzes, and a challenge goes out through the share sheet", UPRIGHT, async ({ open, context }) => {
  await context.addInitScript(() => {
    navigator.vibrate = () => (window.hasBuzzed = true);
    navigator.share = async ({ text }) => void (window.shared = text);
  });
  const tab = await open();
  await tab.tap("Play");
  await tab.swipe("up");
  await tab.gameOver();
  await tab.tap("Save", "Challenge a friend");
  await tab.page.waitForFunction(() => window.hasBuzzed && window.shared?.includes("#PXC1R"));
  assert.doesNotMatch(await tab.words(), /Copied/);
});

visit("a screen reader hears the title and the choice, and presses a button by its name", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("o ArrowDown");
  await tab.page.getByText("Settings - Pixel Carnival. Effects 80%").waitFor({ state: "attached" });
  await tab.button("Scanlines Off").dispatchEvent("click");
  await tab.shows("Scanlines On");
});

visit("painting ends when both mouse buttons are up", {}, async ({ open }) => {
  const tab = await open();
  const { mouse } = tab.page;
  await tab.press("e Enter");
  await tab.shows("An empty level");
  await mouse.move(300, 150);
  await mouse.down();
  await mouse.down({ button: "right" });
  await mouse.up();
  await mouse.up({ button: "right" });
  await tab.shows("An empty level");
  await mouse.move(600, 150, { steps: 5 });
  await tab.settle();
  await tab.shows("An empty level");
  await tab.button("Menu").click();
  await tab.shows("Author");
});
