// One worker with padcheck in it.

import { trusted } from "./trusted.js";

// A worker that is made of a blob falls under the page's Content-Security-Policy.
const source = `import ${JSON.stringify(new URL("../worker/worker.js", import.meta.url))};`;
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class Engine {
  #worker = new Worker(trusted(address), { type: "module", name: "padcheck" });
  /** @type {{ resolve: (reply: string) => void, reject: (error: Error) => void } | null} */
  #asked = null;
  /** @type {Error | null} */
  #end = null;

  constructor() {
    this.#worker.addEventListener("message", ({ data }) =>
      "fault" in data ? this.stop(data.fault) : this.#asked?.resolve(data.reply),
    );
    this.#worker.addEventListener("error", ({ message }) => this.stop(message ?? "its worker did not load"));
  }

  get isStopped() {
    return this.#end !== null;
  }

  /**
   * The first message is the engine's parts, and each later one a call. Rejects if the worker fails or is stopped.
   * @param {object} message
   * @returns {Promise<string>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#asked = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }

  /** Python reads no message while it works, so nothing less than this can end a call. */
  stop(why = "it was stopped") {
    this.#end ??= new Error(why);
    this.#worker.terminate();
    this.#asked?.reject(this.#end);
  }
}
