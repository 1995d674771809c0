// Asks padcheck, and keeps each reply or error in the state.

import { state, update } from "./state.js";
import { subjectOf } from "./subjects.js";
import { send } from "./transport.js";

/**
 * Gives the reply. Gives nothing after an error, or if the question was cancelled, asked again or outdated meanwhile.
 * @template {Question} Name
 * @param {Name} name
 * @param {object} [details] what the request holds beside its subject
 * @returns {Promise<Replies[Name] | undefined>}
 */
export async function ask(name, details = {}) {
  const subject = subjectOf(name, state);
  const asked = { subject: JSON.stringify(subject), stop: new AbortController() };
  const { signal } = asked.stop;
  state.results[name]?.stop.abort();
  keep(name, asked);
  const reply = await send(name === "reread" ? "open" : name, { ...subject, ...details }, signal).catch((error) => ({
    error,
  }));
  if (signal.aborted) return undefined;
  keep(name, reply.error ? { ...asked, error: reply.error.message } : { ...asked, reply });
  return reply.error ? undefined : reply;
}

/**
 * Keeps a reply that is known to hold for the question's new subject too.
 * @template {Question} Name
 * @param {Name} name
 * @param {Replies[Name]} reply
 */
export function carryOver(name, reply) {
  state.results[name]?.stop.abort();
  keep(name, { subject: JSON.stringify(subjectOf(name, state)), stop: new AbortController(), reply });
}

/**
 * Stops the work on a question, or takes its result away.
 * @param {Question} name
 */
export function cancel(name) {
  state.results[name]?.stop.abort();
  keep(name, undefined);
}

/** @param {Result | undefined} result */
export const isWaiting = (result) => Boolean(result && !result.reply && !result.error);

/**
 * @param {Question} name
 * @param {Result | undefined} result
 */
function keep(name, result) {
  update({ results: { ...state.results, [name]: result } });
}
