// Calls to the server.

export class ApiError extends Error {
  /** `type` is the name of padcheck's error class, such as InstructionError. */
  constructor({ message, type }) {
    super(message);
    this.type = type;
  }
}

/** Once `signal` is aborted, the server stops working on the request. */
export async function call(name, body, signal) {
  const request = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  let response, reply;
  try {
    response = await fetch(`api/${name}`, request);
    reply = await response.json();
  } catch {
    throw new ApiError({ message: "padcheck did not answer; see whether it is still running, then try again" });
  }
  if (!response.ok) throw new ApiError(reply.error);
  return reply;
}
