// Sound. A browser allows it only after a gesture, so it starts at the first.

import { Synth } from "./carnival.js";

/** A longer command sets the music and the volumes. */
const CUE_LENGTH = 2;
const RETRY_MS = 3000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {Uint8Array | undefined} */
  #ambience;
  #mayOpen = true;

  /**
   * @param {ArrayBuffer} wasm
   * @param {() => void} onFailure for a browser that cannot give sound, and not for a failed download
   */
  constructor(wasm, onFailure) {
    this.wake = () => {
      if (this.#mayOpen && (navigator.userActivation?.isActive ?? true)) {
        this.#mayOpen = false;
        this.#open(wasm, onFailure).catch(onFailure);
      }
      this.#followPage();
    };
    addEventListener("keydown", this.wake);
    addEventListener("pointerup", this.wake);
    document.addEventListener("visibilitychange", () => this.#followPage());
  }

  /**
   * @param {ArrayBuffer} wasm
   * @param {() => void} onFailure
   */
  async #open(wasm, onFailure) {
    const context = new AudioContext({ sampleRate: Synth.sampleRate(), latencyHint: "interactive" });
    this.#context = context;
    const loading = context.audioWorklet.addModule(new URL("synth.js", import.meta.url));
    try {
      await loading;
    } catch (error) {
      console.warn(error);
      // A context remembers a failed download, so a later gesture begins with a new one.
      this.#context = undefined;
      setTimeout(() => (this.#mayOpen = true), RETRY_MS);
      return context.close();
    }
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { wasm } };
    const node = new AudioWorkletNode(context, "synth", options);
    node.onprocessorerror = onFailure;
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
