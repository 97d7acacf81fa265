// The layers side by side: a card for each key set, with a board for each search, and the arcs by
// which a pickup leads from one card to another.
import { Board } from "./board.js";
import { byId, create, find, grouped, keysName, lettersOf, prefersStillness } from "./dom.js";
import { keyColour, NUMBERED } from "./sprites.js";
import { Grid, Terrain } from "./terrain.js";

/** @import { View } from "./board.js" */
/** @import { Replay } from "./replay.js" */

const LARGEST_CELL = 76;
/** A card's padding and border, and the gap between cards, as in the style sheet. */
const CARD_FRAME = 18;
const CARD_GAP = 14;
const MOST_ARCS = 3;

export class Layers {
  /** @type {Map<Keys, { card: HTMLElement, boards: Board[], captions: HTMLElement[] }>} */
  #cards = new Map();
  #lastFlight = "";

  /**
   * @param {PageData} data
   * @param {Replay[]} searches The right one, then any wrong one.
   * @param {Keys[]} shown
   * @param {(pointed: { board: Board, x: number, y: number } | null) => void} onPoint
   */
  constructor(data, searches, shown, onPoint) {
    this.data = data;
    this.searches = searches;
    this.shown = shown;
    this.onPoint = onPoint;
    this.margin = searches.some((search) => search.places.includes(-1) || this.#overruns(search))
      ? 1
      : 0;
  }

  /** @param {Replay} search */
  #overruns({ places }) {
    const { rows } = this.data.maze;
    return places.some((value, index) => value >= (index % 2 ? rows[0].length : rows.length));
  }

