// The one way into the game.

/** @typedef {import("./carnival.js").Session} Session */
/** @typedef {import("./carnival.js").Phrase} Phrase */

export class Game {
  /** @type {Session | undefined} */
  #session;
  #isBusy = false;
  #onFault;

  /** @param {() => void} onFault */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  /** @param {Session} session */
  begin(session) {
    this.#session = session;
  }

  /**
   * What the game does to the page may raise an event at once, and that waits for its turn.
   * @param {(session: Session) => void} act
   */
  tell(act) {
    if (this.#isBusy) return queueMicrotask(() => this.tell(act));
    if (!this.#session) return;
    this.#isBusy = true;
    try {
      act(this.#session);
    } catch (fault) {
      this.#session = undefined;
      this.#onFault();
      throw fault;
    } finally {
      this.#isBusy = false;
    }
  }

  /**
   * @param {Phrase} why
   * @param {string} [file]
   */
  refuse(why, file) {
    this.tell((session) => session.refuse(why, file));
  }
}
