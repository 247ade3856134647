// A browser that is used as a player would, and read as a screen reader would.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PROJECT, carnival, host, launch, scratchFolder, serve } from "../driver.js";

export const UPRIGHT = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const SMALL = { ...UPRIGHT, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };
const DESKTOP = { viewport: { width: 1280, height: 720 } };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

export const lines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

/** Makes `window.ear` an analyser of whatever a page plays. */
export function addEar(context) {
  return context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      window.ear = connect.call(this, this.context.createAnalyser());
      return connect.call(this, destination);
    };
  });
}

class Tab {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  words() {
    return this.page.evaluate(() => `${document.title} | ${document.querySelector("canvas").ariaLabel}`);
  }

  async shows(text) {
    const has = (text) => `${document.title} | ${document.querySelector("canvas").ariaLabel}`.includes(text);
    await this.page.waitForFunction(has, text, { timeout: 20_000 }).catch(async () => {
      assert.fail(`${JSON.stringify(text)} is not in: ${await this.words()}`);
    });
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key, { delay: 30 });
  }

  /** The panel is deaf for a moment, and the wipe takes another. */
  settle() {
    return this.page.waitForTimeout(700);
  }

  async shot(name) {
    await this.settle();
    await this.page.screenshot({ path: join(PROJECT, `target/web-shots/${name}.png`) });
  }

  /** A busy machine can stall the page, which then pauses as it should. */
  async gameOver(pausesLeft = 3) {
    await this.page.waitForFunction(() => /^(Game over|Paused)/.test(document.title));
    if ((await this.page.title()).startsWith("Game over")) return this.settle();
    assert.ok(pausesLeft > 0, `it stays paused: ${await this.words()}`);
    await (this.touching ? this.tap("Resume") : this.press("Escape"));
    await this.page.waitForFunction(() => !document.title.startsWith("Paused"));
    await this.gameOver(pausesLeft - 1);
  }

  async reload() {
    await this.page.reload();
    await this.shows("TOP FIVE");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Taps each of some buttons in turn. A finger that comes sooner is taken for a double tap. */
  async tap(...names) {
    for (const name of names) {
      await this.page.waitForTimeout(500);
      await this.page.getByRole("button", { name, exact: typeof name === "string" }).first().tap();
    }
  }

  /** Puts the fingers where these are. Each is its share of the page's width, and of its height. */
  async fingers(type, ...places) {
    this.touching ??= await this.page.context().newCDPSession(this.page);
    const { width, height } = this.page.viewportSize();
    const touchPoints = places.map(([across, down], id) => ({ x: across * width, y: down * height, id }));
    await this.touching.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.page.waitForTimeout(30);
  }

  /** A finger goes down at the first place, through the rest, and lifts. */
  async stroke(...places) {
    for (const [index, place] of places.entries()) await this.fingers(index ? "touchMove" : "touchStart", place);
    await this.fingers("touchEnd");
  }

  async swipe(way) {
    const [across, down] = { up: [0, -0.1], down: [0, 0.1], left: [-0.1, 0], right: [0.1, 0] }[way];
    await this.stroke([0.4, 0.8], [0.4 + across / 2, 0.8 + down / 2], [0.4 + across, 0.8 + down]);
  }

  /** Waits for a sound, in a context that was given to `addEar`. */
  hears() {
    return this.page.waitForFunction(() => {
      const samples = new Float32Array(2048);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples) > 0.02;
    });
  }

  upload(file) {
    return this.page.setInputFiles("#upload", file);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const file = join(this.folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** From the title. It gives the scores as the desktop lists them once it has imported the export. */
  async scoresOnADesktop() {
    await this.page.bringToFront();
    const file = await this.download(() => this.press("o ArrowUp ArrowUp Enter"));
    await this.press("Escape");
    const data = ["--data-dir", join(this.folder, `desktop-${performance.now()}`)];
    carnival("import", file, ...data);
    return lines(carnival("scores", "--json", ...data));
  }
}

/**
 * A test in a fresh profile. It fails at any error in the console, and any request to another host.
 * With `roundTripMs`, a party's host serves the page.
 */
export function visit(name, options, play) {
  test(name, { timeout: 300_000 }, async () => {
    const { alter, roundTripMs, ...device } = options;
    const server = await (roundTripMs ? host(roundTripMs) : serve(alter));
    const permissions = ["clipboard-read", "clipboard-write"];
    const [faults, folder, profiles] = [[], scratchFolder(), []];
    // A browser slows a tab that another hides, so those who play at once need a profile each.
    const addProfile = async (traits) => {
      const profile = await browser.newContext({ ...DESKTOP, permissions, ...traits });
      profile.on("console", (message) => message.type() === "error" && faults.push(`${message.text()} ${message.location().url}`));
      profile.on("weberror", (fault) => faults.push(fault.error().stack));
      profile.on("request", (request) => request.url().includes(server.site) || faults.push(request.url()));
      profiles.push(profile);
      return profile;
    };
    const context = await addProfile(device);
    const open = async (hash = "", profile = context) => {
      const tab = new Tab(await profile.newPage(), folder);
      await tab.page.goto(server.site + hash);
      await tab.shows(roundTripMs && hash ? "Pixel Carnival" : " HI ");
      return tab;
    };
    try {
      await play({ open, context, addProfile, server, folder });
    } finally {
      for (const profile of profiles) await profile.close();
      server.stop();
      rmSync(folder, { recursive: true });
      assert.deepEqual(faults, []);
    }
  });
}
