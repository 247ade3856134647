import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../driver.js";
import { firefox, webKit } from "./browsers.js";
import { TITLE, playToASavedScore, shows, until } from "./screens.js";

const BROWSERS = [
  { name: "Firefox", open: firefox },
  { name: "WebKit", open: webKit, skip: process.platform !== "linux" && "WebKitGTK's driver is for Linux" },
];

for (const { name, open, skip } of BROWSERS) {
  test(`in ${name} a game is played by keys to a score that survives a reload, and then starts offline`, { skip, timeout: 600_000 }, async (test) => {
    const server = await serve();
    test.after(server.stop);
    const tab = await open(test, server.site);
    await shows(tab, TITLE);
    const fetches = `performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm")).length`;
    assert.equal(await tab.evaluate(fetches), 1);
    await playToASavedScore(tab);
    await until(() => tab.evaluate("navigator.serviceWorker.controller !== null"));
    server.stop();
    await tab.reload();
    await shows(tab, TITLE);
  });
}
