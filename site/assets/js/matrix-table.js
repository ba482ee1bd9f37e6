// Paints the table that the page came with. Columns and rows are hidden, never rebuilt.

import { byId } from "./page.js";

const MOST_ROOMY_COLUMNS = 8;

export const table = byId("matrix");
const [groups, headings] = table.tHead.rows;
const body = table.tBodies[0];

function releaseLabel({ backend, release, position, isShipped }) {
  if (!isShipped) return `not in ${release}`;
  return backend.removedIn && position === backend.newest ? `${release} (removed)` : release;
}

/** Show a row's cells for the chosen columns, and hide the rest. */
function paintRow(row, columns, paint) {
  let at = 0;
  for (let index = 0, cell = row.cells[1]; cell; index++, cell = cell.nextElementSibling) {
    const isChosen = columns[at]?.index === index;
    cell.toggleAttribute("hidden", !isChosen);
    if (!isChosen) continue;
    cell.toggleAttribute("data-first", columns[at].backend.project !== columns[at - 1]?.backend.project);
    paint(cell, at++);
  }
}

export function paintColumns(columns, rows) {
  const isRoomy = table.classList.toggle("roomy", columns.length <= MOST_ROOMY_COLUMNS);
  const tracks = [];
  for (const group of groups.querySelectorAll("th")) {
    const span = columns.filter(({ backend }) => backend.project === group.dataset.project).length;
    Object.assign(group, { hidden: !span, colSpan: span || 1 }).style.setProperty("--span", span);
    tracks.push(...Array(span).fill(span === 1 ? "var(--alone)" : "var(--cell)"));
  }
  table.style.setProperty("--tracks", tracks.join(" "));
  paintRow(headings, columns, (cell, at) => (cell.querySelector("small").textContent = releaseLabel(columns[at])));
  for (const { element, cells } of rows) {
    paintRow(element, columns, (cell, at) => {
      const { look, state } = cells[at];
      if (cell.textContent !== look.word) Object.assign(cell, { className: look.status, textContent: look.word });
      if (isRoomy) cell.dataset.types = state.types;
    });
  }
}

export function showRows(rows, matches) {
  const shown = new Set(matches.map(({ row }) => row));
  for (const row of rows) row.element.toggleAttribute("hidden", !shown.has(row));
  // Move only the rows that are out of place: a moved row must be laid out again.
  let next = body.firstElementChild;
  for (const { row, alias } of matches) {
    while (next?.hidden) next = next.nextElementSibling;
    if (row.element === next) next = next.nextElementSibling;
    else body.insertBefore(row.element, next);
    const { dataset } = row.element.firstElementChild;
    if ((dataset.alias ?? "") !== alias) dataset.alias = alias;
  }
}
