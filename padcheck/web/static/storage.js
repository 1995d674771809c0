// Work that survives a reload: the latest few puzzles, and which of them is open.

const KEY = "padcheck";
const KEPT = 12;

function read() {
  try {
    const { open, puzzles } = JSON.parse(localStorage.getItem(KEY));
    return { open, puzzles: puzzles.filter((saved) => typeof saved.source === "string") };
  } catch {
    return { open: false, puzzles: [] };
  }
}

function write(open, puzzles) {
  // Where storage is full the oldest work gives way; where it is forbidden the page does without.
  for (let kept = Math.min(puzzles.length, KEPT); kept > 0; kept--) {
    try {
      return localStorage.setItem(KEY, JSON.stringify({ open, puzzles: puzzles.slice(0, kept) }));
    } catch {
      continue;
    }
  }
}

export const savedWork = (source) => read().puzzles.find((saved) => saved.source === source);

export function openSource() {
  const { open, puzzles } = read();
  return open ? puzzles[0]?.source : undefined;
}

export function save(work) {
  write(true, [work, ...read().puzzles.filter((saved) => saved.source !== work.source)]);
}

export function markClosed() {
  write(false, read().puzzles);
}
