// Fills in the parts of the page that do not change while it plays.
import { byId, create, setTexts } from "./dom.js";
import { Brush } from "./sprites.js";

/**
 * @param {string} id
 * @param {string[]} sentences
 */
function fillList(id, sentences) {
  byId(id).replaceChildren(...sentences.map((sentence) => create("li", "", sentence)));
}

/**
 * @param {string} id
 * @param {string} text With code between backticks.
 */
function setProse(id, text) {
  const parts = text.split("`").map((part, index) => (index % 2 ? create("code", "", part) : part));
  byId(id).replaceChildren(...parts);
}

/**
 * @param {FailureData} failure
 * @param {boolean} replayed Whether a pitfall is shown.
 */
function tellFailure({ verdict, input, expected, actual, diagnosis, observations }, replayed) {
  const finding = diagnosis ? `Diagnosis: ${diagnosis}.` : "No known pitfall fits this failure.";
  const below = replayed
    ? "The wrong search below is keymaze's model of that mistake, not a trace of the program."
    : "Below is the right search on the last maze of this input.";
  setTexts({ verdict, input, expected, actual, diagnosis: `${finding} ${below}` });
  fillList("observations", observations);
  byId("failure").hidden = false;
}

/** @param {MistakeData} mistake */
function tellMistake({ name, summary, belief, symptom, fix, where, outcome }) {
  setTexts({
    "mistake-name": name,
    "right-name": "✓ Right search",
    summary: `${summary[0].toUpperCase()}${summary.slice(1)}.`,
    outcome: [where, ...outcome].join(" "),
    parted: where,
  });
  for (const [id, text] of Object.entries({ belief, symptom, fix })) setProse(id, text);
  const [first] = outcome;
  setTexts({ consequence: `With ${name}, ${first[0].toLowerCase()}${first.slice(1)}` });
  byId("mistake").hidden = false;
  byId("wrong-line").hidden = false;
  document.body.classList.add("compared");
}

/**
 * @param {PageData} data
 * @param {(step: number) => void} showStep
 */
function tellLegs({ legs, late }, showStep) {
  for (const { lastStep, text } of legs) {
    const button = create("button", "", text);
    button.onclick = () => showStep(lastStep);
    byId("legs").appendChild(create("li")).append(button);
  }
  if (late) setTexts({ "route-heading": "The shortest route, which is too long" });
  byId("route").hidden = legs.length === 0;
}

/**
 * @param {PageData} data
 * @param {(step: number) => void} showStep Called when a leg is chosen.
 */
export function tellStory(data, showStep) {
  const { title, facts, headline, effort } = data;
  if (title) document.title = `${title} – keymaze`;
  setTexts({ title, facts, headline, effort });
  fillList("obstacle", data.obstacle);
  if (data.failure) tellFailure(data.failure, data.mistake !== null);
  if (data.mistake) tellMistake(data.mistake);
  tellLegs(data, showStep);
}

/** @param {MazeData} maze */
export function drawLegend(maze) {
  const side = 24;
  const at = { x: side / 2, y: side / 2 };
  const [key] = maze.letters;
  const door = key.toUpperCase();
  /** @type {Record<string, (brush: Brush) => void>} */
  const entries = {
    start: (brush) => brush.start(at, "", 10),
    exit: (brush) => brush.exit(at, 9),
    key: (brush) => brush.item(at, key, false, 9),
    "locked door": (brush) => brush.item(at, door, false, 9),
    "open door": (brush) => brush.item(at, door, true, 9),
    "visited, with its distance": (brush) => {
      brush.blocks([at], brush.colours.visited);
      brush.text(at, "3", 12, brush.colours.ink);
    },
    "queued: the frontier": (brush) => brush.frontier(at),
    walker: (brush) => brush.shape(at, 8, { stroke: brush.colours.route, width: 3 }),
  };
  const hasExit = maze.rows.some((row) => row.includes("^"));
  byId("legend").replaceChildren();
  for (const [name, paint] of Object.entries(entries)) {
    if (name === "exit" && !hasExit) continue;
    const canvas = create("canvas");
    paint(new Brush(canvas, side, side, side));
    byId("legend").appendChild(create("li")).append(canvas, name);
  }
}
