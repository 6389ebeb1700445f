// Calls to the server. Every failure becomes an ApiError whose message is fit to show.

const PATIENCE_MS = 12_000;
const UNREACHABLE = "Can’t reach the computer that runs the game. Check the Wi-Fi, then try again.";

export class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function api(method, path, body, { signal, patience = PATIENCE_MS } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  let response, answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: isJson ? { "Content-Type": "application/json" } : {},
      body: isJson ? JSON.stringify(body) : body,
      signal: stop.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (!response.ok) throw new ApiError(answer.error, response.status);
  return answer;
}

/** The server's limits, dice faces and link to join. Filled before the first screen is drawn. */
export const table = {};
