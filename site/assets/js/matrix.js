// The home page: ties the controls, the address and the table together.

import { dialog, showCell } from "./cell-dialog.js";
import { asParameters, fillForm, readForm, watchForm } from "./matrix-form.js";
import { keepStopVisible, stopAt, watchKeys } from "./matrix-keys.js";
import { chooseRows, spellingsOf } from "./matrix-rows.js";
import { paintColumns, rowsInSight, showRows, table } from "./matrix-table.js";
import { byId, counted, setAddress, showProblem, start } from "./page.js";
import { columnOf, projectOf, stateAt } from "./timelines.js";

function chooseColumns(data, view) {
  const columns = data.backends.map((backend, index) => {
    const { id, releases } = projectOf(data, backend);
    const chosen = releases.findIndex((release) => view.releases.includes(`${id}@${release}`));
    return { ...columnOf(data, backend, chosen < 0 ? backend.newest : chosen), index };
  });
  return columns.filter(({ backend }) => view.backends.includes(backend.id));
}

function fillRows(data, rows, columns, dtype) {
  const type = data.dtypes.indexOf(dtype);
  for (const row of rows) {
    row.cells = columns.map((column) => {
      const state = stateAt(data, row.index, column);
      const look = data.looks[dtype ? state.lookByType[type] : state.look];
      return { state, look, takesType: state.takes.includes(type) };
    });
    row.breadth = row.cells.filter(({ look }) => look.runs).length;
  }
}

function summary(view, shown, total) {
  const operators = shown < total ? `${shown} of ${total} operators` : counted(total, "operator");
  const releases = view.releases.length ? `at ${view.releases.join(", ")}` : "each at its newest release";
  const type = view.type ? ` Each cell answers for ${view.type} input.` : "";
  return `${operators} on ${counted(view.backends.length, "backend")}, ${releases}.${type} Select a cell for its details.`;
}

// Until the choices in the address are applied, the table would answer another question.
table.hidden = Boolean(location.search);

start("matrix", (data) => {
  const elements = new Map([...table.tBodies[0].rows].map((row) => [row.dataset.operator, row]));
  const rows = data.operators.map((operator, index) => {
    return { ...operator, index, spellings: spellingsOf(operator), element: elements.get(operator.id) };
  });
  let columns, painted, openCell;

  const remember = () => setAddress({ ...asParameters(readForm()), cell: openCell });

  function render(rowsAtOnce) {
    const view = readForm();
    const shape = JSON.stringify([view.backends, view.releases, view.type]);
    if (shape !== painted) {
      columns = chooseColumns(data, view);
      fillRows(data, rows, columns, view.type);
      paintColumns(columns, rows);
      painted = shape;
    }
    const matches = chooseRows(rows, view);
    showRows(rows, matches, rowsAtOnce);
    keepStopVisible(table);
    byId("count").textContent = summary(view, matches.length, rows.length);
    const reason = columns.length ? "No operator fits these filters." : "Choose at least one backend.";
    Object.assign(byId("empty"), { textContent: reason, hidden: matches.length > 0 });
  }

  function open(operator, column) {
    openCell = `${operator},${column.backend.id}`;
    showCell(operator, column);
  }

  function subjectOf(target) {
    const cell = target.closest("tbody td");
    const column = cell && columns.find(({ index }) => index === cell.cellIndex - 1);
    return cell && { cell, operator: cell.parentElement.dataset.operator, column };
  }

  const parameters = new URLSearchParams(location.search);
  const unknown = fillForm(parameters);
  table.hidden = false;
  render(rows.length);
  if (parameters.get("cell")) {
    const [operator, backend] = parameters.get("cell").split(",");
    const column = columns.find((each) => each.backend.id === backend);
    if (column && elements.has(operator)) open(operator, column);
    else unknown.push(`cell “${parameters.get("cell")}”`);
  }
  if (unknown.length) showProblem(`This site has no ${unknown.join(", no ")}. That part of the address is ignored.`);

  watchKeys(table);
  watchForm(() => {
    table.parentElement.scrollTop = 0;
    const rowsAtOnce = rowsInSight();
    showProblem("");
    render(rowsAtOnce);
    remember();
  });
  table.addEventListener("click", ({ target }) => {
    const subject = subjectOf(target);
    if (!subject) return;
    stopAt(subject.cell).focus();
    open(subject.operator, subject.column);
    remember();
  });
  table.addEventListener("mouseover", ({ target }) => {
    const { cell, operator, column } = subjectOf(target) ?? {};
    if (cell) cell.title = `${operator} on ${column.backend.id} at ${column.release}`;
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open) openCell = null;
    remember();
  });
});
