// The canvas. The game paints its pixels, and this enlarges those that have changed.

import { element } from "./dom.js";

/** @param {HTMLCanvasElement} canvas */
function brushFor(canvas) {
  const brush = canvas.getContext("2d", { alpha: false });
  if (!brush) throw new Error("This browser cannot draw.");
  return brush;
}

export class Picture {
  #canvas = element("picture", HTMLCanvasElement);
  #brush = brushFor(this.#canvas);
  #small = brushFor(document.createElement("canvas"));
  #pixels = new ImageData(1, 1);
  #scale = 1;
  #scanlineShade = 0;
  #stage = element("stage", HTMLElement);
  #room = this.#stage.getBoundingClientRect();

  constructor() {
    new ResizeObserver(() => (this.#room = this.#stage.getBoundingClientRect())).observe(this.#stage);
    // A phone may take a hidden page's canvas away.
    const repaint = () => this.#enlarge([0, 0, this.#pixels.width, this.#pixels.height]);
    this.#canvas.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", repaint);
  }

  room() {
    const { width, height } = this.#room;
    return Int32Array.of(width, height, width * devicePixelRatio, height * devicePixelRatio);
  }

  /**
   * @param {Int32Array} size
   * @param {Int32Array} place
   * @param {number} wholeScale
   * @param {number} scanlineShade
   */
  fit([across, down], place, wholeScale, scanlineShade) {
    // On a dense screen no eye sees one pixel wider than the next, and a small canvas is much quicker.
    const isStretched = scanlineShade === 0 && devicePixelRatio >= 2 && wholeScale > 3;
    const scale = isStretched ? 1 : wholeScale;
    this.#canvas.style.imageRendering = isStretched ? "pixelated" : "";
    const [left, top, width, height] = [...place].map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(this.#canvas.style, { left, top, width, height });
    Object.assign(element("buttons", HTMLElement).style, { left, top, width, height });
    Object.assign(this.#canvas, { width: across * scale, height: down * scale });
    Object.assign(this.#small.canvas, { width: across, height: down });
    this.#pixels = new ImageData(across, down);
    this.#scale = scale;
    this.#scanlineShade = scanlineShade;
  }

  /**
   * @param {Uint8Array} rgba
   * @param {Int32Array} areas
   */
  show(rgba, areas) {
    this.#pixels.data.set(rgba);
    this.#enlarge(areas);
  }

  /** @param {ArrayLike<number>} areas */
  #enlarge(areas) {
    const [brush, scale] = [this.#brush, this.#scale];
    const unscaled = scale === 1 ? brush : this.#small;
    const thickness = Math.max(1, Math.floor(scale / 3));
    for (let at = 0; at < areas.length; at += 4) {
      unscaled.putImageData(this.#pixels, 0, 0, areas[at], areas[at + 1], areas[at + 2], areas[at + 3]);
    }
    if (scale === 1) return;
    brush.imageSmoothingEnabled = false;
    brush.fillStyle = `rgb(0 0 0 / ${this.#scanlineShade / 255})`;
    for (let at = 0; at < areas.length; at += 4) {
      const [x, y, width, height] = [areas[at], areas[at + 1], areas[at + 2], areas[at + 3]];
      brush.drawImage(this.#small.canvas, x, y, width, height, x * scale, y * scale, width * scale, height * scale);
      for (let row = 1; this.#scanlineShade > 0 && row <= height; row++) {
        brush.fillRect(x * scale, (y + row) * scale - thickness, width * scale, thickness);
      }
    }
  }

  /** @param {string} words */
  describe(words) {
    this.#canvas.setAttribute("aria-label", words);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  pixelAt(x, y) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [Math.floor(((x - left) * this.#pixels.width) / width), Math.floor(((y - top) * this.#pixels.height) / height)];
  }
}
