// The JSON that page_data.cpp writes into the page.

/** A bit for each colour held. */
type Keys = number;

/** The keys, then the row and column of each walker. */
type StateData = [Keys, ...number[]];

type Ending = "goal" | "empty-queue" | "deadline" | "ran-away" | "cut-short";

/** A search's queue. A route is the same, with one child for each node. */
interface TraceData {
  /** The steps and state of each node that was there at the outset. */
  roots: [number, StateData][];
  /** A base-36 digit for each node that was expanded: how many nodes it queued. */
  children: string;
  /** A base-36 digit for each of those: 4 × walker + direction (up, down, left, right). */
  moves: string;
  /** Pairs of a node and its keys, wherever they differ from its parent's. */
  keyChanges: number[];
  ending: Ending;
}

interface MazeData {
  /** `#` wall, `.` floor, `@` start, `^` exit; a key is a letter and its door the capital. */
  rows: string[];
  /** In the order of their bits. */
  letters: string;
  walkers: number;
}

interface PartingData {
  /** How many nodes each search has taken from its queue when they first differ. */
  time: number;
  state: StateData;
  walker: number;
  right: string;
  wrong: string;
}

interface MistakeData {
  name: string;
  summary: string;
  belief: string;
  symptom: string;
  fix: string;
  where: string;
  outcome: string[];
  parting: PartingData | null;
  search: TraceData;
}

interface FailureData {
  verdict: string;
  input: string;
  expected: string;
  actual: string;
  diagnosis: string | null;
  observations: string[];
}

interface PageData {
  title: string;
  facts: string;
  headline: string;
  obstacle: string[];
  effort: string;
  maze: MazeData;
  mainLayers: Keys[];
  search: TraceData;
  route: TraceData | null;
  /** Whether the route misses the deadline. */
  late: boolean;
  legs: { lastStep: number; text: string }[];
  mistake: MistakeData | null;
  failure: FailureData | null;
}

interface Cell {
  row: number;
  column: number;
}
