// The clipboard, and files going in and out.

import { Phrase } from "./carnival.js";
import { element, onGesture } from "./dom.js";

/** Larger than any file that the game reads, and small enough for a phone's memory. */
const MOST_BYTES = 257 << 20;
const DOWNLOAD_KEPT_MS = 60_000;
/** @type {Record<string, string | undefined>} */
const PICTURE_TYPES = { gif: "image/gif", png: "image/png" };

export class Transfer {
  #chooser = element("upload", HTMLInputElement);
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#chooser.addEventListener("change", () => {
      this.#open(this.#chooser.files?.[0]);
      this.#chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const text = event.dataTransfer?.getData("text");
      const file = event.dataTransfer?.files[0];
      if (file) this.#open(file);
      else if (text) game.tell((session) => session.paste(text));
    });
  }

  /** @param {File | undefined} file */
  #open(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return this.#game.refuse(Phrase.FileTooLarge, file.name);
    file.arrayBuffer().then(
      (bytes) => this.#game.tell((session) => session.openFile(file.name, new Uint8Array(bytes))),
      () => this.#game.refuse(Phrase.FileUnreadable, file.name),
    );
  }

  upload() {
    onGesture(() => this.#chooser.click());
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    // A phone takes a file with no type for text, and adds ".txt" to its name.
    const type = PICTURE_TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  }

  /**
   * A phone's share sheet takes the place of its clipboard.
   * @param {string} text
   * @param {boolean} isByTouch
   */
  copy(text, isByTouch) {
    onGesture(async () => {
      if (isByTouch && navigator.share) {
        const refusal = await navigator.share({ text }).catch((/** @type {Error} */ error) => error);
        // The player has sent it, or has closed the sheet.
        if (!refusal || refusal.name === "AbortError") return;
      }
      try {
        await navigator.clipboard.writeText(text);
        this.#game.tell((session) => session.noteCopied());
      } catch {
        await byHand(this.#game, Phrase.CopyThis, text);
      }
    });
  }

  paste() {
    onGesture(async () => {
      const read = async () => navigator.clipboard.readText();
      const text = await read().catch(() => byHand(this.#game, Phrase.PasteHere, ""));
      if (text !== undefined) this.#game.tell((session) => session.paste(text));
    });
  }
}

/**
 * For a browser that keeps its clipboard from the page. Gives the field's text, unless it is left empty or the dialog is cancelled.
 * @param {import("./game.js").Game} game
 * @param {Phrase} advice
 * @param {string} text
 * @returns {Promise<string | undefined>}
 */
function byHand(game, advice, text) {
  const dialog = element("clipboard", HTMLDialogElement);
  const field = element("clipboard-text", HTMLTextAreaElement);
  game.tell((session) => {
    element("clipboard-advice", HTMLElement).textContent = session.words(advice);
    element("clipboard-done", HTMLElement).textContent = session.words(Phrase.Done);
  });
  field.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve((dialog.returnValue && field.value) || undefined), { once: true });
  });
}
