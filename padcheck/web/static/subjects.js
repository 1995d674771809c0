// What each question to padcheck is about. This is both its request, and the test of whether its result still holds.

import { asAnswer } from "./grid.js";

/**
 * @param {Question} name
 * @param {Readonly<State>} state
 * @returns {object}
 */
export function subjectOf(name, { puzzle, grid, instruction, draft, format, withSolution }) {
  if (!puzzle || name === "examples" || name === "open") return {};
  const { reading, view } = puzzle;
  switch (name) {
    case "check":
      return { ...reading, answer: asAnswer(grid, view), instruction };
    case "hint":
    case "message":
      return { ...reading, answer: asAnswer(grid, view) };
    case "lint":
      return { ...reading, instruction };
    case "export":
      return { ...reading, instruction, format, with_solution: withSolution };
    case "script":
    case "trial":
    case "brief":
      return { ...reading, script: draft ?? view.script };
    default:
      return reading;
  }
}
