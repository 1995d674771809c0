// Hands calls to engines. One engine is enough until a call is slow; then another starts, so that nothing waits for it.

/** @import { Engine } from "./engine.js" */

/**
 * @typedef {object} Call
 * @property {{ name: string, body: string }} message
 * @property {boolean} isSearch whether it may well take its whole time limit
 * @property {AbortSignal | undefined} signal
 * @property {(reply: string) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [isSlow]
 */

// Each engine takes about 100 MB.
const MAX_ENGINES = 3;
const MAX_SEARCHES = MAX_ENGINES - 1;
const MAX_IDLE = 2;
/** About as long as another engine takes to start. */
const SLOW_MS = 1500;
/** A cancelled call may run on for this long, since most end sooner than their engine could be replaced. */
const GRACE_MS = 300;

export class StartError extends Error {}

export class Pool {
  /** @type {Call[]} */
  #queue = [];
  /**
   * Each engine with its call. The oldest comes first, as it remembers the most puzzles and proofs.
   * @type {Map<Engine, Call | null>}
   */
  #engines = new Map();
  #isStarting = false;
  /** A spare that did not start, as for want of memory, is not tried again until a call has ended. */
  #mayGrow = true;
  #startEngine;
  #onReady;

  /**
   * @param {() => Promise<Engine>} startEngine
   * @param {(isReady: boolean) => void} onReady is told, often, whether calls need not wait for a first engine
   */
  constructor(startEngine, onReady) {
    this.#startEngine = startEngine;
    this.#onReady = onReady;
    this.#dispatch();
  }

  /**
   * Rejects with the signal's reason, with a StartError, or with what crashed the engine.
   * @param {Call["message"]} message
   * @param {boolean} isSearch
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async run(message, isSearch, signal) {
    signal?.throwIfAborted();
    let cancel = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const call = { message, isSearch, signal, resolve, reject };
        cancel = () => this.#cancel(call);
        signal?.addEventListener("abort", cancel);
        this.#queue.push(call);
        this.#dispatch();
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** @param {Call} call */
  #cancel(call) {
    call.reject(call.signal?.reason);
    this.#queue = this.#queue.filter((other) => other !== call);
    setTimeout(() => this.#engines.forEach((running, engine) => running === call && engine.stop()), GRACE_MS);
  }

  #dispatch() {
    let idle = 0;
    for (const [engine, running] of this.#engines) {
      if (running) continue;
      const next = engine.isStopped ? undefined : this.#takeNext();
      if (next) this.#work(engine, next);
      else if (engine.isStopped || ++idle > MAX_IDLE) this.#retire(engine);
    }
    if (!this.#isStarting && this.#needsAnother()) this.#grow();
    this.#onReady(this.#engines.size > 0 || !this.#isStarting);
  }

  #takeNext() {
    const searches = [...this.#engines.values()].filter((call) => call?.isSearch).length;
    const index = this.#queue.findIndex((call) => !call.isSearch || searches < MAX_SEARCHES);
    return index < 0 ? undefined : this.#queue.splice(index, 1)[0];
  }

  #needsAnother() {
    const running = [...this.#engines.values()];
    if (!running.length) return true;
    if (!this.#mayGrow || running.length >= MAX_ENGINES) return false;
    if (this.#queue.length) return running.every((call) => call?.isSearch || call?.isSlow);
    // A spare is ready for the next call, and for the place of a search that is cancelled.
    return running.every((call) => call?.isSearch && call.isSlow);
  }

  async #grow() {
    this.#isStarting = true;
    try {
      this.#engines.set(await this.#startEngine(), null);
      this.#isStarting = false;
      this.#dispatch();
    } catch (error) {
      this.#isStarting = this.#mayGrow = false;
      if (this.#engines.size) return;
      // The next call tries again.
      for (const call of this.#queue.splice(0)) call.reject(new StartError(/** @type {Error} */ (error).message));
      this.#onReady(true);
    }
  }

  /**
   * @param {Engine} engine
   * @param {Call} call
   */
  async #work(engine, call) {
    this.#engines.set(engine, call);
    const noteSlow = () => {
      call.isSlow = true;
      this.#dispatch();
    };
    const timer = setTimeout(noteSlow, SLOW_MS);
    await engine.ask(call.message).then(call.resolve, call.reject);
    clearTimeout(timer);
    this.#engines.set(engine, null);
    this.#mayGrow = true;
    this.#dispatch();
  }

  /** @param {Engine} engine */
  #retire(engine) {
    engine.stop();
    this.#engines.delete(engine);
  }
}
