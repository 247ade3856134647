// Fetches the language in use, and has the site kept for offline play in it.

import { Phrase } from "./carnival.js";

/** The game has this one inside. */
const ENGLISH = "en";
/** For load.js. It is outside the prefix of the game's files, so that no other tab takes it for a save. */
const LAST_SPOKEN_KEY = "pixel-carnival-language";

/** A worker passes over a page that is still opening as it takes over, and one that was reloaded hard. */
async function askToBeServed() {
  const registration = await navigator.serviceWorker?.ready;
  if (registration && !navigator.serviceWorker.controller) registration.active?.postMessage("claim");
}

export class Language {
  #game;
  #code = "";
  #atHand = new Set([ENGLISH]);

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    addEventListener("online", () => this.#fetchAndKeep());
    askToBeServed();
  }

  /**
   * Settles once the language is at hand, or the player has been told that it is not.
   * @param {string} code
   */
  async use(code) {
    if (code === this.#code) return;
    this.#code = code;
    try {
      localStorage.setItem(LAST_SPOKEN_KEY, code);
    } catch {
      // The game has told the player already that this storage keeps nothing.
    }
    await this.#fetchAndKeep();
  }

  async #fetchAndKeep() {
    const code = this.#code;
    if (!this.#atHand.has(code)) await this.#fetch(code).catch(console.warn);
    if (code !== this.#code) return;
    // A worker at a new address is installed anew, and then keeps the language that the address names.
    // Without one the game still plays, but only online.
    const worker = code === ENGLISH ? "offline.js" : `offline.js?language=${code}`;
    navigator.serviceWorker?.register(worker).catch(console.warn);
    document.documentElement.lang = this.#atHand.has(code) ? code : ENGLISH;
    if (!this.#atHand.has(code)) this.#game.refuse(Phrase.NoLanguage);
  }

  /** @param {string} code */
  async #fetch(code) {
    const response = await fetch(new URL(`text-${code}.bin`, import.meta.url));
    const packed = new Uint8Array(await response.arrayBuffer());
    this.#game.tell((session) => session.installLanguage(code, packed) && this.#atHand.add(code));
  }
}
