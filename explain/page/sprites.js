// Paints the pieces of a board. Each meaning has a shape of its own; colour only repeats it.

const KEY_HUES = new Map(Object.entries({ b: 215, y: 48, r: 2, g: 135, a: 285, c: 175 }));

/** The cell sizes from which there is room for grid lines, a distance, and one beside a piece. */
export const DETAILED = 12;
export const NUMBERED = 17;
export const ROOMY = 36;

/** @param {string} letter */
export function keyColour(letter) {
  const hue = KEY_HUES.get(letter) ?? (letter.charCodeAt(0) * 137.5) % 360;
  return `hsl(${hue} 85% 76%)`;
}

/** @typedef {{ x: number, y: number }} Point */

export class Brush {
  /**
   * Sizes the canvas in CSS pixels, and takes the theme's colours from the style sheet.
   * @param {HTMLCanvasElement} canvas
   * @param {number} width
   * @param {number} height
   * @param {number} size Of a cell.
   */
  constructor(canvas, width, height, size) {
    canvas.width = Math.ceil(width * devicePixelRatio);
    canvas.height = Math.ceil(height * devicePixelRatio);
    canvas.style.width = `${width}px`;
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw on a canvas");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineCap = "round";
    pen.lineJoin = "round";
    this.pen = pen;
    this.size = size;
    const style = getComputedStyle(document.documentElement);
    const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    this.colours = {
      ink: read("ink"),
      soft: read("soft"),
      wall: read(size >= DETAILED ? "wall" : "thin-wall"),
      floor: read("floor"),
      line: read("line"),
      visited: read("visited"),
      frontier: read("frontier"),
      route: read("route"),
      band: read("band"),
      right: read("right"),
      wrong: read("wrong"),
      badge: read("badge-ink"),
    };
  }

  /**
   * @param {Point[]} centres
   * @param {string} colour
   */
  blocks(centres, colour) {
    const side = this.size >= DETAILED ? this.size - 1 : this.size;
    this.pen.fillStyle = colour;
    for (const { x, y } of centres) {
      this.pen.fillRect(x - this.size / 2, y - this.size / 2, side, side);
    }
  }

  /**
   * @param {Point} at
   * @param {string} text
   * @param {number} height
   * @param {string} colour
   * @param {number} [weight]
   */
  text({ x, y }, text, height, colour, weight = 500) {
    this.pen.font = `${weight} ${height}px system-ui, sans-serif`;
    this.pen.fillStyle = colour;
    this.pen.fillText(text, x, y + height * 0.06);
  }

  /**
   * A circle, or with a small `rounding` a square.
   * @param {Point} at
   * @param {number} radius
   * @param {{ fill?: string, stroke?: string, width?: number, rounding?: number, dashed?: boolean }} look
   */
  shape({ x, y }, radius, { fill, stroke, width = 1, rounding = radius, dashed = false }) {
    const { pen } = this;
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, radius * 2, radius * 2, rounding);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    if (stroke) {
      pen.setLineDash(dashed ? [2, 3] : []);
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke();
      pen.setLineDash([]);
    }
  }

  /**
   * @param {[Point, Point][]} segments
   * @param {string} colour
   * @param {number} width
   */
  lines(segments, colour, width) {
    this.pen.beginPath();
    for (const [from, to] of segments) {
      this.pen.moveTo(from.x, from.y);
      this.pen.lineTo(to.x, to.y);
    }
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** @param {Point} at */
  frontier(at) {
    const { size, colours } = this;
    if (size < DETAILED) {
      this.shape(at, Math.max(size * 0.6, 1.5), { fill: colours.frontier, rounding: 0 });
      return;
    }
    const width = Math.max(2, size / 18);
    const centre = { x: at.x - 0.5, y: at.y - 0.5 };
    this.shape(centre, (size - 1 - width) / 2, { stroke: colours.frontier, width, rounding: 2 });
  }

  /**
   * A key is round and a door square. Both are hollow in a layer that holds the key.
   * @param {Point} at
   * @param {string} symbol
   * @param {boolean} held
   * @param {number} radius
   */
  item(at, symbol, held, radius) {
    const { colours } = this;
    const letter = symbol.toLowerCase();
    const rounding = symbol === letter ? radius : radius / 5;
    if (held) {
      const fill = this.size >= ROOMY ? colours.floor : undefined;
      this.shape(at, radius, { fill, stroke: colours.soft, width: 0.8, rounding, dashed: true });
    } else {
      const width = symbol === letter ? Math.min(1, radius / 5) : radius / 5;
      this.shape(at, radius, { fill: keyColour(letter), stroke: colours.badge, width, rounding });
    }
    if (radius < 4) return;
    this.text(at, symbol, Math.max(9, radius * 1.3), held ? colours.soft : colours.badge, 700);
  }

  /**
   * @param {Point} at
   * @param {string} label The walker's number, if there are several.
   * @param {number} radius
   */
  start(at, label, radius) {
    this.shape(at, radius * (label || radius < 7 ? 0.85 : 0.55), { fill: this.colours.ink });
    if (radius >= 6) this.text(at, label, radius * 1.3, this.colours.floor, 700);
  }

  /**
   * A flag.
   * @param {Point} at
   * @param {number} radius
   */
  exit(at, radius) {
    const { pen, colours } = this;
    const point = (/** @type {number} */ dx, /** @type {number} */ dy) => ({
      x: at.x + dx * radius,
      y: at.y + dy * radius,
    });
    this.shape(at, radius, { fill: colours.ink, rounding: radius / 3 });
    this.lines([[point(-0.4, -0.6), point(-0.4, 0.65)]], colours.floor, radius / 7);
    pen.beginPath();
    for (const { x, y } of [point(-0.4, -0.65), point(0.65, -0.22), point(-0.4, 0.2)]) {
      pen.lineTo(x, y);
    }
    pen.fillStyle = colours.floor;
    pen.fill();
  }

  /** @param {Point} at */
  walker(at) {
    const radius = Math.max(this.size * 0.31, Math.min(this.size * 0.55, 12), 8);
    const width = Math.max(2.5, this.size / 16);
    this.shape(at, radius, { stroke: this.colours.floor, width: width + 2 });
    this.shape(at, radius, { stroke: this.colours.route, width });
  }

  /**
   * A tick or a cross on the corner of the state over which the searches part.
   * @param {Point} at
   * @param {"right" | "wrong"} side
   */
  dispute(at, side) {
    const colour = this.colours[side];
    const reach = Math.max(this.size * 0.47 - 0.5, 7);
    const centre = { x: at.x - 0.5, y: at.y - 0.5 };
    this.shape(centre, reach, { stroke: colour, width: Math.max(3, this.size / 12), rounding: 3 });
    const corner = { x: at.x + reach - 3, y: at.y - reach + 3 };
    this.shape(corner, 8, { fill: colour });
    this.text(corner, side === "right" ? "✓" : "✗", 11, this.colours.floor, 700);
  }
}
