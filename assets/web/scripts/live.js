// Keeps a page up to date from the server's events, through lost connections and restarts.

import { asRefusal } from "./api.js";
import { announce, showConnection } from "./notices.js";
import { say } from "./words.js";

/** The server sends `alive` every 20 seconds. */
const SILENCE_MS = 30_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8_000;

/**
 * @param {number | null} game Null follows all the member's games.
 * @param {() => Promise<void>} refresh Fetches and shows the present state.
 */
export function follow(game, refresh) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let failures = 0;
  let isLost = false;

  function close() {
    source?.close();
    source = null;
    clearTimeout(timer);
  }

  function open() {
    close();
    if (document.hidden) return;
    source = new EventSource(game === null ? "/api/events" : `/api/events?game=${game}`);
    source.addEventListener("open", catchUp);
    source.addEventListener("changed", catchUp);
    source.addEventListener("alive", expectLife);
    source.addEventListener("error", broken);
    expectLife();
  }

  function expectLife() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      showLoss();
      open();
    }, SILENCE_MS);
  }

  function showLoss() {
    isLost = true;
    showConnection(say("script-connection-lost"));
  }

  function retry() {
    close();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
    failures += 1;
    // The scatter keeps every open board from returning at once after a restart.
    timer = setTimeout(open, delay * (0.5 + Math.random() / 2));
  }

  function broken() {
    // The server ends a healthy stream now and then, which is no loss unless the next one fails.
    const isRepeated = failures > 0;
    retry();
    if (!isRepeated) return;
    showLoss();
    // An EventSource does not tell why it was refused, but a fetch does.
    catchUp();
  }

  async function catchUp() {
    try {
      await refresh();
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal.isPassing) {
        close();
        showConnection(refusal.message);
      } else if (source) {
        showLoss();
        retry();
      }
      return;
    }
    if (source?.readyState !== EventSource.OPEN) return;
    failures = 0;
    showConnection("");
    if (isLost) announce(say("script-connection-back"));
    isLost = false;
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("offline", () => {
    showLoss();
    retry();
  });
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => {
    if (event.persisted) open();
  });
  open();
}
