// Spends the token in a private link.

import { asRefusal, request } from "./api.js";
import { find, onPress } from "./dom.js";
import { say } from "./words.js";

const retry = find("#retry");
let token = "";
let destination = "/";

/**
 * @param {string} reason
 * @param {boolean} mayRetry
 */
function fail(reason, mayRetry) {
  find("#progress").textContent = say("script-sign-in-failed");
  find("#reason").textContent = reason;
  retry.hidden = !mayRetry;
}

async function signIn() {
  try {
    await request("POST", "/api/session", { token });
    location.replace(destination);
  } catch (error) {
    const refusal = asRefusal(error);
    fail(refusal.message, refusal.isPassing);
  }
}

function readLink() {
  const [first = "", ...rest] = location.hash.slice(1).split("/");
  const path = `/${rest.join("/")}`;
  token = first;
  // Anyone can write a link, so it may lead only to a page of this site.
  destination = /^\/(games|analyses|puzzles)\/\d+(\?review)?$/.test(path) ? path : "/";
  history.replaceState(null, "", location.pathname);
  if (token) signIn();
  else fail(say("script-sign-in-no-token"), false);
}

onPress(retry, signIn);
addEventListener("hashchange", readLink);
readLink();
