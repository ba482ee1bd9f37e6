// The matrix is one tab stop. The arrow keys move within it, and Enter opens a cell.

const PAGE = 10;
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const visible = (elements) => [...elements].filter((each) => !each.classList.contains("off"));
const step = (items, from, by) => items[Math.max(0, Math.min(items.length - 1, from + by))];

let stop = null;

/** Make a cell, or the link in it, the tab stop. */
export function stopAt(cell) {
  if (stop) stop.tabIndex = -1;
  stop = cell.querySelector("a") ?? cell;
  stop.tabIndex = 0;
  return stop;
}

/** Call this after the rows or columns change. */
export function keepStopVisible(table) {
  if (!stop || stop.closest(".off")) stopAt(table.tHead.rows[1].cells[0]);
}

export function watchKeys(table) {
  table.role = "grid";
  table.parentElement.removeAttribute("tabindex");
  for (const link of table.querySelectorAll("a")) link.tabIndex = -1;
  table.addEventListener("keydown", (event) => {
    const cell = event.target.closest("td, th");
    if (!cell || event.altKey || event.metaKey) return;
    if (cell.matches("td") && ["Enter", " "].includes(event.key)) {
      cell.click();
    } else if (event.key in MOVES) {
      const [down, right] = MOVES[event.key];
      const rows = visible(table.rows).slice(1);
      const row = step(rows, rows.indexOf(cell.parentElement), down);
      stopAt(step(visible(row.cells), visible(cell.parentElement.cells).indexOf(cell), right)).focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
