// The colour of a mark. It is always shown with the mark's letter, never in place of it.

const NAMED = new Map(Object.entries({ red: 4, orange: 30, yellow: 50, green: 135, blue: 215, purple: 275 }));
const GOLDEN_ANGLE = 137.5;

/**
 * @param {Layer} layer
 * @param {string} mark
 */
export function wash(layer, mark) {
  if (mark === "#") return "hsl(220 10% 25% / 0.35)";
  const turns = [...mark].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const hue = NAMED.get(mark.toLowerCase()) ?? (turns * GOLDEN_ANGLE) % 360;
  return `hsl(${hue} 90% 58% / ${layer.type === "regions" ? 0.2 : 0.28})`;
}
