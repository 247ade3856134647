// What the game calls, as src/platform/browser/page.rs declares it.

import { Address } from "./address.js";
import { Buttons } from "./buttons.js";
import { Phrase } from "./carnival.js";
import { onGesture } from "./dom.js";
import { Language } from "./language.js";
import { Pads } from "./pads.js";
import { Party } from "./party.js";
import { Picture } from "./picture.js";
import { Speaker } from "./speaker.js";
import { Transfer } from "./transfer.js";
import { Typing } from "./typing.js";

const BUZZ_MS = 60;

export class Page {
  picture = new Picture();
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
  #game;
  #buttons;
  #typing;

  /**
   * @param {import("./game.js").Game} game
   * @param {ArrayBuffer} wasm
   */
  constructor(game, wasm) {
    const speaker = new Speaker(wasm, () => game.refuse(Phrase.NoSound));
    const transfer = new Transfer(game);
    this.#game = game;
    this.#buttons = new Buttons(game);
    this.#typing = new Typing(game);
    this.address = new Address(game);
    const language = new Language(game);
    this.setLanguage = language.use.bind(language);
    this.party = new Party(game);
    this.pads = new Pads(game, speaker.wake);
    this.rumble = this.pads.rumble.bind(this.pads);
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

  /**
   * @param {string} title
   * @param {string} json The screen's outline, as src/platform/browser/outline.rs has it.
   */
  follow(title, json) {
    const outline = JSON.parse(json);
    document.title = title;
    this.#buttons.show(outline.buttons, outline.picture);
    this.#buttons.say([title, outline.choice].filter(Boolean).join(". "));
    this.#typing.take(outline.wantsPhoneKeyboard);
    this.address.follow(outline);
  }

  /** @param {string} address */
  visit(address) {
    location.assign(address);
  }

  /** An iPhone has no way for a page to buzz. */
  buzz() {
    navigator.vibrate?.(BUZZ_MS);
  }

  /** @param {boolean} wanted */
  fillScreen(wanted) {
    onGesture(async () => {
      try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        this.#noteFullscreen();
        this.#game.refuse(Phrase.NoFullScreen);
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
