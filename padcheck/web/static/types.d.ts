// The shapes of the page's state, and of the replies that `padcheck/web/calls.py` gives.

/** Cells are numbered from 0 in reading order. */
type Cell = number;
type Tone = "good" | "warn" | "bad";

/** A line for the reader, which lights up its cells. */
interface Item {
  text: string;
  notes: string[];
  cells: Cell[];
}

interface Section {
  heading: string;
  items: Item[];
}

interface Badge {
  tone: Tone;
  text: string;
}

interface Sentence extends Item {
  /** `waived` is what the user has called no rule. */
  state: "read" | "unread" | "waived";
}

interface Layer {
  name: string;
  label: string;
  type: "regions" | "marks" | "loop" | "path" | "digits";
  derived: boolean;
  marks: string[];
  move: string;
}

/** All that the page knows of a puzzle. It holds nothing that is hidden. */
interface View {
  id: string;
  title: string;
  author: string;
  rows: number;
  cols: number;
  holes: Cell[];
  digits: number[];
  has_boxes: boolean;
  givens: (number | null)[];
  layers: Layer[];
  svg: string;
  fogged: Cell[];
  /** Fog may also lie on the margin alone. */
  has_fog: boolean;
  instruction: string;
  script: string;
  badge: Badge;
  sentences: Sentence[];
  clues: Sentence[];
  warnings: Item[];
  /** For each cell, its clues in words. */
  spoken: string[];
  selectors: Item[];
}

/** A puzzle's source, and all that changes how it is read. */
interface Reading {
  source: string;
  rules_text: string;
  script: string;
  no_rules: string[];
  lift_fog: boolean;
}

/** What the solver has entered. A cell without a mark has "". */
interface Grid {
  digits: (number | null)[];
  layers: [name: string, marks: string[]][];
}

/** One cell's new digit, or its new mark in a layer. */
type Change = { cell: Cell; layer: null; to: number | null } | { cell: Cell; layer: string; to: string };

/** What puts the grid, the cursor and the tool back as they were. */
interface Step {
  changes: Change[];
  cursor: Cell;
  layer: string | null;
}

/** A puzzle and the work on it, as the browser keeps them. Null stands for the puzzle's own text. */
interface Saved extends Grid {
  key: string;
  id: string;
  title: string;
  time: number;
  source: string;
  rules_text: string;
  script: string;
  no_rules: string[];
  instruction: string | null;
  draft: string | null;
}

interface Example {
  title: string;
  credit: string;
  source: string;
  instruction: string;
  answer: string;
}

interface Report {
  verdict: "correct" | "incorrect" | "incomplete" | "unverified";
  reason: string;
  sections: Section[];
  unchecked: Item[];
  notes: string[];
  broken: Cell[];
  suspected: Cell[];
  /** The layers that padcheck worked out. */
  layers: Grid["layers"];
  badge: Badge;
  has_message: boolean;
  code: { text: string; cells: Cell[]; badge: Badge } | null;
  code_notes: string[];
  refusal: string;
}

/** What the solver found. */
interface Outcome extends Item {
  tone: Tone;
  sections: Section[];
}

interface Replies {
  examples: { examples: Example[] };
  open: View;
  reread: View;
  read: { grid: Grid | null; notes: string[] };
  check: Report;
  hint: Outcome;
  message: { text: string };
  prove: Outcome & { badge: Badge };
  count: Outcome;
  candidates: Outcome & { digits: number[][] };
  lint: Outcome & { solutions: Grid[] };
  export: { text: string; file_name: string; sections: Section[] };
  script: { mistake: { line: number; column: number; text: string } | null; blocks: Block[] };
  reply: { script: string };
  trial: Outcome & { usable: boolean };
  brief: { text: string };
}

/** Lines of a script, and the cells of the marks that they select. */
interface Block extends Item {
  first: number;
  last: number;
}

type Question = keyof Replies;

/** With neither `reply` nor `error`, padcheck is still at work. `subject` is what it was asked about. */
interface Result<Reply = unknown> {
  subject: string;
  stop: AbortController;
  reply?: Reply;
  error?: string;
}

interface Puzzle {
  /** Where its work is saved. */
  key: string;
  /** That of the source alone, whatever script or rules text the user gives it. */
  id: string;
  reading: Reading;
  view: View;
}

interface State {
  loading: { text: string; share: number | null } | null;
  examples: Example[];
  recent: Saved[];
  /** Whether the browser refused to keep the latest work. */
  unsaved: boolean;
  puzzle: Puzzle | null;
  grid: Grid;
  instruction: string;
  /** The text in the script editor, if it has been edited. */
  draft: string | null;
  cursor: Cell;
  /** The layer whose brush is in hand, or null for digits. */
  layer: string | null;
  brush: string;
  undos: Step[];
  redos: Step[];
  pointed: Cell[];
  format: string;
  withSolution: boolean;
  results: { [Name in Question]?: Result<Replies[Name]> };
}

/** The state while a puzzle is open. */
type Open = Readonly<State & { puzzle: Puzzle }>;
