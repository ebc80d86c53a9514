// What the worklist and the review page share: calling the server, dialogs, and updating a page in place.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The answer as a document, or as JSON if `accept` asks for that. */
export async function call(method, url, body, accept = "text/html") {
  const headers = { accept, "x-csrf-token": $("meta[name=csrf]").content };
  if (body && !(body instanceof FormData)) {
    headers["content-type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(url, { method, headers, body }).catch(() => {
    throw new Refusal(0, "The server cannot be reached.");
  });
  if (!response.ok) {
    const { detail } = await response.json().catch(() => ({}));
    throw new Refusal(response.status, detail ?? (response.status === 413 ? "That is too large." : "The server failed."));
  }
  return accept === "text/html" ? new DOMParser().parseFromString(await response.text(), "text/html") : response.json();
}

/** Make `old` like `fresh` while keeping its elements, so that focus, the caret and a click in progress survive. */
export function morph(old, fresh, isBeingTyped = () => false) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.tagName === "TEXTAREA") {
    if (!isBeingTyped(old, fresh)) old.value = fresh.value;
    return;
  }
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const child of [...old.children]) if (child.id && !ids.has(child.id)) child.remove();
  let at = old.firstChild;
  for (const node of wanted) {
    let match = at;
    while (node.id && match && match.id !== node.id) match = match.nextSibling;
    if (match?.nodeName !== node.nodeName || (match.id || "") !== (node.id || "")) {
      old.insertBefore(node, at);
      continue;
    }
    while (at !== match) {
      const passed = at;
      at = at.nextSibling;
      passed.id ? old.append(passed) : passed.remove();
    }
    morph(match, node, isBeingTyped);
    at = match.nextSibling;
  }
  while (at) {
    const left = at;
    at = at.nextSibling;
    left.remove();
  }
}

/** Open a dialog with its fields filled from `values`. Its submit button runs what `onSubmit` was given. */
export function open(id, values = {}) {
  const form = $(`#${id} form`);
  form.reset();
  $("[role=alert]", form)?.setAttribute("hidden", "");
  for (const [name, value] of Object.entries(values)) if (form.elements[name]) form.elements[name].value = value;
  $(`#${id}`).showModal();
  $$("input:not([type=hidden], [type=radio])", form).find((input) => !input.value)?.focus();
}

/** If `action` fails, the dialog stays open with what was typed, and says why. */
export function onSubmit(id, action) {
  const form = $(`#${id} form`);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const then = await action(new FormData(form));
      $(`#${id}`).close();
      then?.();
    } catch (error) {
      Object.assign($("[role=alert]", form), { textContent: error.message, hidden: false });
    } finally {
      form.ariaBusy = null;
    }
  });
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) open(opener.dataset.open, opener.dataset);
  target.closest("[data-close]")?.closest("dialog").close();
});
