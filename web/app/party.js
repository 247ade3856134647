// A party's WebSocket, as src/platform/browser/network.rs declares it.

const KEY_PREFIX = "pixel-carnival-party ";
/** A page that is frozen reads nothing. Past this it drops the line, and starts afresh when it wakes. */
const MOST_UNREAD = 2000;
const HIDDEN_PACE_MS = 1000;
/** The code of a line that has closed for no cause that the host gave. */
const BROKEN = 1006;

class Socket {
  /** @type {number | undefined} */
  closeCode;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #unread = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /** @param {string} address */
  constructor(address) {
    try {
      this.#socket = new WebSocket(address);
    } catch (refusal) {
      console.warn(refusal);
      this.closeCode = BROKEN;
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((message) => this.send(message));
    this.#socket.onclose = ({ code }) => (this.closeCode = code);
    this.#socket.onmessage = ({ data }) => {
      if (this.#unread.push(new Uint8Array(data instanceof ArrayBuffer ? data : [])) > MOST_UNREAD) this.close();
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(message);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  receive() {
    return this.#unread.shift();
  }

  close() {
    this.#socket?.close();
  }
}

export class Party {
  #hasDialled = false;
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  isHosted() {
    return document.querySelector('meta[name="party"]')?.getAttribute("content") === "on";
  }

  /**
   * A tab's own storage outlasts a reload, and another tab is another guest.
   * @param {string} name
   * @param {string} fresh
   */
  recall(name, fresh) {
    try {
      const kept = sessionStorage.getItem(KEY_PREFIX + name) ?? fresh;
      sessionStorage.setItem(KEY_PREFIX + name, kept);
      return kept;
    } catch {
      return fresh;
    }
  }

  /** @param {string} address */
  dial(address) {
    // A hidden page gets no frames, and its guest must still answer the host.
    if (!this.#hasDialled) setInterval(() => document.hidden && this.#game.tell((session) => session.frame()), HIDDEN_PACE_MS);
    this.#hasDialled = true;
    return new Socket(address);
  }
}
