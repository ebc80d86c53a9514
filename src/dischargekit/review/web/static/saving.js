// Sends changes one at a time, each with the version that the page shows. Typed text is kept until it is saved.
import { $, $$, call, morph, open, Refusal } from "./common.js";

const PAUSE = 500; // milliseconds without a key before a save
const { id, language } = $("#stay").dataset;
export const api = `/api/stays/${id}`;

const unsaved = new Map(); // line id -> its textarea
const unborn = new Map(); // id of a line that the server does not have yet -> the line that it follows
const homes = new WeakMap(); // textarea -> the ids of its section and its document
let queue = Promise.resolve();
let busy = 0;
let timer;

export const isSaved = () => !unsaved.size && !busy;

export function fit(box) {
  if (CSS.supports("field-sizing", "content")) return;
  box.style.height = "0";
  box.style.height = `${box.scrollHeight}px`;
}

export function complain(error) {
  const loggedOut = error.status === 401 ? " Log in from another tab, then try again." : "";
  $("#trouble span").textContent = `${error.message}${loggedOut}${unsaved.size ? " Your last edit is not saved." : ""}`;
  $("#trouble button").textContent = unsaved.size ? "Try again" : "OK";
  $("#trouble").hidden = false;
  $("#saving").textContent = "Not saved";
}

function isBeingTyped(box, fresh) {
  const differsInSpacesOnly = box.value.trim().split(/\s+/).join(" ") === fresh.value;
  return unsaved.has(box.dataset.line) || (box === document.activeElement && differsInSpacesOnly);
}

function placeBlankLine(page, line, after) {
  const row = $("#blank-line").content.firstElementChild.cloneNode(true);
  row.id = `line-${line}`;
  Object.assign($("textarea", row), { id: `text-${line}` }).dataset.line = line;
  ($(`#line-${after}`, page) ?? $(`#part-${after} .part-top`, page))?.after(row);
}

/** The line is there at once, so that the next key lands in it however slow the server is. */
export function addLine(after) {
  const line = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => (byte % 16).toString(16)).join("");
  unborn.set(line, after);
  placeBlankLine(document, line, after);
  $(`#text-${line}`).focus();
  typed($(`#text-${line}`));
}

function adopt(page) {
  for (const [line, after] of unborn) {
    if ($(`#line-${line}`, page)) unborn.delete(line);
    else placeBlankLine(page, line, after);
  }
  // Findings come and go above the line in hand, which must not move.
  const held = document.activeElement.closest(".line");
  const top = held?.getBoundingClientRect().top;
  $("meta[name=csrf]").content = $("meta[name=csrf]", page).content;
  morph($("main"), $("main", page), isBeingTyped);
  $$(".line textarea").forEach(fit);
  if (held?.isConnected) $("#work").scrollTop += held.getBoundingClientRect().top - top;
  followDrafting();
}

const refresh = async () => adopt(await call("GET", `/stays/${id}?lang=${language}`));

export function followDrafting() {
  if ($("#stay").dataset.state !== "drafting") return;
  setTimeout(async () => {
    try {
      const { state, progress } = await call("GET", `${api}/progress`, null, "application/json");
      if (state !== "drafting") return await inTurn(refresh);
      $("#progress").textContent = progress;
    } catch (error) {
      if (error.status) return complain(error); // otherwise the server may be restarting
    }
    followDrafting();
  }, 700);
}

function inTurn(task) {
  busy += 1;
  const done = queue.then(task).finally(() => (busy -= 1));
  queue = done.catch(() => {});
  return done;
}

function request(method, path, body) {
  const sent = body instanceof FormData ? body : { ...body, version: Number($("#stay").dataset.version) };
  return call(method, `${api}/${path}?lang=${language}`, sent);
}

/** Show the other person's version, and ask about each line that was typed here meanwhile. */
async function settle(message) {
  const page = await call("GET", `/stays/${id}?lang=${language}`);
  const stored = new Map($$(".line textarea", page).map((box) => [box.dataset.line, box.value]));
  adopt(page);
  for (const [line, box] of unsaved) {
    const theirs = stored.get(line);
    $("#conflict").returnValue = "";
    // Either answer gives up someone's words, so Escape is no answer.
    while (!$("#conflict").returnValue) {
      open("conflict", { message, mine: box.value, theirs: theirs ?? "(There is no such line.)" });
      await new Promise((closed) => $("#conflict").addEventListener("close", closed, { once: true }));
    }
    if ($("#conflict").returnValue === "theirs") {
      unsaved.delete(line);
      box.value = theirs ?? "";
      if (unborn.delete(line)) box.closest(".line").remove();
    }
  }
}

async function saveLine(line, box) {
  const text = box.value;
  let page;
  if (!box.isConnected) {
    // Someone else's change took the line away, so its text becomes a new line in the same section.
    const [part, kind] = homes.get(box);
    const after = ($(`#${part}`) ?? $$(`#${kind} .part`).at(-1)).id.replace("part-", "");
    page = await request("POST", "lines", { text, after });
    unborn.delete(line);
  } else if (unborn.has(line)) {
    page = await request("POST", "lines", { text, after: unborn.get(line), id: line });
  } else {
    page = await request("PUT", `lines/${line}`, { text, language: box.lang });
  }
  if (box.value === text) unsaved.delete(line);
  adopt(page);
}

async function saveLines() {
  while (unsaved.size) {
    try {
      await saveLine(...unsaved.entries().next().value);
    } catch (error) {
      if (error.status !== 409 || !$("#findings")) throw error;
      await settle(error.message);
    }
  }
}

/** Save what was typed, then make the change, if one is given. */
export function send(method, path, body) {
  clearTimeout(timer);
  return inTurn(async () => {
    if (!method && !unsaved.size) return;
    $("#saving").textContent = "Saving…";
    await saveLines();
    try {
      if (method) adopt(await request(method, path, body));
    } catch (error) {
      $("#saving").textContent = "";
      if (error.status !== 409) throw error;
      await refresh();
      throw new Refusal(409, `${error.message} The page now shows their version: check it, then do this again.`);
    }
    $("#saving").textContent = "Saved";
    $("#trouble").hidden = true;
  });
}

export function typed(box) {
  homes.set(box, [box.closest(".part").id, box.closest(".document").id]);
  unsaved.set(box.dataset.line, box);
  $("#saving").textContent = "Saving…";
  fit(box);
  clearTimeout(timer);
  timer = setTimeout(() => send().catch(complain), PAUSE);
}

export async function retry() {
  $("#trouble").hidden = true;
  $("#saving").textContent = "";
  if (!unsaved.size) return;
  // After a new login the page needs that session's token, but keeps its version.
  $("meta[name=csrf]").content = $("meta[name=csrf]", await call("GET", "/account")).content;
  await send();
}
