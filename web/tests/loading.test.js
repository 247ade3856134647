// The site on a bad network, across new versions, in other languages, and in a browser that is too old.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PROJECT, carnival, launch, serve } from "../driver.js";
import { CHALLENGE, EXPORT_KEYS, GIF_KEYS, TITLE, WORDS, shows, until } from "./screens.js";

const BUILT = readdirSync(join(PROJECT, "target/web")).find((name) => /^\d+$/.test(name));
const link = () => `#${carnival("share", "tests/fixtures/v1/recordings/sprint.rec")}`;

const FAULTS = {
  "is cut off": (response) => response.destroy(),
  "is missing": (response) => response.writeHead(404).end("Not found"),
  "stalls halfway": (response) => response.writeHead(200, { "Content-Type": "text/html" }).write("<!doctype html>"),
};
const { "is cut off": cutOff, "is missing": missing } = FAULTS;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/**
 * A test in a fresh profile. Its `host` serves the one build under any `version`,
 * hands each file whose name matches `broken` to `fault`, and notes the names that it is `asked` for.
 */
function onAHost(name, play, profile = {}) {
  test(name, { timeout: 300_000 }, async (test) => {
    const host = { version: "first", broken: undefined, fault: cutOff, alter: (_name, bytes) => bytes, asked: [] };
    const server = await serve(
      (name, bytes) => (name === "index.html" ? `${bytes}`.replaceAll(BUILT, host.version) : host.alter(name, bytes)),
      (name, response) => {
        host.asked.push(name);
        return host.broken?.test(name) ? void host.fault(response, name) : name.replace(host.version, BUILT);
      },
    );
    const context = await browser.newContext(profile);
    test.after(() => context.close().finally(server.stop));
    const open = async (hash = "") => {
      const page = await context.newPage();
      await page.goto(server.site + hash, { timeout: 60_000 });
      return { page, words: () => page.evaluate(WORDS), press: (key) => page.keyboard.press(key, { delay: 30 }) };
    };
    await play({ host, open, context });
  });
}

const isKept = ({ page }) => until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
const says = ({ page }, pattern) => shows({ words: () => page.getByRole("status").innerText() }, pattern);

/** Starts the game, waits until it is kept, leaves, and gives the version that ran. */
async function versionOf(open, hash) {
  const tab = await open(hash);
  await shows(tab, hash ? CHALLENGE : TITLE);
  await isKept(tab);
  const script = await tab.page.locator("script[src]").getAttribute("src");
  await tab.page.close();
  return script.split("/")[0];
}

/** On a busy machine a download may outlast one visit's wait. */
const becomes = (open, version) => until(async () => (await versionOf(open)) === version);

for (const [what, fault] of Object.entries(FAULTS)) {
  onAHost(`the kept version starts when a file of a new one ${what}`, async ({ host, open }) => {
    await versionOf(open);
    for (const broken of [/index\.html/, /\.wasm/, /synth\.js/]) {
      Object.assign(host, { version: `after-${broken.source.replace(/\W/g, "")}`, broken, fault });
      assert.equal(await versionOf(open), "first", broken.source);
    }
    Object.assign(host, { version: "second", broken: undefined });
    await becomes(open, "second");
    Object.assign(host, { broken: /./, fault: cutOff });
    assert.equal(await versionOf(open), "second");
  });
}

onAHost("a link waits for a new version that is slow to come", async ({ host, open }) => {
  await versionOf(open);
  const fault = (response) => setTimeout(() => response.end(), 3500);
  Object.assign(host, { version: "second", broken: /icon\.png/, fault });
  assert.equal(await versionOf(open, link()), "second");
});

onAHost("an old version is dropped, but not from under its page", async ({ host, open }) => {
  const versionsKept = async (tab) => {
    const files = await tab.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    await tab.page.close();
    return files.filter((url) => url.endsWith(".wasm")).map((url) => url.split("/").at(-2));
  };
  const old = await open();
  await isKept(old);
  for (host.version of ["second", "third"]) await becomes(open, host.version);
  assert.deepEqual(await versionsKept(old), ["first", "second", "third"]);
  await until(async () => `${await versionsKept(await open())}` === "third");
});

onAHost("a first visit that loses a file blames the connection, and a reload mends it", async ({ host, open }) => {
  for (const fault of [cutOff, missing]) {
    for (const broken of [/\.wasm/, /main\.js/, /dom\.js/, /carnival\.js/, /style\.css/]) {
      Object.assign(host, { broken, fault });
      const tab = await open();
      await says(tab, /Check the connection/);
      await tab.page.close();
    }
  }
  host.broken = undefined;
  await versionOf(open);
});

const TOO_NEW = {
  module: (name, bytes) => (name.endsWith(".wasm") ? Buffer.concat([bytes, Buffer.of(99, 0)]) : bytes),
  script: (name, bytes) => (name.endsWith("game.js") ? `${bytes} a |> b` : bytes),
};
for (const [what, alter] of Object.entries(TOO_NEW)) {
  onAHost(`a browser that cannot compile the ${what} is told which can`, async ({ host, open }) => {
    host.alter = alter;
    await says(await open(), /This browser cannot run the game.*Safari \d+/);
  });
}

onAHost("a browser with WebAssembly turned off is told so", async ({ open, context }) => {
  await context.addInitScript(() => delete window.WebAssembly);
  await says(await open(), /It needs WebAssembly/);
});

