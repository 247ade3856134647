// Asks the browser not to clear the player's work, and warns of the one that clears it anyway.

import { Phrase } from "./carnival.js";

/** @typedef {import("./game.js").Game} Game */

const CHECK_EVERY_MILLIS = 1000;
/** Outside the prefix of the game's files, so that no other tab takes it for a save. */
const WARNED_KEY = "pixel-carnival-safari-warning";

/** Every browser on an iPhone is Safari underneath, and names Apple as its vendor. */
function deletesIdleSites() {
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}

/** @param {Game} game */
function warnOnce(game) {
  try {
    if (localStorage.getItem(WARNED_KEY)) return;
    localStorage.setItem(WARNED_KEY, "shown");
  } catch {
    // The game has told the player already that this storage keeps nothing.
    return;
  }
  game.tell((session) => session.warn(Phrase.SafariDeletes));
}

/**
 * It waits for work to lose and for a break in play, as Firefox answers with a question of its own.
 * @param {Game} game
 */
export function protectStorage(game) {
  const timer = setInterval(() => {
    let isTime = false;
    game.tell((session) => (isTime = session.isRestingWithWork()));
    if (!isTime) return;
    clearInterval(timer);
    navigator.storage?.persist().catch(console.warn);
    if (deletesIdleSites()) warnOnce(game);
  }, CHECK_EVERY_MILLIS);
}
