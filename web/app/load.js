// Fetches the game and starts it, or says why it cannot.
// It imports nothing at the top and keeps to old syntax, so that it runs where the rest does not.

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent || "");
const LANGUAGE = guessLanguage();
const LOADING = translated("Pixel Carnival is loading.");
const NO_CONNECTION = translated("The game could not be loaded. Check the connection, and reload the page.");
const TOO_OLD = translated("This browser cannot run the game. It needs WebAssembly, and Chrome 97, Firefox 119, Safari 16 or later.");
const FAULT = translated("The game hit a fault. Reload the page to go on from your last save.");
/** Every module begins with "\0asm". */
const WASM_MARK = 0x0061736d;

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/** The language that the game spoke last, or else the browser's. Once it runs, the game decides. */
function guessLanguage() {
  const wanted = navigator.languages.slice();
  try {
    wanted.unshift(localStorage.getItem("pixel-carnival-language") || "");
  } catch {
    // This browser allows no storage.
  }
  const codes = Object.keys(WORDS);
  /** @param {string} tag */
  const primary = (tag) => tag.split("-")[0].toLowerCase();
  /** @param {string} tag */
  const nearest = (tag) =>
    codes.find((code) => code.toLowerCase() === tag.toLowerCase()) || codes.find((code) => primary(code) === primary(tag));
  return wanted.map(nearest).find(Boolean) || "en";
}

/** @param {string} english */
function translated(english) {
  return WORDS[LANGUAGE][english] || english;
}

/** @param {string} words */
function stop(words) {
  status.textContent = words;
  status.hidden = false;
}

/** The page has no preload for this, as WebKit would not match one to the fetch. */
async function fetchWasm() {
  const response = await fetch(new URL("carnival_bg.wasm", import.meta.url));
  const bytes = await response.arrayBuffer();
  // An error page would fail to compile, and the browser would get the blame.
  if (new DataView(bytes).getUint32(0) !== WASM_MARK) throw new Error(`No module came, with status ${response.status}.`);
  return bytes;
}

/** A style sheet that did not arrive is missing, empty or unreadable, by browser. */
function checkStyle() {
  const [sheet] = document.styleSheets;
  if (!sheet || sheet.cssRules.length === 0) throw new Error("No style sheet came.");
}

async function load() {
  let blame = NO_CONNECTION;
  document.documentElement.lang = LANGUAGE;
  status.textContent = LOADING;
  try {
    const [wasm, bindings, { main }] = await Promise.all([fetchWasm(), import("./carnival.js"), import("./main.js")]);
    checkStyle();
    blame = TOO_OLD;
    await bindings.default({ module_or_path: wasm });
    blame = FAULT;
    await main(wasm, () => stop(FAULT));
    status.hidden = true;
  } catch (error) {
    // A failed download is a TypeError. This is syntax that the browser lacks.
    stop(error instanceof SyntaxError ? TOO_OLD : blame);
    throw error;
  }
}

load();
