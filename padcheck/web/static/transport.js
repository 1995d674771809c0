// How the page reaches padcheck: here, through the server. The static site has another file in this one's place.

export const SERVED = true;

/**
 * Gives the reply, or the document of a failure. Once `signal` aborts, the work stops and the promise is rejected.
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function send(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch(`api/page/${name}`, { method: "POST", headers, body: JSON.stringify(body), signal });
    return await response.json();
  } catch {
    signal?.throwIfAborted();
    const message = "padcheck did not answer; see whether it is still running, then try again";
    return { error: { type: "SystemFault", stage: "system", message } };
  }
}

/**
 * A server is ready before its page is.
 * @param {(loading: {text: string, share: number | null} | null) => void} listener
 */
export function onLoading(listener) {
  listener(null);
}
