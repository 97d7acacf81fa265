// One search's view of one layer, on a canvas.
import { countBelow } from "./replay.js";
import { Brush, DETAILED } from "./sprites.js";

/** @import { Replay } from "./replay.js" */
/** @import { Point } from "./sprites.js" */

/** The cell sizes from which there is room for a distance, and for one beside a piece. */
export const NUMBERED = 17;
const ROOMY = 36;

/**
 * A way through the layers.
 * @typedef {{ replay: Replay, nodes: number[] }} Path
 *
 * What to show of one search.
 * @typedef {object} View
 * @property {number} time
 * @property {Path} path
 * @property {boolean} branching Whether to show what the path's last node has just queued.
 * @property {{ keys: Keys, cell: Cell } | null} disputed
 */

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
          brush.block(at, brush.colours.floor);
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
    const snug = size * (size >= ROOMY ? 0.26 : 0.41);
    const radius = Math.max(snug, sparse ? 5.5 : size / 2 - 1);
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

export class Board {
  /**
   * @param {Terrain} terrain
   * @param {Replay} replay
   * @param {Keys} keys
   * @param {"right" | "wrong"} side
   */
  constructor(terrain, replay, keys, side) {
    this.grid = terrain.grid;
    this.terrain = terrain;
    this.replay = replay;
    this.keys = keys;
    this.side = side;
    this.canvas = document.createElement("canvas");
    this.brush = this.grid.brush(this.canvas);
    this.pieces = terrain.paintPieces(keys);
    this.nodes = replay.layers.get(keys) ?? [];
    /** @type {Map<number, { cell: Cell, nodes: number[] }>} Each cell's nodes, earliest first. */
    this.spots = new Map();
    for (const node of this.nodes) {
      for (let walker = 0; walker < replay.walkers; walker++) {
        const cell = replay.cell(node, walker);
        const index = this.grid.indexOf(cell);
        const spot = this.spots.get(index);
        if (!spot && index >= 0) this.spots.set(index, { cell, nodes: [node] });
        // Several walkers share a cell among many states, which are no repeats.
        else if (replay.walkers === 1) spot?.nodes.push(node);
      }
    }
  }

  /** @param {number} time */
  tally(time) {
    const visited = countBelow(this.nodes, Math.min(time, this.replay.length));
    return { visited, waiting: countBelow(this.nodes, this.replay.queuedBy(time)) - visited };
  }

  /**
   * The first node under a point of the canvas, if it has been queued by then.
   * @param {Point} point
   * @param {number} time
   */
  nodeAt(point, time) {
    const node = this.spots.get(this.grid.indexOf(this.grid.cellAt(point)))?.nodes[0];
    return node !== undefined && node < this.replay.queuedBy(time) ? node : undefined;
  }

  /** @param {View} view */
  draw(view) {
    const { brush, grid } = this;
    brush.pen.clearRect(0, 0, grid.width, grid.height);
    this.#stamp(this.terrain.canvas);
    this.#drawStates(view.time);
    this.#drawPath(view);
    this.#stamp(this.pieces);
    if (grid.size >= NUMBERED) this.#drawNumbers(view.time);

    const { replay, nodes } = view.path;
    const last = nodes.at(-1);
    if (last !== undefined && replay.keys[last] === this.keys) {
      for (const cell of replay.cells(last)) brush.walker(grid.centre(cell));
    }
    if (view.disputed?.keys === this.keys)
      brush.dispute(grid.centre(view.disputed.cell), this.side);
  }

  /** @param {HTMLCanvasElement} picture */
  #stamp(picture) {
    const [width, height] = [picture.width / devicePixelRatio, picture.height / devicePixelRatio];
    this.brush.pen.drawImage(picture, 0, 0, width, height);
  }

  /** @param {number} time */
  #drawStates(time) {
    const { brush, grid, replay } = this;
    const taken = Math.min(time, replay.length);
    const queued = replay.queuedBy(time);
    const frontier = [];
    for (const { cell, nodes } of this.spots.values()) {
      if (nodes[0] >= queued) break;
      if (nodes[0] < taken) brush.block(grid.centre(cell), brush.colours.visited);
      if (countBelow(nodes, queued) > countBelow(nodes, taken)) frontier.push(cell);
    }
    for (const cell of frontier) brush.frontier(grid.centre(cell));
  }

  /** @param {View} view */
  #drawPath({ path: { replay, nodes }, branching }) {
    const { brush, grid } = this;
    const stepsTo = (/** @type {number[]} */ ends) =>
      ends
        .filter((node) => replay.keys[replay.parent[node]] === this.keys)
        .map((node) => {
          const from = replay.cell(replay.parent[node], replay.mover[node]);
          return /** @type {[Point, Point]} */ ([
            grid.centre(from),
            grid.centre(replay.cell(node)),
          ]);
        });
    // Where distances stand in the middle of their cells, the path is a pale band behind them.
    const banded = grid.size >= NUMBERED && grid.size < ROOMY;
    const width = banded ? grid.size * 0.7 : Math.max(2.5, grid.size / 9);
    brush.lines(stepsTo(nodes.slice(1)), banded ? brush.colours.band : brush.colours.route, width);
    if (branching && grid.size >= ROOMY) {
      brush.lines(stepsTo(replay.childrenOf(nodes[nodes.length - 1])), brush.colours.frontier, 2);
    }
  }

  /** @param {number} time */
  #drawNumbers(time) {
    const { brush, grid, replay } = this;
    const { size } = grid;
    const queued = replay.queuedBy(time);
    for (const { cell, nodes } of this.spots.values()) {
      if (nodes[0] >= queued) break;
      const { x, y } = grid.centre(cell);
      const label = String(replay.steps[nodes[0]]);
      if (size >= ROOMY) {
        const at = { x: x - size * 0.38 + label.length * size * 0.05, y: y - size * 0.33 };
        brush.text(at, label, size * 0.22, brush.colours.ink, 600);
        const times = countBelow(nodes, queued);
        const below = { x, y: y + size * 0.36 };
        if (times > 1) brush.text(below, `×${times}`, size * 0.2, brush.colours.wrong, 700);
      } else if ((grid.maze.rows[cell.row]?.[cell.column] ?? ".") === ".") {
        brush.text({ x, y }, label, size * (label.length > 2 ? 0.44 : 0.52), brush.colours.ink);
      }
    }
  }
}
