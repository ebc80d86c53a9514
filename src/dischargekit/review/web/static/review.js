// What the review page's buttons, dialogs and keys do.
import { $, $$, onSubmit, open } from "./common.js";
import { addLine, api, complain, fit, followDrafting, isSaved, retry, send, typed } from "./saving.js";
import * as sources from "./sources.js";

const boxes = () => $$(".line textarea");

function goTo(box, atEnd = true) {
  box?.focus();
  box?.setSelectionRange(...Array(2).fill(atEnd ? box.value.length : 0));
}

/** The button that was pressed may be gone, so the keyboard goes on from the next thing to decide. */
function toTheNextDecision() {
  ($(".finding.blocking button") ?? $("#findings-title"))?.focus();
}

const actions = {
  retry,
  "next-source": sources.next,
  add: ({ line }) => addLine(line),
  go: ({ line }) => goTo($(`#text-${line}`)),
  post: ({ path }) => send("POST", path).then(toTheNextDecision),
  order: ({ medicine, decision }) => send("POST", "amendments", { medicine, decision }).then(toTheNextDecision),
  async undo({ line }) {
    const above = boxes()[boxes().indexOf($(`#text-${line}`)) - 1];
    await send("POST", `lines/${line}/undo`);
    goTo($(`#text-${line}`) ?? above);
  },
  unlock() {
    for (const box of boxes()) box.readOnly = false;
    goTo(boxes()[0]);
  },
  async sign() {
    await send();
    if ($(".finding.blocking")) toTheNextDecision();
    else open("sign");
  },
};

const run = (action, data) => Promise.resolve(action(data)).catch(complain);

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-act]");
  // A double click must not land on whatever has moved under the pointer.
  if (button && (event.detail < 2 || button.id === "next-source")) run(actions[button.dataset.act], button.dataset);
  const cited = event.target.closest("button[data-sources]");
  if (cited) sources.show(cited);
  const link = event.target.closest("a[href^='/']");
  if (link && !isSaved()) {
    event.preventDefault();
    send().then(() => location.assign(link.href), complain);
  }
});

$("main").addEventListener("focusin", ({ target }) => {
  if (target.matches(".line textarea")) sources.show(target.closest(".line"));
});
$("main").addEventListener("input", ({ target }) => typed(target));

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || target.closest("dialog")) return;
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    if ($("#sign-button")) run(actions.sign);
  } else if (target.matches(".line textarea") && !event.shiftKey) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    const isOneRow = target.scrollHeight < 2 * parseFloat(getComputedStyle(target).lineHeight);
    if (step && (isOneRow || target.readOnly || target.selectionEnd === (step > 0 ? target.value.length : 0))) {
      event.preventDefault();
      goTo(boxes()[boxes().indexOf(target) + step], step > 0);
    } else if (key === "Enter") {
      event.preventDefault();
      if (!target.readOnly && target.lang === "en") addLine(target.dataset.line);
    }
  }
});

onSubmit("order", (fields) => send("POST", "amendments", Object.fromEntries(fields)).then(() => toTheNextDecision));
onSubmit("override", (fields) =>
  send("PUT", `overrides/${fields.get("key")}`, { reason: fields.get("reason") }).then(() => toTheNextDecision),
);
onSubmit("note", (fields) => send("POST", "notes", fields).then(() => toTheNextDecision));
onSubmit("sign", async () => {
  try {
    await send("POST", "signature");
  } catch (error) {
    return () => complain(error); // the dialog closes: what has changed must be read before a second try
  }
  $("#work").scrollTop = 0;
  return () => $("#print").focus();
});
onSubmit("export", async (fields) => {
  await send();
  fields.set("lang", $("#stay").dataset.language);
  location.assign(`${api}/export?${new URLSearchParams(fields)}`);
});

addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
addEventListener("resize", () => boxes().forEach(fit));
boxes().forEach(fit);
followDrafting();
