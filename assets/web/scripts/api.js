// Requests to the server.

import { say } from "./words.js";

const PATIENCE_MS = 15_000;
/** The engine may have other members' moves to find first. */
export const ENGINE_PATIENCE_MS = 60_000;

/** A request that failed, with a sentence for the member. */
export class Refusal extends Error {
  /**
   * @param {number} status 0 if no answer came, in which case the request may still have been carried out.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get isPassing() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/**
 * Lets a fault in a script through, so that it is not shown as if it were the server's answer.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * @template T
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @param {{ keepalive?: boolean, patience?: number }} [options]
 * @returns {Promise<T>}
 */
export async function request(method, path, body, { keepalive = false, patience = PATIENCE_MS } = {}) {
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: body ? JSON.stringify(body) : null,
      cache: "no-store",
      keepalive,
      signal: AbortSignal.timeout(patience),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(response && !response.ok ? response.status : 0, say("script-unreachable"));
  }
  if (response.ok) return answer;
  const isSignedOut = response.status === 401 && path !== "/api/session";
  throw new Refusal(response.status, isSignedOut ? say("script-signed-out") : answer.error);
}

let isOpening = false;

// The Back button can bring a page back just as it was left.
addEventListener("pageshow", () => (isOpening = false));

/**
 * Asks for a game or an analysis and goes to it. A second press meanwhile does nothing.
 * @param {string} path
 * @param {object} body
 * @param {string} [query] For the page that is opened.
 */
export async function createAndOpen(path, body, query = "") {
  if (isOpening) return;
  isOpening = true;
  try {
    /** @type {{ url: string }} */
    const { url } = await request("POST", path, body);
    location.assign(url + query);
  } catch (error) {
    isOpening = false;
    throw error;
  }
}
