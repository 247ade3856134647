import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["app/synth.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["tests/*.js", "bench.js", "driver.js"], languageOptions: { globals: globals.node } },
];
