// Clues in words, for those who cannot see the picture.

/** "time_war:agent" is "agent". */
export const kindInWords = (kind) => kind.split(":").pop().replaceAll("_", " ");

/** The descriptions of the constraints that each cell is part of, by the cell's name. Boxes are left out. */
export function cluesByCell(constraints) {
  const clues = new Map();
  for (const { kind, cells = [], ...params } of constraints.filter(({ kind }) => kind !== "region")) {
    const settings = Object.entries(params).map(([name, value]) => `${kindInWords(name)} ${[value].flat(9).join(" ")}`);
    const words = [kindInWords(kind), ...settings, cells.join(" ")].filter(Boolean).join(", ");
    for (const name of new Set(words.match(/\br\d+c\d+/g))) {
      if (!clues.has(name)) clues.set(name, []);
      clues.get(name).push(words);
    }
  }
  return clues;
}
