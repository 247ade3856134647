// Fetches the game and starts it, or says why it cannot.
// It imports nothing at the top and keeps to old syntax, so that it runs where the rest does not.

const NO_CONNECTION = "The game could not be loaded. Check the connection, and reload the page.";
const TOO_OLD = "This browser cannot run the game. It needs WebAssembly, and Chrome 97, Firefox 119, Safari 16 or later.";
const FAULT = "The game hit a fault. Reload the page to go on from your last save.";
/** Every module begins with "\0asm". */
const WASM_MARK = 0x0061736d;

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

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
  try {
    const [wasm, bindings, { main }] = await Promise.all([fetchWasm(), import("./carnival.js"), import("./main.js")]);
    checkStyle();
    blame = TOO_OLD;
    await bindings.default({ module_or_path: wasm });
    blame = FAULT;
    status.hidden = true;
    main(wasm, () => stop(FAULT));
  } catch (error) {
    // A failed download is a TypeError. This is syntax that the browser lacks.
    stop(error instanceof SyntaxError ? TOO_OLD : blame);
    throw error;
  }
}

load();
