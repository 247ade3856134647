// What the game calls, as src/platform/browser/page.rs declares it.

import { onGesture } from "./dom.js";
import { Pad } from "./pad.js";
import { Picture } from "./picture.js";
import { Speaker } from "./speaker.js";
import { Transfer } from "./transfer.js";

export class Page {
  picture = new Picture();
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
  #game;
  #pad;

  /**
   * @param {import("./game.js").Game} game
   * @param {ArrayBuffer} wasm
   */
  constructor(game, wasm) {
    const speaker = new Speaker(wasm, () => game.refuse("This browser gives the game no sound."));
    const transfer = new Transfer(game);
    this.#game = game;
    this.#pad = new Pad(game);
    this.room = this.picture.room.bind(this.picture);
    this.fit = this.picture.fit.bind(this.picture);
    this.show = this.picture.show.bind(this.picture);
    this.describe = this.picture.describe.bind(this.picture);
    this.sound = speaker.play.bind(speaker);
    this.copy = transfer.copy.bind(transfer);
    this.paste = transfer.paste.bind(transfer);
    this.download = transfer.download.bind(transfer);
    this.upload = transfer.upload.bind(transfer);
    document.addEventListener("fullscreenchange", () => this.#noteFullscreen());
  }

  /** @param {string} json */
  offerPad(json) {
    this.#pad.show(JSON.parse(json));
  }

  /**
   * @param {string} title
   * @param {boolean} takesText
   */
  follow(title, takesText) {
    document.title = title;
    this.#pad.takeText(takesText);
  }

  /** @param {boolean} wanted */
  fillScreen(wanted) {
    onGesture(async () => {
      try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        this.#noteFullscreen();
        this.#game.refuse("This browser would not switch full screen.");
      }
    });
  }

  #noteFullscreen() {
    this.#game.tell((session) => session.noteFullscreen(Boolean(document.fullscreenElement)));
  }

  /** @param {boolean} wanted */
  keepAwake(wanted) {
    this.#wakeLock?.then((lock) => lock?.release());
    // The screen may dim where this is refused, and no more.
    this.#wakeLock = wanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
  }
}
