// One open puzzle: its work, its board and its checks.

import { call } from "./api.js";
import { Board } from "./board.js";
import { announce, byId } from "./dom.js";
import { Editor } from "./editor.js";
import { showRules } from "./rules.js";
import { save, savedWork } from "./storage.js";
import { showChecking, showFailure, showInstructionError, showReport, showUnchecked } from "./verdict.js";
import { REGIONS, Work } from "./work.js";

const SLOW_MILLISECONDS = 400;

/** Fetches what an `OpenPuzzle` needs. Without `rulesText`, the one last used for this source applies. */
export async function fetchPuzzle(source, rulesText = savedWork(source)?.rulesText) {
  const request = { source, rules_text: rulesText || null };
  const [puzzle, picture] = await Promise.all([call("convert", request), call("picture", request)]);
  return { request, puzzle, picture };
}

export class OpenPuzzle {
  #closing = new AbortController();
  #hasMessage;
  /** Rises with each edit and check, so that a late reply is never shown against another grid. */
  #revision = 0;

  constructor({ request, puzzle, picture }, example) {
    const saved = savedWork(request.source);
    this.request = request;
    this.puzzle = puzzle;
    this.example = example;
    this.work = new Work(puzzle, saved);
    this.board = new Board(this.work);
    this.editor = new Editor(this.work, this.board, this.#closing.signal);
    this.#hasMessage = picture.has_completion_message;

    byId("title").textContent = puzzle.title || "Untitled puzzle";
    byId("credit").textContent = example?.credit ?? (puzzle.author && `by ${puzzle.author}`);
    byId("instruction").value = saved?.instruction || example?.instruction || puzzle.code_instruction;
    byId("rules-text").value = request.rules_text ?? "";
    byId("show-answer").hidden = !example;
    byId("fog-switch").hidden = !picture.fogged.length;
    byId("lift-fog").checked = false;
    this.#showPicture(picture);
    this.work.addEventListener("change", () => this.changed());
    this.changed();
  }

  /** Aborted when another puzzle is opened. */
  get closing() {
    return this.#closing.signal;
  }

  close() {
    this.#revision++;
    this.#closing.abort();
  }

  /** Saves the work, and withdraws the verdict, which was about something else. */
  changed() {
    this.#revision++;
    this.board.showReport(null);
    showUnchecked();
    const { source, rules_text: rulesText } = this.request;
    save({ source, rulesText, instruction: byId("instruction").value, ...this.work.snapshot() });
  }

  async liftFog(lifted) {
    const picture = await call("picture", { ...this.request, lift_fog: lifted });
    if (this.#closing.signal.aborted) return;
    byId("lift-fog").checked = lifted;
    this.#showPicture(picture);
  }

  async useAnswer(text) {
    const answer = await call("answer", { ...this.request, answer: text });
    if (this.#closing.signal.aborted) return;
    this.work.replace(answer);
    announce(`The grid is filled in${REGIONS in answer.layers ? ", with its regions" : ""}.`);
  }

  async check() {
    const revision = ++this.#revision;
    const request = { ...this.request, answer: String(this.work) };
    const reveal = async () => (await call("verify", { ...request, reveal: true })).completion_message;
    // A proof may take two seconds, but most checks are over too soon to be worth a flicker.
    const slow = setTimeout(() => revision === this.#revision && showChecking(), SLOW_MILLISECONDS);
    try {
      const { report, refusal } = await verify(request, byId("instruction").value.trim(), this.closing);
      if (report.verdict === "correct" && this.board.foggy) await this.liftFog(true);
      if (revision !== this.#revision) return;
      this.board.showReport(report);
      showReport(report, this.board, this.#hasMessage && reveal);
      if (refusal) showInstructionError(refusal);
    } catch (error) {
      if (revision === this.#revision) showFailure(error);
    } finally {
      clearTimeout(slow);
    }
  }

  #showPicture(picture) {
    this.board.showPicture(picture);
    showRules(this.puzzle, this.board);
  }
}

/** An instruction that is refused should not cost the solver the verdict. */
async function verify(request, instruction, signal) {
  try {
    return { report: await call("verify", { ...request, code: instruction || null }, signal) };
  } catch (error) {
    if (error.type !== "InstructionError") throw error;
    return { report: await call("verify", request, signal), refusal: error };
  }
}
