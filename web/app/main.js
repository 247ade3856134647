// Starts the game, and passes on what happens to the page.

import init, { start } from "./carnival.js";
import { element } from "./dom.js";
import { Game } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { Page } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { protectStorage } from "./storage.js";

const status = element("status", HTMLElement);

/** @param {string} words */
function stop(words) {
  status.textContent = words;
  status.hidden = false;
}

/** @param {Game} game */
function listenToTab(game) {
  const noteHidden = () => game.tell((session) => session.noteHidden(document.hidden));
  const leave = () => game.tell((session) => session.leave());
  document.addEventListener("visibilitychange", noteHidden);
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("storage", ({ key }) => game.tell((session) => session.noteStorage(key ?? "")));
  noteHidden();
}

/**
 * A link stays in the address until it is answered, so that it can be handed to another browser.
 * @param {Game} game
 * @param {string} site
 */
function listenToLinks(game, site) {
  const open = () => {
    const { hash } = location;
    if (hash.length > 1) game.tell((session) => session.openLink(hash));
  };
  const forget = () => location.hash && history.replaceState(null, "", site + location.search);
  addEventListener("hashchange", open);
  addEventListener("keydown", ({ key }) => ["Enter", " ", "Escape"].includes(key) && forget());
  element("table", HTMLElement).addEventListener("pointerup", forget);
  open();
}

async function main() {
  const wasm = await (await fetch(new URL("carnival_bg.wasm", import.meta.url))).arrayBuffer();
  await init({ module_or_path: wasm });
  const site = new URL(".", location.href).href;
  const game = new Game(() => stop("The game hit a fault. Reload the page to go on from your last save."));
  const page = new Page(game, wasm);
  game.begin(start(page, site));
  status.hidden = true;
  listenToKeyboard(game);
  listenToPointer(game, page.picture);
  listenToTab(game);
  listenToLinks(game, site);
  protectStorage(game);
  const frame = () => {
    game.tell((session) => session.frame());
    requestAnimationFrame(frame);
  };
  frame();
}

/** Without it the game still plays, but only online. */
async function keepForOffline() {
  await navigator.serviceWorker?.register("offline.js");
}

try {
  await main();
} catch (error) {
  stop("The game could not be loaded. Check the connection, and reload the page.");
  throw error;
}
keepForOffline().catch(console.warn);
