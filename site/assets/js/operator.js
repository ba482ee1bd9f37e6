// An operator's page: a stretch of a timeline opens its facts in place.

import { showPeriod } from "./cell-dialog.js";
import { byId } from "./page.js";

for (const stretch of document.querySelectorAll(".timeline a")) {
  stretch.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const period = byId(stretch.hash.slice(1));
    const operator = document.querySelector("#content h1").textContent;
    showPeriod(`${operator} on ${period.dataset.backend}`, period, location.href);
  });
}
