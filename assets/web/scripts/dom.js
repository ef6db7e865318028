// Finding and making elements.

/**
 * An element that the page's template must hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function findAs(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  return findAs(selector, HTMLElement, within);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 */
export function create(tag, className = "", text = "") {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Sets an attribute, or with null removes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus. `onPress` honours it.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  setAttribute(button, "aria-disabled", isEnabled ? null : "true");
}

/**
 * @param {HTMLElement} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (!button.hasAttribute("aria-disabled")) action();
  });
}

/**
 * @param {HTMLElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Makes one of a list's buttons its current one and its only tab stop, and scrolls the list, but not the page, to it.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} button
 * @param {boolean} takesFocus
 */
export function markCurrent(list, button, takesFocus) {
  for (const other of list.querySelectorAll("button[tabindex='0']")) {
    other.removeAttribute("aria-current");
    other.setAttribute("tabindex", "-1");
  }
  const stop = button ?? list.querySelector("button");
  if (!stop) return;
  button?.setAttribute("aria-current", "step");
  stop.tabIndex = 0;
  if (takesFocus) stop.focus({ preventScroll: true });
  const frame = list.getBoundingClientRect();
  const box = stop.getBoundingClientRect();
  if (box.top < frame.top || box.bottom > frame.bottom) {
    list.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
  }
  if (box.left < frame.left || box.right > frame.right) {
    list.scrollLeft += box.left - frame.left - (frame.width - box.width) / 2;
  }
}
