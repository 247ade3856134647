// Stock Firefox and WebKit, each as a `tab` of screens.js, in a fresh profile that reaches only the loopback.
// Each takes the test, to which it gives its tidying up.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { findProgram, listen, scratchFolder } from "../driver.js";
import { WORDS, until } from "./screens.js";

const START_MS = 120_000;
/** WebDriver's characters for the keys that type none. */
const KEYS = { Tab: "\uE004", Enter: "\uE006", Escape: "\uE00C", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** A proxy that hangs up on every caller. Its port is held, so that no other program can answer there. */
async function deadEnd(later) {
  const server = createServer((socket) => socket.destroy());
  later(() => server.close());
  return listen(server);
}

/** Gives a way to put off some tidying until the test ends. The last to be put off is done first. */
function tidier(test) {
  const chores = [];
  test.after(async () => {
    for (const chore of chores.reverse()) await Promise.resolve().then(chore).catch(console.warn);
  });
  return (chore) => chores.push(chore);
}

/** An environment in which a browser finds no settings, desktop or speaker of the user's, and leaves nothing. */
function scratchHome(later) {
  const folder = scratchFolder();
  later(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
    PULSE_SERVER: `unix:${folder}/none`,
  };
}

export async function firefox(test, site) {
  const later = tidier(test);
  const proxy = await deadEnd(later);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    env: scratchHome(later),
    timeout: START_MS,
    // Puppeteer's profile turns off updates, telemetry and safe browsing. The loopback is never proxied.
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxy,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxy,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  });
  later(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(START_MS);
  await page.goto(site);
  return {
    evaluate: (script) => page.evaluate(script),
    words: () => page.evaluate(WORDS),
    press: (key) => page.keyboard.press(key, { delay: 30 }),
    reload: () => page.reload(),
  };
}

async function start(later, program, words, options) {
  const child = spawn(program, words, options);
  await once(child, "spawn");
  const exit = once(child, "exit");
  later(() => child.kill() && exit);
  return child;
}

/** WebKitGTK has no headless mode. */
async function virtualScreen(later) {
  const words = ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"];
  const { stdout } = await start(later, "Xvfb", words, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(stdout, "data", { signal: AbortSignal.timeout(START_MS) });
  return `:${parseInt(number)}`;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

export async function webKit(test, site) {
  const later = tidier(test);
  const proxy = `127.0.0.1:${await deadEnd(later)}`;
  // With no GPU, compositing is done by a slow imitation of one.
  const env = { ...scratchHome(later), DISPLAY: await virtualScreen(later), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const port = await freePort();
  await start(later, findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  const call = async (method, path, body) => {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(START_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("GET", "/status").catch(() => false));
  const alwaysMatch = { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] } };
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch } });
  later(() => call("DELETE", `/session/${sessionId}`));
  const order = (name, body = {}) => call("POST", `/session/${sessionId}/${name}`, body);
  const evaluate = (script) => order("execute/sync", { script: `return ${script}`, args: [] });
  const press = (key) => {
    const value = KEYS[key] ?? key;
    const actions = [{ type: "keyDown", value }, { type: "pause", duration: 30 }, { type: "keyUp", value }];
    return order("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  await order("url", { url: site });
  return { evaluate, words: () => evaluate(WORDS), press, reload: () => order("refresh") };
}
