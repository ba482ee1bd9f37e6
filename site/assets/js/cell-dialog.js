// Shows one cell's facts. They are copied from the operator's page, so they are worded in one place.

import { ROOT, byId, element, link, load } from "./page.js";

export const dialog = byId("cell");
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

let latest = null;

function show(title, ...content) {
  byId("cell-title").textContent = title;
  byId("cell-body").replaceChildren(...content);
  if (!dialog.open) dialog.showModal();
}

function copy(original, address) {
  const made = document.importNode(original, true);
  made.removeAttribute("id");
  for (const each of made.querySelectorAll("a")) each.href = new URL(each.getAttribute("href"), address);
  return made;
}

export function showPeriod(title, period, address, ...more) {
  const anchors = period.dataset.limits.split(" ").filter(Boolean);
  const limits = anchors.map((anchor) => copy(period.ownerDocument.getElementById(anchor), address));
  const list = limits.length ? element("ul", { className: "limits" }, ...limits) : "";
  show(title, copy(period, address), list, ...more);
}

export async function showCell(operator, { backend, position, release }) {
  const title = `${operator} on ${backend.id} at ${release}`;
  const path = `operators/${operator}/`;
  const more = element("p", {}, link(`${path}#on-${backend.id}`, `Every release of ${operator} →`));
  const request = (latest = load(path));
  show(title, element("p", { className: "aside" }, "Loading…"));
  try {
    const page = new DOMParser().parseFromString(await (await request).text(), "text/html");
    const period = [...page.querySelectorAll(".period")].find(
      ({ dataset }) => dataset.backend === backend.id && dataset.first <= position && position <= dataset.last,
    );
    if (request === latest && dialog.open) showPeriod(title, period, new URL(path, ROOT), more);
  } catch (error) {
    if (request === latest && dialog.open) show(title, element("p", {}, `Cannot load it: ${error.message}.`), more);
  }
}
