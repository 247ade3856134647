// Gamepads. A browser sends no event for a press, so they are read before each frame.

const RUMBLE = { duration: 180, strongMagnitude: 0.6, weakMagnitude: 0.6 };

/** The pads that are connected. A browser lists one only once a button of it has been pressed. */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null).filter((pad) => pad.connected);
  } catch {
    // A page in another site's frame may be refused them, and some browsers have none on plain HTTP.
    return [];
  }
}

export class Pads {
  /** @type {number[]} */
  #known = [];
  #game;
  #onPress;

  /**
   * @param {import("./game.js").Game} game
   * @param {() => void} onPress
   */
  constructor(game, onPress) {
    this.#game = game;
    this.#onPress = onPress;
  }

  read() {
    const pads = connected();
    const lost = this.#known.filter((index) => pads.every((pad) => pad.index !== index));
    this.#known = pads.map((pad) => pad.index);
    for (const index of lost) this.#game.tell((session) => session.losePad(index));
    for (const { index, id, buttons, axes } of pads) {
      const pressed = Uint8Array.from(buttons, (button) => Number(button.pressed));
      const [x = 0, y = 0] = axes;
      if (pressed.includes(1)) this.#onPress();
      this.#game.tell((session) => session.notePad(index, id, pressed, 100 * x, 100 * y));
    }
  }

  /** @param {number} index */
  rumble(index) {
    const pad = connected().find((pad) => pad.index === index);
    // Some browsers and pads have no motors to offer.
    pad?.vibrationActuator?.playEffect("dual-rumble", RUMBLE).catch(() => {});
  }
}
