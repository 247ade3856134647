// Sound. A browser allows it only after a gesture, so it starts at the first.

import { Synth } from "./carnival.js";

/** A longer command sets the music and the volumes. */
const CUE_LENGTH = 2;
const RETRY_MS = 3000;
/** Enough samples to outlast a slow frame, when the mixer runs on the page's own thread. */
const PAGE_BUFFER = 2048;

/**
 * A page on plain HTTP, as a party's is at home, has no worklet.
 * @param {AudioContext} context
 * @returns {(command: Uint8Array) => void}
 */
function mixOnThePage(context) {
  const synth = new Synth();
  const node = context.createScriptProcessor(PAGE_BUFFER, 0, 1);
  node.onaudioprocess = ({ outputBuffer }) => synth.fill(outputBuffer.getChannelData(0));
  node.connect(context.destination);
  return (command) => synth.obey(command);
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {((command: Uint8Array) => void) | undefined} */
  #obey;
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
    if (!isSecureContext) return this.#connect(mixOnThePage(context));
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
    this.#connect((command) => node.port.postMessage(command));
  }

  /** @param {(command: Uint8Array) => void} obey */
  #connect(obey) {
    this.#obey = obey;
    if (this.#ambience) obey(this.#ambience);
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
    if (!isCue || this.#context?.state === "running") this.#obey?.(copy);
  }
}
