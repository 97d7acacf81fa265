// Unpacks a trace and answers questions about it. It knows no rule of the maze: every state here
// was queued by the C++ search. A time is a number of nodes taken from the queue.

const ROW_CHANGE = [-1, 1, 0, 0];
const COLUMN_CHANGE = [0, 0, -1, 1];

export class Replay {
  /**
   * @param {TraceData} trace
   * @param {number} walkers
   */
  constructor(trace, walkers) {
    this.walkers = walkers;
    this.ending = trace.ending;
    this.size = trace.roots.length + trace.moves.length;
    this.expanded = trace.children.length;
    /** The last time. A goal is taken from the queue but not expanded. */
    this.length = this.expanded + (trace.ending === "goal" ? 1 : 0);
    this.parent = new Int32Array(this.size).fill(-1);
    this.steps = new Int32Array(this.size);
    this.keys = new Int32Array(this.size);
    this.mover = new Uint8Array(this.size);
    this.places = new Int16Array(this.size * walkers * 2);
    this.firstChild = new Int32Array(this.expanded + 1);
    /** @type {Map<Keys, number[]>} The nodes of each key set. */
    this.layers = new Map();

    trace.roots.forEach(([steps, [keys, ...places]], node) => {
      this.steps[node] = steps;
      this.keys[node] = keys;
      this.places.set(places, node * walkers * 2);
    });
    this.#unpackChildren(trace);
    this.keys.forEach((keys, node) => {
      if (!this.layers.has(keys)) this.layers.set(keys, []);
      this.layers.get(keys)?.push(node);
    });
  }

  /** @param {TraceData} trace */
  #unpackChildren({ roots, children, moves, keyChanges }) {
    const width = this.walkers * 2;
    let node = roots.length;
    let change = 0;
    for (let parent = 0; parent < this.expanded; parent++) {
      this.firstChild[parent] = node;
      for (let left = Number.parseInt(children[parent], 36); left > 0; left--, node++) {
        const move = Number.parseInt(moves[node - roots.length], 36);
        const walker = move >> 2;
        this.parent[node] = parent;
        this.steps[node] = this.steps[parent] + 1;
        this.mover[node] = walker;
        this.places.copyWithin(node * width, parent * width, (parent + 1) * width);
        this.places[node * width + walker * 2] += ROW_CHANGE[move & 3];
        this.places[node * width + walker * 2 + 1] += COLUMN_CHANGE[move & 3];
        this.keys[node] = this.keys[parent];
        if (keyChanges[change] === node) {
          this.keys[node] = keyChanges[change + 1];
          change += 2;
        }
      }
    }
    this.firstChild[this.expanded] = node;
  }

  /**
   * @param {number} node
   * @param {number} [walker] By default, the one that moved last.
   * @returns {Cell}
   */
  cell(node, walker = this.mover[node]) {
    const at = (node * this.walkers + walker) * 2;
    return { row: this.places[at], column: this.places[at + 1] };
  }

  /** @param {number} node */
  cells(node) {
    return Array.from({ length: this.walkers }, (_, walker) => this.cell(node, walker));
  }

  /**
   * How many nodes have been queued by then.
   * @param {number} time
   */
  queuedBy(time) {
    return this.firstChild[Math.min(time, this.expanded)];
  }

  /** @param {number} node */
  childrenOf(node) {
    const first = this.queuedBy(node);
    return Array.from({ length: this.queuedBy(node + 1) - first }, (_, index) => first + index);
  }

  /**
   * Whether the step to this node changed the layer.
   * @param {number} node
   */
  isLift(node) {
    return this.parent[node] >= 0 && this.keys[node] !== this.keys[this.parent[node]];
  }

  /**
   * The nodes from a root to this one.
   * @param {number} node
   */
  pathTo(node) {
    const path = [];
    for (let at = node; at >= 0; at = this.parent[at]) path.push(at);
    return path.reverse();
  }
}

/**
 * How many numbers of an ascending list are less than `limit`.
 * @param {ArrayLike<number>} sorted
 * @param {number} limit
 */
export function countBelow(sorted, limit) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
