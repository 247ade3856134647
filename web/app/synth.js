// The sound thread, on which a second copy of the game runs only its mixer.

import "./no-text.js";
import { Synth, initSync } from "./carnival.js";

class SynthProcessor extends AudioWorkletProcessor {
  #synth;

  /** @param {AudioWorkletNodeOptions} options */
  constructor(options) {
    super();
    initSync({ module: options.processorOptions.wasm });
    this.#synth = new Synth();
    this.port.onmessage = ({ data }) => this.#synth.obey(data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    this.#synth.fill(outputs[0][0]);
    return true;
  }
}

registerProcessor("synth", SynthProcessor);
