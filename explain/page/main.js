// Wires the page together: chooses the layers, and turns the player's time into views and words.
import { byId, counted, find, keysName, setTexts } from "./dom.js";
import { Layers } from "./layers.js";
import { tellSearch, tellState, tellWalk } from "./narration.js";
import { Player } from "./player.js";
import { countBelow, Replay } from "./replay.js";
import { drawLegend, tellStory } from "./story.js";

/** @import { Board, Path, View } from "./board.js" */

/** Up to this many key sets all get a layer. Of more, only those on a route or at the parting do. */
const FEW_LAYERS = 16;
const MOST_LAYERS = 32;
const MOST_CHOICES = 1024;

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
const unpack = (/** @type {TraceData} */ trace) => new Replay(trace, data.maze.walkers);

const searches = (data.mistake ? [data.search, data.mistake.search] : [data.search]).map(unpack);
const cutShort = searches.filter(({ ending }) => ending === "cut-short");
const replayEnd = Math.min(...cutShort.map(({ length }) => length));
const parting =
  data.mistake?.parting && data.mistake.parting.time <= replayEnd ? data.mistake.parting : null;
const shortest = data.route && unpack(data.route);
/** @type {Path[]} The route of each search. */
const routes = searches.map((search, index) => {
  const replay = index === 0 && shortest ? shortest : search;
  return {
    replay,
    nodes: replay.pathTo(replay === shortest || replay.ending === "goal" ? replay.expanded : -1),
  };
});
const keySets = [...new Set(searches.flatMap((search) => [...search.layers.keys()]))];
const routeMode = find("mode-route", HTMLInputElement);

/** @type {{ search: Replay, node: number } | null} The state under the pointer. */
let pointed = null;
/** @type {Keys | undefined} The page scrolls when this changes, but not as it opens. */
let walkerLayer;

const layers = new Layers(data, searches, chooseLayers(), point);
const player = new Player(() => {
  pointed = null;
  render();
});

function chooseLayers() {
  const disputed = parting
    ? [searches[0].keys[Math.max(0, parting.time - 1)], parting.state[0]]
    : [];
  const onRoutes = routes.flatMap(({ replay, nodes }) => nodes.map((node) => replay.keys[node]));
  const others = keySets.length <= FEW_LAYERS ? keySets : [];
  const wanted = new Set([...data.mainLayers, ...disputed, ...onRoutes, ...others]);
  return [...wanted].slice(0, MOST_LAYERS);
}

function offerOtherLayers() {
  const others = keySets.filter((keys) => !layers.shown.includes(keys));
  const options = others
    .slice(0, MOST_CHOICES)
    .map((keys) => new Option(keysName(data.maze, keys), String(keys)));
  find("more-layers", HTMLSelectElement).replaceChildren(...options);
  byId("more").hidden = others.length === 0;
  const notes = [];
  if (cutShort.length > 0)
    notes.push(`Only the first ${counted(replayEnd, "state")} are replayed in full.`);
  if (others.length > 0) notes.push(`Left out of the picture: ${counted(others.length, "layer")}.`);
  setTexts({ "left-out": notes.join(" ") });
}

/**
 * @param {Replay} search
 * @param {number} index
 * @returns {View}
 */
function viewOf(search, index) {
  const time = routeMode.checked ? search.length : player.time;
  const view = {
    time,
    frontier: !routeMode.checked,
    path: routes[index],
    branching: false,
    disputed: null,
  };
  if (pointed?.search === search) {
    return { ...view, path: { replay: search, nodes: search.pathTo(pointed.node) } };
  }
  if (routeMode.checked) {
    return { ...view, path: { ...view.path, nodes: view.path.nodes.slice(0, player.time + 1) } };
  }
  const path = { replay: search, nodes: search.pathTo(Math.min(time, search.length) - 1) };
  if (time === parting?.time) {
    const [keys, ...places] = parting.state;
    const cell = { row: places[2 * parting.walker], column: places[2 * parting.walker + 1] };
    return { ...view, path, branching: time > 0, disputed: { keys, cell } };
  }
  if (time >= search.length && view.path.nodes.length > 0) return view;
  return { ...view, path, branching: time > 0 && time <= search.expanded };
}

