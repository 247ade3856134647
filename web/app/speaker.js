// Sound. A browser allows it only after a gesture, so it starts at the first.

import { Synth } from "./carnival.js";

/** A longer command sets the music and the volumes. */
const CUE_LENGTH = 2;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {Uint8Array | undefined} */
  #ambience;

  /**
   * @param {ArrayBuffer} wasm
   * @param {() => void} onFailure
   */
  constructor(wasm, onFailure) {
    let hasTried = false;
    const wake = () => {
      if (!hasTried && (navigator.userActivation?.isActive ?? true)) {
        hasTried = true;
        this.#open(wasm).catch(onFailure);
      }
      this.#followPage();
    };
    addEventListener("keydown", wake);
    addEventListener("pointerup", wake);
    document.addEventListener("visibilitychange", () => this.#followPage());
  }

  /** @param {ArrayBuffer} wasm */
  async #open(wasm) {
    const context = new AudioContext({ sampleRate: Synth.sampleRate(), latencyHint: "interactive" });
    this.#context = context;
    await context.audioWorklet.addModule(new URL("synth.js", import.meta.url));
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { wasm } };
    const node = new AudioWorkletNode(context, "synth", options);
    node.connect(context.destination);
    this.#port = node.port;
    if (this.#ambience) this.#port.postMessage(this.#ambience);
  }

  #followPage() {
    (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(console.warn);
  }

  /** @param {Uint8Array} command */
  play(command) {
    // The game's own memory is only lent.
    const copy = command.slice();
    const isCue = command.length === CUE_LENGTH;
    if (!isCue) this.#ambience = copy;
    // Cues that waited would all sound at once.
    if (!isCue || this.#context?.state === "running") this.#port?.postMessage(copy);
  }
}
