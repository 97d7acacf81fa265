// One search's view of one layer, on a canvas.
import { countBelow } from "./replay.js";
import { NUMBERED, ROOMY } from "./sprites.js";

/** @import { Replay } from "./replay.js" */
/** @import { Point } from "./sprites.js" */
/** @import { Terrain } from "./terrain.js" */

/**
 * A way through the layers.
 * @typedef {{ replay: Replay, nodes: number[] }} Path
 *
 * What to show of one search.
 * @typedef {object} View
 * @property {number} time
 * @property {boolean} frontier Whether to mark the states in the queue.
 * @property {Path} path
 * @property {boolean} branching Whether to show what the path's last node has just queued.
 * @property {{ keys: Keys, cell: Cell } | null} disputed
 */

export class Board {
  #drawn = "";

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
    /** @type {Map<number, { cell: Cell, at: Point, nodes: number[] }>} Earliest first. */
    this.spots = new Map();
    for (const node of this.nodes) {
      for (let walker = 0; walker < replay.walkers; walker++) {
        const cell = replay.cell(node, walker);
        const index = this.grid.indexOf(cell);
        const spot = this.spots.get(index);
        if (!spot && index >= 0)
          this.spots.set(index, { cell, at: this.grid.centre(cell), nodes: [node] });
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

  /**
   * Equal for two views that look the same here. Most steps change only one or two layers.
   * @param {View} view
   */
  #fingerprint({ time, frontier, path: { replay, nodes }, branching, disputed }) {
    const here = nodes.findLastIndex((node) => replay.keys[node] === this.keys);
    const way = here < 0 ? [] : [replay === this.replay, nodes[here], nodes[here + 1] ?? branching];
    return JSON.stringify([this.tally(time), frontier, way, disputed]);
  }

  /** @param {View} view */
  draw(view) {
    const fingerprint = this.#fingerprint(view);
    if (fingerprint === this.#drawn) return;
    this.#drawn = fingerprint;

    const { brush, grid } = this;
    brush.pen.clearRect(0, 0, grid.width, grid.height);
    this.#stamp(this.terrain.canvas);
    this.#drawStates(view);
    this.#drawPath(view);
    this.#stamp(this.pieces);

    const { replay, nodes } = view.path;
    const last = nodes.at(-1);
    if (last !== undefined && replay.keys[last] === this.keys) {
      for (const cell of replay.cells(last)) brush.walker(grid.centre(cell));
    }
    if (grid.size >= NUMBERED) this.#drawNumbers(view.time);
    if (view.disputed?.keys === this.keys)
      brush.dispute(grid.centre(view.disputed.cell), this.side);
  }

  /** @param {HTMLCanvasElement} picture */
  #stamp(picture) {
    const [width, height] = [picture.width / devicePixelRatio, picture.height / devicePixelRatio];
    this.brush.pen.drawImage(picture, 0, 0, width, height);
  }

  /** @param {View} view */
  #drawStates({ time, frontier }) {
    const { brush, replay } = this;
    const taken = Math.min(time, replay.length);
    const queued = replay.queuedBy(time);
    const visited = [];
    const waiting = [];
    for (const { at, nodes } of this.spots.values()) {
      if (nodes[0] >= queued) break;
      if (nodes[0] < taken) visited.push(at);
      if (countBelow(nodes, queued) > countBelow(nodes, taken)) waiting.push(at);
    }
    brush.blocks(visited, brush.colours.visited);
    if (frontier) for (const at of waiting) brush.frontier(at);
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
    const width = banded ? grid.size * 0.7 : Math.max(3, grid.size / 9);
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
    for (const { cell, at, nodes } of this.spots.values()) {
      if (nodes[0] >= queued) break;
      const { x, y } = at;
      const label = String(replay.steps[nodes[0]]);
      if (size >= ROOMY) {
        const corner = { x: x - size * 0.4 + label.length * size * 0.055, y: y - size * 0.34 };
        brush.text(corner, label, Math.max(9, size * 0.19), brush.colours.ink, 600);
        const times = countBelow(nodes, queued);
        const below = { x: x + size * 0.26, y: y + size * 0.36 };
        if (times > 1) brush.text(below, `×${times}`, size * 0.2, brush.colours.wrong, 700);
      } else if ((grid.maze.rows[cell.row]?.[cell.column] ?? ".") === ".") {
        brush.text(at, label, size * (label.length > 2 ? 0.44 : 0.52), brush.colours.ink);
      }
    }
  }
}
