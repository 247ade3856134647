// The one way into the game.

/** @typedef {import("./carnival.js").Session} Session */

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
   * @param {number} key
   * @param {boolean} [isRepeat]
   */
  press(key, isRepeat = false) {
    this.tell((session) => session.keyDown(key, isRepeat, false, false, false));
  }

  /** @param {number} key */
  release(key) {
    this.tell((session) => session.keyUp(key));
  }

  /** @param {number | undefined} key */
  tap(key) {
    if (key === undefined) return;
    this.press(key);
    this.release(key);
  }

  /** @param {string} why */
  refuse(why) {
    this.tell((session) => session.refuse(why));
  }
}
