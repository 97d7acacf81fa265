// Says in a sentence what a search or a route is doing at one moment.
import { counted, keysName } from "./dom.js";

/** @import { Path } from "./board.js" */
/** @import { Replay } from "./replay.js" */

/** @type {Record<Ending, string>} */
const ENDINGS = {
  goal: "That is the goal.",
  "empty-queue": "The queue is now empty, so it finds no way.",
  deadline: "It stops here: every state left in the queue is too late.",
  "ran-away": "It was stopped here, as it keeps queueing the same states.",
  "cut-short": "The replay ends here; the rest of this search is left out.",
};

/**
 * @param {MazeData} maze
 * @param {Replay} replay
 * @param {number} node
 */
export function tellState(maze, replay, node) {
  const cells = replay.cells(node).map(({ row, column }) => `(${row},${column})`);
  const keys = keysName(maze, replay.keys[node]);
  return `${cells.join(" ")} with ${keys}, ${counted(replay.steps[node], "step")} from the start`;
}

/**
 * @param {MazeData} maze
 * @param {Replay} search
 * @param {number} time
 */
export function tellSearch(maze, search, time) {
  const now = Math.min(time, search.length);
  const ending = now === search.length ? ` ${ENDINGS[search.ending]}` : "";
  if (now === 0) return `begins with ${counted(search.queuedBy(0), "state")} queued.${ending}`;
  const taking = `takes ${tellState(maze, search, now - 1)}`;
  if (now > search.expanded) return `${taking}.${ending}`;

  const children = search.childrenOf(now - 1);
  const queued = children.length > 0 ? counted(children.length, "state") : "nothing";
  const lift = children.find((node) => search.isLift(node));
  const lifted = lift ? ` A move leads to layer ${keysName(maze, search.keys[lift])}.` : "";
  return `${taking}, and queues ${queued}.${lifted}${ending}`;
}

/**
 * @param {MazeData} maze
 * @param {Path} route The whole of it.
 * @param {number} time
 */
export function tellWalk(maze, { replay, nodes }, time) {
  if (nodes.length === 0) return "finds no route.";
  const node = nodes[Math.min(time, nodes.length - 1)];
  const lifted = replay.isLift(node) ? " The keys have changed, and so has the layer." : "";
  const ending = time >= nodes.length - 1 ? " The route ends here." : "";
  return `is at ${tellState(maze, replay, node)}.${lifted}${ending}`;
}
