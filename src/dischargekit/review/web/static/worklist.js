import { $, call, morph, onSubmit } from "./common.js";

const form = $("#search");
let before = "";
let latest = 0;
let timer;

function later(delay) {
  clearTimeout(timer);
  timer = setTimeout(search, delay);
}

function followDrafting() {
  if ($("#results [data-state=drafting]")) later(2000);
}

async function search() {
  const asked = ++latest;
  const fields = new FormData(form);
  fields.set("before", before);
  const page = await call("POST", "/search", fields).catch(() => location.reload());
  if (!page || asked !== latest) return;
  for (const part of ["#results", "#search fieldset"]) morph($(part), $(part, page));
  followDrafting();
}

form.addEventListener("input", () => {
  before = "";
  later(120);
});
form.addEventListener("submit", (event) => event.preventDefault());
$("#results").addEventListener("click", ({ target }) => {
  if (target.dataset.before === undefined) return;
  before = target.dataset.before;
  search().then(() => scrollTo(0, 0));
});
onSubmit("upload", async (fields) => {
  const { id } = await call("POST", "/api/stays", fields, "application/json");
  location.assign(`/stays/${id}`);
});
onSubmit("delete", async (fields) => {
  await call("DELETE", `/api/stays/${fields.get("stay")}`);
  await search();
});
followDrafting();