  /** The largest cells that keep every layer in sight, or else as many abreast as can be read. */
  #chooseGrid() {
    const room = byId("layers").clientWidth;
    const sized = (/** @type {number} */ size) => new Grid(this.data.maze, this.margin, size);
    const { columns } = sized(1);
    const smallest = columns <= 24 ? NUMBERED : Math.max(3, Math.round(340 / columns));
    const abreast = (/** @type {number} */ size) =>
      Math.floor((room + CARD_GAP) / (sized(size).width + CARD_FRAME + CARD_GAP));
    const most = Math.max(1, Math.min(abreast(smallest), this.shown.length));
    for (let size = LARGEST_CELL; size >= 1; size--) {
      const cardHeight = this.searches.length * (sized(size).height + 20) + 56;
      const inSight =
        Math.ceil(this.shown.length / abreast(size)) * cardHeight <= innerHeight * 0.75;
      const dense = abreast(size) >= most && (most < this.shown.length || size <= smallest);
      if (inSight || dense) return sized(size);
    }
    return sized((room - 2 * CARD_FRAME) / columns);
  }

  /** Builds the cards afresh, for the present width and theme. */
  build() {
    const terrain = new Terrain(this.#chooseGrid());

    this.#cards.clear();
    for (const keys of this.shown) {
      this.#cards.set(keys, this.#buildCard(terrain, keys));
    }
    byId("layers").replaceChildren(...[...this.#cards.values()].map(({ card }) => card));
  }

  /**
   * @param {Terrain} terrain
   * @param {Keys} keys
   */
  #buildCard(terrain, keys) {
    const card = create("article", "layer");
    card.dataset.keys = keysName(this.data.maze, keys);
    card.style.width = `${terrain.grid.width + CARD_FRAME}px`;
    card.append(this.#buildHeading(keys));
    const boards = this.searches.map(
      (search, index) => new Board(terrain, search, keys, index === 0 ? "right" : "wrong"),
    );
    const captions = boards.map((board) => {
      const { canvas, side } = board;
      const caption = create("span");
      const label = create("p", side);
      if (boards.length > 1)
        label.append(create("b", "", side === "right" ? "✓ Right " : "✗ Wrong "));
      label.append(caption);
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", `The ${side} search in layer ${card.dataset.keys}`);
      canvas.onpointermove = (event) => this.onPoint({ board, x: event.offsetX, y: event.offsetY });
      canvas.onpointerleave = () => this.onPoint(null);
      card.append(label, canvas);
      return caption;
    });
    return { card, boards, captions };
  }

  /** @param {Keys} keys */
  #buildHeading(keys) {
    const letters = lettersOf(this.data.maze, keys);
    const heading = create(
      "h2",
      letters.length > 6 ? "crowded" : "",
      letters.length > 0 ? "Holding " : "Holding no key",
    );
    for (const letter of letters) {
      const chip = create("span", "chip", letter);
      chip.style.background = keyColour(letter);
      heading.append(chip);
    }
    if (this.data.route && !this.data.mainLayers.includes(keys))
      heading.append(create("small", "", "off the route"));
    return heading;
  }

  /** @param {View[]} views One for each search. */
  draw(views) {
    for (const [keys, { card, boards, captions }] of this.#cards) {
      boards.forEach((board, index) => {
        const { visited, waiting } = board.tally(views[index].time);
        const beyond = board.nodes.length === 0 && board.replay.ending === "cut-short";
        captions[index].textContent = beyond
          ? "beyond the replayed search"
          : `${grouped(visited)} visited, ${grouped(waiting)} queued`;
        board.draw(views[index]);
      });
      const here = views.some(({ path }) => path.replay.keys[path.nodes.at(-1) ?? -1] === keys);
      card.classList.toggle("here", here);
    }
    const arcs = views.flatMap((view, index) => this.#arcs(view, index));
    find("arcs", SVGElement).replaceChildren(...arcs.map(({ element }) => element));
    this.#fly(arcs.find(({ fresh }) => fresh)?.curve ?? "");
  }

  /** @param {Keys} keys */
  reveal(keys) {
    const behavior = prefersStillness() ? "auto" : "smooth";
    this.#cards.get(keys)?.card.scrollIntoView({ block: "nearest", behavior });
  }

  /**
   * The latest lifts on the path, and those that have just been queued.
   * @param {View} view
   * @param {number} search
   */
  #arcs({ path: { replay, nodes }, branching }, search) {
    const last = nodes[nodes.length - 1];
    const fresh = branching ? replay.childrenOf(last) : [last];
    const lifts = [...nodes, ...(branching ? fresh : [])].filter((node) => replay.isLift(node));
    return lifts.slice(this.shown.length > 4 ? -1 : -MOST_ARCS).flatMap((node) => {
      const from = this.#locate(search, replay.keys[replay.parent[node]], replay.cell(node));
      const to = this.#locate(search, replay.keys[node], replay.cell(node));
      if (!from || !to) return [];
      const top = Math.min(from.y, to.y) - Math.min(70, 24 + Math.abs(to.x - from.x) / 5);
      // Between cards that lie one above the other, the arc bows out to the side.
      const bow = Math.abs(to.x - from.x) < 60 ? 90 : 0;
      const curve = `M${from.x} ${from.y}Q${(from.x + to.x) / 2 + bow} ${top} ${to.x} ${to.y}`;
      const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
      element.setAttribute("d", curve);
      return [{ element, curve, fresh: fresh.includes(node) }];
    });
  }

  /**
   * Just above a cell, measured on the stage; nothing if its layer is not shown.
   * @param {number} search
   * @param {Keys} keys
   * @param {Cell} cell
   */
  #locate(search, keys, cell) {
    const board = this.#cards.get(keys)?.boards[search];
    if (!board) return null;
    const { x, y } = board.grid.centre(cell);
    const above = Math.max(6, board.grid.size * 0.3);
    return { x: board.canvas.offsetLeft + x, y: board.canvas.offsetTop + y - above };
  }

  /** @param {string} curve */
  #fly(curve) {
    if (curve && curve !== this.#lastFlight && !prefersStillness()) {
      const flyer = byId("flyer");
      flyer.style.offsetPath = `path("${curve}")`;
      flyer.animate(
        { offsetDistance: ["0%", "100%"], opacity: [1, 1] },
        { duration: 550, easing: "ease-in-out" },
      );
    }
    this.#lastFlight = curve;
  }
}
