// The menu of settings.

/** @import { Member } from "./types.js" */
import { request } from "./api.js";
import { find, findAs, onPress } from "./dom.js";
import { attempt } from "./notices.js";
import { member } from "./page.js";
import { inTurn } from "./queue.js";
import { forgetAll } from "./storage.js";

const form = find("#settings");

/** @param {string} selector */
function input(selector) {
  return findAs(selector, HTMLInputElement, form);
}

/** @param {Partial<Member>} change */
function apply(change) {
  Object.assign(member, change);
  document.documentElement.dataset.theme = member.theme;
  document.documentElement.toggleAttribute("data-letters", member.letters);
  input(`[value="${member.theme}"]`).checked = true;
  input("[name=letters]").checked = member.letters;
  input("[name=confirms]").checked = member.confirms;
}

let saved = { ...member };
let unanswered = 0;

form.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const change = { [target.name]: target.type === "checkbox" ? target.checked : target.value };
  apply(change);
  unanswered += 1;
  await attempt(async () => {
    saved = await inTurn(() => request("POST", "/api/settings", change));
  });
  unanswered -= 1;
  if (unanswered === 0) apply(saved);
});

onPress(find("#sign-out"), () =>
  attempt(async () => {
    await inTurn(() => request("DELETE", "/api/session"));
    forgetAll();
    location.replace("/");
  }),
);
