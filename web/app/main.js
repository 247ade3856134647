// Starts the game, and passes on what happens to the page.

import { start } from "./carnival.js";
import { Game } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { Page } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { protectStorage } from "./storage.js";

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
 * @param {ArrayBuffer} wasm
 * @param {() => void} onFault
 */
export function main(wasm, onFault) {
  const site = new URL(".", location.href).href;
  const game = new Game(onFault);
  const page = new Page(game, wasm);
  game.begin(start(page, site));
  listenToKeyboard(game);
  listenToPointer(game, page.picture);
  listenToTab(game);
  page.address.listen();
  protectStorage(game);
  const frame = () => {
    page.pads.read();
    game.tell((session) => session.frame());
    requestAnimationFrame(frame);
  };
  frame();
  keepForOffline();
  addEventListener("online", keepForOffline);
}

/** Without it the game still plays, but only online. */
function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}
