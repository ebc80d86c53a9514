// Shows in the chart where the selected line, finding or medicine comes from.
import { $, $$ } from "./common.js";

let marks = [];
let shown = 0;
let caption = "";

function clear() {
  for (const block of new Set($$(".note mark").map((mark) => mark.parentNode))) block.textContent = block.textContent;
}

/** `spans` are [start, end, rank]. They count code points, as Python does, not UTF-16 units. */
function highlight(block, spans) {
  const letters = [...block.textContent];
  const pieces = [];
  let done = 0;
  for (const [start, end, rank] of spans.sort((one, other) => one[0] - other[0])) {
    if (end <= done) continue;
    const mark = document.createElement("mark");
    mark.textContent = letters.slice(Math.max(start, done), end).join("");
    pieces.push(letters.slice(done, start).join(""), mark);
    marks[rank] = mark;
    done = end;
  }
  block.replaceChildren(...pieces, letters.slice(done).join(""));
}

function reveal() {
  const mark = marks[shown];
  const pane = $("#chart .scroll");
  const below = mark.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  if (below < 20 || below > pane.clientHeight * 0.8) pane.scrollBy({ top: below - pane.clientHeight / 3, behavior });
  const spoken = Object.assign(document.createElement("span"), { className: "unseen", textContent: `: ${mark.textContent}` });
  const which = marks.length > 1 ? ` (${shown + 1} of ${marks.length})` : "";
  $("#source").replaceChildren(`${caption} ${mark.parentNode.dataset.file}${which}`, spoken);
}

export function show(element) {
  const { sources, origin, entry } = element.dataset;
  const byBlock = new Map();
  JSON.parse(sources).forEach(([block, start, end], rank) => {
    byBlock.set(block, [...(byBlock.get(block) ?? []), [start, end, rank]]);
  });
  clear();
  marks = [];
  for (const [block, spans] of byBlock) highlight($(`#block-${block}`), spans);
  marks = marks.filter(Boolean);
  shown = 0;
  $("#next-source").hidden = marks.length < 2;
  const captions = {
    library: [`Library advice (${entry}), prompted by`, `Library advice (${entry})`],
    model: ["Model text; its best support is in", "Model text with no source in the chart"],
    edited: ["Edited by hand; first drafted from", "Written by hand"],
    template: ["From", "Standard wording, not from the chart"],
  }[origin] ?? ["From", "No place in the chart is cited"];
  caption = captions[0];
  if (marks.length) reveal();
  else $("#source").textContent = captions[1];
}

export function next() {
  shown = (shown + 1) % marks.length;
  reveal();
}
