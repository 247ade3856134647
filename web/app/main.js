// Starts the game, and passes on what happens to the page.

import { start } from "./carnival.js";
import { Game } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { Page } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { protectStorage } from "./storage.js";

/** After this long the game starts in English, and changes once its language has come. */
const LANGUAGE_PATIENCE_MS = 3000;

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
export async function main(wasm, onFault) {
  const site = new URL(".", location.href).href;
  const game = new Game(onFault);
  const page = new Page(game, wasm);
  const session = start(page, site, [...navigator.languages]);
  game.begin(session);
  const patience = new Promise((resolve) => setTimeout(resolve, LANGUAGE_PATIENCE_MS));
  await Promise.race([page.setLanguage(session.language()), patience]);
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
}