/** Notes a sound thread that is wired up, and a context that is given up. */
function watchSound() {
  const { connect } = AudioNode.prototype;
  const { close } = AudioContext.prototype;
  AudioNode.prototype.connect = function (destination) {
    window.hasSound = true;
    return connect.call(this, destination);
  };
  AudioContext.prototype.close = function () {
    window.hasFailed = true;
    return close.call(this);
  };
}

const pressUntil = (tab, flag) => until(() => tab.press("x").then(() => tab.page.evaluate(`window.${flag}`)));

onAHost("a first visit has sound though the network drops before the first key", async ({ host, open, context }) => {
  await context.addInitScript(watchSound);
  const tab = await open();
  await isKept(tab);
  host.broken = /./;
  await pressUntil(tab, "hasSound");
});

onAHost("a page that opened past the worker is served by it all the same", async ({ host, open, context }) => {
  await context.addInitScript(watchSound);
  const tab = await open();
  await isKept(tab);
  // A hard reload always does what a second tab does by chance, if it opens just as the worker takes over.
  const devTools = await context.newCDPSession(tab.page);
  await Promise.all([tab.page.waitForEvent("load"), devTools.send("Page.reload", { ignoreCache: true })]);
  await isKept(tab);
  host.broken = /./;
  await pressUntil(tab, "hasSound");
});

onAHost("sound and the offline copy are tried again when the network is back", async ({ host, open, context }) => {
  await context.addInitScript(watchSound);
  host.broken = /synth\.js|offline\.js/;
  const tab = await open();
  await shows(tab, TITLE);
  await pressUntil(tab, "hasFailed");
  assert.doesNotMatch(await tab.words(), /no sound/);
  host.broken = undefined;
  await pressUntil(tab, "hasSound");
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await isKept(tab);
});

onAHost("a browser with no sound thread is told so", async ({ open, context }) => {
  await context.addInitScript(() => delete BaseAudioContext.prototype.audioWorklet);
  const tab = await open();
  await shows(tab, TITLE);
  await tab.press("x");
  await shows(tab, /no sound/);
});

onAHost("each download has a media type", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => ((window.blobType = blob.type), createObjectURL(blob));
  });
  const downloads = [
    ["", TITLE, EXPORT_KEYS, "application/octet-stream"],
    [link(), CHALLENGE, GIF_KEYS, "image/gif"],
  ];
  for (const [hash, screen, keys, type] of downloads) {
    const tab = await open(hash);
    await shows(tab, screen);
    for (const key of keys) await tab.press(key);
    await until(() => tab.page.evaluate(() => window.blobType !== undefined));
    assert.equal(await tab.page.evaluate(() => window.blobType), type);
    await tab.page.close();
  }
});

const [GERMAN, POLISH] = [/Einstellungen/, /Ustawienia/];
const IN_AUSTRIA = { locale: "de-AT" };
const languagesAsked = (host) => [...new Set(host.asked.flatMap((name) => name.match(/text-(.+)\.bin/)?.[1] ?? []))];
const isLanguageKept = ({ page }, file) => until(() => page.evaluate(async (file) => Boolean(await caches.match(file)), file));

/** Opens the settings, which every language names in the page's title. */
async function inTheSettings(open) {
  const tab = await open();
  await shows(tab, /Enter|Eingabe/);
  await tab.press("o");
  return tab;
}

/** From the settings' first row. The list begins at the language that is chosen. */
async function chooseLanguage(tab, moves) {
  for (const key of [...Array(8).fill("ArrowDown"), "Enter", ...moves, "Enter"]) await tab.press(key);
}

onAHost("an English browser fetches no language", async ({ host, open }) => {
  await versionOf(open);
  assert.deepEqual(languagesAsked(host), []);
});

onAHost("the browser's language alone is fetched, and is kept offline across a new version", async ({ host, open }) => {
  for (host.version of ["first", "second"]) {
    const tab = await inTheSettings(open);
    await shows(tab, GERMAN);
    assert.equal(await tab.page.locator("html").getAttribute("lang"), "de");
    await isLanguageKept(tab, `${host.version}/text-de.bin`);
    await tab.page.close();
  }
  assert.deepEqual(languagesAsked(host), ["de"]);
  host.broken = /./;
  await shows(await inTheSettings(open), GERMAN);
}, IN_AUSTRIA);

onAHost("a language that is chosen is fetched, kept offline, and spoken by the page when the game cannot load", async ({ host, open }) => {
  const tab = await inTheSettings(open);
  await chooseLanguage(tab, ["ArrowDown", "ArrowDown", "ArrowDown"]);
  await shows(tab, POLISH);
  await isLanguageKept(tab, "first/text-pl.bin");
  await tab.page.close();
  host.broken = /./;
  const offline = await inTheSettings(open);
  await shows(offline, POLISH);
  assert.deepEqual(languagesAsked(host), ["pl"]);
  await offline.page.evaluate(async () => (await caches.keys()).map((name) => caches.delete(name)));
  host.broken = /\.wasm/;
  await says(await open(), /połączeni/);
});

for (const [what, fault] of Object.entries({ "is cut off": cutOff, "is missing": missing })) {
  onAHost(`English stands in for a language that ${what}, and says so`, async ({ host, open }) => {
    Object.assign(host, { broken: /text-/, fault });
    await shows(await open(), /TOP FIVE.*could not be fetched/);
    assert.equal(await versionOf(open), "first");
  }, IN_AUSTRIA);
}

onAHost("the game starts in English while its language stalls", async ({ host, open }) => {
  Object.assign(host, { broken: /text-/, fault: FAULTS["stalls halfway"] });
  await shows(await open(), /TOP FIVE/);
}, IN_AUSTRIA);
