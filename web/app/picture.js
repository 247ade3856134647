// The canvas. The game paints its pixels, and this enlarges those that have changed.

import { element } from "./dom.js";

const WIDTH = 480;
const HEIGHT = 270;

/** @param {HTMLCanvasElement} canvas */
function brushFor(canvas) {
  const brush = canvas.getContext("2d", { alpha: false });
  if (!brush) throw new Error("This browser cannot draw.");
  return brush;
}

export class Picture {
  #canvas = element("picture", HTMLCanvasElement);
  #brush = brushFor(this.#canvas);
  #small = brushFor(Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }));
  #pixels = new ImageData(WIDTH, HEIGHT);
  #scale = 1;
  #scanlineShade = 0;
  #stage = element("stage", HTMLElement);
  #room = this.#stage.getBoundingClientRect();

  constructor() {
    new ResizeObserver(() => (this.#room = this.#stage.getBoundingClientRect())).observe(this.#stage);
    // A phone may take a hidden page's canvas away.
    const repaint = () => this.#enlarge([0, 0, WIDTH, HEIGHT]);
    this.#canvas.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", repaint);
  }

  room() {
    return Int32Array.of(this.#room.width * devicePixelRatio, this.#room.height * devicePixelRatio);
  }

  /**
   * @param {Int32Array} place
   * @param {number} scale
   * @param {number} scanlineShade
   */
  fit(place, scale, scanlineShade) {
    const [left, top, width, height] = [...place].map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(this.#canvas.style, { left, top, width, height });
    Object.assign(this.#canvas, { width: WIDTH * scale, height: HEIGHT * scale });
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
    const thickness = Math.max(1, Math.floor(scale / 3));
    this.#small.putImageData(this.#pixels, 0, 0);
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
    this.#canvas.ariaLabel = words;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  pixelAt(x, y) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [Math.floor(((x - left) * WIDTH) / width), Math.floor(((y - top) * HEIGHT) / height)];
  }
}
