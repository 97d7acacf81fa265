// Where the cells of a maze lie on a canvas, and the parts of the picture that never move.
import { Brush, DETAILED, NUMBERED, ROOMY } from "./sprites.js";

/** @import { Point } from "./sprites.js" */

/** Where cells lie on a canvas. */
export class Grid {
  /**
   * @param {MazeData} maze
   * @param {number} margin Cells to show outside the maze, on each side.
   * @param {number} size
   */
  constructor(maze, margin, size) {
    this.maze = maze;
    this.margin = margin;
    this.size = size;
    this.rows = maze.rows.length + 2 * margin;
    this.columns = maze.rows[0].length + 2 * margin;
    this.ruler = size >= NUMBERED ? 16 : 6;
    this.width = this.ruler + this.columns * size + 6;
    this.height = this.ruler + this.rows * size + 6;
  }

  /** @param {Cell} cell */
  centre({ row, column }) {
    const along = (/** @type {number} */ index) =>
      this.ruler + (index + this.margin + 0.5) * this.size;
    return { x: along(column), y: along(row) };
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    const index = (/** @type {number} */ along) =>
      Math.floor((along - this.ruler) / this.size) - this.margin;
    return { row: index(y), column: index(x) };
  }

  /**
   * -1 for a cell that is not shown.
   * @param {Cell} cell
   */
  indexOf(cell) {
    const row = cell.row + this.margin;
    const column = cell.column + this.margin;
    const shown = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return shown ? row * this.columns + column : -1;
  }

  /** @param {HTMLCanvasElement} canvas */
  brush(canvas) {
    return new Brush(canvas, this.width, this.height, this.size);
  }
}

/** The floor, walls and rulers, which every layer shares, and the list of the other tiles. */
export class Terrain {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    this.canvas = document.createElement("canvas");
    /** @type {{ at: Point, symbol: string }[]} */
    this.pieces = [];
    const brush = grid.brush(this.canvas);
    const { maze, size } = grid;
    const corner = grid.ruler + grid.margin * size;
    const edge = size >= DETAILED ? 1 : 0;
    const fillAll = (/** @type {string} */ colour) => {
      brush.pen.fillStyle = colour;
      const [width, height] = [maze.rows[0].length * size, maze.rows.length * size];
      brush.pen.fillRect(corner - edge, corner - edge, width + edge, height + edge);
    };
    fillAll(edge ? brush.colours.line : brush.colours.floor);
    maze.rows.forEach((symbols, row) => {
      [...symbols].forEach((symbol, column) => {
        const at = grid.centre({ row, column });
        if (symbol === "#") {
          brush.pen.fillStyle = brush.colours.wall;
          brush.pen.fillRect(
            at.x - size / 2 - edge,
            at.y - size / 2 - edge,
            size + edge,
            size + edge,
          );
        } else if (edge) {
          brush.blocks([at], brush.colours.floor);
        }
        if (symbol !== "#" && symbol !== ".") this.pieces.push({ at, symbol });
      });
    });
    if (size >= NUMBERED) this.#paintRulers(brush);
  }

  /** @param {Brush} brush */
  #paintRulers(brush) {
    const { grid } = this;
    for (let index = -grid.margin; index < Math.max(grid.rows, grid.columns); index++) {
      const { x, y } = grid.centre({ row: index, column: index });
      const label = String(index);
      if (index + grid.margin < grid.columns)
        brush.text({ x, y: 7 }, label, 10, brush.colours.soft);
      if (index + grid.margin < grid.rows) brush.text({ x: 7, y }, label, 10, brush.colours.soft);
    }
  }

  /**
   * A picture of the keys, doors, starts and exits as they are in one layer.
   * @param {Keys} keys
   */
  paintPieces(keys) {
    const { maze, size } = this.grid;
    const canvas = document.createElement("canvas");
    const brush = this.grid.brush(canvas);
    // On a large maze the pieces outgrow their cells, unless that would bury it.
    const sparse = this.pieces.length <= 80;
    const snug = size * (size >= ROOMY ? 0.24 : 0.41);
    const radius = Math.max(snug, sparse ? 6 : size / 2 - 1);
    let walker = 0;
    for (const { at, symbol } of this.pieces) {
      const held = ((keys >> maze.letters.indexOf(symbol.toLowerCase())) & 1) === 1;
      if (symbol === "@") brush.start(at, maze.walkers > 1 ? String(walker++) : "", radius);
      else if (symbol === "^") brush.exit(at, Math.max(radius, 3));
      else if (!held || size >= DETAILED) brush.item(at, symbol, held, radius);
    }
    return canvas;
  }
}