function narrate() {
  const parted = !routeMode.checked && !pointed && player.time === parting?.time;
  byId("parted").hidden = !parted;
  searches.forEach((search, index) => {
    const side = index === 0 ? "right" : "wrong";
    let text = routeMode.checked
      ? tellWalk(data.maze, routes[index], player.time)
      : tellSearch(data.maze, search, player.time);
    if (pointed?.search === search) text = `reaches ${tellState(data.maze, search, pointed.node)}.`;
    const taken = routeMode.checked
      ? undefined
      : search.keys[Math.min(player.time, search.length) - 1];
    if (taken !== undefined && !pointed && !layers.shown.includes(taken))
      text += " Its layer is not shown.";
    setTexts({ [`${side}-says`]: parted && parting ? parting[side] : text });
  });
  if (!data.mistake)
    setTexts({ "right-name": routeMode.checked && !pointed ? "The route" : "The search" });

  const leg = data.legs.findIndex(({ lastStep }) => lastStep >= player.time);
  [...byId("legs").children].forEach((item, index) => {
    item.setAttribute("aria-current", String(routeMode.checked && index === leg));
  });
}

function render() {
  const views = searches.map(viewOf);
  layers.draw(views);
  narrate();
  if (routeMode.checked && !pointed) followWalker(views[0].path);
}

/** @param {Path} path */
function followWalker({ replay, nodes }) {
  const keys = replay.keys[nodes[nodes.length - 1]];
  if (walkerLayer !== undefined && keys !== walkerLayer) layers.reveal(keys);
  walkerLayer = keys;
}

/** @param {{ board: Board, x: number, y: number } | null} place */
function point(place) {
  const time = routeMode.checked ? Number.POSITIVE_INFINITY : player.time;
  const node = player.playing ? undefined : place?.board.nodeAt(place, time);
  if (node === pointed?.node) return;
  pointed = place && node !== undefined ? { search: place.board.replay, node } : null;
  render();
}

/** @param {number} [time] By default, where the searches part, or else the end. */
function showSearch(time) {
  const length = Math.max(...searches.map((search) => search.length));
  const { steps } = searches[0];
  const chapters = Array.from({ length: steps[steps.length - 1] + 1 }, (_, distance) =>
    countBelow(steps, distance),
  );
  find("mode-search", HTMLInputElement).checked = true;
  player.load(
    { length, chapters, rests: [], stop: parting?.time ?? -1 },
    time ?? parting?.time ?? length,
  );
}

/** @param {number} step */
function showRoute(step) {
  const length = Math.max(...routes.map(({ nodes }) => nodes.length - 1));
  const { replay, nodes } = routes[0];
  const rests = nodes.filter((node) => replay.isLift(node));
  routeMode.checked = true;
  player.load(
    { length, chapters: data.legs.map(({ lastStep }) => lastStep), rests, stop: -1 },
    step,
  );
}

function rebuild() {
  layers.build();
  drawLegend(data.maze);
  offerOtherLayers();
}

function redraw() {
  rebuild();
  render();
}

function listen() {
  routeMode.onchange = () => showRoute(0);
  byId("mode-search").onchange = () => showSearch(0);
  byId("to-parting").onclick = () => {
    showSearch();
    if (parting) layers.reveal(parting.state[0]);
  };
  byId("add-layer").onclick = () => {
    const keys = Number(find("more-layers", HTMLSelectElement).value);
    layers.shown.push(keys);
    redraw();
    layers.reveal(keys);
  };
  matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
  // A phone changes its height while scrolling, which must not move the cards.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) redraw();
    width = innerWidth;
  });
}

tellStory(data, (step) => {
  showRoute(step);
  layers.reveal(routes[0].replay.keys[step - 1]);
});
byId("modes").hidden = routes.every(({ nodes }) => nodes.length === 0);
byId("to-parting").hidden = parting === null;
listen();
rebuild();
if (shortest && data.search.ending === "cut-short" && !parting) showRoute(shortest.expanded);
else showSearch();
